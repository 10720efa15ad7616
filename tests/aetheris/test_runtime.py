"""Against the real runtime: its recorded traffic or, with AETHERIS_URL set, a live one."""

import json
import shutil
import threading
import time
import uuid

import pytest
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder, NotExecuted, verify_artifact
from langchain_aro.aetheris import (
    AetherisAuthError,
    AetherisChatModel,
    AetherisError,
    AetherisHTTPError,
    AetherisNotFoundError,
    AetherisPush,
    AetherisRuntimeContext,
    AetherisRuntimeTool,
    AsyncAetherisClient,
    EmbeddedAgentManifest,
    JobFailedError,
    Verdict,
    create_app,
    create_embedded_app,
    create_ingest_app,
    verify_evidence_zip,
    verify_receipt,
)
from langchain_aro.aetheris.client import ingest
from langchain_aro.aetheris.client.job_state import answer_of
from tests.aetheris.runtime import RECORDING, RECORDINGS, TOKEN, Runtime
from tests.aetheris.support import KEY, RUNTIME_KEY, echo
from tests.support import count, happened, keyed, support_agent

MOCK_REPLY = "CI mock: task acknowledged."


def runtime_fixture(variable):
    @pytest.fixture
    def fixture(request):
        with Runtime(request.node.name.removeprefix("test_"), variable) as runtime:
            yield runtime

    return fixture


runtime = runtime_fixture("AETHERIS_URL")
locked = runtime_fixture("AETHERIS_LOGIN_URL")
admin = runtime_fixture("AETHERIS_ADMIN_URL")


@pytest.fixture(autouse=True)
def agent_token(no_ambient_tokens, monkeypatch):
    monkeypatch.setenv("ARO_SERVE_TOKEN", TOKEN)


@pytest.fixture
def recorder():
    return ARORecorder("shop", signing_key=KEY)


def until(client, job, condition):
    for _ in range(600):
        listed = client.list_jobs(job.agent_id, limit=100)
        if any(each.id == job.id and condition(each) for each in listed):
            return client.get_job(job.id)
        time.sleep(0.02)
    raise AssertionError("the job never got there")


def small_artifact(recorder):
    recorder.wrap(echo, "echo").invoke({"input": "refunded 600"}, keyed())
    return recorder.finalize("ticket-1")


def test_black_box_json(runtime, recorder):
    runtime.serve("support", create_app(support_agent(), recorder=recorder))
    client, key = runtime.client, f"订单-{uuid.uuid4()}"
    assert client.health()

    job = client.run("support", "Refund order A1", idempotency_key=key).wait()
    assert (job.output, job.status, count("refund")) == ("Refunded and emailed.", "completed", 1)
    assert job.metadata["job_id"] == job.id
    assert verify_receipt(job.metadata["aro_receipt"], trusted_keys=KEY.public_key()).ok
    (call,) = runtime.calls
    assert recorder.finalize(call["request"]["headers"]["idempotency-key"]).status == "completed"

    assert client.run("support", "Refund order A1", idempotency_key=key).id == job.id
    assert job.id in [
        each.id for each in client.list_jobs("support", status="completed", limit=100)
    ]
    assert client.events(job.id)[0].type == "job_created"
    assert client.trace(job.id)["timeline"]
    assert client.replay(job.id)["read_only"] is True
    assert client.verify(job.id)["tool_invocation_ledger_proof"]["ok"] is True


async def test_async_client(runtime, recorder):
    runtime.serve("support", create_app(RunnableLambda(lambda _: ""), recorder=recorder))
    async with AsyncAetherisClient(runtime.url) as client:
        job = await (await client.run("support", "Say nothing")).wait()
        assert (job.output, job.is_terminal) == ("", True)


def test_sse_legacy(runtime, recorder):
    answers = {
        "words": "Hello world,  订单 已 发货",
        "long": "many words " * 800 + "end",
        "lines": " Dear customer,\n\n[DONE]\r\n",
    }
    runtime.serve(
        "streaming", create_app(RunnableLambda(lambda x: answers[x["input"]]), recorder=recorder)
    )
    for message, answer in answers.items():
        job = runtime.client.run("streaming", message).wait()
        assert job.output == answer
    assert runtime.client.events(job.id)[-1].payload["answer"] == f"aro+json:{json.dumps(answer)}"


