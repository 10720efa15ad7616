import os
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command, interrupt

from langchain_aro import (
    ApprovalRequiredError,
    AROError,
    ARORecorder,
    ConflictError,
    NotExecuted,
    guarded_tool,
    hookimpl,
)
from langchain_aro.admin.upkeep.prune import prune
from langchain_aro.artifact.log import check_log
from langchain_aro.plugins import Plugins
from langchain_aro.store import Query
from langchain_aro.store.memory import MemoryStore
from tests.cli.helpers import (
    aro,
    aro_json,
    asked,
    crashed_mid_refund,
    desk,
    pass_time,
    pays_then_times_out,
)
from tests.support import (
    REQUEST,
    SCRIPT,
    count,
    keyed,
    refund,
    stored_bytes,
    support_agent,
    with_body,
)

DAY = 86400
ARGS = {"order_id": "A1", "amount": 600}


def pruned(older_than="0s", *words):
    report = aro_json("prune", "--older-than", older_than, *words)
    return report["runs"], report["calls"], report["kept"]


def fails(messages):
    raise RuntimeError("the model is down")


def test_an_old_run_goes_whole_and_its_seal_stays(recorder, monkeypatch):
    durable, text = desk(recorder, approve=True), os.urandom(500_000).hex()
    request = {"messages": [{"role": "user", "content": text}]}
    recorder.ledger.approve(asked(durable, keyed("old"), request), by="finance")
    (old,) = durable.recover()
    pass_time(monkeypatch, 31 * DAY)
    desk(recorder).invoke(REQUEST, keyed("new"))
    size = len(stored_bytes())

    assert "Would delete 1 run and 1 call." in aro("prune", "--older-than", "30d", "--dry-run")
    assert len(aro_json("runs")) == 2
    assert pruned("30d") == (1, 1, {})
    assert [run["run_key"] for run in aro_json("runs")] == ["new"]
    store = recorder.store
    assert [claim.kind for claim in store.claims(Query(run_id=old.run_id))] == ["pruned"]
    assert [label.key for label in store.labels(old.run_id)] == ["aro:hidden"]
    assert text[:64].encode() not in stored_bytes()
    assert len(stored_bytes()) < size / 5
    log = check_log(seal.record for seal in store.seals("shop"))
    assert (log.ok, log.runs) == (True, 2)
    assert pruned("30d") == (0, 0, {})


def test_age_counts_from_the_end_of_a_run(recorder, monkeypatch):
    durable = desk(recorder, approve=True)
    request = asked(durable)
    pass_time(monkeypatch, 31 * DAY)
    recorder.ledger.approve(request, by="finance")
    durable.recover()
    assert pruned("30d") == (0, 0, {})


def test_a_refund_with_a_key_never_repeats(recorder, monkeypatch):
    durable = desk(recorder, key="{order_id}")
    durable.invoke(REQUEST, keyed())
    pass_time(monkeypatch, 3650 * DAY)
    assert pruned() == (1, 0, {})
    assert "refunded 600" in durable.invoke(REQUEST, keyed())["messages"][4].content
    assert count("refund") == 1


def test_a_rejection_under_a_key_outlives_its_run(recorder, monkeypatch):
    durable = desk(recorder, key="{order_id}", approve=True)
    recorder.ledger.reject(asked(durable), by="finance")
    durable.recover()
    pass_time(monkeypatch, 3650 * DAY)
    assert pruned() == (1, 0, {})
    with pytest.raises(ApprovalRequiredError) as raised:
        desk(recorder, key="{order_id}").invoke(REQUEST, keyed("again"))
    (earlier,) = recorder.ledger.request(raised.value.call_id).earlier
    assert (earlier.action, earlier.by, count("refund")) == ("rejected", "finance", 0)


def test_a_call_goes_once_it_has_expired(recorder, monkeypatch):
    tool = guarded_tool(refund, scope="project", approve=True, recorder=recorder)
    request = asked(tool, given=ARGS)
    pass_time(monkeypatch, 2 * DAY)
    assert pruned() == (0, 0, {})
    recorder.ledger.reject(request, by="finance")
    pass_time(monkeypatch, DAY / 2)
    assert pruned() == (0, 0, {})
    with pytest.raises(NotExecuted):
        tool.invoke(ARGS)
    pass_time(monkeypatch, DAY)
    assert pruned() == (0, 1, {})
    assert recorder.store.claims(Query(kind="approval")) == []


def test_what_is_unfinished_stays_and_can_still_finish(recorder, monkeypatch):
    durable = crashed_mid_refund(recorder, keyed("doubt"))
    request = asked(desk(recorder, approve=True), keyed("approval"))
    with pytest.raises(RuntimeError):
        desk(recorder, scope="project", ttl=1, agent={"script": [*SCRIPT[:2], fails]}).invoke(
            REQUEST, keyed("failed")
        )
    pass_time(monkeypatch, 365 * DAY)
    assert pruned() == (0, 0, {"open_call": 1, "awaiting_approval": 1, "resumable": 1})
    recorder.ledger.resolve(recorder.ledger.in_doubt()[0].id, by="on-call", executed=True)
    recorder.ledger.approve(request, by="finance")
    assert pruned() == (0, 0, {"resumable": 3})
    assert len(durable.recover()) == 2
    desk(recorder, scope="project", ttl=1).invoke(REQUEST, keyed("failed"))
    assert (count("refund"), pruned()) == (3, (3, 3, {}))


