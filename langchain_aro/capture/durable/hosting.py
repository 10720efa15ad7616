"""All that a server may use to host a wrapped runnable.

A `HostedAgent` answers a request, or stores it now and carries it out later. `HostedRuns` finds
what is stored, and gives each run as a `HostedRun`; both read the store, and so they block.
`current_run()` tells code inside a run which run that is. No claim or attempt leaves this module.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar

from langchain_core.callbacks import Callbacks
from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from msgspec import UNSET

from langchain_aro.admin import lookup
from langchain_aro.admin.decisions import Ledger
from langchain_aro.artifact.signing.keys import Signer
from langchain_aro.capture.durable import execute, resume_data
from langchain_aro.capture.durable.decide import Taken, decide
from langchain_aro.capture.durable.interrupts import Interrupts
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.runnable import DurableRunnable
from langchain_aro.capture.durable.start import HeldRun, start
from langchain_aro.capture.steps.current import attempt_for
from langchain_aro.capture.upstream.checkpoints import unbound
from langchain_aro.errors import StoreError, UsageError
from langchain_aro.journal.export import export_run
from langchain_aro.journal.journal import RunLostError
from langchain_aro.journal.stored import event_lines, latest_seal
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.names import checked_key
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import PrivateRecord, Run, StoredCall, record_in
from langchain_aro.ledger.run_status import CLOSED
from langchain_aro.ledger.runs import timestamp
from langchain_aro.process.drivers import BLOCKING, Async, Driver, run_async, run_blocking
from langchain_aro.store import Claim, Kind, Query, State
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.table import ValueTable

__all__ = [
    "CurrentRun",
    "HostedAgent",
    "HostedRun",
    "HostedRuns",
    "RunLostError",
    "Submission",
    "checked_key",
    "current_attempt",
    "current_run",
    "head_of",
]

_T = TypeVar("_T")
_R = TypeVar("_R", bound=PrivateRecord)

Status = Literal["running", "retrying", "waiting", "parked", "completed", "failed", "cancelled"]
"""`retrying` needs a worker, `waiting` a reply, and `parked` a person's decision."""

_STATUSES: dict[str | None, Status] = {
    State.RUNNING: "running",
    State.CRASHED: "retrying",
    State.PARKED: "parked",
    State.COMPLETED: "completed",
    State.FAILED: "failed",
    # What an interrupted run waits for.
    "answer": "waiting",
    "doubt": "parked",
    "approval": "parked",
    "switch": "parked",
    "worker": "retrying",
}
_UNFINISHED = (State.CRASHED, State.INTERRUPTED, State.PARKED)
_STATES_OF: dict[str, tuple[str, ...]] = {
    "retrying": (State.RUNNING, State.CRASHED, State.INTERRUPTED),
    "waiting": (State.INTERRUPTED,),
    "parked": (State.PARKED, State.INTERRUPTED),
    "cancelled": (State.CANCELLED, *CLOSED, *_UNFINISHED),
}


class Ticket(PrivateRecord):
    """The message that a run was submitted with."""

    stored_as = "ticket"

    goal: str = ""


