"""Resuming runs that nobody is coming back for."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from langchain_aro.capture.durable import execute, resume_data
from langchain_aro.capture.durable.begin.decide import Taken
from langchain_aro.capture.durable.preflight import rehearse
from langchain_aro.capture.durable.request import RunRequest, Wrapped
from langchain_aro.errors import NotRestorableError, ShutdownError, UnsettledCallError, UsageError
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Run, StoredCall, record_in
from langchain_aro.ledger.run_status import Flag, is_unfinished, run_status
from langchain_aro.process import shutdown
from langchain_aro.process.drivers import BLOCKING, Async, Driver, in_style, run_async, run_blocking
from langchain_aro.process.durations import Duration, seconds
from langchain_aro.store import Claim, Kind, Query, State

_LONGEST_BACKOFF = 300.0
_LIVE_DIVERGENCES = 3
"""How often one version is tried on a run that diverges although its rehearsal does not."""

log = logging.getLogger("langchain_aro")


@dataclass(frozen=True)
class Recovery:
    """What became of one run. `status` is the run's own, `diverged` or `not_restorable`."""

    run_id: str
    status: str
    output: Any = None
    error: Exception | None = None


@dataclass(frozen=True)
class Policy:
    """How often a run is tried, and how long it rests between tries."""

    max_attempts: int | None = None
    backoff: float = 0.0

    def __post_init__(self) -> None:
        if self.max_attempts is not None:
            _check_count(self.max_attempts, "max_attempts")

    def pause_after(self, failures: int) -> float:
        return (
            min(self.backoff * 2.0 ** min(failures - 1, 30), _LONGEST_BACKOFF)
            if failures > 0
            else 0
        )

    def pause_having_waited(self, seconds: float) -> float:
        """As long again, which doubles the pause with no count to keep."""
        return self.backoff and min(max(self.backoff, seconds), _LONGEST_BACKOFF)


def _check_count(count: object, name: str) -> None:
    if type(count) is not int or count < 1:
        raise UsageError(f"{name} is a whole number, 1 or more, not {count!r}.")


async def recover(driver: Driver, wrapped: Wrapped, policy: Policy) -> list[Recovery]:
    drain, found = wrapped.project.drain, []
    drain.reopen()
    for claim in await driver.run(_due, wrapped, policy):
        if not drain.covers(wrapped.name):
            found.append(await _recover(driver, wrapped, claim))
    driver.raise_if_cancelled()
    return [recovery for recovery in found if recovery]


def _due(wrapped: Wrapped, policy: Policy) -> list[Claim]:
    """Oldest first. Parks the runs that have used up their attempts."""
    project = wrapped.project
    parked = (State.PARKED,) if policy.max_attempts is None else ()
    states = (State.RUNNING, State.CRASHED, State.INTERRUPTED, *parked)
    query = Query(project=project.name, kind=Kind.RUN, name=wrapped.name, states=states)
    if project.drain.covers(wrapped.name):
        return []
    found = project.store.claims(query)
    for flag in Flag.READY, Flag.DIVERGED, *([Flag.UNFINISHED] if wrapped.finish_cancelled else []):
        ended = (State.CANCELLED,) if flag == Flag.UNFINISHED else (State.FAILED, State.CANCELLED)
        found += project.store.claims(replace(query, states=ended, scope=flag))
    found.sort(key=lambda claim: (claim.created_at, claim.id))
    return [claim for claim in found if _is_due(wrapped, claim, policy)]


