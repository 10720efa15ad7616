"""How a call of a resumed run waits for the rest of the run, and when it stops waiting.

Time limits here only end a wait that the record cannot: in a faithful resume, none runs out.
"""

import asyncio
import concurrent.futures
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from langchain_aro.capture.matching.matcher import Matcher
from langchain_aro.capture.matching.order import Wait
from langchain_aro.capture.matching.state import AttemptSpan, StepState
from langchain_aro.capture.recording.spans import Recording
from langchain_aro.capture.steps.stops import Stops
from langchain_aro.capture.steps.threads import pool_thread
from langchain_aro.process.drivers import Driver

_T = TypeVar("_T")

GRACE = 1.0
"""How long a run may stand still, beyond what its record shows, before it counts as stopped."""
_FOR_PLAIN_CODE = 10 * GRACE
"""The same, while plain code beside the waiting call may still be at work."""
_LONGEST_LEAD = 30.0
_LONGEST_GAP = 0.02
"""Enough for the code that awaits a race to see its winner before the next step ends."""
_POLL = 0.005


class Waits:
    """The calls of one attempt that are waiting."""

    def __init__(self, recording: Recording, matcher: Matcher, stops: Stops) -> None:
        self.branches: dict[object, str] = {}
        """The tasks and threads that the user's code has started, while they run, with names."""
        self._recording, self._matcher, self._stops = recording, matcher, stops
        self._waiting: list[AttemptSpan] = []
        self._waiting_branches: list[str | None] = []
        self._held: list[AttemptSpan] = []

    async def for_turn(self, driver: Driver, step: StepState, where: AttemptSpan) -> None:
        """Hold a step until the run is where it was when that step ended."""
        for wait in self._matcher.order.waits(step):
            with _listed(self._held, where):
                await self._for_point(driver, wait, where)

    async def _for_point(self, driver: Driver, wait: Wait, where: AttemptSpan) -> None:
        thread = pool_thread.get()
        until = wait.until or (thread.timed_out if thread else None)
        point = until or concurrent.futures.Future()
        limit = min(wait.took + 2 * GRACE, self._recording.run.project.wait_limit)
        deadline = time.monotonic() + (limit if until or driver.is_async else 0)
        woken = asyncio.wrap_future(point) if driver.is_async else None
        while not point.done() and time.monotonic() < deadline:
            self._stop_if_over(where)
            if woken:
                driver.raise_if_cancelled()
                await asyncio.wait([woken], timeout=10 * _POLL)
            else:
                concurrent.futures.wait([point], timeout=10 * _POLL)
        if wait.lead:
            await driver.sleep(min(wait.lead, _LONGEST_GAP))

    async def for_step(
        self,
        driver: Driver,
        awaited: StepState,
        is_awaited: Callable[[], bool],
        where: AttemptSpan,
        branch: str | None,
    ) -> bool:
        """Wait for the run to come by a recorded step. False if it comes to a standstill first."""
        history, lead = self._matcher.history, self._lead_time(awaited)
        give_up_at = time.monotonic() + self._recording.run.project.wait_limit
        still_since, progress = time.monotonic(), len(history.taken)
        with _listed(self._waiting, where), _listed(self._waiting_branches, branch):
            while is_awaited():
                self._stop_if_over(where)
                now, patience = time.monotonic(), self._patience()
                if patience is None or progress != len(history.taken):
                    still_since, progress = now, len(history.taken)
                if now - still_since > (patience or GRACE) + lead or now > give_up_at:
                    return False
                await driver.sleep(min(_POLL + (now - still_since) / 20, 10 * _POLL))
        return True

    def busy_branches(self, own: str | None) -> Callable[[StepState], bool]:
        """A test for the steps of other branches that are still at work, however slowly."""
        busy = set(self.branches.copy().values()) - {own, *self._waiting_branches}
        return lambda step: step.place.branch in busy

    def _stop_if_over(self, where: AttemptSpan) -> None:
        if self._stops.halted or self._recording.run.ending:
            self._stops.check(where)

    def _patience(self) -> float | None:
        """How long the run may now stand still. `None` while something is surely at work."""
        if self._held:
            return None
        spans = [span for span in self._recording.open.copy() if isinstance(span, AttemptSpan)]
        blocked = {span for waiter in list(self._waiting) for span in waiter.lineage()}
        others = [span for span in spans if span not in blocked and not span.delegates]
        if any(span.is_task or (span.step and not span.step.replayed) for span in others):
            return None
        has_idle_branch = len(self.branches) > len(self._waiting)
        return _FOR_PLAIN_CODE if others or has_idle_branch else GRACE

    def _lead_time(self, step: StepState) -> float:
        """How long the code before a step took to come to it."""
        recorded, index = self._matcher.recorded, step.place.event
        if not 0 <= index < len(recorded.events):
            return 0
        earlier = (
            other.place.event
            for other in list(self._matcher.history.steps.values())
            if (other.place.within, other.place.branch) == (step.place.within, step.place.branch)
        )
        parent = recorded.events[index]["payload"].get("parent", index)
        since = max([parent, *(each for each in earlier if each < index)])
        return min((recorded.time(index) - recorded.time(since)).total_seconds(), _LONGEST_LEAD)


@contextmanager
def _listed(items: list[_T], item: _T) -> Iterator[None]:
    items.append(item)
    try:
        yield
    finally:
        items.remove(item)
