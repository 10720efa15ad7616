"""Giving each span of a wrapped run its path, as the tree grows."""

import threading
from collections import Counter
from uuid import UUID

from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.upstream import positions


def path_under(parent: AttemptSpan) -> str:
    """Inside a step, paths start afresh from that step's number."""
    return str(parent.step.place.ordinal) if parent.step else parent.path


def path_of_question(task: AttemptSpan) -> str:
    """Where an interrupt was raised, in terms that hold whether or not tasks are steps."""
    parts: list[str] = []
    for span in task.lineage():
        if span.step and not span.is_task:
            return "/".join([path_under(span), *reversed(parts)])
        parts += [span.position] if span.position else []
    return "/".join(["", *reversed(parts)])


def is_fixed(parent: AttemptSpan, position: str) -> bool:
    """Whether a call is a link of the wrapped chain itself, so that it is made just once."""
    *inner, _ = [position, *(span.position for span in parent.lineage())][:-1]
    return all(inner) and not (parent.frame or parent.task or parent.item)


class Paths:
    """Numbers the graphs and branches that one piece of code starts, and notices a retry."""

    def __init__(self) -> None:
        self.graph_numbers: dict[UUID | None, int] = {}
        """Of the graphs that have their number before they start, by LangChain's run id."""
        self._counts: Counter[tuple[object, ...]] = Counter()
        self._failed: dict[tuple[AttemptSpan | None, str, str], AttemptSpan] = {}
        self._lock = threading.Lock()

    def locate(self, span: AttemptSpan, position: str) -> None:
        parent = span.parent
        assert parent is not None
        span.is_task, span.outer_task = positions.is_task(position), parent.task
        span.position, span.within = position, parent.frame
        if span.is_task:
            if positions.is_call(position):
                self._count_in_bodies(parent, "tasks")
            else:
                self.number_graph(parent)
        span.path = positions.inside(path_under(parent), position)

    def number_graph(self, graph: AttemptSpan) -> None:
        """Tell apart the graphs that one task or body starts in the same place."""
        with self._lock:
            if graph.is_graph:
                return
            graph.is_graph = True
            frame = next((s for s in graph.lineage() if s.step or s.is_task), None)
            counted = self._next("graph", frame, graph.path)
            graph.path += f"#{self.graph_numbers.pop(graph.id, counted)}"
        self._count_in_bodies(graph, "subgraphs")

    def count_branch(self, span: AttemptSpan, branch: str) -> int:
        with self._lock:
            return self._next("branch", span, branch)

    def _next(self, *place: object) -> int:
        self._counts[place] += 1
        return self._counts[place] - 1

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
        path = span.path.rpartition("#")[0] if span.is_graph else span.path
        self._failed[span.parent, path, span.item] = span

    def earlier_try(self, span: AttemptSpan) -> AttemptSpan | None:
        if not self._failed:
            return None
        is_retry = span.is_task or any(str(tag).startswith("retry:attempt:") for tag in span.tags)
        return self._failed.pop((span.parent, span.path, span.item), None) if is_retry else None

    def restart(self) -> None:
        self._counts.clear()
