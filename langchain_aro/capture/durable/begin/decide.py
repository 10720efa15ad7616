"""What a request gets: a new run, another attempt at one, or a stored outcome."""

from typing import Any, NamedTuple, TypeVar

from langchain_core.messages import AIMessage
from langgraph.types import Command
from msgspec import UNSET

from langchain_aro.admin.runs.replies import Decisions
from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.begin.carry_on import refuse_unsafe_carry_on
from langchain_aro.capture.durable.begin.resume import StoredRun, resume
from langchain_aro.capture.durable.begin.same_request import as_its_own
from langchain_aro.capture.durable.begin.start import HeldRun, start
from langchain_aro.capture.durable.interrupts import Answer, Interrupts, questions
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.resume_data import FirstRequest, Outcome
from langchain_aro.capture.durable.runner import Runner, offline_runner
from langchain_aro.capture.intercept.models.call import as_chunk
from langchain_aro.capture.matching.matcher import Matcher
from langchain_aro.capture.matching.stored import load_steps
from langchain_aro.capture.server import RUN_CLAIM
from langchain_aro.capture.steps.offline import OfflineAttempt
from langchain_aro.errors import ConflictError, NotRestorableError, StoreError
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger.records import PrivateRecord, Run, changed, record_in
from langchain_aro.ledger.run_status import CLOSED, Flag, run_status
from langchain_aro.process.drivers import Poller
from langchain_aro.store import Claim, State
from langchain_aro.values.decode import restore

_R = TypeVar("_R", bound=PrivateRecord)


class Stored(NamedTuple):
    """The output of an earlier attempt, which stands for this request too."""

    output: Any


Decision = HeldRun | Runner | Stored
"""A bare `Runner` makes a completed run's output again from its steps, with nothing live."""


class Taken(Exception):
    """Another worker got to a run before `recover()`, or a submitted reply, did."""


class _Known(NamedTuple):
    """What is learnt once, when a request first meets its run."""

    request: RunRequest
    """With what a continuation left out filled in."""
    first_request: FirstRequest
    pending: dict[str, str]
    """The questions that were open then. An answer cannot be meant for a later one."""


async def decide(request: RunRequest) -> Decision:
    """Waits while another worker holds the run, and looks again whenever it loses a race."""
    driver, store = request.driver, request.project.store
    poller, has_waited = Poller(driver, request.project.wait_limit), False
    seen = request.recovering or request.replying_to
    known: _Known | None = None
    claim_id, claim = await _find(request)
    while True:
        decision: Decision | None = None
        if seen and (claim is None or claim.version != seen.version):
            raise Taken
        if claim is None:
            await refuse_unsafe_carry_on(request, claim_id)
            decision = await start(request, claim_id)
        else:
            record = record_in(claim, Run)
            _refuse_if_closed(claim, record)
            known = known or await _meet(request, claim, record)
            if await _is_held(request, claim):
                await _wait_for(request, claim, poller)
                has_waited = True
            else:
                decision = await _go_on(known, claim, record, has_waited=has_waited)
        if decision is not None:
            return decision
        assert claim_id is not None  # only a run with an id can lose a race
        claim = await driver.run(store.claim, claim_id)


async def _is_held(request: RunRequest, claim: Claim) -> bool:
    """To ask after a run's owner can block."""
    if claim.state != State.RUNNING:
        return False
    return await request.driver.run(run_status, claim, request.project.store.now()) == State.RUNNING


async def _wait_for(request: RunRequest, claim: Claim, poller: Poller) -> None:
    """Until the run changes or its worker has gone."""
    project = request.project
    waiting = project.activities.begin("wait", on="run", run_id=claim.run_id)
    try:
        while True:
            await poller.wait(f"run {claim.run_id}")
            now = await request.driver.run(project.store.claim, claim.id)
            if not (now and now.version == claim.version and await _is_held(request, now)):
                return
    finally:
        project.activities.end(waiting, "ended")


async def _load(request: RunRequest, claim: Claim, kind: type[_R]) -> _R:
    return await request.driver.run(resume_data.load, request.project.store, claim.run_id, kind)


async def _find(request: RunRequest) -> tuple[str | None, Claim | None]:
    """The id that the run's claim has or would have, and the claim if it was worth looking for."""
    project = request.project
    if not (request.run_key or request.recovering) and (claim := await _run_on_thread(request)):
        return claim.id, claim

    await project.load_identity(request.driver)
    keyed = request.run_key and project.run_claim_id(request.wrapped.name, request.run_key)
    keyed = keyed or request.configurable.get(RUN_CLAIM)
    claim_id = request.recovering.id if request.recovering else keyed
    # Most keys are new, and starting a run finds out if this one is not.
    may_exist = request.continues or request.is_command or request.replying_to or request.thread
    if not (claim_id and may_exist):
        return claim_id, None
    return claim_id, await request.driver.run(project.store.claim, claim_id)


async def _run_on_thread(request: RunRequest) -> Claim | None:
    """With no key, `None` or an answer continues the run that stopped on this thread."""
    project, thread = request.project, request.thread
    latest = await thread.latest() if thread and request.continues else None
    if not (thread and latest) or request.checkpoint_id not in (None, latest.checkpoint["id"]):
        return None
    saved = await thread.before_edits(latest)
    claim = await request.driver.run(project.store.claim, saved.run) if saved.run else None
    if claim is None or (claim.project, claim.name) != (project.name, request.wrapped.name):
        return None
    is_over = claim.state == State.COMPLETED and saved.id != latest.checkpoint["id"]
    return None if is_over or claim.state in CLOSED else claim


