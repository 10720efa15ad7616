"""Counters of what this process did, and gauges of what waits in the store."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from opentelemetry import metrics
from opentelemetry.metrics import CallbackOptions, MeterProvider, Observation

from langchain_aro import Activity, AROError, Ledger

_COMMIT_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)
_OUTCOMES = {
    "observed": "done",
    "late_result": "done",
    "reconciled": "done",
    "asserted": "done",
    "in_doubt": "in_doubt",
    "released": "not_executed",
    "reconciled_not_executed": "not_executed",
    "asserted_not_executed": "not_executed",
}
_ORDINARY_WAITS = ("asking", "paused")
"""A run that waits for a person is not unfinished. Its doubt or approval has a gauge of its own."""

_BACKLOGS: dict[str, tuple[str, Callable[[Ledger], list[datetime]]]] = {
    "doubts": ("Calls in doubt", lambda ledger: [each.since for each in ledger.in_doubt()]),
    "approvals": (
        "Requests that await approval",
        lambda ledger: [each.since for each in ledger.awaiting_approval()],
    ),
    "unfinished_runs": (
        "Runs that have stopped and need a worker or an operator",
        lambda ledger: [
            run.since for run in ledger.stuck_runs() if run.reason not in _ORDINARY_WAITS
        ],
    ),
}


class Metrics:
    """The instruments. A gauge reads the store of each open project when it is collected."""

    def __init__(self, provider: MeterProvider | None, projects: Mapping[Ledger, str]) -> None:
        self._projects = projects
        meter = metrics.get_meter("langchain_aro", meter_provider=provider)
        self._runs = meter.create_counter("aro.runs", "{attempt}", "Attempts, by how they ended")
        self._effects = meter.create_counter("aro.effects", "{call}", "Guarded calls, by outcome")
        self._repeats = meter.create_counter(
            "aro.repeats_prevented", "{call}", "Guarded calls that got an earlier result"
        )
        self._refusals = meter.create_counter(
            "aro.guard.stops", "{call}", "Guarded calls that were not let through, by the reason"
        )
        self._commits = meter.create_histogram(
            "aro.store.commit.duration",
            "s",
            "How long the store took to commit",
            explicit_bucket_boundaries_advisory=_COMMIT_SECONDS,
        )
        for name, (what, read) in _BACKLOGS.items():
            meter.create_observable_gauge(
                f"aro.{name}", [partial(self._backlog, read, len)], "{item}", what
            )
            meter.create_observable_gauge(
                f"aro.{name}.age", [partial(self._backlog, read, _age)], "s", f"{what}: the oldest"
            )
        meter.create_observable_gauge(
            "aro.budget.usage", [self._budgets], "{share}", "The share of a budget that is used"
        )

    def count(self, activity: Activity) -> None:
        details, outcome = activity.details, activity.outcome or ""
        project = {"aro.project": activity.project}
        ended = project | {"aro.outcome": outcome}
        if activity.kind == "commit":
            self._commits.record(max(time.time() - activity.began, 0), ended)
        elif activity.kind == "attempt":
            self._runs.add(1, ended | {"gen_ai.agent.name": details["name"]})
        elif activity.kind == "guard" and outcome == "repeat":
            self._repeats.add(1, project | {"gen_ai.tool.name": details["tool"]})
        elif activity.kind == "guard" and outcome != "allowed":
            self._refusals.add(1, ended | {"gen_ai.tool.name": details["tool"]})

    def count_effect(self, project: str, tool: str, action: str) -> None:
        if outcome := _OUTCOMES.get(action):
            attributes = {"aro.project": project, "gen_ai.tool.name": tool, "aro.outcome": outcome}
            self._effects.add(1, attributes)

    def _ledgers(self) -> Iterator[tuple[dict[str, str], Ledger]]:
        newest = {project: ledger for ledger, project in list(self._projects.items())}
        for project, ledger in newest.items():
            yield {"aro.project": project}, ledger

    def _backlog(
        self,
        read: Callable[[Ledger], list[datetime]],
        measure: Callable[[list[datetime]], float],
        _: CallbackOptions,
    ) -> Iterator[Observation]:
        for project, ledger in self._ledgers():
            with suppress(AROError):  # no value, rather than a reassuring zero
                yield Observation(measure(read(ledger)), project)

    def _budgets(self, _: CallbackOptions) -> Iterator[Observation]:
        """Only the fullest subject of each, as subjects are many and can be people."""
        for project, ledger in self._ledgers():
            with suppress(AROError):
                fullest: dict[str, float] = {}
                for use in ledger.budgets():
                    share = float(use.used / use.max) if use.max else 1.0
                    fullest[use.name] = max(share, fullest.get(use.name, 0))
                for name, share in fullest.items():
                    yield Observation(share, project | {"aro.budget": name})


def _age(times: list[datetime]) -> float:
    return max((datetime.now(UTC) - min(times)).total_seconds(), 0) if times else 0
