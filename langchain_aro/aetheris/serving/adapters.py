"""From the runtime's envelope to a wrapped run, and from its output to the runtime's reply."""

import json
import uuid
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from langchain_core.messages import BaseMessage, convert_to_messages
from langchain_core.runnables import Runnable, RunnableConfig
from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from langchain_aro import ARORecorder
from langchain_aro.aetheris.errors import AetherisError, NoRunError, RequestError
from langchain_aro.aetheris.serving.wrapping import (
    Invokable,
    as_runnable,
    hosted,
    receipt_of,
    run_key,
)
from langchain_aro.aetheris.wire import Envelope, describe
from langchain_aro.capture.hosting import HostedRun, head_of
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking

MessageFactory = Callable[[str, dict[str, Any]], Any]
ThreadId = Callable[[dict[str, Any]], str]


_JOB_LABEL = "aetheris_job_id"
_PROSE = ("text", "reasoning", "thinking", "redacted_thinking")


class _Call(NamedTuple):
    """How the wrapper is invoked for one envelope."""

    input: Any
    config: RunnableConfig
    job_id: str


class AetherisLangChainAdapter:
    """Answers the runtime's envelopes with a chain or an `AgentExecutor`, under `wrap()`.

    `recorder`, `name` and `safe_to_repeat` are for that wrapper. `thread_id` picks a request's
    conversation from its envelope; by default no two requests share one.
    """

    framework = "langchain"
    _message_factory: MessageFactory | None = None

    def __init__(
        self,
        runnable: Invokable,
        *,
        input_key: str = "input",
        output_key: str = "output",
        recorder: ARORecorder | None = None,
        name: str | None = None,
        safe_to_repeat: Iterable[str] = (),
        thread_id: ThreadId | None = None,
    ) -> None:
        runnable = as_runnable(runnable)
        self.agent = hosted(runnable, recorder, name, safe_to_repeat)
        self._input_key = input_key
        self._output_key = output_key
        self._thread_id = thread_id
        self._state_keys = state_keys(runnable)
        if self._message_factory is None:
            self._check_state([input_key])

    def invoke(
        self, envelope: Mapping[str, Any], *, idempotency_key: str | None = None
    ) -> dict[str, Any]:
        """The reply. Pass the `Idempotency-Key` header: under `sse_legacy`, only it has the key."""
        return run_blocking(self._reply(BLOCKING, envelope, idempotency_key))

    async def ainvoke(
        self, envelope: Mapping[str, Any], *, idempotency_key: str | None = None
    ) -> dict[str, Any]:
        """As `invoke`."""
        return await run_async(lambda driver: self._reply(driver, envelope, idempotency_key))

    __call__ = invoke

    def finish_job(self, job_id: str) -> dict[str, Any]:
        """The reply of the run that a job began here, which goes on from where it stopped."""
        return run_blocking(self._finish(BLOCKING, job_id))

    async def afinish_job(self, job_id: str) -> dict[str, Any]:
        """As `finish_job`."""
        return await run_async(lambda driver: self._finish(driver, job_id))

    def input_for(self, message: str, envelope: dict[str, Any]) -> Any:
        """What the runnable is invoked with."""
        if self._input_key == "messages":
            return {"messages": [{"role": "user", "content": message}]}
        return {self._input_key: message}

    def answer_in(self, output: Any) -> str:
        """The runnable's output, as the text of the reply."""
        if isinstance(output, Mapping):
            output = output.get(self._output_key, output)
        elif isinstance(output, BaseModel) and not isinstance(output, BaseMessage):
            output = getattr(output, self._output_key, output)
        if isinstance(output, list | tuple) and output:
            if isinstance(output[-1], BaseMessage):
                output = output[-1]
            elif self._output_key == "messages":
                (output,) = convert_to_messages(output[-1:])
            elif all(isinstance(block, dict) and block.get("type") in _PROSE for block in output):
                output = BaseMessage(list(output), type="ai").text or output
        if isinstance(output, BaseMessage):
            output = output.text or getattr(output, "tool_calls", None) or output.content
        if isinstance(output, str):
            return str(output)
        if output is None:
            return ""
        return json.dumps(to_jsonable_python(output, fallback=str), ensure_ascii=False)

    def call_for(self, given: Mapping[str, Any], key: str | None) -> _Call:
        """The input and config of the run that answers an envelope."""
        try:
            envelope = Envelope.model_validate(given)
        except ValidationError as error:
            raise RequestError(f"The envelope is not valid. {describe(error)}.") from None
        metadata = envelope.metadata
        key = run_key(
            key or metadata.get("idempotency_key") or metadata.get("job_id") or uuid.uuid4()
        )
        plain = envelope.model_dump()
        input = self.input_for(envelope.message, plain)
        self._check_state(input)
        configurable = {"run_key": key}
        if self._thread_id and (chosen := self._thread_id(plain)) not in ("", None):
            configurable["thread_id"] = chosen
        elif self.agent.checkpointer:
            # Never the envelope's session_id: the runtime sends the same one for every caller.
            # Nor the bare key, with which a caller could name any thread in the checkpointer.
            configurable["thread_id"] = f"{self.agent.name}/{key}"
        labels = {
            f"aetheris_{name}": metadata[name]
            for name in ("job_id", "agent_id")
            if metadata.get(name) and isinstance(metadata[name], str)
        }
        config = RunnableConfig(configurable=configurable, metadata=labels)
        return _Call(input, config, labels.get(_JOB_LABEL, ""))

    def reply_for(self, job_id: str, output: Any, sealed: bytes | None) -> dict[str, Any]:
        """What the runtime is sent for a run's output and seal."""
        metadata = {"job_id": job_id, "framework": self.framework, **receipt_of(sealed)}
        return {"answer": self.answer_in(output), "final": True, "metadata": metadata}

    def _check_state(self, keys: Iterable[str]) -> None:
        if self._state_keys is not None and (lost := set(keys) - self._state_keys):
            raise AetherisError(
                f"The graph would drop {min(lost)!r}, as its input has only "
                f"{sorted(self._state_keys)}. Set input_key, or pass a message_factory."
            )

    async def _reply(
        self, driver: Driver, envelope: Mapping[str, Any], key: str | None
    ) -> dict[str, Any]:
        call = self.call_for(envelope, key)
        return self.reply_for(
            call.job_id, *await self.agent.answer(driver, call.input, call.config)
        )

    async def _finish(self, driver: Driver, job_id: str) -> dict[str, Any]:
        run = await driver.run(self._run_of, job_id)
        return self.reply_for(job_id, *await self.agent.resume(driver, run))

    def _run_of(self, job_id: str) -> HostedRun:
        """A job that is a chain can call one agent several times."""
        runs = self.agent.runs.with_label(self.agent.name, _JOB_LABEL, job_id)
        if not runs:
            raise NoRunError(
                "This agent holds no run of that job, so nothing was started. The job has not"
                " reached it, or its run was pruned or erased. Check the job's id and the URL."
            )
        return next((run for run in runs if run.status != "completed"), runs[0])


