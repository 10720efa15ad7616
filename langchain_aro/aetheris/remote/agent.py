"""Any HTTP agent, in any language, as a `Runnable`."""

import codecs
import json
from collections.abc import AsyncIterator, Mapping
from typing import Any, Literal, cast

from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable, RunnableConfig

from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.aetheris.remote.call import CurrentJob, OuterCall
from langchain_aro.aetheris.remote.endpoint import (
    MAX_RESPONSE_BYTES,
    TIMEOUT,
    Chunks,
    Endpoint,
    Refusal,
    whole,
)
from langchain_aro.aetheris.sse import DONE, restore_answer
from langchain_aro.aetheris.wire import OUTER_CALL, AgentReply, Object
from langchain_aro.process.durations import Duration

Protocol = Literal["json", "sse_legacy"]
Question = str | Mapping[str, Any]

_SSE = "text/event-stream"


class _Reply(AgentReply):
    """What an agent answers under the JSON protocol."""

    answer: str | None = None
    final: bool = False
    metadata: Object = {}


class ExternalAgent(Runnable[Question, AIMessage]):
    """Sends a text, or a dict's `message` or `input`, and gives the answer as an `AIMessage`.

    Under `wrap()` the call is made at most once. One that got no reply is in doubt, unless the
    agent `deduplicates_for` a time on its `Idempotency-Key`: then it is sent again.
    """

    def __init__(
        self,
        url: str,
        *,
        protocol: Protocol = "json",
        token_env: str | None = None,
        timeout: Duration = TIMEOUT,
        agent_id: str | None = None,
        framework: str = "generic",
        deduplicates_for: Duration | None = None,
        max_response_bytes: int = MAX_RESPONSE_BYTES,
    ) -> None:
        self._agent_id, self._framework = agent_id, framework
        at = Endpoint(url, token_env, timeout, framework, deduplicates_for, max_response_bytes)
        if protocol == "json":
            self._call = OuterCall(OUTER_CALL, at, self._envelope, _read_json)
        elif protocol == "sse_legacy":
            self._call = OuterCall(OUTER_CALL, at, self._stream_request, _read_stream, _SSE)
        else:
            raise AetherisError(f'protocol is "json" or "sse_legacy", not {protocol!r}.')

    def invoke(
        self, input: Question, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AIMessage:
        def ask(question: Question, config: RunnableConfig) -> AIMessage:
            return _message(self._call.invoke(_arguments(question), config))

        return self._call_with_config(cast(Any, ask), input, config)

    async def ainvoke(
        self, input: Question, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AIMessage:
        async def ask(question: Question, config: RunnableConfig) -> AIMessage:
            return _message(await self._call.ainvoke(_arguments(question), config))

        return await self._acall_with_config(cast(Any, ask), input, config)

    def _envelope(self, arguments: dict[str, Any], job: CurrentJob, key: str) -> dict[str, Any]:
        metadata = {
            "agent_id": self._agent_id or job.agent_id,
            "framework": self._framework,
            "job_id": job.id,
            "idempotency_key": key,
        }
        return {**arguments, "session_id": job.session_id, "metadata": metadata}

    def _stream_request(self, arguments: dict[str, Any], job: CurrentJob, _: str) -> dict[str, Any]:
        named = {"agent_id": self._agent_id} if self._agent_id else {}
        return {**named, "session_id": job.session_id, **arguments}


def _arguments(question: Question) -> dict[str, Any]:
    given = question if isinstance(question, Mapping) else {"input": question}
    text = given.get("message", given.get("input"))
    if not (isinstance(text, str) and text.strip()):
        raise AetherisError('An external agent takes a text that is not blank, or {"input": text}.')
    return {"message": str(text)}


def _message(reply: dict[str, Any]) -> AIMessage:
    output = reply["output"]
    text = output if isinstance(output, str) else "" if output is None else json.dumps(output)
    return AIMessage(text, response_metadata=reply.get("metadata") or {})


async def _read_json(chunks: Chunks) -> dict[str, Any]:
    body = (await whole(chunks)).removeprefix(codecs.BOM_UTF8)
    reply = _Reply.model_validate_json(body, strict=True)
    if not reply.final:
        raise Refusal('its reply lacks "final": true')
    return {"output": reply.answer or "", "metadata": reply.metadata}


async def _read_stream(chunks: Chunks) -> dict[str, Any]:
    """Line by line, as the runtime reads it, but a token keeps its spaces and line breaks."""
    events: list[list[str]] = [[]]
    async for line in _lines(chunks):
        field, _, value = line.partition(":")
        if not line:
            events.append([])
        elif field == "event" and value.strip() == "error":
            raise Refusal("its stream reported an error")
        elif field == "data" and value.strip() != DONE:
            events[-1].append(value.removeprefix(" "))
        elif field == "data":
            # With no blank line before its end, a stream has a token on each line, and no events.
            line_break = "" if events[-1] else "\n"
            return {"output": restore_answer("".join(map(line_break.join, events)))}
    raise Refusal(f"its stream ended without {DONE}")


async def _lines(chunks: Chunks) -> AsyncIterator[str]:
    """Only a line feed ends one. httpx would also split a token at U+2028."""
    line = bytearray()
    async for chunk in chunks:
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield (line + end).decode("utf-8-sig", "replace").removesuffix("\r")
            line.clear()
        line += rest
    yield line.decode("utf-8-sig", "replace")
