"""Gauges of what waits in the store.

A callback that outlasts its time fails the whole collection, with the application's own metrics. So
each store is read in a thread, once for all the gauges, and one that is slow gives no value.
"""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from weakref import WeakKeyDictionary

from opentelemetry.metrics import CallbackOptions, Meter, Observation

from langchain_aro import AROError, Ledger

_PATIENCE = 2.0
_ORDINARY_WAITS = ("asking", "paused")
"""A run that waits for a person is not unfinished. Its doubt or approval has a gauge of its own."""
_GAUGES = {
    "aro.doubts": ("{call}", "Calls in doubt"),
    "aro.doubts.age": ("s", "The age of the oldest doubt"),
    "aro.approvals": ("{request}", "Requests that await approval"),
    "aro.approvals.age": ("s", "The age of the oldest request for approval"),
    "aro.unfinished_runs": ("{run}", "Runs that have stopped, and need a worker or an operator"),
    "aro.unfinished_runs.age": ("s", "How long ago the first of those runs stopped"),
    "aro.budget.usage": ("{share}", "The share of a budget that is used"),
}


class Gauges:
    """They read the store of each open project when they are collected."""

    def __init__(self, meter: Meter, projects: Mapping[Ledger, str]) -> None:
        self._projects = projects
        self._readings = WeakKeyDictionary[Ledger, _Reading]()
        for name, (unit, description) in _GAUGES.items():
            meter.create_observable_gauge(name, [partial(self._observe, name)], unit, description)

    def _observe(self, name: str, _: CallbackOptions) -> Iterator[Observation]:
        newest = {project: ledger for ledger, project in list(self._projects.items())}
        for project, ledger in newest.items():
            if ledger not in self._readings or name in self._readings[ledger].reported:
                self._readings[ledger] = _Reading(project, ledger)
        for ledger in newest.values():
            yield from self._readings[ledger].report(name)


class _Reading:
    """One look at a store. If it ends too late for its collection, the next one reports it."""

    def __init__(self, project: str, ledger: Ledger) -> None:
        self.reported: set[str] = set()
        self._values: dict[str, list[Observation]] = {}
        self._deadline = time.monotonic() + _PATIENCE
        self._thread = threading.Thread(
            target=self._read, args=(project, ledger), name="aro-gauges", daemon=True
        )
        try:
            self._thread.start()
        except RuntimeError:  # Python is exiting, and this is the last collection
            self._read(project, ledger)

    def report(self, name: str) -> list[Observation]:
        if self._thread.is_alive():
            self._thread.join(max(self._deadline - time.monotonic(), 0))
        if self._thread.is_alive():
            return []
        self.reported.add(name)
        return self._values.get(name, [])

    def _read(self, project: str, ledger: Ledger) -> None:
        about = {"aro.project": project}
        with suppress(AROError):  # no value, rather than a reassuring zero
            runs = ledger.stuck_runs()
            stopped = [run for run in runs if run.reason not in _ORDINARY_WAITS]
            reviews = [run.since for run in runs for each in run.questions if each.is_review]
            for name, times in {
                "aro.doubts": [call.since for call in ledger.in_doubt()],
                "aro.approvals": [call.since for call in ledger.awaiting_approval()] + reviews,
                "aro.unfinished_runs": [run.since for run in stopped],
            }.items():
                age = (datetime.now(UTC) - min(times)).total_seconds() if times else 0
                self._values[name] = [Observation(len(times), about)]
                self._values[f"{name}.age"] = [Observation(max(age, 0), about)]
            self._values["aro.budget.usage"] = [
                Observation(share, about | {"aro.budget": name})
                for name, share in _shares(ledger).items()
            ]


def _shares(ledger: Ledger) -> dict[str, float]:
    """Only of each budget's fullest subject, as subjects are many and can be people."""
    fullest: dict[str, float] = {}
    for use in ledger.budgets():
        share = float(use.used / use.max) if use.max else 1.0
        fullest[use.name] = max(share, fullest.get(use.name, 0))
    return fullest
