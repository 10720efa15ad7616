"""The off switch."""

import pytest
from langchain.agents.middleware import ToolRetryMiddleware
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import (
    ARORecorder,
    InDoubtError,
    ToolDisabledError,
    UsageError,
    guarded_tool,
    read_only,
    step,
    verify_artifact,
)
from langchain_aro.admin import lookup
from tests.capture.guard.calls import KEY, ORDER, PAID, raised_by, refund_then
from tests.cli.helpers import aro, aro_json, desk, pasted
from tests.support import (
    REQUEST,
    Scripted,
    count,
    email,
    events_of,
    happened,
    keyed,
    refund,
    support_agent,
    with_body,
)

STORE = "--store", "store.db"
BY = "--by", "on-call", *STORE
REFUNDS = {"guarded": guarded_tool(refund, key=KEY), "plain": refund, "safe": read_only(refund)}


@pytest.mark.parametrize("kind", REFUNDS)
@pytest.mark.parametrize("target", ["refund", "--all"])
def test_a_run_pauses_before_the_next_call_and_recovery_finishes_it(recorder, invoke, kind, target):
    def look_up(order_id):
        happened("look_up")
        aro("disable", target, *BY)

    agent = support_agent(
        REFUNDS[kind], tool(look_up, description="."), middleware=[ToolRetryMiddleware()]
    )
    durable = recorder.wrap(agent, "support")
    with pytest.raises(ToolDisabledError, match=f"disabled by on-call.*aro enable {target}"):
        invoke(durable, REQUEST, keyed())
    assert (durable.recover(), count("refund"), recorder.ledger.in_doubt()) == ([], 0, [])
    status = aro_json("status", "--check", *STORE, code=1)
    assert (status["counts"]["disabled"], status["counts"]["paused"]) == (1, 1)
    assert "is enabled" in pasted(status["disabled"][0]["commands"][0])
    assert [each.status for each in durable.recover()] == ["completed"]
    assert [count(name) for name in ("look_up", "refund", "email", "model")] == [1, 1, 1, 4]


def test_outside_a_run_only_new_calls_of_that_tool_in_that_project_stop(recorder, invoke):
    guarded = guarded_tool(refund, key=KEY, recorder=recorder)
    guarded.invoke(ORDER)
    assert [recorder.ledger.disable("refund", by="on-call") for _ in range(2)] == [True, False]
    assert invoke(guarded, ORDER) == PAID
    other = ORDER | {"order_id": "B2"}
    renamed = guarded_tool(tool("give_back")(refund.func), key=KEY, formerly="refund")
    for each in guarded, renamed, guarded_tool(refund, key=KEY, approve=True):
        raised_by(ToolDisabledError, invoke, each, other)
    assert invoke(guarded_tool(email, scope="project"), {"text": "Sorry"}) == "sent"
    guarded_tool(refund, key=KEY, recorder=ARORecorder("bank", store=recorder.store)).invoke(other)
    assert (count("refund"), recorder.ledger.awaiting_approval()) == (2, [])


def test_a_doubt_is_not_sent_again_while_its_tool_is_off(recorder):
    guarded = guarded_tool(refund_then(TimeoutError()), key=KEY, provider_dedupes_for=60)
    raised_by(TimeoutError, guarded.invoke, ORDER)
    recorder.ledger.disable(all=True, by="on-call")
    raised_by(ToolDisabledError, guarded.invoke, ORDER)


def test_retry_middleware_does_not_show_the_pause_to_the_model(recorder):
    middleware = [ToolRetryMiddleware(initial_delay=0), recorder.middleware("refund")]
    recorder.ledger.disable("refund", by="on-call")
    raised_by(ToolDisabledError, support_agent(middleware=middleware).invoke, REQUEST, keyed())
    assert count("email") == 0


@pytest.mark.parametrize("is_guarded", [True, False])
def test_a_tool_in_flight_finishes_its_own_steps(recorder, is_guarded):
    def body(order_id, amount):
        recorder.ledger.disable(all=True, by="on-call")
        return step(name="send")(refund.func)(order_id, amount)

    inner = with_body(refund, body)
    durable = recorder.wrap(support_agent(guarded_tool(inner) if is_guarded else inner), "support")
    raised_by(ToolDisabledError, durable.invoke, REQUEST, keyed())
    assert (count("refund"), count("email"), recorder.ledger.in_doubt()) == (1, 0, [])


