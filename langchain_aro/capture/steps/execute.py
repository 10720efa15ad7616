"""A body as a step of a wrapped run: that of a tool, retriever, decision model or `step()`."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from langgraph.config import get_config
from langgraph.errors import GraphInterrupt, ParentCommand
from langgraph.types import Command, interrupt
from msgspec import UNSET

from langchain_aro.capture.recording.spans import Span, stop_reason
from langchain_aro.capture.steps.attempt import Attempt, running_body
from langchain_aro.capture.steps.current import Setting
from langchain_aro.capture.steps.state import StepRequest, StepState
from langchain_aro.capture.upstream.stop_signals import Halt
from langchain_aro.errors import AROError, NotExecuted, NotRestorableError, UsageError
from langchain_aro.ledger import calls
from langchain_aro.ledger.records import Call, StoredCall
from langchain_aro.ledger.request import CallRequest
from langchain_aro.process.drivers import Driver
from langchain_aro.store import Kind, State
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder, private_copy
from langchain_aro.values.table import Node

Body = Callable[[], Awaitable[Any]]

_TASK_IDS = re.compile(r":[0-9a-f-]{36}|\|\d+(?=\||$)")
_provider_key: ContextVar[str | None] = ContextVar("aro_provider_key", default=None)


def idempotency_key() -> str:
    """The key to hand to the provider. Every attempt at the same effect gets the same one."""
    key = _provider_key.get()
    if key is None:
        raise UsageError(
            "idempotency_key() works only inside a guarded tool, or a tool or step of a"
            " wrapped run."
        )
    return key


def providing(key: str) -> Setting[str | None]:
    return Setting(_provider_key, key)


def redirection(signal: ParentCommand) -> Node:
    """A command to a parent graph, without the task ids that another attempt would not have."""
    command = signal.args[0]
    return private_copy(replace(command, graph=command.graph and _TASK_IDS.sub("", command.graph)))


def outcome_of(call: Call, what: str) -> tuple[Any, BaseException | None]:
    """What a finished call returned, or what it raised."""
    try:
        if call.erased:
            raise NotRestorableError("it was erased")
        value = restore(call.result if call.error is UNSET else call.error)
    except NotRestorableError as error:
        raise NotRestorableError(
            f"This call of {what} has run, and will not run again, but its result cannot be given"
            f" back: {error}."
        ) from None
    if call.error is UNSET:
        return value, None
    return None, ParentCommand(value) if isinstance(value, Command) else value


@dataclass
class BodyStep:
    attempt: Attempt
    span: Span
    body: Body
    protection: str
    """`claim` for an effect, `guard` if a guard stands inside, `none` if safe to repeat."""
    prepare: Callable[[], None]
    """Teaches the codec the body's return type."""
    tool_call_id: str | None = None
    adapt: Callable[[Any, Call], Any] = lambda result, _: result
    """Fits a recorded result to this call."""
    variant: str = ""

    async def run(self, driver: Driver) -> Any:
        attempt, span = self.attempt, self.span
        assert span.parent is not None
        ask = StepRequest(
            span.kind,
            span.name,
            span.request,
            span.parent,
            span.scope,
            self.variant,
            self.tool_call_id,
        )
        slot = await attempt.match(driver, ask, span)
        slot.has_effect, slot.repeatable = self.protection == "claim", self.protection == "none"
        if outcome := self._recorded_outcome(slot):
            return self._replay(slot, *outcome)
        slot.replayed = False
        attempt.mark(span, slot)
        if attempt.run is None:
            self._ask_again(slot)
        if self.protection != "guard" or attempt.run is None:
            attempt.check(span)
        if self.protection == "claim":
            return await self._with_claim(driver, slot)
        return await self._without_claim(driver, slot)

    def _recorded_outcome(self, slot: StepState) -> tuple[Any, BaseException | None] | None:
        if not slot.is_done:
            return None
        self.prepare()
        try:
            return outcome_of(slot.call, slot.name)
        except NotRestorableError as error:
            if slot.repeatable and self.attempt.run:
                return None
            self.attempt.halt(error, self.span)

    def _replay(self, slot: StepState, result: Any, error: BaseException | None) -> Any:
        slot.replayed = True
        self.attempt.mark(self.span, slot)
        if (
            (run := self.attempt.run)
            and slot.claim
            and StoredCall(slot.claim, slot.call).is_noteworthy
        ):
            run.note(slot.id, slot.name, slot.call.args, slot.call.facts, self.span.index)
        self._ask_again(slot)
        _skip(slot.step.started)
        if error is None:
            return self.adapt(result, slot.call)
        if slot.failed:
            self.attempt.step_failed(slot, error)
        raise error

    def _ask_again(self, slot: StepState) -> None:
        """LangGraph hands out answers by count, so a skipped body must use up its own."""
        for question in slot.questions():
            interrupt(question)

    def _begin(self, slot: StepState) -> None:
        slot.call.tool_call_id = self.tool_call_id
        slot.step.event, slot.step.started = self.span.index or -1, {}
        slot.call.result = slot.call.error = UNSET

    async def _enter(self, slot: StepState, key: str) -> Any:
        self.attempt.steps.entered.add(slot.step.ordinal)
        try:
            with Setting(running_body, self.span), providing(key):
                return await self.body()
        except GraphInterrupt as signal:
            for asked in signal.args[0]:
                if asked.id not in self.attempt.raised_by_tasks:
                    slot.step.questions[_answers_given() or asked.id] = private_copy(asked.value)
            raise

    async def _without_claim(self, driver: Driver, slot: StepState) -> Any:
        attempt, commits = self.attempt, self.protection == "none"
        self._begin(slot)
        attempt.write(slot, State.RELEASED)
        if commits and self.span.kind == "tool":
            await driver.run(attempt.commit)
            driver.raise_if_cancelled()
        try:
            result = await self._enter(slot, slot.id)
        except ParentCommand as signal:
            attempt.write(slot, State.DONE, error=redirection(signal))
            raise
        except Exception as error:
            if stop_reason(error) is None and attempt.obstacle() is None:
                attempt.step_failed(slot, error)
            raise
        attempt.write(slot, State.DONE, private_copy(result))
        if commits:  # a guard has stored the result already
            await driver.run(attempt.commit)
        return result

    async def _with_claim(self, driver: Driver, slot: StepState) -> Any:
        attempt, span = self.attempt, self.span
        hold = await self._claim(driver, slot)
        if isinstance(hold, StoredCall):  # it finished late, or someone has just resolved it
            slot.adopt(hold)
            if outcome := self._recorded_outcome(slot):
                return self._replay(slot, *outcome)
            raise AssertionError("A finished effect is never run again")
        slot.adopt(hold.entry)

        async def settle(end: Callable[[], None]) -> None:
            try:
                await driver.run(end)
            except AROError as error:
                attempt.halt(error, span)
            slot.adopt(hold.entry)

        try:
            result = await self._enter(slot, hold.entry.call.provider_key)
        except GraphInterrupt:
            await settle(hold.release)
            raise
        except ParentCommand as signal:
            await settle(partial(hold.finish, error=redirection(signal)))
            raise
        except BaseException as error:
            if stop_reason(error) or isinstance(error, Halt) or attempt.halted:
                await settle(hold.doubt)
            else:
                await settle(partial(hold.finish, error=private_copy(error)))
                slot.has_effect = not isinstance(error, NotExecuted)
                attempt.step_failed(slot, error)
            raise
        await settle(partial(hold.finish, result=private_copy(result)))
        return result

    async def _claim(self, driver: Driver, slot: StepState) -> calls.HeldCall | StoredCall:
        attempt, span, run = self.attempt, self.span, self.attempt.run
        assert run is not None
        self._begin(slot)
        arguments = span.request if isinstance(span.request, dict) else {"input": span.request}
        request = CallRequest(
            project=run.project,
            id=slot.id,
            kind=Kind.STEP,
            tool=slot.name,
            call=Call(tool_call_id=self.tool_call_id, step=slot.step),
            run=run,
            span=span.index,
        )
        try:
            request.call.args = Encoder(run.project.redactor).encode(arguments)
            if slot.claim:
                await driver.run(attempt.flush)
            return await calls.acquire(driver, request)
        except AROError as error:
            attempt.halt(error, span)


def _scratchpad() -> Any:
    try:
        return get_config()["configurable"].get("__pregel_scratchpad")
    except RuntimeError:
        return None


def _answers_given() -> str | None:
    """Which of its task's questions is being asked. Unlike an id, that holds in a new thread."""
    return str(len(scratchpad.resume)) if (scratchpad := _scratchpad()) else None


def _skip(started: dict[str, int]) -> None:
    """LangGraph names subgraphs and tasks by count. The next must not get a skipped one's state."""
    if started and (scratchpad := _scratchpad()):
        for _ in range(started.get("subgraphs", 0)):
            scratchpad.subgraph_counter()
        for _ in range(started.get("tasks", 0)):
            scratchpad.call_counter()
