import asyncio
import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

from langchain_aro import ARORecorder, StoreError, guarded_tool
from langchain_aro.aetheris import (
    AetherisError,
    AetherisHTTPError,
    AetherisPush,
    ExternalAgent,
    JobFailedError,
    Limits,
    Verdict,
    serve_jobs,
    verify_evidence_zip,
)
from langchain_aro.aetheris.jobs import queue
from langchain_aro.capture.hosting import HostedAgent, Submission
from langchain_aro.ledger.delivery import Deliveries
from tests.aetheris.jobs.support import eventually, reaches
from tests.aetheris.manifest import examples as manifests
from tests.aetheris.manifest.test_graph import compiled, counts
from tests.aetheris.scripted import HANG_UP
from tests.aetheris.support import echo, refund_artifact
from tests.store.servers import free_port
from tests.support import count, happened, keyed, refund, support_agent, with_body


def status_of(call, *args, **kwargs):
    with pytest.raises(AetherisHTTPError) as caught:
        call(*args, **kwargs)
    return caught.value.status_code


def types_in(client, job):
    return [event.type for event in client.events(job.id)]


def test_a_job_is_a_run_with_evidence(jobs, recorder):
    client = jobs({"support": support_agent(guarded_tool(refund))})
    job = client.run("support", "<script>Refund</script> order A1").wait()
    assert job.output == job.raw["answer"] == "Refunded and emailed."
    artifact = recorder.finalize(job.id)
    assert job.metadata["aro_execution_hash"] == artifact.execution_hash
    assert client.verify(job.id)["execution_hash"] == artifact.execution_hash
    assert verify_evidence_zip(client.export(job.id), run_id=job.id).status == "verified"
    tools = [e.payload for e in client.events(job.id) if e.type == "tool_invocation_finished"]
    assert [tool["tool_name"] for tool in tools] == ["look_up", "refund", "email"]
    page = client.http.get(f"/api/jobs/{job.id}/report")
    assert page.headers["content-type"].startswith("text/html")
    assert "&lt;script&gt;Refund" in page.text
    assert "<script>Refund" not in page.text


def test_verify_notices_a_changed_store(jobs, recorder):
    client = jobs({"echo": echo})
    job = client.run("echo", "pay 600").wait()
    with sqlite3.connect(str(recorder.store)) as db:
        db.execute("UPDATE chunks SET lines = CAST(replace(lines, 'pay 600', 'pay 6') AS BLOB)")
    db.close()
    verdict = client.verify(job.id)
    assert (verdict["status"], verdict["replay_proof_result"]["ok"]) == ("tampered", False)


def test_the_trail_is_redacted_and_the_answer_is_not(jobs):
    client, secret = jobs({"echo": echo}), "postgres://app:hunter2@db/orders"
    job = client.run("echo", secret).wait()
    assert job.output == secret
    for view in "events", "trace", "replay", "report":
        assert "hunter2" not in client.http.get(f"/api/jobs/{job.id}/{view}").text


def test_one_key_makes_one_job(jobs):
    client = jobs({"echo": echo, "other": echo})
    with ThreadPoolExecutor(16) as pool:
        sent = list(pool.map(lambda _: client.run("echo", "hi", idempotency_key="k"), range(16)))
    assert (len({job.id for job in sent}), sent[0].wait().output, count("echo")) == (1, "hi", 1)
    assert status_of(client.run, "echo", "another", idempotency_key="k") == 409
    assert client.run("other", "hi", idempotency_key="k").wait().id != sent[0].id


def test_an_erased_job_keeps_its_key(jobs, recorder):
    client = jobs({"echo": echo})
    job = client.run("echo", "private", idempotency_key="k").wait()
    recorder.erase(runs=job.id, by="privacy")
    with pytest.raises(AetherisHTTPError, match=f"{job.id}, which was erased"):
        client.run("echo", "private", idempotency_key="k")
    assert (client.get_job(job.id).output, count("echo")) == ("", 1)


