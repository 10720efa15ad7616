"""Resuming runs that nobody is coming back for."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from langchain_core.runnables import RunnableConfig

from langchain_aro.capture import kept
from langchain_aro.capture.admission import Taken
from langchain_aro.capture.arrival import Wrapped
from langchain_aro.errors import AROError, NotRestorableError, UsageError
from langchain_aro.ledger.drivers import BLOCKING, Async, Driver, run_blocking
from langchain_aro.ledger.durations import Duration, seconds
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Entry, Run, record_in
from langchain_aro.ledger.runs import status_of
from langchain_aro.store import Claim, Query

Resume = Callable[[Driver, Claim, RunnableConfig, dict[str, Any]], Awaitable[Any]]

_LONGEST_BACKOFF = 300.0

log = logging.getLogger("langchain_aro")


@dataclass(frozen=True)
class Recovery:
    """What became of one run. `status` is the run's own, or `not_restorable`."""

    run_id: str
    status: str
    output: Any = None
    error: Exception | None = None


@dataclass(frozen=True)
class Policy:
    max_attempts: int | None = None
    backoff: float = 0.0


async def recover(
    driver: Driver, wrapped: Wrapped, resume: Resume, policy: Policy
) -> list[Recovery]:
    found = [
        await _recover(driver, wrapped.project, resume, claim)
        for claim in await driver.run(_due, wrapped, policy)
    ]
    driver.raise_if_cancelled()
    return [recovery for recovery in found if recovery]


def _due(wrapped: Wrapped, policy: Policy) -> list[Claim]:
    """Oldest first. Parks the runs that have used up their attempts."""
    project = wrapped.project
    states = (
        "running",
        "crashed",
        "interrupted",
        *(("parked",) if policy.max_attempts is None else ()),
    )
    query = Query(project=project.name, kind="run", name=wrapped.name, states=states)
    due, now = [], project.store.now()
    for claim in reversed(project.store.claims(query)):
        status, record = status_of(claim, now), record_in(claim, Run)
        if status == "running" or not record.wrapped or record.erased:
            continue
        pause = min(policy.backoff * 2 ** min(record.recoveries - 1, 30), _LONGEST_BACKOFF)
        has_rested = not record.recoveries or now >= claim.updated_at + pause
        if status == "interrupted":
            if record.waiting_on and _may_go_on(project, record.waiting_on, has_rested):
                due.append(claim)
        elif policy.max_attempts is not None and record.recoveries >= policy.max_attempts:
            if project.write([project.moved(claim, "parked", record, owner="")]):
                log.error(
                    "Run %s is parked: its worker died on each of %d recoveries",
                    claim.run_id,
                    record.recoveries,
                )
        elif has_rested:
            due.append(claim)
    return due


def _may_go_on(project: Project, waiting_on: str, has_rested: bool) -> bool:
    claim = project.store.claim(waiting_on)
    if claim and claim.state == "in_doubt":
        return has_rested and Entry.of(claim).call.may_settle_itself
    return claim is None or claim.state != "awaiting"


async def _recover(
    driver: Driver, project: Project, resume: Resume, claim: Claim
) -> Recovery | None:
    store, run_id = project.store, claim.run_id
    output, error = None, None
    try:
        opening, settings = await driver.run(
            lambda: (
                kept.load(store, run_id, kept.Opening),
                kept.load(store, run_id, kept.Settings),
            )
        )
        config: Any = kept.restored(settings.config, "config", run_id) or {}
        options = kept.restored(settings.options, "context", run_id) or {}
        # A run goes on in the style that it began in: a tool or a checkpointer may know no other.
        if opening.is_async == driver.is_async:
            output = await resume(driver, claim, config, options)
        elif driver.is_async:
            output = await driver.call(
                lambda: run_blocking(resume(BLOCKING, claim, config, options))
            )
        else:
            output = await driver.call(partial(resume, Async(), claim, config, options))
    except Taken:
        return None
    except Exception as raised:
        error = raised
    after = await driver.run(store.claim, claim.id) or claim
    is_stuck = after.version == claim.version and isinstance(error, NotRestorableError)
    status = "not_restorable" if is_stuck else status_of(after, store.now())
    if error is None:
        log.info("Run %s was recovered, and is %s", run_id, status)
    else:
        log.warning("Run %s is %s after recovery: %s", run_id, status, type(error).__name__)
    return Recovery(run_id, status, output, error)


