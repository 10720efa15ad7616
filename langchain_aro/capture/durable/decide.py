"""What a call of a wrapper gets: a new run, another attempt at one, or a stored outcome."""

from typing import Any, NamedTuple, TypeVar

from langchain_core.messages import AIMessage
from msgspec import UNSET

from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.finish import StartedAttempt
from langchain_aro.capture.durable.interrupts import Interrupts, questions
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.resume_data import FirstRequest, Outcome, Settings
from langchain_aro.capture.durable.runner import Runner, offline_runner
from langchain_aro.capture.durable.start import Resumption, original_input, start
from langchain_aro.capture.intercept.models import as_chunk
from langchain_aro.capture.steps.offline import OfflineAttempt
from langchain_aro.capture.steps.stored import load_steps
from langchain_aro.errors import ConflictError, NotRestorableError, StoreError
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.records import PrivateRecord, Run, record_in
from langchain_aro.process.drivers import Poller
from langchain_aro.store import Claim, State
from langchain_aro.values.decode import restore

_R = TypeVar("_R", bound=PrivateRecord)


class Stored(NamedTuple):
    output: Any


Decision = StartedAttempt | Runner | Stored


class Taken(Exception):
    """Another worker got to a run before `recover()`, or a submitted reply, did."""


class Admission:
    def __init__(self, call: RunRequest) -> None:
        self._call, self._driver = call, call.driver
        self._project, self._store = call.project, call.project.store
        self._first_request: FirstRequest | None = None
        self._pending_on_arrival: dict[str, str] = {}
        self._waited = False

    async def decide(self) -> Decision:
        call, poller = self._call, Poller(self._driver, self._project.wait_limit)
        claim_id, claim = await self._find()
        while True:
            decision: Decision | None = None
            seen = call.recovering or call.replying_to
            if seen and (claim is None or claim.version != seen.version):
                raise Taken
            if claim is None:
                decision = await start(call, claim_id)
            else:
                record = record_in(claim, Run)
                _refuse_if_closed(claim, record)
                self._first_request = self._first_request or await self._identify(claim, record)
                if (status := status_of(claim, self._store.now())) == State.RUNNING:
                    await poller.wait(f"run {claim.run_id}")
                    self._waited = True
                else:
                    decision = await self._go_on(claim, record, status, self._first_request)
            if decision is not None:
                return decision
            assert claim_id is not None  # only a run with an id can lose a race
            claim = await self._driver.run(self._store.claim, claim_id)

    async def _load(self, claim: Claim, kind: type[_R]) -> _R:
        return await self._driver.run(resume_data.load, self._store, claim.run_id, kind)

    async def _find(self) -> tuple[str | None, Claim | None]:
        call, project = self._call, self._project
        if not (call.run_key or call.recovering) and (claim := await self._run_on_thread()):
            return claim.id, claim

        await project.load_identity(self._driver)
        keyed = call.run_key and project.run_claim_id(call.wrapped.name, call.run_key)
        claim_id = call.recovering.id if call.recovering else keyed
        # Most keys are new, and starting a run finds out if this one is not.
        if not claim_id or not (
            call.continues or call.is_command or call.replying_to or call.thread
        ):
            return claim_id, None
        return claim_id, await self._driver.run(self._store.claim, claim_id)

    async def _run_on_thread(self) -> Claim | None:
        """With no key, `None` or an answer continues the run that stopped on this thread."""
        call, thread = self._call, self._call.thread
        latest = await thread.latest() if thread and call.continues else None
        if not (thread and latest) or call.checkpoint_id not in (None, latest.checkpoint["id"]):
            return None
        saved = await thread.before_edits(latest)
        claim = await self._driver.run(self._store.claim, saved.run) if saved.run else None
        if claim is None or (claim.project, claim.name) != (self._project.name, call.wrapped.name):
            return None
        is_over = claim.state == State.COMPLETED and saved.id != latest.checkpoint["id"]
        return None if is_over or claim.state == State.ABANDONED else claim

    async def _identify(self, claim: Claim, record: Run) -> FirstRequest:
        """Refuse a request that is not the run's own. Fill in what a continuation leaves out."""
        call, given = self._call, self._call.digests()
        goes_on = call.continues or (call.is_command and claim.state == State.INTERRUPTED)
        for part, digest in given.items():
            left_out = goes_on and (part == "input" or not digest)
            if digest != getattr(record, part) and not (left_out or call.recovering):
                raise ConflictError(
                    f"This run_key belongs to run {claim.run_id}, which had another {part}. Send"
                    " the same request to resume that run, or use a new run_key for a new request."
                )
        if given["input"] == record.input:  # the request that began the run is no new command
            call.is_answer = call.is_command = False

        first_request = await self._load(claim, FirstRequest)
        call.run_key = first_request.run_key
        if record.thread and not given["thread"]:
            call.configure("thread_id", restore(first_request.thread_id))
        if record.context and not given["context"] and claim.state != State.COMPLETED:
            stored = (await self._load(claim, Settings)).options["context"]
            call.options = call.options | {
                "context": resume_data.restored(stored, "context", claim.run_id)
            }

        thread = call.thread
        if thread and call.checkpoint_id not in (None, record.first_checkpoint):
            latest = await thread.latest()
            if latest is None or call.checkpoint_id != latest.checkpoint["id"]:
                raise ConflictError(
                    f"Run {claim.run_id} has moved past that checkpoint_id. Use a new run_key to"
                    " branch from it."
                )
        if call.is_answer and _is_asking(claim.state, record):
            self._pending_on_arrival = (await self._load(claim, Interrupts)).pending
        elif call.is_answer and thread and claim.state != State.COMPLETED:
            self._pending_on_arrival = questions((await thread.state()).interrupts)
        return first_request

    async def _go_on(
        self, claim: Claim, record: Run, status: str, first_request: FirstRequest
    ) -> Decision | None:
        call, is_asking = self._call, _is_asking(status, record)
        dialogue, outcome = await self._load(claim, Interrupts), await self._load(claim, Outcome)
        again = await self._driver.run(self._store.claim, claim.id)
        if again is None or again.version != claim.version:  # those may be another attempt's
            return None
        self._project.unfinalized.add(claim.run_id)
        if status == State.COMPLETED:
            if stored := self._stored(outcome):
                return stored
            return await self._driver.run(
                self._offline_runner, claim.run_id, first_request, dialogue
            )

        answers = dialogue.bind(call.input, self._pending_on_arrival) if call.is_answer else []
        is_bare = call.input is None or (call.is_command and not call.is_answer)
        says_go = is_bare and not (self._waited or call.recovering)
        is_reply = is_asking and (bool(answers) or says_go)
        if is_asking and not is_reply and (stored := self._stored(outcome)):
            return stored
        if self._waited and not answers and status in (State.FAILED, State.INTERRUPTED):
            error = None if outcome.error is UNSET else restore(outcome.error)
            if error and not isinstance(error, StoreError):  # the store works, if this was read
                raise error
        return await Resumption(
            call, claim, record, first_request, dialogue, answers, is_reply
        ).begin()

    def _stored(self, outcome: Outcome) -> Stored | None:
        call = self._call
        fits = outcome.output is not UNSET and outcome.style == resume_data.style_of(call.options)
        if not fits or (call.streaming and (call.wants_events or not outcome.is_one_chunk)):
            return None
        try:
            output = restore(outcome.output)
        except NotRestorableError:
            return None
        if call.streaming and isinstance(output, AIMessage):
            output = as_chunk(output).model_copy(update={"usage_metadata": output.usage_metadata})
        return Stored(output)

    def _offline_runner(
        self, run_id: str, first_request: FirstRequest, dialogue: Interrupts
    ) -> Runner:
        """What is not stored, such as a stream, is made again from the steps on record."""
        call = self._call
        steps, events = (
            load_steps(self._store, run_id),
            read_events(self._store, run_id),
        )
        offline = OfflineAttempt(steps, events, self._project.redactor, check_settings=False)
        given, state = (
            original_input(call, first_request, run_id),
            resume_data.restored(first_request.state, "thread", run_id),
        )
        return offline_runner(
            offline, call.wrapped.runnable, given, call.config, call.options, state, dialogue
        )


def _is_asking(status: str, record: Run) -> bool:
    """Whether the graph itself paused, on an interrupt or at a breakpoint."""
    return status == State.INTERRUPTED and not record.waiting_on


def _refuse_if_closed(claim: Claim, record: Run) -> None:
    if record.erased or claim.state == State.ABANDONED:
        fate = "erased" if record.erased else "abandoned"
        raise ConflictError(f"Run {claim.run_id} was {fate}. Use a new run_key for a new request.")
