"""One attempt at a wrapped run, while it executes."""

import asyncio
import time
from collections import Counter
from collections.abc import Mapping
from typing import Any, NoReturn, Protocol
from uuid import UUID

from langgraph.errors import GraphInterrupt
from msgspec import UNSET

from langchain_aro.capture.matching.matcher import Matcher
from langchain_aro.capture.matching.state import AttemptSpan, StepRequest, StepState
from langchain_aro.capture.recording.spans import Recording, Work, stop_reason
from langchain_aro.capture.steps.context import running_body
from langchain_aro.capture.steps.paths import Paths
from langchain_aro.capture.steps.safe_to_repeat import SafeTools
from langchain_aro.capture.steps.stops import Stops
from langchain_aro.capture.steps.unjournaled import warn_unjournaled
from langchain_aro.capture.upstream.callbacks import ambient_callbacks, parent_run_id
from langchain_aro.capture.upstream.stop_signals import Halt, HaltTask
from langchain_aro.errors import AROError
from langchain_aro.ledger.names import scalars_in
from langchain_aro.process.drivers import Driver
from langchain_aro.store import Kind, State
from langchain_aro.values.encode import private_copy


class CallbackStep(Protocol):
    """A step whose outcome only callbacks report, as a model's is."""

    def started(self, span: AttemptSpan) -> None: ...

    def finished(self, values: Mapping[str, Any]) -> Work | None: ...

    def failed(self, error: BaseException) -> None: ...


