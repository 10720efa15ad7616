"""`step()`: journaling for effects in plain code."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, overload

from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.context import key_for_step, providing
from langchain_aro.capture.steps.current import attempt_or_warning
from langchain_aro.capture.steps.running.claimed import Body
from langchain_aro.capture.steps.running.execute import BodyStep, Protection
from langchain_aro.capture.steps.safe_to_repeat import Safety, safety_of, step_names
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

    def arguments_of(args: Any, kwargs: Any) -> dict[str, Any]:
        given = signature.bind(*args, **kwargs).arguments
        return {name: value for name, value in given.items() if name not in _NOT_ARGUMENTS}

    def has_effect(attempt: Attempt | None) -> bool:
        is_named_safe = attempt and safety_of(title, attempt.safe_to_repeat) != Safety.UNSAFE
        return not (safe_to_repeat or is_named_safe)

    async def journaled(driver: Driver, attempt: Attempt, body: Body, arguments: Any) -> Any:
        learn_types = functools.partial(types.learn_return_type, function)
        span = AttemptSpan(attempt.recording, "tool", title, attempt.parent_of(None))
        assert span.parent is not None
        span.item, span.namespace = span.parent.item, span.parent.namespace
        attempt.start(span, "", {}, {"input": arguments})
        protection = Protection.CLAIM if has_effect(attempt) else Protection.NONE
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
        def run() -> Any:
            with providing(key):
                return function(*args, **kwargs)

        async def body() -> Any:
            return run()

        arguments, attempt = arguments_of(args, kwargs), _attempt(title)
        with key_for_step(title, arguments, has_effect=has_effect(attempt)) as key:
            if attempt:
                return run_blocking(journaled(BLOCKING, attempt, body, arguments))
            return run()

    async def acall(*args: Any, **kwargs: Any) -> Any:
        async def body() -> Any:
            with providing(key):
                return await function(*args, **kwargs)

        arguments, attempt = arguments_of(args, kwargs), _attempt(title)
        with key_for_step(title, arguments, has_effect=has_effect(attempt)) as key:
            if attempt:
                return await run_async(lambda driver: journaled(driver, attempt, body, arguments))
            return await body()

    marked = functools.wraps(function)(acall if inspect.iscoroutinefunction(function) else call)
    step_names[marked] = title
    return marked


def _attempt(name: str) -> Attempt | None:
    return attempt_or_warning(name, ambient_callbacks())
