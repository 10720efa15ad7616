"""Clients of the runtime's job API. They are safe to share between threads, or between tasks."""

import functools
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from langchain_aro.aetheris.client.job_state import JobState
from langchain_aro.aetheris.client.operations import Operations
from langchain_aro.aetheris.transport import Connection
from langchain_aro.aetheris.wire import DEFAULT_URL
from langchain_aro.process.drivers import BLOCKING, Async, run_blocking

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
        operations = self._client._operations
        return run_blocking(operations._wait(self, timeout, poll_interval, output_node))

    def signal(self, payload: Mapping[str, Any], *, correlation_key: str = "") -> None:
        self._client.signal_job(self.id, payload, correlation_key=correlation_key)


@dataclass
class AsyncJob(JobState):
    """A job of an `AsyncAetherisClient`. Its methods are those of `Job`."""

    _client: "AsyncAetherisClient" = field(kw_only=True, repr=False, compare=False)

    async def wait(
        self, *, timeout: float = 300.0, poll_interval: float = 2.0, output_node: str = ""
    ) -> "AsyncJob":
        return await self._client._wait(self, timeout, poll_interval, output_node)

    async def signal(self, payload: Mapping[str, Any], *, correlation_key: str = "") -> None:
        await self._client.signal_job(self.id, payload, correlation_key=correlation_key)


def _blocking(
    operation: Callable[Concatenate[Operations[Job], P], Awaitable[T]],
) -> Callable[Concatenate["AetherisClient", P], T]:
    @functools.wraps(operation)
    def method(self: "AetherisClient", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return run_blocking(operation(self._operations, *args, **kwargs))

    return method


class AetherisClient:
    """Submits jobs to a runtime and reads their trails. `timeout` is per request, in seconds."""

    def __init__(
        self, base_url: str = DEFAULT_URL, *, token: str | None = None, timeout: float = 30.0
    ) -> None:
        connection = Connection(BLOCKING, base_url, token, timeout)
        self._operations = Operations(connection, functools.partial(Job, _client=self))

    run = _blocking(Operations[Job].run)
    get_job = _blocking(Operations[Job].get_job)
    list_jobs = _blocking(Operations[Job].list_jobs)
    events = _blocking(Operations[Job].events)
    trace = _blocking(Operations[Job].trace)
    replay = _blocking(Operations[Job].replay)
    verify = _blocking(Operations[Job].verify)
    signal_job = _blocking(Operations[Job].signal_job)
    finish_job = _blocking(Operations[Job].finish_job)
    stop = _blocking(Operations[Job].stop)
    export = _blocking(Operations[Job].export)
    login = _blocking(Operations[Job].login)
    health = _blocking(Operations[Job].health)
    ingest = _blocking(Operations[Job].ingest)
    close = _blocking(Operations[Job].close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncAetherisClient(Operations[AsyncJob]):
    """`AetherisClient`, with every method awaited."""

    def __init__(
        self, base_url: str = DEFAULT_URL, *, token: str | None = None, timeout: float = 30.0
    ) -> None:
        connection = Connection(Async(), base_url, token, timeout)
        super().__init__(connection, functools.partial(AsyncJob, _client=self))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
