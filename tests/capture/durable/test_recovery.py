import asyncio
import logging
import signal
import threading

import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import ARORecorder, InDoubtError, StoreError, UsageError, guarded_tool
from langchain_aro.store.memory import MemoryStore
from tests.cli.helpers import (
    aro_json,
    asked,
    crashed_mid_refund,
    desk,
    eventually,
    pass_time,
    status_of,
)
from tests.support import (
    REQUEST,
    count,
    die,
    die_once,
    happened,
    in_child,
    keyed,
    killed,
    refund,
    support_agent,
)

QUICK = {"every": 0.01, "backoff": 0}


class Watched(MemoryStore):
    """Counts the service's looks, and can be out of reach."""

    looks = 0
    error = None

    def claims(self, query):
        if query.kind == "run" and query.name:
            self.looks += 1
            if self.error:
                raise self.error
        return super().claims(query)

    def after_more_looks(self):
        wanted = self.looks + 5
        eventually(lambda: self.looks >= wanted)


def test_a_settled_doubt_finishes_by_itself(recorder, caplog):
    durable = crashed_mid_refund(recorder)
    with caplog.at_level(logging.DEBUG, "langchain_aro"), durable.recovering(**QUICK):
        eventually(lambda: status_of(recorder) == "interrupted")
        (doubt,) = recorder.ledger.in_doubt()
        recorder.ledger.resolve(doubt.id, by="on-call", executed=True, result="refunded")
        eventually(lambda: status_of(recorder) == "completed")
    assert (count("refund"), count("email"), count("model")) == (1, 1, 4)
    assert not [t for t in threading.enumerate() if t.name.startswith("aro-recovery")]
    assert [r.getMessage() for r in caplog.records if r.levelno > logging.INFO] == [
        f"Call {doubt.id} of refund is in doubt. `aro status` shows how to settle it."
    ]
    for said in "resumes, as attempt 2", "resolved as asserted by on-call", "and is completed":
        assert said in caplog.text
    assert "A1" not in caplog.text


@pytest.mark.parametrize("began", ["sync", "async"])
@pytest.mark.parametrize("service", ["sync", "async"])
async def test_a_run_is_recovered_whichever_style_it_began_in(recorder, began, service):
    durable = desk(recorder, approve=True)
    call = durable.ainvoke if began == "async" else lambda *a: asyncio.to_thread(durable.invoke, *a)
    await asyncio.gather(call(REQUEST, keyed()), return_exceptions=True)
    recorder.ledger.approve(recorder.ledger.awaiting_approval()[0].id, by="finance")
    done = asyncio.to_thread(eventually, lambda: status_of(recorder) == "completed")
    if service == "async":
        async with durable.recovering(**QUICK):
            await done
    else:
        with durable.recovering(**QUICK):
            await done
    assert (count("refund"), count("email")) == (1, 1)


def test_several_services_finish_many_runs_once_each(recorder):
    durable, keys = desk(recorder, approve=True), [f"ticket-{n}" for n in range(12)]
    for key in keys:
        recorder.ledger.approve(asked(durable, keyed(key)), by="finance")
    other = desk(ARORecorder("shop"), approve=True)
    with durable.recovering(**QUICK, workers=3), other.recovering(**QUICK, workers=3):
        eventually(lambda: all(status_of(recorder, key) == "completed" for key in keys))
    assert (count("refund"), count("email"), count("model")) == (12, 12, 48)


def poisoned(recorder):
    def work(given):
        happened(given)
        if given == "poison" or not count("redeployed"):
            die()
        return given

    return recorder.wrap(RunnableLambda(work), "job")


def test_a_run_that_always_kills_its_worker_is_parked_and_takes_no_other_with_it(recorder):
    durable = poisoned(recorder)
    for name in "poison", "innocent":
        killed(durable.invoke, name, keyed(name))
    happened("redeployed")

    def serve():
        with durable.recovering(**QUICK, max_attempts=3):
            eventually(lambda: status_of(recorder, "poison") == "parked")
            eventually(lambda: status_of(recorder, "innocent") == "completed")

    assert [in_child(serve) for _ in range(4)] == [-signal.SIGKILL] * 3 + [0]
    (parked,) = aro_json("status", "--check", code=1)["parked"]
    assert (parked["run_key"], count("poison")) == ("poison", 4)
    killed(durable.recover)  # a person's own call does try it again


def test_each_recovery_that_dies_doubles_the_pause(recorder, monkeypatch):
    durable = poisoned(recorder)
    killed(durable.invoke, "poison", keyed())

    def look_once():
        service = durable.recovering(backoff=50, every=0.01)
        looks, look = [], service._look
        service._look = lambda: looks.append(1) or look()
        with service:
            eventually(lambda: len(looks) > 2)

    tries = []
    for seconds in 0, 0, 51, 51, 51:
        pass_time(monkeypatch, seconds)
        tries.append(in_child(look_once) != 0)
    assert tries == [True, False, True, False, True]


