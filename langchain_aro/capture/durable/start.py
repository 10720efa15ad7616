"""How an attempt at a wrapped run begins: what is stored, and what the runnable is given."""

import logging
from dataclasses import dataclass
from typing import Any

from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.types import StateSnapshot

from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.finish import StartedAttempt
from langchain_aro.capture.durable.interrupts import Answer, AnswerQueue, Interrupts, questions
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.resume_data import FirstRequest, Settings
from langchain_aro.capture.durable.runner import Runner
from langchain_aro.capture.recording.spans import Recording
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.matching import Matcher, drop_unanswered_errors
from langchain_aro.capture.steps.state import StepState
from langchain_aro.capture.steps.stored import load_steps
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.errors import ConflictError
from langchain_aro.ledger.records import PrivateRecord, Run, changed
from langchain_aro.ledger.runs import OpenRun, private
from langchain_aro.store import Claim
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import private_copy

log = logging.getLogger("langchain_aro")


async def start(call: RunRequest, claim_id: str | None) -> StartedAttempt | None:
    """The first attempt, or `None` if another worker has just begun one under this key."""
    thread, dialogue, state = call.thread, Interrupts(), None
    record = Run(wrapped=True, first_checkpoint=call.checkpoint_id, **call.digests())
    if thread and (latest := await thread.latest()):
        record.base_checkpoint = latest.checkpoint["id"]
        snapshot = await thread.state()
        state = thread.contents(latest, snapshot)
        if call.is_answer and snapshot.interrupts and not call.checkpoint_id:
            dialogue.answers = dialogue.bind(call.input, questions(snapshot.interrupts))
    attempt = await call.driver.run(_open, call, claim_id, record, state, dialogue)
    if attempt is None:
        return None
    answer_queue = AnswerQueue(dialogue, in_new_thread=False)
    next_input = answer_queue.deliver(dialogue.answers) if dialogue.answers else call.input
    return _started(call, attempt, dialogue, answer_queue, next_input)


def _open(
    call: RunRequest, claim_id: str | None, record: Run, state: Any, dialogue: Interrupts
) -> Attempt | None:
    run = OpenRun.new(call.project, call.wrapped.name, record, claim_id)
    attempt, given = _attempt(call, run, []), None if dialogue.answers else call.input
    values = {"input": given, "state": state, "context": call.options.get("context")}
    values["resume"] = _shown(dialogue.answers) or None
    shown = {key: value for key, value in values.items() if value is not None or key == "input"}
    attempt.recording.announce(call.wrapped.name, call.config.get("metadata") or {}, shown)
    if attempt.recording.failure:
        raise attempt.recording.failure
    first_request = FirstRequest(
        input=run.journal.keep(given),
        state=run.journal.keep(state),
        run_key=call.run_key,
        thread_id=private_copy(call.configurable.get("thread_id")),
        is_async=call.driver.is_async,
    )
    records: list[PrivateRecord] = [first_request, Settings.of(call.config, call.options)]
    if dialogue.answers:
        records.append(dialogue)
    if call.ticket:
        records.append(call.ticket)
    puts = [private(call.project, run.id, record) for record in records]
    return attempt if run.start(puts, durable=call.ticket is not None) else None


def original_input(call: RunRequest, first_request: FirstRequest, run_id: str) -> Any:
    if call.continues or call.is_command:
        return resume_data.restored(first_request.input, "input", run_id)
    return call.input


