"""Stopping this process's wrapped runs between tools, so that other workers can finish them."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol

from langchain_aro.ledger.records import Run
from langchain_aro.process import shutdown
from langchain_aro.process.drivers import Driver
from langchain_aro.process.forks import PerProcess
from langchain_aro.store import Claim

TIMEOUT = 20.0
"""It leaves a process time to exit within the 30 s that most supervisors allow."""
_POLL = 0.01


class _OpenRun(Protocol):
    """What a drain needs of a run that this process holds."""

    claim: Claim
    record: Run
    is_idle: bool

    def hand_back(self) -> None: ...


class Drain:
    """Whether one project's runs may start more steps here, and the wait for those in flight."""

    def __init__(self, open_runs: Callable[[], Iterable[_OpenRun]]) -> None:
        self._open_runs = open_runs
        self._is_drained = False
        self._draining: list[str | None] = []
        self._busy = PerProcess[list[str | None]](list)

    def covers(self, wrapper: str) -> bool:
        return self._is_drained or wrapper in self._draining

    @contextmanager
    def waiting_for(self, wrapper: str | None = None) -> Iterator[None]:
        """Around work that no open run covers: a run's start, or a call that may be in none."""
        busy = self._busy.get()
        busy.append(wrapper)
        try:
            yield
        finally:
            busy.remove(wrapper)

    def reopen(self) -> None:
        """Take work again, unless a drain is still waiting or the process has been told to end."""
        if None not in self._draining and not shutdown.is_ending():
            self._is_drained = False

    async def run(
        self,
        driver: Driver,
        timeout: float,
        wrapper: str | None = None,
        also_waits: Callable[[], bool] = bool,
    ) -> bool:
        """False if time ran out first. The runs are handed back all the same.

        One wrapper is held up only while this waits. The whole project is until `reopen`.
        `also_waits` tells of work that may be about to open a run.
        """
        deadline = time.monotonic() + timeout
        self._draining.append(wrapper)
        self._is_drained = self._is_drained or wrapper is None
        try:
            while (
                is_busy := self._is_busy(wrapper) or also_waits()
            ) and time.monotonic() < deadline:
                await driver.sleep(_POLL)
            return not is_busy
        finally:
            try:
                for run in self._runs_of(wrapper):
                    await driver.run(run.hand_back)
            finally:
                self._draining.remove(wrapper)

    def _is_busy(self, wrapper: str | None) -> bool:
        is_busy = bool(self._busy.get()) if wrapper is None else wrapper in self._busy.get()
        return is_busy or not all(run.is_idle for run in self._runs_of(wrapper))

    def _runs_of(self, wrapper: str | None) -> list[_OpenRun]:
        runs = list(self._open_runs())
        return [run for run in runs if run.record.wrapped and wrapper in (None, run.claim.name)]
