"""What someone who can write to the store, and has no approver's key, cannot do."""

import random
import time

import pytest
from langchain_core.runnables import RunnableConfig

from langchain_aro import (
    ApprovalRequiredError,
    ConflictError,
    Effects,
    InDoubtError,
    StoreError,
    guarded_tool,
)
from langchain_aro.ledger import signatures
from tests.approvals.finance import DAY, KEYS, ORDER, Finance, approvers, paid
from tests.store.fixtures import database, postgres, url  # noqa: F401
from tests.support import happened


def says(action):
    return lambda record: record["facts"].append({"action": action, "at": time.time(), "by": "cfo"})


def own_key(record):
    record["terms"]["approvers"] = None


@pytest.mark.parametrize("where", ["sqlite", "url"])
def test_a_row_that_says_approved_approves_nothing(request, where):
    finance = Finance(request.getfixturevalue("url") if where == "url" else None)
    asked = finance.waits()
    for change in lambda record: None, says("approved"):
        finance.rewrite(asked, "approved", change)
        assert (finance.waits(), paid()) == (asked, [])
        assert "no signature" in finance.ledger.request(asked).decisions[-1].note
    finance.sign(asked)
    assert finance.call() == "refunded 600 on A1"
    assert finance.report(approvers=approvers()).ok
    finance.store.close()


@pytest.mark.parametrize(("name", "key"), [("cfo", "intruder"), ("cfo", "cfo")])
def test_the_stored_copy_of_the_approvers_and_quorum_is_not_believed(finance, name, key):
    request = finance.waits()
    finance.rewrite(request, change=own_key)
    finance.ledger.approve(request, by=name, key=KEYS[key])
    assert (finance.waits(), paid(), finance.ledger.request(request).quorum) == (request, [], 2)


def test_one_signature_twice_is_no_quorum(finance):
    def double(record):
        record["facts"][-1]["action"] = "approved"
        record["facts"][-1]["signatures"] *= 2

    request = finance.waits()
    finance.sign(request, "cfo")
    finance.rewrite(request, "approved", double)
    assert (finance.waits(), paid()) == (request, [])


def test_a_signed_rejection_is_no_approval(finance):
    finance.configure(approvers=approvers(quorum=1))
    request = finance.waits()
    finance.ledger.reject(request, by="cfo", key=KEYS["cfo"])
    finance.rewrite(request, "approved", lambda r: r["facts"][-1].update(action="approved"))
    assert (finance.waits(), paid()) == (request, [])


@pytest.mark.parametrize("other", [{"order_id": "B2"}, {"amount": 9000}])
def test_an_approval_cannot_be_copied_to_another_call(finance, other):
    genuine, target = finance.waits(), finance.waits("other", **other)
    finance.sign(genuine)
    finance.put(finance.store.claim(genuine)._replace(id=target))
    assert (finance.waits("other", **other), paid()) == (target, [])


def test_an_approval_cannot_be_handed_to_another_caller(finance):
    def pay(amount: int, config: RunnableConfig):
        """Pay from the caller's account."""
        happened(f"paid {amount} as {config['configurable']['user']}")

    def waits(user):
        with pytest.raises(ApprovalRequiredError) as raised:
            tool.invoke({"amount": 9}, {"configurable": {"user": user}})
        return raised.value.call_id

    options = {"approve": True, "approvers": approvers(), "recorder": finance.recorder}
    tool = guarded_tool(pay, scope="project", **options)
    genuine = waits("buyer")
    finance.sign(genuine)
    finance.rewrite(genuine, change=lambda record: record.pop("caller"))
    waits("other buyer")
    assert paid() == []


def test_a_used_approval_cannot_be_copied_to_the_next_request():
    finance = Finance(ttl=10)
    first = finance.waits()
    finance.sign(first)
    approved = finance.store.claim(first)
    finance.call()
    finance.store.ahead = 11
    signatures._spent.clear()  # as on another worker
    second = finance.waits("later")
    finance.put(approved._replace(id=second))
    assert (finance.waits("later"), len(paid())) == (second, 1)


def test_approvers_cannot_be_shown_other_arguments_than_would_run(finance):
    request = finance.waits(amount=9000)
    seen = finance.ledger.request(request).fingerprint
    finance.rewrite(request, change=lambda record: record["args"].update(amount=501))
    with pytest.raises(ConflictError, match="no longer what was shown"):
        finance.sign(request, shown=seen)
    finance.sign(request)
    assert (finance.waits(amount=9000), paid()) == (request, [])
    assert finance.ledger.request(request).args["amount"] == 9000


@pytest.mark.parametrize("edit", [None, {"amount": 9000}])
def test_an_edit_can_be_neither_dropped_nor_changed(finance, edit):
    request = finance.waits()
    finance.sign(request, edit={"amount": 5})
    finance.rewrite(request, change=lambda record: record["facts"][-1].update(edit=edit))
    assert (finance.waits(), paid()) == (request, [])