class Service:
    """Leaving it waits for the runs that it has under way."""

    def __init__(
        self,
        wrapped: Wrapped,
        resume: Resume,
        every: Duration,
        backoff: Duration,
        max_attempts: int,
        workers: int,
    ) -> None:
        if max_attempts < 1 or workers < 1:
            raise UsageError("max_attempts and workers are 1 or more.")
        self._wrapped, self._resume, self._workers = wrapped, resume, workers
        self._every = seconds(every, "every")
        self._policy = Policy(max_attempts, seconds(backoff, "backoff", may_be_zero=True))
        self._stopping = threading.Event()
        self._under_way: dict[str, Future[Recovery | None]] = {}
        self._refused: dict[str, tuple[str, float]] = {}

    def __enter__(self) -> Self:
        pool = ThreadPoolExecutor(self._workers, thread_name_prefix="aro-recovery")
        self._start(lambda claim: pool.submit(lambda: run_blocking(self._one(BLOCKING, claim))))
        self._pool = pool
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._pool.shutdown()

    async def __aenter__(self) -> Self:
        loop = asyncio.get_running_loop()
        self._start(lambda claim: asyncio.run_coroutine_threadsafe(self._one(Async(), claim), loop))
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self._stop)
        await asyncio.gather(
            *map(asyncio.wrap_future, self._under_way.values()), return_exceptions=True
        )

    def _start(self, launch: Callable[[Claim], Future[Recovery | None]]) -> None:
        self._stopping.clear()
        self._thread = threading.Thread(
            target=self._watch, args=(launch,), name="aro-recovery", daemon=True
        )
        self._thread.start()

    def _stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    async def _one(self, driver: Driver, claim: Claim) -> Recovery | None:
        recovery = await _recover(driver, self._wrapped.project, self._resume, claim)
        if recovery and recovery.error:
            # It may not even have been taken over, so nothing in the store holds it back.
            self._refused[claim.id] = (
                claim.version,
                self._wrapped.project.store.now() + _LONGEST_BACKOFF,
            )
        return recovery

    def _watch(self, launch: Callable[[Claim], Future[Recovery | None]]) -> None:
        backlog: list[Claim] = []
        while not self._stopping.is_set():
            try:
                backlog = backlog or self._look()
            except AROError as error:
                log.warning("Recovery will look again: %s", error)
            self._under_way = {
                k: future for k, future in self._under_way.items() if not future.done()
            }
            # A run that has killed a worker is tried alone, so that it takes no others with it.
            while backlog and len(self._under_way) < (
                1 if _is_suspect(backlog[0]) else self._workers
            ):
                claim = backlog.pop(0)
                self._under_way[claim.id] = future = launch(claim)
                while _is_suspect(claim) and not future.done() and not self._stopping.wait(0.01):
                    pass
            self._stopping.wait(0.005 if backlog else self._every)

    def _look(self) -> list[Claim]:
        now = self._wrapped.project.store.now()
        self._refused = {
            k: refusal for k, refusal in self._refused.copy().items() if refusal[1] > now
        }
        return [
            claim
            for claim in _due(self._wrapped, self._policy)
            if claim.id not in self._under_way
            and self._refused.get(claim.id, ("",))[0] != claim.version
        ]


def _is_suspect(claim: Claim) -> bool:
    return claim.state != "interrupted" and record_in(claim, Run).recoveries > 0
