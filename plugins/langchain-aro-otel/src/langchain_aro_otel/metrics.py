"""Counters of what this process did."""

import time
from collections.abc import Mapping

from opentelemetry import metrics
from opentelemetry.metrics import MeterProvider

from langchain_aro import Activity, Ledger
from langchain_aro_otel.gauges import Gauges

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


class Metrics:
    """The instruments of one meter provider."""

    def __init__(self, provider: MeterProvider | None, projects: Mapping[Ledger, str]) -> None:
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
        Gauges(meter, projects)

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
