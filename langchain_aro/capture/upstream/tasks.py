"""The graph task that code runs in, through the private entries of LangGraph's config."""

import re
from dataclasses import replace
from typing import Any

from langgraph.config import get_config
from langgraph.errors import ParentCommand
from langgraph.types import Command

_TASK_IDS = re.compile(r":[0-9a-f-]{36}|\|\d+(?=\||$)")


def without_task_ids(signal: ParentCommand) -> Command[Any]:
    """A command to a parent graph, in a form that holds in another attempt."""
    command: Command[Any] = signal.args[0]
    return replace(command, graph=command.graph and _TASK_IDS.sub("", command.graph))


def _scratchpad() -> Any:
    try:
        return get_config()["configurable"].get("__pregel_scratchpad")
    except RuntimeError:
        return None


def answers_given() -> str | None:
    """Which of its task's questions is being asked. Unlike an id, that holds in a new thread."""
    return str(len(scratchpad.resume)) if (scratchpad := _scratchpad()) else None


def skip_started(started: dict[str, int]) -> None:
    """LangGraph names subgraphs and tasks by count. The next must not get a skipped one's state."""
    if started and (scratchpad := _scratchpad()):
        for _ in range(started.get("subgraphs", 0)):
            scratchpad.subgraph_counter()
        for _ in range(started.get("tasks", 0)):
            scratchpad.call_counter()