def _is_due(wrapped: Wrapped, claim: Claim, policy: Policy) -> bool:
    project, now = wrapped.project, wrapped.project.store.now()
    status = run_status(claim, now)
    if status == State.RUNNING:
        return False
    record, rested = record_in(claim, Run), now - claim.updated_at
    if not record.wrapped or record.erased or record.served:
        return False
    if claim.scope in (Flag.ANSWERED, Flag.READY):
        return True
    if claim.scope == Flag.DIVERGED:
        has_tries = record.recoveries < _LIVE_DIVERGENCES
        is_rested = rested >= policy.pause_after(record.recoveries - 1)
        return record.version != wrapped.version or (has_tries and is_rested)
    if status == State.CANCELLED:
        return wrapped.finish_cancelled and is_unfinished(project.store, claim)
    if status == State.INTERRUPTED:
        pause = _pause_for(project, claim, record.waiting_on, policy)
        return pause is not None and (not pause or rested >= pause)
    if policy.max_attempts is None or record.recoveries < policy.max_attempts:
        pause = policy.pause_after(record.recoveries)
        return not pause or rested >= pause
    if project.write([project.moved(claim, State.PARKED, record, owner="")]):
        log.error(
            "Run %s is parked: its worker died on each of %d recoveries. Fix the cause, then"
            " see `aro status`.",
            claim.run_id,
            record.recoveries,
        )
    return False


def _pause_for(
    project: Project, run: Claim, waiting_on: str | None, policy: Policy
) -> float | None:
    """How long a paused run rests between tries. `None` while only a person can help it."""
    if waiting_on is None:
        return None
    claim = project.store.claim(waiting_on)
    if claim is None:  # it is in another recorder's store, so only trying will tell
        return policy.pause_having_waited(run.updated_at - run.created_at)
    if claim.state != State.IN_DOUBT:
        return None if claim.state in (State.AWAITING, State.OFF) else 0
    call = StoredCall.of(claim).call
    if not call.may_settle_itself:
        return None
    return policy.pause_having_waited(run.updated_at - call.first_sent_at)


async def _recover(driver: Driver, wrapped: Wrapped, claim: Claim) -> Recovery | None:
    store, run_id = wrapped.project.store, claim.run_id
    output, error = None, None
    try:
        first_request = await driver.run(resume_data.load, store, run_id, resume_data.FirstRequest)
        config, options = await driver.run(resume_data.config_and_options, store, run_id)
        if claim.scope == Flag.DIVERGED:  # a rehearsal adds nothing to the run's journal
            rehearsal = await rehearse(driver, wrapped, claim)
            if rehearsal and rehearsal.error:
                raise rehearsal.error

        async def resume(style: Driver) -> Any:
            request = RunRequest.of(wrapped, style, None, config, options, recovering=claim)
            return (await execute.invoke(request)).output

        # A run goes on in the style that it began in: a tool or a checkpointer may know no other.
        output = await in_style(driver, resume, is_async=first_request.is_async)
    except Taken:
        return None
    except Exception as raised:
        error = raised
    after = await driver.run(store.claim, claim.id) or claim
    is_stuck = after.version == claim.version and isinstance(error, NotRestorableError)
    status = "not_restorable" if is_stuck else await driver.run(run_status, after, store.now())
    if error is None:
        log.info("Run %s was recovered, and is %s", run_id, status)
    elif isinstance(error, ShutdownError):
        log.info("Run %s was handed back", run_id)
    elif isinstance(error, UnsettledCallError):
        log.info("Run %s was recovered, and waits for call %s", run_id, error.call_id)
    else:
        cause = error if is_stuck else type(error).__name__  # another's text may hold content
        log.warning("Run %s is %s after recovery: %s", run_id, status, cause)
    return Recovery(run_id, status, output, error)


class _Setback(NamedTuple):
    """Tries that failed before the run was even taken over, so the store knows nothing of them."""

    version: str
    failures: int
    until: float