def test_failure(runtime, recorder):
    runtime.serve("support", create_app(RunnableLambda(lambda _: 1 / 0), recorder=recorder))
    job = runtime.client.run("support", "Fail")
    with pytest.raises(JobFailedError, match="502") as caught:
        job.wait()
    assert (caught.value.job_id, caught.value.status, job.error) == (
        job.id,
        "failed",
        caught.value.reason,
    )
    assert len(runtime.calls) == 1


def test_timeout(runtime, recorder):
    """The runtime queues the job again, twice, but never calls the agent again."""
    gave_up = threading.Event()

    def slow(_):
        happened("slow")
        return gave_up.wait(60) if runtime.live else True

    runtime.serve("impatient", create_app(RunnableLambda(slow), recorder=recorder))
    job = runtime.client.run("impatient", "Take your time")
    job = until(runtime.client, job, lambda j: j.raw["retry_count"] == 2 and j.status == "failed")
    gave_up.set()
    assert "deadline exceeded" in job.error
    assert count("slow") == 1


def test_refusals(runtime):
    client = runtime.client
    with pytest.raises(AetherisNotFoundError):
        client.run("nobody", "hello")
    with pytest.raises(AetherisNotFoundError):
        client.get_job("job-none")
    for forbidden in (client.stop, client.export):
        with pytest.raises(AetherisAuthError, match="rbac_roles"):
            forbidden("job-none")
    context = AetherisRuntimeContext(runtime.url, "job-none")
    with pytest.raises(NotExecuted, match="403"):
        AetherisRuntimeTool("knowledge.search", context=context).invoke({"query": "fusion"})


def test_login(locked):
    client = locked.client
    with pytest.raises(AetherisAuthError, match="login"):
        client.list_jobs("research")
    with pytest.raises(AetherisAuthError):
        client.login("operator", "wrong")
    client.login("operator", "test-password")
    assert client.list_jobs("research") == []


def test_embedded(runtime, recorder):
    def load_question(input, prior_results, context):
        return {"prompt": input["goal"]}

    async def final_answer(input, prior_results, context):
        prompt = ChatPromptTemplate([("system", "Be brief."), ("human", "{text}")])
        chain = prompt | AetherisChatModel(context=context) | StrOutputParser()
        drafts = [await chain.ainvoke({"text": text}) for text in ("one", "two")]
        return {"drafts": drafts, "reason": prior_results["reason"]["output"]}

    manifest = EmbeddedAgentManifest("research", "langchain", "load_question", "final_answer")
    manifest.remote_node("load_question", callable=load_question)
    manifest.runtime_llm("reason", prompt_key="load_question", model="default")
    manifest.runtime_tool("search", tool_name="knowledge.search")
    manifest.remote_node("final_answer", callable=final_answer)
    manifest.edge("load_question", "reason").edge("reason", "search").edge("reason", "final_answer")
    runtime.serve(
        "research", create_embedded_app(manifest, base_url=runtime.url, recorder=recorder)
    )

    job = runtime.client.run("research", "What is new in fusion?").wait()
    assert job.output == {"drafts": [MOCK_REPLY] * 2, "reason": MOCK_REPLY}
    # The runtime gives a built-in tool's error as its output.
    assert job.wait(output_node="search").output == "{ query is required}"
    events = runtime.client.events(job.id)
    with pytest.raises(AetherisError, match="no result for 'typo'"):
        answer_of(events, "typo")
    ran = [event.payload["node_id"] for event in events if event.type == "node_finished"]
    assert [node for node in ran if node in manifest.nodes] == manifest.order()
    assert len({node for node in ran if node.startswith("runtime_llm-")}) == 2


def test_approval(runtime, recorder):
    """The runtime takes the signal, and then refuses to run the next node."""
    manifest = EmbeddedAgentManifest("research", "langchain")
    manifest.remote_node("a", callable=lambda: 1).approval("b")
    manifest.remote_node("c", callable=lambda: happened("paid"))
    runtime.serve("research", create_embedded_app(manifest, recorder=recorder))
    client = runtime.client
    job = until(client, client.run("research", "Pay"), lambda job: job.is_waiting)
    job.signal({"approved": True})
    with pytest.raises(JobFailedError):
        job.wait()
    assert "wait_completed" in [event.type for event in client.events(job.id)]
    assert count("paid") == 0
    with pytest.raises(AetherisHTTPError):
        job.signal({}, correlation_key="another")


