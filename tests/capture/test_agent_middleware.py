"""`recorder.middleware(...)` on a plain graph."""

from typing import Annotated

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, ToolRetryMiddleware
from langchain.tools import ToolRuntime
from langchain_core.tools import InjectedToolCallId, StructuredTool, tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command, interrupt

from langchain_aro import ApprovalRequiredError, InDoubtError, UsageError, guarded_tool
from tests.cli.helpers import asked, pays_then_dies, pays_then_times_out
from tests.support import (
    REQUEST,
    SCRIPT,
    Scripted,
    count,
    events_of,
    happened,
    keyed,
    killed,
    refund,
    support_agent,
    with_body,
)

THREAD = {"configurable": {"thread_id": "t"}}
BY_ORDER = {"refund": {"key": "{order_id}"}}


@pytest.fixture(params=["inside retry", "outside retry"])
def with_retry(request, recorder):
    def build(options):
        both = [ToolRetryMiddleware(initial_delay=0), recorder.middleware(options)]
        return both if request.param == "inside retry" else both[::-1]

    return build


async def test_it_guards_the_named_tools_only_and_shares_the_ledger_of_guarded_tool(recorder):
    agent = support_agent(middleware=[recorder.middleware(BY_ORDER)])
    agent.invoke(REQUEST)
    told = (await agent.ainvoke(REQUEST))["messages"][4]
    guarded_tool(refund, key="{order_id}", recorder=recorder).invoke(
        {"order_id": "A1", "amount": 600}
    )
    assert (count("refund"), count("email")) == (1, 2)
    assert "earlier result" in told.content


@pytest.mark.parametrize("names", ["refund", ["refund"]])
def test_a_name_alone_is_scoped_to_the_run_key(recorder, names):
    agent = support_agent(middleware=[recorder.middleware(names)])
    for key in "a", "a", "b":
        agent.invoke(REQUEST, keyed(key))
    assert count("refund") == 2


async def test_it_guards_a_tool_with_a_json_schema_as_mcp_gives(recorder):
    async def call(**arguments):
        happened("refund")
        return [{"type": "text", "text": "refunded"}], {"receipt": 7}

    remote = StructuredTool(
        name="refund",
        description="Refund an order.",
        args_schema=refund.tool_call_schema.model_json_schema(),
        coroutine=call,
        response_format="content_and_artifact",
    )
    agent = support_agent(remote, middleware=[recorder.middleware(BY_ORDER)])
    told = [(await agent.ainvoke(REQUEST))["messages"][4] for _ in range(2)]
    assert ([each.artifact for each in told], count("refund")) == ([{"receipt": 7}] * 2, 1)


def test_injected_arguments_still_arrive(recorder):
    @tool
    def refund(
        order_id: str, runtime: ToolRuntime, call_id: Annotated[str, InjectedToolCallId]
    ) -> str:
        """Refund an order."""
        return f"{len(runtime.state['messages'])} {call_id == runtime.tool_call_id}"

    agent = support_agent(refund, middleware=[recorder.middleware(BY_ORDER)])
    assert agent.invoke(REQUEST)["messages"][4].content == "4 True"


def test_a_kill_leaves_a_doubt(recorder):
    agent = support_agent(
        with_body(refund, pays_then_dies), middleware=[recorder.middleware(BY_ORDER)]
    )
    killed(agent.invoke, REQUEST)
    with pytest.raises(InDoubtError) as doubt:
        agent.invoke(REQUEST)
    recorder.ledger.resolve(doubt.value.call_id, by="on-call", executed=True, result="paid")
    assert agent.invoke(REQUEST)["messages"][4].content.startswith("paid")
    assert count("refund") == 1


def test_an_approval_pauses_the_graph_and_is_recorded(recorder):
    guard = recorder.middleware(refund={"approve": True})
    agent = support_agent(middleware=[guard], checkpointer=InMemorySaver())
    recorder.ledger.approve(asked(agent, THREAD), by="finance")
    agent.invoke(None, THREAD | {"callbacks": [recorder.callback_handler()]})
    actions = [effect["action"] for effect in events_of(recorder.finalize(), "effect")]
    assert actions == ["approval_requested", "approved", "started", "observed"]