class Service:
    """Recovers runs in the background. Leaving it drains the wrapper's runs in this process."""

    def __init__(
        self,
        wrapped: Wrapped,
        every: Duration,
        backoff: Duration,
        max_attempts: int,
        workers: int,
        drain_timeout: Duration,
    ) -> None:
        _check_count(max_attempts, "max_attempts")
        _check_count(workers, "workers")
        self._wrapped, self._workers = wrapped, workers
        self._every = seconds(every, "every")
        self._drain_timeout = seconds(drain_timeout, "drain_timeout", may_be_zero=True)
        self._policy = Policy(max_attempts, seconds(backoff, "backoff", may_be_zero=True))
        self._stopping = threading.Event()
        self._watcher: threading.Thread | None = None
        self._under_way: dict[Future[Recovery | None], Claim] = {}
        self._setbacks: dict[str, _Setback] = {}

    def __enter__(self) -> Self:
        pool = ThreadPoolExecutor(self._workers, thread_name_prefix="aro-recovery")
        self._start(lambda claim: pool.submit(lambda: run_blocking(self._one(BLOCKING, claim))))
        self._pool = pool
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(wait=run_blocking(self._drain(BLOCKING)))

    async def __aenter__(self) -> Self:
        loop = asyncio.get_running_loop()
        self._start(lambda claim: asyncio.run_coroutine_threadsafe(self._one(Async(), claim), loop))
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stopping.set()  # even if this task is cancelled before the thread below starts
        await run_async(self._drain)

    async def _drain(self, driver: Driver) -> bool:
        await driver.run(self._stop)
        return await self._wrapped.project.drain.run(
            driver,
            self._drain_timeout,
            self._wrapped.name,
            also_waits=lambda: not all(future.done() for future in self._under_way),
        )

    def _start(self, launch: Callable[[Claim], Future[Recovery | None]]) -> None:
        if self._watcher and self._watcher.is_alive():
            raise UsageError("This recovery service is open already. Enter it once at a time.")
        self._stopping.clear()
        self._wrapped.project.drain.reopen()
        shutdown.watch_signals()
        self._watcher = threading.Thread(
            target=self._watch, args=(launch,), name="aro-recovery", daemon=True
        )
        self._watcher.start()

    def _stop(self) -> None:
        assert self._watcher is not None
        self._stopping.set()
        self._watcher.join()

    async def _one(self, driver: Driver, claim: Claim) -> Recovery | None:
        if self._wrapped.project.drain.covers(self._wrapped.name):
            return None
        return await _recover(driver, self._wrapped, claim)

    def _watch(self, launch: Callable[[Claim], Future[Recovery | None]]) -> None:
        failing = False
        while not self._stopping.is_set():
            try:
                for claim in self._look():
                    # A run that has killed a worker is tried alone, so that it takes no others
                    # with it.
                    is_suspect = _is_suspect(claim)
                    if self._has_room(1 if is_suspect else self._workers):
                        self._under_way[launch(claim)] = claim
                    if is_suspect:
                        self._has_room(1)
                failing = False
            except Exception as error:
                if not failing:
                    log.warning("Recovery will look again: %s", error)
                failing = True
            self._stopping.wait(self._every)

    def _look(self) -> list[Claim]:
        self._collect()
        due, now = _due(self._wrapped, self._policy), time.monotonic()
        self._setbacks = {
            claim.id: setback
            for claim in due
            if (setback := self._setbacks.get(claim.id)) and setback.version == claim.version
        }
        busy = {claim.id for claim in self._under_way.values()}
        busy.update(id for id, setback in self._setbacks.items() if now < setback.until)
        return [claim for claim in due if claim.id not in busy]

    def _has_room(self, places: int) -> bool:
        """Wait until fewer runs than this are under way. False if the service stops first."""
        while not self._stopping.is_set():
            self._collect()
            if len(self._under_way) < places:
                return True
            wait(self._under_way, timeout=0.05, return_when=FIRST_COMPLETED)
        return False

    def _collect(self) -> None:
        for future in [future for future in self._under_way if future.done()]:
            claim = self._under_way.pop(future)
            if future.cancelled() or future.exception() or ((r := future.result()) and r.error):
                earlier = self._setbacks.get(claim.id)
                failures = earlier.failures + 1 if earlier else 1
                until = time.monotonic() + self._policy.pause_after(failures)
                self._setbacks[claim.id] = _Setback(claim.version, failures, until)


def _is_suspect(claim: Claim) -> bool:
    return (
        claim.state not in (State.INTERRUPTED, State.FAILED)
        and record_in(claim, Run).recoveries > 0
    )