def test_pauses_do_not_use_up_attempts(recorder):
    def last_words(messages):
        die_once()
        return "Done."

    script = [[("refund", {"order_id": str(n), "amount": 1})] for n in range(4)]
    durable = desk(recorder, approve=True, agent={"script": [*script, last_words]})
    asked(durable)

    def approve_all():
        while waiting := recorder.ledger.awaiting_approval():
            recorder.ledger.approve(waiting[0].id, by="finance")
            durable.recover(max_attempts=3)

    killed(approve_all)
    assert [each.status for each in durable.recover(max_attempts=3)] == ["completed"]


@pytest.mark.parametrize("ledger", ["the run's", "another"])
def test_a_doubt_that_reconcile_may_settle_is_tried_ever_less_often(monkeypatch, ledger):
    store = Watched()
    recorder = ARORecorder("shop", store=store, lease=3600)
    keeper = recorder if ledger == "the run's" else ARORecorder("shop", lease=3600)

    def reconcile():
        happened("asked")
        return "refunded" if count("bank is back") else None

    @tool
    def refund(order_id: str, amount: float) -> str:
        """Refund an order."""
        happened("refund")
        raise TimeoutError

    guarded = guarded_tool(refund, key="{order_id}", reconcile=reconcile, recorder=keeper)
    durable = recorder.wrap(support_agent(guarded), "support")
    with pytest.raises(TimeoutError):
        durable.invoke(REQUEST, keyed())
    with pytest.raises(InDoubtError):
        durable.invoke(REQUEST, keyed())
    asks = []
    for seconds in 0, 51, 55, 55, 55:
        pass_time(monkeypatch, seconds)
        with durable.recovering(every=0.01, backoff=50):
            store.after_more_looks()
        asks.append(count("asked"))
    assert asks == [1, 2, 3, 3, 4]
    happened("bank is back")
    assert [each.status for each in durable.recover()] == ["completed"]
    assert count("refund") == 1


@pytest.mark.parametrize("error", [StoreError("down"), OSError("down")])
def test_the_service_outlasts_a_store_outage_and_says_so_once(caplog, error):
    store = Watched()
    recorder = ARORecorder("shop", store=store)
    durable = desk(recorder, approve=True)
    recorder.ledger.approve(asked(durable), by="finance")
    store.error = error
    with durable.recovering(**QUICK):
        store.after_more_looks()
        store.error = None
        eventually(lambda: status_of(recorder) == "completed")
    assert caplog.text.count("Recovery will look again: down") == 1


def test_a_run_that_cannot_be_restored_holds_up_no_other_and_is_not_hammered(caplog):
    store = Watched()
    recorder = ARORecorder("shop", store=store)
    durable = desk(recorder, approve=True)
    for config in keyed("stuck", client=threading.Lock()), keyed("fine"):
        recorder.ledger.approve(asked(durable, config), by="finance")
    with durable.recovering(every=0.01, backoff=300):
        eventually(lambda: status_of(recorder, "fine") == "completed")
        store.after_more_looks()
    assert caplog.text.count("is not_restorable") == 1


async def test_leaving_the_service_waits_for_the_tool_under_way_and_hands_its_run_back(recorder):
    started, may_finish = asyncio.Event(), asyncio.Event()

    async def slow(order_id, amount):
        started.set()
        await may_finish.wait()
        return "refunded"

    guarded = guarded_tool(refund.model_copy(update={"coroutine": slow}), approve=True)
    durable = recorder.wrap(support_agent(guarded), "support")
    await asyncio.gather(durable.ainvoke(REQUEST, keyed()), return_exceptions=True)
    recorder.ledger.approve(recorder.ledger.awaiting_approval()[0].id, by="finance")
    async with durable.recovering(**QUICK):
        await started.wait()
        asyncio.get_running_loop().call_later(0.1, may_finish.set)
    assert (count("email"), recorder.ledger.in_doubt()) == (0, [])
    assert [each.status for each in await durable.arecover()] == ["completed"]


@pytest.mark.parametrize(
    "bad",
    [{"every": 0}, {"backoff": -1}, {"max_attempts": 0}, {"max_attempts": None}, {"workers": "2"}],
)
def test_bad_settings_are_refused(recorder, bad):
    with pytest.raises(UsageError, match=next(iter(bad))):
        desk(recorder).recovering(**bad)


def test_a_service_is_entered_once_at_a_time(recorder):
    with desk(recorder).recovering() as service, pytest.raises(UsageError, match="open already"):
        service.__enter__()
