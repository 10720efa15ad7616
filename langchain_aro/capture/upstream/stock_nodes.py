"""The nodes of `create_agent`, which do nothing that matters besides calling a model or a tool."""

from typing import Any

from langgraph.pregel import Pregel

_WRAPPERS = ("wrap_model_call_handler", "_wrap_tool_call", "_awrap_tool_call")


def is_model_node(node: Any) -> bool:
    """`node` is what a graph runs for a node, alone or as the first step of a task."""
    function = getattr(getattr(node, "steps", [node])[0], "func", None)
    where = getattr(function, "__module__", None), getattr(function, "__name__", None)
    return where == ("langchain.agents.factory", "model_node")


def is_plain_agent(runnable: Any) -> bool:
    """Whether it is an agent with no middleware, so that none of the user's code is in a node."""
    if not isinstance(runnable, Pregel) or runnable.nodes.keys() != {"__start__", "model", "tools"}:
        return False
    model: Any = runnable.nodes["model"].bound
    tools = runnable.nodes["tools"].bound
    if type(tools).__module__ != "langgraph.prebuilt.tool_node" or not is_model_node(model):
        return False
    cells = (cell.cell_contents for cell in model.func.__closure__)
    known = dict(zip(model.func.__code__.co_freevars, cells, strict=True)) | vars(tools)
    return all(known.get(name, ...) is None for name in _WRAPPERS)
