"""One POST to an agent in another process, made at most once inside a wrapped run."""

import asyncio
import time
import uuid
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any, NamedTuple

import httpx
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langchain_core.tools import StructuredTool
from pydantic import ValidationError

from langchain_aro import NotExecuted, guarded_tool, idempotency_key
from langchain_aro.aetheris import transport
from langchain_aro.aetheris.errors import AetherisError, AgentCallError
from langchain_aro.aetheris.remote.endpoint import Chunks, Endpoint, Refusal
from langchain_aro.aetheris.wire import JOB_PREFIX, describe, encode
from langchain_aro.capture.hosting import CurrentRun, current_attempt, current_run
from langchain_aro.process.drivers import BLOCKING, run_blocking
from langchain_aro.process.durations import seconds

_GATEWAY_TIMEOUT = 504
_REMEMBERED_FOR = timedelta(days=1)
_ARGUMENTS = {"type": "object", "properties": {}, "additionalProperties": True}


class CurrentJob(NamedTuple):
    """The ids that the runtime would send to an agent."""

    id: str
    agent_id: str
    session_id: str


def current_job() -> CurrentJob:
    """The wrapped run that this code is part of. Outside one, each call is a job of its own."""
    config, run = var_child_runnable_config.get() or {}, _current_run()
    job_id = run.id if run else str(uuid.uuid4())
    thread_id = config.get("configurable", {}).get("thread_id")
    agent_id = run.name.removeprefix(JOB_PREFIX) if run else "external"
    return CurrentJob(job_id, agent_id, str(thread_id or job_id))


def _current_run() -> CurrentRun | None:
    return current_run((var_child_runnable_config.get() or {}).get("callbacks"))


class _Unanswered(AgentCallError):
    """The request has left, and nothing says what came of it."""

    _aro_stored_as = "langchain_aro.aetheris.outer_call._Unanswered"


class OuterCall:
    """A guarded POST to one endpoint.

    `body` makes the request from its arguments, job and key, and `read` takes the reply apart.
    """

    def __init__(
        self,
        name: str,
        endpoint: Endpoint,
        body: Callable[[dict[str, Any], CurrentJob, str], dict[str, Any]],
        read: Callable[[Chunks], Awaitable[dict[str, Any]]],
        accept: str = "application/json",
    ) -> None:
        self._endpoint, self._body, self._read, self._accept = endpoint, body, read, accept

        async def asend(**arguments: Any) -> dict[str, Any]:
            return await self._send(arguments, idempotency_key())

        def send(**arguments: Any) -> Any:
            return run_blocking(BLOCKING.call(lambda: asend(**arguments)))

        tool = StructuredTool(
            name=name, description=name, args_schema=_ARGUMENTS, func=send, coroutine=asend
        )
        # Outside the guard, the key is the step's own: the same message twice is two calls.
        self._tool = guarded_tool(
            tool,
            key=idempotency_key,
            ttl=_REMEMBERED_FOR,
            provider_dedupes_for=endpoint.deduplicates_for,
        )

    def invoke(self, arguments: dict[str, Any], config: RunnableConfig) -> dict[str, Any]:
        if not current_attempt(config.get("callbacks")):
            return dict(run_blocking(BLOCKING.call(lambda: self.ainvoke(arguments, config))))
        try:
            return self._reply_in(self._tool.invoke(arguments, config))
        except _Unanswered as error:
            raise _moving_past(error) from error

    async def ainvoke(self, arguments: dict[str, Any], config: RunnableConfig) -> dict[str, Any]:
        if not current_attempt(config.get("callbacks")):
            return self._reply_in(await self._send(arguments, uuid.uuid4().hex))
        try:
            return self._reply_in(await self._tool.ainvoke(arguments, config))
        except _Unanswered as error:
            raise _moving_past(error) from error

    def _reply_in(self, result: Any) -> dict[str, Any]:
        if not isinstance(result, dict):  # as someone has given it, in settling a doubt
            return {"output": result}
        if "refusal" in result:
            raise AgentCallError(f"The agent at {self._endpoint} failed: {result['refusal']}.")
        return result if "output" in result else {"output": result}

    async def _send(self, arguments: dict[str, Any], key: str) -> dict[str, Any]:
        """A refusal is a result: the call has been made, and must not be made again."""
        endpoint, job = self._endpoint, current_job()
        try:
            headers = endpoint.headers() | {
                "Accept": self._accept,
                "Content-Type": "application/json",
                "Idempotency-Key": key,
                "X-Aetheris-Job-ID": job.id,
                "X-Aetheris-Agent-ID": job.agent_id,
                "X-Aetheris-Framework": endpoint.framework,
            }
            content = encode(self._body(arguments, job, key))
        except (AetherisError, TypeError, ValueError) as error:
            raise NotExecuted(f"The agent at {endpoint} was not called. {error}") from None
        lost, began = "", time.monotonic()
        for pause in (0, *transport.RETRY_PAUSES):
            await asyncio.sleep(pause)
            if lost and not await self._is_remembered(key, began):
                break
            try:
                return await self._exchange(headers, content)
            except Refusal as refusal:
                return {"refusal": str(refusal)}
            except ValidationError as error:
                return {"refusal": f"its reply is not valid ({describe(error)})"}
            except NotExecuted as error:
                unsent = error
            except (httpx.RequestError, TimeoutError) as error:
                lost = type(error).__name__  # its text can quote a header
        if lost:
            raise _Unanswered(f"The agent at {endpoint} was called, but no reply came ({lost}).")
        raise unsent

    async def _is_remembered(self, key: str, began: float) -> bool:
        """Whether the agent still knows the key, which an earlier attempt may have sent first."""
        window, run = self._endpoint.deduplicates_for, _current_run()
        if window is None:
            return False
        age = time.monotonic() - began
        if run:
            age = await asyncio.to_thread(run.seconds_since_sent, key)
        return age < seconds(window, "deduplicates_for")

    async def _exchange(self, headers: dict[str, str], content: bytes) -> dict[str, Any]:
        endpoint, has_left = self._endpoint, False

        async def trace(event: str, _: object) -> None:
            nonlocal has_left
            has_left = has_left or event.endswith("send_request_headers.started")

        try:
            async with (
                asyncio.timeout(seconds(endpoint.timeout, "timeout")),
                endpoint.request(
                    "POST",
                    headers=httpx.Headers(headers, encoding="utf-8"),
                    content=content,
                    extensions={"trace": trace},
                ) as response,
            ):
                if response.status_code == _GATEWAY_TIMEOUT:
                    raise TimeoutError
                if not response.is_success:
                    raise Refusal(f"it replied with HTTP {response.status_code}")
                return await self._read(endpoint.capped(response))
        except (httpx.RequestError, TimeoutError) as error:
            if has_left:
                raise
            cause = _root_cause(error)
            raise NotExecuted(f"Cannot connect to the agent at {endpoint}: {cause}.") from None


def _root_cause(error: BaseException) -> str:
    """httpx's own text says only that every attempt failed."""
    causes = [error]
    while (cause := causes[-1].__cause__ or causes[-1].__context__) and cause not in causes:
        causes.append(cause)
    if any(isinstance(each, ConnectionRefusedError) for each in causes):
        return "connection refused"
    return str(error) or "timed out"


def _moving_past(error: _Unanswered) -> AgentCallError:
    """A run that ends on the very error of a call in doubt has failed. On any other, it pauses."""
    return AgentCallError(str(error))