@pytest.mark.parametrize("kind", REFUNDS)
def test_an_agent_inside_a_tool_stops_and_goes_on_with_no_doubt(recorder, kind):
    @tool(description="Ask billing.")
    def billing():
        if not count("disabled"):
            happened("disabled")
            recorder.ledger.disable(all=True, by="on-call")
        return support_agent(REFUNDS[kind]).invoke(REQUEST)["messages"][-1].content

    durable = recorder.wrap(support_agent(billing, script=[[("billing", {})], "Done."]), "support")
    raised_by(ToolDisabledError, durable.invoke, REQUEST, keyed())
    assert (count("look_up"), recorder.ledger.in_doubt()) == (0, [])
    recorder.ledger.enable(all=True, by="on-call")
    assert ([each.status for each in durable.recover()], count("refund")) == (["completed"], 1)


def test_a_step_of_the_run_itself_stops(recorder):
    durable = recorder.wrap(RunnableLambda(step(name="send")(lambda _: happened("send"))), "s")
    recorder.ledger.disable(all=True, by="on-call")
    raised_by(ToolDisabledError, durable.invoke, 1, keyed())
    assert count("send") == 0


@pytest.mark.parametrize("tool", ["shop", None])
def test_a_model_call_stops_if_its_provider_would_run_the_tool(recorder, tool):
    model = Scripted(script=["Refunded."]).bind(tools=[{"type": "mcp", "server_label": "shop"}])
    durable = recorder.wrap(model, "s")
    recorder.ledger.disable(tool, all=not tool, by="on-call")
    raised_by(ToolDisabledError, durable.invoke, "Refund A1", keyed())
    assert count("model") == 0
    recorder.ledger.enable(tool, all=not tool, by="on-call")
    assert durable.recover()[0].output.text == "Refunded."


def test_each_switch_is_its_own(recorder):
    durable = desk(recorder, key=KEY)
    durable.invoke(REQUEST, keyed("before"))
    assert "Check its name" in aro("disable", "emial", *BY)
    assert "Check its name" not in aro("disable", "email", "--note", "bounces", *BY)
    aro("disable", "--all", *BY)
    raised_by(ToolDisabledError, durable.invoke, REQUEST, keyed())
    assert "Still disabled in shop: emial, email." in aro("enable", "--all", *BY)
    assert "Nothing changed" in aro("enable", "--all", *BY)
    assert [each.status for each in durable.recover()] == ["interrupted"]
    assert lookup.waits_for(recorder.store, recorder.ledger.find_run("ticket-1")) == "switch"
    assert all(text in aro("status", *STORE) for text in ("bounces", "waits for the switch"))
    assert (count("email"), recorder.ledger.tools()) == (1, ["refund"])


def test_both_decisions_are_in_the_signed_log(recorder):
    desk(recorder).invoke(REQUEST, keyed())
    aro("disable", "refund", "--note", "a bad deploy", *BY)
    recorder.ledger.enable("refund", by="finance")
    decisions = []
    for seal in recorder.store.seals("shop"):
        artifact = recorder.finalize(seal.run_id)
        assert verify_artifact(artifact.path).ok
        decisions += events_of(artifact, "tool_disabled", "tool_enabled")
    assert [(each["type"], each["tool"], each["by"], each.get("note")) for each in decisions] == [
        ("tool_disabled", "refund", "on-call", "a bad deploy"),
        ("tool_enabled", "refund", "finance", None),
    ]
    aro("log", "verify", *STORE)


def test_a_decision_says_what_and_who(recorder):
    for words in [], ["refund", "--all"]:
        aro("disable", *words, *BY, code=2)
    for options in {"by": "a"}, {"tool": "", "by": "a"}, {"tool": "refund", "by": " "}:
        raised_by(UsageError, lambda options=options: recorder.ledger.disable(**options))
    assert recorder.ledger.disabled() == []


@pytest.mark.parametrize("kind", REFUNDS)
def test_a_tool_that_the_switch_cuts_short_is_not_run_again(recorder, invoke, kind):
    @tool(description="Settle a complaint.")
    def settle():
        happened("voucher")
        return REFUNDS[kind].invoke(ORDER)

    durable = recorder.wrap(support_agent(settle, script=[[("settle", {})], "Done."]), "support")
    recorder.ledger.disable("refund", by="on-call")
    raised_by(ToolDisabledError, invoke, durable, REQUEST, keyed())
    recorder.ledger.enable("refund", by="on-call")

    raised_by(InDoubtError, invoke, durable, REQUEST, keyed())

    assert [doubt.tool for doubt in recorder.ledger.in_doubt()] == ["settle"]
    assert (count("voucher"), count("refund")) == (1, 0)
