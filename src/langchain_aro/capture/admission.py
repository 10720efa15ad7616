"""What a call of a wrapper gets: a new run, another attempt at one, or a stored outcome."""

import logging
from dataclasses import dataclass, field
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from msgspec import UNSET

from langchain_aro.capture import kept, threads
from langchain_aro.capture.attempt import Attempt, Stored
from langchain_aro.capture.dialogue import Answer, Dialogue, Prompter, questions
from langchain_aro.capture.kept import Opening, Outcome, Settings
from langchain_aro.capture.keys import checked_key
from langchain_aro.capture.performance import Performance
from langchain_aro.capture.rehearsal import Rehearsal
from langchain_aro.capture.session import Session
from langchain_aro.capture.steps import Steps, drop_unanswered_errors
from langchain_aro.errors import ConflictError, NotRestorableError, StoreError
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger.drivers import Driver, Patience
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Run, changed, record_in
from langchain_aro.ledger.runs import OpenRun, private, status_of
from langchain_aro.store import Claim
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.identity import Identity

log = logging.getLogger("langchain_aro")


@dataclass(frozen=True)
class Wrapped:
    project: Project
    runnable: Runnable[Any, Any]
    name: str
    safe_to_repeat: frozenset[str]


class Taken(Exception):
    """Another worker got to a run before `recover()` did."""


