"""Nodes that a run has on record and a deploy has removed, as when a middleware goes.

The past keeps its record, so such a node is put back for this call, and gives what it wrote. Where
it has no more on record, the run takes today's way on from the last node that still exists.
"""

from collections.abc import Sequence
from typing import Any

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


def note_route(graph: AttemptSpan, task: tasks.Task, writes: Sequence[tasks.Write]) -> None:
    """Remember the edges of the last real node on the way to each node that a replay starts."""
    edges = graph.edges.get(tasks.trigger_of(task), ()) if tasks.is_gone(task) else task.writers
    graph.edges.update(dict.fromkeys(tasks.targets(writes), edges))


def edges_past(
    attempt: Attempt, graph: AttemptSpan, task: tasks.Task, step: StepState
) -> Sequence[Runnable[Any, Any]]:
    """For a removed node that did not finish. If it asked a person, it cannot just be skipped."""
    edges: Sequence[Runnable[Any, Any]] = graph.edges.get(tasks.trigger_of(task), ())
    if (step.place.questions or not edges) and not attempt.may_diverge:
        gone = f"The run stopped in the node {task.name}, which the graph no longer has.\n{WAY_OUT}"
        attempt.stops.halt(DivergenceError(gone), graph)
    return edges
