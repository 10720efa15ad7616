"""Giving each span of a wrapped run its scope, as the tree grows."""

import threading
from collections import Counter

from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.upstream import positions


def path_under(parent: AttemptSpan) -> str:
    """Inside a step, scopes start afresh from that step's number."""
    return str(parent.step.place.ordinal) if parent.step else parent.path


class Paths:
    def __init__(self) -> None:
        self._graphs: Counter[tuple[AttemptSpan | None, str]] = Counter()
        self._failed: dict[tuple[AttemptSpan | None, str], AttemptSpan] = {}
        self._lock = threading.Lock()

    def locate(self, span: AttemptSpan, position: str) -> None:
        parent = span.parent
        assert parent is not None
        span.is_task, span.outer_task = positions.is_task(position), parent.task
        span.superstep, span.within = parent.superstep, parent.step or parent.within
        if span.is_task:
            if positions.is_call(position):
                self._count_in_bodies(parent, "tasks")
            else:
                self.number_graph(parent)
            if span.outer_task is None:
                span.superstep = positions.superstep(position)
        span.path = positions.inside(path_under(parent), position)

    def number_graph(self, graph: AttemptSpan) -> None:
        """Tell apart the graphs that one task or body starts in the same place."""
        with self._lock:
            if graph.is_graph:
                return
            graph.is_graph = True
            frame = next((s for s in graph.lineage() if s.step or s.is_task), None)
            number = self._graphs[frame, graph.path]
            self._graphs[frame, graph.path] += 1
            graph.path += f"#{number}"
        self._count_in_bodies(graph, "subgraphs")

    def _count_in_bodies(self, start: AttemptSpan, what: str) -> None:
        """LangGraph numbers these within a task, so a body that is skipped must count them too."""
        with self._lock:
            for span in start.lineage():
                if span.is_task:
                    return
                if span.step:
                    started = span.step.place.started
                    started[what] = started.get(what, 0) + 1

    def note_failure(self, span: AttemptSpan) -> None:
        scope = span.path.rpartition("#")[0] if span.is_graph else span.path
        self._failed[span.parent, scope] = span

    def earlier_try(self, span: AttemptSpan) -> AttemptSpan | None:
        if not self._failed:
            return None
        is_retry = span.is_task or any(str(tag).startswith("retry:attempt:") for tag in span.tags)
        return self._failed.pop((span.parent, span.path), None) if is_retry else None

    def restart(self) -> None:
        self._graphs.clear()
