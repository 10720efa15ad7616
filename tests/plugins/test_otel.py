"""The OpenTelemetry plugin, against the real SDK and its Prometheus exporter."""

import asyncio
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import langchain_aro_otel
import pytest
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_aro_otel import gauges
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from opentelemetry.exporter.prometheus import PrometheusMetricReader
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import StatusCode
from prometheus_client import generate_latest
from ruamel.yaml import YAML

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    Budget,
    NotExecuted,
    StoreError,
    guarded_tool,
    hookimpl,
)
from tests.support import REQUEST, ROOT, keyed, refund, support_agent, with_body

A1 = {"order_id": "A1", "amount": 600}


class Telemetry:
    def __init__(self, *readers):
        self._exporter, self._reader = InMemorySpanExporter(), InMemoryMetricReader()
        traces, self.meters = TracerProvider(), MeterProvider([self._reader, *readers])
        traces.add_span_processor(SimpleSpanProcessor(self._exporter))
        self.tracer = traces.get_tracer("app")
        langchain_aro_otel.use_providers(traces, self.meters)

    def spans(self, start=""):
        return [span for span in self._exporter.get_finished_spans() if span.name.startswith(start)]

    def outcomes(self, start):
        return [span.attributes["aro.outcome"] for span in self.spans(start)]

    def metric(self, name, by="aro.outcome"):
        (resource,) = self._reader.get_metrics_data().resource_metrics
        found = (m for scope in resource.scope_metrics for m in scope.metrics if m.name == name)
        points = (p for metric in found for p in metric.data.data_points)
        return {
            point.attributes.get(by): point.count if hasattr(point, "count") else point.value
            for point in points
            if point.attributes["aro.project"] == "observed"
        }


@pytest.fixture
def otel():
    yield Telemetry()
    langchain_aro_otel.use_providers()


@pytest.fixture
def recorder():
    langchain_aro_otel._projects.clear()  # those of earlier tests, whose stores have gone
    return ARORecorder("observed")


def failing(error):
    def body(order_id, amount):
        raise error

    return with_body(refund, body)


@pytest.mark.parametrize("is_async", [False, True])
def test_a_run_that_waits_for_approval(otel, recorder, is_async):
    agent = recorder.wrap(support_agent(guarded_tool(refund, approve=True)), "support")

    def call():
        arguments = REQUEST, keyed("ticket-of-zelda")
        with otel.tracer.start_as_current_span("request"):
            asyncio.run(agent.ainvoke(*arguments)) if is_async else agent.invoke(*arguments)

    with pytest.raises(ApprovalRequiredError) as asked:
        call()
    assert otel.metric("aro.approvals") == {None: 1}
    assert 0 < otel.metric("aro.approvals.age")[None] < 60
    assert otel.metric("aro.unfinished_runs") == {None: 0}
    recorder.ledger.approve(asked.value.call_id, by="finance")
    call()

    attempts, guards = otel.spans("invoke_agent support"), otel.spans("aro.guard refund")
    assert otel.outcomes("invoke_agent") == ["interrupted", "completed"]
    assert otel.outcomes("aro.guard") == ["awaiting_approval", "allowed"]
    assert [s.parent.span_id for s in attempts] == [
        s.context.span_id for s in otel.spans("request")
    ]
    assert [s.parent.span_id for s in guards] == [s.context.span_id for s in attempts]
    run_id = recorder.finalize().run_id
    assert dict(attempts[1].attributes) == {
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.agent.name": "support",
        "aro.project": "observed",
        "aro.run.id": run_id,
        "aro.run.attempt": 2,
        "aro.outcome": "completed",
    }
    (pause,) = otel.spans("aro.wait pause")
    assert guards[0].end_time < pause.start_time < pause.end_time < guards[1].start_time
    assert pause.attributes["aro.run.id"] == run_id
    assert not re.search(
        "A1|zelda", str([dict(s.attributes) for s in otel.spans() if s.name != "request"])
    )
    assert otel.metric("aro.runs") == {"interrupted": 1, "completed": 1}
    assert otel.metric("aro.guard.stops") == {"awaiting_approval": 1}
    assert otel.metric("aro.approvals") == otel.metric("aro.approvals.age") == {None: 0}
    assert otel.metric("aro.store.commit.duration")["committed"] > 4


def test_a_request_of_the_middleware_counts_as_an_approval(otel, recorder):
    review = HumanInTheLoopMiddleware({"refund": True})
    agent = support_agent(middleware=[review], checkpointer=InMemorySaver())
    recorder.wrap(agent, "support").invoke(REQUEST, keyed(thread_id="chat"))
    assert otel.metric("aro.approvals") == {None: 1}
    assert otel.metric("aro.unfinished_runs") == {None: 0}


def test_a_decision_inside_a_tracers_span_links_to_its_attempt(otel, recorder):
    def pay(arguments):
        with otel.tracer.start_as_current_span("execute_tool"):
            guarded_tool(refund).invoke(arguments)

    RunnableLambda(pay).invoke(A1, {"callbacks": [recorder.callback_handler()]})
    guard, tool, attempt = otel.spans()
    assert guard.parent.span_id == tool.context.span_id
    assert [link.context.span_id for link in guard.links] == [attempt.context.span_id]


