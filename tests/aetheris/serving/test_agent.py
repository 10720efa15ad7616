import asyncio
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypedDict

import httpx
import pytest
from langchain_classic.agents import AgentExecutor, create_tool_calling_agent
from langchain_core.messages import AIMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

from langchain_aro import ARORecorder, UsageError, guarded_tool, verify_artifact
from langchain_aro.aetheris import (
    AetherisError,
    AetherisLangChainAdapter,
    AetherisLangGraphAdapter,
    RequestError,
    create_app,
    serve,
    verify_receipt,
)
from tests.aetheris.support import ask, echo
from tests.support import ROOT, SCRIPT, Scripted, count, email, look_up, refund, support_agent

PROMPT = ChatPromptTemplate([("human", "{input}"), ("placeholder", "{agent_scratchpad}")])
DONE = "Refunded and emailed."


def executor():
    tools = [look_up, refund, email]
    agent = create_tool_calling_agent(Scripted(script=SCRIPT), tools, PROMPT)
    return AgentExecutor(agent=agent, tools=tools)


async def async_only(input):
    await asyncio.sleep(0)
    return {"output": DONE}


def graph_of(state, node, **options):
    return StateGraph(state).add_node("only", node).add_edge(START, "only").compile(**options)


@pytest.mark.parametrize(
    "agent",
    [
        executor,
        support_agent,
        lambda: support_agent().with_retry(),
        lambda: support_agent(checkpointer=InMemorySaver()),
        lambda: PROMPT | Scripted(script=[DONE]),
        lambda: PROMPT | Scripted(script=[DONE]) | StrOutputParser(),
        lambda: RunnableLambda(async_only),
    ],
)
def test_any_agent_answers_and_a_duplicate_runs_nothing(served, agent):
    http = served(agent())
    first = ask(http).json()
    done = count("model"), count("refund")
    assert (first["answer"], first["final"]) == (DONE, True)
    assert ask(http, path="/invoke").json() == first
    assert (count("model"), count("refund")) == done


def test_a_graph_with_a_sync_only_checkpointer_is_served(served):
    with SqliteSaver.from_conn_string("checkpoints.db") as saver:
        assert ask(served(support_agent(checkpointer=saver))).json()["answer"] == DONE


def test_the_receipt_is_that_of_the_runs_artifact(served, recorder):
    metadata = ask(served(support_agent())).json()["metadata"]
    artifact = verify_artifact(recorder.finalize(metadata["aro_run_id"]).path)
    receipt = verify_receipt(metadata["aro_receipt"])
    assert receipt.ok
    assert receipt.execution_hash == metadata["aro_execution_hash"] == artifact.execution_hash
    assert receipt.signer == metadata["aro_signer"] == artifact.signer
    assert all(isinstance(value, str) for value in metadata.values())

    forged = metadata["aro_receipt"].replace(artifact.execution_hash, "0" * 64)
    assert verify_receipt(forged).status == "tampered"
    assert verify_receipt("{}").status == "malformed"
    assert verify_receipt(metadata["aro_receipt"], trusted_keys=[]).status == "untrusted_signer"


def test_agents_that_share_a_store_and_a_key_keep_their_own_receipts(served):
    replies = [ask(served(echo, name=name)).json() for name in ("one", "two")]
    assert len({reply["metadata"]["aro_run_id"] for reply in replies}) == count("echo") == 2


def test_concurrent_duplicates_wait_for_the_one_run(served):
    http = served(support_agent())
    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(lambda _: ask(http), range(12)))
    assert {(reply.status_code, reply.text) for reply in replies} == {(200, replies[0].text)}
    assert (count("model"), count("refund")) == (4, 1)


def test_sync_agents_run_side_by_side(served):
    together = threading.Barrier(40, timeout=30)
    http = served(RunnableLambda(lambda _: together.wait()))
    with ThreadPoolExecutor(40) as pool:
        replies = pool.map(lambda n: ask(http, key=f"key-{n}").json()["answer"], range(40))
    assert sorted(map(int, replies)) == list(range(40))


def test_a_key_with_another_message_is_a_conflict(served):
    http = served(echo)
    ask(http, "one")
    assert (ask(http, "two").status_code, count("echo")) == (409, 1)


