"""A body as a step of a wrapped run: that of a tool, retriever, decision model or `step()`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from langgraph.errors import GraphBubbleUp, GraphInterrupt, ParentCommand
from langgraph.types import interrupt
from msgspec import UNSET

from langchain_aro.capture.matching.state import AttemptSpan, StepRequest, StepState
from langchain_aro.capture.recording.spans import stop_reason
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.branches import branch_of, in_branch
from langchain_aro.capture.steps.context import providing, running_body, setting
from langchain_aro.capture.steps.running.claimed import Body, Ending, outcome_of, run_claimed
from langchain_aro.capture.steps.running.switches import pause_if_off, switches_of_tool
from langchain_aro.capture.steps.running.taking import account_for, take_step
from langchain_aro.capture.upstream import tasks
from langchain_aro.capture.upstream.stop_signals import Halt, cause_of
from langchain_aro.errors import (
    AROError,
    InDoubtError,
    NotExecuted,
    NotRestorableError,
    ToolDisabledError,
    UnsettledCallError,
)
from langchain_aro.ledger import calls
from langchain_aro.ledger.records import Call, StoredCall
from langchain_aro.ledger.request import CallRequest
from langchain_aro.process.drivers import Driver
from langchain_aro.store import Kind, State
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder, private_copy
from langchain_aro.values.table import Node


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
            branch_of(span.parent, span.item),
            has_effect=self.protection != Protection.NONE,
            variant=self.variant,
            tool_call_id=self.tool_call_id,
        )
        step = await take_step(driver, attempt, request, span)
        step.is_claimed = self.protection == Protection.CLAIM
        if outcome := self._recorded_outcome(step):
            return self._replay(step, *outcome)
        step.replayed = False
        attempt.mark(span, step)
        if attempt.is_offline:
            self._ask_again(step)
        elif span.kind == "tool" and self.protection == Protection.NONE:
            await pause_if_off(driver, attempt, span, self._switches())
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
            return outcome_of(step.call, step.name, self.attempt.restore_error)
        except NotRestorableError as error:
            if self.protection == Protection.NONE and not self.attempt.is_offline:
                return None
            self.attempt.stops.halt(error, self.span)

    def _replay(self, step: StepState, result: Any, error: BaseException | None) -> Any:
        step.replayed = True
        self.attempt.mark(self.span, step)
        note_history(self.attempt, step, self.span)
        self._ask_again(step)
        tasks.skip_started(step.place.started)
        self._write_again(step.place.writes)
        if error is None:
            return self.adapt(result, step.call)
        if step.failed:
            self.attempt.step_failed(step, error)
        raise error

    def _ask_again(self, step: StepState) -> None:
        """LangGraph hands out answers by count, so a skipped body must use up its own."""
        for question in step.place.questions.values():
            interrupt(restore(question, lossy=True))

    def _write_again(self, writes: list[Node]) -> None:
        """A body can write to its graph's channels itself, as deepagents does to store a file."""
        try:
            tasks.send(restore(writes))
        except NotRestorableError as error:
            lost = f"{self.span.name} has run, but what it wrote to its graph is lost: {error}."
            self.attempt.stops.halt(NotRestorableError(lost), self.span)

    def _begin(self, step: StepState) -> None:
        step.call.tool_call_id, step.call.result, step.call.error = self.tool_call_id, UNSET, UNSET
        step.place.event, step.place.started = self.span.index or -1, {}
        step.place.effect = self.protection != Protection.NONE

    async def _enter(self, driver: Driver, step: StepState) -> Any:
        attempt, is_guarded = self.attempt, self.protection == Protection.GUARD
        earlier_writes, step.place.writes = step.place.writes, []
        try:
            with in_frame(attempt, step), setting(running_body, self.span):
                result = await self.body()
                if not is_guarded:  # a guard may answer for the body without running it
                    await account_for(driver, attempt, step, self.span)
        except GraphInterrupt as signal:
            for asked in signal.args[0]:
                if asked.id not in attempt.raised_by_tasks:
                    turn = tasks.answers_given() or asked.id
                    step.place.questions[turn] = private_copy(asked.value)
            raise
        if is_guarded and not step.place.writes:
            self._write_again(earlier_writes)
        return result

    async def _without_claim(self, driver: Driver, step: StepState) -> Any:
        attempt, commits = self.attempt, self.protection == Protection.NONE
        self._begin(step)
        attempt.write(step, State.RELEASED)
        if commits and self.span.kind == "tool":
            await driver.run(attempt.commit)
            driver.raise_if_cancelled()
        try:
            with providing(step.id):
                result = await self._enter(driver, step)
        except ParentCommand as signal:
            attempt.write(step, State.DONE, error=private_copy(tasks.without_task_ids(signal)))
            raise
        except Exception as error:
            if stop_reason(error) is None and attempt.stops.obstacle() is None:
                attempt.step_failed(step, error)
            raise
        copy = private_copy(result)
        attempt.write(step, State.DONE, attempt.run.journal.keep_large(result) or copy)
        step.call.result = copy
        if commits:  # a guard has stored the result already
            await driver.run(attempt.commit)
        return result

    async def _with_claim(self, driver: Driver, step: StepState) -> Any:
        attempt, span = self.attempt, self.span
        held = await self._claim(driver, step)
        if isinstance(held, StoredCall):  # it finished late, or someone has just resolved it
            step.adopt(held)
            if outcome := self._recorded_outcome(step):
                return self._replay(step, *outcome)
            raise AssertionError("A finished effect is never run again")
        step.adopt(held.stored)

        def ending_for(error: BaseException) -> Ending:
            if _starts_again_after(error, attempt.matcher.history.children(step)):
                return held.release
            if stop_reason(error) or isinstance(error, Halt) or attempt.stops.halted:
                return held.doubt
            step.is_claimed = not isinstance(error, NotExecuted)
            attempt.step_errors.append((error, step))
            is_refusal = isinstance(error, NotExecuted) and not held.stored.call.doubted
            return partial(held.finish, error=private_copy(error), needs_new_key=is_refusal)

        try:
            return await run_claimed(
                driver,
                held,
                partial(self._enter, driver, step),
                ending_for=ending_for,
                on_store_error=partial(attempt.stops.halt, where=span),
            )
        finally:
            step.adopt(held.stored)

    async def _claim(self, driver: Driver, step: StepState) -> calls.HeldCall | StoredCall:
        self._begin(step)
        given = self.span.request
        arguments = given if isinstance(given, dict) else {"input": given}
        return await claim_step(driver, self.attempt, step, self.span, arguments, self._switches())

    def _switches(self) -> list[str]:
        return switches_of_tool(self.attempt, self.span, self.tool_call_id)


