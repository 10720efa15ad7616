"""Which attempt at a wrapped run the calling code is part of."""

import threading
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any
from weakref import WeakSet

from langchain_core.callbacks import Callbacks
from langchain_core.runnables.config import var_child_runnable_config

from langchain_aro.capture.recording.handler import SpanHandler, SpanListener
from langchain_aro.capture.recording.spans import Span
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.unjournaled import warn_unjournaled
from langchain_aro.capture.upstream.callbacks import handlers_of, parent_run_id
from langchain_aro.process.forks import this_process

active_handler: "ContextVar[AttemptHandler | None]" = ContextVar("aro_attempt", default=None)
open_attempts: WeakSet[Attempt] = WeakSet()


class AttemptHandler(SpanHandler):
    """Reports a wrapped run's spans to its attempt."""

    def __init__(self, attempt: Attempt) -> None:
        super().__init__()
        self.spans = attempt.spans
        self._attempt: Attempt | None = attempt
        self._process = this_process()

    @property
    def attempt(self) -> Attempt | None:
        """`None` for a forked child, and for a task that a completed run has left behind."""
        return None if self._process.is_inherited else self._attempt

    def detach(self) -> None:
        self._attempt = None

    def listener(self, span: Span) -> SpanListener:
        return self._attempt or span.recording

    def new_span(self, kind: str, name: str, details: Mapping[str, Any]) -> Span | None:
        attempt = self.attempt
        if (
            attempt is None
            or details["run_id"] in self.spans
            or details["run_id"] in attempt.unrecorded
        ):
            return None
        return attempt.new_span(kind, name, details)


def attempt_for(callbacks: Callbacks) -> Attempt | None:
    """The attempt that a call is part of. A raw thread has only its callbacks to show that."""
    handler = active_handler.get()
    if handler is None and open_attempts:
        handler = next((h for h in handlers_of(callbacks) if isinstance(h, AttemptHandler)), None)
    return handler.attempt if handler else None


def attempt_or_warning(name: str, callbacks: Any) -> Attempt | None:
    """The wrapped run that a call is part of. A raw thread may have lost its way to one."""
    attempt = attempt_for(callbacks)
    if attempt is None and open_attempts and _is_adrift(callbacks):
        warn_unjournaled(
            f"{name} was called in a thread of its own while a wrapped run is open. If it is part"
            " of that run, it is repeated on resume: pass it the run's config, or start the thread"
            " with langchain_core's ContextThreadPoolExecutor."
        )
    return attempt


def _is_adrift(callbacks: Callbacks) -> bool:
    if threading.current_thread() is threading.main_thread() or var_child_runnable_config.get():
        return False
    is_recorded = any(isinstance(handler, SpanHandler) for handler in handlers_of(callbacks))
    return not is_recorded and parent_run_id(callbacks) is None
