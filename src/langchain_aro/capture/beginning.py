"""How an attempt at a wrapped run begins: what is stored, and what the runnable is given."""

import logging
from dataclasses import dataclass
from typing import Any

from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.types import StateSnapshot

from langchain_aro.capture import kept, threads
from langchain_aro.capture.arrival import Arrival
from langchain_aro.capture.attempt import Attempt
from langchain_aro.capture.dialogue import Answer, Dialogue, Prompter, questions
from langchain_aro.capture.kept import Opening, Settings
from langchain_aro.capture.performance import Performance
from langchain_aro.capture.session import Session
from langchain_aro.capture.slots import Slot
from langchain_aro.capture.steps import Steps, drop_unanswered_errors
from langchain_aro.errors import ConflictError
from langchain_aro.ledger.records import PrivateRecord, Run, changed
from langchain_aro.ledger.runs import OpenRun, private
from langchain_aro.store import Claim
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import private_copy

log = logging.getLogger("langchain_aro")


async def start(call: Arrival, claim_id: str | None) -> Attempt | None:
    """The first attempt, or `None` if another worker has just begun one under this key."""
    thread, dialogue, state = call.thread, Dialogue(), None
    record = Run(wrapped=True, first_checkpoint=call.checkpoint_id, **call.digests())
    if thread and (latest := await thread.latest()):
        record.base_checkpoint = latest.checkpoint["id"]
        snapshot = await thread.state()
        state = thread.contents(latest, snapshot)
        if call.is_answer and snapshot.interrupts and not call.checkpoint_id:
            dialogue.answers = dialogue.bind(call.input, questions(snapshot.interrupts))
    session = await call.driver.run(_open, call, claim_id, record, state, dialogue)
    if session is None:
        return None
    prompter = Prompter(dialogue, in_new_thread=False)
    feed = prompter.deliver(dialogue.answers) if dialogue.answers else call.input
    return _attempt(call, session, dialogue, prompter, feed)


def _open(
    call: Arrival, claim_id: str | None, record: Run, state: Any, dialogue: Dialogue
) -> Session | None:
    run = OpenRun.new(call.project, call.wrapped.name, record, claim_id)
    session, given = _session(call, run, []), None if dialogue.answers else call.input
    values = {"input": given, "state": state, "context": call.options.get("context")}
    values["resume"] = _shown(dialogue.answers) or None
    shown = {key: value for key, value in values.items() if value is not None or key == "input"}
    session.announce(call.wrapped.name, call.config.get("metadata") or {}, shown)
    if session.failure:
        raise session.failure
    opening = Opening(
        input=run.journal.keep(given),
        state=run.journal.keep(state),
        run_key=call.run_key,
        thread_id=private_copy(call.configurable.get("thread_id")),
        is_async=call.driver.is_async,
    )
    records: list[PrivateRecord] = [opening, Settings.of(call.config, call.options)]
    if dialogue.answers:
        records.append(dialogue)
    if call.ticket:
        records.append(call.ticket)
    puts = [private(call.project, run.id, record) for record in records]
    return session if run.start(puts, durable=call.ticket is not None) else None


def original_input(call: Arrival, opening: Opening, run_id: str) -> Any:
    if call.continues or call.is_command:
        return kept.restored(opening.input, "input", run_id)
    return call.input


