"""Commits that may ride with the next one, and that are made within 20 ms if none comes."""

import time

from langchain_aro.ledger.runs import OpenRun
from langchain_aro.process.background import Ticker
from langchain_aro.process.forks import PerProcess

_WAIT = 0.004
_INTERVAL = 0.01

_runs = PerProcess[set[OpenRun]](set)


def commit_soon(run: OpenRun) -> None:
    """If that commit fails, the run hears of it at its next one."""
    run.journal.hurry()
    _runs.get().add(run)
    ticker.wake()


def _commit_due() -> bool:
    runs, due = _runs.get(), time.monotonic() - _WAIT
    for run in runs.copy():
        runs.discard(run)  # first, so that a request which comes meanwhile is not lost
        if (since := run.journal.hurried_since) is None:
            continue
        if since <= due:
            run.flush()
        else:
            runs.add(run)
    return bool(runs)


ticker = Ticker("aro-replies", _INTERVAL, _commit_due)
