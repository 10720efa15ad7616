"""Giving each span of a wrapped run its scope, as the tree grows."""

import threading
from collections import Counter

from langchain_aro.capture.recording.spans import Span
from langchain_aro.capture.upstream import positions


def scope_under(parent: Span) -> str:
    """Inside a step, scopes start afresh from that step's number."""
    return str(parent.slot.step.ordinal) if parent.slot else parent.scope


class Scopes:
    def __init__(self) -> None:
        self._graphs: Counter[tuple[Span | None, str]] = Counter()
        self._failed: dict[tuple[Span | None, str], Span] = {}
        self._lock = threading.Lock()

    def place(self, span: Span, place: str) -> None:
        parent = span.parent
        assert parent is not None
        span.is_task, span.outer_task = positions.is_task(place), parent.task
        span.superstep, span.within = parent.superstep, parent.slot or parent.within
        if span.is_task:
            if positions.is_call(place):
                self._count_in_bodies(parent, "tasks")
            else:
                self.number_graph(parent)
            if span.outer_task is None:
                span.superstep = positions.superstep(place)
        span.scope = positions.inside(scope_under(parent), place)

    def number_graph(self, graph: Span) -> None:
        """Tell apart the graphs that one task or body starts in the same place."""
        with self._lock:
            if graph.is_graph:
                return
            graph.is_graph = True
            frame = next((s for s in graph.lineage() if s.slot or s.is_task), None)
            number = self._graphs[frame, graph.scope]
            self._graphs[frame, graph.scope] += 1
            graph.scope += f"#{number}"
        self._count_in_bodies(graph, "subgraphs")

    def _count_in_bodies(self, start: Span, what: str) -> None:
        """LangGraph numbers these within a task, so a body that is skipped must count them too."""
        with self._lock:
            for span in start.lineage():
                if span.is_task:
                    return
                if span.slot:
                    started = span.slot.step.started
                    started[what] = started.get(what, 0) + 1

    def note_failure(self, span: Span) -> None:
        scope = span.scope.rpartition("#")[0] if span.is_graph else span.scope
        self._failed[span.parent, scope] = span

    def earlier_try(self, span: Span) -> Span | None:
        if not self._failed:
            return None
        is_retry = span.is_task or any(str(tag).startswith("retry:attempt:") for tag in span.tags)
        return self._failed.pop((span.parent, span.scope), None) if is_retry else None

    def restart(self) -> None:
        self._graphs.clear()
