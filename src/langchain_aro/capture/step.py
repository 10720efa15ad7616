"""`step()`: journaling for effects in plain code."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, overload

from langchain_core.runnables.config import var_child_runnable_config

from langchain_aro.capture.bodies import BodyStep
from langchain_aro.capture.intercept import session_or_warning
from langchain_aro.capture.recording import Span
from langchain_aro.capture.session import Session
from langchain_aro.errors import UsageError
from langchain_aro.ledger.drivers import BLOCKING, Driver, run_async, run_blocking
from langchain_aro.ledger.labels import fitted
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
    title, signature = fitted(name or function.__name__), inspect.signature(function)

    async def journaled(driver: Driver, session: Session, args: Any, kwargs: Any) -> Any:
        async def body() -> Any:
            return await function(*args, **kwargs) if driver.is_async else function(*args, **kwargs)

        learn_types = functools.partial(types.learn_return_type, function)
        given = signature.bind(*args, **kwargs).arguments
        span = Span(session, "tool", title, session.parent_of(None))
        session.start(
            span, "", {}, {"input": {k: v for k, v in given.items() if k not in _NOT_ARGUMENTS}}
        )
        protection = "none" if safe_to_repeat or title in session.safe_to_repeat else "claim"
        work = None
        try:
            result = await BodyStep(session, span, body, protection, learn_types).run(driver)
        except BaseException as error:
            work = session.fail(span, error)
            raise
        else:
            work = session.finish(span, {}, {"output": result})
            return result
        finally:
            if work:
                await driver.run(work)

    def call(*args: Any, **kwargs: Any) -> Any:
        if session := _session(title):
            return run_blocking(journaled(BLOCKING, session, args, kwargs))
        return function(*args, **kwargs)

    async def acall(*args: Any, **kwargs: Any) -> Any:
        if session := _session(title):
            return await run_async(lambda driver: journaled(driver, session, args, kwargs))
        return await function(*args, **kwargs)

    return functools.wraps(function)(acall if inspect.iscoroutinefunction(function) else call)


def _session(name: str) -> Session | None:
    return session_or_warning(name, (var_child_runnable_config.get() or {}).get("callbacks"))
