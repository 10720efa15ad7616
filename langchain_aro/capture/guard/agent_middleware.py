"""The guard as `create_agent` middleware, for tools that are known only by name."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ToolCallRequest
from langchain_core.tools import BaseTool
from langgraph.errors import GraphBubbleUp

from langchain_aro.capture.guard.renames import guarded_here
from langchain_aro.capture.guard.tool import guard_of
from langchain_aro.errors import ApprovalRequiredError, InDoubtError, ToolDisabledError, UsageError


class InDoubtPause(InDoubtError, GraphBubbleUp):
    """Also a signal, which retry and error middleware let through and never show to the model."""

    _aro_stored_as = "langchain_aro.capture.middleware.InDoubtPause"


class ApprovalPause(ApprovalRequiredError, GraphBubbleUp):
    """A signal, as `InDoubtPause` is."""

    _aro_stored_as = "langchain_aro.capture.middleware.ApprovalPause"


class DisabledPause(ToolDisabledError, GraphBubbleUp):
    """A signal, as `InDoubtPause` is."""


_SIGNALS = {
    InDoubtError: InDoubtPause,
    ApprovalRequiredError: ApprovalPause,
    ToolDisabledError: DisabledPause,
}


class GuardMiddleware(AgentMiddleware[Any, Any, Any]):
    """Hands the agent a guarded copy of each tool that it was told of."""

    def __init__(
        self,
        options: Mapping[str, Mapping[str, Any]],
        guard: Callable[..., Callable[[BaseTool], BaseTool]],
    ) -> None:
        self._options, self._guard = options, guard
        for name, own in options.items():
            guard(**own)  # so that a bad option is reported now
            undone = own.get("undoes")
            if isinstance(undone, str) and undone not in options.keys() - {name}:
                raise UsageError(
                    f"{name} undoes {undone!r}, so the middleware must guard that too."
                )
        guarded_here.update(options)
        self._guarded: dict[str, tuple[BaseTool, BaseTool]] = {}

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]
    ) -> Any:
        return handler(self._with_guard(request))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]
    ) -> Any:
        return await handler(self._with_guard(request))

    def _with_guard(self, request: ToolCallRequest) -> ToolCallRequest:
        tool, name = request.tool, request.tool_call["name"]
        if name not in self._options:
            if tool and not guard_of(tool):
                self._check_names(request)
            return request
        if tool is None:
            raise UsageError(
                f"The tool {name} cannot be guarded, as the agent does not have it. If a"
                " middleware supplies it, put it through guarded_tool there."
            )
        if guard_of(tool):
            raise UsageError(
                f"The tool {name} has a guard already, and one of the two sets of options would"
                " be lost. Leave it out of the middleware, or give the agent the plain tool."
            )
        known = self._guarded.get(name)
        if known is None or known[0] is not tool:
            known = self._guarded[name] = tool, _pausing(self._guarded_copy(name, tool, request))
        return request.override(tool=known[1])

    def _guarded_copy(self, name: str, tool: BaseTool, request: ToolCallRequest) -> BaseTool:
        own = dict(self._options[name])
        if isinstance(other := own.get("undoes"), str):
            undone = next((each for each in request.runtime.tools if each.name == other), None)
            if undone is None:
                raise UsageError(
                    f"{name} undoes {other!r}, but the agent has no such tool."
                    " Correct the name in `undoes`."
                )
            own["undoes"] = self._guard(**{**self._options[other], "undoes": None})(undone)
        return self._guard(**own)(tool)

    def _check_names(self, request: ToolCallRequest) -> None:
        """A misspelt name would leave a tool unguarded, and nothing else would show it."""
        known = {tool.name for tool in request.runtime.tools}
        if missing := sorted(self._options.keys() - known):
            raise UsageError(
                f"The agent has no tool {missing[0]!r} to guard, so no unguarded tool runs. It has"
                f" {sorted(known)}."
                " Correct the name in recorder.middleware()."
            )


def _pausing(guarded: BaseTool) -> BaseTool:
    """At the tool itself, so that it holds wherever this middleware stands among the others."""

    def invoke(*args: Any, **kwargs: Any) -> Any:
        with _as_signals():
            return guarded.invoke(*args, **kwargs)

    async def ainvoke(*args: Any, **kwargs: Any) -> Any:
        with _as_signals():
            return await guarded.ainvoke(*args, **kwargs)

    copy = guarded.model_copy()
    vars(copy).update(invoke=invoke, ainvoke=ainvoke)
    return copy


@contextmanager
def _as_signals() -> Iterator[None]:
    try:
        yield
    except (InDoubtError, ApprovalRequiredError, ToolDisabledError) as error:
        signal = next(signal for kind, signal in _SIGNALS.items() if isinstance(error, kind))
        raise signal(str(error), error.call_id) from None