def test_a_timeout_under_retry_pays_once_and_the_model_is_not_told_that_it_failed(
    recorder, with_retry
):
    agent = support_agent(
        with_body(refund, pays_then_times_out),
        middleware=with_retry(BY_ORDER),
        checkpointer=InMemorySaver(),
    )
    with pytest.raises(InDoubtError) as doubt:
        agent.invoke(REQUEST, THREAD)
    assert (count("refund"), count("model")) == (1, 2)
    recorder.ledger.resolve(doubt.value.call_id, by="on-call", executed=True, result="paid")
    assert agent.invoke(None, THREAD)["messages"][4].content == "paid"
    assert count("refund") == 1


async def test_retry_does_not_turn_a_wait_for_approval_into_a_failure(recorder, with_retry):
    agent = support_agent(
        middleware=with_retry({"refund": {"approve": True}}), checkpointer=InMemorySaver()
    )
    recorder.ledger.approve(asked(agent, THREAD), by="finance")
    assert (await agent.ainvoke(None, THREAD))["messages"][4].content == "refunded 600 on A1"


def test_a_wrapped_agent_pauses_under_it_too(recorder, with_retry):
    agent = support_agent(middleware=with_retry({"refund": {"approve": True}}))
    durable = recorder.wrap(agent, "support")
    recorder.ledger.approve(asked(durable), by="finance")
    assert [each.status for each in durable.recover()] == ["completed"]
    assert (count("refund"), count("model")) == (1, 4)


def test_an_interrupt_passes_through_and_is_not_stored_as_a_result(recorder, with_retry):
    def ask(order_id, amount):
        return interrupt("Sure?")

    options = {"refund": {"key": "{order_id}", "provider_dedupes_for": 60}}
    agent = support_agent(
        with_body(refund, ask), middleware=with_retry(options), checkpointer=InMemorySaver()
    )
    assert agent.invoke(REQUEST, THREAD)["__interrupt__"][0].value == "Sure?"
    assert agent.invoke(Command(resume="yes"), THREAD)["messages"][4].content == "yes"


def test_a_misspelt_name_lets_no_unguarded_tool_run(recorder):
    agent = support_agent(script=SCRIPT[1:], middleware=[recorder.middleware("refunds")])
    with pytest.raises(UsageError, match="no tool 'refunds'"):
        agent.invoke(REQUEST, keyed())
    assert count("refund") == 0


def test_options_are_never_dropped_for_a_tool_that_has_a_guard(recorder):
    guard = recorder.middleware(refund={"approve": True})
    with pytest.raises(UsageError, match="has a guard already"):
        support_agent(guarded_tool(refund), middleware=[guard]).invoke(REQUEST, keyed())
    assert count("refund") == 0


@pytest.mark.parametrize("ours_first", [True, False])
def test_a_tool_that_another_middleware_supplies_is_guarded_or_refused(recorder, ours_first):
    class Supplier(AgentMiddleware):
        def wrap_tool_call(self, request, handler):
            return handler(request.override(tool=refund))

    both = [recorder.middleware(BY_ORDER), Supplier()]
    model = Scripted(script=[SCRIPT[1], "Done."])
    agent = create_agent(model, [], middleware=both if ours_first else both[::-1])
    if ours_first:
        with pytest.raises(UsageError, match="cannot be guarded"):
            agent.invoke(REQUEST)
    else:
        agent.batch([REQUEST] * 2)
    assert count("refund") == (not ours_first)


@pytest.mark.parametrize("bad", [(), {"refund": {"ttl": -1}}])
def test_bad_options_are_refused_at_once(recorder, bad):
    with pytest.raises(UsageError):
        recorder.middleware(bad)


async def test_a_pause_among_parallel_calls_reaches_the_caller_and_spares_the_others(recorder):
    agent = support_agent(
        script=[SCRIPT[1] + SCRIPT[2], "Done."],
        middleware=[recorder.middleware(refund={"approve": True}, email={})],
        checkpointer=InMemorySaver(),
    )
    request = asked(agent, THREAD)
    with pytest.raises(ApprovalRequiredError):
        await agent.ainvoke(None, THREAD)
    recorder.ledger.approve(request, by="finance")
    assert agent.invoke(None, THREAD)["messages"][-1].content == "Done."
    assert (count("refund"), count("email")) == (1, 1)
