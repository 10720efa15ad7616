"""A copy of a tool that carries a guard, and is otherwise the same."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar

from langchain_core.tools import BaseTool

from langchain_aro.capture.guard.edits import GuardedInvocation
from langchain_aro.capture.guard.options import Guard
from langchain_aro.capture.intercept.tools.invocation import (
    ToolInvocation,
    is_overridden,
    named_options,
    report_bypass,
)
from langchain_aro.capture.steps.context import setting
from langchain_aro.capture.steps.current import attempt_for
from langchain_aro.errors import UsageError

_Tool = TypeVar("_Tool", bound=BaseTool)
_GUARD = "_aro_guard"
_reached: ContextVar[list[Guard] | None] = ContextVar("aro_reached", default=None)


def guard_of(tool: BaseTool) -> Guard | None:
    return vars(tool).get(_GUARD)


def with_guard(tool: _Tool, guard: Guard) -> _Tool:
    copy = tool.model_copy()
    if guard_of(tool) is None:
        object.__setattr__(copy, "__class__", _guarded_class(type(tool)))
    vars(copy)[_GUARD] = guard
    for method in "invoke", "ainvoke", "run", "arun":
        if method in vars(tool):
            raise UsageError(
                f"{tool.name} cannot be guarded: its {method} has been replaced on the object"
                " itself, and would go round the guard. Guard the tool first."
            )
    return copy


@cache
def _guarded_class(base: type[BaseTool]) -> type[BaseTool]:
    """A subclass, so that the guard holds whatever else patches or overrides `run`."""

    def invocation(tool: BaseTool, given: Any, options: dict[str, Any]) -> ToolInvocation:
        if (reached := _reached.get()) is not None:
            reached.append(vars(tool)[_GUARD])
        attempt = attempt_for(options.get("callbacks"))
        return GuardedInvocation(tool, given, options, attempt, vars(tool)[_GUARD], base)

    def run(self: BaseTool, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
        options = named_options(args, kwargs)
        with invocation(self, tool_input, options) as call_copy:
            return call_copy.run(tool_input, **options)

    async def arun(self: BaseTool, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
        options = named_options(args, kwargs)
        async with invocation(self, tool_input, options) as call_copy:
            return await call_copy.arun(tool_input, **options)

    def invoke(self: BaseTool, *args: Any, **kwargs: Any) -> Any:
        with _must_reach_guard(self):
            return base.invoke(self, *args, **kwargs)

    async def ainvoke(self: BaseTool, *args: Any, **kwargs: Any) -> Any:
        with _must_reach_guard(self):
            return await base.ainvoke(self, *args, **kwargs)

    members = {"run": run, "arun": arun, "__module__": base.__module__, "__doc__": base.__doc__}
    if is_overridden(base, "invoke") or is_overridden(base, "ainvoke"):
        members |= {"invoke": invoke, "ainvoke": ainvoke}
    return type(base.__name__, (base,), members)


@contextmanager
def _must_reach_guard(tool: BaseTool) -> Iterator[None]:
    """A class's own `invoke` may never come to `run`."""
    guard, outer = vars(tool)[_GUARD], _reached.get()
    reached: list[Guard] = []
    with setting(_reached, reached):
        yield
    if outer is not None:
        outer += reached
    if not any(each is guard for each in reached):
        report_bypass(tool, attempt_for(None))
