"""What callbacks leave unsaid about the code that starts a call.

LangChain reports no end for a call that is cancelled, or refused by another handler, while it is
starting. Its run would stay open for good.
"""

import asyncio
import inspect
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from types import FrameType
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler, BaseCallbackManager, Callbacks
from langchain_core.runnables.config import var_child_runnable_config

from langchain_aro.process.drivers import in_background

_DISPATCHERS = ("langchain_aro.capture.", "langchain_core.callbacks.")
_STARTERS = (
    "asyncio.",
    "langchain_aro.capture.intercept.parallel",
    "langchain_aro.capture.intercept.patches",
)


class Caller:
    """The frame, or for a coroutine the task, that is starting a call right now.

    `give_up` ends the call's span, and may return blocking work. A stream can outlive the task that
    started it, so unless the call `stays_in_task`, only a cancellation counts.
    """

    def __init__(
        self, give_up: Callable[[], Callable[[], object] | None], *, stays_in_task: bool
    ) -> None:
        self.give_up, self._stays_in_task = give_up, stays_in_task
        frame = _calling_frame()
        self._frame, self._thread = frame, threading.get_ident()
        self._task = _current_task() if frame.f_code.co_flags & inspect.CO_COROUTINE else None
        if self._task:
            self._task.add_done_callback(self._task_ended)

    def has_left(self) -> bool:
        """Asked as the run ends."""
        if self._task:
            return self._task.done() or self._task is _current_task()
        frame: FrameType | None = sys._current_frames().get(self._thread)
        while frame and frame is not self._frame:
            frame = frame.f_back
        return frame is None

    def forget(self) -> None:
        if self._task and self._thread == threading.get_ident():
            self._task.remove_done_callback(self._task_ended)

    def _task_ended(self, task: "asyncio.Task[Any]") -> None:
        if (self._stays_in_task or task.cancelled()) and (work := self.give_up()):
            in_background(work)


def handlers_of(callbacks: Callbacks) -> Sequence[BaseCallbackHandler]:
    """`callbacks` is a list, a manager or nothing."""
    return callbacks.handlers if isinstance(callbacks, BaseCallbackManager) else callbacks or ()


def ambient_callbacks() -> Callbacks:
    """Those of the runnable or tool that this code runs in."""
    return (var_child_runnable_config.get() or {}).get("callbacks")


def is_streamed(callbacks: Callbacks) -> bool:
    """Whether a handler listens to the streams inside a run, as that of `astream_events` does."""
    return any(hasattr(handler, "tap_output_aiter") for handler in handlers_of(callbacks))


def parent_run_id(callbacks: Callbacks) -> UUID | None:
    return callbacks.parent_run_id if isinstance(callbacks, BaseCallbackManager) else None


def is_awaited_by_langchain(frame: FrameType) -> bool:
    """Whether this is the frame of LangChain's async dispatcher of callbacks."""
    is_coroutine = bool(frame.f_code.co_flags & inspect.CO_COROUTINE)
    return is_coroutine and frame.f_globals.get("__name__") == "langchain_core.callbacks.manager"


def configurable_of_caller() -> Mapping[str, Any]:
    """Callbacks are not told it, and `AgentExecutor` does not pass it on to its tools."""
    config = _calling_frame().f_locals.get("config")
    return (config.get("configurable") if isinstance(config, dict) else None) or {}


def _calling_frame() -> FrameType:
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(_DISPATCHERS):
        frame = frame.f_back
    return frame


def _current_task() -> "asyncio.Task[Any] | None":
    try:
        return asyncio.current_task()
    except RuntimeError:
        return None


def is_users_code(frame: FrameType | None, through: tuple[str, ...] = ()) -> bool:
    """Whether the user's code, and not a library's own plumbing, is the caller at this frame.

    LangChain starts more or fewer tasks of its own with the call style and the number of handlers.
    `through` names more modules that only pass a call on.
    """
    while frame and (module := frame.f_globals.get("__name__", "")) != "asyncio.events":
        if not module.startswith(_STARTERS + through):
            return not module.startswith(("langchain", "langgraph", "langsmith", "concurrent."))
        frame = frame.f_back
    return False
