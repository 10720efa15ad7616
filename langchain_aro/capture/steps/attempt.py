"""A wrapped run while it executes: its scopes, its steps, and what stops it."""

import asyncio
import logging
import os
import time
import warnings
from collections import Counter
from collections.abc import Collection, Mapping
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NoReturn
from uuid import UUID
from weakref import WeakSet, proxy

from langchain_core.callbacks import BaseCallbackManager, Callbacks
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.errors import GraphInterrupt
from msgspec import UNSET

from langchain_aro.capture.recording.handler import SpanHandler
from langchain_aro.capture.recording.spans import Recording, Span, Work, stop_reason
from langchain_aro.capture.steps.current import Setting
from langchain_aro.capture.steps.matching import Steps
from langchain_aro.capture.steps.paths import Scopes
from langchain_aro.capture.steps.state import StepRequest, StepState
from langchain_aro.capture.upstream.stop_signals import Halt, HaltTask
from langchain_aro.errors import AROError, InDoubtError
from langchain_aro.ledger.names import scalars_in
from langchain_aro.ledger.project import WAIT_LIMIT
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.process.drivers import Driver
from langchain_aro.store import Kind, State
from langchain_aro.values.encode import private_copy

active_handler: "ContextVar[AttemptHandler | None]" = ContextVar("aro_session", default=None)
running_body: ContextVar[Span | None] = ContextVar("aro_body", default=None)
open_attempts: "WeakSet[Attempt]" = WeakSet()

log = logging.getLogger("langchain_aro")


class UnjournaledCallWarning(RuntimeWarning):
    """A call was made that a resumed run would make again."""


@lru_cache(maxsize=256)
def _log_once(message: str) -> None:
    log.warning("%s", message)


def warn_unjournaled(message: str) -> None:
    _log_once(message)
    warnings.warn(message, UnjournaledCallWarning, stacklevel=3)


def attempt_for(callbacks: Callbacks) -> "Attempt | None":
    """The wrapped run that a call is part of. A raw thread has only its callbacks to show that."""
    handler = active_handler.get()
    if handler is None and open_attempts:
        handlers = callbacks.handlers if isinstance(callbacks, BaseCallbackManager) else callbacks
        handler = next((h for h in handlers or () if isinstance(h, AttemptHandler)), None)
    return handler.open_attempt() if handler else None


class AttemptHandler(SpanHandler):
    def __init__(self, attempt: "Attempt") -> None:
        super().__init__()
        self.attempt: Attempt | None = attempt
        self._pid = os.getpid()

    def open_attempt(self) -> "Attempt | None":
        """A forked child is outside the run."""
        return self.attempt if self._pid == os.getpid() else None

    def new_span(self, kind: str, name: str, details: Mapping[str, Any]) -> Span | None:
        attempt = self.open_attempt()
        if attempt is None or details["run_id"] in self.spans:
            return None
        span = Span(attempt, kind, name, attempt.parent_of(details.get("parent_run_id")))
        if span.parent is attempt.root:
            attempt.label(scalars_in(details.get("metadata") or {}))
        if kind != "chain":
            attempt.attach(span, details["run_id"])
        return span