@dataclass
class Resumption:
    call: Arrival
    claim: Claim
    record: Run
    opening: Opening
    dialogue: Dialogue
    answers: list[Answer]
    """Those that this call brings."""
    is_reply: bool
    """Whether the caller responds to the very pause that the run is in."""
    held_at: StateSnapshot | None = None

    @property
    def _passes_breakpoint(self) -> bool:
        return self.is_reply and not self.dialogue.pending

    async def begin(self) -> Attempt | None:
        """Another attempt, or `None` if another worker has just begun one."""
        call, dialogue, thread = self.call, self.dialogue, self.call.thread
        latest = await thread.latest() if thread else None
        dialogue.answers = [*dialogue.answers, *self.answers]
        if self._passes_breakpoint:
            dialogue.passed = [*dialogue.passed, latest.checkpoint["id"] if latest else ""]
        is_lost = thread is not None and latest is None
        prompter = Prompter(dialogue, in_new_thread=is_lost)

        if thread is None:  # a graph that is hidden inside has a checkpoint once it has asked
            feed = None if dialogue.answers else self._original_input()
        elif latest is None:
            feed = self._start_over(thread)
        else:
            feed = await self._pick_up(thread, latest, prompter)
        if self.is_reply and call.is_command and not is_lost:
            feed = prompter.deliver(self.answers) if self.answers else call.input
        dialogue.undelivered = []

        session = await call.driver.run(self._take_over)
        if session is None:
            return None
        attempt = _attempt(call, session, dialogue, prompter, feed)
        attempt.held_at, attempt.new_answers = self.held_at, self.answers
        return attempt

    def _original_input(self) -> Any:
        return original_input(self.call, self.opening, self.claim.run_id)

    def _start_over(self, thread: threads.Thread) -> Any:
        """The thread holds nothing: no checkpoint was saved in time, or it was kept in memory."""
        self.call.configure("checkpoint_id", None)
        if self.opening.state and isinstance(thread.saver, InMemorySaver):
            state = kept.restored(self.opening.state, "thread", self.claim.run_id)
            threads.seed(thread.saver, thread.config, state, self.record.base_checkpoint)
        return self._original_input()

    async def _pick_up(
        self, thread: threads.Thread, latest: CheckpointTuple, prompter: Prompter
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
                return prompter.command(by_id, with_extras=False)
        if is_untouched:
            return self._original_input()
        if latest.checkpoint["id"] not in self.dialogue.passed:
            self.held_at = await thread.at_breakpoint()
        return None

    def _take_over(self) -> Session | None:
        project, run_id, before = self.call.project, self.claim.run_id, self.record
        recoveries = before.recoveries + 1 if self.call.recovering else 0
        record = changed(before, attempt=before.attempt + 1, waiting_on=None, recoveries=recoveries)
        run = OpenRun.take_over(
            project, self.claim, record, [private(project, run_id, self.dialogue)]
        )
        if run is None:
            return None
        slots = run.or_let_go(lambda: kept.load_slots(project.store, run_id))
        drop_unanswered_errors(slots)
        session = _session(self.call, run, slots)
        payload = {"attempt": record.attempt} | (
            {"passed": True} if self._passes_breakpoint else {}
        )
        session.add(
            "run_resumed", payload, {"resume": _shown(self.answers)} if self.answers else {}
        )
        log.info("Run %s resumes, as attempt %d", run_id, record.attempt)
        return session


def _session(call: Arrival, run: OpenRun, slots: list[Slot]) -> Session:
    steps = Steps(slots, run.history, call.project.redactor)
    session = Session(run, call.run_key, call.thread_id, steps, call.wrapped.safe_to_repeat)
    session.has_checkpointer = bool(call.configurable.get(CONFIG_KEY_CHECKPOINTER))  # a parent's
    return session


def _attempt(
    call: Arrival, session: Session, dialogue: Dialogue, prompter: Prompter, feed: Any
) -> Attempt:
    run, config = session.run, call.config
    assert run is not None
    call.project.recent.add(run.id)
    if call.thread:
        metadata = {**(config.get("metadata") or {}), threads.MARK: run.claim.id}
        config = {**config, "metadata": metadata}
    performance = Performance(call.wrapped.runnable, session, prompter, feed, config, call.options)
    is_unattended = bool(call.ticket or call.replying_to or call.recovering)
    return Attempt(performance, run, dialogue, call.streaming, is_unattended=is_unattended)


def _shown(answers: list[Answer]) -> list[dict[str, Any]]:
    return [
        {"question": a.question, "answer": restore(a.value), "extras": restore(a.extras)}
        for a in answers
    ]
