"""Matching for `replay()`, whose job is to find every change."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from langchain_aro.capture.matching import changes, differences
from langchain_aro.capture.matching.matcher import Matcher, Test
from langchain_aro.capture.matching.order import Order
from langchain_aro.capture.matching.state import StepRequest, StepState
from langchain_aro.capture.upstream.positions import at_any_step
from langchain_aro.errors import DivergenceError
from langchain_aro.journal.stored import Event
from langchain_aro.values.redact import Redactor


class StrictMatcher(Matcher):
    """Every task runs, and every request must be on record. Moving a call is not changing it."""

    needs_real_errors = False

    def __init__(
        self, steps: Iterable[StepState], events: Sequence[Event], redactor: Redactor
    ) -> None:
        super().__init__(steps, events, redactor)
        self.records_tasks = False
        self.order = Order(self.history, ())
        self._by_request: dict[tuple[str, str], list[StepState]] = defaultdict(list)
        for step in self.history.steps.values():
            self._by_request[step.place.kind, step.place.fingerprint].append(step)

    def match(self, request: StepRequest, is_beside: Test, is_spoken_for: Test | None) -> StepState:
        fingerprint = self._fingerprints.of(request.kind, request.name, request.given)
        with self.lock:
            same = self._by_request.get((request.kind, fingerprint), ())
            if free := [step for step in same if step not in self.history.taken]:
                return self._take(min(free, key=lambda step: _distance(step, request)), request)
            if request.kind == "model" and (step := self._drifted(request)):
                return self._take(step, request)
            unused = (s for s in self.history.untaken(None) if s.parent is None)
            if left := self.left_over() or [s for s in unused if s.name == request.name]:
                raise DivergenceError(self.difference(request, left))
            shown = differences.diff([], differences.as_recorded(request.view[-2:], self._redactor))
            raise DivergenceError(
                f"The record has no more steps, but the run calls the {request.kind}"
                f" {request.name}:\n{shown}"
            )

    def unaccounted(self, frame: StepState | None) -> list[StepState]:
        return []  # `replay()` reports all that is left over when the run has ended

    def left_over(self) -> list[StepState]:
        return [s for s in self.history.untaken(None) if s.is_done and not s.place.optional]

    def _drifted(self, request: StepRequest) -> StepState | None:
        """The nearest step whose prompt differs from this one in timestamps and UUIDs alone."""
        found = []
        for step in self.history.untaken(None):
            if step.place.kind == "model" and _is_at(step, request):
                asked_at = self.recorded.time(step.place.event)
                drift = changes.drift(*self._views(step, request), asked_at)
                if drift is not None:
                    found.append((len(drift), step))
        return min(found, key=lambda pair: pair[0])[1] if found else None


def _distance(step: StepState, request: StepRequest) -> tuple[bool, ...]:
    used_by_a_failed_try = step.parent is not None and step.place.optional
    return not step.is_done, used_by_a_failed_try, not _is_at(step, request)


def _is_at(step: StepState, request: StepRequest) -> bool:
    return at_any_step(step.place.scope) == at_any_step(request.path)
