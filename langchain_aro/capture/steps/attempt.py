"""One attempt at a wrapped run, while it executes."""

import asyncio
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NoReturn, Protocol, TypeVar
from uuid import UUID

from langgraph.errors import GraphInterrupt
from msgspec import UNSET

from langchain_aro.capture.matching import retries
from langchain_aro.capture.matching.matcher import Matcher
from langchain_aro.capture.matching.paths import Paths, path_of_question
from langchain_aro.capture.matching.state import AttemptSpan, StepState
from langchain_aro.capture.recording.spans import Recording, Work, stop_reason
from langchain_aro.capture.steps.context import running_body
from langchain_aro.capture.steps.safe_to_repeat import SafeTools
from langchain_aro.capture.steps.stops import Stops
from langchain_aro.capture.steps.threads import is_timed_out
from langchain_aro.capture.steps.unjournaled import warn_unjournaled
from langchain_aro.capture.steps.waiting import Waits
from langchain_aro.capture.upstream.callbacks import ambient_callbacks, is_users_code, parent_run_id
from langchain_aro.capture.upstream.stop_signals import Halt, HaltTask
from langchain_aro.errors import AROError, NotRestorableError
from langchain_aro.ledger.names import scalars_in
from langchain_aro.ledger.soon import commit_soon
from langchain_aro.process.drivers import run_async
from langchain_aro.store import Kind, State
from langchain_aro.values.decode import restore, restore_error
from langchain_aro.values.encode import private_copy
from langchain_aro.values.table import Node

_T = TypeVar("_T")

BATCH_ITEM = "aro_item"
"""The metadata entry that says which item of a batch a call works on."""


class CallbackStep(Protocol):
    """A step whose outcome only callbacks report, as a model's is."""

    def started(self, span: AttemptSpan) -> None: ...

    def finished(self, values: Mapping[str, Any]) -> Work | None: ...

    def failed(self, error: BaseException) -> Work | None: ...


