"""Which calls are the same call."""

import uuid
from datetime import timedelta
from functools import partial
from operator import itemgetter
from pathlib import Path

import pytest
from langchain.agents import create_agent
from langchain_classic.agents import AgentExecutor, create_tool_calling_agent
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import StructuredTool, tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command, interrupt
from pydantic import BaseModel, Field

from langchain_aro import ARORecorder, ConflictError, UsageError, guarded_tool, idempotency_key
from langchain_aro.capture.intercept.tools.tool_results import REPEAT_NOTE
from langchain_aro.guarding import live_recorders
from tests.capture.guard.calls import KEY, ORDER, PAID, asking, call, graph_of, raised_by
from tests.support import (
    REQUEST,
    Scripted,
    count,
    die,
    events_of,
    happened,
    keyed,
    killed,
    refund,
    with_body,
)

DAY = 86_400


def thread(name):
    return {"configurable": {"thread_id": name}}


@pytest.mark.parametrize(
    ("options", "first", "same", "other", "lasts"),
    [
        ({"key": KEY}, keyed("a"), keyed("b"), None, None),
        ({"key": KEY, "ttl": timedelta(hours=1)}, {}, thread("t"), None, 3600),
        ({"scope": "project"}, keyed("a"), keyed("b"), None, DAY),
        ({"scope": "project", "ttl": None}, {}, {}, None, None),
        (
            {"ttl": 60},
            keyed("a", thread_id=1),
            keyed("a", thread_id=2),
            keyed(2, thread_id=1),
            None,
        ),
        ({}, thread("t"), thread("t"), thread("u"), DAY),
        ({"ttl": 60}, thread(0), thread("0"), thread(1), 60),
    ],
)
def test_each_scope_and_how_long_it_lasts(recorder, invoke, options, first, same, other, lasts):
    guarded = guarded_tool(with_body(refund, lambda **_: idempotency_key()), **options)
    sent = invoke(guarded, ORDER, first)
    recorder.store.ahead = (lasts or 1000 * DAY) - 30
    assert invoke(guarded, ORDER, same) == sent
    assert invoke(guarded, ORDER | {"order_id": "B2"}, same) != sent
    if other:
        assert invoke(guarded, ORDER, other) != sent
    recorder.store.ahead += 31
    assert (invoke(guarded, ORDER, same) != sent) is bool(lasts)


def test_with_no_scope_nothing_runs(invoke):
    with pytest.raises(UsageError, match=r"(?s)key=.*scope=.*run_key.*wrap"):
        invoke(guarded_tool(refund), ORDER)
    assert count("refund") == 0


def test_a_key_with_other_arguments_is_a_conflict(invoke):
    guarded = guarded_tool(refund, key=KEY)
    invoke(guarded, ORDER)
    with pytest.raises(ConflictError, match="other arguments"):
        invoke(guarded, ORDER | {"amount": 5000})
    assert [invoke(guarded, ORDER), count("refund")] == [PAID, 1]


def test_a_recorded_run_is_a_scope_and_a_handlers_key_is_a_wider_one(recorder, invoke):
    guarded = guarded_tool(refund)
    twice = RunnableLambda(lambda order: guarded.invoke(order) and guarded.invoke(order))
    for run_key, refunds in (None, 1), (None, 2), ("a", 3), ("a", 3):
        invoke(twice, ORDER, {"callbacks": [recorder.callback_handler(run_key)]})
        assert count("refund") == refunds


@pytest.mark.parametrize("mishap", [die, ValueError, KeyboardInterrupt])
def test_what_may_be_the_retry_of_an_unfinished_run_is_refused(recorder, mishap):
    def stop(_):
        raise mishap()

    guarded, config = guarded_tool(refund), {"callbacks": [recorder.callback_handler()]}
    if mishap is die:
        killed((guarded | stop).invoke, ORDER, config)
    else:
        raised_by(mishap, (guarded | stop).invoke, ORDER, config)
    with pytest.raises(ConflictError, match="run_key"):
        guarded.invoke(ORDER, config)
    assert count("refund") == 1
    recorder.store.ahead = DAY + 1
    assert [guarded.invoke(ORDER, config), count("refund")] == [PAID, 2]


@pytest.mark.parametrize("config", [keyed(), thread("t")])
def test_an_agent_executor_passes_the_scope_on(recorder, invoke, config):
    prompt = ChatPromptTemplate([("user", "{input}"), ("placeholder", "{agent_scratchpad}")])
    tools, model = [guarded_tool(refund)], Scripted(script=[[("refund", ORDER)], "Done."])
    executor = AgentExecutor(agent=create_tool_calling_agent(model, tools, prompt), tools=tools)
    for _ in range(2):
        invoke(
            executor, {"input": "Refund A1"}, config | {"callbacks": [recorder.callback_handler()]}
        )
    assert count("refund") == 1


@pytest.mark.parametrize("call_id", ["new", "call_0", ""])
def test_a_call_id_is_never_the_identity(recorder, invoke, call_id):
    other = ORDER | {"order_id": "B2"}
    script = [[("refund", ORDER)], [("refund", other)], [("refund", ORDER)], "Done."]
    model = Scripted(script=script, call_id=call_id)
    graph = graph_of(guarded_tool(refund))

    def converse(messages):
        for _ in range(3):
            messages = graph.invoke({"messages": [*messages, model.invoke(messages)]})["messages"]
        return [message.content for message in messages[1::2]]

    results = invoke(RunnableLambda(converse), [], {"callbacks": [recorder.callback_handler()]})
    assert results == [PAID, "refunded 600 on B2", f"{PAID}\n\n{REPEAT_NOTE}"]
    artifact = recorder.finalize()
    actions = [event["action"] for event in events_of(artifact, "effect")]
    assert actions == ["started", "observed"] * 2 + ["repeated"]
    assert events_of(artifact, "tool_finished")[-1]["repeat"]


