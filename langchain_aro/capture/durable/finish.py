"""How an attempt at a wrapped run ends, and what the next one must know of that."""

from asyncio import CancelledError
from contextlib import suppress
from functools import partial
from typing import Any

from langchain_core.messages import BaseMessage, message_chunk_to_message
from langchain_core.runnables import Runnable, RunnableLambda
from langgraph.types import Command, GraphOutput
from msgspec import UNSET
from pydantic import ValidationError

from langchain_aro.capture.durable.begin.start import HeldRun
from langchain_aro.capture.durable.interrupts import Interrupts, questions
from langchain_aro.capture.durable.resume_data import Outcome, Settings, style_of
from langchain_aro.capture.matching.matcher import Matcher
from langchain_aro.capture.steps import blame
from langchain_aro.capture.steps.stops import handed_back
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.errors import (
    AROError,
    DivergenceError,
    ShutdownError,
    StoreError,
    WaitTimeoutError,
)
from langchain_aro.journal.journal import RunLostError
from langchain_aro.ledger.run_status import Flag
from langchain_aro.ledger.runs import OpenRun, private, private_id
from langchain_aro.process import shutdown
from langchain_aro.process.drivers import Poller
from langchain_aro.store import State
from langchain_aro.values.encode import private_copy


async def finish(held: HeldRun, output: Any, error: BaseException | None) -> bytes | None:
    """Seal the run, and return the seal if the run has completed.

    After a cancellation the caller does not wait: the last tool body to leave seals the run.
    """
    if held.run.is_inherited:
        return None
    driver, recording, seal = held.request.driver, held.runner.attempt.recording, None
    if isinstance(error, DivergenceError):
        naming_its_run(error, held.run.id)
        _name_what_is_at_stake(error, held.runner.attempt.matcher)
    is_ending = error is not None and shutdown.is_ending(since=held.run.began)
    try:
        if error is None or isinstance(error, Exception):
            _limit_the_given_up(held.run)
            poller = Poller(driver, held.run.project.wait_limit)
            with suppress(WaitTimeoutError):
                while recording.is_busy:
                    await poller.wait("a tool")
    finally:
        close = partial(_close, held, output, error, is_ending)
        if recording.when_idle(close):
            try:
                seal = await driver.run(close)
            except ShutdownError:
                raise
            except AROError as failure:
                is_moot = isinstance(failure, RunLostError) and _is_cancellation(error)
                if not (is_moot or isinstance(error, AROError)):  # else it has been said already
                    raise
    return seal


def _limit_the_given_up(run: OpenRun) -> None:
    """A tool that the run's own code timed out may hang, so the caller waits only for a lease."""
    for task in list(run.given_up_on):
        if not task.done():
            loop = task.get_loop()
            cancel_later = partial(loop.call_later, run.project.leases.seconds, task.cancel)
            loop.call_soon_threadsafe(cancel_later)


def naming_its_run(error: DivergenceError, run_id: str) -> DivergenceError:
    """Makes the command in its message one that can be pasted."""
    error.args = (str(error).replace("aro accept RUN", f"aro accept {run_id}"),)
    return error


def _name_what_is_at_stake(error: DivergenceError, matcher: Matcher) -> None:
    """The diff shows one effect, and an acceptance passes over all that the run has not come by."""
    left = [each for step in matcher.unaccounted(None) for each in matcher.history.effects_in(step)]
    if len(left) > 1:
        names = ", ".join(dict.fromkeys(each.name for each in left))
        error.args = (
            f"{error}\nAccepting covers {len(left)} effects on record, and not only the one shown:"
            f" {names}. Any of them that has no guard is made again if its request has changed.",
        )


def output_at_breakpoint(held: HeldRun) -> Any:
    """End the attempt as the graph would have on reaching its breakpoint, with nothing run."""
    assert held.breakpoint is not None
    held.runner.attempt.recording.interrupts = ()
    values = _as_output(held.runner.runnable, held.breakpoint.values)
    return GraphOutput(values) if held.runner.options.get("version") == "v2" else values


def _is_cancellation(error: BaseException | None) -> bool:
    return error is not None and not isinstance(error, Exception)