def test_the_requester_cannot_be_struck_out(finance):
    request = finance.waits(metadata={"requested_by": "controller"})
    finance.rewrite(request, change=lambda r: r["terms"].update(requester=None, barred=[]))
    finance.sign(request)
    assert (finance.waits(), paid()) == (request, [])


def test_the_expiry_cannot_be_put_off(finance):
    request = finance.waits()
    finance.sign(request, expires_in=60)
    finance.rewrite(request, change=lambda record: record.pop("expires_at"))
    finance.store.ahead = 61
    assert (finance.waits() != request, paid()) == (True, [])


def test_no_change_to_a_signed_approval_makes_another_call_run():
    def places(node):
        for key in range(len(node)) if isinstance(node, list) else node:
            yield node, key
            if isinstance(node[key], list | dict):
                yield from places(node[key])

    def change(record):
        node, key = chance.choice(list(places(record["facts"][-1]["signatures"])))
        node[key] = chance.choice(["", "cfo", "2099-01-01T00:00:00Z", 9000, {"amount": 9000}])

    finance, chance = Finance(), random.Random(19)
    for number in range(40):
        order = ORDER | {"order_id": str(number)}
        with pytest.raises(ApprovalRequiredError) as raised:
            finance.tool.invoke(order)
        finance.sign(raised.value.call_id)
        finance.rewrite(raised.value.call_id, change=change)
        with pytest.raises((ApprovalRequiredError, StoreError)):
            finance.tool.invoke(order)
    assert paid() == []


@pytest.mark.parametrize("state", ["released", "in_doubt"])
def test_a_call_that_claims_an_approval_does_not_have_one(state):
    finance = Finance(provider_dedupes_for=DAY)
    request = finance.waits()
    call = signatures.record_in(finance.store.claim(request), signatures.Approval).call
    finance.rewrite(request, "used")
    finance.rewrite(call, state, lambda r: r.update(approval=request, first_sent_at=time.time()))
    with pytest.raises((ApprovalRequiredError, InDoubtError)):
        finance.call("other")
    assert paid() == []


@pytest.mark.parametrize("amount", [5, 600])
@pytest.mark.parametrize(
    ("state", "change"),
    [
        ("released", lambda record: None),
        ("released", says("asserted_not_executed")),
        ("done", lambda record: record.update(result="forged")),
        ("done", says("asserted")),
    ],
)
def test_a_row_that_says_settled_settles_nothing(finance, amount, state, change):
    doubt = finance.doubt(amount=amount)
    finance.rewrite(doubt, state, change)
    with pytest.raises(InDoubtError):
        finance.call(amount=amount)
    assert len(paid()) == 1
    finance.settle(finance.ledger.in_doubt()[0].id, executed=True, result="found")
    assert finance.call(amount=amount) == "found"
    assert finance.report(approvers=approvers()).ok


@pytest.mark.parametrize("action", ["released", "reconciled_not_executed"])
def test_a_forged_outcome_does_not_carry_the_approval_to_a_second_try(finance, action):
    finance.rewrite(finance.doubt(), "released", says(action))
    finance.waits()
    assert len(paid()) == 1


def test_a_signed_result_cannot_be_changed(finance):
    doubt = finance.doubt()
    finance.settle(doubt, executed=True, result="found")
    finance.rewrite(doubt, change=lambda record: record.update(result="forged"))
    with pytest.raises(InDoubtError):
        finance.call()


def test_the_settling_of_one_doubt_does_not_settle_the_next(finance):
    doubt = finance.doubt()
    finance.settle(doubt, executed=False)
    word = signatures.StoredCall.of(finance.store.claim(doubt)).call.facts[-1]
    finance.mishaps.append(TimeoutError())
    with pytest.raises((TimeoutError, InDoubtError)):
        finance.call()
    signatures._spent.clear()  # as on another worker
    finance.rewrite(doubt, "released", lambda record: record["facts"].append(word))
    with pytest.raises(InDoubtError):
        finance.call()
    assert len(paid()) == 2


def test_a_store_that_is_rolled_back_is_the_limit(finance):
    """The worker that used an approval refuses it. Another cannot know, but an audit does."""
    request = finance.waits()
    finance.sign(request)
    approved = finance.store.claim(request)
    finance.call()

    def roll_back():
        finance.forget_calls()
        finance.put(approved)

    roll_back()
    assert (finance.waits("second"), len(paid())) == (request, 1)
    roll_back()
    signatures._spent.clear()  # as on another worker
    finance.call("third")
    report = Effects(finance.store).verify(approvers=approvers())
    assert not report.ok
    assert "used for 2 effects" in report.effects[0].concerns[0]
    roll_back()
    signatures._spent.clear()
    finance.store.ahead = DAY + 1
    finance.waits("fourth")
    assert len(paid()) == 2