def test_runtime_tool_and_export(admin):
    job = admin.client.run("support", "<Ask> & \u2028 订单")
    tool = AetherisRuntimeTool("llm.generate", context=AetherisRuntimeContext(admin.url, job.id))
    assert MOCK_REPLY in tool.invoke({"prompt": "one"})
    message = tool.invoke(
        {"type": "tool_call", "id": "c1", "name": tool.name, "args": {"prompt": "one"}}
    )
    assert (message.tool_call_id, message.name) == ("c1", "llm_generate")
    assert [event.type for event in admin.client.events(job.id)].count("tool_called") == 1
    admin.client.stop(job.id)

    evidence = admin.client.export(job.id)
    report = verify_evidence_zip(evidence, trusted_keys=RUNTIME_KEY, run_id=job.id)
    assert (report.status, report.project, report.errors) == ("verified", "support", [])
    assert verify_evidence_zip(evidence).status == "untrusted_signer"
    if RECORDING:
        (RECORDINGS / "from_runtime.zip").write_bytes(evidence)


def test_ingest(runtime, recorder, aro, tmp_path, monkeypatch):
    artifact, forged = RECORDINGS / "ingested.json", tmp_path / "forged.json"
    if runtime.live:
        fresh = small_artifact(recorder).path
        artifact = shutil.copy(fresh, artifact) if RECORDING else fresh
    forged.write_text(artifact.read_text().replace("refunded 600", "refunded 6"))
    runtime.serve("aro_ingest", create_ingest_app(trusted_keys=[KEY.public_key()]))

    job = runtime.client.ingest(artifact).wait()
    verdict = Verdict.of(job)
    assert (verdict.ok, verdict.checked) == (True, "artifact")
    assert verdict.execution_hash == verify_artifact(artifact).execution_hash

    pushed = aro("push", artifact, forged, "--url", runtime.url, "--json")
    again, refused = json.loads(pushed.stdout)
    assert (again["job_id"], refused["status"], pushed.exit_code) == (job.id, "tampered", 1)

    monkeypatch.setattr(ingest, "MAX_REQUEST_BYTES", 2000)
    pushed = aro("push", artifact, "--url", runtime.url)
    assert pushed.exit_code == 0
    assert "only its receipt" in pushed.stdout


def test_ingest_after_an_outage(runtime, recorder):
    artifact = small_artifact(recorder)
    with pytest.raises(JobFailedError, match="connection refused"):
        runtime.client.ingest(artifact).wait()
    runtime.serve("aro_ingest", create_ingest_app(trusted_keys=[KEY.public_key()]))
    assert Verdict.of(runtime.client.ingest(artifact).wait()).ok


def test_every_sealed_run_is_pushed(locked):
    push, arrived = AetherisPush(locked.url, login=("operator", "test-password")), threading.Event()
    send = push.send
    push.send = lambda *run: (send(*run), arrived.set())
    locked.serve("aro_ingest", create_ingest_app(trusted_keys=[KEY.public_key()]))
    recorder = ARORecorder("shop", signing_key=KEY, plugins=[push])
    recorder.wrap(echo, "echo").invoke({"input": "hello"})
    assert arrived.wait(60)
    (call,) = locked.calls
    assert Verdict.model_validate_json(call["gist"]["answer"]).ok


def test_finishing_a_failed_job(runtime, recorder):
    """The failed job's run goes on by the job's id, and the refund is not made again."""

    def model_is_down_once(output):
        if not count("outage"):
            happened("outage")
            raise ConnectionError
        return output["messages"][-1].text

    app = create_app(support_agent() | model_is_down_once, recorder=recorder)
    url = runtime.serve("support", app)
    job = runtime.client.run("support", "Refund order A1")
    with pytest.raises(JobFailedError, match="finish_job"):
        job.wait()
    reply = runtime.client.finish_job(job.id, url, token=TOKEN)
    assert (reply["answer"], count("refund")) == ("Refunded and emailed.", 1)
