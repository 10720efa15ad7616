"""A run that has had an effect either finishes, or stays listed until someone closes it."""

import asyncio
from datetime import UTC, datetime

import pytest
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.runnables import RunnableLambda
from langgraph.types import Command, interrupt

from langchain_aro import (
    ARORecorder,
    ConflictError,
    InDoubtError,
    NotExecuted,
    UsageError,
    guarded_tool,
    step,
    verify_artifact,
)
from langchain_aro.store import Put
from tests.cli.helpers import aro, aro_json, at_once, eventually, pasted
from tests.support import (
    REQUEST,
    count,
    die,
    email,
    events_of,
    happened,
    keyed,
    killed,
    refund,
    support_agent,
    with_body,
)
from tests.wrapper.graphs import line, saver

START, ON_A_THREAD = {"log": []}, keyed(thread_id="t")


def send():
    return email.invoke({"text": "Hi"})


def fails_once():
    happened("try")
    if count("try") == 1:
        raise ConnectionError("The warehouse is down")


def failed(recorder, *nodes, **options):
    durable = recorder.wrap(line(*nodes), "s", **options)
    with pytest.raises(ConnectionError):
        durable.invoke(START, keyed())
    return durable


def reasons(recorder):
    return [run.reason for run in recorder.ledger.stuck_runs()]


def test_a_run_that_failed_after_an_effect_is_listed_until_it_completes(recorder):
    durable = failed(recorder, send, fails_once, finish_cancelled=True, version="v1")
    (run,) = recorder.ledger.stuck_runs()
    assert (run.reason, run.run_key, run.version) == ("unfinished", "ticket-1", "v1")
    assert "The warehouse is down" in aro("status", "--check", code=1)
    assert durable.recover() == []
    durable.invoke(START, keyed())
    assert "Nothing is stuck" in aro("status", "--check")


def test_or_until_it_is_abandoned(recorder):
    failed(recorder, send, fails_once)
    pasted(aro_json("status")["unfinished"][0]["commands"][-1])
    aro("status", "--check")


def test_one_that_the_first_release_stored_is_listed_too(recorder):
    failed(recorder, send, fails_once)
    claim = recorder.ledger.find_run("ticket-1")
    recorder.core.write([Put(claim._replace(scope=""), claim.version)])
    assert reasons(recorder) == ["unfinished"]


def test_an_effect_in_another_recorder_s_store_counts(recorder):
    elsewhere = guarded_tool(email, key="{text}", recorder=ARORecorder("mail", store="mail.db"))
    failed(recorder, lambda: elsewhere.invoke({"text": "Hi"}), fails_once)
    assert reasons(recorder) == ["unfinished"]


def test_what_is_safe_to_repeat_or_was_refused_does_not_count(recorder):
    @step
    def refused():
        raise NotExecuted("No stock")

    def tries():
        with pytest.raises(NotExecuted):
            refused()

    failed(recorder, send, tries, fails_once, safe_to_repeat=[email])
    assert reasons(recorder) == []


def test_a_doubt_counts_until_it_is_found_not_to_have_happened(recorder):
    failed(recorder, step(fails_once))
    assert reasons(recorder) == ["unfinished"]
    recorder.ledger.resolve(recorder.ledger.in_doubt()[0].id, by="on-call", executed=False)
    assert reasons(recorder) == []


def closes_the_tab(durable, after_chunks):
    stream = durable.stream(START, keyed())
    for _ in range(after_chunks):
        next(stream)
    stream.close()


@pytest.mark.parametrize("finish_cancelled", [False, True])
def test_recovery_finishes_a_cancelled_run_only_if_told_to(recorder, finish_cancelled):
    graph = line(send, lambda: happened("shipped"))
    closes_the_tab(recorder.wrap(graph, "s"), 1)
    assert reasons(recorder) == ["unfinished"]
    recorder.wrap(graph, "s", finish_cancelled=finish_cancelled).recover()
    assert (count("email"), count("shipped")) == (1, finish_cancelled)
    assert reasons(recorder) == ([] if finish_cancelled else ["unfinished"])


def test_it_leaves_one_that_had_no_effect(recorder):
    durable = recorder.wrap(line(lambda: "planned", send), "s", finish_cancelled=True)
    closes_the_tab(durable, 1)
    assert (durable.recover(), reasons(recorder)) == ([], [])


def test_a_stream_that_nobody_reads_counts_as_cancelled():
    recorder = ARORecorder("shop", lease=0.5)
    durable = recorder.wrap(line(send, lambda: happened("shipped")), "s", finish_cancelled=True)
    stream = durable.stream(START, keyed())
    next(stream)
    eventually(lambda: reasons(recorder) == ["unfinished"])
    assert [each.status for each in durable.recover()] == ["completed"]
    stream.close()
    assert (count("email"), count("shipped")) == (1, 1)


async def test_after_a_stop_button_nothing_resumes_the_run(recorder):
    started, answered = asyncio.Event(), asyncio.Event()

    @step
    async def charge(order):
        started.set()
        await answered.wait()

    chain = RunnableLambda(charge) | (lambda _: send())
    durable = recorder.wrap(chain, "s", finish_cancelled=True)
    task = asyncio.create_task(durable.ainvoke("A1", keyed()))
    await started.wait()
    task.cancel()
    await asyncio.wait([task])
    assert recorder.ledger.abandon("ticket-1", by="customer")
    answered.set()
    await recorder.adrain()
    assert (await durable.arecover(), reasons(recorder), recorder.ledger.in_doubt()) == ([], [], [])
    with pytest.raises(ConflictError, match="abandoned"):
        await durable.ainvoke("A1", keyed())
    assert count("email") == 0