def test_an_abandoned_run_stays_for_as_long_as_its_doubt(recorder):
    crashed_mid_refund(recorder)
    recorder.ledger.abandon("ticket-1", by="on-call")
    assert "Kept 1 old run with a call in doubt" in aro("prune", "--older-than", "0s")
    recorder.ledger.resolve(recorder.ledger.in_doubt()[0].id, by="on-call", executed=True)
    assert pruned() == (1, 1, {})


def test_a_run_stays_until_its_artifact_is_delivered():
    class Archive:
        name, is_up = "archive", False

        @hookimpl
        def aro_destination(self):
            return self

        def send(self, artifact, statement):
            if not self.is_up:
                raise OSError("down")

    archive = Archive()
    recorder = ARORecorder("shop", plugins=[archive])
    recorder.wrap(RunnableLambda(str), "echo").invoke(1)
    assert pruned() == (0, 0, {"undelivered": 1})
    archive.is_up = True
    assert recorder.flush(120)
    assert pruned() == (1, 0, {})


@pytest.mark.parametrize("redact", [None, re.compile(r"ticket-\d")])
def test_calls_stay_while_another_run_has_their_run_key(redact, monkeypatch):
    handler = ARORecorder("shop", redact=redact).callback_handler("ticket-1")
    for _ in range(3):
        support_agent(guarded_tool(refund)).invoke(REQUEST, {"callbacks": [handler]})
        pass_time(monkeypatch, 20 * DAY)
        assert pruned("30d")[1] == 0
    assert count("refund") == 1


def test_a_failed_run_stays_while_a_retry_could_repeat_its_call(recorder, monkeypatch):
    config = {"callbacks": [recorder.callback_handler()]}
    with pytest.raises(RuntimeError):
        support_agent(guarded_tool(refund), script=[*SCRIPT[:2], fails]).invoke(REQUEST, config)
    assert pruned() == (0, 0, {"may_be_retried": 1})
    with pytest.raises(ConflictError):
        support_agent(guarded_tool(refund)).invoke(REQUEST, config)
    pass_time(monkeypatch, DAY)
    assert (pruned(), count("refund")) == ((2, 1, {}), 1)


def test_a_recorded_pause_goes_once_it_has_been_picked_up(recorder):
    asking = with_body(refund, lambda order_id, amount: interrupt("Sure?"))
    agent = support_agent(asking, checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": "t"}, "callbacks": [recorder.callback_handler()]}
    agent.invoke(REQUEST, config)
    assert pruned() == (0, 0, {"resumable": 1})
    agent.invoke(Command(resume="yes"), config)
    assert pruned() == (2, 0, {})


def test_it_keeps_to_one_project_and_takes_more_than_a_page():
    for project, runs in ("shop", 450), ("travel", 1):
        ARORecorder(project).wrap(RunnableLambda(str), "echo").batch(list(range(runs)))
    assert pruned("0s", "--project", "shop") == (450, 0, {})
    assert [run["project"] for run in aro_json("runs")] == ["travel"]


def test_a_call_that_is_made_anew_during_the_prune_stays(monkeypatch):
    class Racing(MemoryStore):
        def commit(self, batch):
            if batch.delete_claims and count("refund") == 2:
                tool.invoke(ARGS)
            return super().commit(batch)

    store = Racing()
    tool = guarded_tool(refund, scope="project", recorder=ARORecorder("shop", store=store))
    tool.batch([ARGS, ARGS | {"amount": 1}])
    pass_time(monkeypatch, 2 * DAY)
    assert prune(store, Plugins(), None, 0).calls == 1
    tool.invoke(ARGS)
    assert count("refund") == 3


@pytest.mark.parametrize("seed", range(5))
def test_no_sequence_of_prunes_pays_an_order_twice(seed, monkeypatch):
    choose, paid = random.Random(seed), []
    recorder = ARORecorder("shop", store=MemoryStore(), lease=1e9)

    def pay(order_id, amount):
        paid.append(order_id)
        return pays_then_times_out(order_id, amount) if choose.random() < 0.4 else "refunded"

    for _ in range(40):
        order = str(choose.randrange(6))
        script = [[("refund", {"order_id": order, "amount": 1})], choose.choice(["Done.", fails])]
        durable = desk(
            recorder, pay, key="{order_id}", approve=order < "3", agent={"script": script}
        )
        key = f"{order}-{choose.randrange(3)}"
        with suppress(AROError, TimeoutError, RuntimeError):
            durable.invoke(REQUEST, keyed(key))
        if choose.random() < 0.3:
            with suppress(AROError):
                recorder.ledger.abandon(key, by="on-call")
        open_calls = recorder.ledger.in_doubt(), recorder.ledger.awaiting_approval()
        pass_time(monkeypatch, choose.choice([1, 2 * DAY]))
        prune(recorder.store, Plugins(), None, 0)
        assert (recorder.ledger.in_doubt(), recorder.ledger.awaiting_approval()) == open_calls
        for call in open_calls[0][: choose.randrange(2)]:
            recorder.ledger.resolve(call.id, by="on-call", executed=True)
        for call in open_calls[1]:
            recorder.ledger.approve(call.id, by="finance")
    assert len(paid) == len(set(paid)) > 3


@pytest.mark.parametrize("period", ["30", "-1d", "1y", "", "nan"])
def test_a_period_needs_its_unit(period):
    assert "is not a period" in aro("prune", "--older-than", period, code=2)
    assert not Path(".aro").exists()
