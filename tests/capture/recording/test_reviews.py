"""Decisions given through LangChain's `HumanInTheLoopMiddleware` are in a run's conduct."""

import asyncio
from contextlib import suppress

import pytest
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from langchain_aro import Effects, guarded_tool, verify_artifact
from tests.cli.helpers import pays_then_dies
from tests.support import REQUEST, count, keyed, killed, refund, support_agent, with_body

ORDER = {"order_id": "A1", "amount": 600}
EDIT = {"type": "edit", "edited_action": {"name": "refund", "args": ORDER | {"amount": 400}}}


def review(recorder, decision, *, how="wrapped", mode="batched", tool=refund, is_async=False):
    middleware = HumanInTheLoopMiddleware({"refund": True}, interrupt_mode=mode)
    agent = support_agent(tool, middleware=[middleware], checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": "t"}}
    if how == "recorded":
        config["callbacks"] = [recorder.callback_handler()]
    else:
        agent = recorder.wrap(agent, "support")
    invoke = (lambda *args: asyncio.run(agent.ainvoke(*args))) if is_async else agent.invoke

    keys = {"thread_id": "t", "run_key": "first"}
    (asked,) = invoke(REQUEST, config | {"configurable": keys})["__interrupt__"]
    resume = {"decisions": [decision]} if mode == "batched" else {asked.id: decision}
    keys["run_key"] = "first" if how == "wrapped" else "second"
    config |= {"configurable": keys, "metadata": {"approver": "finance"}}
    with suppress(ConnectionError):
        invoke(Command(resume=resume), config)
    return verify_artifact(recorder.finalize(keys["run_key"]).path).conduct


@pytest.mark.parametrize("how", ["wrapped", "under a new key", "recorded"])
@pytest.mark.parametrize("mode", ["batched", "per_call"])
@pytest.mark.parametrize("is_guarded", [False, True])
def test_an_approval_is_one_effect_with_its_call(recorder, how, mode, is_guarded):
    tool = guarded_tool(refund, key="{order_id}") if is_guarded else refund
    conduct = review(recorder, {"type": "approve"}, how=how, mode=mode, tool=tool)
    (effect,) = conduct.effects
    (decision,) = effect.decisions
    assert (effect.outcome, effect.approval, effect.args) == ("done", "matched", ORDER)
    assert (effect.decided_by, effect.approvers, effect.attempts) == ("finance", ["finance"], 1)
    assert (decision.signed, decision.source) == (None, "middleware")
    assert (conduct.open, conduct.concerns, count("refund")) == ([], [], 1)
    assert [each.approvers for each in Effects(recorder.store, tool="refund")] == [["finance"]]


@pytest.mark.parametrize("how", ["wrapped", "recorded"])
@pytest.mark.parametrize("is_async", [False, True])
def test_an_edit_is_recorded_with_what_ran(recorder, how, is_async):
    (effect,) = review(recorder, EDIT, how=how, is_async=is_async).effects
    assert (effect.outcome, effect.approval, effect.args["amount"]) == ("done", "matched", 400)
    assert effect.decisions[0].edit == {"amount": 400}


@pytest.mark.parametrize("kind", ["reject", "respond"])
def test_a_refusal_keeps_its_note(recorder, kind):
    (effect,) = review(recorder, {"type": kind, "message": "Too much"}).effects
    assert (effect.outcome, effect.decided_by, effect.note) == ("rejected", "finance", "Too much")
    assert count("refund") == 0


def test_a_decision_outlives_a_kill_in_its_call(recorder):
    def agent():
        tool = with_body(refund, pays_then_dies)
        middleware = [HumanInTheLoopMiddleware({"refund": True})]
        built = support_agent(tool, middleware=middleware, checkpointer=InMemorySaver())
        return recorder.wrap(built, "support")

    config, answer = keyed("run", thread_id="t"), {"decisions": [{"type": "approve"}]}
    agent().invoke(REQUEST, config)
    killed(agent().invoke, Command(resume=answer), config | {"metadata": {"approver": "finance"}})
    recorder.ledger.resolve(recorder.ledger.in_doubt()[0].id, by="on-call", executed=True)
    agent().invoke(None, config)
    (effect,) = verify_artifact(recorder.finalize("run").path).conduct.effects
    assert (effect.outcome, effect.approvers, effect.settled_by) == ("done", ["finance"], "on-call")


def test_an_approved_tool_that_raises_is_not_done(recorder):
    def down(order_id, amount):
        raise ConnectionError("The bank is down")

    conduct = review(recorder, {"type": "approve"}, how="recorded", tool=with_body(refund, down))
    assert [effect.outcome for effect in conduct.effects] == ["failed"]
