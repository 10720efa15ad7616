"""A span for each attempt, decision of the guard and wait. Tracers already show the rest."""

from weakref import WeakKeyDictionary, WeakValueDictionary

from opentelemetry import trace
from opentelemetry.trace import Span, StatusCode, TracerProvider

from langchain_aro import Activity

_NAMES = {"attempt": "invoke_agent {name}", "guard": "aro.guard {tool}", "wait": "aro.wait {on}"}
_ATTRIBUTES = {
    "name": "gen_ai.agent.name",
    "tool": "gen_ai.tool.name",
    "tool_call_id": "gen_ai.tool.call.id",
    "run_id": "aro.run.id",
    "attempt": "aro.run.attempt",
    "call_id": "aro.call.id",
    "on": "aro.wait.on",
    "error": "error.type",
}
_FAILURES = ("failed", "error")


class Spans:
    """They are never made current, as an attempt can end in another thread than it began in."""

    def __init__(self, provider: TracerProvider | None) -> None:
        self._tracer = trace.get_tracer("langchain_aro", tracer_provider=provider)
        self._open = WeakKeyDictionary[Activity, tuple[Span, Span]]()
        """Each activity's span, and the one that was current when it began."""
        self._attempts = WeakValueDictionary[str, Activity]()

    def start(self, activity: Activity) -> None:
        run_id, current = activity.details.get("run_id", ""), trace.get_current_span()
        attributes = _attributes(activity)
        parent, links = current, []
        if activity.kind == "attempt":
            attributes["gen_ai.operation.name"] = "invoke_agent"
            self._attempts[run_id] = activity
        elif (attempt := self._attempts.get(run_id)) and (spans := self._open.get(attempt)):
            # A tracer may have opened a span inside the attempt, such as that of the tool.
            if current in (spans[1], trace.INVALID_SPAN):
                parent = spans[0]
            else:
                links = [trace.Link(spans[0].get_span_context())]
        span = self._tracer.start_span(
            _NAMES[activity.kind].format_map(activity.details),
            trace.set_span_in_context(parent),
            attributes=attributes,
            links=links,
            start_time=int(activity.began * 1e9),
        )
        if span.is_recording():
            self._open[activity] = span, current

    def end(self, activity: Activity) -> None:
        if spans := self._open.pop(activity, None):
            span = spans[0]
            span.set_attributes(_attributes(activity))
            if activity.outcome in _FAILURES:
                span.set_status(StatusCode.ERROR)
                span.set_attribute("error.type", activity.details.get("error") or "_OTHER")
            span.end()


def _attributes(activity: Activity) -> dict[str, str | int]:
    given = {"aro.project": activity.project, "aro.outcome": activity.outcome}
    given |= {name: activity.details.get(detail) for detail, name in _ATTRIBUTES.items()}
    return {name: value for name, value in given.items() if value}