def test_an_erased_job_ends_and_keeps_the_shape_of_its_trail(jobs, recorder):
    client = jobs({"payout": compiled(manifests.payout)})
    job = reaches(client, client.run("payout", "private"), "waiting")
    job.signal({"approved": True})
    reaches(client, job, "waiting")
    before = types_in(client, job)
    assert recorder.erase(runs=job.id, by="privacy")
    assert types_in(client, job) == before
    with pytest.raises(JobFailedError, match="cancelled"):
        job.wait(timeout=0)
    assert [each.id for each in client.list_jobs("payout", status="cancelled")] == [job.id]


def test_an_erased_job_that_had_crashed_is_not_said_to_be_retried(jobs, recorder):
    durable = recorder.wrap(echo, "job/echo")
    job = asyncio.run(HostedAgent(durable).submit({"input": "private"}, keyed(), "private"))
    (crashed,) = recorder.core.open_runs
    crashed.leave()
    assert recorder.erase(runs=job.run_id, by="privacy")
    assert jobs({"echo": echo}).get_job(job.run_id).status == "cancelled"


def test_another_wrappers_runs_are_not_taken_for_jobs(jobs, agents, recorder):
    """`serve()` and the job server that calls it often share a store, and the agent's name."""
    asyncio.run(
        HostedAgent(recorder.wrap(echo, "bot")).submit({"input": "inner"}, keyed(), "inner")
    )
    (crashed,) = recorder.core.open_runs
    crashed.leave()
    client = jobs({"bot": ExternalAgent(agents.url)})
    job = client.run("bot", "outer").wait()
    assert [each.id for each in client.list_jobs("bot")] == [job.id]
    client.server.stop()
    assert [(h["X-Aetheris-Agent-ID"], b["message"]) for h, b in agents.calls] == [("bot", "outer")]


def test_a_queued_job_outlasts_an_outage_of_the_store(jobs, agents, monkeypatch):
    def unavailable(_):
        raise StoreError("It is down.")

    monkeypatch.setattr(Submission, "drop_if_lost", unavailable)
    agents.gate.clear()
    client = jobs({"bot": ExternalAgent(agents.url)}, limits=Limits(max_concurrency=1))
    _, queued = client.run("bot", "one"), client.run("bot", "two")
    agents.gate.set()
    assert queued.wait(timeout=60).output == "re: two"


def test_an_agents_odd_metadata_does_not_hide_its_answer(jobs, server):
    server.script = [(200, {"answer": "ok", "final": True, "metadata": {"score": float("nan")}})]
    client = jobs({"bot": ExternalAgent(server.url)})
    job = client.run("bot", "hi").wait()
    assert (job.output, job.metadata["score"]) == ("ok", "NaN")
    assert types_in(client, job)[-1] == "job_completed"


def test_a_failed_job_stays_failed(jobs):
    client = jobs({"broken": RunnableLambda(lambda _: happened("ran") or 1 / 0)})
    for _ in range(2):
        with pytest.raises(JobFailedError, match="division by zero"):
            client.run("broken", "hi", idempotency_key="k").wait()
    assert count("ran") == 1


def test_a_job_in_doubt_is_parked_until_it_is_settled(jobs, server, recorder):
    server.script = [HANG_UP, (200, {"answer": "paid", "final": True})]
    client = jobs({"pay": ExternalAgent(server.url)})
    job = reaches(client, client.run("pay", "600"), "parked")
    assert "aro resolve" in job.error
    assert [each.id for each in client.list_jobs("pay", status="parked")] == [job.id]
    assert client.verify(job.id)["tool_invocation_ledger_proof"]["ok"] is False
    recorder.ledger.resolve(job.raw["call_id"], by="on-call", executed=False)
    assert (job.wait().output, len(server.seen)) == ("paid", 2)


def test_a_guarded_tool_waits_for_approval(jobs, recorder):
    client = jobs({"support": support_agent(guarded_tool(refund, approve=True))})
    job = reaches(client, client.run("support", "Refund order A1"), "parked")
    recorder.ledger.approve(job.raw["call_id"], by="finance")
    assert (job.wait().status, count("look_up"), count("refund")) == ("completed", 1, 1)
    assert types_in(client, job).count("tool_invocation_finished") == 4  # one only asked


