"""A run's attempts, each as a tree of steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from langchain_aro.admin.browse.recorded import Recorded
from langchain_aro.artifact.page.timeline import Attempt, Step


@dataclass
class Branch:
    """A step with the steps inside it."""

    step: Step
    start: dict[str, Any]
    end: dict[str, Any]
    """The payloads of its two events. A span that never ended has an empty `end`."""
    children: list["Branch"] = field(default_factory=list)


def trees(run: Recorded, attempts: Sequence[Attempt]) -> Iterator[list[Branch]]:
    """The outermost steps of each attempt."""
    payloads = [p if type(p := event.get("payload")) is dict else {} for event in run.events]
    ends = {
        _index(payload.get("span")): payload
        for event, payload in zip(run.events, payloads, strict=True)
        if event.get("type") != "effect"
    }
    for attempt in attempts:
        roots: list[Branch] = []
        branches: dict[int | None, Branch] = {}
        for step in attempt.steps:
            start = payloads[step.event]
            parent = branches.get(_index(start.get("parent", start.get("span"))))
            branches[step.event] = branch = Branch(step, start, ends.get(step.event, {}))
            (parent.children if parent else roots).append(branch)
        yield roots


def walk(roots: list[Branch]) -> Iterator[tuple[int, bool, Branch]]:
    """Each branch in order, with its depth and whether it is the last of its siblings."""
    pending = [(0, each is roots[-1], each) for each in reversed(roots)]
    while pending:
        depth, is_last, branch = pending.pop()
        yield depth, is_last, branch
        below = branch.children
        pending += [(depth + 1, each is below[-1], each) for each in reversed(below)]


def _index(given: object) -> int | None:
    return given if type(given) is int else None
