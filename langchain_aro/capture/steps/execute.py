"""A body as a step of a wrapped run: that of a tool, retriever, decision model or `step()`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from langgraph.errors import GraphInterrupt, ParentCommand
from langgraph.types import interrupt
from msgspec import UNSET

from langchain_aro.capture.matching.state import AttemptSpan, StepRequest, StepState
from langchain_aro.capture.recording.spans import stop_reason
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.claimed import Body, Ending, outcome_of, run_claimed
from langchain_aro.capture.steps.context import providing, running_body, setting
from langchain_aro.capture.upstream import tasks
from langchain_aro.capture.upstream.stop_signals import Halt
from langchain_aro.errors import AROError, NotExecuted, NotRestorableError
from langchain_aro.ledger import calls
from langchain_aro.ledger.records import Call, StoredCall
from langchain_aro.ledger.request import CallRequest
from langchain_aro.process.drivers import Driver
from langchain_aro.store import Kind, State
from langchain_aro.values.encode import Encoder, private_copy


class Protection(Enum):
    """What keeps a body from running twice."""

    CLAIM = auto()
    """The step's own claim, as the body may have an effect."""
    GUARD = auto()
    """A guard that stands inside the step."""
    NONE = auto()
    """Nothing, as the body is safe to repeat."""


@dataclass
class BodyStep:
    """Runs a body and records its outcome, or gives back the outcome that is on record."""

    attempt: Attempt
    span: AttemptSpan
    body: Body
    protection: Protection
    prepare: Callable[[], None]
    """Teaches the codec the body's return type."""
    tool_call_id: str | None = None
    adapt: Callable[[Any, Call], Any] = lambda result, _: result
    """Fits a recorded result to this call."""
    variant: str = ""

    async def run(self, driver: Driver) -> Any:
        attempt, span = self.attempt, self.span
        assert span.parent is not None
        request = StepRequest(
            span.kind,
            span.name,
            span.request,
            span.parent,
            span.path,
            self.variant,
            self.tool_call_id,
        )
        step = await attempt.match(driver, request, span)
        step.has_effect, step.repeatable = (
            self.protection == Protection.CLAIM,
            self.protection == Protection.NONE,
        )
        if outcome := self._recorded_outcome(step):
            return self._replay(step, *outcome)
        step.replayed = False
        attempt.mark(span, step)
        if attempt.is_offline:
            self._ask_again(step)
        if self.protection != Protection.GUARD or attempt.is_offline:
            attempt.check(span)
        if self.protection == Protection.CLAIM:
            return await self._with_claim(driver, step)
        return await self._without_claim(driver, step)

    def _recorded_outcome(self, step: StepState) -> tuple[Any, BaseException | None] | None:
        if not step.is_done:
            return None
        self.prepare()
        try:
            return outcome_of(step.call, step.name)
        except NotRestorableError as error:
            if step.repeatable and not self.attempt.is_offline:
                return None
            self.attempt.stops.halt(error, self.span)

    def _replay(self, step: StepState, result: Any, error: BaseException | None) -> Any:
        step.replayed = True
        self.attempt.mark(self.span, step)
        if step.claim and StoredCall(step.claim, step.call).is_noteworthy:
            call = step.call
            self.attempt.run.note(step.id, step.name, call.args, call.facts, self.span.index)
        self._ask_again(step)
        tasks.skip_started(step.place.started)
        if error is None:
            return self.adapt(result, step.call)
        if step.failed:
            self.attempt.step_failed(step, error)
        raise error

    def _ask_again(self, step: StepState) -> None:
        """LangGraph hands out answers by count, so a skipped body must use up its own."""
        for question in step.questions():
            interrupt(question)

    def _begin(self, step: StepState) -> None:
        step.call.tool_call_id = self.tool_call_id
        step.place.event, step.place.started = self.span.index or -1, {}
        step.call.result = step.call.error = UNSET

    async def _enter(self, step: StepState) -> Any:
        self.attempt.matcher.entered.add(step.place.ordinal)
        try:
            with setting(running_body, self.span):
                return await self.body()
        except GraphInterrupt as signal:
            for asked in signal.args[0]:
                if asked.id not in self.attempt.raised_by_tasks:
                    step.place.questions[tasks.answers_given() or asked.id] = private_copy(
                        asked.value
                    )
            raise

    async def _without_claim(self, driver: Driver, step: StepState) -> Any:
        attempt, commits = self.attempt, self.protection == Protection.NONE
        self._begin(step)
        attempt.write(step, State.RELEASED)
        if commits and self.span.kind == "tool":
            await driver.run(attempt.commit)
            driver.raise_if_cancelled()
        try:
            with providing(step.id):
                result = await self._enter(step)
        except ParentCommand as signal:
            attempt.write(step, State.DONE, error=private_copy(tasks.without_task_ids(signal)))
            raise
        except Exception as error:
            if stop_reason(error) is None and attempt.stops.obstacle() is None:
                attempt.step_failed(step, error)
            raise
        attempt.write(step, State.DONE, private_copy(result))
        if commits:  # a guard has stored the result already
            await driver.run(attempt.commit)
        return result

    async def _with_claim(self, driver: Driver, step: StepState) -> Any:
        attempt, span = self.attempt, self.span
        hold = await self._claim(driver, step)
        if isinstance(hold, StoredCall):  # it finished late, or someone has just resolved it
            step.adopt(hold)
            if outcome := self._recorded_outcome(step):
                return self._replay(step, *outcome)
            raise AssertionError("A finished effect is never run again")
        step.adopt(hold.entry)

        def ending_for(error: BaseException) -> Ending:
            if isinstance(error, GraphInterrupt):
                return hold.release
            if stop_reason(error) or isinstance(error, Halt) or attempt.stops.halted:
                return hold.doubt
            step.has_effect = not isinstance(error, NotExecuted)
            attempt.step_errors.append((error, step))
            return partial(hold.finish, error=private_copy(error))

        try:
            return await run_claimed(
                driver,
                hold,
                partial(self._enter, step),
                ending_for=ending_for,
                on_store_error=partial(attempt.stops.halt, where=span),
            )
        finally:
            step.adopt(hold.entry)

    async def _claim(self, driver: Driver, step: StepState) -> calls.HeldCall | StoredCall:
        attempt, span, run = self.attempt, self.span, self.attempt.run
        self._begin(step)
        arguments = span.request if isinstance(span.request, dict) else {"input": span.request}
        request = CallRequest(
            project=run.project,
            id=step.id,
            kind=Kind.STEP,
            tool=step.name,
            call=Call(tool_call_id=self.tool_call_id, step=step.place),
            run=run,
            span=span.index,
        )
        try:
            request.call.args = Encoder(run.project.redactor).encode(arguments)
            if step.claim:
                await driver.run(attempt.recording.flush)
            return await calls.acquire(driver, request)
        except AROError as error:
            attempt.stops.halt(error, span)
