"""A graph's task that has finished is fact: it does not run again, and what it wrote stays."""

import asyncio
import operator
import threading
from typing import Annotated, TypedDict

import pytest
from deepagents import create_deep_agent
from langchain.agents import create_agent
from langchain.agents.middleware import wrap_tool_call
from langchain_core.messages import RemoveMessage
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool
from langgraph.cache.memory import InMemoryCache
from langgraph.config import get_stream_writer
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import CachePolicy, Command, interrupt

from langchain_aro import ApprovalRequiredError, InDoubtError, guarded_tool, replay
from tests.support import (
    REQUEST,
    Scripted,
    count,
    die,
    die_once,
    happened,
    keyed,
    killed,
    refund,
    with_body,
)
from tests.wrapper.graphs import line, saver, texts

PAY = {"order_id": "A1", "amount": 600}
EMPTY = {"log": []}


class Log(TypedDict):
    log: Annotated[list, operator.add]


def changing():
    """Like the date, or a memory that someone has edited since."""
    happened("read")
    return count("read")


def resumed(recorder, build, given=EMPTY, **options):
    config = keyed(thread_id="t")
    killed(lambda: recorder.wrap(build(), "s").invoke(given, config, **options))
    return recorder.wrap(build(), "s").invoke(given, config, **options)


@pytest.mark.parametrize("checkpointer", [None, "memory", "sqlite"])
def test_a_finished_node_does_not_run_again(recorder, checkpointer):
    options = {"durability": "exit"} if checkpointer else {}
    build = lambda: line(changing, die_once, checkpointer=saver(checkpointer))  # noqa: E731
    assert resumed(recorder, build, **options)["log"] == [1, None]
    assert count("read") == 1


def test_a_finished_task_of_the_functional_api_does_not_run_again(recorder):
    def build():
        @entrypoint()
        def main(_):
            first = task(changing)().result()
            die_once()
            return [first, task(changing)().result()]

        return main

    assert resumed(recorder, build) == [1, 2]


def test_a_finished_node_sends_the_graph_where_it_sent_it(recorder):
    def build():
        graph = StateGraph(Log).add_node("choose", lambda _: {}).add_edge(START, "choose")
        graph.add_node("first", lambda _: die_once() or {"log": ["first"]})
        return graph.add_conditional_edges(
            "choose", lambda _: END if count("died") else "first"
        ).compile()

    assert resumed(recorder, build) == {"log": ["first"]}


def test_a_node_whose_result_cannot_be_restored_runs_again_around_its_steps(recorder):
    build = lambda: line(lambda: (refund.invoke(PAY), changing(), threading.Lock()), die_once)  # noqa: E731
    assert resumed(recorder, build)["log"][0][:2] == ("refunded 600 on A1", 2)
    assert count("refund") == 1


def test_what_a_node_changed_in_place_is_not_lost(recorder):
    def build():
        graph = StateGraph(dict).add_node("note", lambda state: state["notes"].append("seen"))
        graph.add_node("end", lambda state: die_once() or state)
        return graph.add_edge(START, "note").add_edge("note", "end").compile()

    killed(recorder.wrap(build(), "s").invoke, {"notes": []}, keyed())
    assert recorder.wrap(build(), "s").invoke({"notes": []}, keyed()) == {"notes": ["seen"]}


def test_a_recorded_write_can_name_a_message_that_had_no_id(recorder):
    def build():
        graph = StateGraph(MessagesState).add_node("say", lambda _: {"messages": [("ai", "Hi")]})
        graph.add_node("trim", lambda s: {"messages": [RemoveMessage(m.id) for m in s["messages"]]})
        graph.add_node("end", lambda _: die_once() or {"messages": [("ai", "Bye")]})
        return (
            graph.add_edge(START, "say").add_edge("say", "trim").add_edge("trim", "end").compile()
        )

    assert texts(resumed(recorder, build, REQUEST)) == ["Bye"]


@pytest.mark.parametrize("is_warm", [False, True], ids=["cold then warm", "warm then cold"])
def test_a_cache_does_not_overrule_the_record(recorder, is_warm):
    def build(cache, then):
        graph = StateGraph(Log).add_edge(START, "read").add_edge("read", "then")
        graph.add_node("read", lambda _: {"log": [changing()]}, cache_policy=CachePolicy())
        return graph.add_node("then", lambda _: then()).compile(cache=cache)

    def cache(is_warm):
        made = InMemoryCache()
        if is_warm:
            build(made, dict).invoke(EMPTY)
        return made

    killed(lambda: recorder.wrap(build(cache(is_warm), die), "s").invoke(EMPTY, keyed()))
    assert recorder.wrap(build(cache(not is_warm), dict), "s").invoke(EMPTY, keyed()) == {
        "log": [1]
    }


def test_a_completed_graph_is_streamed_again_with_nothing_run(recorder):
    def work():
        get_stream_writer()({"progress": changing()})
        return Scripted(script=["Shown."]).invoke("Hi").text

    def hidden():
        return Scripted(script=["Hidden."]).with_config(tags=["nostream"]).invoke("Hi").text

    def shown():
        modes = ["updates", "custom", "messages"]
        chunks = durable.stream(EMPTY, keyed(), stream_mode=modes)
        return [
            c[0].text if mode == "messages" else c
            for mode, c in chunks
            if mode != "messages" or c[0].text
        ]

    durable = recorder.wrap(line(work, hidden), "s")
    first = shown()
    assert first[:2] == [{"progress": 1}, "Shown."]
    assert shown() == first
    assert (count("read"), count("model")) == (1, 2)


