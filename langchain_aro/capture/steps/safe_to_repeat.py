"""Which tools and steps may run again when a crash has left their outcome unknown."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from langchain_core.tools import BaseTool

from langchain_aro.capture.steps.context import setting
from langchain_aro.capture.upstream.stock_tools import has_no_effect
from langchain_aro.errors import UsageError

_Tool = TypeVar("_Tool", bound=BaseTool)

NamedTool = str | BaseTool | Callable[..., Any] | Mapping[str, Any]
"""A tool or step, its name, or the definition of a tool that a model's provider runs."""

_READ_ONLY = "read_only"

step_names: WeakKeyDictionary[Callable[..., Any], str] = WeakKeyDictionary()
"""The name of each function that `step()` has made."""


class Safety(Enum):
    """What a second call of a tool does to the world."""

    READ_ONLY = auto()
    """Nothing, and neither does the first."""
    IDEMPOTENT = auto()
    """Nothing that the first has not done."""
    UNSAFE = auto()
    """It may have the effect again."""


@dataclass(frozen=True)
class SafeTools:
    """What one or more wrappers were told about repeating."""

    names: frozenset[str] = frozenset()
    trusts_mcp_hints: bool = True

    def __or__(self, other: "SafeTools") -> "SafeTools":
        return SafeTools(self.names | other.names, self.trusts_mcp_hints and other.trusts_mcp_hints)


_of_inner_wrappers: ContextVar[SafeTools] = ContextVar("aro_safe_tools", default=SafeTools())  # noqa: B039


def safety_of(tool: BaseTool | str, declared: SafeTools) -> Safety:
    """How safe a tool, or a step of this name, is in a run whose wrapper was told `declared`."""
    declared |= _of_inner_wrappers.get()
    name, metadata = (tool, None) if isinstance(tool, str) else (tool.name, tool.metadata)
    hints = _mcp_hints(metadata) if declared.trusts_mcp_hints else None
    if _says(metadata, _READ_ONLY) or _says(hints, "read_only_hint", "readOnlyHint"):
        return Safety.READ_ONLY
    if name in declared.names or _says(hints, "idempotent_hint", "idempotentHint"):
        return Safety.IDEMPOTENT
    return Safety.UNSAFE if isinstance(tool, str) or not has_no_effect(tool) else Safety.IDEMPOTENT


def inside_wrapper(declared: SafeTools) -> AbstractContextManager[None]:
    """What a wrapper that has joined a run was told holds for the calls inside it alone."""
    return setting(_of_inner_wrappers, _of_inner_wrappers.get() | declared)


def read_only(tool: _Tool) -> _Tool:
    """A copy of a tool that says it changes nothing, so a wrapped run may always call it again."""
    if not isinstance(tool, BaseTool):
        raise UsageError(
            f"read_only takes a tool, not a {type(tool).__name__}. Write @read_only above @tool."
        )
    return tool.model_copy(update={"metadata": {**(tool.metadata or {}), _READ_ONLY: True}})


def listed(tools: NamedTool | Iterable[NamedTool]) -> list[NamedTool]:
    # A tool is a pydantic model, which iterates over its fields.
    is_one = isinstance(tools, str | BaseTool | Mapping) or not isinstance(tools, Iterable)
    return [tools] if is_one else list(tools)  # type: ignore[list-item, arg-type]


def name_of(tool: NamedTool) -> str:
    if isinstance(tool, str | BaseTool):
        return tool if isinstance(tool, str) else tool.name
    if isinstance(tool, Mapping):
        fields = "server_label", "mcp_server_name", "name", "type"
        return str(next(filter(None, map(tool.get, fields)), "mcp"))
    if inspect.isfunction(tool) or inspect.ismethod(tool):
        return step_names.get(getattr(tool, "__func__", tool), tool.__name__)
    raise UsageError(f"safe_to_repeat takes tools, steps or their names, not {tool!r}.")


def _mcp_hints(metadata: object) -> object:
    """`langchain.mcp` nests a server's annotations, and `langchain-mcp-adapters` does not."""
    found = metadata
    for name in "mcp", "tool", "annotations":
        found = found.get(name) if isinstance(found, Mapping) else None
    return found if isinstance(found, Mapping) else metadata


def _says(metadata: object, *names: str) -> bool:
    return isinstance(metadata, Mapping) and any(metadata.get(name) is True for name in names)