def test_signals_take_a_manifest_past_its_pauses(jobs):
    client = jobs({"payout": compiled(manifests.payout)})
    job = reaches(client, client.run("payout", "Pay"), "waiting")
    key = job.raw["wait_correlation_key"]
    assert job.raw["wait_node_id"] == "b_approve"
    assert status_of(job.signal, {"approved": True}, correlation_key="bank-confirms") == 400
    assert status_of(job.signal, {"ok": True}) == 400
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: job.signal({"approved": True}, correlation_key=key), range(8)))
    assert reaches(client, job, "waiting").raw["wait_correlation_key"] == "bank-confirms"
    job.signal({"approved": True}, correlation_key=key)
    assert status_of(job.signal, {"approved": False}, correlation_key=key) == 409
    assert counts() == [1, 1, 0]

    job.signal({"reference": 7})
    assert (job.wait().output, counts()) == ({"reference": 7}, [1, 1, 1])
    assert job.wait(output_node="e_tell").output == {"told": "finance"}
    state = client.replay(job.id, step_node_id="c_pay")["current_state"]
    assert state["completed_node_ids"] == manifests.payout.order()
    kinds = types_in(client, job)
    assert [kinds.count(k) for k in ("job_waiting", "wait_completed", "node_finished")] == [2, 2, 6]


def test_a_refused_approval_fails_the_job(jobs):
    client = jobs({"payout": compiled(manifests.payout)})
    job = reaches(client, client.run("payout", "Pay"), "waiting")
    job.signal({"approved": False})
    with pytest.raises(JobFailedError, match="not approved"):
        job.wait()
    assert count("refund") == 0


@pytest.mark.parametrize("saver", ["memory", "sync only"])
def test_signals_answer_any_graph(jobs, saver, stack):
    def ask(state):
        return {"messages": [("ai", json.dumps([interrupt("One?"), interrupt("Two?")]))]}

    builder = StateGraph(MessagesState).add_node(ask).add_edge(START, "ask")
    on_disk = stack.enter_context(SqliteSaver.from_conn_string("threads.db"))
    saver = InMemorySaver() if saver == "memory" else on_disk
    client = jobs({"asker": builder.compile(saver, interrupt_before=["ask"])})
    job = client.run("asker", "Go")
    for payload in {}, {}, {"n": 2}:
        reaches(client, job, "waiting").signal(payload)
    assert json.loads(job.wait().output) == [{}, {"n": 2}]


def test_a_job_is_stopped_through_another_server(jobs, recorder):
    started, stopped = threading.Event(), threading.Event()

    def slow(order_id, amount):
        started.set()
        return stopped.wait(60)

    agent = support_agent(with_body(refund, slow))
    client = jobs({"support": agent}, limits=Limits(max_concurrency=1))
    other = jobs({"support": agent}, recorder=ARORecorder("shop"))
    running, queued = client.run("support", "one"), client.run("support", "two")
    assert started.wait(60)
    assert status_of(other.verify, running.id) == 409
    for job in running, queued:
        other.stop(job.id)
    stopped.set()
    client.server.stop()
    for job in running, queued:
        assert other.get_job(job.id).status == "cancelled"
        assert other.verify(job.id)["status"] == "verified"
        assert status_of(other.stop, job.id) == 400
    assert (count("look_up"), count("email"), recorder.ledger.in_doubt()) == (1, 0, [])


def test_a_shutdown_hands_unfinished_jobs_on(jobs, agents):
    agents.gate.clear()
    served = {"bot": ExternalAgent(agents.url)}
    client = jobs(served, limits=Limits(max_concurrency=1, shutdown_timeout=0.1))
    in_flight, queued = client.run("bot", "one"), client.run("bot", "two")
    eventually(lambda: agents.calls)
    client.server.stop()
    agents.gate.set()
    client = jobs(served)
    reaches(client, in_flight, "parked")
    assert reaches(client, queued, "completed").output == "re: two"
    assert [body["message"] for _, body in agents.calls] == ["one", "two"]