class Attempt(Recording):
    def __init__(
        self,
        run: OpenRun | None,
        run_key: str | None,
        thread_id: str | None,
        steps: Steps,
        safe_to_repeat: Collection[str],
    ) -> None:
        super().__init__(run, run_key, thread_id)
        self.steps = steps
        self.safe_to_repeat = set(safe_to_repeat)
        self.handler = AttemptHandler(self)
        self.root = Span(proxy(self), "chain", "", None)
        self.output: Any = UNSET
        self.halted: BaseException | None = None
        self.doubts: dict[str, tuple[InDoubtError, Span]] = {}
        """Guarded calls whose exception is on its way, to a retry that may yet settle them."""
        self.expected: dict[UUID, StepState | None] = {}
        """Intercepted calls by LangChain's run id, with the slot of each model call."""
        self.errors: list[tuple[BaseException, Span]] = []
        self.step_errors: list[tuple[BaseException, StepState]] = []
        self.raised_by_tasks: dict[str, str] = {}
        """The interrupts that have left a graph's task, by id, with that task's scope."""
        self.has_checkpointer = False
        self.inputs_given: Counter[str] = Counter()
        """How often this attempt has started an inner graph, by thread."""
        self._scopes = Scopes()
        self._unvouched: set[Span] = set()
        self._halted_in: set[Span] = set()
        self._interrupted: set[Span] = set()
        self._matching: list[Span] = []

    def complete(self) -> None:
        """A task that the run leaves behind is outside it from now on.

        This also cuts its cycles, so that its memory is freed at once.
        """
        self.handler.attempt = None
        self.steps.taken.clear()
        self._scopes.restart()

    def active(self) -> Setting[AttemptHandler | None]:
        """Never held across a `yield`, where it would leak to the consumer."""
        return Setting(active_handler, self.handler)

    def parent_of(self, run_id: UUID | None) -> Span:
        parent = self.handler.spans.get(run_id)
        if parent is None:  # the call replaced its callbacks
            ambient = (var_child_runnable_config.get() or {}).get("callbacks")
            parent = self.handler.spans.get(getattr(ambient, "parent_run_id", None), self.root)
        body = running_body.get()
        if body and body.recording is self and not parent.is_inside(body):
            return body
        return parent

    def attach(self, span: Span, run_id: UUID) -> None:
        if run_id in self.expected:
            if slot := self.expected[run_id]:
                self.mark(span, slot)
        elif span.kind == "retriever":  # it may only combine others, as an ensemble does
            self.watch(span)
        else:
            self.unjournaled(span)

    def watch(self, span: Span) -> None:
        self._unvouched.add(span)

    def unjournaled(self, span: Span) -> None:
        span.marks = {"unjournaled": True}
        warn_unjournaled(
            f"The {span.kind} {span.name} bypasses LangChain's own methods, so it is not journaled"
            " and a resumed run calls it again. Call it from a function marked with @step."
        )

    def orphan(self, name: str) -> NoReturn:
        """For a body whose span has gone: its caller was cancelled before it could start."""
        raise Halt(asyncio.CancelledError(f"The call of {name} was cancelled before it started."))

    def mark(self, span: Span, slot: StepState) -> None:
        span.slot = slot
        span.marks = {"step": slot.step.ordinal, **({"replayed": True} if slot.replayed else {})}

    # The tree

    def start(
        self, span: Span, place: str, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> None:
        self._scopes.place(span, place)
        if span.is_task:
            self.steps.enter_task(span)
        if failed := self._scopes.earlier_try(span):
            self.try_again(failed)
        super().start(span, place, payload, values)
        if span.slot and span.index is not None and not span.slot.replayed:
            span.slot.step.event = span.index

    def graph_resumed(self, span: Span) -> None:
        self._scopes.number_graph(span)
        self.steps.from_checkpoint = self.steps.ran_a_graph = True
        self.interrupts = None

    def before_tool(self, span: Span) -> Work | None:
        return None if span.id in self.expected else self.flush

    def finish(self, span: Span, payload: dict[str, Any], values: Mapping[str, Any]) -> Work | None:
        if span.is_task and (cause := self._halt_within(span)):
            # Something in the task swallowed it. The task's result must not be saved.
            super().fail(span, cause)
            raise HaltTask(cause)
        if span.parent is self.root:
            self.output = values["output"]
        if span in self._unvouched:
            self.unjournaled(span)
        if span.slot and (span.slot.step.questions or span.slot.step.started):
            payload["started"] = dict(span.slot.step.started)
            values = {**values, "interrupts": span.slot.questions()}
        work = super().finish(span, payload, values)
        slot = self.expected.pop(span.id, None) if span.id else None
        if slot is None or slot.replayed:
            return work or self._before_checkpoint(span)
        replies = [values["output"], *values.get("alternatives", ())]
        self.write(slot, State.DONE, result=private_copy(replies))
        return self.commit

    def fail(self, span: Span, error: BaseException) -> Work | None:
        work = super().fail(span, error)
        slot = self.expected.pop(span.id, None) if span.id else None
        if stop_reason(error) is None and not isinstance(error, Halt):
            self.errors.append((error, span))
            self._scopes.note_failure(span)
            if slot:
                self.step_failed(slot, error)
            work = work or self._before_checkpoint(span)
        if span.is_task:
            if isinstance(error, GraphInterrupt):
                self._interrupted.add(span)
                for interrupt in error.args[0]:
                    self.raised_by_tasks.setdefault(interrupt.id, span.scope)
            elif isinstance(error, Halt):
                self._halted_in.add(span)
                raise HaltTask(error.cause)
        return work

    def _before_checkpoint(self, span: Span) -> Work | None:
        """No later attempt comes by a step that a checkpoint covers, so its end cannot wait."""
        may_be_covered = span.slot and span.task and self.has_checkpointer
        return self.commit if may_be_covered else None

    # Steps

    async def match(self, driver: Driver, ask: StepRequest, waiter: Span) -> StepState:
        limit = time.monotonic() + (self.run.project.wait_limit if self.run else WAIT_LIMIT)

        def others_at_work() -> bool:
            spans = self.open.copy()
            idle = {span.parent for span in spans}.union(self._matching)
            return self.halted is None and bool(spans - idle) and time.monotonic() < limit

        if self._unvouched:
            self._unvouched.difference_update(ask.parent.lineage())
        self._matching.append(waiter)
        try:
            slot = await self.steps.match(driver, ask, others_at_work)
        except AROError as error:
            self.halt(error, waiter)
        finally:
            self._matching.remove(waiter)
        if slot.step.optional and self.run:  # a later try came by it, so a resumed run must too
            slot.step.optional = False
            if slot.is_done:
                self.write(slot, State.DONE, slot.call.result, slot.call.error)
        return slot

    def write(self, slot: StepState, state: str, result: Any = UNSET, error: Any = UNSET) -> None:
        """Have the step stored with the next commit."""
        slot.state, slot.call.result, slot.call.error = state, result, error
        if run := self.run:
            slot.claim = run.project.claim(
                slot.id, Kind.STEP, state, slot.call, name=slot.name, run_id=run.id
            )
            run.journal.stage(slot.claim)

    def step_failed(self, slot: StepState, error: BaseException) -> None:
        """Whether the run moves past the error is known only later, so it is stored for now."""
        self.step_errors.append((error, slot))
        if not slot.is_done:
            self.write(slot, State.DONE, error=private_copy(error))

    def try_again(self, failed: Span) -> None:
        """On a retry, effects are not made twice, but models and reads get a fresh chance."""
        for slot in self.steps.give_back(lambda parent: parent.is_inside(failed)):
            slot.step.optional = True
            if slot.is_done and (slot.repeatable or slot.failed):
                self.write(slot, State.RELEASED)
            elif slot.is_done or not (slot.repeatable or slot.has_effect):  # or it is guarded
                self.write(slot, slot.state, slot.call.result, slot.call.error)

    def restart(self) -> None:
        """Before an interrupt is answered: the tasks that raised it begin again."""
        self.steps.give_back(
            lambda parent: parent.task is not None and parent.task in self._interrupted
        )
        self.steps.restart()
        self.interrupts = None
        self._scopes.restart()

    def commit(self) -> None:
        try:
            self.flush()
        except AROError as error:
            self.halt(error, self.root)

    # Stopping

    def halt(self, cause: BaseException, where: Span) -> NoReturn:
        self.halted = self.halted or cause
        self._halted_in.update(where.lineage())
        raise Halt(self.halted)

    def raise_failure(self) -> None:
        if self.failure:
            self.halt(self.failure, self.root)

    def obstacle(self) -> BaseException | None:
        doubts = list(self.doubts.values())
        return self.halted or self.failure or (doubts[0][0] if doubts else None)

    def check(self, where: Span, *, settling: str | None = None) -> None:
        """Before anything goes live."""
        self.doubts.pop(settling or "", None)
        if self.run and self.run.ending:
            self.halt(asyncio.CancelledError("The run that this call belongs to has ended."), where)
        if cause := self.obstacle():
            self.halt(cause, where)

    def _halt_within(self, task: Span) -> BaseException | None:
        doubted = any(span.is_inside(task) for _, span in list(self.doubts.values()))
        if not (doubted or task in self._halted_in):
            return None
        self.halted = self.obstacle()
        self._halted_in.update(task.lineage())
        return self.halted


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: active_handler.set(None))
