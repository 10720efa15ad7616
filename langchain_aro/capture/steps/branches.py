"""Which of several parallel branches a call is made in.

A branch is named when it is started, by its number among those that the same code has started, so
its name does not depend on which branch runs first. `t0t2i1` is item 1 of a batch, in the third
task that the first task started. Names begin afresh in each frame.
"""

import asyncio
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import Any

from langchain_aro.capture.matching.order import RACING
from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.context import setting
from langchain_aro.capture.steps.current import active_handler, attempt_for
from langchain_aro.capture.upstream.callbacks import is_users_code

_branch: ContextVar[str | None] = ContextVar("aro_branch", default=None)


def branch_of(span: AttemptSpan, item: str | None = None) -> str | None:
    """Of a call made in this span. `None` in a thread or on a loop that we did not see start."""
    branch, loop = _branch.get(), asyncio._get_running_loop()
    if (branch is None and not active_handler.get()) or (loop and not _is_watched(loop)):
        return None
    return (branch or "") + item_of(span, item)


def item_of(span: AttemptSpan, item: str | None = None) -> str:
    """The part of a batch item's name that was given inside the span's frame."""
    item = item or span.item
    frame = next((each for each in span.lineage() if each.step), None) if item else None
    return item.removeprefix(frame.item if frame else "")


def start_branch(attempt: Attempt, series: str = "") -> str:
    """The name of the next task or thread that the calling code starts. A series counts apart."""
    stem, span = f"{_branch.get() or ''}{RACING}{series}", attempt.parent_of(None)
    if span.id:
        attempt.branching[span.id] = span
    return f"{stem}{attempt.paths.count_branch(span, stem)}"


def in_branch(name: str) -> AbstractContextManager[None]:
    return setting(_branch, name)


def watch_event_loop() -> None:
    """Have the running loop tell us of each task that a wrapped run starts."""
    loop = asyncio.get_running_loop()
    factory = loop.get_task_factory()
    # Other libraries know an eager factory by its identity, so that one has to stay.
    is_eager = "eager_task_factory" in getattr(factory, "__qualname__", "")
    if not (is_eager or _is_watched(loop)):
        loop.set_task_factory(_TaskFactory(factory))


def _is_watched(loop: asyncio.AbstractEventLoop) -> bool:
    return isinstance(loop.get_task_factory(), _TaskFactory)


class _TaskFactory:
    """Makes tasks as the loop did before. One that a run's own code starts gets a branch."""

    def __init__(self, previous: Callable[..., Any] | None) -> None:
        self._create = previous or (
            lambda loop, coro, **more: asyncio.Task(coro, loop=loop, **more)
        )

    def __call__(self, loop: asyncio.AbstractEventLoop, coro: Any, /, **options: Any) -> Any:
        attempt = attempt_for(None)
        if not attempt or options.get("context") or not is_users_code(sys._getframe(1)):
            return self._create(loop, coro, **options)
        with in_branch(name := start_branch(attempt)):
            task = self._create(loop, coro, **options)
        attempt.waits.branches[task] = name
        task.add_done_callback(attempt.waits.branches.pop)
        return task