class Attempt:
    """Follows the run's spans, matches its calls to steps, and writes those steps."""

    is_offline = False

    def __init__(
        self, recording: Recording, matcher: Matcher, safe_to_repeat: SafeTools | None = None
    ) -> None:
        self.recording, self.run, self.matcher = recording, recording.run, matcher
        self.safe_to_repeat = safe_to_repeat or SafeTools()
        self.stops = Stops(recording)
        self.root = AttemptSpan(recording, "chain", "", None)
        self.spans: dict[UUID | None, AttemptSpan] = {}
        self.intercepted: dict[UUID, CallbackStep | None] = {}
        """The calls that will pass through a step, by LangChain's run id."""
        self.output: Any = UNSET
        self.errors: list[tuple[BaseException, AttemptSpan]] = []
        self.step_errors: list[tuple[BaseException, StepState]] = []
        self.raised_by_tasks: dict[str, str] = {}
        """The interrupts that have left a graph's task, by id, with that task's path."""
        self.has_checkpointer = False
        self.inputs_given: Counter[str] = Counter()
        """How often this attempt has started an inner graph, by thread."""
        self._paths = Paths()
        self._unvouched: set[AttemptSpan] = set()
        self._interrupted: set[AttemptSpan] = set()
        self._matching: list[AttemptSpan] = []

    def forget(self) -> None:
        """Cut the cycles of a completed run, so that its memory is freed at once."""
        self.matcher.taken.clear()
        self._paths.restart()

    def parent_of(self, run_id: UUID | None) -> AttemptSpan:
        # A call that replaced its callbacks names no parent.
        parent = self.spans.get(run_id) or self.spans.get(
            parent_run_id(ambient_callbacks()), self.root
        )
        body = running_body.get()
        if body and body.recording is self.recording and not parent.is_inside(body):
            return body
        return parent

    def new_span(self, kind: str, name: str, details: Mapping[str, Any]) -> AttemptSpan:
        span = AttemptSpan(self.recording, kind, name, self.parent_of(details.get("parent_run_id")))
        if span.parent is self.root:
            self.recording.label(scalars_in(details.get("metadata") or {}))
        if details["run_id"] in self.intercepted:
            if step := self.intercepted[details["run_id"]]:
                step.started(span)
        elif kind == "retriever":  # it may only combine others, as an ensemble does
            self.watch(span)
        elif kind != "chain":
            self.unjournaled(span)
        return span

    def watch(self, span: AttemptSpan) -> None:
        self._unvouched.add(span)

    def unjournaled(self, span: AttemptSpan) -> None:
        span.marks = {"unjournaled": True}
        warn_unjournaled(
            f"The {span.kind} {span.name} bypasses LangChain's own methods, so it is not journaled"
            " and a resumed run calls it again. Call it from a function marked with @step."
        )

    def orphan(self, name: str) -> NoReturn:
        """For a body whose span has gone: its caller was cancelled before it could start."""
        raise Halt(asyncio.CancelledError(f"The call of {name} was cancelled before it started."))

    def mark(self, span: AttemptSpan, step: StepState) -> None:
        span.step = step
        span.marks = {
            "step": step.place.ordinal,
            **({"replayed": True} if step.replayed else {}),
        }

    # The tree

    def start(
        self, span: AttemptSpan, position: str, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> None:
        self._paths.locate(span, position)
        if span.is_task:
            self.matcher.enter_task(span)
        if failed := self._paths.earlier_try(span):
            self.try_again(failed)
        self.recording.start(span, position, payload, values)
        if span.step and span.index is not None and not span.step.replayed:
            span.step.place.event = span.index

    def graph_resumed(self, span: AttemptSpan) -> None:
        self._paths.number_graph(span)
        self.matcher.from_checkpoint = self.matcher.ran_a_graph = True
        self.recording.interrupts = None

    def before_tool(self, span: AttemptSpan) -> Work | None:
        return None if span.id in self.intercepted else self.recording.flush

    def finish(
        self, span: AttemptSpan, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> Work | None:
        if span.is_task and (cause := self.stops.swallowed_in(span)):
            # Something in the task swallowed it. The task's result must not be saved.
            self.recording.fail(span, cause)
            raise HaltTask(cause)
        if span.parent is self.root:
            self.output = values["output"]
        if span in self._unvouched:
            self.unjournaled(span)
        if span.step and (span.step.place.questions or span.step.place.started):
            payload["started"] = dict(span.step.place.started)
            values = {**values, "interrupts": span.step.questions()}
        work = self.recording.finish(span, payload, values)
        step = self.intercepted.pop(span.id, None) if span.id else None
        return (step and step.finished(values)) or work or self._before_checkpoint(span)

    def fail(self, span: AttemptSpan, error: BaseException) -> Work | None:
        work = self.recording.fail(span, error)
        step = self.intercepted.pop(span.id, None) if span.id else None
        if stop_reason(error) is None and not isinstance(error, Halt):
            self.errors.append((error, span))
            self._paths.note_failure(span)
            if step:
                step.failed(error)
            work = work or self._before_checkpoint(span)
        if span.is_task:
            if isinstance(error, GraphInterrupt):
                self._interrupted.add(span)
                for interrupt in error.args[0]:
                    self.raised_by_tasks.setdefault(interrupt.id, span.path)
            elif isinstance(error, Halt):
                raise HaltTask(error.cause)
        return work

    def _before_checkpoint(self, span: AttemptSpan) -> Work | None:
        """No later attempt comes by a step that a checkpoint covers, so its end cannot wait."""
        may_be_covered = span.step and span.task and self.has_checkpointer
        return self.commit if may_be_covered else None

    # Steps

    async def match(self, driver: Driver, request: StepRequest, waiter: AttemptSpan) -> StepState:
        limit = time.monotonic() + self.run.project.wait_limit

        def others_at_work() -> bool:
            spans = self.recording.open.copy()
            idle = {span.parent for span in spans}.union(self._matching)
            return self.stops.halted is None and bool(spans - idle) and time.monotonic() < limit

        if self._unvouched:
            self._unvouched.difference_update(request.parent.lineage())
        self._matching.append(waiter)
        try:
            step = await self.matcher.match(driver, request, others_at_work)
        except AROError as error:
            self.stops.halt(error, waiter)
        finally:
            self._matching.remove(waiter)
        if step.place.optional:  # a later try came by it, so a resumed run must too
            step.place.optional = False
            if step.is_done:
                self.write(step, State.DONE, step.call.result, step.call.error)
        return step

    def write(self, step: StepState, state: str, result: Any = UNSET, error: Any = UNSET) -> None:
        """Have the step stored with the next commit."""
        step.state, step.call.result, step.call.error = state, result, error
        step.claim = self.run.project.claim(
            step.id, Kind.STEP, state, step.call, name=step.name, run_id=self.run.id
        )
        self.run.journal.stage(step.claim)

    def step_failed(self, step: StepState, error: BaseException) -> None:
        """Whether the run moves past the error is known only later, so it is stored for now."""
        self.step_errors.append((error, step))
        if not step.is_done:
            self.write(step, State.DONE, error=private_copy(error))

    def try_again(self, failed: AttemptSpan) -> None:
        """On a retry, effects are not made twice, but models and reads get a fresh chance."""
        for step in self.matcher.give_back(lambda parent: parent.is_inside(failed)):
            step.place.optional = True
            if step.is_done and (step.repeatable or step.failed):
                self.write(step, State.RELEASED)
            elif step.is_done or not (step.repeatable or step.has_effect):  # or it is guarded
                self.write(step, step.state, step.call.result, step.call.error)

    def restart(self) -> None:
        """Before an interrupt is answered: the tasks that raised it begin again."""
        self.matcher.give_back(
            lambda parent: parent.task is not None and parent.task in self._interrupted
        )
        self.matcher.restart()
        self.recording.interrupts = None
        self._paths.restart()

    def commit(self) -> None:
        try:
            self.recording.flush()
        except AROError as error:
            self.stops.halt(error, self.root)

    def raise_failure(self) -> None:
        if self.recording.failure:
            self.stops.halt(self.recording.failure, self.root)

    def check(self, where: AttemptSpan) -> None:
        """Before a step goes live."""
        self.stops.check(where)
