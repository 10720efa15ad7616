"""Naming the items of a batch, and the threads that a run starts, as branches."""

import sys
from collections.abc import Callable, Sequence
from contextvars import Context
from functools import partial
from itertools import count
from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import get_config_list

from langchain_aro.capture.matching.order import RACING
from langchain_aro.capture.steps.attempt import BATCH_ITEM, Attempt
from langchain_aro.capture.steps.branches import in_branch, start_branch
from langchain_aro.capture.steps.context import setting
from langchain_aro.capture.steps.current import attempt_for
from langchain_aro.capture.steps.threads import PoolThread, pool_thread
from langchain_aro.capture.upstream.callbacks import is_users_code
from langchain_aro.capture.upstream.copies import Method


def batch(
    original: Method,
    runnable: Any,
    inputs: Any,
    config: Any = None,
    *,
    mark: str = "i",
    **kwargs: Any,
) -> Any:
    """A batch hands its items on, to each step of a chain or to a retry. Only the first counts."""
    if isinstance(inputs, Sequence) and len(inputs) > 1:
        configs = get_config_list(config, len(inputs))
        items = {each["metadata"].get(BATCH_ITEM, "") for each in configs}
        if len(items) == 1 and attempt_for(configs[0].get("callbacks")):
            outer = items.pop()
            config = [_as_item(each, f"{outer}{mark}{n}") for n, each in enumerate(configs)]
    return original(runnable, inputs, config, **kwargs)


batch_as_completed = partial(batch, mark=RACING)


def _as_item(config: RunnableConfig, item: str) -> RunnableConfig:
    return {**config, "metadata": {**config["metadata"], BATCH_ITEM: item}}


def submit(original: Method, executor: Any, func: Method, /, *args: Any, **kwargs: Any) -> Any:
    if not (attempt := _attempt_of_caller()):
        return original(executor, func, *args, **kwargs)
    thread = PoolThread()
    work = partial(_run, attempt, start_branch(attempt), thread, func)
    return thread.watch(original(executor, work, *args, **kwargs))


def submit_plain(
    original: Method, executor: Any, func: Method, /, *args: Any, **kwargs: Any
) -> Any:
    """For Python's own pool, whose threads join a run by its config or by a copied context."""
    # LangChain's pool and `asyncio.to_thread` hand on the branch that they were called in.
    has_branch = isinstance(func, partial) and _enters_context(func.func)
    if has_branch or not (attempt := _attempt_of_caller("concurrent.futures._base")):
        return original(executor, func, *args, **kwargs)
    thread = PoolThread()
    run = partial(_run, attempt, start_branch(attempt, "p"), thread)
    work = (func, run) if _enters_context(func) else (run, func)
    return thread.watch(original(executor, *work, *args, **kwargs))


def _enters_context(func: Method) -> bool:
    return isinstance(getattr(func, "__self__", None), Context)


def map_(original: Method, executor: Any, fn: Method, *iterables: Any, **kwargs: Any) -> Any:
    if not (attempt := _attempt_of_caller()):
        return original(executor, fn, *iterables, **kwargs)
    group = start_branch(attempt)

    def run(*args: Any) -> Any:
        return _run(attempt, f"{group}{RACING}{args[-1]}", None, fn, *args[:-1])

    return original(executor, run, *iterables, count(), **kwargs)


def _attempt_of_caller(*through: str) -> Attempt | None:
    return attempt_for(None) if is_users_code(sys._getframe(1), through) else None


def _run(
    attempt: Attempt,
    branch: str,
    thread: PoolThread | None,
    work: Callable[..., Any],
    /,
    *args: Any,
    **kwargs: Any,
) -> Any:
    attempt.waits.branches[running := object()] = branch
    try:
        with in_branch(branch), setting(pool_thread, thread or pool_thread.get()):
            return work(*args, **kwargs)
    finally:
        del attempt.waits.branches[running]