def test_effects_repeats_and_doubts_are_counted(otel, recorder):
    tools = refund, refund, failing(NotExecuted()), failing(TimeoutError()), refund
    for tool, order in zip(tools, "AABCC", strict=True):
        with suppress(Exception):
            guarded_tool(tool, key="{order_id}", recorder=recorder).invoke(A1 | {"order_id": order})
    assert otel.outcomes("aro.guard") == ["allowed", "repeat", "allowed", "allowed", "in_doubt"]
    assert otel.metric("aro.effects") == {"done": 1, "not_executed": 1, "in_doubt": 1}
    assert otel.metric("aro.repeats_prevented", by="gen_ai.tool.name") == {"refund": 1}
    assert otel.metric("aro.doubts") == {None: 1}


def test_a_failed_run_has_its_errors_type_and_is_unfinished(otel, recorder):
    def pay_and_fail(arguments):
        refund.invoke(arguments)
        raise LookupError("no account for zelda")

    with pytest.raises(LookupError):
        recorder.wrap(RunnableLambda(pay_and_fail), "support").invoke(A1)
    (span,) = otel.spans()
    assert (span.status.status_code, span.status.description) == (StatusCode.ERROR, None)
    assert (span.attributes["error.type"], span.events) == ("LookupError", ())
    assert otel.metric("aro.unfinished_runs") == {None: 1}


@pytest.mark.parametrize("on", ["call", "run"])
def test_waiting_for_another_worker(otel, on):
    has_started, is_waited_for = threading.Event(), threading.Event()

    class Listener:
        @hookimpl
        def aro_activity_started(self, activity):
            if activity.kind == "wait":
                is_waited_for.set()

    def slow(order_id, amount):
        has_started.set()
        assert is_waited_for.wait(20)

    recorder = ARORecorder("observed", plugins=[Listener()])
    work = guarded_tool(with_body(refund, slow), key="{order_id}", recorder=recorder)
    work = recorder.wrap(work, "support") if on == "run" else work
    with ThreadPoolExecutor() as pool:
        first = pool.submit(work.invoke, A1, keyed())
        has_started.wait(20)
        work.invoke(A1, keyed())
        first.result()
    assert [span.name for span in otel.spans("aro.wait")] == [f"aro.wait {on}"]


def test_a_store_that_fails_shows_as_errors_and_not_as_calm(otel, recorder, monkeypatch):
    tool = guarded_tool(refund, key="{order_id}", recorder=recorder)
    tool.invoke(A1)

    def broken(*_):
        raise StoreError("It is down.")

    monkeypatch.setattr(recorder.store, "commit", broken)
    with pytest.raises(StoreError):
        tool.invoke(A1 | {"order_id": "B2"})
    monkeypatch.setattr(recorder.store, "claims", broken)
    assert otel.outcomes("aro.guard") == ["allowed", "error"]
    assert otel.metric("aro.store.commit.duration")["error"] == 1
    assert otel.metric("aro.doubts") == {}


def test_a_store_that_hangs_does_not_hold_up_other_metrics(otel, recorder, monkeypatch):
    guarded_tool(refund, key="{order_id}", recorder=recorder).invoke(A1)
    answers, claims = threading.Event(), recorder.store.claims
    monkeypatch.setattr(gauges, "_PATIENCE", 0.05)
    monkeypatch.setattr(recorder.store, "claims", lambda query: answers.wait(20) and claims(query))
    assert (otel.metric("aro.effects"), otel.metric("aro.doubts")) == ({"done": 1}, {})
    answers.set()
    assert any(time.sleep(0.01) or otel.metric("aro.doubts") for _ in range(2000))


def test_the_alert_rules_name_only_what_is_exported(recorder):
    otel = Telemetry(PrometheusMetricReader())
    budget = Budget("refunds", max=1000, sum="amount", per="order_id")
    tool = guarded_tool(refund, budgets=[budget])
    for order, amount in ("A1", 600), ("B2", 250):
        recorder.wrap(tool, "support").invoke({"order_id": order, "amount": amount})
    assert otel.metric("aro.budget.usage", by="aro.budget") == {"refunds": 0.6}
    exported = set(re.findall(r"\baro_\w+", generate_latest().decode()))
    otel.meters.shutdown()
    langchain_aro_otel.use_providers()

    (group,) = YAML().load(ROOT / "plugins/langchain-aro-otel/alerts.yml")["groups"]
    named = {name for rule in group["rules"] for name in re.findall(r"\baro_\w+", rule["expr"])}
    assert len(named) > 8
    assert named - exported == set()


def test_the_command_line_does_not_import_opentelemetry():
    script = (
        "import sys; from langchain_aro.plugins import Plugins;"
        "Plugins(); sys.exit('opentelemetry' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
