"""Another attempt at a stored run: where it picks up, and taking the run over."""

import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import StateSnapshot

from langchain_aro.admin.runs.replies import Decisions
from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.begin.start import HeldRun, as_shown, new_attempt, runner_for
from langchain_aro.capture.durable.interrupts import Answer, AnswerQueue, Interrupts
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.resume_data import FirstRequest
from langchain_aro.capture.matching.stored import drop_unanswered_errors, load_steps
from langchain_aro.capture.recording.reviews import note_reviews
from langchain_aro.capture.server import RUN_CLAIM
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.errors import ConflictError
from langchain_aro.journal.questions import open_questions
from langchain_aro.ledger.records import Run, changed, record_in
from langchain_aro.ledger.run_status import Flag
from langchain_aro.ledger.runs import OpenRun, private, timestamp
from langchain_aro.store import Claim, Store
from langchain_aro.values.decode import restore

log = logging.getLogger("langchain_aro")


class StoredRun(NamedTuple):
    """A run that nobody holds, as the store has it."""

    claim: Claim
    record: Run
    first_request: FirstRequest
    interrupts: Interrupts
    decisions: Decisions

    @classmethod
    def load(cls, store: Store, claim: Claim) -> "StoredRun":
        return cls(
            claim,
            record_in(claim, Run),
            resume_data.load(store, claim.run_id, FirstRequest),
            resume_data.load(store, claim.run_id, Interrupts),
            Decisions.of(store, claim),
        )

    def input_for(self, request: RunRequest) -> Any:
        """The input that began the run: the caller's own copy, if the request has one."""
        if request.continues or request.is_command or self.first_request.is_amended:
            return resume_data.restored(self.first_request.input, "input", self.claim.run_id)
        return request.input

    def may_diverge_in(self, request: RunRequest) -> bool:
        """An acceptance is of what one version did, and says nothing of the next."""
        return self.record.may_diverge and self.record.version == request.wrapped.version

    def thread_state(self) -> Any:
        """What the run's thread held before the run."""
        return resume_data.restored(self.first_request.state, "thread", self.claim.run_id)


class Entry(NamedTuple):
    """Where an attempt enters the runnable."""

    input: Any
    checkpoint_id: str | None = None
    breakpoint: StateSnapshot | None = None


async def resume(
    request: RunRequest, stored: StoredRun, answers: Sequence[Answer], *, is_reply: bool
) -> HeldRun | None:
    """Another attempt, or `None` if another worker has just begun one.

    `answers` are new. With `is_reply`, the request responds to the very pause that the run is in.
    """
    interrupts, thread = stored.interrupts, request.thread
    if stored.record.served and not (thread and request.configurable.get(RUN_CLAIM)):
        raise ConflictError(
            f"Run {stored.claim.run_id} began on the LangGraph server, which has its thread."
            " To resume it, send that thread a run with no input."
        )
    latest = await thread.latest() if thread else None
    interrupts.answers = [*interrupts.answers, *answers]
    if passes_breakpoint := is_reply and not interrupts.pending:
        interrupts.passed = [*interrupts.passed, latest.checkpoint["id"] if latest else ""]
    is_lost = thread is not None and latest is None
    answer_queue = AnswerQueue(interrupts, in_new_thread=is_lost)

    if thread is None:  # a graph that is hidden inside has a checkpoint once it has asked
        entry = Entry(None if interrupts.answers else stored.input_for(request))
    elif latest is None:
        entry = _start_over(request, stored, thread)
    else:
        entry = await pick_up(request, stored, thread, latest, answer_queue)
    if thread:
        request = request.with_entry("checkpoint_id", entry.checkpoint_id)
    next_input = entry.input
    if is_reply and (answers or request.is_command) and not is_lost:
        next_input = answer_queue.deliver(answers) if answers else request.input
    interrupts.undelivered = []

    attempt = await request.driver.run(_take_over, request, stored, answers, passes_breakpoint)
    if attempt is None:
        return None
    runner = runner_for(request, attempt, answer_queue, next_input)
    return HeldRun(request, runner, interrupts, entry.breakpoint, answers)


def _start_over(request: RunRequest, stored: StoredRun, thread: checkpoints.Thread) -> Entry:
    """The thread holds nothing: no checkpoint was saved in time, or it was kept in memory."""
    if stored.first_request.state and isinstance(thread.saver, InMemorySaver):
        base = stored.record.base_checkpoint
        checkpoints.seed(thread.saver, thread.config, stored.thread_state(), base)
    return Entry(stored.input_for(request))


