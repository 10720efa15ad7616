"""Checking the names in `safe_to_repeat` against the tools that an agent is known to have."""

import warnings
from collections.abc import Iterable
from typing import Any

from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langgraph.prebuilt import ToolNode
from langgraph.pregel import Pregel

from langchain_aro.capture.steps.safe_to_repeat import NamedTool, step_names
from langchain_aro.capture.upstream import checkpoints


def warn_of_unknown(safe_to_repeat: Iterable[NamedTool], runnable: Runnable[Any, Any]) -> None:
    """Only a warning, as a tool's body may call tools that cannot be seen from here."""
    names = {each for each in safe_to_repeat if isinstance(each, str)}
    known = _tools_of(runnable) if names else None
    if known and (unknown := sorted(names - known - set(step_names.values()))):
        warnings.warn(
            f"safe_to_repeat names {unknown}, but the agent's tools are {sorted(known)}. Correct"
            " the name. For a tool that another tool or the model's provider calls, give the tool"
            " itself and not its name.",
            stacklevel=3,
        )


def _tools_of(runnable: Runnable[Any, Any]) -> set[str]:
    head = checkpoints.unbound(runnable)[0]
    if isinstance(head, ToolNode):
        return set(head.tools_by_name)
    if isinstance(head, Pregel):
        return {name for node in head.nodes.values() for name in _tools_of(node.bound)}
    tools = getattr(head, "tools", None)  # as an AgentExecutor has
    listed = tools if isinstance(tools, list | tuple) else ()
    return {tool.name for tool in listed if isinstance(tool, BaseTool)}
