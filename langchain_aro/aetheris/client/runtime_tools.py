"""The runtime's own tools and model, as LangChain objects that a node can call mid-job."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Self

from langchain_core.callbacks import AsyncCallbackManagerForLLMRun, CallbackManagerForLLMRun
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, get_buffer_string
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import BaseTool, ToolException
from pydantic import Field

from langchain_aro.aetheris.errors import AetherisAuthError, AetherisConnectionError, AetherisError
from langchain_aro.aetheris.transport import Connection, Model, path_of
from langchain_aro.aetheris.wire import DEFAULT_URL, Message
from langchain_aro.errors import NotExecuted
from langchain_aro.process.drivers import BLOCKING, Async, Driver, run_blocking

# The runtime gives a whole node this long.
_TIMEOUT = 120.0


class _Result(Message):
    """What the runtime's tool or model gave."""

    output: str = ""
    error: str = ""


class _Reply(Message):
    """The reply of a `/runtime/` route."""

    result: _Result

    def as_sent(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


@dataclass(frozen=True)
class AetherisRuntimeContext:
    """The job that a node runs for, and the runtime to call back."""

    base_url: str = DEFAULT_URL
    job_id: str = ""
    session_id: str = ""
    idempotency_key: str = ""
    token: str | None = field(default=None, repr=False)
    node_id: str = ""

    @classmethod
    def from_envelope(
        cls, envelope: Mapping[str, Any], *, base_url: str = DEFAULT_URL, token: str | None = None
    ) -> Self:
        metadata = envelope.get("metadata") or {}
        return cls(
            base_url,
            envelope.get("job_id") or metadata.get("job_id", ""),
            envelope.get("session_id", ""),
            metadata.get("idempotency_key", ""),
            token,
            envelope.get("node_id", ""),
        )

    def child_key(self, *parts: str) -> str:
        """A key that is the same for these `parts` in every attempt of this job."""
        return sha256(":".join([self.idempotency_key, self.job_id, *parts]).encode()).hexdigest()

    def post(self, path: str, body: Mapping[str, Any]) -> dict[str, Any]:
        """Send JSON to any path of the runtime."""
        return run_blocking(self._post(BLOCKING, Message, path, body)).model_dump()

    async def _post(self, driver: Driver, shape: type[Model], path: str, body: Any) -> Model:
        async with Connection(driver, self.base_url, self.token, _TIMEOUT) as connection:
            return await connection.fetch(shape, "POST", path, body)

    async def _invoke(
        self, driver: Driver, route: list[str], name: str, request: dict[str, Any]
    ) -> _Reply:
        if not self.job_id:
            raise AetherisError("The context has no job_id. Use the one that your node is given.")
        # The runtime answers by node id alone, so each distinct request needs an id of its own.
        digest = self.child_key(self.node_id, *route, json.dumps(request, sort_keys=True))
        body = {"node_id": f"{name}-{digest[:24]}", "session_id": self.session_id, **request}
        path = path_of("jobs", self.job_id, "runtime", *route, "invoke")
        return await self._post(driver, _Reply, path, body)


class AetherisRuntimeTool(BaseTool):
    """A tool of the runtime. Within a node, the same arguments run once and give one result.

    Pass `description` and `args_schema` before you offer it to a model.
    """

    tool_name: str
    node_id: str
    context: AetherisRuntimeContext = Field(exclude=True)
    _gives_whole_reply: bool = False

    def __init__(
        self,
        name: str,
        *,
        context: AetherisRuntimeContext,
        node_id: str | None = None,
        **fields: Any,
    ) -> None:
        defaults = {
            "name": re.sub(r"[^A-Za-z0-9_-]", "_", name),  # Model providers refuse a dot.
            "description": f"Calls the Aetheris runtime's tool {name}.",
            "args_schema": {"type": "object", "properties": {}, "additionalProperties": True},
        }
        super().__init__(
            tool_name=name, context=context, node_id=node_id or name, **defaults | fields
        )

    def __call__(self, input: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """The runtime's whole reply, as its SDK gives it. An error is in `["result"]["error"]`."""
        whole = self.model_copy()  # through `invoke`, so that a guard and the journal apply
        whole._gives_whole_reply = True
        reply: dict[str, Any] = whole.invoke(dict(input or {}))
        return reply

    def _run(self, /, **arguments: Any) -> Any:
        return run_blocking(self._call(BLOCKING, arguments))

    async def _arun(self, /, **arguments: Any) -> Any:
        return await self._call(Async(), arguments)

    async def _call(self, driver: Driver, arguments: dict[str, Any]) -> Any:
        route, request = ["tools", self.tool_name], {"input": arguments}
        try:
            reply = await self.context._invoke(driver, route, self.node_id, request)
        except (AetherisAuthError, AetherisConnectionError) as error:
            if isinstance(error, AetherisConnectionError) and error.sent:
                raise
            raise NotExecuted(str(error)) from error
        if self._gives_whole_reply:
            return reply.as_sent()
        if reply.result.error:
            raise ToolException(reply.result.error)
        return reply.result.output


class AetherisChatModel(BaseChatModel):
    """The runtime's model. It takes text and gives text, and each reply enters the job's trail."""

    context: AetherisRuntimeContext = Field(exclude=True)
    model: str = "default"
    node_id: str = "runtime_llm"

    def __call__(self, prompt: str) -> dict[str, Any]:
        """The runtime's whole reply, as its SDK gives it."""
        return dict(self.invoke(prompt).response_metadata["aetheris_reply"])

    @property
    def _llm_type(self) -> str:
        return "aetheris"

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> ChatResult:
        return run_blocking(self._ask(BLOCKING, messages, stop))

    async def _agenerate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: AsyncCallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> ChatResult:
        return await self._ask(Async(), messages, stop)

    async def _ask(
        self, driver: Driver, messages: list[BaseMessage], stop: list[str] | None
    ) -> ChatResult:
        request = {"prompt": _prompt(messages), "metadata": {"model": self.model}}
        reply = await self.context._invoke(driver, ["llm"], self.node_id, request)
        text = reply.result.output
        for marker in filter(None, stop or ()):  # The runtime takes no stop sequences.
            text = text.partition(marker)[0]
        message = AIMessage(text, response_metadata={"aetheris_reply": reply.as_sent()})
        return ChatResult(generations=[ChatGeneration(message=message)])


def _prompt(messages: list[BaseMessage]) -> str:
    kinds = {block["type"] for message in messages for block in message.content_blocks}
    if other := kinds & {"image", "audio", "video", "file", "text-plain"}:
        raise AetherisError(f"The runtime's model takes only text, not {min(other)!r} content.")
    match messages:
        case [HumanMessage() as only]:
            return str(only.text)
    return get_buffer_string(messages)