def note_history(attempt: Attempt, step: StepState, span: AttemptSpan) -> None:
    """A replayed step that was ever in doubt shows how that ended."""
    if step.claim and StoredCall(step.claim, step.call).is_noteworthy:
        attempt.run.note(step.id, step.name, step.call.args, step.call.facts, span.index)


def _starts_again_after(error: BaseException, inside: list[StepState]) -> bool:
    """Whether a body that this pause cuts short may run again from its first line.

    Whoever asks a question in a tool expects that, as in LangGraph. Nobody writes a tool for the
    off switch, so only one that was running an agent is taken to have done nothing else.
    """
    cause = cause_of(error)
    if isinstance(cause, ToolDisabledError) and not any(map(_is_an_agents, inside)):
        return False
    is_signal = isinstance(error, Halt | GraphBubbleUp)
    return is_signal and isinstance(cause, GraphInterrupt | UnsettledCallError)


def _is_an_agents(step: StepState) -> bool:
    return step.is_task or step.place.kind == "model"


@contextmanager
def in_frame(attempt: Attempt, frame: StepState) -> Iterator[None]:
    """Around a task or a body that runs, whose recorded steps the run may now come by."""
    history, failed = attempt.matcher.history, False
    history.enter(frame)
    try:
        with in_branch(""):
            yield
    except Exception as error:
        failed = stop_reason(error) is None
        raise
    finally:
        history.leave(frame, failed=failed)


async def claim_step(
    driver: Driver,
    attempt: Attempt,
    step: StepState,
    where: AttemptSpan,
    arguments: Any,
    switches: list[str],
) -> calls.HeldCall | StoredCall:
    """The right to make a step's effect, or its outcome if that has come in since."""
    run = attempt.run
    request = CallRequest(
        project=run.project,
        id=step.id,
        kind=Kind.STEP,
        tool=step.name,
        call=Call(tool_call_id=step.call.tool_call_id, step=step.place),
        run=run,
        span=where.index if where.step is step else None,
        switches=switches,
        is_new=step.claim is None,
    )
    try:
        request.call.args = Encoder(run.project.redactor).encode(arguments)
        if step.claim:
            await driver.run(attempt.recording.flush)
        return await calls.acquire(driver, request)
    except AROError as error:
        inside = attempt.matcher.history.children(step)
        if isinstance(error, InDoubtError) and inside:
            error.args = (
                f"{error} If {step.name} does nothing but run other steps, such as an agent,"
                f' name it in wrap(safe_to_repeat=["{step.name}"]), and it resumes by itself.',
            )
        attempt.stops.halt(error, where)
