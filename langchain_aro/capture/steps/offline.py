"""Running today's code against a record, with nothing live."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NoReturn

from langgraph.checkpoint.memory import InMemorySaver

from langchain_aro.capture.matching import differences
from langchain_aro.capture.matching.matcher import Matcher
from langchain_aro.capture.matching.state import AttemptSpan, StepState
from langchain_aro.capture.matching.strict import StrictMatcher
from langchain_aro.capture.recording.spans import Recording
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.errors import DivergenceError
from langchain_aro.journal.stored import Event
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Run
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.ledger.unsealed.batches import BatchSealer
from langchain_aro.plugins import Plugins
from langchain_aro.store.memory import MemoryStore
from langchain_aro.values.decode import restore
from langchain_aro.values.redact import Redactor


class EndOfRecord(DivergenceError):
    """The code has come to a step that the recorded run began and did not finish."""


@cache
def _scratch_project() -> Project:
    return Project("offline", MemoryStore(), Plugins(discover=False), BatchSealer)


class OfflineAttempt(Attempt):
    """Answers steps as a resumed run would, and stops where that run would go live.

    It calls nothing, and stores nothing.
    """

    is_offline = True

    def __init__(self, matcher: Matcher) -> None:
        run = OpenRun.new(_scratch_project(), "offline", Run())
        run.journal.close()
        super().__init__(Recording(run, None, None), matcher)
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

    def commit_soon(self) -> None:
        pass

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
            " Have its class implement a method such as _run or _generate, and leave invoke"
            " alone."
        )


class StrictAttempt(OfflineAttempt):
    """For `replay()`: every task runs, and every request and setting must be as recorded."""

    matcher: StrictMatcher

    def __init__(
        self, steps: Iterable[StepState], events: Sequence[Event], redactor: Redactor
    ) -> None:
        super().__init__(StrictMatcher(steps, events, redactor))
        self._redactor = redactor

    def try_again(self, failed: AttemptSpan) -> None:
        for step in self._give_back(lambda s: bool(s.parent and s.parent.is_inside(failed))):
            step.place.optional = True

    def start(
        self, span: AttemptSpan, position: str, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> None:
        if span.kind == "model" and span.step:
            then = self.matcher.recorded.events[span.step.place.event]["payload"]
            settings = restore(then.get("settings", {}), self.matcher.recorded.table, lossy=True)
            recorded = [{"model": then.get("model"), **settings}]
            live = differences.as_recorded(
                [{"model": payload.get("model"), **values.get("settings", {})}], self._redactor
            )
            if changes := differences.diff(recorded, live):
                self.recording.failure = DivergenceError(
                    f"The settings of the model {span.name} differ from its record:\n{changes}"
                )
        super().start(span, position, payload, values)
