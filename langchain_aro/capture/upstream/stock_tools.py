"""The tools that agent libraries bring themselves, which have no effect of their own."""

import inspect

from langchain_core.tools import BaseTool

_WITHOUT_EFFECT = {
    "deepagents.middleware.subagents": {"task"},
    "deepagents.middleware.async_subagents": {"check_async_task", "list_async_tasks"},
    "deepagents.middleware.filesystem": {"ls", "read_file", "glob", "grep"},
    "langchain.agents.middleware.todo": {"write_todos"},
    "langchain.agents.middleware.file_search": {"glob_search", "grep_search"},
}
_HANDOFFS = ("langgraph_supervisor.handoff", "langgraph_swarm.handoff")
_FILE_WRITERS = {"write_file", "edit_file", "delete"}


def has_no_effect(tool: BaseTool) -> bool:
    """Whether it only reads, hands over to another agent, or writes to its graph's state.

    It goes by where the tool's function was defined, so a namesake of the user's does not count.
    """
    function = getattr(tool, "func", None)
    module = getattr(function, "__module__", None)
    if module in _HANDOFFS or tool.name in _WITHOUT_EFFECT.get(module or "", ()):
        return True
    if module != "deepagents.middleware.filesystem" or tool.name not in _FILE_WRITERS:
        return False
    middleware = inspect.getclosurevars(function).nonlocals.get("self")  # type: ignore[arg-type]
    return type(getattr(middleware, "backend", None)).__module__ == "deepagents.backends.state"