def test_a_full_backlog_takes_no_more(jobs, agents, monkeypatch):
    monkeypatch.setattr(queue, "MAX_BACKLOG", 1)
    agents.gate.clear()
    client = jobs({"bot": ExternalAgent(agents.url)})
    first, again = (client.run("bot", "one", idempotency_key="k") for _ in range(2))
    assert first.id == again.id
    assert client.http.post("/api/agents/bot/message", json={"message": "two"}).status_code == 429
    assert len(client.list_jobs("bot")) == 1
    agents.gate.set()


def test_the_list_is_newest_first_and_filtered(jobs):
    client = jobs({"bot": RunnableLambda(lambda given: 1 / int(given["input"]))})
    for message in "1", "0", "2":
        job = client.run("bot", message)
        eventually(lambda job=job: client.get_job(job.id).is_terminal)
    assert [job.goal for job in client.list_jobs("bot", limit=2)] == ["2", "0"]
    assert [job.goal for job in client.list_jobs("bot", status="completed")] == ["2", "1"]


def test_artifacts_are_ingested(jobs, recorder, tmp_path):
    client, artifact = jobs({}), refund_artifact(recorder)
    verdict = Verdict.of(client.ingest(artifact).wait())
    assert (verdict.ok, verdict.execution_hash) == (True, artifact.execution_hash)
    (forged := tmp_path / "forged.json").write_text(
        artifact.path.read_text().replace("refunded 600", "refunded 6")
    )
    assert Verdict.of(client.ingest(forged).wait()).status == "tampered"


def test_an_erasure_lists_what_was_pushed(jobs):
    push = AetherisPush(jobs({}).server.url)
    recorder = ARORecorder("sender", plugins=[push])
    recorder.wrap(echo, "echo").invoke({"input": "private"}, keyed("ticket-1"))
    assert recorder.flush()
    report = recorder.erase(runs="ticket-1", by="privacy")
    assert sum(push.name in copy.place for copy in report.unreached) == 1


def test_a_server_that_pushes_to_itself_comes_to_rest(jobs, monkeypatch):
    monkeypatch.setattr(Deliveries, "wake", lambda _: None)  # so that the passes can be counted
    port = free_port()
    recorder = ARORecorder("shop", plugins=[AetherisPush(f"http://127.0.0.1:{port}")])
    client = jobs({"echo": echo}, recorder=recorder, port=port)
    job = client.run("echo", "hi").wait()
    for _ in range(3):
        assert recorder.core.deliveries.send() == 0
    (pushed,) = client.list_jobs("aro_ingest")
    assert Verdict.of(pushed.wait()).run_id == job.id


def test_bad_requests_get_a_4xx(jobs, recorder):
    client = jobs({"echo": echo}, limits=Limits(max_body_bytes=100))
    post, get, submit = client.http.post, client.http.get, "/api/agents/echo/message"
    not_a_job = refund_artifact(recorder).run_id
    replies = [
        (400, post(submit, json={"message": " "})),
        (400, post(submit, json=[])),
        (400, post(submit, json={"message": "hi"}, headers={"Idempotency-Key": "k" * 2000})),
        (413, post(submit, json={"message": "x" * 200})),
        (415, post(submit, content="hi")),
        (405, get(submit)),
        (404, post("/api/agents/nobody/message", json={"message": "hi"})),
        (404, get("/api/jobs/%00")),
        (404, get(f"/api/jobs/{not_a_job}/events")),
        (400, get("/api/agents/echo/jobs?status=asleep")),
        (400, get("/api/agents/echo/jobs?limit=-1")),
    ]
    assert [reply.status_code for _, reply in replies] == [status for status, _ in replies]
    assert all(reply.json()["error"] for _, reply in replies)
    assert client.list_jobs("echo") == []


def test_the_token_guards_all_but_health(jobs, recorder):
    client = jobs({"echo": echo}, auth_token="open-sesame")
    assert client.health()
    assert status_of(client.run, "echo", "hi") == status_of(client.get_job, "any") == 401
    with pytest.raises(AetherisError, match="ARO_SERVE_TOKEN"):
        serve_jobs({"echo": echo}, host="0.0.0.0", recorder=recorder)
