"""Giving each graph that a task starts the checkpoints that it had before.

LangGraph numbers a task's subgraphs in the order that they start, and finds their checkpoints by
that number. Parallel branches start in any order, so on resume they would get each other's state.
"""

from collections.abc import Iterator
from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.utils.uuid import uuid7

from langchain_aro.capture.matching.fingerprints import digest
from langchain_aro.capture.matching.history import History
from langchain_aro.capture.matching.paths import path_under
from langchain_aro.capture.matching.state import StepState
from langchain_aro.capture.steps.attempt import BATCH_ITEM
from langchain_aro.capture.steps.branches import branch_of
from langchain_aro.capture.steps.current import attempt_for
from langchain_aro.capture.upstream import positions, tasks
from langchain_aro.capture.upstream.callbacks import parent_run_id
from langchain_aro.capture.upstream.checkpoints import Graph

_PER_ATTEMPT = 1_000_000


def numbered(graph: Graph, given: Any, config: RunnableConfig | None) -> RunnableConfig | None:
    """The config with which a graph takes the number that its record has, or else an unused one."""
    attempt = attempt_for((config or {}).get("callbacks"))
    if not (attempt and attempt.has_checkpointer and attempt.matcher.records_tasks):
        return config
    full = tasks.effective_config(graph, config)
    manager: Any = full.get("callbacks")
    parent = attempt.parent_of(parent_run_id(manager))
    if not (tasks.is_subgraph(full) and parent.task and parent.task.step):
        return config
    path = positions.inside(path_under(parent), positions.position_of(getattr(manager, "tags", ())))
    branch, task = branch_of(parent, full["metadata"].get(BATCH_ITEM)), parent.task
    with attempt.matcher.lock:
        recorded = list(_nodes_in(attempt.matcher.history, parent.task.step))
        own = [
            (node, number)
            for node, graph_path, number in recorded
            if (graph_path, node.place.branch) == (path, branch)
            if not (node.place.optional or number in task.subgraphs)
        ]
        if len({number for _, number in own}) > 1:
            fingerprint = digest(given).hex()
            own = [pair for pair in own if pair[0].place.fingerprint in (fingerprint, "")] or own
        if own:
            number = own[0][1]
        else:
            # An earlier attempt may have saved a checkpoint for a graph that it had yet to record.
            is_parallel = branch != "" or "map:key:" in path or parent.frame is not task.step
            may_be_taken = is_parallel and task.step in attempt.matcher.begun_before
            first = _PER_ATTEMPT * attempt.run.record.attempt * may_be_taken
            used = {number for _, _, number in recorded} | task.subgraphs
            while (number := first + tasks.next_subgraph_number(full)) in used:
                pass
        task.subgraphs.add(number)
    run_id = (config or {}).get("run_id") or uuid7()
    attempt.paths.graph_numbers[run_id] = number
    return {**tasks.with_subgraph_number(config or {}, full, number), "run_id": run_id}


def _nodes_in(history: History, frame: StepState) -> Iterator[tuple[StepState, str, int]]:
    """Of the graphs that a task has started, also from its tools, with their path and number."""
    for step in history.children(frame):
        if not step.is_task:
            yield from _nodes_in(history, step)
        elif not positions.is_call(step.place.scope):
            graph, _ = list(positions.tasks_in(step.place.scope))[-1]
            path, _, number = graph.rpartition("#")
            yield step, path, int(number)
