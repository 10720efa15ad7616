"""The order in which concurrent steps began and ended, as the run's events have it.

A replayed step returns at once, so on its own it would win every race and beat every timeout. It
is therefore held until the run has passed each point that was recorded while it was under way.
Calls that follow one another have no such points, and never wait.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from datetime import datetime
from math import inf
from typing import NamedTuple

from langchain_aro.capture.matching.history import History
from langchain_aro.capture.matching.state import StepState
from langchain_aro.journal.stored import Event

RACING = "t"
"""Marks the branch of a task or thread whose end the user's code can see before another's."""
_CLOSING = ("_finished", "_failed", "_stopped")


class Wait(NamedTuple):
    """Something that a step waits for before it returns or goes live."""

    until: "Future[None] | None"
    """`None` for its own cancellation or timeout, as its caller gave up on it."""
    took: float
    """How long the frame had been running at that point."""
    lead: float = 0.0
    """By how much that point came before the step's own end."""


class _Point(NamedTuple):
    """The recorded start or end of a step, which this attempt has to pass."""

    event: float
    step: StepState
    is_end: bool


class Order:
    """Reads the recorded order, and follows this attempt's progress through it."""

    def __init__(self, history: History, events: Sequence[Event]) -> None:
        self._history, self._events = history, events
        self._starts = [
            i for i, e in enumerate(events) if e["type"] in ("run_started", "run_resumed")
        ]
        self._points: dict[int | None, list[_Point]] = defaultdict(list)
        self._intervals: dict[StepState, tuple[int, float]] = {}
        self._waited: set[StepState] = set()
        self._began: dict[StepState, Future[None]] = {}
        self._ended: dict[StepState, Future[None]] = {}
        self.given_up: set[StepState] = set()
        """The steps that the run's code timed out, or that lost a race."""
        self._read({step.place.within for step in history.steps.values() if _is_racing(step)})

    def began(self, step: StepState) -> None:
        _pass(self._began.get(step))

    def pass_over(self, step: StepState) -> None:
        """Its call is being made anew, so no other call waits for its record."""
        self.began(step)
        self.ended(step)

    def ended(self, step: StepState) -> None:
        _pass(self._ended.get(step))

    def restart(self, steps: Iterable[StepState]) -> None:
        """The code that asked a question begins again, and its steps must end as they did."""
        for step in steps:
            self._waited.discard(step)
            for points in self._began, self._ended:
                if step in points:
                    points[step] = Future()

    def waits(self, step: StepState) -> Iterator[Wait]:
        """What to wait for, the first time that this attempt comes by the step."""
        if step not in self._intervals or step in self._waited:
            return
        self._waited.add(step)
        start, end = self._intervals[step]
        if step in self.given_up:
            yield Wait(None, self._took(step, end))
        points = self._points[step.place.within]
        for place in reversed(
            range(bisect_left(points, (start + 1,)), bisect_left(points, (end,)))
        ):
            index, other, is_end = points[place]
            can_race = _is_racing(step) or _is_racing(other)
            if can_race and not (other.place.optional or self._history.is_checkpointed(other)):
                lead = self._between(index, end) if end == int(end) and step.is_done else inf
                passed = (self._ended if is_end else self._began)[other]
                yield Wait(passed, self._took(step, index), lead if is_end else 0)
                if is_end:  # that step has waited for the points before it
                    return

    def _read(self, racing_frames: set[int | None]) -> None:
        closings: dict[int, list[int]] = defaultdict(list)
        for index, event in enumerate(self._events):
            if event["type"].endswith(_CLOSING) and "step" in event["payload"]:
                closings[event["payload"]["step"]].append(index)
        for ordinal, step in self._history.steps.items():
            if 0 <= step.place.event < len(self._events) and not step.place.superseded:
                self._place(step, closings[ordinal], step.place.within in racing_frames)
        for points in self._points.values():
            points.sort(key=lambda point: point.event)

    def _place(self, step: StepState, closings: list[int], may_race: bool) -> None:
        """Find the step's interval: that of the first call of it which its caller saw end."""
        start = step.place.event
        end: float | None = None
        for index in closings:
            payload = self._events[index]["payload"]
            if payload["span"] < start:
                continue
            if payload.get("given_up") and self._went_on_after(index):
                self.given_up.add(step)
            elif payload.get("reason") not in (None, "redirected"):
                continue
            elif not step.is_done:  # its outcome was dropped, so what followed no longer holds
                return
            start, end = payload["span"], index
            break
        if end is None:  # the attempt stopped first, perhaps just after storing the step's result
            end = self._attempt_around(start).stop - 0.5 * step.is_done
        if may_race or step in self.given_up:
            self._intervals[step] = start, end
        if may_race:
            points = self._points[step.place.within]
            points.append(_Point(start, step, is_end=False))
            self._began[step] = Future()
            if step.is_done or step in self.given_up:
                points.append(_Point(end, step, is_end=True))
                self._ended[step] = Future()

    def _went_on_after(self, index: int) -> bool:
        """Whether code gave up on a call and carried on, or was itself being stopped."""
        above = [self._events[index]["payload"]["span"]]
        while (parent := self._events[above[-1]]["payload"].get("parent")) is not None:
            above.append(parent)
        for event in self._events[index + 1 : self._attempt_around(index).stop]:
            kind, payload = event["type"], event["payload"]
            if kind.endswith("_started") or (kind == "chain_finished" and payload["span"] in above):
                break
            if payload.get("span") == above[-1] and kind in ("chain_failed", "chain_stopped"):
                return bool(payload.get("reason") == "interrupted")
            if kind == "run_finished":
                return payload["status"] in ("completed", "interrupted") and "error" not in payload
        return True

    def _attempt_around(self, index: int) -> range:
        place = bisect_left(self._starts, index + 1)
        stop = self._starts[place] if place < len(self._starts) else len(self._events)
        return range(self._starts[place - 1], stop)

    def _took(self, step: StepState, point: float) -> float:
        """A timeout may have been set on any frame around the step, so this counts from the top."""
        index = int(point)
        frames = [frame.place.event for frame in self._history.frames_of(step)]
        began = max([self._attempt_around(index).start, *frames[-1:]])
        return self._between(min(began, index), index)

    def _between(self, first: float, last: float) -> float:
        both = (min(int(point), len(self._events) - 1) for point in (first, last))
        a, b = (datetime.fromisoformat(self._events[i]["timestamp"]) for i in both)
        return max((b - a).total_seconds(), 0)


def _is_racing(step: StepState) -> bool:
    return step.place.branch is None or RACING in step.place.branch


def _pass(point: "Future[None] | None") -> None:
    if point:
        with suppress(InvalidStateError):  # a retry comes by a step again
            point.set_result(None)
