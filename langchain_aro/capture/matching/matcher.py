"""Matching what a run asks for against what its earlier attempts did.

A step matches by scope, request and order of occurrence. One with no match is new, but it may go
live only once every recorded step that the run should come by has been claimed. None of those
waited for a step that never finished, so if one stays unclaimed the run has taken another path.
"""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import datetime
from functools import cached_property

from msgspec import UNSET

from langchain_aro.capture.matching import fingerprints
from langchain_aro.capture.matching.state import AttemptSpan, Pool, StepRequest, StepState
from langchain_aro.capture.upstream.positions import in_any_graph
from langchain_aro.errors import DivergenceError
from langchain_aro.journal.stored import Event
from langchain_aro.ledger.leases import token
from langchain_aro.ledger.records import Call, StepPlace
from langchain_aro.process.drivers import Driver
from langchain_aro.store import State
from langchain_aro.values.redact import Redactor

GRACE = 1.0
"""How long a run may stand still before nothing more is expected to claim a step."""
_LONGEST_LEAD = 30.0

log = logging.getLogger("langchain_aro")


class Matcher:
    def __init__(
        self, steps: Iterable[StepState], history: Sequence[Event], redactor: Redactor
    ) -> None:
        self.taken: list[StepState] = []
        self.entered: set[str | int | None] = {None}
        """The graph tasks (by scope) and the bodies (by ordinal) that have started."""
        self.from_checkpoint = False
        self._first_superstep: int | None = None
        self.went_live = self.ran_a_graph = False
        self._history, self._redactor = history, redactor
        self._fingerprints = fingerprints.Fingerprints()
        self._replacements: set[str] = set()
        self._pool = Pool()
        self._lock = threading.RLock()
        self._count = 0
        for step in sorted(steps, key=lambda step: step.place.ordinal):
            self._put_back(step)
            self._count = step.place.ordinal + 1

    @cached_property
    def recorded(self) -> fingerprints.RecordedRequests:
        return fingerprints.RecordedRequests(self._history)

    @cached_property
    def _known_tokens(self) -> set[str]:
        return self.recorded.volatile_tokens()

    async def match(
        self, driver: Driver, request: StepRequest, others_at_work: Callable[[], bool]
    ) -> StepState:
        fingerprint = self._fingerprints.of(request.kind, request.name, request.request)
        still_since, progress = time.monotonic(), len(self.taken)
        while True:
            idle, limit = time.monotonic() - still_since, GRACE
            settled = idle > GRACE
            with self._lock:
                if step := self._find(request, fingerprint, settled):
                    return self._take(step, request)
                if not (expected := self.outstanding()):
                    return self._take(self._new(request, fingerprint), request)
                if settled and idle > (limit := GRACE + self._lead_time(expected[0])):
                    raise self._divergence(request, expected)
            while progress == len(self.taken) and time.monotonic() - still_since <= limit:
                await driver.sleep(0.005)
                if others_at_work():
                    still_since = time.monotonic()
            if progress != len(self.taken):
                still_since, progress = time.monotonic(), len(self.taken)

    def _lead_time(self, step: StepState) -> float:
        """How long its caller took to come to a step. Tasks within one node show no other sign."""
        events, index = self._history, step.place.event
        parent = events[index]["payload"].get("parent") if 0 <= index < len(events) else None
        if parent is None:
            return 0
        began, came = (datetime.fromisoformat(events[i]["timestamp"]) for i in (parent, index))
        return min(max((came - began).total_seconds(), 0), _LONGEST_LEAD)

    def enter_task(self, task: AttemptSpan) -> None:
        self.ran_a_graph = True
        self.entered.add(task.path)
        if self._first_superstep is None:
            self._first_superstep = task.superstep

    def restart(self) -> None:
        self.entered, self._first_superstep = {None}, None

    def outstanding(self) -> list[StepState]:
        with self._lock:
            return [step for step in self._pool.steps() if self._is_expected(step)]

    def _is_expected(self, step: StepState) -> bool:
        place = step.place
        if not step.took_place or place.optional or place.within not in self.entered:
            return False
        if not self.from_checkpoint or place.task in self.entered:
            return True
        # The checkpoint covers the rest, unless it was saved before they were taken.
        first = self._first_superstep
        return first is not None and place.superstep is not None and place.superstep > first

    def _key(self, kind: str, scope: str, fingerprint: str) -> Hashable:
        return kind, in_any_graph(scope), fingerprint

    def _is_at(self, step: StepState, request: StepRequest) -> bool:
        # A checkpoint skips a graph that has finished, and the next must not take its steps.
        if self.from_checkpoint:
            return step.place.scope == request.path
        return in_any_graph(step.place.scope) == in_any_graph(request.path)

    def _find(self, request: StepRequest, fingerprint: str, settled: bool) -> StepState | None:
        if not self._pool:
            return None
        same = [
            s
            for s in self._pool.under(self._key(request.kind, request.path, fingerprint))
            if self._is_at(s, request)
        ]
        # Another model's answer may belong to a call beside this one, or the model was replaced.
        mine = [step for step in same if step.place.variant == request.variant]
        if same and not mine and settled and request.kind == "model":
            self._replacements.add(request.variant)
        if mine or (same and request.variant in self._replacements):
            return self._preferred(
                mine or [s for s in same if self._is_expected(s)] or same, request
            )
        return self._drifted(request, settled) if request.kind == "model" and not same else None

    def _preferred(self, steps: list[StepState], request: StepRequest) -> StepState:
        if request.tool_call_id:
            return next((s for s in steps if s.call.tool_call_id == request.tool_call_id), steps[0])
        return steps[0]

    def _drifted(self, request: StepRequest, settled: bool) -> StepState | None:
        """The step whose prompt differs from this one in timestamps and UUIDs alone."""
        here = [
            step
            for step in self._pool.steps()
            if step.place.kind == "model" and 0 <= step.place.event < len(self._history)
            if (settled or step.place.variant == request.variant) and self._is_at(step, request)
        ]
        live = fingerprints.as_recorded(request.view, self._redactor) if here else []
        best: tuple[int, list[str], StepState] | None = None
        for step in here:
            found = fingerprints.drift(
                self.recorded.view(step.place.event), live, self._known_tokens
            )
            if found and (best is None or found[0] < best[0]):
                best = *found, step
        if best is None:
            return None
        changes, known, step = best
        # With no change to see, the prompts differ in what was redacted.
        if (known or not changes) and not settled:
            return None
        self._known_tokens.difference_update(known)
        log.info("A prompt to %s matched its record but for timestamps or UUIDs", request.name)
        return step

    def _new(self, request: StepRequest, fingerprint: str) -> StepState:
        parent, within = request.parent, request.parent.step or request.parent.within
        place = StepPlace(
            kind=request.kind,
            ordinal=self._count,
            scope=request.path,
            fingerprint=fingerprint,
            variant=request.variant,
            task=parent.task.path if parent.task else None,
            superstep=parent.superstep,
            within=within.place.ordinal if within else None,
        )
        self._count += 1
        return StepState(token(), request.name, State.RELEASED, Call(step=place), place)

    def _take(self, step: StepState, request: StepRequest) -> StepState:
        if step in self._pool.steps():
            self._pool.remove(step)
        step.parent, step.replayed = request.parent, step.is_done
        self.went_live = self.went_live or not step.is_done
        self.taken.append(step)
        return step

    def _put_back(self, step: StepState) -> None:
        place = step.place
        self._pool.add(self._key(place.kind, place.scope, place.fingerprint), step)

    def give_back(self, is_redone: Callable[[AttemptSpan], bool]) -> list[StepState]:
        """Let the steps under some spans be matched again."""
        with self._lock:
            again = [s for s in self.taken if s.parent and is_redone(s.parent)]
            returned = set(again)
            self.taken = [step for step in self.taken if step not in returned]
            waiting = list(self._pool.steps())
            self._pool = Pool()
            for step in sorted([*again, *waiting], key=lambda step: step.place.ordinal):
                self._put_back(step)
            return again

    def _divergence(self, request: StepRequest, expected: Sequence[StepState]) -> DivergenceError:
        return DivergenceError(
            f"{self.difference(request, expected)}\nNothing new was run. Resume with the code and"
            " data that the run started with, or close it with `aro abandon` and start another."
        )

    def difference(self, request: StepRequest, expected: Sequence[StepState]) -> str:
        nearest = min(
            expected,
            key=lambda s: (
                not self._is_at(s, request),
                s.place.kind != request.kind,
                s.name != request.name,
            ),
        )
        place, live = nearest.place, fingerprints.as_recorded(request.view, self._redactor)
        recorded = self.recorded.view(place.event) if 0 <= place.event < len(self._history) else []
        changes = fingerprints.diff(recorded, live) or (
            f"The request reads the same, but was made at {place.scope or 'the top'} and is now"
            f" made at {request.path or 'the top'}."
        )
        if (place.kind, nearest.name) == (request.kind, request.name):
            what = "prompt" if request.kind == "model" else "input"
            subject = f"The {what} of the {request.kind} {request.name}"
            return f"{subject} differs from its record:\n{changes}"
        return (
            f"The run now calls the {request.kind} {request.name} where its record has the"
            f" {place.kind} {nearest.name}:\n{changes}"
        )


def drop_unanswered_errors(steps: Sequence[StepState]) -> None:
    """A failed model call is made again, unless the run went on from that failure."""
    last = max(
        (step.place.ordinal for step in steps if not step.failed and step.took_place),
        default=-1,
    )
    for step in steps:
        if step.failed and step.place.kind != "tool" and step.place.ordinal > last:
            step.state, step.call.error = State.RELEASED, UNSET
