"""Running today's code against an artifact, with no model or tool call."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig
from msgspec import UNSET

from langchain_aro.artifact.checking.verdict import VerificationReport
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.signing.trust import TrustedKeys
from langchain_aro.artifact.verify import read_verified
from langchain_aro.capture.durable.interrupts import Answer, Interrupts
from langchain_aro.capture.durable.runnable import DurableRunnable, learn_types_of
from langchain_aro.capture.durable.runner import offline_runner
from langchain_aro.capture.intercept import patches
from langchain_aro.capture.matching import differences, fingerprints
from langchain_aro.capture.matching.state import StepState
from langchain_aro.capture.steps.offline import EndOfRecord, StrictAttempt
from langchain_aro.capture.upstream import positions
from langchain_aro.errors import DivergenceError, NotRestorableError
from langchain_aro.journal.stored import Event
from langchain_aro.ledger.records import Call, StepPlace
from langchain_aro.process.drivers import BLOCKING, Async, Driver, run_blocking
from langchain_aro.store import State
from langchain_aro.values.decode import restore
from langchain_aro.values.redact import Redactor

_STEP_KINDS = ("model", "tool", "retriever")


@dataclass(frozen=True)
class ReplayReport:
    """It is true exactly when `ok` is."""

    ok: bool
    output: Any
    divergence: str | None
    """The first difference from the record, or why it could not be replayed."""
    verification: VerificationReport
    steps: int = 0
    """How many steps were answered from the record."""

    def __bool__(self) -> bool:
        return self.ok


def replay(
    runnable: Runnable[Any, Any],
    path: StrPath,
    *,
    trusted_keys: TrustedKeys | None = None,
    config: RunnableConfig | None = None,
    context: Any = None,
) -> ReplayReport:
    """Verify an artifact, then run `runnable` on its input with every step answered from it.

    Plain code between the steps does run. `config` and `context` give it what an artifact does not
    hold.
    """
    verification, events = read_verified(path, trusted_keys=trusted_keys)
    if not verification.ok:
        reason = f"The artifact is {verification.status}. {' '.join(verification.errors)}"
        return ReplayReport(False, None, reason, verification)
    patches.install()
    redactor = Redactor()
    if isinstance(runnable, DurableRunnable):
        wrapped = runnable.wrapped
        runnable, redactor = wrapped.runnable, wrapped.project.redactor
    learn_types_of(runnable)
    attempt = partial(_replay, runnable, events, config or {}, context, redactor, verification)
    report, error = run_blocking(attempt(BLOCKING))
    if isinstance(error, TypeError | NotImplementedError):  # how async-only code refuses `invoke`
        second, _ = run_blocking(BLOCKING.call(partial(attempt, Async())))
        report = second if second.steps >= report.steps else report
    return report


async def _replay(
    runnable: Runnable[Any, Any],
    events: Sequence[Event],
    config: RunnableConfig,
    context: Any,
    redactor: Redactor,
    verification: VerificationReport,
    driver: Driver,
) -> tuple[ReplayReport, BaseException | None]:
    record = _Record(events)
    try:
        offline = StrictAttempt(record.steps(), events, redactor)
        thread_id = record.first_request("thread_id")
        context = record.context() if context is None else context
        configurable = {"thread_id": thread_id} if thread_id else {}
        runner = offline_runner(
            offline,
            runnable,
            record.input(),
            {**config, "configurable": configurable | config.get("configurable", {})},
            {} if context is None else {"context": context},
            record.first_request("state"),
            record.interrupts(),
        )
    except NotRestorableError as lost:
        return ReplayReport(False, None, f"The run is not replayable: {lost}.", verification), None
    output, error = None, None
    try:
        output = await runner.invoke(driver)
    except BaseException as raised:
        error = raised
    runner.close()
    error = offline.stops.verdict(error)
    if error is not None and not isinstance(error, Exception):
        raise error
    divergence = _divergence(offline, error, verification.run_status)
    answered = sum(step.is_done for step in offline.matcher.history.taken)
    return ReplayReport(divergence is None, output, divergence, verification, answered), error


def _divergence(offline: StrictAttempt, error: Exception | None, status: str | None) -> str | None:
    if isinstance(error, NotRestorableError):
        return f"A step is not replayable. {error}"
    ends_early = isinstance(error, EndOfRecord) and status != State.COMPLETED
    if isinstance(error, DivergenceError) and not ends_early:
        return str(error)
    if error is not None and not ends_early and status != State.FAILED:
        return f"The recorded run was {status}, but this one raised {error!r}."
    if left := offline.matcher.left_over():
        shown = differences.diff(offline.matcher.recorded.view(left[0].place.event)[-2:], [])
        return (
            f"The run ended with {len(left)} recorded step(s) left over. The first is the"
            f" {left[0].place.kind} {left[0].name}:\n{shown}"
        )
    return None


class _Record:
    """The steps, input and answers that a run's events hold."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events
        self._requests = fingerprints.RecordedRequests(events, whole=True)
        self._table = self._requests.table
        self._start = events[0]["payload"]
        self._ends = {
            e["payload"]["span"]: e
            for e in events
            if e["type"].endswith(("_finished", "_failed", "_stopped")) and "span" in e["payload"]
        }

    def first_request(self, name: str) -> Any:
        return self._restored(self._start.get(name), name)

    def context(self) -> Any:
        """With its masks. Tools are what need a credential, and they do not run."""
        return restore(self._start.get("context"), self._table, lossy=True)

    def input(self) -> Any:
        if "input" in self._start or len(self._events) < 2:
            return self.first_request("input")
        streamed_in = self._ends.get(1, {"payload": {}})["payload"].get("input")
        return self._restored(streamed_in or self._events[1]["payload"].get("input"), "input")

    def _restored(self, node: Any, what: str) -> Any:
        try:
            return restore(node, self._table)
        except NotRestorableError as error:
            raise NotRestorableError(f"its {what} cannot be restored, as {error}") from None

    def interrupts(self) -> Interrupts:
        payloads = [
            e["payload"] for e in self._events if e["type"] in ("run_started", "run_resumed")
        ]
        given = [
            each for payload in payloads for each in self._table.inline(payload.get("resume", []))
        ]
        answers = [
            Answer(ids=[], question=g["question"], value=g["answer"], extras=g["extras"])
            for g in given
        ]
        return Interrupts(
            answers=answers, passed=["" for payload in payloads if payload.get("passed")]
        )

    def steps(self) -> list[StepState]:
        """A step that several attempts came by counts once, as the last to finish it left it."""
        steps: dict[Any, StepState] = {}
        by_event: dict[int, StepState] = {}
        for index, event in enumerate(self._events):
            kind, _, phase = event["type"].rpartition("_")
            if phase != "started" or kind not in _STEP_KINDS:
                continue
            above = self._ancestors(index)
            if any(self._events[i]["type"].startswith(("tool", "model")) for i in above):
                continue  # inside a step, which is answered as a whole
            end = self._ends.get(index, {"type": "", "payload": {}})
            key = end["payload"].get("step", f"event {index}")
            step = self._step(kind, index, above, end)
            # A retriever is answered as a whole, unless it is one that only combines others.
            for outer in (i for i in above if i in by_event):
                step.place.optional = by_event[outer].place.optional = True
            by_event[index] = step
            if step.is_done or key not in steps:
                steps[key] = step
        return list(steps.values())

    def _ancestors(self, index: int) -> list[int]:
        above = []
        while (parent := self._events[index]["payload"].get("parent")) is not None:
            above.append(index := parent)
        return above

    def _step(self, kind: str, index: int, above: list[int], end: Event) -> StepState:
        start, outcome = self._events[index]["payload"], end["payload"]
        name, scope = start.get("tool") or start["name"], ""
        for each in (*reversed(above), index):
            scope = positions.inside(scope, self._events[each]["payload"].get("position", ""))
        try:
            fingerprint = self._requests.fingerprint(index)
        except NotRestorableError as error:
            raise NotRestorableError(
                f"the {kind} {name} at event {index} cannot be matched, as {error}"
            ) from None
        call = Call(error=self._table.inline(outcome.get("error") or outcome.get("command", UNSET)))
        if "output" in outcome:
            call.result = self._table.inline(outcome["output"])
            if kind == "model" and not _is_decision(call.result):
                call.result = [call.result, *self._table.inline(outcome.get("alternatives", []))]
        in_failed_try = any(
            self._ends.get(i, {"type": ""})["type"] == "chain_failed" for i in above[:-1]
        )
        questions = self._table.inline(outcome.get("interrupts", []))
        place = StepPlace(
            kind=kind,
            ordinal=index,
            scope=scope,
            fingerprint=fingerprint,
            event=index,
            # Arguments that a tool refused never reach its body, where steps are matched.
            optional=in_failed_try or call.error is not UNSET or _is_error_message(call.result),
            questions={str(place): question for place, question in enumerate(questions)},
            started=outcome.get("started", {}),
            writes=self._table.inline(outcome.get("writes", [])),
        )
        is_done = call.result is not UNSET or call.error is not UNSET
        return StepState(str(index), name, State.DONE if is_done else State.RELEASED, call, place)


def _object_in(node: Any) -> tuple[str, dict[str, Any]]:
    return tuple(node["$object"]) if isinstance(node, dict) and "$object" in node else ("", {})


def _is_decision(node: Any) -> bool:
    return _object_in(node)[0].endswith("ClassifierResponse")


def _is_error_message(node: Any) -> bool:
    name, fields = _object_in(node)
    return name == "ToolMessage" and fields.get("status") == "error"
