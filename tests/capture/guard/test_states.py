"""What becomes of a call, and how a doubt is settled."""

import threading
from decimal import Decimal

import pytest
from langchain.agents.middleware import ToolRetryMiddleware
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import ToolException, tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt
from pydantic import ValidationError

from langchain_aro import (
    ConflictError,
    InDoubtError,
    NotExecuted,
    NotRestorableError,
    UsageError,
    guarded_tool,
    idempotency_key,
)
from tests.capture.guard.calls import (
    KEY,
    ORDER,
    PAID,
    asking,
    call,
    graph_of,
    raised_by,
    refund_then,
)
from tests.support import (
    REQUEST,
    count,
    email,
    events_of,
    happened,
    keyed,
    refund,
    support_agent,
    with_body,
)


def doubted(invoke, *mishaps, config=None, **options):
    """A guarded refund whose first call has timed out."""
    guarded = guarded_tool(refund_then(TimeoutError(), *mishaps), **{"key": KEY} | options)
    raised_by(TimeoutError, invoke, guarded, ORDER, config)
    return guarded


def not_executed(**_):
    raise NotExecuted


@pytest.mark.parametrize("result", [None, {"b": Decimal(1), "a": (1.0,)}, ValueError])
def test_a_result_comes_back_or_says_why_not(invoke, result):
    guarded = guarded_tool(with_body(refund, lambda **_: happened("refund") or result), key=KEY)
    assert invoke(guarded, ORDER) is result
    if result is ValueError:
        with pytest.raises(NotRestorableError, match=r"will not run again.*class ValueError"):
            invoke(guarded, ORDER)
    else:
        assert repr(invoke(guarded, ORDER)) == repr(result)
    assert count("refund") == 1


def test_a_command_to_the_parent_graph_is_a_result(invoke):
    def hand_off(**_):
        happened("refund")
        return Command(graph=Command.PARENT, goto="finance")

    def through_a_subgraph(**_):
        inner = StateGraph(MessagesState).add_node("go", lambda _: hand_off())
        return inner.add_edge(START, "go").compile().invoke({"messages": []})

    for body in hand_off, through_a_subgraph:
        guarded = guarded_tool(with_body(refund, body), key=body.__name__)
        inner = graph_of(guarded) if body is hand_off else lambda _, t=guarded: t.invoke(ORDER)
        builder = StateGraph(MessagesState).add_node("agent", inner).add_edge(START, "agent")
        graph = builder.add_node("finance", lambda _: happened("finance")).compile()
        for _ in range(2):
            invoke(graph, asking(call()))
    assert (count("refund"), count("finance")) == (2, 4)


@pytest.mark.parametrize("error", [NotExecuted("no funds"), ConnectionRefusedError()])
def test_a_call_that_did_not_happen_runs_again(recorder, invoke, error):
    guarded = guarded_tool(refund_then(error), not_executed_on=ConnectionRefusedError)
    retried = guarded.with_retry(wait_exponential_jitter=False)
    assert invoke(retried, ORDER, {"callbacks": [recorder.callback_handler()]}) == PAID
    actions = [event["action"] for event in events_of(recorder.finalize(), "effect")]
    assert actions == ["started", "released", "started", "observed"]


def test_a_model_sees_not_executed_as_a_tool_error(invoke):
    graph = graph_of(guarded_tool(refund_then(NotExecuted("no funds")), key=KEY))
    message = invoke(graph, asking(call()))["messages"][-1]
    assert (message.status, message.content) == ("error", "no funds")


def test_refused_arguments_leave_no_claim(invoke):
    guarded = guarded_tool(refund, key=KEY)
    raised_by(ValidationError, invoke, guarded, ORDER | {"amount": "lots"})
    assert invoke(guarded, ORDER) == PAID