class HostedAgent:
    """A wrapped runnable, as a server drives it."""

    def __init__(self, durable: DurableRunnable[Any, Any]) -> None:
        self.durable, self.name = durable, durable.wrapped.name
        self._project = durable.wrapped.project
        self.runs = HostedRuns(self._project)
        saver = getattr(head_of(durable), "checkpointer", None)
        self.checkpointer = saver if isinstance(saver, BaseCheckpointSaver) else None
        self._is_async = None if self.checkpointer else True

    async def answer(
        self, driver: Driver, input: Any, config: RunnableConfig
    ) -> tuple[Any, bytes | None]:
        """The output of the run that the config's `run_key` names, and its seal unless it paused.

        An async `driver` is used only if the runnable can run that way.
        """
        request = await self._request(driver, input, config)
        output, seal = await _in_its_style(driver, request, lambda: execute.invoke(request))
        key = config["configurable"]["run_key"]
        return output, seal or await driver.run(self._seal_if_completed, key)

    async def submit(self, input: Any, config: RunnableConfig, message: str) -> "Submission | None":
        """Sync a new run to disk, and run nothing yet. `None` if its key has a run already."""
        driver = Async()
        request = await self._request(driver, input, config, ticket=Ticket(goal=message))
        if not (key := request.run_key):
            raise UsageError("A run that nobody waits for needs a run_key.")

        async def begin() -> HeldRun | None:
            await self._project.load_identity(request.driver)
            return await start(request, self._project.run_claim_id(self.name, key))

        started = await _in_its_style(driver, request, begin)
        return Submission(started) if started else None

    async def reply(self, run: "HostedRun", input: Any) -> "Submission | None":
        """Sync the reply to a pause, and run nothing yet. `None` if the run has moved on."""
        driver = Async()
        if not (config := await driver.run(run._config)):
            return None
        request = await self._request(driver, input, config, replying_to=run._claim)

        async def take_over() -> HeldRun | None:
            with suppress(Taken):
                if isinstance(started := await decide(request), HeldRun):
                    held = started.run
                    await request.driver.run(
                        held.or_let_go, lambda: held.journal.commit(durable=True)
                    )
                    return started
            return None

        started = await _in_its_style(driver, request, take_over)
        return Submission(started) if started else None

    async def resume(self, driver: Driver, run: "HostedRun") -> tuple[Any, bytes | None]:
        """As `answer`, for the request that began this run."""
        key = (await driver.run(run._load, resume_data.FirstRequest)).run_key
        if not (config := await driver.run(run._config)):  # it has completed
            return await self.answer(driver, None, {"configurable": {"run_key": key}})
        config["configurable"] = config.get("configurable", {}) | {"run_key": key}
        return await self.answer(driver, await driver.run(run._input), config)

    async def drain(self, timeout: float) -> None:
        """Let the tools in flight finish, and hand this process's runs back for recovery."""
        await run_async(lambda driver: self._project.drain.run(driver, timeout, self.name))

    async def _request(
        self, driver: Driver, input: Any, config: RunnableConfig, **how: Any
    ) -> RunRequest:
        if driver.is_async and not await self._runs_async(config):
            driver = BLOCKING
        return RunRequest.of(self.durable.wrapped, driver, input, config, {}, **how)

    async def _runs_async(self, config: RunnableConfig) -> bool:
        """All do but a graph whose checkpointer is sync only, as `SqliteSaver` is."""
        if self._is_async is None and self.checkpointer:
            try:
                await self.checkpointer.aget_tuple(config)
                self._is_async = True
            except NotImplementedError:
                self._is_async = False
        return bool(self._is_async)

    def _seal_if_completed(self, key: str) -> bytes | None:
        run = self.runs.with_key(self.name, key)
        if run and run.status != "completed":
            return None
        if sealed := run and run.seal():
            return sealed
        raise StoreError("The run has ended, but the store holds no seal for it.")


@dataclass(frozen=True)
class Submission:
    """An attempt that is on disk and held by this process. Recovery gets it if the process dies."""

    _held: HeldRun

    def __post_init__(self) -> None:
        self._held.run.is_idle = True

    @property
    def run_id(self) -> str:
        return self._held.run.id

    async def carry_out(self) -> None:
        """Raises what `invoke` would, or `RunLostError`. The output stays with the run."""
        await _in_its_style(Async(), self._held.request, lambda: execute.carry_out(self._held))

    def drop_if_lost(self) -> bool:
        """Whether the run was abandoned, or went to another worker, while it waited its turn."""
        run = self._held.run
        stored = run.project.store.claim(run.claim.id)
        if is_lost := stored is None or stored.owner != run.claim.owner:
            run.leave()
        return is_lost


@dataclass(frozen=True)
class HostedRuns:
    """The wrapped runs of one recorder, whose `core` it takes. `name` is always a wrapper's."""

    _project: Project

    @property
    def project_name(self) -> str:
        return self._project.name

    @property
    def signer(self) -> Signer:
        return self._project.signer

    def with_id(self, run_id: str) -> "HostedRun | None":
        return next(self._matching(run_id=run_id), None) if run_id.isprintable() else None

    def with_key(self, name: str, key: str) -> "HostedRun | None":
        claim = self._project.store.claim(self._project.run_claim_id(name, key))
        return HostedRun(self._project, claim) if claim else None

    def with_label(self, name: str, key: str, value: str) -> list["HostedRun"]:
        """Those whose config's `metadata` had this entry, newest first."""
        return list(self._matching(name=name, labels=[self._project.label(key, value)]))

    def newest(self, name: str, status: str | None, page: int) -> Iterator["HostedRun"]:
        """All with this status, or with any, read a `page` at a time."""
        states = _STATES_OF.get(status, (status,)) if status else None
        runs = self._matching(name=name, states=states, limit=page)
        return (run for run in runs if status in (None, run.status))

    def redacted(self, value: Any) -> Any:
        """As plain JSON, and as an event would show it."""
        return ValueTable().readable(Encoder(self._project.redactor).encode(value))

    def _matching(self, **conditions: Any) -> Iterator["HostedRun"]:
        query = Query(project=self._project.name, kind=Kind.RUN, **conditions)
        runs = (HostedRun(self._project, c) for c in lookup.paged(self._project.store, query))
        return (run for run in runs if run._record.wrapped)


