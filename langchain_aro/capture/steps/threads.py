"""A thread of a pool that a run's own code has started, and may stop waiting for."""

from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from contextvars import ContextVar
from typing import Any


class PoolThread:
    """A thread cannot be cancelled, so only its future shows that its caller has timed it out."""

    def __init__(self) -> None:
        self.timed_out: Future[None] = Future()

    def watch(self, future: "Future[Any]") -> "Future[Any]":
        def result(timeout: float | None = None) -> Any:
            try:
                future.exception(timeout)  # which tells a timeout from the work's own error
            except TimeoutError:
                with suppress(InvalidStateError):  # it is being polled
                    self.timed_out.set_result(None)
                raise
            return Future.result(future)

        vars(future)["result"] = result
        future.add_done_callback(lambda done: vars(done).pop("result"))
        return future


pool_thread: ContextVar[PoolThread | None] = ContextVar("aro_pool_thread", default=None)


def is_timed_out() -> bool:
    """Whether the calling code runs in a thread that its caller has given up on."""
    thread = pool_thread.get()
    return thread is not None and thread.timed_out.done()
