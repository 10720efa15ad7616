"""Refusing a LangChain or LangGraph that no longer behaves as this folder assumes.

A private name that has gone is refused when `capture` is imported. Behaviour could change silently,
so a small graph is run once in each process, and compared with what we expect.
"""

import contextvars
import sys
from collections.abc import Iterator
from functools import cache
from types import FrameType
from typing import Any, TypedDict

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.runnables import RunnableLambda
from langgraph.func import task
from langgraph.graph import START, StateGraph
from langsmith import tracing_context

from langchain_aro.capture.upstream import bodies, positions, tasks
from langchain_aro.capture.upstream.versions import unsupported

_EXPECTED = {
    "the tags of tasks and of a chain's links": ["@1:first", "seq:step:1", "seq:step:2", "@2:last"],
    "what a node writes": [("value", 2), ("branch:to:last", None)],
    "where a node sends its graph": ["branch:to:last"],
    "how a task counts its questions": 0,
    "how a @task is called": (False, True, "double", {"number": 1}, 2),
}


@cache
def check_libraries() -> None:
    """Raise `UsageError` unless a run can be journaled with the installed versions."""
    try:
        broken = contextvars.Context().run(list, _broken_assumptions())
    except Exception as error:
        raise unsupported(f"a trial run raised {error!r}") from error
    if broken:
        raise unsupported("they have changed " + ", and ".join(broken))


def _broken_assumptions() -> Iterator[str]:
    for cls, names in bodies.REQUIRED.items():
        yield from (f"{cls.__name__}.{name}" for name in names if not hasattr(cls, name))
    yield from (name for cls, name in tasks.CACHE_READERS if name not in vars(cls))
    yield from (name for name in tasks.RUNNERS if not hasattr(tasks.runner, name))
    with tracing_context(enabled=False):
        seen = dict(zip(_EXPECTED, _trial(), strict=True))
    yield from (what for what, expected in _EXPECTED.items() if seen[what] != expected)


class _State(TypedDict):
    """That of the trial graph."""

    value: int


class _Positions(BaseCallbackHandler):
    """Notes the position of each chain that starts."""

    def __init__(self) -> None:
        self.seen: list[str] = []

    def on_chain_start(self, *_: Any, **details: Any) -> None:
        self.seen.append(positions.position_of(details["tags"], details["metadata"]))


def _trial() -> list[Any]:
    met: list[tasks.Task] = []

    @task
    def double(number: int) -> int:
        met.append(_running_task())
        return 2 * number

    def first(state: _State) -> _State:
        met.append(_running_task())
        return {"value": double(state["value"]).result()}

    builder = StateGraph(_State).add_node(first).add_edge(START, "first").add_edge("first", "last")
    graph, handler = builder.add_node("last", lambda state: None).compile(), _Positions()
    graph.invoke({"value": 1}, {"callbacks": [handler]})
    of_graph, handler.seen = [seen for seen in handler.seen if positions.is_task(seen)], []
    link: RunnableLambda[Any, Any] = RunnableLambda(str)
    (link | link).invoke(1, {"callbacks": [handler]})
    node, call = met
    return [
        [of_graph[0], *handler.seen[1:], of_graph[-1]],
        tasks.final_writes(node),
        tasks.targets(node.writes),
        tasks.questions_answered(node),
        (
            tasks.is_call(node),
            tasks.is_call(call),
            tasks.function_of(call).__name__,
            tasks.arguments_of(call),
            tasks.returned_by(call.writes),
        ),
    ]


def _running_task() -> tasks.Task:
    """Fails unless the task was started by the function that we patch."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_name != tasks.RUNNERS[0]:
        frame = frame.f_back
    if frame is None or not frame.f_locals["configurable"]:
        raise LookupError(f"no task runs through {tasks.RUNNERS[0]}")
    found: tasks.Task = frame.f_locals["task"]
    return found