async def _meet(request: RunRequest, claim: Claim, record: Run) -> _Known:
    first = await _load(request, claim, FirstRequest)
    request = await request.driver.run(as_its_own, request, claim, record, first)
    await _refuse_if_moved_on(request, claim, record)
    return _Known(request, first, await _open_questions(request, claim, record))


async def _refuse_if_moved_on(request: RunRequest, claim: Claim, record: Run) -> None:
    thread = request.thread
    if thread and request.checkpoint_id not in (None, record.first_checkpoint):
        latest = await thread.latest()
        if latest is None or request.checkpoint_id != latest.checkpoint["id"]:
            raise ConflictError(
                f"Run {claim.run_id} has moved past that checkpoint_id. Use a new run_key to"
                " branch from it."
            )


async def _open_questions(request: RunRequest, claim: Claim, record: Run) -> dict[str, str]:
    if not request.is_answer or claim.state == State.COMPLETED:
        return {}
    if _is_asking(claim, record):
        return (await _load(request, claim, Interrupts)).pending
    thread = request.thread
    return questions((await thread.state()).interrupts) if thread else {}


async def _go_on(known: _Known, claim: Claim, record: Run, *, has_waited: bool) -> Decision | None:
    """For a run that nobody holds. `None` if it has moved meanwhile."""
    request, project = known.request, known.request.project
    interrupts = await _load(request, claim, Interrupts)
    outcome = await _load(request, claim, Outcome)
    decisions = await _load(request, claim, Decisions)
    again = await request.driver.run(project.store.claim, claim.id)
    if again is None or again.version != claim.version:  # those may be another attempt's
        return None
    project.unfinalized.add(claim.run_id)
    stored = StoredRun(claim, record, known.first_request, interrupts, decisions)
    if claim.state == State.COMPLETED:
        if output := _stored_output(request, outcome):
            return output
        return await request.driver.run(_from_steps, request, stored)

    answers = _new_answers(known, stored)
    is_bare = request.input is None or (request.is_command and not request.is_answer)
    says_go = is_bare and not (has_waited or request.recovering)
    is_asking = _is_asking(claim, record)
    is_reply = is_asking and (bool(answers) or says_go)
    if is_asking and not is_reply and (output := _stored_output(request, outcome)):
        await request.driver.run(_renew_settings, request, claim)
        return output
    if has_waited and not answers and claim.state in (State.FAILED, State.INTERRUPTED):
        error = None if outcome.error is UNSET else restore(outcome.error)
        if error and not isinstance(error, StoreError):  # the store works, if this was read
            raise error
    return await resume(request, stored, answers, is_reply=is_reply)


def _new_answers(known: _Known, stored: StoredRun) -> list[Answer]:
    """Those that came through the ledger were first, and the request cannot contradict them."""
    interrupts, answers = stored.interrupts, []
    if stored.claim.scope == Flag.ANSWERED:
        given = stored.decisions.answers
        by_id = {id: restore(given[id].value) for id in given if id in interrupts.pending}
        answers = interrupts.bind(Command(resume=by_id), interrupts.pending)
    if known.request.is_answer:
        interrupts = changed(interrupts, answers=[*interrupts.answers, *answers])
        answers += interrupts.bind(known.request.input, known.pending)
    return answers


def _renew_settings(request: RunRequest, claim: Claim) -> None:
    project = request.project
    project.write(
        resume_data.renewed_settings(project, claim.run_id, request.config, request.options)
    )


def _stored_output(request: RunRequest, outcome: Outcome) -> Stored | None:
    """`None` if what is stored does not have the shape that this request asks for."""
    fits = outcome.output is not UNSET and outcome.style == resume_data.style_of(request.options)
    if not fits or (request.streaming and (request.wants_events or not outcome.is_one_chunk)):
        return None
    try:
        output = restore(outcome.output)
    except NotRestorableError:
        return None
    if request.streaming and isinstance(output, AIMessage):
        output = as_chunk(output).model_copy(update={"usage_metadata": output.usage_metadata})
    return Stored(output)


def _from_steps(request: RunRequest, stored: StoredRun) -> Runner:
    """What is not stored, such as a stream, is made again from the steps on record."""
    project, run_id = request.project, stored.claim.run_id
    steps, events = load_steps(project.store, run_id), read_events(project.store, run_id)
    return offline_runner(
        OfflineAttempt(Matcher(steps, events, project.redactor)),
        request.wrapped.runnable,
        stored.input_for(request),
        request.config,
        request.options,
        stored.thread_state(),
        stored.interrupts,
    )


def _is_asking(claim: Claim, record: Run) -> bool:
    """Whether the graph itself paused, on an interrupt or at a breakpoint."""
    return claim.state == State.INTERRUPTED and not record.waiting_on


def _refuse_if_closed(claim: Claim, record: Run) -> None:
    if record.erased or claim.state in CLOSED:
        fate = "erased" if record.erased else claim.state
        raise ConflictError(f"Run {claim.run_id} was {fate}. Use a new run_key for a new request.")
