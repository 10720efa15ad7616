"""How an attempt at a wrapped run ends, and what the next one must know of that."""

from asyncio import CancelledError
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from langchain_core.messages import BaseMessage, message_chunk_to_message
from langchain_core.runnables import RunnableLambda
from langgraph.types import Command, GraphOutput, StateSnapshot
from msgspec import UNSET
from pydantic import ValidationError

from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.interrupts import Answer, Interrupts, questions
from langchain_aro.capture.durable.runner import Runner
from langchain_aro.capture.steps import blame
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.errors import AROError, StoreError, WaitTimeoutError
from langchain_aro.ledger.runs import OpenRun, private, private_id
from langchain_aro.process.drivers import Driver, Poller
from langchain_aro.store import State
from langchain_aro.values.encode import private_copy


@dataclass
class StartedAttempt:
    runner: Runner
    run: OpenRun
    dialogue: Interrupts
    streaming: bool
    held_at: StateSnapshot | None = None
    """The breakpoint that the graph had reached, which only its caller may send it past."""
    new_answers: list[Answer] = field(default_factory=list)
    is_unattended: bool = False
    """No caller will ask again, so a store outage or a closing loop leaves it to recovery."""
    final_seal: bytes | None = None
    """Set once it has completed the run."""

    def held_output(self) -> Any:
        assert self.held_at is not None
        self.runner.attempt.recording.interrupts = ()
        values = self._as_output(self.held_at.values)
        return GraphOutput(values) if self.runner.options.get("version") == "v2" else values

    async def end(self, driver: Driver, output: Any, error: BaseException | None) -> None:
        """Seal the run. After a cancellation, the last tool body to leave does that."""
        if self.run.is_inherited:
            return
        attempt = self.runner.attempt
        try:
            if error is None or isinstance(error, Exception):
                poller = Poller(driver, self.run.project.wait_limit)
                with suppress(WaitTimeoutError):
                    while attempt.recording.is_busy:
                        await poller.wait("a tool")
        finally:
            if work := attempt.recording.when_idle(partial(self._close, output, error)):
                try:
                    await driver.run(work)
                except AROError:
                    if not isinstance(error, AROError):  # else it has been said already
                        raise

    def _close(self, output: Any, error: BaseException | None) -> None:
        attempt, run = self.runner.attempt, self.run
        self.runner.close()
        if self.is_unattended and isinstance(error, StoreError | CancelledError):
            run.leave()
            return
        status, values = attempt.recording.ending(error)
        if is_completed := status == State.COMPLETED:
            self.runner.close(is_completed=True)
        outcome = resume_data.Outcome()
        if error is None:
            outcome = self._outcome(output, status)
        elif isinstance(error, Exception):
            outcome.error = private_copy(error)
        if status == State.FAILED:
            assert error is not None
            self._blame(error)
        if status == State.INTERRUPTED and not run.record.waiting_on:
            # A task that still waits for its answer may not have run again.
            asked = questions(attempt.recording.interrupts or (), attempt.raised_by_tasks)
            self.dialogue.pending = {i: self.dialogue.pending.get(i, q) for i, q in asked.items()}
        run.record.recoveries, next_input = 0, self.runner.next_input
        if (
            run.record.waiting_on
            and isinstance(next_input, Command)
            and isinstance(next_input.resume, dict)
        ):
            # A task that fails has its answer saved, and would take it again for its next question.
            saved = any(span.is_task for _, span in attempt.errors)
            self.dialogue.undelivered = [] if saved else list(next_input.resume)
        records = [outcome, self.dialogue] if self.dialogue != Interrupts() else [outcome]
        run.close(
            status,
            values,
            [private(run.project, run.id, record) for record in records],
            delete=[private_id(run.id, "settings")] if is_completed else (),
        )
        self.final_seal = run.sealed if is_completed else None

    def _outcome(self, output: Any, status: str) -> resume_data.Outcome:
        play, options = self.runner, self.runner.options
        last = checkpoints.last_of(play.runnable)
        # A graph or a classic chain streams its steps, which do not add up to its output.
        adds_up = not (play.attempt.matcher.ran_a_graph or hasattr(last, "prep_outputs"))
        if self.streaming:
            output = play.attempt.output
            is_graph = hasattr(play.runnable, "output_channels") and not options.get("output_keys")
            if status != State.COMPLETED or output is UNSET or not (adds_up or is_graph):
                return resume_data.Outcome()
            is_message = isinstance(output, BaseMessage)
            output = message_chunk_to_message(output) if is_message else self._as_output(output)
        return resume_data.Outcome(
            output=self.run.journal.keep(output),
            style="" if self.streaming else resume_data.style_of(options),
            is_one_chunk=adds_up
            and (not isinstance(output, dict) or isinstance(last, RunnableLambda)),
        )

    def _as_output(self, state: Any) -> Any:
        """A graph's whole state, cut down to its output schema."""
        channels = getattr(self.runner.runnable, "output_channels", None)
        if not (isinstance(channels, list | tuple) and isinstance(state, dict)):
            return state
        return {name: state[name] for name in channels if name in state}

    def _blame(self, error: BaseException) -> None:
        attempt = self.runner.attempt
        if blame.failed_steps(attempt, error):
            return
        if (
            isinstance(error, ValidationError)
            and self.new_answers
            and not attempt.matcher.went_live
        ):
            # The answer did not fit the interrupt's schema, so the question is still open.
            del self.dialogue.answers[-len(self.new_answers) :]
        else:
            blame.last_reply(attempt, error)
