"""A new run that goes on from another's checkpoint revives no abandoned run and repeats nothing."""

import pytest
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.messages import ToolMessage
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from langchain_aro import ConflictError, guarded_tool
from tests.cli.helpers import pays_then_dies
from tests.support import REQUEST, count, email, keyed, killed, refund, support_agent, with_body
from tests.wrapper.graphs import line, saver

THREAD = {"configurable": {"thread_id": "t"}}
FIRST, OTHER = keyed(thread_id="t"), keyed("other", thread_id="t")
APPROVE, YES = Command(resume={"decisions": [{"type": "approve"}]}), Command(resume="yes")


def killed_in_the_refund(recorder, guard=lambda tool: tool, durability="sync"):
    def durable():
        tool = guard(with_body(refund, pays_then_dies))
        return recorder.wrap(support_agent(tool, checkpointer=saver("sqlite")), "s")

    killed(lambda: durable().invoke(REQUEST, FIRST, durability=durability))
    return durable()


@pytest.mark.parametrize("config", [THREAD, OTHER])
async def test_an_answer_does_not_revive_an_abandoned_run(recorder, config):
    review = HumanInTheLoopMiddleware({"refund": True})
    durable = recorder.wrap(support_agent(middleware=[review], checkpointer=saver("memory")), "s")
    await durable.ainvoke(REQUEST, FIRST)
    recorder.ledger.abandon("ticket-1", by="customer")
    with pytest.raises(ConflictError, match="was abandoned"):
        await durable.ainvoke(APPROVE, config)
    assert count("refund") == 0


def test_an_abandoned_runs_thread_goes_on_only_once_it_is_moved_past_the_call(recorder):
    durable = killed_in_the_refund(recorder)
    recorder.ledger.abandon("ticket-1", by="on-call")
    with pytest.raises(ConflictError, match="was abandoned"):
        durable.invoke(None, THREAD)
    (call,) = durable.get_state(THREAD).values["messages"][-1].tool_calls
    paid = ToolMessage("Paid by hand.", tool_call_id=call["id"])
    durable.update_state(THREAD, {"messages": [paid]}, as_node="tools")
    durable.invoke(None, THREAD)
    assert (count("refund"), count("email")) == (1, 1)


@pytest.mark.parametrize("guard", [lambda tool: tool, guarded_tool])
def test_a_new_key_does_not_repeat_a_call_in_doubt(recorder, guard):
    durable = killed_in_the_refund(recorder, guard, "async")  # its checkpoint may lag behind
    with pytest.raises(ConflictError, match=r"after it had called .*refund"):
        durable.invoke(None, OTHER)
    assert count("refund") == 1


@pytest.mark.parametrize("tool", [email, guarded_tool(email)])
@pytest.mark.parametrize("first", [FIRST, THREAD])
def test_nor_an_effect_that_came_before_the_question_in_its_node(recorder, tool, first):
    def node():
        return [tool.invoke({"text": "Hi"}), interrupt("Sure?")]

    durable = recorder.wrap(line(node, checkpointer=saver("memory")), "s")
    durable.invoke({"log": []}, first)
    with pytest.raises(ConflictError, match="after it had called email"):
        durable.invoke(YES, OTHER)
    assert (durable.invoke(YES, THREAD)["log"], count("email")) == ([["sent", "yes"]], 1)


def test_a_new_key_may_answer_where_a_checkpoint_or_a_guard_covers_the_effect(recorder):
    def asks():
        guarded_tool(refund, key="{order_id}").invoke({"order_id": "A1", "amount": 600})
        return interrupt("Sure?")

    inner = line(lambda: email.invoke({"text": "Hi"}), asks)
    outer = StateGraph(inner.builder.state_schema).add_node("inner", inner).add_edge(START, "inner")
    durable = recorder.wrap(outer.compile(checkpointer=saver("memory")), "s")
    durable.invoke({"log": []}, FIRST)
    assert durable.invoke(YES, OTHER)["log"] == ["sent", "yes"]
    assert (count("email"), count("refund")) == (1, 1)
