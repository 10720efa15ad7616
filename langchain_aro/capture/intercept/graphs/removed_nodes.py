"""Nodes that a run has on record and a deploy has removed, as when a middleware goes.

The past keeps its record, so such a node is put back for this call, and gives what it wrote. Where
it has no more on record, the run takes today's way on from the last node that still exists.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from langchain_core.runnables import Runnable, RunnableConfig

from langchain_aro.capture.matching.matcher import WAY_OUT
from langchain_aro.capture.matching.state import AttemptSpan, StepState
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.current import attempt_for
from langchain_aro.capture.upstream import positions, tasks
from langchain_aro.capture.upstream.callbacks import parent_run_id
from langchain_aro.capture.upstream.checkpoints import Graph
from langchain_aro.errors import DivergenceError


def with_recorded_nodes(graph: Graph, config: RunnableConfig | None) -> Any:
    callbacks = (config or {}).get("callbacks")
    attempt = attempt_for(callbacks)
    if attempt is None or not attempt.matcher.records_tasks:
        return graph
    frame = attempt.parent_of(parent_run_id(callbacks)).frame
    with attempt.matcher.lock:
        steps = list(attempt.matcher.history.untaken(frame.place.ordinal if frame else None))
    nodes = {s.name for s in steps if s.is_task and not positions.is_call(s.place.scope)}
    missing = nodes - graph.nodes.keys()
    return tasks.with_nodes(graph, missing) if missing else graph


class _Route(NamedTuple):
    """How a replay came to a node."""

    edges: Sequence[Runnable[Any, Any]] = ()
    """Those of the last node on the way that still exists."""
    has_effect: bool = False
    """Whether a removed node since then had one. Under a new name, it would have it again."""


def note_route(
    attempt: Attempt,
    graph: AttemptSpan,
    task: tasks.Task,
    step: StepState,
    writes: Sequence[tasks.Write],
) -> None:
    """Remember the way to each node that a replayed one starts."""
    route = _Route(task.writers)
    with attempt.matcher.lock:
        if tasks.is_gone(task):
            route = graph.routes.get(tasks.trigger_of(task), _Route())
            if any(attempt.matcher.history.effects_in(step)):
                route = route._replace(has_effect=True)
        graph.routes = graph.routes | dict.fromkeys(tasks.targets(writes), route)


def edges_past(
    attempt: Attempt, graph: AttemptSpan, task: tasks.Task, step: StepState
) -> Sequence[Runnable[Any, Any]]:
    """For a removed node that did not finish. If it asked a person, it cannot just be skipped."""
    route: _Route = graph.routes.get(tasks.trigger_of(task), _Route())
    if (step.place.questions or route.has_effect or not route.edges) and not attempt.may_diverge:
        gone = f"The run stopped in the node {task.name}, which the graph no longer has.\n{WAY_OUT}"
        attempt.stops.halt(DivergenceError(gone), graph)
    return route.edges