APPROVE, REJECT = ({"decisions": [{"type": kind}]} for kind in ("approve", "reject"))


def reviewed(recorder, kind="sqlite", mode="batched"):
    review = HumanInTheLoopMiddleware({"refund": True, "email": True}, interrupt_mode=mode)
    return recorder.wrap(support_agent(middleware=[review], checkpointer=saver(kind)), "s")


def question_in(recorder):
    (run,) = recorder.ledger.stuck_runs()
    (question,) = run.questions
    assert run.reason == "asking"
    return question


@pytest.mark.parametrize("kind", ["memory", "sqlite"])
@pytest.mark.parametrize(("mode", "yes"), [("batched", APPROVE), ("per_call", {"type": "approve"})])
def test_an_answer_from_a_process_without_the_agent_lets_recovery_finish(recorder, kind, mode, yes):
    reviewed(recorder, kind, mode).invoke(REQUEST, ON_A_THREAD)
    console = ARORecorder("shop")
    for tool, status in ("refund", "interrupted"), ("email", "completed"):
        question = question_in(console)
        assert tool in str(question.value)
        assert "asks" in aro("status", "--check")
        answer = {"by": "finance", "interrupt": question.id, "note": "Receipt seen"}
        assert console.ledger.answer("ticket-1", yes, **answer)
        assert reasons(console) == ["ready"]
        assert [each.status for each in reviewed(recorder, kind, mode).recover()] == [status]
        assert not console.ledger.answer("ticket-1", yes, **answer)
    artifact = recorder.finalize("ticket-1")
    decided = [(e["action"], e["by"], e["note"]) for e in events_of(artifact, "run_decided")]
    assert decided == [("answered", "finance", "Receipt seen")] * 2
    assert [e["by"] for e in events_of(artifact, "effect")] == ["finance"] * 2
    assert (verify_artifact(artifact.path).ok, count("refund"), count("email")) == (True, 1, 1)


def test_of_opposite_answers_one_stands_and_a_caller_cannot_overrule_it(recorder):
    durable = reviewed(recorder)
    durable.invoke(REQUEST, ON_A_THREAD)
    id = question_in(recorder).id
    results = at_once(*[lambda: recorder.ledger.answer("ticket-1", REJECT, by="finance")] * 3)
    assert sorted(results) == [False, False, True]
    with pytest.raises(ConflictError, match="another answer, from finance"):
        recorder.ledger.answer("ticket-1", APPROVE, by="sales", interrupt=id)
    with pytest.raises(ConflictError, match="different answer"):
        durable.invoke(Command(resume={id: APPROVE}), ON_A_THREAD)
    durable.invoke(REQUEST, ON_A_THREAD)
    assert count("refund") == 0
    with pytest.raises(ConflictError, match="interrupt= is one of"):
        recorder.ledger.answer("ticket-1", REJECT, by="finance")


EDIT = {"name": "refund", "args": {"order_id": "[REDACTED]", "amount": 1}}


@pytest.mark.parametrize(
    "answer",
    [
        "yes",
        None,
        object(),
        {"decisions": []},
        {"decisions": [{"type": "maybe"}]},
        {"decisions": [{"type": "respond"}]},
        {"decisions": [{"type": "edit", "edited_action": EDIT}]},
    ],
)
def test_an_answer_that_cannot_work_is_refused_and_the_question_stays_open(recorder, answer):
    reviewed(recorder).invoke(REQUEST, ON_A_THREAD)
    with pytest.raises(UsageError, match="That answer"):
        recorder.ledger.answer("ticket-1", answer, by="finance")
    assert question_in(recorder)


def test_any_interrupt_can_be_answered_and_a_run_that_asks_nothing_cannot(recorder):
    durable = recorder.wrap(line(lambda: interrupt("Size?"), checkpointer=saver("memory")), "s")
    durable.invoke(START, ON_A_THREAD)
    assert question_in(recorder).value == "Size?"
    recorder.ledger.answer("ticket-1", "large", by="customer")
    assert [each.output for each in durable.recover()] == [{"log": ["large"]}]
    with pytest.raises(ConflictError, match="waits for no answer"):
        recorder.ledger.answer("ticket-1", "small", by="customer")


def test_an_operator_can_have_recovery_finish_a_run_whose_caller_has_gone(recorder):
    durable = failed(recorder, send, fails_once)
    retry = aro_json("status")["unfinished"][0]["commands"][1]
    assert "is marked for a retry" in pasted(retry)
    assert ("Nothing changed" in pasted(retry), reasons(recorder)) == (True, ["ready"])
    assert ([each.status for each in durable.recover()], count("email")) == (["completed"], 1)
    (decided,) = events_of(recorder.finalize("ticket-1"), "run_decided")
    assert (decided["action"], decided["by"]) == ("retried", "on-call")


def test_a_doubt_dates_from_when_its_call_started(recorder):
    durable = recorder.wrap(with_body(refund, lambda **_: die()), "s")
    order = {"order_id": "A1", "amount": 600}
    killed(durable.invoke, order, keyed())
    noticed = datetime.now(UTC)
    with pytest.raises(InDoubtError):
        durable.invoke(order, keyed())
    assert recorder.ledger.in_doubt()[0].since < noticed
