"""A new message on a thread takes the place of the run that was paused there."""

from asyncio import CancelledError
from contextlib import suppress

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableLambda

from langchain_aro import (
    ApprovalRequiredError,
    ConflictError,
    InDoubtError,
    guarded_tool,
    replay,
    verify_artifact,
)
from tests.cli.helpers import aro, aro_json, asked, pays_then_dies
from tests.support import Scripted, count, die_once, email, keyed, killed, refund, with_body
from tests.wrapper.graphs import saver

REFUND, EMAIL = ("refund", {"order_id": "A1", "amount": 600}), ("email", {"text": "Hi"})
SAVERS = pytest.mark.parametrize("kind", [None, "memory", "sqlite"])


def say(text):
    return {"messages": [{"role": "user", "content": text}]}


def chat(key, thread_id="chat"):
    return keyed(key, thread_id=thread_id)


def desk(recorder, kind, tool=None, *, calls=(REFUND,), on_reply=None, name="desk", **options):
    def reply(seen):
        """As a provider, it refuses a history with an unanswered call."""
        made = [call["id"] for m in seen if m.type == "ai" for call in m.tool_calls]
        assert sorted(made) == sorted(m.tool_call_id for m in seen if m.type == "tool")
        if seen[-1].text == "Refund A1":
            return list(calls)
        if on_reply:
            on_reply()
        return " | ".join(m.text for m in seen if m.type == "tool") or "Fine."

    tools = [tool or guarded_tool(refund, key="{order_id}", approve=True), email]
    agent = create_agent(
        Scripted(script=[reply]), tools, checkpointer=kind and saver(kind), **options
    )
    return recorder.wrap(agent, name)


def calls_it_off(durable):
    return durable.invoke(say("No, keep it"), chat("m2"))["messages"][-1].text


@SAVERS
@pytest.mark.parametrize("was_approved", [False, True])
def test_the_approval_is_withdrawn_and_the_run_is_closed(recorder, kind, was_approved):
    durable = desk(recorder, kind)
    request = asked(durable, chat("m1"), say("Refund A1"))
    if was_approved:
        recorder.ledger.approve(request, by="finance")
    told = calls_it_off(durable)
    assert told == ("This call did not run: a new message arrived first." if kind else "Fine.")
    with pytest.raises(ConflictError, match="withdrawn"):
        recorder.ledger.approve(request, by="finance")
    with pytest.raises(ConflictError, match="was superseded"):
        durable.invoke(say("Refund A1"), chat("m1"))
    assert (durable.recover(), recorder.ledger.awaiting_approval(), count("refund")) == ([], [], 0)
    report = verify_artifact(recorder.finalize("m1").path)
    assert (report.ok, report.run_status, report.conduct.open) == (True, "superseded", [])
    assert [(e.outcome, e.approval) for e in report.conduct.effects] == [("withdrawn",) * 2]
    assert replay(durable, recorder.finalize("m2").path).ok
    aro("status", "--check")


async def test_an_async_stream_supersedes_too(recorder):
    durable = desk(recorder, "memory")
    with pytest.raises(ApprovalRequiredError):
        await durable.ainvoke(say("Refund A1"), chat("m1"))
    async for _ in durable.astream({"messages": HumanMessage("No")}, chat("m2")):
        pass
    types = [m.type for m in (await durable.aget_state(chat("m2"))).values["messages"]]
    assert types == ["human", "ai", "tool", "human", "ai"]


@pytest.mark.parametrize("ending", [CancelledError, TimeoutError])
def test_a_run_that_ended_early_with_its_approval_unused_is_superseded(recorder, ending):
    careful, endings = guarded_tool(refund, key="{order_id}", approve=True), []

    def work(given):
        if given == say("Refund A1"):
            email.invoke(EMAIL[1])
            if endings:
                raise endings.pop()
            careful.invoke(REFUND[1])

    durable = recorder.wrap(RunnableLambda(work), "desk", finish_cancelled=True)
    request = asked(durable, chat("m1"), say("Refund A1"))
    recorder.ledger.approve(request, by="finance")
    endings.append(ending)
    with pytest.raises(ending):
        durable.invoke(say("Refund A1"), chat("m1"))
    durable.invoke(say("No, keep it"), chat("m2"))
    assert (durable.recover(), count("refund")) == ([], 0)
    assert recorder.ledger.request(request).state == "withdrawn"
    assert recorder.finalize("m1").status == "superseded"


def test_asking_again_later_needs_a_new_approval(recorder):
    durable = desk(recorder, "memory")
    first = asked(durable, chat("m1"), say("Refund A1"))
    recorder.ledger.approve(first, by="finance")
    calls_it_off(durable)
    assert asked(durable, chat("m3"), say("Refund A1")) != first