def test_callers_share_no_conversation_unless_asked_to(served):
    def counting():
        node = lambda state: {"messages": [AIMessage(str(len(state["messages"])))]}  # noqa: E731
        return graph_of(MessagesState, node, checkpointer=InMemorySaver())

    apart = served(counting(), name="apart")
    joined = served(counting(), name="joined", thread_id=lambda envelope: envelope["session_id"])
    assert [ask(apart, key=key).json()["answer"] for key in "ab"] == ["1", "1"]
    assert [ask(joined, key=key).json()["answer"] for key in "ab"] == ["1", "3"]
    nameless = [joined.post("/", json={"message": "Hi"}).json()["answer"] for _ in range(2)]
    assert nameless == ["1", "1"]


def test_a_key_cannot_name_someone_elses_thread(served):
    node = lambda state: {"messages": [AIMessage(state["messages"][0].text)]}  # noqa: E731
    graph = graph_of(MessagesState, node, checkpointer=InMemorySaver())
    graph.invoke({"messages": ["private"]}, {"configurable": {"thread_id": "42"}})
    for name in "support", "billing":
        assert ask(served(graph, name=name), name, key="42").json()["answer"] == name


def test_sse_takes_its_key_from_the_header(served):
    http = served(echo)
    headers = {"Accept": "text/event-stream", "Idempotency-Key": "key-1"}
    for _ in range(2):
        reply = http.post("/chat", json={"message": "Hello world"}, headers=headers)
        assert reply.text == "data: Hello world\n\ndata: [DONE]\n\n"
        assert reply.headers["content-type"].startswith("text/event-stream")
    assert count("echo") == 1


@pytest.mark.parametrize("accept", ["application/json", "text/event-stream"])
def test_a_failures_text_goes_only_to_the_log(served, caplog, accept):
    def fail(_):
        raise RuntimeError("card 4242 was declined")

    reply = ask(served(RunnableLambda(fail)), Accept=accept)
    reference = reply.json()["error"].split()[-1].rstrip(".")
    assert reply.status_code == 502
    assert "4242" not in reply.text
    assert "4242" in caplog.text
    assert reference in caplog.text


def test_a_paused_graph_is_not_taken_for_an_answer(served):
    graph = graph_of(MessagesState, lambda _: interrupt("Sure?"), checkpointer=InMemorySaver())
    reply = ask(served(graph))
    assert reply.status_code == 409
    assert "paused" in reply.json()["error"]


def test_a_graph_held_at_a_breakpoint_is_not_taken_for_an_answer(served):
    agent = support_agent(checkpointer=InMemorySaver(), interrupt_before=["tools"])
    assert ask(served(agent)).status_code == 409


def test_an_approved_call_goes_on_when_the_request_comes_again(served, recorder):
    http = served(support_agent(guarded_tool(refund, approve=True)))
    held = ask(http)
    assert (held.status_code, count("refund")) == (409, 0)
    recorder.ledger.approve(held.json()["call_id"], by="finance")
    assert (ask(http).json()["answer"], count("refund")) == (DONE, 1)


@pytest.mark.parametrize(
    ("output", "answer"),
    [
        (AIMessage([{"type": "text", "text": "a "}, {"type": "text", "text": "b"}]), "a b"),
        ({"output": [{"type": "text", "text": "a "}, {"type": "text", "text": "b"}]}, "a b"),
        ({"output": {"total": 600, "name": "订单"}}, '{"total": 600, "name": "订单"}'),
        ({"other": 1}, '{"other": 1}'),
        ({"output": ["a", "b"]}, '["a", "b"]'),
        (
            [{"type": "text", "text": "a"}, {"type": "order", "id": 7}],
            '[{"type": "text", "text": "a"}, {"type": "order", "id": 7}]',
        ),
        (AIMessage(""), ""),
        (42, "42"),
        (None, ""),
    ],
)
def test_an_answer_is_always_the_whole_of_the_output_as_text(recorder, output, answer):
    adapter = AetherisLangChainAdapter(RunnableLambda(lambda _: output), recorder=recorder)
    assert adapter({"message": "hello"})["answer"] == answer


class Research(TypedDict):
    topic: str
    job: str
    report: str


def research():
    return graph_of(Research, lambda s: {"report": f"{s['topic']} for {s.get('job')}"})


async def test_a_message_factory_fills_one_key_or_the_whole_state(recorder):
    envelope = {"message": "fusion", "metadata": {"job_id": "job-7"}}
    options = {"output_key": "report", "recorder": recorder}
    one = AetherisLangGraphAdapter(
        research(), input_key="topic", message_factory=lambda m, _: m.upper(), name="a", **options
    )
    whole = AetherisLangGraphAdapter(
        research(),
        message_factory=lambda message, e: {"topic": message, "job": e["metadata"]["job_id"]},
        **options,
    )
    assert (await one.ainvoke(envelope))["answer"] == "FUSION for None"
    assert (await whole.ainvoke(envelope))["answer"] == "fusion for job-7"


