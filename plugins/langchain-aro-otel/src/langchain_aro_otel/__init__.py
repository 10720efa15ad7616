"""Spans and metrics for every recorder, through the application's own OpenTelemetry providers.

Nothing is imported or measured until a recorder is made, so `aro` starts as quickly as before.
"""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from langchain_aro import hookimpl

if TYPE_CHECKING:
    from opentelemetry.metrics import MeterProvider
    from opentelemetry.trace import TracerProvider

    from langchain_aro import Activity, Ledger
    from langchain_aro_otel.metrics import Metrics
    from langchain_aro_otel.spans import Spans

__all__ = ["use_providers"]

_projects: WeakKeyDictionary[Ledger, str] = WeakKeyDictionary()
_spans: Spans | None = None
_metrics: Metrics | None = None


def use_providers(
    tracer_provider: TracerProvider | None = None, meter_provider: MeterProvider | None = None
) -> None:
    """Report through these providers from now on. One that is left out is the global one."""
    from langchain_aro_otel.metrics import Metrics
    from langchain_aro_otel.spans import Spans

    global _spans, _metrics
    _spans, _metrics = Spans(tracer_provider), Metrics(meter_provider, _projects)


@hookimpl
def aro_project_opened(project: str, ledger: Ledger) -> None:
    _projects[ledger] = project
    if _spans is None:
        use_providers()


@hookimpl
def aro_activity_started(activity: Activity) -> None:
    if _spans and activity.kind != "commit":
        _spans.start(activity)


@hookimpl
def aro_activity_ended(activity: Activity) -> None:
    if _spans and _metrics:
        _spans.end(activity)
        _metrics.count(activity)


@hookimpl
def aro_call_ended(project: str, tool: str, action: str) -> None:
    if _metrics:
        _metrics.count_effect(project, tool, action)