class Attempt:
    """Follows the run's spans, and writes its steps."""

    is_offline = False

    def __init__(
        self, recording: Recording, matcher: Matcher, safe_to_repeat: SafeTools | None = None
    ) -> None:
        self.recording, self.run, self.matcher = recording, recording.run, matcher
        self.safe_to_repeat = safe_to_repeat or SafeTools()
        self.stops = Stops(recording)
        self.root = AttemptSpan(recording, "chain", "", None)
        self.spans: dict[UUID | None, AttemptSpan] = {}
        self.branching: dict[UUID | None, AttemptSpan] = {}
        """The spans that have started a branch, which may go on after they have ended."""
        self.intercepted: dict[UUID, CallbackStep | None] = {}
        """The calls that will pass through a step, by LangChain's run id."""
        self.unrecorded: set[UUID | None] = set()
        """The calls that only show a stream's reader what is on record already."""
        self.output: Any = UNSET
        self.errors: list[tuple[BaseException, AttemptSpan]] = []
        self.step_errors: list[tuple[BaseException, StepState]] = []
        self.raised_by_tasks: dict[str, str] = {}
        """The interrupts that have left a graph's task, by id, with that task's path."""
        self.tasks: dict[str, StepState] = {}
        """The steps of the graph tasks that are under way, by LangGraph's namespace."""
        self.asked: dict[str, str] = {}
        """The name that each of those interrupts has in its tasks' records."""
        self.has_answer: Callable[[Any, str], bool] = lambda question, path: False
        """Whether an answer on record is waiting for this question to be asked again."""
        self.may_diverge = False
        """Someone has accepted that the run leaves its record."""
        self.has_checkpointer = self.ran_a_graph = False
        self.is_plain_agent = False
        """Nobody acts on the end of one of its graph's tasks, so that can wait for a commit."""
        self.inputs_given: Counter[str] = Counter()
        """How often this attempt has started an inner graph, by thread."""
        self.paths, self.waits = Paths(), Waits(recording, matcher, self.stops)
        self._unvouched: set[AttemptSpan] = set()
        self._interrupted: set[AttemptSpan] = set()
        self._resumed: list[AttemptSpan] = []
        self._retried: set[AttemptSpan] = set()

    def forget(self) -> None:
        """Cut the cycles of a completed run, so that its memory is freed at once."""
        for step in self.matcher.history.taken:
            step.parent = None
        self.branching.clear()
        self.paths.restart()

    def span_of(self, run_id: UUID | None) -> AttemptSpan | None:
        return self.spans.get(run_id) or self.branching.get(run_id)

    def parent_of(self, run_id: UUID | None) -> AttemptSpan:
        # A call that replaced its callbacks names no parent.
        parent = self.span_of(run_id) or self.span_of(parent_run_id(ambient_callbacks()))
        parent = parent or self.root
        body = running_body.get()
        if body and body.recording is self.recording and not parent.is_inside(body):
            return body
        return parent

    def new_span(self, kind: str, name: str, details: Mapping[str, Any]) -> AttemptSpan:
        span = AttemptSpan(self.recording, kind, name, self.parent_of(details.get("parent_run_id")))
        parent, metadata = span.parent, details.get("metadata") or {}
        assert parent is not None
        span.item = metadata.get(BATCH_ITEM, parent.item)
        if parent is self.root:
            self.recording.label(scalars_in(metadata))
        around = self.spans.get(parent_run_id(ambient_callbacks()))
        if around and around.parent is parent and not around.step:
            around.delegates = True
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
        if span.parent is self.root and span.kind == "chain":
            # A chain around the wrapper gives every path its start, and recovery has no such chain.
            position = self.matcher.first_position(position)
        self.paths.locate(span, position)
        if span.is_task:
            self.ran_a_graph = True
            self.matcher.history.task_started(span.path)
        if failed := self.paths.earlier_try(span):
            self.try_again(failed)
        if span.is_task and (task := self.tasks.get(span.namespace or "")):
            self.mark(span, task)
        self.recording.start(span, position, payload, values)
        if (step := span.step) and span.index is not None and not step.replayed:
            step.place.event = span.index
            self.store(step, True)

    def graph_resumed(self, span: AttemptSpan) -> None:
        self.paths.number_graph(span)
        self.ran_a_graph, self.recording.interrupts = True, None
        self.matcher.history.graph_resumed(span.path)
        self._resumed.append(span)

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
        if span.step and not span.is_task:
            values = _with_what_it_did(span.step, payload, values)
        if span.step and is_timed_out():
            span.marks = {**span.marks, "given_up": True}
        step = self.intercepted.pop(span.id, None) if span.id else None
        # Or a kill could leave a reply in the events that the next attempt asks for again.
        with self.run.journal.together():
            work = self.recording.finish(span, payload, values)
            work = (step and step.finished(values)) or work
        if span.step:
            self.matcher.order.ended(span.step)
        return work or self._before_checkpoint(span)

    def fail(self, span: AttemptSpan, error: BaseException) -> Work | None:
        is_given_up = span.step and not span.is_task and isinstance(error, asyncio.CancelledError)
        if is_given_up or (span.step and is_timed_out()):
            span.marks = {**span.marks, "given_up": True}
        work = self.recording.fail(span, error)
        if span.step:
            self.matcher.order.ended(span.step)
        step = self.intercepted.pop(span.id, None) if span.id else None
        work = (step and step.failed(error)) or work or (self._try_commit if is_given_up else None)
        if stop_reason(error) is None and not isinstance(error, Halt):
            self.errors.append((error, span))
            self.paths.note_failure(span)
            work = work or self._before_checkpoint(span)
        if span.is_task:
            if isinstance(error, GraphInterrupt):
                self._interrupted.add(span)
                for interrupt in error.args[0]:
                    self.raised_by_tasks.setdefault(interrupt.id, path_of_question(span))
            elif isinstance(error, Halt):
                raise HaltTask(error.cause)
        return work

    def _before_checkpoint(self, span: AttemptSpan) -> Work | None:
        """No later attempt comes by a step that a checkpoint covers, so its end cannot wait."""
        may_be_covered = span.step and span.task and self.has_checkpointer
        may_be_covered = (
            may_be_covered and not self.matcher.records_tasks
        )  # they commit as they end
        return self.commit if may_be_covered else None

    async def gave_up_on(self, run_id: UUID, cancelled: asyncio.CancelledError) -> None:
        """LangChain reports no end for a call that is cancelled, as by a timeout."""
        if span := self.spans.pop(run_id, None):
            if span.caller:
                span.caller.forget()
            if work := self.fail(span, cancelled):
                await run_async(lambda driver: driver.run(work))

    async def awaited(self, run_id: UUID, call: Awaitable[_T]) -> _T:
        try:
            return await call
        except asyncio.CancelledError as cancelled:
            await self.gave_up_on(run_id, cancelled)
            raise

    # Steps

    def vouch_for(self, parent: AttemptSpan) -> None:
        """A retriever that makes a call of its own only combines others."""
        if self._unvouched:
            self._unvouched.difference_update(parent.lineage())

    def passing_errors(self) -> Iterator[tuple[BaseException, AttemptSpan]]:
        """Those of this attempt that were neither replayed nor retried, newest first."""
        replayed = {id(error) for error, step in self.step_errors if step.replayed}
        for error, span in reversed(self.errors):
            if id(error) not in replayed and self._retried.isdisjoint(span.lineage()):
                yield error, span

    def store(self, step: StepState, drop_outcome: bool = False) -> None:
        """Have the step stored again, as its place has changed."""
        if step.state in (State.RUNNING, State.IN_DOUBT):
            return  # only the state machine moves a claim that may be held
        if drop_outcome:
            self.write(step, State.RELEASED)
        else:
            self.write(step, step.state, step.call.result, step.call.error)

    def write(self, step: StepState, state: str, result: Any = UNSET, error: Any = UNSET) -> None:
        """Have the step stored with the next commit."""
        step.state, step.call.result, step.call.error = state, result, error
        step.claim = self.run.project.claim(
            step.id, Kind.STEP, state, step.call, name=step.name, run_id=self.run.id
        )
        self.run.journal.stage(step.claim)

    def restore_error(self, node: Node) -> Any:
        """A recorded error, for the `except` clause that caught it before."""

        def stop(lost: NotRestorableError) -> NoReturn:
            if not is_users_code(sys._getframe(2)):  # LangChain looks for a response to report
                raise AttributeError(lost)
            self.stops.halt(lost, self.root)

        return restore_error(node, strict=self.matcher.needs_real_errors, on_loss=stop)

    def step_failed(self, step: StepState, error: BaseException) -> None:
        """Whether the run moves past the error is known only later, so it is stored for now."""
        self.step_errors.append((error, step))
        if not step.is_done:
            self.write(step, State.DONE, error=private_copy(error))

    def try_again(self, failed: AttemptSpan) -> None:
        """Before a piece of the run is tried again, by `with_retry` or a `RetryPolicy`."""
        self._retried.add(failed)
        with self.matcher.lock:
            history, frame = self.matcher.history, failed.frame
            within = frame.place.ordinal if frame else None
            resumed = (graph for graph in self._resumed if graph.is_inside(failed))
            covered = [s for graph in resumed for s in history.graph_redone(graph.path, within)]
            again = self._give_back(lambda s: bool(s.parent and s.parent.is_inside(failed)))
            own = [step for step in again if step.place.within == within]
            retries.open_for_retry(history, [*covered, *own], self.store)

    def restart(self) -> None:
        """Before an interrupt is answered: the tasks that raised it begin again."""
        asking = {span.step for span in self._interrupted}

        def is_redone(step: StepState) -> bool:
            lineage = step.parent.lineage() if step.parent else ()
            return step in asking or not self._interrupted.isdisjoint(lineage)

        with self.matcher.lock:
            self.matcher.order.restart(self._give_back(is_redone))
            self.matcher.history.restart()
        self._interrupted.clear()
        self.recording.interrupts = None
        self.paths.restart()

    def _give_back(self, is_redone: Callable[[StepState], bool]) -> list[StepState]:
        again = list(filter(is_redone, self.matcher.history.taken))
        self.matcher.history.give_back(again)
        return again

    def commit(self) -> None:
        try:
            self.recording.flush()
        except AROError as error:
            self.stops.halt(error, self.root)

    def _try_commit(self) -> None:
        """While a cancellation is on its way. A store that fails stops the next step anyway."""
        with suppress(AROError):
            self.recording.flush()

    def commit_soon(self) -> None:
        commit_soon(self.run)

    def raise_failure(self) -> None:
        if self.recording.failure:
            self.stops.halt(self.recording.failure, self.root)

    def check(self, where: AttemptSpan) -> None:
        """Before a step goes live."""
        self.stops.check(where)


def _with_what_it_did(
    step: StepState, payload: dict[str, Any], values: Mapping[str, Any]
) -> Mapping[str, Any]:
    """What a body did to its graph goes into its event too, for `replay()` to do again."""
    place = step.place
    if place.questions or place.started:
        payload["started"] = dict(place.started)
        asked = [restore(question, lossy=True) for question in place.questions.values()]
        values = {**values, "interrupts": asked}
    return {**values, "writes": restore(place.writes, lossy=True)} if place.writes else values
