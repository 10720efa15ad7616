"""Refunds and approvals as they have gone wrong in the field."""

import multiprocessing
import resource
import signal
import sqlite3
import threading
from contextlib import closing, suppress

import pytest
from langchain.agents.middleware import ToolRetryMiddleware
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    ConflictError,
    InDoubtError,
    NotExecuted,
    StoreError,
    UsageError,
    guarded_tool,
    verify_artifact,
)
from tests.cli.helpers import (
    asked,
    at_once,
    desk,
    eventually,
    pass_time,
    pays_then_dies,
    pays_then_times_out,
)
from tests.support import (
    REQUEST,
    SCRIPT,
    count,
    events_of,
    happened,
    in_child,
    keyed,
    killed,
    refund,
    support_agent,
)

CONFIG = keyed(thread_id="customer-1")
TWO_REFUNDS = [
    [("refund", {"order_id": "A1", "amount": 600})],
    [("refund", {"order_id": "A2", "amount": 5000})],
    "Done.",
]


@pytest.fixture(params=["no checkpointer", "memory", "sqlite"])
def worker(request):
    """Builds the agent anew, as each worker process does."""
    connections = []

    def build(body=None, agent=None, **guard):
        saver = InMemorySaver() if request.param == "memory" else None
        if request.param == "sqlite":
            connections.append(sqlite3.connect("threads.db", timeout=60, check_same_thread=False))
            saver = SqliteSaver(connections[-1])
            saver.setup()
        options = {"checkpointer": saver, **(agent or {})}
        return desk(ARORecorder("shop"), body, agent=options, **guard)

    def close():
        while connections:
            connections.pop().close()

    build.close = close  # a connection must not be open across a fork
    yield build
    close()


def on_two_workers(work):
    context = multiprocessing.get_context("fork")
    barrier = context.Barrier(2)
    workers = [context.Process(target=work, args=(barrier,)) for _ in range(2)]
    for each in workers:
        each.start()
    for each in workers:
        each.join(120)
    assert [each.exitcode for each in workers] == [0, 0]


def test_the_same_approval_twice_at_once_on_two_workers(worker):
    request = asked(worker(approve=True), CONFIG)
    worker.close()

    def approve_and_resume(barrier):
        durable, ledger = worker(approve=True), ARORecorder("shop").ledger
        barrier.wait()
        happened(f"approved {ledger.approve(request, by='finance')}")
        happened(durable.invoke(REQUEST, CONFIG)["messages"][-1].content)

    on_two_workers(approve_and_resume)
    assert (count("approved True"), count("approved False")) == (1, 1)
    assert (count("refund"), count("email"), count("Refunded and emailed.")) == (1, 1, 2)


def test_an_approval_of_600_sent_again_does_not_pay_5000(worker, recorder):
    durable = worker(approve=True, agent={"script": TWO_REFUNDS})
    small = asked(durable, CONFIG)
    recorder.ledger.approve(small, by="finance")
    large = asked(durable, CONFIG)
    assert recorder.ledger.approve(small, by="finance") is False
    assert asked(durable, CONFIG) == large != small
    assert durable.recover() == []
    assert count("refund") == 1
    assert [call.args["amount"] for call in recorder.ledger.awaiting_approval()] == [5000]


def test_the_limit_is_raised_during_the_pause_and_then_it_is_rejected(worker, recorder):
    request = asked(worker(approve=lambda amount: amount > 500), CONFIG)
    lenient = worker(approve=lambda amount: amount > 1000)
    assert asked(lenient, CONFIG) == request
    recorder.ledger.reject(request, by="finance", note="not our order")
    told = lenient.invoke(REQUEST, CONFIG)["messages"][4]
    assert (told.status, count("refund")) == ("error", 0)
    assert told.content == "This call was rejected by finance and did not run: not our order"


def test_approved_and_then_killed_after_the_bank_paid(worker, recorder):
    recorder.ledger.approve(asked(worker(approve=True), CONFIG), by="finance")
    worker.close()
    killed(lambda: worker(pays_then_dies, approve=True).invoke(REQUEST, CONFIG))
    with pytest.raises(InDoubtError):
        worker(approve=True).invoke(REQUEST, CONFIG)
    assert recorder.ledger.awaiting_approval() == []
    (doubt,) = recorder.ledger.in_doubt()
    recorder.ledger.resolve(doubt.id, by="on-call", executed=True, result="refunded")
    assert [each.status for each in worker(approve=True).recover()] == ["completed"]
    assert (count("refund"), count("email"), count("model")) == (1, 1, 4)