def test_a_graph_that_would_drop_the_message_is_refused_at_once(recorder):
    with pytest.raises(AetherisError, match=r"drop 'messages'.*input_key"):
        serve(research(), port=0, block=False, recorder=recorder)


def test_an_adapter_refuses_a_bad_envelope(recorder):
    with pytest.raises(RequestError, match="message: Field required"):
        AetherisLangChainAdapter(echo, recorder=recorder).invoke({"text": "hello"})


def test_a_wrapped_agent_keeps_its_own_journal(served, recorder):
    durable = recorder.wrap(support_agent(), "support")
    ask(served(durable, recorder=None))
    request = {"messages": [{"role": "user", "content": "Refund order A1"}]}
    durable.invoke(request, {"configurable": {"run_key": "key-1"}})
    assert count("refund") == 1


def test_the_processs_only_recorder_is_used_and_several_are_not_guessed_between(monkeypatch):
    live = [ARORecorder("shop")]
    monkeypatch.setattr("langchain_aro.guarding.live_recorders", live)
    receipt = AetherisLangChainAdapter(echo)({"message": "hello"})["metadata"]["aro_receipt"]
    assert verify_receipt(receipt).project == "shop"
    live.append(ARORecorder("bank"))
    with pytest.raises(UsageError, match="recorder="):
        AetherisLangChainAdapter(echo)


SERVER = """
import os, signal, sys, time
from langchain_aro.aetheris import serve
from tests.support import *

def mail(text):
    happened("email")
    if sys.argv[1] == "tool":
        die_once()
    if sys.argv[1] == "term":
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(0.5)
    return "sent"

def finish(messages):
    if sys.argv[1] == "model":
        die_once()
    return SCRIPT[-1]

serve(support_agent(with_body(email, mail), script=[*SCRIPT[:-1], finish]), port=0)
"""


@contextmanager
def server_process(dies_in, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    command = [sys.executable, "-c", SERVER, dies_in]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = next(line for line in process.stderr if "Listening" in line).split()[-1]
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, timeout=60) as http:
                yield process, http
        finally:
            process.kill()


@pytest.mark.parametrize(("dies_in", "status"), [("model", 200), ("tool", 409)])
def test_a_killed_server_repeats_no_tool(dies_in, status, monkeypatch):
    with server_process(dies_in, monkeypatch) as (process, http):
        with pytest.raises(httpx.TransportError):
            ask(http)
        assert process.wait() == -signal.SIGKILL
    with server_process(dies_in, monkeypatch) as (_, http):
        reply = ask(http)
    assert (reply.status_code, count("refund"), count("email")) == (status, 1, 1)
    assert reply.json().get("answer") == (DONE if status == 200 else None)


@pytest.mark.soak
def test_sigterm_lets_a_request_finish_and_its_answer_outlives_the_server(monkeypatch):
    with server_process("term", monkeypatch) as (process, http):
        first = ask(http).json()
        assert process.wait(60) == -signal.SIGTERM
    with server_process("never", monkeypatch) as (_, http):
        assert ask(http).json() == first
    assert (first["answer"], count("model")) == (DONE, 4)


@pytest.mark.parametrize("is_async", [False, True])
def test_a_server_that_stops_drains_the_run_whose_caller_has_left(recorder, served, is_async):
    has_begun, is_stopping = threading.Event(), threading.Event()

    def slow_refund(order_id, amount):
        has_begun.set()
        is_stopping.wait(30)
        time.sleep(0.2)
        return refund.func(order_id, amount)

    async def async_refund(order_id, amount):
        return await asyncio.to_thread(slow_refund, order_id, amount)

    bodies = {"func": slow_refund, "coroutine": async_refund if is_async else None}
    agent = support_agent(refund.model_copy(update=bodies))
    app = create_app(agent, recorder=recorder)

    async def leave_then_stop():
        http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
        async with app.router.lifespan_context(app), http:
            request = asyncio.create_task(ask(http))
            await asyncio.to_thread(has_begun.wait, 30)
            request.cancel()
            is_stopping.set()
        return count("refund"), count("email"), [run.reason for run in recorder.ledger.stuck_runs()]

    assert asyncio.run(leave_then_stop()) == (1, 0, ["crashed"])
    assert ask(served(agent)).json()["answer"] == DONE
    assert (count("refund"), count("email"), recorder.ledger.in_doubt()) == (1, 1, [])
