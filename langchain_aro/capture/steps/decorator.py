"""`step()`: journaling for effects in plain code."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, overload

from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.current import attempt_or_warning
from langchain_aro.capture.steps.execute import BodyStep, Protection
from langchain_aro.capture.steps.state import AttemptSpan
from langchain_aro.capture.upstream.callbacks import ambient_callbacks
from langchain_aro.errors import UsageError
from langchain_aro.ledger.names import column_text
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking
from langchain_aro.values import types

_P = ParamSpec("_P")
_R = TypeVar("_R")
_NOT_ARGUMENTS = ("self", "cls", "config", "runtime")


@overload
def step(function: Callable[_P, _R], /) -> Callable[_P, _R]: ...
@overload
def step(
    *, name: str | None = None, safe_to_repeat: bool = False
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
def step(
    function: Callable[..., Any] | None = None,
    /,
    *,
    name: str | None = None,
    safe_to_repeat: bool = False,
) -> Any:
    """Journal a function's calls inside a wrapped run, as a tool's are. Elsewhere it just runs."""
    if function is None:
        return functools.partial(step, name=name, safe_to_repeat=safe_to_repeat)
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise UsageError("step() cannot journal a generator. Have the function return a list.")
    title, signature = column_text(name or function.__name__), inspect.signature(function)

    async def journaled(driver: Driver, attempt: Attempt, args: Any, kwargs: Any) -> Any:
        async def body() -> Any:
            return await function(*args, **kwargs) if driver.is_async else function(*args, **kwargs)

        learn_types = functools.partial(types.learn_return_type, function)
        given = signature.bind(*args, **kwargs).arguments
        span = AttemptSpan(attempt.recording, "tool", title, attempt.parent_of(None))
        attempt.start(
            span, "", {}, {"input": {k: v for k, v in given.items() if k not in _NOT_ARGUMENTS}}
        )
        protection = (
            Protection.NONE
            if safe_to_repeat or title in attempt.safe_to_repeat
            else Protection.CLAIM
        )
        work = None
        try:
            result = await BodyStep(attempt, span, body, protection, learn_types).run(driver)
        except BaseException as error:
            work = attempt.fail(span, error)
            raise
        else:
            work = attempt.finish(span, {}, {"output": result})
            return result
        finally:
            if work:
                await driver.run(work)

    def call(*args: Any, **kwargs: Any) -> Any:
        if attempt := _attempt(title):
            return run_blocking(journaled(BLOCKING, attempt, args, kwargs))
        return function(*args, **kwargs)

    async def acall(*args: Any, **kwargs: Any) -> Any:
        if attempt := _attempt(title):
            return await run_async(lambda driver: journaled(driver, attempt, args, kwargs))
        return await function(*args, **kwargs)

    return functools.wraps(function)(acall if inspect.iscoroutinefunction(function) else call)


def _attempt(name: str) -> Attempt | None:
    return attempt_or_warning(name, ambient_callbacks())