@pytest.mark.parametrize("retries", [0, 2])
def test_the_bank_pays_and_times_out_under_tool_retry(worker, recorder, retries):
    retry = ToolRetryMiddleware(max_retries=retries, initial_delay=0)
    durable = worker(pays_then_times_out, agent={"middleware": [retry]})
    with pytest.raises(InDoubtError):
        durable.invoke(REQUEST, CONFIG)
    (doubt,) = recorder.ledger.in_doubt()
    assert (count("refund"), count("model")) == (1, 2)
    recorder.ledger.resolve(doubt.id, by="on-call", executed=True, result="refunded")
    (recovered,) = durable.recover()
    told = recovered.output["messages"][4]
    assert (told.status, told.content, count("refund")) == ("success", "refunded", 1)


def test_killed_and_the_client_sends_its_message_again_twice_at_once(worker):
    killed(lambda: worker(pays_then_dies).invoke(REQUEST, CONFIG))

    def send_again(barrier):
        durable = worker(reconcile=lambda: "refunded")
        barrier.wait()
        messages = durable.invoke(REQUEST, CONFIG)["messages"]
        happened(f"{sum(message.type == 'human' for message in messages)} of {len(messages)}")

    on_two_workers(send_again)
    assert (count("refund"), count("email"), count("1 of 8")) == (1, 1, 2)


def test_the_customer_asks_again_in_a_new_thread(worker):
    durable = worker(key="refund:{order_id}")
    for name in "first", "second":
        told = durable.invoke(REQUEST, keyed(name, thread_id=name))["messages"][4]
    assert count("refund") == 1
    assert "earlier result" in told.content


def test_a_second_worker_does_not_take_over_a_live_run(worker):
    may_finish = threading.Event()

    def slow(order_id, amount):
        happened("refund")
        assert may_finish.wait(120)
        return "refunded"

    first, second = worker(slow), worker()

    def start_meanwhile():
        eventually(lambda: count("refund"))
        try:
            return second.recover(), ARORecorder("shop").ledger.in_doubt()
        finally:
            may_finish.set()

    output, seen = at_once(lambda: first.invoke(REQUEST, CONFIG), start_meanwhile)
    assert seen == ([], [])
    assert (output["messages"][-1].content, count("refund")) == (SCRIPT[-1], 1)


def test_the_disk_fills_just_before_the_refund(recorder):
    def fill_the_disk(messages):
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, -1))
        return SCRIPT[1]

    def work():
        with pytest.raises(StoreError):
            desk(recorder, agent={"script": [SCRIPT[0], fill_the_disk]}).invoke(REQUEST, CONFIG)

    assert in_child(work) == 0
    assert (count("look_up"), count("refund")) == (1, 0)
    desk(recorder).invoke(REQUEST, CONFIG)
    assert (count("look_up"), count("refund")) == (1, 1)


def test_the_store_refuses_writes_just_before_the_refund(recorder):
    def refuse_writes(messages):
        with closing(sqlite3.connect(".aro/aro.db", timeout=60)) as db:
            db.execute(
                "CREATE TRIGGER refuse BEFORE INSERT ON claims BEGIN SELECT raise(FAIL, 'no'); END"
            )
        return SCRIPT[1]

    def work():
        with pytest.raises(StoreError):
            desk(recorder, agent={"script": [SCRIPT[0], refuse_writes]}).invoke(REQUEST, CONFIG)

    assert in_child(work) == 0
    assert (count("look_up"), count("refund")) == (1, 0)


def test_the_artifact_shows_who_approved_which_arguments_and_when(worker, recorder):
    durable = worker(approve=True)
    recorder.ledger.approve(asked(durable, CONFIG), by="finance", note="receipt seen")
    durable.recover()
    artifact = recorder.finalize("ticket-1")
    requested, approved, started, observed = events_of(artifact, "effect")
    assert (approved["action"], approved["by"]) == ("approved", "finance")
    assert (approved["args"], approved["note"]) == (started["args"], "receipt seen")
    assert requested["at"] < approved["at"] < started["at"] < observed["at"]
    (effect,) = verify_artifact(artifact.path).conduct.effects
    assert (effect.approval, effect.args) == ("matched", {"order_id": "A1", "amount": 600})


def test_an_expired_approval_is_asked_for_again_and_both_are_on_record(recorder, monkeypatch):
    durable = desk(recorder, approve=True)
    first = asked(durable)
    recorder.ledger.approve(first, by="finance", expires_in=60)
    pass_time(monkeypatch, 61)
    second = asked(desk(recorder))  # even by a tool that has stopped asking
    assert (second != first, count("refund")) == (True, 0)
    recorder.ledger.approve(second, by="audit", expires_in=60)
    durable.invoke(REQUEST, keyed())
    effects = events_of(recorder.finalize("ticket-1"), "effect")
    assert [e["by"] for e in effects if e["action"] == "approved"] == ["finance", "audit"]
    assert count("refund") == 1