def _leave_to_recovery(held: HeldRun, error: BaseException | None, is_ending: bool) -> bool:
    """Let go of a run that was cut off through no fault or wish of its own. Whether it was."""
    run, has_asked = held.run, held.runner.attempt.recording.interrupts is not None
    if run.is_handed_back and not _is_cancellation(error):
        raise handed_back(run.id)
    is_cancelled = _is_cancellation(error) and not has_asked
    if run.is_handed_back or isinstance(error, ShutdownError):
        is_shutdown = True
    elif is_cancelled:
        is_shutdown = is_ending or run.is_draining
    else:  # what a thread pool raises once the interpreter has begun to exit
        is_shutdown = isinstance(error, RuntimeError) and shutdown.is_exiting()
    if is_shutdown:
        run.hand_back()
        return True
    is_exit = is_cancelled and isinstance(error, KeyboardInterrupt | SystemExit)
    if is_exit or (held.request.is_unattended and isinstance(error, StoreError | CancelledError)):
        run.leave()  # this counts as a death, as the run itself may be the cause
        return True
    return False


def _close(
    held: HeldRun, output: Any, error: BaseException | None, is_ending: bool
) -> bytes | None:
    run = held.run
    held.runner.close()
    if _leave_to_recovery(held, error, is_ending):
        return None
    status, values = held.runner.attempt.recording.ending(error)
    if is_completed := status == State.COMPLETED:
        held.runner.close(is_completed=True)
    outcome = Outcome()
    if error is None:
        outcome = _outcome(held, output, status)
    elif isinstance(error, Exception):
        outcome.error = private_copy(held.runner.attempt.recording.as_stored(error))
    if status == State.FAILED:
        assert error is not None
        _blame(held, error)
    if status == State.INTERRUPTED:
        _note_pause(held)
    has_diverged = isinstance(error, DivergenceError)
    if not has_diverged:  # else the count bounds how often recovery tries the same code
        run.record.recoveries = 0
    run.record.may_diverge = False
    records = [outcome, held.interrupts] if held.interrupts != Interrupts() else [outcome]
    run.close(
        status,
        values,
        [private(run.project, run.id, record) for record in records],
        delete=[private_id(run.id, Settings.stored_as)] if is_completed else (),
        flag=Flag.DIVERGED if has_diverged else None,
    )
    return run.sealed if is_completed else None


def _note_pause(held: HeldRun) -> None:
    """Which questions are open, or which answers the pause kept from their tasks."""
    attempt, interrupts, last_input = held.runner.attempt, held.interrupts, held.runner.next_input
    if not held.run.record.waiting_on:
        # A task that still waits for its answer may not have run again.
        asked = questions(attempt.recording.interrupts or (), attempt.raised_by_tasks)
        interrupts.pending = {i: interrupts.pending.get(i, q) for i, q in asked.items()}
    elif isinstance(last_input, Command) and isinstance(last_input.resume, dict):
        # A task that fails has its answer saved, and would take it again for its next question.
        saved = any(span.is_task for _, span in attempt.errors)
        interrupts.undelivered = [] if saved else list(last_input.resume)


def _outcome(held: HeldRun, output: Any, status: str) -> Outcome:
    runner, streaming = held.runner, held.request.streaming
    runnable, last = runner.runnable, checkpoints.last_of(runner.runnable)
    # A graph or a classic chain streams its steps, which do not add up to its output.
    adds_up = not (runner.attempt.ran_a_graph or hasattr(last, "prep_outputs"))
    if streaming:
        output = runner.attempt.output
        is_graph = hasattr(runnable, "output_channels") and not runner.options.get("output_keys")
        if status != State.COMPLETED or output is UNSET or not (adds_up or is_graph):
            return Outcome()
        is_message = isinstance(output, BaseMessage)
        output = message_chunk_to_message(output) if is_message else _as_output(runnable, output)
    return Outcome(
        output=held.run.journal.keep_state(output),
        style="" if streaming else style_of(runner.options),
        is_one_chunk=adds_up and (not isinstance(output, dict) or isinstance(last, RunnableLambda)),
    )


def _as_output(graph: Runnable[Any, Any], state: Any) -> Any:
    """A graph's whole state, cut down to its output schema."""
    channels = getattr(graph, "output_channels", None)
    if not (isinstance(channels, list | tuple) and isinstance(state, dict)):
        return state
    return {name: state[name] for name in channels if name in state}


def _blame(held: HeldRun, error: BaseException) -> None:
    """Undo the record of what ended the run, so that the next attempt does not fail alike."""
    attempt = held.runner.attempt
    if blame.failed_steps(attempt, error):
        return
    if isinstance(error, ValidationError) and held.new_answers and not attempt.matcher.went_live:
        # The answer did not fit the interrupt's schema, so the question is still open.
        del held.interrupts.answers[-len(held.new_answers) :]
    else:
        blame.last_reply(attempt, error)
