"""Sync and async drivers for logic that is written once, as a coroutine.

The logic waits only through a `Driver`. The blocking one never suspends, so `run_blocking` can
finish such a coroutine without an event loop.
"""

import asyncio
import contextvars
import inspect
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Protocol, TypeVar

from langchain_aro.errors import WaitTimeoutError
from langchain_aro.process.forks import PerProcess

_T = TypeVar("_T")

_pool = PerProcess(lambda: ThreadPoolExecutor(16, thread_name_prefix="aro-store"))
"""Not the event loop's own pool, which slow tools can fill."""


class Driver(Protocol):
    """How logic waits: in the calling thread, or on an event loop."""

    is_async: bool

    async def run(self, work: Callable[..., _T], *args: Any) -> _T:
        """Do blocking work of our own, such as a commit. It is never cut short."""

    async def call(self, function: Callable[[], Any]) -> Any:
        """Call a function of the user's, which may block or be a coroutine function."""

    async def sleep(self, seconds: float) -> None: ...

    def raise_if_cancelled(self) -> None:
        """Deliver a cancellation that came during `run`."""


class _Blocking:
    """The driver for sync callers. It never suspends, so it needs no event loop."""

    is_async = False

    async def run(self, work: Callable[..., _T], *args: Any) -> _T:
        return work(*args)

    async def call(self, function: Callable[[], Any]) -> Any:
        result = function()
        if not inspect.iscoroutine(result):
            return result
        with ThreadPoolExecutor(1) as pool:  # this thread may have a running loop
            return pool.submit(contextvars.copy_context().run, asyncio.run, result).result()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def raise_if_cancelled(self) -> None:
        pass


BLOCKING: Driver = _Blocking()


def run_blocking(logic: Awaitable[_T]) -> _T:
    try:
        logic.__await__().send(None)
    except StopIteration as stop:
        result: _T = stop.value
        return result
    except RuntimeError as error:
        # Python disguises a StopIteration that crosses a coroutine. A tool may raise one.
        if not str(error).endswith(" raised StopIteration") or error.__cause__ is None:
            raise
        original = error.__cause__
    else:
        raise AssertionError("Blocking logic must not suspend")
    raise original


class Async:
    """For one task. Leaving a commit halfway would leave a claim that nobody settles."""

    is_async = True

    def __init__(self) -> None:
        self._cancelled: asyncio.CancelledError | None = None

    async def run(self, work: Callable[..., _T], *args: Any) -> _T:
        future = asyncio.wrap_future(
            _pool.get().submit(contextvars.copy_context().run, work, *args)
        )
        while not future.done():
            try:
                await asyncio.wait([future])
            except asyncio.CancelledError as cancelled:
                self._cancelled = cancelled
        return future.result()

    async def call(self, function: Callable[[], Any]) -> Any:
        result = await asyncio.to_thread(function)
        return await result if inspect.isawaitable(result) else result

    async def sleep(self, seconds: float) -> None:
        self.raise_if_cancelled()
        await asyncio.sleep(seconds)

    def raise_if_cancelled(self) -> None:
        cancelled, self._cancelled = self._cancelled, None
        if cancelled is not None:
            raise cancelled


async def run_async(logic: Callable[[Driver], Awaitable[_T]]) -> _T:
    driver = Async()
    try:
        return await logic(driver)
    finally:
        driver.raise_if_cancelled()


async def in_style(
    driver: Driver, logic: Callable[[Driver], Awaitable[_T]], *, is_async: bool
) -> _T:
    """Run logic that must be sync, or must be async, whichever its caller is."""
    if is_async == driver.is_async:
        return await logic(driver)
    other = partial(logic, Async()) if is_async else lambda: run_blocking(logic(BLOCKING))
    result: _T = await driver.call(other)
    return result


def in_background(work: Callable[[], object]) -> None:
    """For blocking work that has no caller left to wait for it."""

    def logged() -> None:
        try:
            work()
        except Exception:
            logging.getLogger("langchain_aro").exception("A run could not be sealed")

    _pool.get().submit(logged)


class Poller:
    """Polls ever less often, up to a time limit."""

    def __init__(self, driver: Driver, limit: float) -> None:
        self._driver, self._limit = driver, limit
        self._began = time.monotonic()

    async def wait(self, for_what: str) -> None:
        waited = time.monotonic() - self._began
        if waited > self._limit:
            raise WaitTimeoutError(
                f"Waited {self._limit:g} s for {for_what}, which is still running. Nothing was"
                " repeated: ask again later, or raise the recorder's wait_limit."
            )
        await self._driver.sleep(min(0.002 + waited / 10, 0.2))
