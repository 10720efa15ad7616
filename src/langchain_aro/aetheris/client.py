"""Clients of the runtime's job API. They are safe to share between threads, or between tasks."""

import asyncio
import functools
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import httpx

from langchain_aro.aetheris import ingest
from langchain_aro.aetheris.operations import JobState, Operations
from langchain_aro.aetheris.transport import Connection, Steps, adrive, drive, tls
from langchain_aro.aetheris.wire import DEFAULT_URL

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class Job(JobState):
    """A job of an `AetherisClient`."""

    _client: "AetherisClient" = field(kw_only=True, repr=False, compare=False)

    def wait(
        self, *, timeout: float = 300.0, poll_interval: float = 2.0, output_node: str = ""
    ) -> "Job":
        """Wait until the job completes, or raise `JobFailedError` or `JobTimeoutError`.

        Polls start fast, and slow down to `poll_interval`. In embedded mode, `output_node` picks
        the node whose result becomes `output`.
        """
        steps = self._client._operations.wait(self, timeout, poll_interval, output_node)
        return drive(self._client._http, steps)

    def signal(self, payload: Mapping[str, Any], *, correlation_key: str = "") -> None:
        self._client.signal_job(self.id, payload, correlation_key=correlation_key)


@dataclass
class AsyncJob(JobState):
    """A job of an `AsyncAetherisClient`. Its methods are those of `Job`."""

    _client: "AsyncAetherisClient" = field(kw_only=True, repr=False, compare=False)

    async def wait(
        self, *, timeout: float = 300.0, poll_interval: float = 2.0, output_node: str = ""
    ) -> "AsyncJob":
        steps = self._client._operations.wait(self, timeout, poll_interval, output_node)
        return await adrive(self._client._http, steps)

    async def signal(self, payload: Mapping[str, Any], *, correlation_key: str = "") -> None:
        await self._client.signal_job(self.id, payload, correlation_key=correlation_key)


def _blocking(
    operation: Callable[Concatenate[Operations[Job], P], Steps[T]],
) -> Callable[Concatenate["AetherisClient", P], T]:
    @functools.wraps(operation)
    def method(self: "AetherisClient", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return drive(self._http, operation(self._operations, *args, **kwargs))

    return method


def _awaitable(
    operation: Callable[Concatenate[Operations[AsyncJob], P], Steps[T]],
) -> Callable[Concatenate["AsyncAetherisClient", P], Coroutine[Any, Any, T]]:
    @functools.wraps(operation)
    async def method(self: "AsyncAetherisClient", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await adrive(self._http, operation(self._operations, *args, **kwargs))

    return method


class AetherisClient:
    """Submits jobs to a runtime and reads their trails. `timeout` is per request, in seconds."""

    def __init__(
        self, base_url: str = DEFAULT_URL, *, token: str | None = None, timeout: float = 30.0
    ) -> None:
        connection = Connection(base_url, token, timeout)
        self._operations = Operations(connection, functools.partial(Job, _client=self))
        self._http = httpx.Client(verify=tls())

    run = _blocking(Operations[Job].run)
    get_job = _blocking(Operations[Job].get_job)
    list_jobs = _blocking(Operations[Job].list_jobs)
    events = _blocking(Operations[Job].events)
    trace = _blocking(Operations[Job].trace)
    replay = _blocking(Operations[Job].replay)
    verify = _blocking(Operations[Job].verify)
    signal_job = _blocking(Operations[Job].signal_job)
    stop = _blocking(Operations[Job].stop)
    export = _blocking(Operations[Job].export)
    login = _blocking(Operations[Job].login)
    health = _blocking(Operations[Job].health)

    def ingest(self, artifact: ingest.Source, *, agent_id: str = ingest.AGENT_ID) -> Job:
        """Hand an artifact to the ingest agent. The job's `output` will be its verdict."""
        return drive(self._http, ingest.submit(self._operations, agent_id, ingest.pack(artifact)))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncAetherisClient:
    """`AetherisClient`, with every method awaited."""

    def __init__(
        self, base_url: str = DEFAULT_URL, *, token: str | None = None, timeout: float = 30.0
    ) -> None:
        connection = Connection(base_url, token, timeout)
        self._operations = Operations(connection, functools.partial(AsyncJob, _client=self))
        self._http = httpx.AsyncClient(verify=tls())

    run = _awaitable(Operations[AsyncJob].run)
    get_job = _awaitable(Operations[AsyncJob].get_job)
    list_jobs = _awaitable(Operations[AsyncJob].list_jobs)
    events = _awaitable(Operations[AsyncJob].events)
    trace = _awaitable(Operations[AsyncJob].trace)
    replay = _awaitable(Operations[AsyncJob].replay)
    verify = _awaitable(Operations[AsyncJob].verify)
    signal_job = _awaitable(Operations[AsyncJob].signal_job)
    stop = _awaitable(Operations[AsyncJob].stop)
    export = _awaitable(Operations[AsyncJob].export)
    login = _awaitable(Operations[AsyncJob].login)
    health = _awaitable(Operations[AsyncJob].health)

    async def ingest(self, artifact: ingest.Source, *, agent_id: str = ingest.AGENT_ID) -> AsyncJob:
        message = await asyncio.to_thread(ingest.pack, artifact)
        return await adrive(self._http, ingest.submit(self._operations, agent_id, message))

    async def close(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
