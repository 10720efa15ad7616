"""An artifact as a regression test."""

import pytest
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver

from langchain_aro import guarded_tool, replay
from tests.support import (
    REQUEST,
    Scripted,
    count,
    die_once,
    email,
    keyed,
    killed,
    refund,
    support_agent,
    with_body,
)
from tests.wrapper.graphs import line, saver, texts

PAY = {"order_id": "A1", "amount": 600}


@pytest.fixture(params=["wrapped", "callbacks"])
def record(request, recorder):
    def record(runnable, given):
        if request.param == "wrapped":
            recorder.wrap(runnable, "s").invoke(given)
        else:
            runnable.invoke(given, {"callbacks": [recorder.callback_handler()]})
        return recorder.finalize().path

    return record


def test_the_same_code_replays_with_nothing_live(record):
    report = replay(support_agent(guarded_tool(refund)), record(support_agent(), REQUEST))
    assert (report.ok, report.divergence, report.steps) == (True, None, 7)
    assert texts(report.output)[-1] == "Refunded and emailed."
    assert (count("model"), count("refund")) == (4, 1)


def calls(*work):
    return RunnableLambda(lambda _: [each() for each in work])


def ask(prompt="Hi", **options):
    return lambda: Scripted(script=["Hello"], **options).invoke(prompt)


def pay(**changes):
    return lambda: refund.invoke(PAY | changes)


@pytest.mark.parametrize(
    ("today", "shown"),
    [
        (calls(ask("Hey"), pay()), "-human: Hi\n+human: Hey"),
        (calls(ask(model="other"), pay()), '+  "model": "other"'),
        (calls(ask(), pay(amount=601)), '+    "amount": 601'),
        (calls(ask()), "left over. The first is the tool refund"),
        (calls(ask(), pay(), pay()), "no more steps"),
        (calls(ask(), lambda: 1 / 0), "ZeroDivisionError"),
    ],
)
def test_a_change_is_reported_and_never_goes_live(record, today, shown):
    report = replay(today, record(calls(ask(), pay()), 1))
    assert not report.ok
    assert shown in report.divergence
    assert (count("model"), count("refund")) == (1, 1)


def test_equal_polls_come_back_in_order(record):
    poll = with_body(email, lambda text: email.func(text) and count("email"))
    graph = line(*[lambda: poll.invoke({"text": "?"})] * 3)
    assert replay(graph, record(graph, {"log": []})).output == {"log": [1, 2, 3]}


def test_a_redacted_step_is_not_replayable(record):
    login = calls(lambda: with_body(email, lambda text: {"password": "x"}).invoke({"text": "?"}))
    report = replay(login, record(login, 1))
    assert not report.ok
    assert "not replayable" in report.divergence
    assert "redacted" in report.divergence


def test_an_artifact_that_does_not_verify_is_not_replayed(record):
    path = record(support_agent(), REQUEST)
    path.write_text(path.read_text().replace('"amount":600', '"amount":601'))
    report = replay(support_agent(), path)
    assert (report.ok, report.verification.status, report.steps) == (False, "tampered", 0)


def test_a_resumed_run_replays_as_one(recorder):
    dying = with_body(email, lambda text: die_once() or "sent")
    durable = recorder.wrap(support_agent(dying), "s", safe_to_repeat=["email"])
    killed(durable.invoke, REQUEST, keyed())
    assert replay(durable, recorder.finalize("ticket-1").path).ok
    durable.invoke(REQUEST, keyed())
    assert replay(durable, recorder.finalize().path).steps == 7


def test_a_later_turn_replays_without_touching_the_user_s_thread(recorder):
    agent = support_agent(script=["One", "Two"], checkpointer=saver())
    for key in "12":
        output = recorder.wrap(agent, "s").invoke({"messages": [key]}, keyed(key, thread_id="t"))
    report = replay(agent, recorder.finalize("2").path)
    assert (report.ok, texts(report.output)) == (True, ["1", "One", "2", "Two"])
    assert agent.get_state(keyed(thread_id="t")).values == output


async def test_async_only_code_replays(recorder):
    async def work(_):
        return await refund.ainvoke(PAY)

    await recorder.wrap(RunnableLambda(work), "s").ainvoke(1)
    assert replay(RunnableLambda(work), recorder.finalize().path).output == "refunded 600 on A1"


@pytest.mark.parametrize("guard", [lambda tool: tool, guarded_tool])
def test_a_step_that_a_checkpoint_covered_at_a_kill_is_in_the_record(recorder, guard):
    def durable():
        pay = lambda: guard(refund).invoke(PAY)  # noqa: E731
        return recorder.wrap(line(pay, die_once, checkpointer=saver()), "s")

    config = keyed(thread_id="t")
    killed(lambda: durable().invoke({"log": []}, config, durability="sync"))
    output = durable().invoke({"log": []}, config)
    assert replay(durable(), recorder.finalize().path).output == output
    assert list(durable().stream(None, config, stream_mode="values"))[-1] == output


@pytest.mark.parametrize(
    "around",
    [
        lambda agent: agent,
        lambda agent: RunnableLambda(dict) | agent,
        lambda agent: RunnableLambda(lambda given: agent.invoke(given)),
    ],
    ids=["alone", "in a chain", "in plain code"],
)
def test_a_graph_with_no_checkpointer_is_not_saved_at_each_step(recorder, monkeypatch, around):
    recorder.wrap(around(support_agent()), "s").invoke(REQUEST, keyed(thread_id="t"))
    saved, put = [], InMemorySaver.put
    monkeypatch.setattr(InMemorySaver, "put", lambda *args: saved.append(1) or put(*args))
    assert replay(around(support_agent()), recorder.finalize().path).ok
    assert len(saved) == 1