async def pick_up(
    request: RunRequest,
    stored: StoredRun,
    thread: checkpoints.Thread,
    latest: CheckpointTuple,
    answer_queue: AnswerQueue,
) -> Entry:
    """With `None` the graph goes on from its checkpoint, and asks again what it must."""
    claim, record, interrupts = stored.claim, stored.record, stored.interrupts
    saved = await thread.before_edits(latest, stop_at=record.base_checkpoint)
    is_untouched = saved.id == record.base_checkpoint
    if not is_untouched and saved.run != claim.id:
        raise ConflictError(
            f"The thread has moved on since run {claim.run_id} stopped, so that run cannot"
            " be resumed. Close it with `aro abandon`."
        )
    checkpoint_id = record.first_checkpoint if is_untouched else None
    if undelivered := set(interrupts.undelivered):
        undelivered &= {asked.id for asked in (await thread.state()).interrupts}
        if by_id := {i: a for a in interrupts.answers for i in undelivered.intersection(a.ids)}:
            return Entry(answer_queue.command(by_id, with_extras=False), checkpoint_id)
    if is_untouched:
        return Entry(stored.input_for(request), checkpoint_id)
    if latest.checkpoint["id"] in interrupts.passed:
        return Entry(None)
    return Entry(None, breakpoint=await thread.at_breakpoint())


def _take_over(
    request: RunRequest, stored: StoredRun, answers: Sequence[Answer], passes_breakpoint: bool
) -> Attempt | None:
    project, run_id, before = request.project, stored.claim.run_id, stored.record
    recoveries = before.recoveries + 1 if request.recovering else 0
    record = changed(before, attempt=before.attempt + 1, waiting_on=None, recoveries=recoveries)
    record.version = request.wrapped.version
    record.may_diverge = stored.may_diverge_in(request)
    if record.version != before.version:  # the old code's failures say nothing of the new
        record.recoveries = min(recoveries, 1)
    puts = [private(project, run_id, stored.interrupts)]
    if not request.recovering:
        puts += resume_data.renewed_settings(project, run_id, request.config, request.options)
    # A thread that outlived this write in a power cut would be given the same command again.
    durable = bool((answers or request.is_command) and request.thread and request.thread.is_lasting)
    run = OpenRun.take_over(project, stored.claim, record, puts, durable=durable)
    if run is None:
        return None
    steps = run.or_let_go(lambda: load_steps(project.store, run_id))
    drop_unanswered_errors(steps)
    attempt = new_attempt(request, run, steps)
    attempt.may_diverge = record.may_diverge
    payload = {"attempt": record.attempt} | ({"passed": True} if passes_breakpoint else {})
    values = {"resume": as_shown(answers), "version": record.version}
    attempt.recording.add("run_resumed", payload, {k: v for k, v in values.items() if v})
    _note_decisions(run, stored.decisions)
    _note_reviews(request, stored, run, answers)
    log.info("Run %s resumes, as attempt %d", run_id, record.attempt)
    return attempt


def _note_decisions(run: OpenRun, decisions: Decisions) -> None:
    """Journal those that no earlier attempt has."""
    noted = {event["payload"]["at"] for event in run.history if event["type"] == "run_decided"}
    answered = [(each.fact, {"interrupt": id}) for id, each in decisions.answers.items()]
    for fact, more in (*((fact, {}) for fact in decisions.facts), *answered):
        if (at := timestamp(fact.at)) not in noted:
            values = {"by": fact.by} | ({"note": fact.note} if fact.note else {})
            run.journal.add("run_decided", {"action": fact.action, "at": at, **more}, values)


def _note_reviews(
    request: RunRequest, stored: StoredRun, run: OpenRun, answers: Sequence[Answer]
) -> None:
    questions = open_questions(run.history) if answers else {}
    for answer in answers:
        interrupt, by = answer.ids[0], (request.config.get("metadata") or {}).get("approver")
        if stored.claim.scope == Flag.ANSWERED and interrupt in stored.decisions.answers:
            by = stored.decisions.answers[interrupt].fact.by
        note_reviews(run, questions, {interrupt: restore(answer.value)}, by)
