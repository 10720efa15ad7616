"""Whether this process is ending.

A run that is cancelled by its caller and one that is cut off by a shutdown get the same exception.
Only the circumstances tell them apart, and this module reads those.
"""

import asyncio
import signal
import sys
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from types import FrameType
from typing import Any, TypeVar

from langchain_aro.process.forks import PerProcess

_T = TypeVar("_T")

_GRACE = 10.0
_signalled_at = PerProcess[dict[int, float]](dict)


class _Witness:
    """Stands in for a signal handler, and notes the time before it passes the signal on."""

    def __init__(self, handler: Callable[[int, FrameType | None], Any]) -> None:
        self.handler = handler

    def __call__(self, number: int, frame: FrameType | None) -> Any:
        _signalled_at.get()[number] = time.monotonic()
        return self.handler(number, frame)

    def __getattr__(self, name: str) -> Any:
        """Some libraries find their server through the handler's `__self__`."""
        return getattr(self.handler, name)


def watch_signals() -> None:
    """Witness the program's own handlers of SIGTERM and SIGINT. It gets no handler that it lacked.

    Python's and asyncio's handlers of SIGINT are left alone, as asyncio looks for those very ones.
    """
    if threading.current_thread() is threading.main_thread():
        for number in signal.SIGTERM, signal.SIGINT:
            handler = signal.getsignal(number)
            is_standard = handler is signal.default_int_handler or _is_asyncios(handler)
            is_left_alone = isinstance(handler, _Witness) or (
                number == signal.SIGINT and is_standard
            )
            if callable(handler) and not is_left_alone:
                signal.signal(number, _Witness(handler))


@contextmanager
def watching_ctrl_c() -> Iterator[None]:
    """For a generator, which is closed with no sign of the `KeyboardInterrupt` in its reader."""
    witness = _Witness(signal.default_int_handler)
    _swap_sigint(signal.default_int_handler, witness)
    try:
        yield
    finally:
        _swap_sigint(witness, signal.default_int_handler)


def _swap_sigint(old: Any, new: Any) -> None:
    is_main = threading.current_thread() is threading.main_thread()
    if is_main and signal.getsignal(signal.SIGINT) is old:
        signal.signal(signal.SIGINT, new)


def _is_asyncios(handler: Any) -> bool:
    """Whether it is the handler that `asyncio.run` installs."""
    method = handler.func if isinstance(handler, partial) else None
    return isinstance(getattr(method, "__self__", None), asyncio.Runner)


def is_ending(since: float = float("inf")) -> bool:
    """A program may outlive a Ctrl-C, so that counts only after the monotonic time `since`."""
    signalled = _signalled_at.get()
    if signal.SIGTERM in signalled or signalled.get(signal.SIGINT, float("-inf")) > since:
        return True
    return is_exiting() or _loop_is_ending()


def is_exiting() -> bool:
    """Whether the main thread has finished. From then on, thread pools take no more work."""
    return getattr(threading, "_SHUTTING_DOWN", False)


def _loop_is_ending() -> bool:
    """Whether `asyncio.run`, further up this stack, is closing its loop or has had a Ctrl-C."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code is asyncio.Runner.close.__code__:
            return True
        if frame.f_code is asyncio.Runner.run.__code__:
            return bool(getattr(frame.f_locals["self"], "_interrupt_count", 0))
        frame = frame.f_back
    return False


class StubbornTask(asyncio.Task[_T]):
    """A task that gets a few seconds to finish when `asyncio.run` cancels all that is left."""

    def __init__(self, work: Coroutine[Any, Any, _T], *, unless: Callable[[], bool]) -> None:
        super().__init__(work, loop=asyncio.get_running_loop())
        self._unless = unless

    def cancel(self, msg: Any = None) -> bool:
        if sys._getframe(1).f_code.co_name != "_cancel_all_tasks" or self._unless():
            return super().cancel(msg)
        self.get_loop().call_later(_GRACE, super().cancel, msg)
        return True