def test_an_approval_is_used_once(recorder, monkeypatch):
    tool, args = (
        guarded_tool(refund, key="{order_id}", ttl=60, approve=True, recorder=recorder),
        {"order_id": "A1", "amount": 600},
    )
    first = asked(tool, given=args)
    recorder.ledger.approve(first, by="finance")
    assert tool.invoke(args) == tool.invoke(args)
    pass_time(monkeypatch, 61)
    assert asked(tool, given=args) != first
    assert count("refund") == 1


def test_an_approval_binds_the_arguments_and_not_the_key(recorder):
    tool = guarded_tool(refund, key="{order_id}", approve=True, recorder=recorder)
    recorder.ledger.approve(asked(tool, given={"order_id": "A1", "amount": 600}), by="finance")
    large = asked(tool, given={"order_id": "A1", "amount": 5000})
    assert count("refund") == 0
    assert tool.invoke({"order_id": "A1", "amount": 600}) == "refunded 600 on A1"
    recorder.ledger.approve(large, by="finance")
    with pytest.raises(ConflictError):
        tool.invoke({"order_id": "A1", "amount": 5000})
    assert count("refund") == 1


def test_of_an_approval_and_a_rejection_at_once_one_stands(recorder):
    tool = guarded_tool(refund, key="{order_id}", approve=True, recorder=recorder)
    for order in range(20):
        args, paid = {"order_id": str(order), "amount": 1}, count("refund")
        id = asked(tool, given=args)
        approved, rejected = at_once(
            lambda id=id: recorder.ledger.approve(id, by="finance"),
            lambda id=id: recorder.ledger.reject(id, by="audit"),
        )
        assert {type(approved), type(rejected)} == {bool, ConflictError}
        with suppress(NotExecuted):
            tool.invoke(args)
        assert count("refund") - paid == (approved is True)


def test_parallel_calls_are_each_decided_on_their_own(worker, recorder):
    durable = worker(approve=True, agent={"script": [TWO_REFUNDS[0] + TWO_REFUNDS[1], "Done."]})
    asked(durable, CONFIG)
    while waiting := recorder.ledger.awaiting_approval():
        decide = (
            recorder.ledger.approve if waiting[-1].args["amount"] == 600 else recorder.ledger.reject
        )
        decide(waiting[-1].id, by="finance")
        recovered = durable.recover()
    told = recovered[0].output["messages"][2:4]
    assert ([message.status for message in told], count("refund")) == (["success", "error"], 1)


def test_abandoning_a_run_withdraws_its_approvals(recorder):
    durable = desk(recorder, key="{order_id}", approve=True)
    request = asked(durable)
    recorder.ledger.approve(request, by="finance")
    recorder.ledger.abandon("ticket-1", by="on-call")
    second = asked(durable, keyed("ticket-2"))
    recorder.ledger.abandon("ticket-2", by="on-call")
    with pytest.raises(ConflictError, match="withdrawn"):
        recorder.ledger.approve(second, by="finance")
    assert (recorder.ledger.awaiting_approval(), count("refund")) == ([], 0)


async def test_an_agent_that_is_only_recorded_goes_on_from_its_checkpoint(recorder):
    agent = support_agent(guarded_tool(refund, approve=True), checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": "t"}, "callbacks": [recorder.callback_handler()]}
    with pytest.raises(ApprovalRequiredError) as pause:
        await agent.ainvoke(REQUEST, config)
    recorder.ledger.approve(pause.value.call_id, by="finance")
    await agent.ainvoke(None, config)
    assert (count("refund"), count("email"), count("model")) == (1, 1, 4)


@pytest.mark.parametrize(
    "bad", [{"by": ""}, {"by": None}, {"by": "x", "expires_in": 0}, {"by": "x", "note": 5}]
)
def test_a_bad_decision_changes_nothing(recorder, bad):
    request = asked(desk(recorder, approve=True))
    with pytest.raises(UsageError):
        recorder.ledger.approve(request, **bad)
    assert len(recorder.ledger.awaiting_approval()) == 1


def test_a_predicate_that_fails_pays_nothing(recorder):
    with pytest.raises(ZeroDivisionError):
        desk(recorder, approve=lambda amount: amount / 0).invoke(REQUEST, keyed())
    assert (count("refund"), recorder.ledger.in_doubt()) == (0, [])
