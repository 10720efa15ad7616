"""A copy of a tool that carries a guard, and is otherwise the same."""

from functools import cache
from typing import Any, TypeVar

from langchain_core.tools import BaseTool

from langchain_aro.capture.guard.guard import Guard
from langchain_aro.capture.intercept.tools import ToolInvocation, named_options
from langchain_aro.capture.steps.current import attempt_for

_Tool = TypeVar("_Tool", bound=BaseTool)
_GUARD = "_aro_guard"


def guard_of(tool: BaseTool) -> Guard | None:
    return vars(tool).get(_GUARD)


def with_guard(tool: _Tool, guard: Guard) -> _Tool:
    copy = tool.model_copy()
    if guard_of(tool) is None:
        object.__setattr__(copy, "__class__", _guarded_class(type(tool)))
    vars(copy)[_GUARD] = guard
    return copy


@cache
def _guarded_class(base: type[BaseTool]) -> type[BaseTool]:
    """A subclass, so that the guard holds whatever else patches or overrides `run`."""

    def invocation(tool: BaseTool, given: Any, options: dict[str, Any]) -> ToolInvocation:
        attempt = attempt_for(options.get("callbacks"))
        return ToolInvocation(tool, given, options, attempt, vars(tool)[_GUARD], base)

    def run(self: BaseTool, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
        options = named_options(args, kwargs)
        with invocation(self, tool_input, options) as call_copy:
            return call_copy.run(tool_input, **options)

    async def arun(self: BaseTool, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
        options = named_options(args, kwargs)
        with invocation(self, tool_input, options) as call_copy:
            return await call_copy.arun(tool_input, **options)

    members = {"run": run, "arun": arun, "__module__": base.__module__, "__doc__": base.__doc__}
    return type(base.__name__, (base,), members)
