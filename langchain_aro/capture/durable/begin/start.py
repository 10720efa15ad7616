"""Starting a wrapped run: what is stored, and what the runnable is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from langgraph.checkpoint.base import CheckpointTuple
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.types import StateSnapshot

from langchain_aro.capture.durable.begin.supersede import supersede_paused, with_tool_answers
from langchain_aro.capture.durable.credentials import (
    quotable_credentials,
    shown_context,
    without_credentials,
)
from langchain_aro.capture.durable.interrupts import Answer, AnswerQueue, Interrupts, questions
from langchain_aro.capture.durable.quotes import mask_quotes
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.resume_data import FirstRequest, Settings
from langchain_aro.capture.durable.runner import Runner
from langchain_aro.capture.matching.matcher import Matcher
from langchain_aro.capture.matching.state import StepState
from langchain_aro.capture.recording.reviews import note_reviews
from langchain_aro.capture.recording.spans import Recording
from langchain_aro.capture.server import RUN_CLAIM
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.ledger.records import PrivateRecord, Run
from langchain_aro.ledger.runs import OpenRun, private
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import private_copy


@dataclass(frozen=True)
class HeldRun:
    """A run that this process holds, with an attempt that is ready to go. `finish` ends it."""

    request: RunRequest
    runner: Runner
    interrupts: Interrupts
    breakpoint: StateSnapshot | None = None
    """Where the graph stands, if only its caller may send it further."""
    new_answers: Sequence[Answer] = ()
    """Those that this request brought."""
    loaded: CheckpointTuple | None = None
    """The thread's newest checkpoint as the run was stored, if this is its first attempt."""

    @property
    def run(self) -> OpenRun:
        return self.runner.attempt.run


async def start(request: RunRequest, claim_id: str | None) -> HeldRun | None:
    """The first attempt, or `None` if another worker has just begun one under this key."""
    with request.project.drain.waiting_for(request.wrapped.name):
        return await _start(request, claim_id)


async def _start(request: RunRequest, claim_id: str | None) -> HeldRun | None:
    stopped: dict[str, str] | None = {}
    if request.thread_id is not None:
        stopped = await request.driver.run(supersede_paused, request, claim_id)
    if stopped is None:
        return None
    thread, interrupts, state, sent = request.thread, Interrupts(), None, request
    record = Run(
        wrapped=True,
        served=bool(thread and request.configurable.get(RUN_CLAIM)),
        first_checkpoint=request.checkpoint_id,
        version=request.wrapped.version,
        **request.digests(),
    )
    latest, asked = await thread.latest() if thread else None, {}
    if thread and latest:
        record.base_checkpoint = latest.checkpoint["id"]
        request = await with_tool_answers(request, thread, latest, stopped)
        snapshot = await (
            thread.state_at(latest) if request is sent else thread.state(latest.config)
        )
        state = thread.contents(latest, snapshot)
        if request.is_answer and snapshot.interrupts and not request.checkpoint_id:
            interrupts.answers = interrupts.bind(request.input, questions(snapshot.interrupts))
            asked = {each.id: each.value for each in snapshot.interrupts}
    attempt = await request.driver.run(
        _store, request, claim_id, record, state, interrupts, request is not sent
    )
    if attempt is None:
        return None
    if interrupts.answers:
        given = {answer.ids[0]: restore(answer.value) for answer in interrupts.answers}
        note_reviews(
            attempt.run, asked, given, (request.config.get("metadata") or {}).get("approver")
        )
    answer_queue = AnswerQueue(interrupts, in_new_thread=False)
    next_input = answer_queue.deliver(interrupts.answers) if interrupts.answers else request.input
    runner = runner_for(request, attempt, answer_queue, next_input)
    return HeldRun(request, runner, interrupts, loaded=latest)


def _store(
    request: RunRequest,
    claim_id: str | None,
    record: Run,
    state: Any,
    interrupts: Interrupts,
    is_amended: bool,
) -> Attempt | None:
    """Write the run's claim, its first event and its resume data, in one commit."""
    name, config = request.wrapped.name, request.config
    run = OpenRun.new(request.project, name, record, claim_id)
    attempt, given = new_attempt(request, run, []), None if interrupts.answers else request.input
    context = shown_context(request.options.get("context"), request.project.redactor)
    values = {"input": given, "state": state, "context": context}
    values |= {"resume": as_shown(interrupts.answers) or None, "version": record.version}
    shown = {key: value for key, value in values.items() if value is not None or key == "input"}
    attempt.recording.announce(name, config.get("metadata") or {}, shown)
    if attempt.recording.failure:
        raise attempt.recording.failure
    first_request = FirstRequest(
        input=run.journal.keep_state(given),
        state=run.journal.keep_state(state),
        run_key=request.run_key,
        thread_id=private_copy(request.configurable.get("thread_id")),
        is_async=request.driver.is_async,
        entries=request.entries(),
        is_amended=is_amended,
        signs=request.signs(),
    )
    records: list[PrivateRecord] = [
        first_request,
        Settings.of(request.project, run.id, config, request.options),
    ]
    if interrupts.answers:
        records.append(interrupts)
    if request.ticket:
        records.append(request.ticket)
    puts = [private(request.project, run.id, record) for record in records]
    # A thread that outlived its run in a power cut would be given the same input again.
    durable = request.ticket is not None or bool(request.thread and request.thread.is_lasting)
    return attempt if run.start(puts, durable=durable) else None


def new_attempt(request: RunRequest, run: OpenRun, steps: list[StepState]) -> Attempt:
    """`steps` are those that earlier attempts left."""
    matcher = Matcher(steps, run.history, request.project.redactor)
    recording = Recording(run, request.run_key, request.thread_id)
    config, context = request.config, request.options.get("context")
    redactor = request.project.redactor
    recording.as_stored = partial(
        without_credentials, config=config, context=context, redactor=redactor
    )
    mask_quotes(run, request.thread_id, quotable_credentials(config, context, redactor))
    recording.varies = request.wrapped.varies
    attempt = Attempt(recording, matcher, request.wrapped.safe_to_repeat)
    attempt.has_checkpointer = bool(request.configurable.get(CONFIG_KEY_CHECKPOINTER))  # a parent's
    return attempt


def runner_for(
    request: RunRequest, attempt: Attempt, answer_queue: AnswerQueue, next_input: Any
) -> Runner:
    """On a checkpointed thread, it has each checkpoint name the run that saved it."""
    run, config = attempt.run, request.config
    request.project.unfinalized.add(run.id)
    if request.thread:
        metadata = {**(config.get("metadata") or {}), checkpoints.MARK: run.claim.id}
        config = {**config, "metadata": metadata}
    runnable = request.wrapped.runnable
    return Runner(runnable, attempt, answer_queue, next_input, config, request.options)


def as_shown(answers: Sequence[Answer]) -> list[dict[str, Any]]:
    """Answers as an event holds them."""
    return [
        {"question": a.question, "answer": restore(a.value), "extras": restore(a.extras)}
        for a in answers
    ]