@pytest.mark.parametrize("is_nested", [False, True])
def test_an_answer_to_a_finished_node_never_reaches_a_later_question(recorder, is_nested):
    def build():
        ask = lambda: (changing(), interrupt("Pay?"))[1]  # noqa: E731
        inner = line(ask)
        graph = StateGraph(Log).add_edge(START, "ask")
        graph.add_node("ask", lambda _: inner.invoke(EMPTY) if is_nested else {"log": [ask()]})
        graph.add_conditional_edges("ask", lambda state: END if state["log"][1:] else "ask")
        return recorder.wrap(graph.compile(saver("memory")), "s")

    config, first = keyed(thread_id="t"), build()
    first.invoke(EMPTY, config)
    (asked,) = first.invoke(Command(resume="yes"), config)["__interrupt__"]
    reads = count("read")
    assert build().invoke(Command(resume={asked.id: "no"}), config) == {"log": ["yes", "no"]}
    assert count("read") == reads + 2  # the second visit alone: it asks, and is answered


FILES = [
    [("write_file", {"file_path": "/a.txt", "content": "hello"})],
    [("read_file", {"file_path": "/a.txt"})],
    "Done",
]


@pytest.mark.parametrize("checkpointer", [None, "sqlite"])
def test_a_replayed_tool_writes_its_file_again(recorder, checkpointer):
    @wrap_tool_call
    def dying(request, handler):
        return (handler(request), die_once())[0]

    def build():
        model = Scripted(script=FILES)
        return create_deep_agent(model, middleware=[dying], checkpointer=saver(checkpointer))

    output = resumed(recorder, build, REQUEST)
    assert list(output["files"]) == ["/a.txt"]
    assert "hello" in texts(output)[-2]
    assert list(replay(build(), recorder.finalize().path).output["files"]) == ["/a.txt"]


def with_sub_agent(inner_tool):
    payer = create_agent(Scripted(script=[[("refund", PAY)], "Paid"]), [inner_tool])

    @tool
    def delegate() -> str:
        """Ask the payer."""
        return payer.invoke(REQUEST)["messages"][-1].text

    return create_agent(Scripted(script=[[("delegate", {})], "Done"]), [delegate])


def test_a_pause_inside_an_unguarded_tool_restarts_that_tool(recorder):
    durable = recorder.wrap(with_sub_agent(guarded_tool(refund, approve=True)), "s")
    with pytest.raises(ApprovalRequiredError) as paused:
        durable.invoke(REQUEST, keyed())
    assert recorder.ledger.in_doubt() == []
    recorder.ledger.approve(paused.value.call_id, by="finance")
    assert texts(durable.invoke(REQUEST, keyed()))[-2:] == ["Paid", "Done"]
    assert (count("refund"), count("model")) == (1, 4)


def test_a_tool_that_only_ran_other_steps_is_told_how_to_resume_by_itself(recorder):
    agent = with_sub_agent(
        guarded_tool(with_body(refund, lambda **_: die()), reconcile=lambda: "paid")
    )
    killed(recorder.wrap(agent, "s").invoke, REQUEST, keyed())
    with pytest.raises(InDoubtError, match=r'safe_to_repeat=\["delegate"\]'):
        recorder.wrap(agent, "s").invoke(REQUEST, keyed())
    named = recorder.wrap(agent, "s", safe_to_repeat=["delegate"])
    assert texts(named.invoke(REQUEST, keyed()))[-2:] == ["Paid", "Done"]
    assert recorder.ledger.in_doubt() == []


def test_a_graph_that_plain_code_calls_for_another_customer_is_not_replayed(recorder):
    def serve(_):
        customer = "second" if count("died") else "first"
        graph = line(lambda: Scripted(script=[f"Dear {customer}"]).invoke(customer).text)
        return (graph.invoke({"log": [customer]})["log"], die_once())[0]

    assert resumed(recorder, lambda: RunnableLambda(serve)) == ["second", "Dear second"]


@pytest.mark.parametrize("is_async", [False, True])
def test_a_checkpoint_covers_one_call_of_a_task_and_not_its_like(recorder, is_async):
    @task
    def pay(order_id):
        if order_id == "B2" and changing() == 1:
            raise ConnectionError
        return refund.invoke({**PAY, "order_id": order_id})

    def each(order_ids):
        return [pay(order_id).result() for order_id in order_ids]

    async def aeach(order_ids):
        return [await pay(order_id) for order_id in order_ids]

    durable = recorder.wrap(entrypoint(saver("memory"))(aeach if is_async else each), "s")
    request = ["A1", "B2"], keyed(thread_id="t")

    def call():
        return asyncio.run(durable.ainvoke(*request)) if is_async else durable.invoke(*request)

    with pytest.raises(ConnectionError):
        call()
    assert len(call()) == count("refund") == 2
