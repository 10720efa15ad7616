"""Running today's code against a record, with nothing live."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NoReturn

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.constants import CONFIG_KEY_CHECKPOINTER

from langchain_aro.capture.durable.interrupts import AnswerQueue, Interrupts
from langchain_aro.capture.durable.runner import Runner
from langchain_aro.capture.recording.spans import Span
from langchain_aro.capture.steps import fingerprints
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.matching import Steps
from langchain_aro.capture.steps.state import StepRequest, StepState
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.capture.upstream.positions import at_any_step
from langchain_aro.errors import DivergenceError
from langchain_aro.journal.stored import Event
from langchain_aro.process.drivers import Driver
from langchain_aro.values.decode import restore
from langchain_aro.values.redact import Redactor


class EndOfRecord(DivergenceError):
    """The code has come to a step that the recorded run began and did not finish."""


class _RecordedSteps(Steps):
    """Scope is only a preference here, so that moving a call is not taken for changing it."""

    async def match(
        self, driver: Driver, ask: StepRequest, others_at_work: Callable[[], bool]
    ) -> StepState:
        fingerprint = self._fingerprints.of(ask.kind, ask.name, ask.request)
        with self._lock:
            same = self._pool.under(self._key(ask.kind, ask.scope, fingerprint))
            if same:
                return self._take(min(same, key=lambda slot: self._distance(slot, ask)), ask)
            if ask.kind == "model" and (slot := self._drifted(ask, settled=True)):
                return self._take(slot, ask)
            if left := self.outstanding() or [
                s for s in self._pool.slots() if s.name == ask.name and s.parent is None
            ]:
                raise DivergenceError(self.difference(ask, left))
            shown = fingerprints.diff([], fingerprints.as_recorded(ask.view[-2:], self._redactor))
            raise DivergenceError(
                f"The record has no more steps, but the run calls the {ask.kind}"
                f" {ask.name}:\n{shown}"
            )

    def _distance(self, slot: StepState, ask: StepRequest) -> tuple[bool, ...]:
        used_by_a_failed_try = slot.parent is not None and slot.step.optional
        other_call = slot.call.tool_call_id != ask.tool_call_id
        elsewhere = not self._is_at(slot, ask)
        other_variant = slot.step.variant != ask.variant
        return not slot.is_done, used_by_a_failed_try, other_variant, elsewhere, other_call

    def _key(self, kind: str, scope: str, fingerprint: str) -> Hashable:
        return kind, fingerprint

    def _is_at(self, slot: StepState, ask: StepRequest) -> bool:
        return at_any_step(slot.step.scope) == at_any_step(ask.scope)

    def _is_expected(self, slot: StepState) -> bool:
        return slot.is_done and not slot.step.optional and slot.step.within is None


class OfflineAttempt(Attempt):
    def __init__(
        self,
        slots: Iterable[StepState],
        events: Sequence[Event],
        redactor: Redactor,
        *,
        check_settings: bool,
    ) -> None:
        super().__init__(None, None, None, _RecordedSteps(slots, events, redactor), ())
        self._redactor, self._check_settings = redactor, check_settings
        self._savers: dict[int, InMemorySaver] = {}

    def scratch_saver(self, graph: object) -> InMemorySaver:
        """What stands in for a graph's own checkpointer."""
        own = getattr(graph, "checkpointer", None)
        return self._savers.setdefault(id(own), InMemorySaver(serde=getattr(own, "serde", None)))

    def check(self, where: Span, *, settling: str | None = None) -> NoReturn:
        self.halt(EndOfRecord("The run has come to a step that its record did not finish."), where)

    def try_again(self, failed: Span) -> None:
        for slot in self.steps.give_back(lambda parent: parent.is_inside(failed)):
            slot.step.optional = True

    def watch(self, span: Span) -> None:
        """Only a retriever that was seen to call others may run."""
        events = self.steps.recorded.events
        parents = (e["payload"].get("parent") for e in events if e["type"] == "retriever_started")
        if all(events[i]["payload"].get("name") != span.name for i in parents if i is not None):
            self.unjournaled(span)

    def unjournaled(self, span: Span) -> None:
        self.failure = DivergenceError(
            f"The {span.kind} {span.name} bypasses LangChain's own methods, so it cannot be"
            " replayed."
        )

    def start(
        self, span: Span, place: str, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> None:
        if self._check_settings and span.kind == "model" and span.slot:
            then = self.steps.recorded.events[span.slot.step.event]["payload"]
            settings = restore(then.get("settings", {}), self.steps.recorded.table, lossy=True)
            recorded = [{"model": then.get("model"), **settings}]
            live = fingerprints.as_recorded(
                [{"model": payload.get("model"), **values.get("settings", {})}], self._redactor
            )
            if changes := fingerprints.diff(recorded, live):
                self.failure = DivergenceError(
                    f"The settings of the model {span.name} differ from its record:\n{changes}"
                )
        super().start(span, place, payload, values)

    def runner(
        self,
        runnable: Runnable[Any, Any],
        given: Any,
        config: RunnableConfig,
        options: dict[str, Any],
        state: dict[str, Any] | None,
        dialogue: Interrupts,
    ) -> Runner:
        """On a scratch thread, so that the user's own checkpoints are neither read nor changed."""
        head, bound = checkpoints.unbound(runnable)
        configurable = {
            k: v for k, v in config.get("configurable", {}).items() if k != "checkpoint_id"
        }
        self.has_checkpointer = bool(configurable.get(CONFIG_KEY_CHECKPOINTER))  # a parent's
        thread_id = configurable.get("thread_id", bound.get("thread_id"))
        if thread_id is not None or dialogue.answers or getattr(head, "checkpointer", None):
            saver, thread_id = self.scratch_saver(head), thread_id or "replay"
            configurable |= {"thread_id": thread_id, CONFIG_KEY_CHECKPOINTER: saver}
            if state:
                checkpoints.seed(
                    saver,
                    {"configurable": {"thread_id": str(thread_id), "checkpoint_ns": ""}},
                    state,
                )
        answer_queue = AnswerQueue(dialogue, in_new_thread=True)
        return Runner(
            runnable, self, answer_queue, given, {**config, "configurable": configurable}, options
        )
