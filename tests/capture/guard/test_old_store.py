"""Keys, provider keys in flight and approvals that release 1.0.0 stored still hold."""

import shutil
import time
from pathlib import Path

import pytest
from langchain_core.tools import tool

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    ConflictError,
    InDoubtError,
    NotExecuted,
    guarded_tool,
)
from langchain_aro.guarding import live_recorders
from langchain_aro.store import Query
from tests.capture.guard.calls import raised_by
from tests.capture.guard.conftest import StoreWithClock
from tests.capture.guard.old_store import make
from tests.capture.guard.old_store.make import THREAD, desk, refunds, sent
from tests.support import keyed


@pytest.fixture(autouse=True)
def recorder(isolated):
    """On the old store, a minute after it was made."""
    live_recorders.clear()
    sent.clear()
    store = StoreWithClock(shutil.copy(Path(make.__file__).with_name("aro.db"), "."))
    store.ahead = store.claims(Query(limit=1))[0].created_at + 60 - time.time()
    return ARORecorder("shop", store=store)


def test_keys_block_their_repeats(recorder):
    for order_id in "A1", " B2 ":
        assert refunds(recorder).invoke({"order_id": order_id}) == f"refunded {order_id}"
    assert refunds(recorder).invoke({"order_id": " A1"}) == "refunded A1"
    with pytest.raises(ConflictError, match="letter case"):
        refunds(recorder).invoke({"order_id": "a1"})
    with pytest.raises(ConflictError, match="amount"):
        refunds(recorder).invoke({"order_id": "A1", "amount": 1})
    make.remote(scope="project", ttl=None).invoke({"amount": "600"})
    assert sent == []


def test_a_renamed_tool_is_stopped_and_then_finds_its_keys():
    renamed = tool("give_back")(make.refund)
    with pytest.raises(ConflictError, match="formerly='refund'"):
        guarded_tool(renamed, key="refund:{order_id}").invoke({"order_id": "A1"})
    fixed = guarded_tool(renamed, key="refund:{order_id}", formerly="refund")
    assert (fixed.invoke({"order_id": "A1"}), sent) == ("refunded A1", [])


@pytest.mark.parametrize("by_a_person", [True, False])
def test_a_call_in_flight_is_sent_again_with_the_key_that_it_had(recorder, by_a_person):
    raised_by(InDoubtError, refunds(recorder).invoke, {"order_id": "slow"})
    (doubt,) = recorder.ledger.in_doubt()
    if by_a_person:
        recorder.ledger.resolve(doubt.id, by="on-call", executed=False)
    refunds(recorder, provider_dedupes_for=3600).invoke({"order_id": "slow"})
    assert sent == [doubt.provider_key]


def test_decisions_stand(recorder):
    def ask(order_id, run_key=None):
        return desk(recorder).invoke({"order_id": order_id}, keyed(run_key or order_id))

    (awaiting,) = recorder.ledger.awaiting_approval()
    assert raised_by(ApprovalRequiredError, ask, "awaiting").call_id == awaiting.id
    raised_by(ApprovalRequiredError, ask, "rejected", "later")
    raised_by(NotExecuted, ask, "rejected")
    assert (ask("approved"), ask("approved", "again"), len(sent)) == (*["refunded approved"] * 2, 1)


def test_a_repeat_after_a_different_call_asks():
    guarded = guarded_tool(make.set_frozen)
    assert guarded.invoke({"frozen": False}, THREAD) == "set"
    raised_by(ApprovalRequiredError, guarded.invoke, {"frozen": True}, THREAD)
    assert sent == []


def test_a_result_whose_caller_is_unknown_stays_on_its_thread():
    def pay(user_id, thread_id):
        config = {"configurable": {"user_id": user_id, "thread_id": thread_id}}
        return guarded_tool(make.pay, key="{number}").invoke({"number": "1"}, config)

    raised_by(ConflictError, pay, "second", "other")
    assert (pay("first", "own"), sent) == ("paid for first", [])