@dataclass
class Resumption:
    call: RunRequest
    claim: Claim
    record: Run
    first_request: FirstRequest
    dialogue: Interrupts
    answers: list[Answer]
    """Those that this call brings."""
    is_reply: bool
    """Whether the caller responds to the very pause that the run is in."""
    held_at: StateSnapshot | None = None

    @property
    def _passes_breakpoint(self) -> bool:
        return self.is_reply and not self.dialogue.pending

    async def begin(self) -> StartedAttempt | None:
        """Another attempt, or `None` if another worker has just begun one."""
        call, dialogue, thread = self.call, self.dialogue, self.call.thread
        latest = await thread.latest() if thread else None
        dialogue.answers = [*dialogue.answers, *self.answers]
        if self._passes_breakpoint:
            dialogue.passed = [*dialogue.passed, latest.checkpoint["id"] if latest else ""]
        is_lost = thread is not None and latest is None
        answer_queue = AnswerQueue(dialogue, in_new_thread=is_lost)

        if thread is None:  # a graph that is hidden inside has a checkpoint once it has asked
            next_input = None if dialogue.answers else self._original_input()
        elif latest is None:
            next_input = self._start_over(thread)
        else:
            next_input = await self._pick_up(thread, latest, answer_queue)
        if self.is_reply and call.is_command and not is_lost:
            next_input = answer_queue.deliver(self.answers) if self.answers else call.input
        dialogue.undelivered = []

        attempt = await call.driver.run(self._take_over)
        if attempt is None:
            return None
        started = _started(call, attempt, dialogue, answer_queue, next_input)
        started.held_at, started.new_answers = self.held_at, self.answers
        return started

    def _original_input(self) -> Any:
        return original_input(self.call, self.first_request, self.claim.run_id)

    def _start_over(self, thread: checkpoints.Thread) -> Any:
        """The thread holds nothing: no checkpoint was saved in time, or it was kept in memory."""
        self.call.configure("checkpoint_id", None)
        if self.first_request.state and isinstance(thread.saver, InMemorySaver):
            state = resume_data.restored(self.first_request.state, "thread", self.claim.run_id)
            checkpoints.seed(thread.saver, thread.config, state, self.record.base_checkpoint)
        return self._original_input()

    async def _pick_up(
        self, thread: checkpoints.Thread, latest: CheckpointTuple, answer_queue: AnswerQueue
    ) -> Any:
        """With `None` the graph goes on from its checkpoint, and asks again what it must."""
        saved = await thread.before_edits(latest, stop_at=self.record.base_checkpoint)
        is_untouched = saved.id == self.record.base_checkpoint
        if not is_untouched and saved.run != self.claim.id:
            raise ConflictError(
                f"The thread has moved on since run {self.claim.run_id} stopped, so that run cannot"
                " be resumed. Close it with `aro abandon`."
            )
        self.call.configure("checkpoint_id", self.record.first_checkpoint if is_untouched else None)
        if undelivered := set(self.dialogue.undelivered):
            undelivered &= {asked.id for asked in (await thread.state()).interrupts}
            by_id = {i: a for a in self.dialogue.answers for i in undelivered.intersection(a.ids)}
            if by_id:
                return answer_queue.command(by_id, with_extras=False)
        if is_untouched:
            return self._original_input()
        if latest.checkpoint["id"] not in self.dialogue.passed:
            self.held_at = await thread.at_breakpoint()
        return None

    def _take_over(self) -> Attempt | None:
        project, run_id, before = self.call.project, self.claim.run_id, self.record
        recoveries = before.recoveries + 1 if self.call.recovering else 0
        record = changed(before, attempt=before.attempt + 1, waiting_on=None, recoveries=recoveries)
        run = OpenRun.take_over(
            project, self.claim, record, [private(project, run_id, self.dialogue)]
        )
        if run is None:
            return None
        steps = run.or_let_go(lambda: load_steps(project.store, run_id))
        drop_unanswered_errors(steps)
        attempt = _attempt(self.call, run, steps)
        payload = {"attempt": record.attempt} | (
            {"passed": True} if self._passes_breakpoint else {}
        )
        attempt.recording.add(
            "run_resumed", payload, {"resume": _shown(self.answers)} if self.answers else {}
        )
        log.info("Run %s resumes, as attempt %d", run_id, record.attempt)
        return attempt


def _attempt(call: RunRequest, run: OpenRun, steps: list[StepState]) -> Attempt:
    matcher = Matcher(steps, run.history, call.project.redactor)
    attempt = Attempt(
        Recording(run, call.run_key, call.thread_id), matcher, call.wrapped.safe_to_repeat
    )
    attempt.has_checkpointer = bool(call.configurable.get(CONFIG_KEY_CHECKPOINTER))  # a parent's
    return attempt


def _started(
    call: RunRequest,
    attempt: Attempt,
    dialogue: Interrupts,
    answer_queue: AnswerQueue,
    next_input: Any,
) -> StartedAttempt:
    run, config = attempt.run, call.config
    call.project.unfinalized.add(run.id)
    if call.thread:
        metadata = {**(config.get("metadata") or {}), checkpoints.MARK: run.claim.id}
        config = {**config, "metadata": metadata}
    runner = Runner(call.wrapped.runnable, attempt, answer_queue, next_input, config, call.options)
    is_unattended = bool(call.ticket or call.replying_to or call.recovering)
    return StartedAttempt(runner, run, dialogue, call.streaming, is_unattended=is_unattended)


def _shown(answers: list[Answer]) -> list[dict[str, Any]]:
    return [
        {"question": a.question, "answer": restore(a.value), "extras": restore(a.extras)}
        for a in answers
    ]