@dataclass
class Admission:
    wrapped: Wrapped
    driver: Driver
    input: Any
    config: RunnableConfig
    options: dict[str, Any]
    streaming: bool
    recovering: Claim | None = None
    _pending_on_arrival: dict[str, str] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self._project, self._store = self.wrapped.project, self.wrapped.project.store
        self._head, bound = threads.unbound(self.wrapped.runnable)
        ambient = (var_child_runnable_config.get() or {}).get("configurable", {})
        own = self.config.get("configurable", {})
        # LangGraph takes a config that names a thread as a fresh start, outside its parent.
        self._configurable = {**bound, **({} if "thread_id" in own else ambient), **own}
        self._configurable |= {
            k: v for k, v in self.config.items() if k in ("run_key", "thread_id")
        }
        self._run_key = checked_key(self._configurable.get("run_key"))
        self._answers = isinstance(self.input, Command) and self.input.resume is not None
        self._continues = self.input is None or self._answers

    @property
    def _thread_id(self) -> str | None:
        thread_id = self._configurable.get("thread_id")
        return None if thread_id is None else str(thread_id)

    @property
    def _thread(self) -> threads.Thread | None:
        return threads.Thread.of(self.driver, self._head, self._configurable)

    async def decide(self) -> Attempt | Performance | Stored:
        patience, waited = Patience(self.driver, self._project.wait_limit), False
        claim_id, claim = await self._find()
        while True:
            decision: Attempt | Performance | Stored | None = None
            if claim is None:
                decision = await self._start(claim_id)
            elif self.recovering and claim.version != self.recovering.version:
                raise Taken
            else:
                record = record_in(claim, Run)
                if not waited:
                    await self._check(claim, record)
                status = status_of(claim, self._store.now())
                if status == "running":
                    await patience.wait(f"run {claim.run_id}")
                    waited = True
                else:
                    decision = await self._go_on(claim, record, status, waited)
            if decision is not None:
                return decision
            assert claim_id is not None
            claim = await self.driver.run(self._store.claim, claim_id)

    async def _find(self) -> tuple[str | None, Claim | None]:
        paused = None if self._run_key or self.recovering else await self._run_on_thread()

        def find() -> tuple[str | None, Claim | None]:
            _ = self._project.signer, self._project.identity  # a bad key fails before any effect
            if self.recovering:
                return self.recovering.id, self._store.claim(self.recovering.id)
            if self._run_key:
                claim_id = self._project.digest("run", self.wrapped.name, self._run_key)
                return claim_id, self._store.claim(claim_id)
            claim = self._store.claim(paused) if paused else None
            is_ours = claim and (claim.project, claim.name) == (
                self._project.name,
                self.wrapped.name,
            )
            return (
                (paused, claim)
                if claim and is_ours and claim.state != "abandoned"
                else (None, None)
            )

        return await self.driver.run(find)

    async def _run_on_thread(self) -> str | None:
        """With no key, `None` or an answer continues the run that stopped on this thread."""
        thread = self._thread
        latest = await thread.latest() if thread and self._continues else None
        if latest is None or self._configurable.get("checkpoint_id") not in (
            None,
            latest.checkpoint["id"],
        ):
            return None
        return None if _was_edited(latest) else _mark_of(latest)

    def _digests(self) -> dict[str, str]:
        context = self.options.get("context")
        digest = self._project.digest
        return {
            "input": digest(Identity(_without_message_ids(self.input)).data),
            "thread": "" if self._thread_id is None else digest(self._thread_id),
            "context": "" if context is None else digest(Identity(context).data),
        }

    async def _start(self, claim_id: str | None) -> Attempt | None:
        thread, dialogue, feed = self._thread, Dialogue(), self.input
        latest = await thread.latest() if thread else None
        state = await thread.contents(latest) if thread and latest else None
        record = Run(
            wrapped=True,
            first_checkpoint=self._configurable.get("checkpoint_id"),
            base_checkpoint=latest.checkpoint["id"] if latest else None,
            **self._digests(),  # type: ignore[arg-type]
        )
        if thread and latest and self._continues:
            pending = questions((await thread.state()).interrupts) if self._answers else None
            if pending and not record.first_checkpoint:
                dialogue.answers = dialogue.bind(self.input, pending)
        prompter = Prompter(dialogue, in_new_thread=False)
        if dialogue.answers:
            feed = prompter.command({a.ids[0]: a for a in dialogue.answers}, with_extras=True)

        def start() -> Session | None:
            run = OpenRun.new(self._project, self.wrapped.name, record, claim_id)
            session = Session(
                run,
                self._run_key,
                self._thread_id,
                Steps((), (), self._project.redactor),
                self.wrapped.safe_to_repeat,
            )
            given = None if dialogue.answers else self.input
            values = {
                "state": state,
                "context": self.options.get("context"),
                "resume": _shown(dialogue.answers),
            }
            session.announce(
                self.wrapped.name,
                self.config.get("metadata") or {},
                {"input": given} | {key: value for key, value in values.items() if value},
            )
            if session.failure:
                raise session.failure
            encoder = Encoder()
            opening = Opening(
                input=encoder.encode(given),
                state=encoder.encode(state),
                run_key=self._run_key,
                thread_id=encoder.encode(self._configurable.get("thread_id")),
                is_async=self.driver.is_async,
            )
            records = [
                opening,
                Settings.of(self.config, self.options),
                *([dialogue] if dialogue.answers else []),
            ]
            return (
                session
                if run.start([private(self._project, run.id, each) for each in records])
                else None
            )

        session = await self.driver.run(start)
        return self._attempt(session, dialogue, prompter, feed) if session else None

    async def _check(self, claim: Claim, record: Run) -> None:
        """Refuse a request that is not the run's own. Fill in what a continuation leaves out."""
        if claim.state == "abandoned" or record.erased:
            fate = "erased" if record.erased else "abandoned"
            raise ConflictError(
                f"Run {claim.run_id} was {fate}. Use a new run_key for a new request."
            )
        given = self._digests()
        if given["input"] == record.input:  # the request that began the run is no new answer
            self._answers = False
        is_paused = claim.state == "interrupted" and isinstance(self.input, Command)
        for part, digest in given.items():
            left_out = (self._continues or is_paused) and (part == "input" or not digest)
            if digest != getattr(record, part) and not (left_out or self.recovering):
                raise ConflictError(
                    f"This run_key belongs to run {claim.run_id}, which had another {part}."
                    " Send the"
                    " same request to resume that run, or use a new run_key for a new request."
                )
        self._opening = await self.driver.run(kept.load, self._store, claim.run_id, Opening)
        self._run_key = self._opening.run_key
        if record.thread and not given["thread"]:
            thread_id = {"thread_id": restore(self._opening.thread_id)}
            self._configurable |= thread_id
            self.config = {
                **self.config,
                "configurable": self.config.get("configurable", {}) | thread_id,
            }
        if record.context and not given["context"] and claim.state != "completed":
            settings = await self.driver.run(kept.load, self._store, claim.run_id, Settings)
            context = kept.restored(settings.options["context"], "context", claim.run_id)
            self.options = self.options | {"context": context}

        thread = self._thread
        named = self._configurable.get("checkpoint_id")
        if thread and named not in (None, record.first_checkpoint):
            latest = await thread.latest()
            if latest is None or named != latest.checkpoint["id"]:
                raise ConflictError(
                    f"Run {claim.run_id} has moved past that checkpoint_id. Use a new run_key to"
                    " branch from it."
                )
        if self._answers and self._pending_on_arrival is None:
            if claim.state == "interrupted" and not record.waiting_on:
                dialogue = await self.driver.run(kept.load, self._store, claim.run_id, Dialogue)
                self._pending_on_arrival = dialogue.pending
            elif thread and claim.state != "completed":
                self._pending_on_arrival = questions((await thread.state()).interrupts)

    async def _go_on(
        self, claim: Claim, record: Run, status: str, waited: bool
    ) -> Attempt | Performance | Stored | None:
        if status == "abandoned":
            await self._check(claim, record)
        run_id, store = claim.run_id, self._store
        dialogue, outcome = await self.driver.run(
            lambda: (kept.load(store, run_id, Dialogue), kept.load(store, run_id, Outcome))
        )
        self._project.recent.add(run_id)
        answers = []
        if self._answers and status != "completed":
            answers = dialogue.bind(self.input, self._pending_on_arrival or {})
        is_question = status == "interrupted" and not record.waiting_on
        is_command = isinstance(self.input, Command) and self.input.resume is None
        told_to_go_on = not (waited or self.recovering) and (self.input is None or is_command)
        moves_on = bool(answers) or (is_question and told_to_go_on)
        if status == "completed" or (is_question and not moves_on):
            if stored := self._stored_output(outcome):
                return stored
            if status == "completed":
                return await self.driver.run(self._rehearsal, run_id, dialogue)
        elif (
            waited
            and not moves_on
            and outcome.error is not UNSET
            and status in ("failed", "interrupted")
        ):
            error = restore(outcome.error)
            if not isinstance(error, StoreError):  # the store works again, if this was read
                raise error
        return await self._resume(claim, record, dialogue, answers, is_question and moves_on)

    def _stored_output(self, outcome: Outcome) -> Stored | None:
        if (
            self.streaming
            or outcome.output is UNSET
            or outcome.style != kept.style_of(self.options)
        ):
            return None
        try:
            return Stored(restore(outcome.output))
        except NotRestorableError:
            return None

    def _original_input(self, run_id: str) -> Any:
        if self._continues or isinstance(self.input, Command):
            return kept.restored(self._opening.input, "input", run_id)
        return self.input

    def _rehearsal(self, run_id: str, dialogue: Dialogue) -> Performance:
        """What is not stored, such as a stream, is made again from the steps on record."""
        slots, events = kept.load_slots(self._store, run_id), read_events(self._store, run_id)
        rehearsal = Rehearsal(slots, events, self._project.redactor, check_settings=False)
        state = kept.restored(self._opening.state, "thread", run_id)
        return rehearsal.performance(
            self.wrapped.runnable,
            self._original_input(run_id),
            self.config,
            self.options,
            state,
            dialogue,
        )

    async def _resume(
        self, claim: Claim, record: Run, dialogue: Dialogue, answers: list[Answer], is_reply: bool
    ) -> Attempt | None:
        """`is_reply` if the caller answers the very pause that the run is in."""
        thread, run_id = self._thread, claim.run_id
        latest = await thread.latest() if thread else None
        dialogue.answers = [*dialogue.answers, *answers]
        is_lost = thread is not None and latest is None
        prompter = Prompter(dialogue, in_new_thread=is_lost)
        held = None
        if thread and latest:
            is_untouched = latest.checkpoint["id"] == record.base_checkpoint
            if not (is_untouched or _mark_of(latest) == claim.id or _was_edited(latest)):
                raise ConflictError(
                    f"The thread has moved on since run {run_id} stopped, so that run cannot be"
                    " resumed. Close it with `aro abandon`."
                )
            feed = self._original_input(run_id) if is_untouched else None
            self._aim_at(record.first_checkpoint if is_untouched else None)
            if is_reply and not dialogue.pending:
                dialogue.passed = [*dialogue.passed, latest.checkpoint["id"]]
            if feed is None and not is_untouched and latest.checkpoint["id"] not in dialogue.passed:
                held = await thread.at_breakpoint()
        elif thread:
            feed = self._original_input(run_id)
            self._aim_at(None)
            if is_reply and not answers and not dialogue.pending:
                dialogue.passed = [*dialogue.passed, ""]
                prompter = Prompter(dialogue, in_new_thread=True)
            if self._opening.state and isinstance(thread.saver, InMemorySaver):
                state = kept.restored(self._opening.state, "thread", run_id)
                threads.seed(thread.saver, thread.config, state, record.base_checkpoint)
        else:  # a graph that is hidden inside has its own checkpoint once it has been answered
            feed = None if dialogue.answers else self._original_input(run_id)
        if is_reply and not is_lost and isinstance(self.input, Command):
            by_id = {answer.ids[0]: answer for answer in answers}
            feed = prompter.command(by_id, with_extras=True) if answers else self.input

        elif thread and dialogue.undelivered and not is_lost:
            still_open = (
                set(dialogue.undelivered) & questions((await thread.state()).interrupts).keys()
            )
            if by_id := {i: a for a in dialogue.answers for i in a.ids if i in still_open}:
                feed = prompter.command(by_id, with_extras=False)
        dialogue.undelivered = []

        recoveries = record.recoveries + 1 if self.recovering else 0
        record = changed(record, attempt=record.attempt + 1, waiting_on=None, recoveries=recoveries)

        def take_over() -> Session | None:
            run = OpenRun.take_over(
                self._project, claim, record, [private(self._project, run_id, dialogue)]
            )
            if run is None:
                return None
            slots = run.or_let_go(lambda: kept.load_slots(self._store, run_id))
            drop_unanswered_errors(slots)
            steps = Steps(slots, run.history, self._project.redactor)
            session = Session(
                run, self._run_key, self._thread_id, steps, self.wrapped.safe_to_repeat
            )
            payload = {"attempt": record.attempt} | (
                {"passed": True} if is_reply and not answers and not dialogue.pending else {}
            )
            session.add("run_resumed", payload, {"resume": _shown(answers)} if answers else {})
            log.info("Run %s resumes, as attempt %d", run_id, record.attempt)
            return session

        session = await self.driver.run(take_over)
        if session is None:
            return None
        attempt = self._attempt(session, dialogue, prompter, feed)
        attempt.held_at, attempt.new_answers = held, answers
        return attempt

    def _aim_at(self, checkpoint_id: str | None) -> None:
        configurable = {
            k: v for k, v in self.config.get("configurable", {}).items() if k != "checkpoint_id"
        }
        if checkpoint_id:
            configurable["checkpoint_id"] = checkpoint_id
        self.config = {**self.config, "configurable": configurable}

    def _attempt(
        self, session: Session, dialogue: Dialogue, prompter: Prompter, feed: Any
    ) -> Attempt:
        assert session.run is not None
        self._project.recent.add(session.run.id)
        config = self.config
        if self._thread:
            config = {
                **config,
                "metadata": {**(config.get("metadata") or {}), threads.MARK: session.run.claim.id},
            }
        performance = Performance(
            self.wrapped.runnable, session, prompter, feed, config, self.options
        )
        return Attempt(performance, session.run, dialogue, self.streaming)


def _mark_of(checkpoint: CheckpointTuple) -> str | None:
    mark = checkpoint.metadata.get(threads.MARK)
    return mark if isinstance(mark, str) else None


def _was_edited(checkpoint: CheckpointTuple) -> bool:
    return checkpoint.metadata.get("source") == "update"


def _shown(answers: list[Answer]) -> list[dict[str, Any]]:
    return [
        {"question": a.question, "answer": restore(a.value), "extras": restore(a.extras)}
        for a in answers
    ]


def _without_message_ids(given: Any) -> Any:
    """Message objects lose their ids anyway. These are messages written as dicts."""
    if isinstance(given, dict) and isinstance(given.get("messages"), list):
        return given | {"messages": _without_message_ids(given["messages"])}
    if isinstance(given, list):
        return [
            {k: v for k, v in item.items() if k != "id"} if _is_message(item) else item
            for item in given
        ]
    return given


def _is_message(item: Any) -> bool:
    return isinstance(item, dict) and "content" in item and ("role" in item or "type" in item)
