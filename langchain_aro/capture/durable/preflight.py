"""Rehearsing open runs against this process's code, with nothing live and nothing stored."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from langchain_aro.admin.runs.stuck import open_runs
from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.begin.resume import StoredRun, pick_up
from langchain_aro.capture.durable.finish import naming_its_run
from langchain_aro.capture.durable.interrupts import AnswerQueue
from langchain_aro.capture.durable.request import RunRequest, Wrapped
from langchain_aro.capture.durable.runner import Runner, offline_runner
from langchain_aro.capture.matching.matcher import Matcher
from langchain_aro.capture.matching.stored import drop_unanswered_errors, load_steps
from langchain_aro.capture.steps.offline import EndOfRecord, OfflineAttempt
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.errors import ConflictError, DivergenceError, NotRestorableError
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger.run_status import Flag
from langchain_aro.process.drivers import BLOCKING, Driver, in_style, run_blocking
from langchain_aro.store import Claim, State

Verdict = Literal["ok", "diverges", "fails", "not_restorable"]


@dataclass(frozen=True)
class Rehearsal:
    """What would come of resuming one run here. `error` says why it is not `ok`."""

    run_id: str
    verdict: Verdict
    error: Exception | None = None


def rehearse_open_runs(wrapped: Wrapped) -> list[Rehearsal]:
    """Those that are running count too, as a deploy hands them on."""
    project = wrapped.project
    claims = [c for _, c in open_runs(project.store, project.name) if c.name == wrapped.name]
    rehearsals = (run_blocking(rehearse(BLOCKING, wrapped, claim)) for claim in claims)
    return [rehearsal for rehearsal in rehearsals if rehearsal]


async def rehearse(driver: Driver, wrapped: Wrapped, claim: Claim) -> Rehearsal | None:
    """`None` for a run that no code could resume."""
    store = wrapped.project.store
    stored = await driver.run(StoredRun.load, store, claim)
    if not stored.record.wrapped or stored.record.erased:
        return None
    try:
        logic = partial(_run_offline, wrapped, stored)
        await in_style(driver, logic, is_async=stored.first_request.is_async)
    except EndOfRecord:
        pass
    except DivergenceError as error:
        return Rehearsal(claim.run_id, "diverges", naming_its_run(error, claim.run_id))
    except NotRestorableError as error:
        return Rehearsal(claim.run_id, "not_restorable", error)
    except _ThreadHasMovedOn:
        return None
    except Exception as error:
        if claim.state != State.FAILED or claim.scope == Flag.DIVERGED:  # else it failed before
            return Rehearsal(claim.run_id, "fails", error)
    return Rehearsal(claim.run_id, "ok")


class _ThreadHasMovedOn(Exception):
    """Another run has used the thread since."""


async def _run_offline(wrapped: Wrapped, stored: StoredRun, driver: Driver) -> None:
    store = wrapped.project.store
    config, options = await driver.run(resume_data.config_and_options, store, stored.claim.run_id)
    runner = await _runner(RunRequest.of(wrapped, driver, None, config, options), stored)
    error = None
    try:
        await runner.invoke(driver)
    except BaseException as raised:
        error = raised
    runner.close()
    if error := runner.attempt.stops.verdict(error):
        raise error


async def _runner(request: RunRequest, stored: StoredRun) -> Runner:
    """It begins where a resume would: on a copy of the thread, if that has a checkpoint."""
    project, run_id, thread = request.project, stored.claim.run_id, request.thread
    steps = await request.driver.run(load_steps, project.store, run_id)
    drop_unanswered_errors(steps)
    events = await request.driver.run(read_events, project.store, run_id)
    offline = OfflineAttempt(Matcher(steps, events, project.redactor))
    offline.may_diverge = stored.may_diverge_in(request)
    runnable, interrupts = request.wrapped.runnable, stored.interrupts
    if not (thread and (latest := await thread.latest())):
        given, state = stored.input_for(request), stored.thread_state()
        return offline_runner(
            offline, runnable, given, request.config, request.options, state, interrupts
        )
    answer_queue = AnswerQueue(interrupts, in_new_thread=False)
    try:
        entry = await pick_up(request, stored, thread, latest, answer_queue)
    except ConflictError:
        raise _ThreadHasMovedOn from None
    if entry.breakpoint:
        raise EndOfRecord("The run waits at a breakpoint.")
    scratch = offline.scratch_saver(checkpoints.unbound(runnable)[0])
    await thread.copy_to(scratch, since=stored.record.first_checkpoint or latest.checkpoint["id"])
    runner = offline_runner(
        offline, runnable, entry.input, request.config, request.options, None, interrupts
    )
    runner.answer_queue = answer_queue
    if entry.checkpoint_id:
        runner.config["configurable"]["checkpoint_id"] = entry.checkpoint_id
    return runner
