"""Running today's code against a record, with nothing live."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NoReturn

from langgraph.checkpoint.memory import InMemorySaver

from langchain_aro.capture.matching import fingerprints
from langchain_aro.capture.matching.matcher import Matcher
from langchain_aro.capture.matching.state import AttemptSpan, StepRequest, StepState
from langchain_aro.capture.recording.spans import Recording
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.upstream.positions import at_any_step
from langchain_aro.errors import DivergenceError
from langchain_aro.journal.stored import Event
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Run
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.plugins import Plugins
from langchain_aro.process.drivers import Driver
from langchain_aro.store.memory import MemoryStore
from langchain_aro.values.decode import restore
from langchain_aro.values.redact import Redactor


class EndOfRecord(DivergenceError):
    """The code has come to a step that the recorded run began and did not finish."""


class _OfflineMatcher(Matcher):
    """Scope is only a preference here, so that moving a call is not taken for changing it."""

    async def match(
        self, driver: Driver, request: StepRequest, others_at_work: Callable[[], bool]
    ) -> StepState:
        fingerprint = self._fingerprints.of(request.kind, request.name, request.request)
        with self._lock:
            same = self._pool.under(self._key(request.kind, request.path, fingerprint))
            if same:
                return self._take(
                    min(same, key=lambda step: self._distance(step, request)), request
                )
            if request.kind == "model" and (step := self._drifted(request, settled=True)):
                return self._take(step, request)
            if left := self.outstanding() or [
                s for s in self._pool.steps() if s.name == request.name and s.parent is None
            ]:
                raise DivergenceError(self.difference(request, left))
            shown = fingerprints.diff(
                [], fingerprints.as_recorded(request.view[-2:], self._redactor)
            )
            raise DivergenceError(
                f"The record has no more steps, but the run calls the {request.kind}"
                f" {request.name}:\n{shown}"
            )

    def _distance(self, step: StepState, request: StepRequest) -> tuple[bool, ...]:
        used_by_a_failed_try = step.parent is not None and step.place.optional
        other_call = step.call.tool_call_id != request.tool_call_id
        elsewhere = not self._is_at(step, request)
        other_variant = step.place.variant != request.variant
        return not step.is_done, used_by_a_failed_try, other_variant, elsewhere, other_call

    def _key(self, kind: str, scope: str, fingerprint: str) -> Hashable:
        return kind, fingerprint

    def _is_at(self, step: StepState, request: StepRequest) -> bool:
        return at_any_step(step.place.scope) == at_any_step(request.path)

    def _is_expected(self, step: StepState) -> bool:
        return step.is_done and not step.place.optional and step.place.within is None


@cache
def _scratch_project() -> Project:
    return Project("offline", MemoryStore(), Plugins(discover=False))


class OfflineAttempt(Attempt):
    """Answers every step from a record. It calls nothing, and stores nothing."""

    is_offline = True

    def __init__(
        self,
        steps: Iterable[StepState],
        events: Sequence[Event],
        redactor: Redactor,
        *,
        check_settings: bool,
    ) -> None:
        run = OpenRun.new(_scratch_project(), "offline", Run())
        run.journal.close()
        super().__init__(Recording(run, None, None), _OfflineMatcher(steps, events, redactor))
        self._redactor, self._check_settings = redactor, check_settings
        self._savers: dict[int, InMemorySaver] = {}

    def scratch_saver(self, graph: object) -> InMemorySaver:
        """What stands in for a graph's own checkpointer."""
        own = getattr(graph, "checkpointer", None)
        return self._savers.setdefault(id(own), InMemorySaver(serde=getattr(own, "serde", None)))

    def check(self, where: AttemptSpan) -> NoReturn:
        self.stops.halt(
            EndOfRecord("The run has come to a step that its record did not finish."), where
        )

    def commit(self) -> None:
        pass

    def try_again(self, failed: AttemptSpan) -> None:
        for step in self.matcher.give_back(lambda parent: parent.is_inside(failed)):
            step.place.optional = True

    def watch(self, span: AttemptSpan) -> None:
        """Only a retriever that was seen to call others may run."""
        events = self.matcher.recorded.events
        parents = (e["payload"].get("parent") for e in events if e["type"] == "retriever_started")
        if all(events[i]["payload"].get("name") != span.name for i in parents if i is not None):
            self.unjournaled(span)

    def unjournaled(self, span: AttemptSpan) -> None:
        self.recording.failure = DivergenceError(
            f"The {span.kind} {span.name} bypasses LangChain's own methods, so it cannot be"
            " replayed."
        )

    def start(
        self, span: AttemptSpan, position: str, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> None:
        if self._check_settings and span.kind == "model" and span.step:
            then = self.matcher.recorded.events[span.step.place.event]["payload"]
            settings = restore(then.get("settings", {}), self.matcher.recorded.table, lossy=True)
            recorded = [{"model": then.get("model"), **settings}]
            live = fingerprints.as_recorded(
                [{"model": payload.get("model"), **values.get("settings", {})}], self._redactor
            )
            if changes := fingerprints.diff(recorded, live):
                self.recording.failure = DivergenceError(
                    f"The settings of the model {span.name} differ from its record:\n{changes}"
                )
        super().start(span, position, payload, values)