class HostedRun:
    """A stored run, as it stood when it was found. `version` changes whenever the run does."""

    def __init__(self, project: Project, claim: Claim) -> None:
        self._project, self._store, self._claim = project, project.store, claim
        self._record = record_in(claim, Run)
        self.id, self.name, self.version = claim.run_id, claim.name, claim.version
        self.created_at, self.updated_at = timestamp(claim.created_at), timestamp(claim.updated_at)
        self.attempt, self.is_erased = self._record.attempt, bool(self._record.erased)
        self.unsettled_call = self._record.waiting_on

    @cached_property
    def status(self) -> Status:
        """One that nothing can resume is `cancelled`, be it abandoned or erased."""
        if self.is_erased and self._claim.state in _UNFINISHED:
            return "cancelled"
        if self._claim.state == State.INTERRUPTED:
            return _STATUSES.get(lookup.waits_for(self._store, self._claim), "cancelled")
        return _STATUSES.get(status_of(self._claim, self._store.now()), "cancelled")

    def message(self) -> str:
        """What `submit` was given."""
        return self._load(Ticket).goal

    def output(self) -> Any:
        stored = self._load(resume_data.Outcome).output
        return None if stored is UNSET else restore(stored, lossy=True)

    def was_answered_with(self, interrupt_id: str, answer: Any) -> bool | None:
        """`None` if that interrupt has had no answer."""
        answers = self._load(Interrupts).answers
        return next((each.equals(answer) for each in answers if interrupt_id in each.ids), None)

    def event_lines(self) -> list[bytes]:
        return list(event_lines(self._store, self.id))

    def seal(self) -> bytes | None:
        return latest_seal(self._store, self._project.name, self.id)

    def export(self, path: Path) -> None:
        """Write its artifact, or raise `ConflictError` while it runs."""
        export_run(self._store, Ledger(self._project).seal_of(self.id), path)

    def abandon(self, *, by: str, note: str) -> None:
        """End it for good, on whichever worker it runs. `ConflictError` if it has ended."""
        Ledger(self._project).abandon(self.id, by=by, note=note, even_if_running=True)

    def _config(self) -> RunnableConfig | None:
        """`None` once it has completed."""
        config: RunnableConfig | None = self._load(resume_data.Settings).restored("config", self.id)
        return config

    def _input(self) -> Any:
        return resume_data.restored(self._load(resume_data.FirstRequest).input, "input", self.id)

    def _load(self, kind: type[_R]) -> _R:
        return resume_data.load(self._store, self.id, kind)


@dataclass(frozen=True)
class CurrentRun:
    """The run that some code is part of, and the name of its wrapper."""

    id: str
    name: str
    _project: Project

    def seconds_since_sent(self, idempotency_key: str) -> float:
        """Since any attempt first sent a guarded call with this key. This blocks."""
        store = self._project.store
        claims = store.claims(Query(run_id=self.id, kind=Kind.CALL))
        calls = (StoredCall.of(claim).call for claim in claims)
        sent = (call.first_sent_at for call in calls if call.provider_key == idempotency_key)
        return store.now() - min(sent, default=0)


def current_run(callbacks: Callbacks) -> CurrentRun | None:
    """`None` outside a wrapped run."""
    attempt = attempt_for(callbacks)
    run = attempt.run if attempt else None
    return CurrentRun(run.id, run.claim.name, run.project) if run else None


def current_attempt(callbacks: Callbacks) -> object | None:
    """An object that lives as long as the attempt or replay that this code is in, if any."""
    return attempt_for(callbacks)


def head_of(runnable: Runnable[Any, Any]) -> Runnable[Any, Any]:
    """What the input goes to first, inside any wrapper, binding or sequence."""
    inner = runnable.wrapped.runnable if isinstance(runnable, DurableRunnable) else runnable
    return unbound(inner)[0]


async def _in_its_style(
    caller: Driver, request: RunRequest, logic: Callable[[], Awaitable[_T]]
) -> _T:
    """Blocking logic gets a thread if its caller is on an event loop."""
    if caller.is_async and not request.driver.is_async:
        return await asyncio.to_thread(lambda: run_blocking(logic()))
    return await logic()