def test_an_inner_tools_refusal_does_not_release_the_outer_one(invoke):
    inner = guarded_tool(with_body(email, not_executed), scope="project")
    guarded = guarded_tool(refund_then(lambda: inner.invoke({"text": "Paid"})), key=KEY)
    raised_by(NotExecuted, invoke, guarded, ORDER)
    raised_by(InDoubtError, invoke, guarded, ORDER)
    assert count("refund") == 1


def test_a_tool_does_not_wait_for_itself():
    guarded = guarded_tool(refund_then(lambda: guarded.invoke(ORDER)), key=KEY)
    with pytest.raises(ConflictError, match="called itself"):
        guarded.invoke(ORDER)


@pytest.mark.parametrize("error", [TimeoutError(), ToolException(), SystemExit(), StopIteration()])
def test_any_other_error_goes_on_and_leaves_a_doubt_for_good(recorder, error):
    guarded = guarded_tool(refund_then(error), key=KEY, ttl=1)
    assert raised_by(type(error), guarded.invoke, ORDER) is error
    recorder.store.ahead = 1e9
    with pytest.raises(InDoubtError, match="aro resolve") as raised:
        guarded.invoke(ORDER)
    (doubt,) = recorder.ledger.in_doubt()
    assert (doubt.id, doubt.tool, doubt.args) == (raised.value.call_id, "refund", ORDER)
    assert count("refund") == 1


@pytest.mark.parametrize("handle_tool_errors", [False, True])
def test_an_interrupt_pauses_the_graph_and_leaves_a_doubt(recorder, invoke, handle_tool_errors):
    guarded = guarded_tool(refund_then(lambda: interrupt("Sure?")))
    graph = graph_of(guarded, handle_tool_errors=handle_tool_errors, checkpointer=InMemorySaver())
    paused = invoke(graph, asking(call()), keyed(thread_id="t"))
    assert paused["__interrupt__"][0].value == "Sure?"
    assert len(recorder.ledger.in_doubt()) == 1


def test_retry_middleware_cannot_pay_twice(recorder, invoke):
    retry = ToolRetryMiddleware(initial_delay=0)
    agent = support_agent(guarded_tool(refund_then(TimeoutError())), middleware=[retry])
    told = invoke(agent, REQUEST, keyed())["messages"][4].content
    assert "may or may not have had its effect" in told
    assert (count("refund"), len(recorder.ledger.in_doubt())) == (1, 1)


async def found_later(order_id):
    return f"found {order_id}"


@pytest.mark.parametrize(
    "reconcile",
    [
        lambda order_id, amount: f"found {order_id}",
        lambda order_id: f"found {order_id}",
        lambda **args: f"found {args['order_id']}",
        lambda args: f"found {args['order_id']}",
        found_later,
    ],
)
def test_reconcile_settles_a_doubt_with_its_result(recorder, invoke, reconcile):
    guarded = doubted(invoke, reconcile=reconcile)
    assert invoke(guarded, ORDER, {"callbacks": [recorder.callback_handler()]}) == "found A1"
    assert events_of(recorder.finalize(), "effect")[2]["action"] == "reconciled"
    assert (count("refund"), recorder.ledger.in_doubt()) == (1, [])


def test_reconcile_can_look_a_call_up_by_its_provider_key(recorder, invoke):
    guarded = doubted(invoke, reconcile=lambda: idempotency_key())
    sent = recorder.ledger.in_doubt()[0].provider_key
    assert invoke(guarded, ORDER) == sent
    raised_by(UsageError, idempotency_key)


@pytest.mark.parametrize(
    "reconcile", [lambda: None, lambda: False, lambda args: [], lambda: 1 / 0, lambda: OSError()]
)
def test_no_answer_from_reconcile_leaves_the_doubt(recorder, invoke, reconcile):
    guarded = doubted(invoke, reconcile=reconcile, settle=0)
    with pytest.raises(InDoubtError, match=r"reconcile (returned|raised)"):
        invoke(guarded, ORDER)
    assert (count("refund"), len(recorder.ledger.in_doubt())) == (1, 1)


