"""Where a call stands in a run's structure, in terms that hold from one attempt to the next.

A path is a list of positions, such as `#0/@3:tools:1/seq:step:2`: the first graph here, its task
in step 3 on the node `tools` with index 1, then the second member of a sequence. Names and untagged
runs are left out, as they differ between `invoke` and `stream`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from langchain_aro.ledger.names import column_text

_STRUCTURAL = ("seq:step:", "map:key:", "branch:", "condition:")
_GRAPH_NUMBER = re.compile(r"#\d+")
_STEP_NUMBER = re.compile(r"@-?\d+")
_TASK = re.compile(r"/(@-?\d+:[^/]*)")
_column_text = lru_cache(maxsize=256)(column_text)


def position_of(tags: Sequence[str] | None, metadata: Mapping[str, Any] | None = None) -> str:
    for tag in tags or ():
        if not isinstance(tag, str):
            continue
        if tag.startswith(_STRUCTURAL):
            return _column_text(tag)
        if metadata and tag.startswith("graph:step:") and "langgraph_node" in metadata:
            return _task_position(metadata)
    return ""


def own_tags(tags: Sequence[str]) -> list[str]:
    """Those that the user gave, and not the ones that only say where a call stands."""
    return [
        column_text(tag) for tag in tags if not str(tag).startswith((*_STRUCTURAL, "graph:step:"))
    ]


def call_position(metadata: Mapping[str, Any]) -> str:
    """Of a `@task`, which has no tag. It shows only by a namespace that is not its parent's."""
    return _task_position(metadata) + "()"


def _task_position(metadata: Mapping[str, Any]) -> str:
    position = [metadata.get("langgraph_step", 0), metadata.get("langgraph_node")]
    return column_text(
        "@" + ":".join(map(str, position + _indexes(metadata.get("langgraph_path"))))
    )


def task_position(metadata: Mapping[str, Any], *, is_call: bool) -> str:
    """Of a task that is a step. A `@task` is told from its like by its branch, not by a count."""
    return (
        column_text(f"@0:{metadata['langgraph_node']}") + "()"
        if is_call
        else _task_position(metadata)
    )


def tasks_in(path: str) -> Iterator[tuple[str, str]]:
    """The position of each task on a path, after the path of its graph."""
    for found in _TASK.finditer(path):
        yield path[: found.start()], found[1]


def is_call(position: str) -> bool:
    """Whether a task is a `@task`."""
    return position.endswith("()")


def _indexes(path: object) -> list[int]:
    """What tells parallel `Send`s and `@task` calls apart."""
    if isinstance(path, tuple | list):
        return [index for part in path for index in _indexes(part)]
    return [path] if type(path) is int else []


def is_task(position: str) -> bool:
    return position.startswith("@")


def superstep(position: str) -> int:
    return int(position[1:].partition(":")[0])


def are_parallel(one: str, other: str) -> bool:
    """Whether two paths part into the branches of a `RunnableParallel`, or into two tasks."""
    for pair in zip(one.split("/"), other.split("/"), strict=False):
        if pair[0] != pair[1]:
            return all(position.startswith(("map:key:", "@")) for position in pair)
    return False


def inside(path: str, position: str) -> str:
    return f"{path}/{position}" if position else path


@lru_cache(maxsize=4096)
def in_any_graph(path: str) -> str:
    """Graphs that start at the same time have no lasting order."""
    return _GRAPH_NUMBER.sub("", path)


@lru_cache(maxsize=4096)
def at_any_step(path: str) -> str:
    return _STEP_NUMBER.sub("@", in_any_graph(path))