def test_a_call_beside_it_that_did_run_is_answered_with_its_result(recorder):
    durable = desk(recorder, "memory", calls=[EMAIL, REFUND])
    with suppress(ApprovalRequiredError):
        durable.invoke(say("Refund A1"), chat("m1") | {"max_concurrency": 1})
    emailed, refunded = calls_it_off(durable).split(" | ")
    assert (count("email"), "sent" in emailed, "did not run" in refunded) == (1, True, True)


@pytest.mark.parametrize("guarded", [False, True])
def test_a_doubt_stays_open_and_the_model_is_told_of_it(recorder, guarded):
    tool = with_body(refund, pays_then_dies)
    durable = desk(recorder, "sqlite", guarded_tool(tool, key="{order_id}") if guarded else tool)
    killed(durable.invoke, say("Refund A1"), chat("m1"))
    with pytest.raises(InDoubtError):
        durable.invoke(say("Refund A1"), chat("m1"))
    assert "may or may not" in calls_it_off(durable)
    assert recorder.finalize("m1").status == "superseded"
    assert [call.tool for call in recorder.ledger.in_doubt()] == ["refund"]


def test_a_run_that_waits_for_an_answer_to_an_interrupt_is_superseded(recorder):
    review = HumanInTheLoopMiddleware({"refund": True})
    durable = desk(recorder, "memory", refund, middleware=[review])
    assert "__interrupt__" in durable.invoke(say("Refund A1"), chat("m1"))
    assert "did not run" in calls_it_off(durable)
    assert (recorder.finalize("m1").status, count("refund")) == ("superseded", 0)


@pytest.mark.parametrize("kind", ["memory", "sqlite"])
def test_the_new_run_survives_a_kill_and_answers_the_call_once(recorder, kind):
    def both():
        asked(durable, chat("m1"), say("Refund A1"))
        calls_it_off(durable)

    durable = desk(recorder, kind, on_reply=die_once)
    killed(both)
    assert calls_it_off(durable) == "This call did not run: a new message arrived first."


@SAVERS
def test_what_is_no_new_message_on_this_thread_leaves_the_run_paused(recorder, kind):
    durable = desk(recorder, kind)
    durable.invoke(say("Hello"), chat("m0"))
    request = asked(durable, chat("m1"), say("Refund A1"))
    durable.invoke(say("Hello"), chat("m0"))
    assert asked(durable, chat("m1"), say("Refund A1")) == request
    durable.invoke(say("Hello"), chat("other", thread_id="other"))
    desk(recorder, None, name="summary").invoke(say("Hello"), chat("m2"))
    recorder.ledger.approve(request, by="finance")
    assert ([each.status for each in durable.recover()], count("refund")) == (["completed"], 1)


@SAVERS
def test_the_same_message_with_no_key_is_a_retry_and_keeps_the_approval(recorder, kind):
    durable, unkeyed = desk(recorder, kind), {"configurable": {"thread_id": "chat"}}
    recorder.ledger.approve(asked(durable, unkeyed, say("Refund A1")), by="finance")
    durable.invoke(say("Refund A1"), unkeyed)
    assert (durable.recover(), count("refund")) == ([], 1)


def test_a_new_message_withdraws_the_request_that_such_a_retry_waits_for(recorder):
    durable, unkeyed = desk(recorder, None), {"configurable": {"thread_id": "chat"}}
    assert asked(durable, unkeyed, say("Refund A1")) == asked(durable, unkeyed, say("Refund A1"))
    calls_it_off(durable)
    assert recorder.ledger.awaiting_approval() == []
    assert [each["outcome"] for each in aro_json("effects")] == ["withdrawn"]
    aro("log", "verify")


@pytest.mark.parametrize("was_approved", [False, True])
def test_an_abandoned_runs_record_says_that_its_request_was_withdrawn(recorder, was_approved):
    request = asked(desk(recorder, None), chat("m1"), say("Refund A1"))
    if was_approved:
        recorder.ledger.approve(request, by="finance")
    recorder.ledger.abandon("m1", by="on-call")
    conduct = verify_artifact(recorder.finalize("m1").path).conduct
    (effect,) = conduct.effects
    assert (effect.outcome, effect.approvers, conduct.open) == ("withdrawn", [], [])
    assert [each.by for each in effect.decisions] == ["finance"] * was_approved
    for options in [], ["--verify"]:
        assert "withdrawn" in aro("effects", *options)
    aro("log", "verify")