@pytest.mark.parametrize("reconcile", [not_executed, lambda: NotExecuted, lambda: NotExecuted()])
def test_not_executed_allows_one_more_attempt_once_settled(recorder, invoke, reconcile):
    guarded = doubted(invoke, TimeoutError(), reconcile=reconcile)
    for attempts in 1, 2:
        with pytest.raises(InDoubtError, match="ask again in"):
            invoke(guarded, ORDER)
        assert count("refund") == attempts
        recorder.store.ahead += 60
        if attempts == 1:
            raised_by(TimeoutError, invoke, guarded, ORDER)
    assert [invoke(guarded, ORDER), count("refund")] == [PAID, 3]


def test_a_provider_that_dedupes_gets_the_same_key_but_only_in_its_window(recorder, invoke):
    def send(**_):
        sent.append(idempotency_key())
        raise TimeoutError if len(sent) < 3 else NotExecuted

    sent = []
    guarded = guarded_tool(with_body(refund, send), key=KEY, provider_dedupes_for=100)
    for ahead, error in (
        (0, TimeoutError),
        (40, TimeoutError),
        (70, NotExecuted),
        (100, InDoubtError),
    ):
        recorder.store.ahead = ahead
        raised_by(error, invoke, guarded, ORDER)
    assert sent == sent[:1] * 3


@pytest.mark.parametrize(("executed", "refunds"), [(True, 1), (False, 2)])
def test_a_person_settles_a_doubt_and_the_record_says_who(recorder, invoke, executed, refunds):
    guarded = doubted(invoke)
    (doubt,) = recorder.ledger.in_doubt()
    recorder.ledger.resolve(doubt.id, by="finance", executed=executed, result=executed or None)
    result = invoke(guarded, ORDER, {"callbacks": [recorder.callback_handler()]})
    assert (result, count("refund")) == (executed or PAID, refunds)
    verdict = events_of(recorder.finalize(), "effect")[2]
    assert (verdict["action"].startswith("asserted"), verdict["by"]) == (True, "finance")


@pytest.mark.parametrize("scope", ["thread_id", "run_key"])
def test_a_doubt_blocks_its_tool_in_the_same_scope_alone(invoke, scope):
    here, there = ({"configurable": {scope: name}} for name in "ab")
    guarded, other = doubted(invoke, config=here, key=None), ORDER | {"amount": 599}
    with pytest.raises(InDoubtError, match="An earlier call"):
        invoke(guarded, other, here)
    assert invoke(guarded_tool(email), {"text": "Sorry"}, here) == "sent"
    assert invoke(guarded, other, there) == "refunded 599 on A1"


def test_a_doubt_blocks_its_tool_in_the_same_run(recorder):
    def insist(guarded):
        raised_by(TimeoutError, guarded.invoke, ORDER)
        raised_by(InDoubtError, guarded.invoke, ORDER | {"order_id": "B2"})

    guarded = guarded_tool(refund_then(TimeoutError()), key=KEY)
    RunnableLambda(insist).invoke(guarded, {"callbacks": [recorder.callback_handler()]})
    assert count("refund") == 1


def test_the_blocking_call_is_reconciled_with_its_own_arguments():
    @tool(description="d")
    def pay(amount: int, currency: str = "EUR"):
        return 1 / amount

    asked = []
    guarded = guarded_tool(pay, reconcile=lambda amount, currency: asked.append(amount) or currency)
    raised_by(ZeroDivisionError, guarded.invoke, {"amount": 0}, keyed())
    assert [guarded.invoke({"amount": amount}, keyed()) for amount in (1, 0)] == [1, "EUR"]
    assert asked == [0]


def test_a_lock_as_a_result_does_not_break_the_call():
    lock = threading.Lock()
    assert guarded_tool(with_body(refund, lambda **_: lock), key=KEY).invoke(ORDER) is lock
