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

from langchain_aro.capture.recording.spans import Span
from langchain_aro.capture.steps import fingerprints
from langchain_aro.capture.steps.state import Pool, StepRequest, StepState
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


class Steps:
    def __init__(
        self, slots: Iterable[StepState], history: Sequence[Event], redactor: Redactor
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
        for slot in sorted(slots, key=lambda slot: slot.step.ordinal):
            self._put_back(slot)
            self._count = slot.step.ordinal + 1

    @cached_property
    def recorded(self) -> fingerprints.RecordedRequests:
        return fingerprints.RecordedRequests(self._history)

    @cached_property
    def _known_tokens(self) -> set[str]:
        return self.recorded.volatile_tokens()

    async def match(
        self, driver: Driver, ask: StepRequest, others_at_work: Callable[[], bool]
    ) -> StepState:
        fingerprint = self._fingerprints.of(ask.kind, ask.name, ask.request)
        still_since, progress = time.monotonic(), len(self.taken)
        while True:
            idle, limit = time.monotonic() - still_since, GRACE
            settled = idle > GRACE
            with self._lock:
                if slot := self._find(ask, fingerprint, settled):
                    return self._take(slot, ask)
                if not (expected := self.outstanding()):
                    return self._take(self._new(ask, fingerprint), ask)
                if settled and idle > (limit := GRACE + self._lead_time(expected[0])):
                    raise self._divergence(ask, expected)
            while progress == len(self.taken) and time.monotonic() - still_since <= limit:
                await driver.sleep(0.005)
                if others_at_work():
                    still_since = time.monotonic()
            if progress != len(self.taken):
                still_since, progress = time.monotonic(), len(self.taken)

    def _lead_time(self, slot: StepState) -> float:
        """How long its caller took to come to a step. Tasks within one node show no other sign."""
        events, index = self._history, slot.step.event
        parent = events[index]["payload"].get("parent") if 0 <= index < len(events) else None
        if parent is None:
            return 0
        began, came = (datetime.fromisoformat(events[i]["timestamp"]) for i in (parent, index))
        return min(max((came - began).total_seconds(), 0), _LONGEST_LEAD)

    def enter_task(self, task: Span) -> None:
        self.ran_a_graph = True
        self.entered.add(task.scope)
        if self._first_superstep is None:
            self._first_superstep = task.superstep

    def restart(self) -> None:
        self.entered, self._first_superstep = {None}, None

    def outstanding(self) -> list[StepState]:
        with self._lock:
            return [slot for slot in self._pool.slots() if self._is_expected(slot)]

    def _is_expected(self, slot: StepState) -> bool:
        step = slot.step
        if not slot.took_place or step.optional or step.within not in self.entered:
            return False
        if not self.from_checkpoint or step.task in self.entered:
            return True
        # The checkpoint covers the rest, unless it was saved before they were taken.
        first = self._first_superstep
        return first is not None and step.superstep is not None and step.superstep > first

    def _key(self, kind: str, scope: str, fingerprint: str) -> Hashable:
        return kind, in_any_graph(scope), fingerprint

    def _is_at(self, slot: StepState, ask: StepRequest) -> bool:
        # A checkpoint skips a graph that has finished, and the next must not take its steps.
        if self.from_checkpoint:
            return slot.step.scope == ask.scope
        return in_any_graph(slot.step.scope) == in_any_graph(ask.scope)

    def _find(self, ask: StepRequest, fingerprint: str, settled: bool) -> StepState | None:
        if not self._pool:
            return None
        same = [
            s
            for s in self._pool.under(self._key(ask.kind, ask.scope, fingerprint))
            if self._is_at(s, ask)
        ]
        # Another model's answer may belong to a call beside this one, or the model was replaced.
        mine = [slot for slot in same if slot.step.variant == ask.variant]
        if same and not mine and settled and ask.kind == "model":
            self._replacements.add(ask.variant)
        if mine or (same and ask.variant in self._replacements):
            return self._preferred(mine or [s for s in same if self._is_expected(s)] or same, ask)
        return self._drifted(ask, settled) if ask.kind == "model" and not same else None

    def _preferred(self, slots: list[StepState], ask: StepRequest) -> StepState:
        if ask.tool_call_id:
            return next((s for s in slots if s.call.tool_call_id == ask.tool_call_id), slots[0])
        return slots[0]

    def _drifted(self, ask: StepRequest, settled: bool) -> StepState | None:
        """The step whose prompt differs from this one in timestamps and UUIDs alone."""
        here = [
            slot
            for slot in self._pool.slots()
            if slot.step.kind == "model" and 0 <= slot.step.event < len(self._history)
            if (settled or slot.step.variant == ask.variant) and self._is_at(slot, ask)
        ]
        live = fingerprints.as_recorded(ask.view, self._redactor) if here else []
        best: tuple[int, list[str], StepState] | None = None
        for slot in here:
            found = fingerprints.drift(
                self.recorded.view(slot.step.event), live, self._known_tokens
            )
            if found and (best is None or found[0] < best[0]):
                best = *found, slot
        if best is None:
            return None
        changes, known, slot = best
        # With no change to see, the prompts differ in what was redacted.
        if (known or not changes) and not settled:
            return None
        self._known_tokens.difference_update(known)
        log.info("A prompt to %s matched its record but for timestamps or UUIDs", ask.name)
        return slot

    def _new(self, ask: StepRequest, fingerprint: str) -> StepState:
        parent, within = ask.parent, ask.parent.slot or ask.parent.within
        step = StepPlace(
            kind=ask.kind,
            ordinal=self._count,
            scope=ask.scope,
            fingerprint=fingerprint,
            variant=ask.variant,
            task=parent.task.scope if parent.task else None,
            superstep=parent.superstep,
            within=within.step.ordinal if within else None,
        )
        self._count += 1
        return StepState(token(), ask.name, State.RELEASED, Call(step=step), step)

    def _take(self, slot: StepState, ask: StepRequest) -> StepState:
        if slot in self._pool.slots():
            self._pool.remove(slot)
        slot.parent, slot.replayed = ask.parent, slot.is_done
        self.went_live = self.went_live or not slot.is_done
        self.taken.append(slot)
        return slot

    def _put_back(self, slot: StepState) -> None:
        step = slot.step
        self._pool.add(self._key(step.kind, step.scope, step.fingerprint), slot)

    def give_back(self, is_redone: Callable[[Span], bool]) -> list[StepState]:
        """Let the steps under some spans be matched again."""
        with self._lock:
            again = [s for s in self.taken if s.parent and is_redone(s.parent)]
            returned = set(again)
            self.taken = [slot for slot in self.taken if slot not in returned]
            waiting = list(self._pool.slots())
            self._pool = Pool()
            for slot in sorted([*again, *waiting], key=lambda slot: slot.step.ordinal):
                self._put_back(slot)
            return again

    def _divergence(self, ask: StepRequest, expected: Sequence[StepState]) -> DivergenceError:
        return DivergenceError(
            f"{self.difference(ask, expected)}\nNothing new was run. Resume with the code and data"
            " that the run started with, or close it with `aro abandon` and start another."
        )

    def difference(self, ask: StepRequest, expected: Sequence[StepState]) -> str:
        nearest = min(
            expected,
            key=lambda s: (not self._is_at(s, ask), s.step.kind != ask.kind, s.name != ask.name),
        )
        step, live = nearest.step, fingerprints.as_recorded(ask.view, self._redactor)
        recorded = self.recorded.view(step.event) if 0 <= step.event < len(self._history) else []
        changes = fingerprints.diff(recorded, live) or (
            f"The request reads the same, but was made at {step.scope or 'the top'} and is now made"
            f" at {ask.scope or 'the top'}."
        )
        if (step.kind, nearest.name) == (ask.kind, ask.name):
            what = "prompt" if ask.kind == "model" else "input"
            return f"The {what} of the {ask.kind} {ask.name} differs from its record:\n{changes}"
        return (
            f"The run now calls the {ask.kind} {ask.name} where its record has the {step.kind}"
            f" {nearest.name}:\n{changes}"
        )


def drop_unanswered_errors(slots: Sequence[StepState]) -> None:
    """A failed model call is made again, unless the run went on from that failure."""
    last = max(
        (slot.step.ordinal for slot in slots if not slot.failed and slot.took_place),
        default=-1,
    )
    for slot in slots:
        if slot.failed and slot.step.kind != "tool" and slot.step.ordinal > last:
            slot.state, slot.call.error = State.RELEASED, UNSET
