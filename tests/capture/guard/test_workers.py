"""Leases, kills and races, between real processes."""

import asyncio
import multiprocessing
import os
import random
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from langchain_aro import ARORecorder, InDoubtError, UsageError, WaitTimeoutError, guarded_tool
from langchain_aro.ledger.records import StoredCall
from langchain_aro.store import Query
from langchain_aro.store.memory import MemoryStore
from tests.capture.guard.calls import KEY, ORDER, PAID, raised_by, refund_then
from tests.support import count, die, happened, killed, refund, with_body

fork = multiprocessing.get_context("fork")


@contextmanager
def worker(work, *args):
    child = fork.Process(target=work, args=args)
    child.start()
    try:
        yield child
        child.join(100)
        assert child.exitcode == 0
    finally:
        child.kill()


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def the_call(recorder):
    (claim,) = recorder.store.claims(Query(kind="call"))
    return StoredCall.of(claim)


def test_a_kill_in_the_body_is_a_doubt_at_once(invoke):
    recorder = ARORecorder("shop", lease=3600, wait_limit=5)
    guarded = guarded_tool(refund_then(die), key=KEY, recorder=recorder)
    killed(invoke, guarded, ORDER)
    assert [doubt.args for doubt in recorder.ledger.in_doubt()] == [ORDER]
    raised_by(InDoubtError, invoke, guarded, ORDER)
    assert count("refund") == 1


def test_a_result_survives_a_kill_as_soon_as_the_call_returns(invoke):
    guarded = guarded_tool(refund, key=KEY)
    killed(lambda: invoke(guarded, ORDER) and die())
    assert [invoke(guarded, ORDER), count("refund")] == [PAID, 1]


def test_the_claim_is_synced_before_the_body_starts(recorder, monkeypatch):
    def commit(batch, store_it=recorder.store.commit):
        conflict = store_it(batch)
        log.extend(
            (put.claim.state, batch.durable) for put in batch.puts if put.claim.kind == "call"
        )
        return conflict

    log = []
    monkeypatch.setattr(recorder.store, "commit", commit)
    guarded_tool(refund_then(lambda: log.append("body")), key=KEY).invoke(ORDER)
    assert log == [("running", True), "body", ("done", False)]


def test_a_lease_is_renewed_under_a_blocked_event_loop():
    recorder = ARORecorder("shop", lease=1)

    @guarded_tool(key=KEY, recorder=recorder)
    async def refund(order_id: str, amount: float):
        happened("refund")
        first = the_call(recorder).claim.lease_until
        until(lambda: the_call(recorder).claim.lease_until > first + 2)  # blocks the loop
        return os.getpid()

    with worker(lambda: asyncio.run(refund.ainvoke(ORDER))) as child:
        until(lambda: count("refund"))
        assert asyncio.run(refund.ainvoke(ORDER)) == child.pid
    assert count("refund") == 1


def test_the_wait_for_another_worker_has_a_limit(invoke):
    recorder = ARORecorder("shop", wait_limit=0.05)
    slow = refund_then(lambda: until(lambda: count("go on")))
    guarded = guarded_tool(slow, key=KEY, recorder=recorder)
    with worker(guarded.invoke, ORDER):
        until(lambda: count("refund"))
        raised_by(WaitTimeoutError, invoke, guarded, ORDER)
        happened("go on")
    assert [invoke(guarded, ORDER), count("refund")] == [PAID, 1]


@pytest.mark.parametrize(
    ("executed", "actions"),
    [
        (None, ["observed"]),
        (True, ["asserted", "late_result"]),
        (False, ["asserted_not_executed", "late_result"]),
    ],
)
def test_a_stopped_worker_is_in_doubt_and_its_late_result_counts(recorder, executed, actions):
    guarded = guarded_tool(refund_then(lambda: os.kill(os.getpid(), signal.SIGSTOP)), key=KEY)
    with worker(guarded.invoke, ORDER) as child:
        os.waitid(os.P_PID, child.pid, os.WSTOPPED)
        assert recorder.ledger.in_doubt() == []
        recorder.store.ahead = 3600
        doubt = raised_by(InDoubtError, guarded.invoke, ORDER)
        if executed is not None:
            recorder.ledger.resolve(doubt.call_id, by="on-call", executed=executed)
        os.kill(child.pid, signal.SIGCONT)
    assert [guarded.invoke(ORDER), count("refund")] == [PAID, 1]
    facts = the_call(recorder).call.facts
    assert [fact.action for fact in facts] == ["started", "in_doubt", *actions]


def test_a_result_that_lands_while_its_claim_is_being_doubted_survives(recorder, monkeypatch):
    def claim(claim_id, read=recorder.store.claim):
        stale = read(claim_id)
        happened("go on")
        child.join(30)
        return stale

    guarded = guarded_tool(refund_then(lambda: until(lambda: count("go on"))), key=KEY)
    assert recorder.core.identity
    with worker(guarded.invoke, ORDER) as child:
        until(lambda: count("refund"))
        monkeypatch.setattr(recorder.store, "claim", claim)
        assert guarded.invoke(ORDER) == PAID
    assert [fact.action for fact in the_call(recorder).call.facts] == ["started", "observed"]


@pytest.mark.parametrize("lease", [0, None, -1, float("nan"), "15"])
def test_a_bad_lease_is_refused(lease):
    with pytest.raises(UsageError, match="lease"):
        ARORecorder("shop", lease=lease)


@pytest.mark.parametrize("store", [MemoryStore, lambda: "other.db"])
async def test_overlapping_calls_have_one_effect(store):
    @guarded_tool(key=KEY, recorder=ARORecorder("shop", store=store()))
    async def refund(order_id: str, amount: float):
        happened("refund")
        await asyncio.sleep(0.02)
        return random.random()

    assert len(set(await refund.abatch([ORDER] * 40))) == count("refund") == 1


@pytest.mark.parametrize("keys", [25, pytest.param(200, marks=pytest.mark.soak)])
def test_8_processes_of_8_threads_race_on_the_same_keys(keys):
    def pay(order_id, amount):
        receipt = f"{order_id} {os.urandom(8).hex()}"
        happened(receipt)
        return receipt

    def process(number):
        start.wait()
        guarded = guarded_tool(with_body(refund, pay), key=KEY, recorder=ARORecorder("shop"))

        def thread(_):
            return [guarded.invoke({"order_id": str(n), "amount": 1}) for n in range(keys)]

        with ThreadPoolExecutor(8) as pool:
            seen = [receipt for receipts in pool.map(thread, range(8)) for receipt in receipts]
        Path(f"{number}.seen").write_text("\n".join(seen))

    start = fork.Barrier(8)
    children = [fork.Process(target=process, args=(number,)) for number in range(8)]
    for child in children:
        child.start()
    for child in children:
        child.join(300)
    effects = Path("happened.log").read_text().splitlines()
    seen = Counter(line for path in Path().glob("*.seen") for line in path.read_text().split("\n"))
    assert len(effects) == keys
    assert seen == dict.fromkeys(effects, 64)