def test_a_send_beside_an_interrupt_is_not_repeated_however_late_the_resume(recorder, invoke):
    ask = tool("ask", description="d")(lambda: interrupt("Sure?"))
    graph = graph_of(guarded_tool(refund), ask, checkpointer=InMemorySaver())
    graph.invoke(asking(call(), call("ask", {}, "call-2")), thread("t"))
    recorder.store.ahead = 7 * DAY
    messages = invoke(graph, Command(resume="yes"), thread("t"))["messages"]
    assert [messages[1].content, messages[2].content, count("refund")] == [PAID, "yes", 1]


def test_the_customer_asks_again_in_a_new_thread():
    model = Scripted(script=[[("refund", ORDER)], "Done."])
    agent = create_agent(model, [guarded_tool(refund, key=KEY)], checkpointer=InMemorySaver())
    results = [agent.invoke(REQUEST, thread(name))["messages"][2].content for name in "ab"]
    assert (results, count("refund")) == ([PAID, f"{PAID}\n\n{REPEAT_NOTE}"], 1)


def test_arguments_count_as_supplied_and_coerced():
    class Payment(BaseModel):
        amount: float
        currency: str = "EUR"
        details: dict = {}
        nonce: uuid.UUID = Field(default_factory=uuid.uuid4)

    pay = tool("pay", description="d", args_schema=Payment)(lambda **_: happened("pay"))
    guarded = guarded_tool(pay, scope="project")
    guarded.invoke({"amount": 600, "details": {"a": 1, "b": 2}})
    guarded.invoke({"details": {"b": 2.0, "a": 1}, "amount": "600.0", "currency": "EUR"})
    assert count("pay") == 1
    guarded.invoke({"amount": 600, "details": {"a": 1, "b": 2}, "currency": "USD"})
    assert count("pay") == 2


def test_a_key_is_blind_to_spelling_where_no_schema_coerces():
    schema = {"type": "object", "properties": {"amount": {}, "to": {}}}
    pay = StructuredTool(
        name="pay", description="d", args_schema=schema, func=lambda **_: happened("pay")
    )
    guarded = guarded_tool(pay, key="{amount}:{to}")
    guarded.invoke({"amount": 600, "to": {"a": 1, "b": 2}})
    guarded.invoke({"amount": 600.0, "to": {"b": 2, "a": 1}})
    assert count("pay") == 1


def by_annotation(call: dict[str, object]):
    return call["order_id"]


@pytest.mark.parametrize(
    "key",
    [
        lambda order_id: order_id,
        lambda amount, order_id: ("refund", order_id),
        lambda *, order_id, **_: order_id,
        lambda **arguments: arguments["order_id"],
        lambda args: args["order_id"],
        lambda kw, prefix="refund": prefix + kw["order_id"],
        by_annotation,
        itemgetter("order_id"),
        partial(lambda prefix, order_id: prefix + order_id, "refund"),
    ],
)
def test_the_shapes_of_a_key_function(key):
    guarded = guarded_tool(refund, key=key)
    for order_id in "A1", "A1", "B2":
        guarded.invoke(ORDER | {"order_id": order_id})
    assert count("refund") == 2
    with pytest.raises(ConflictError):
        guarded.invoke(ORDER | {"amount": 1})


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"key": "refund:{order}"}, "order_id"),
        ({"key": "order_id"}, "same for every call"),
        ({"key": "{}"}, "arguments of refund"),
        ({"key": ["order_id"]}, "format string"),
        ({"key": lambda order: order}, r"`order`.*order_id, amount"),
        ({"key": lambda *args: args}, "by name"),
        ({"key": KEY, "scope": "project"}, "scope"),
        ({"scope": "thread"}, "scope"),
        ({"reconcile": lambda key: None}, r"`key`.*reconcile="),
        ({"reconcile": refund}, "function"),
        ({"ttl": 0}, "ttl"),
        ({"ttl": "1h"}, "ttl"),
        ({"settle": -1}, "settle"),
        ({"provider_dedupes_for": True}, "provider_dedupes_for"),
        ({"not_executed_on": ValueError()}, "classes"),
        ({"recorder": "shop"}, "ARORecorder"),
    ],
)
def test_options_that_cannot_work_are_refused_at_once(options, says):
    with pytest.raises(UsageError, match=says):
        guarded_tool(refund, **options)


@pytest.mark.parametrize(
    "key", [lambda: None, lambda: "", lambda: object(), lambda args: args["nonesuch"]]
)
def test_without_its_key_a_call_does_not_run(key):
    with pytest.raises(UsageError, match="did not run"):
        guarded_tool(refund, key=key).invoke(ORDER)
    assert count("refund") == 0


def test_which_ledger_a_call_goes_to(recorder):
    other = ARORecorder("other", store="other.db")
    guarded = guarded_tool(refund, key=KEY)
    with pytest.raises(UsageError, match="recorder="):
        guarded.invoke(ORDER)
    in_other = {"callbacks": [other.callback_handler()]}
    guarded_tool(refund, key=KEY, recorder=recorder).invoke(ORDER, in_other)
    guarded.invoke(ORDER, {"callbacks": [recorder.callback_handler()]})
    assert count("refund") == 1
    guarded.invoke(ORDER, in_other)
    assert count("refund") == 2
    live_recorders.discard(other)
    guarded.invoke(ORDER)
    assert (count("refund"), Path(".aro").exists()) == (2, False)
    live_recorders.clear()
    guarded.invoke(ORDER)
    assert (count("refund"), Path(".aro").exists()) == (3, True)