class AetherisLangGraphAdapter(AetherisLangChainAdapter):
    """The adapter for a graph. By default it sends one user message, and answers with the last.

    `message_factory(message, envelope)` makes the value for `input_key`. Where that key is
    `messages`, a dict that is not a message is taken as the graph's whole input.
    """

    framework = "langgraph"

    def __init__(
        self,
        graph: Invokable,
        *,
        input_key: str = "messages",
        output_key: str = "messages",
        message_factory: MessageFactory | None = None,
        recorder: ARORecorder | None = None,
        name: str | None = None,
        safe_to_repeat: Iterable[str] = (),
        thread_id: ThreadId | None = None,
    ) -> None:
        self._message_factory = message_factory
        super().__init__(
            graph,
            input_key=input_key,
            output_key=output_key,
            recorder=recorder,
            name=name,
            safe_to_repeat=safe_to_repeat,
            thread_id=thread_id,
        )

    def input_for(self, message: str, envelope: dict[str, Any]) -> Any:
        if self._message_factory is None:
            return super().input_for(message, envelope)
        made = self._message_factory(message, envelope)
        if self._input_key == "messages" and isinstance(made, dict) and not _is_message(made):
            return made
        return {self._input_key: made}


def state_keys(runnable: Runnable[Any, Any]) -> set[str] | None:
    """The keys that a state graph takes as input. Anything else has `None`."""
    builder = getattr(head_of(runnable), "builder", None)
    keys = None if builder is None else set(builder.schemas[builder.input_schema])
    return None if keys == {"__root__"} else keys


def _is_message(value: dict[str, Any]) -> bool:
    return "content" in value and ("role" in value or "type" in value)
