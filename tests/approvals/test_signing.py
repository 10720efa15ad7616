"""Approvals and settled doubts that people sign, and what an auditor can check of them."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from langchain_aro import (
    Approvers,
    ARORecorder,
    ConflictError,
    Effects,
    InDoubtError,
    NotExecuted,
    UsageError,
    guarded_tool,
    hookimpl,
    verify_artifact,
)
from langchain_aro.errors import ApprovalRequiredError
from tests.approvals.finance import DAY, KEYS, ORDER, PEOPLE, Finance, approvers, paid
from tests.support import refund, stored_bytes

CONSOLE = {"key": KEYS["console"], "service": "console"}


def test_a_quorum_is_of_distinct_people(finance):
    request = finance.waits()
    finance.sign(request, "controller")
    assert not finance.ledger.approve(request, by="controller", key=KEYS["controller"])
    assert not finance.ledger.approve(request, by="Controller ", **CONSOLE)
    assert finance.waits() == request
    assert [each.by for each in finance.ledger.awaiting_approval()[0].decisions] == ["controller"]
    finance.sign(request, "treasurer")
    assert finance.call() == "refunded 600 on A1"

    report = finance.report(approvers=approvers())
    (effect,) = report.conduct.effects
    assert (report.status, effect.approval, effect.concerns) == ("verified", "matched", [])
    assert effect.approvers == ["controller", "treasurer"]
    assert [(each.signed, each.checked) for each in effect.decisions] == [("person", True)] * 2


@pytest.mark.parametrize(
    ("decision", "refusal"),
    [
        ({"by": "controller"}, "must be signed"),
        ({"by": "controller", "key": KEYS["treasurer"]}, "not a key of controller"),
        ({"by": "controller", "key": KEYS["console"]}, "not a key of controller"),
        ({"by": "intruder", "key": KEYS["intruder"]}, "not one of the approvers"),
        ({"by": "intruder", **CONSOLE}, "not one of the approvers"),
        ({"by": "cfo", "key": KEYS["controller"], "service": "console"}, "trusted service"),
        ({"by": "cfo", "service": "console"}, "private key"),
        ({"by": "cfo", "key": ""}, "private key"),
    ],
)
def test_a_decision_that_would_not_count_is_refused_at_once(finance, decision, refusal):
    with pytest.raises(UsageError, match=refusal):
        finance.ledger.approve(finance.waits(), **decision)


@pytest.mark.parametrize("signed", [True, False])
def test_the_requester_cannot_approve(finance, signed):
    finance.configure(approvers=approvers() if signed else None)
    request = finance.waits(metadata={"requested_by": " CONTROLLER"})
    finance.waits("another run", metadata={"requested_by": "cfo"})
    for name in "controller", "cfo":
        with pytest.raises(UsageError, match="asked for this call"):
            finance.sign(request, name)


def test_the_requester_is_remembered_by_a_run_that_is_resumed_without_metadata(finance):
    finance.sign(finance.waits(metadata={"requested_by": "cfo"}))
    finance.store.ahead = 2 * DAY
    with pytest.raises(UsageError, match="asked for this call"):
        finance.sign(finance.waits(), "cfo")


def test_a_requester_whom_redaction_hides_is_still_barred_and_stays_hidden():
    recorder = ARORecorder("shop", redact="requested_by")
    tool = guarded_tool(refund, key="{order_id}", approve=True, recorder=recorder)
    with pytest.raises(ApprovalRequiredError) as raised:
        tool.invoke(ORDER, {"metadata": {"requested_by": "the-clerk"}})
    with pytest.raises(UsageError, match="asked for this call"):
        recorder.ledger.approve(raised.value.call_id, by="The-Clerk")
    assert b"the-clerk" not in stored_bytes()


def test_an_expired_approval_is_recorded_and_asked_for_again(finance):
    first = finance.waits()
    finance.sign(first, "controller", expires_in=60)
    finance.sign(first, "treasurer")
    finance.store.ahead = 61
    second = finance.waits()
    assert (second != first, finance.ledger.request(first).state, paid()) == (True, "expired", [])
    earlier = [each.action for each in finance.ledger.request(second).earlier]
    assert earlier == ["approved", "approved", "expired"]
    assert [each.action for each in finance.report().conduct.effects[0].decisions] == earlier
    with pytest.raises(ConflictError, match="expired"):
        finance.sign(first, "cfo")


def test_a_signature_that_has_expired_is_no_part_of_a_quorum(finance):
    request = finance.waits()
    finance.sign(request, "controller")
    finance.store.ahead = DAY + 1
    finance.sign(request, "treasurer")
    assert finance.waits() == request
    finance.sign(request, "controller")
    assert finance.call()


def test_the_record_says_when_a_service_signed_for_a_person(finance):
    request = finance.waits()
    finance.ledger.approve(request, by="cfo", **CONSOLE)
    finance.sign(request, "controller")
    finance.call()
    decisions = finance.report(approvers=approvers()).conduct.effects[0].decisions
    assert [(d.by, d.signed, d.service) for d in decisions] == [
        ("cfo", "service", "console"),
        ("controller", "person", None),
    ]
    without_service = Approvers({name: KEYS[name].public_key() for name in PEOPLE})
    assert finance.report(approvers=without_service).status == "unapproved"


def test_one_rejection_is_enough_and_a_later_request_shows_it(finance):
    request = finance.waits(metadata={"requested_by": "clerk", "customer": "c7"})
    finance.sign(request, "controller")
    finance.ledger.reject(request, by="cfo", note="Too much", **CONSOLE)
    with pytest.raises(NotExecuted, match="Too much"):
        finance.call()
    finance.waits("later", metadata={"requested_by": "clerk", "customer": "c7"})
    (pending,) = finance.ledger.awaiting_approval()
    assert (pending.requester, pending.labels["customer"], pending.quorum) == ("clerk", "c7", 2)
    assert (pending.earlier[-1].action, pending.earlier[-1].note) == ("rejected", "Too much")


def test_of_two_who_decide_at_once_one_stands_and_the_other_is_told(finance):
    finance.configure(approvers=approvers(quorum=1))
    request, start = finance.waits(), Barrier(2)

    def decide(method):
        start.wait()
        try:
            return method(request, by="cfo", **CONSOLE)
        except ConflictError as error:
            return str(error)

    with ThreadPoolExecutor() as pool:
        told = list(pool.map(decide, [finance.ledger.approve, finance.ledger.reject]))
    told.remove(True)
    assert f"already {finance.ledger.request(request).state} by cfo" in told[0]


def test_the_hook_hears_of_each_request_once():
    heard = []

    class Listener:
        @hookimpl
        def aro_approval_requested(self, project, request_id, tool):
            heard.append((project, tool, recorder.ledger.request(request_id).args))

    recorder = ARORecorder("shop", plugins=[Listener()])
    for _ in range(2):
        with pytest.raises(ApprovalRequiredError):
            guarded_tool(refund, key="{order_id}", approve=True, recorder=recorder).invoke(ORDER)
    assert heard == [("shop", "refund", ORDER)]


@pytest.mark.parametrize("executed", [True, False])
def test_a_doubt_is_settled_by_a_quorum(finance, executed):
    doubt, word = finance.doubt(), {"executed": executed, "result": "found" if executed else None}
    with pytest.raises(UsageError, match="must be signed"):
        finance.ledger.resolve(doubt, by="controller", **word)
    finance.settle(doubt, "controller", **word)
    finance.settle(doubt, "cfo", executed=not executed)
    with pytest.raises(InDoubtError):
        finance.call()
    finance.settle(doubt, "treasurer", **word)
    assert finance.call() == ("found" if executed else "refunded 600 on A1")
    assert len(paid()) == 2 - executed
    report = finance.report(approvers=approvers())
    assert (report.status, report.conduct.concerns) == ("verified", [])


@pytest.mark.parametrize("evidence", ["reconcile", "provider_dedupes_for"])
def test_an_approval_still_holds_after_a_try_that_had_no_effect(evidence):
    options = {"reconcile": lambda: NotExecuted, "provider_dedupes_for": 7 * DAY}
    finance = Finance(**{evidence: options[evidence]}, settle=0)
    finance.doubt()
    assert finance.call() == "refunded 600 on A1"
    assert finance.report(approvers=approvers()).ok


def test_an_expired_approval_does_not_cover_a_second_send():
    finance = Finance(provider_dedupes_for=7 * DAY)
    finance.doubt()
    finance.store.ahead = 2 * DAY
    with pytest.raises(InDoubtError, match="No approval holds"):
        finance.call()
    assert len(paid()) == 1


def test_a_request_from_before_the_tool_had_approvers_needs_them_too(finance):
    finance.configure(approvers=None)
    request = finance.waits()
    finance.ledger.approve(request, by="anyone")
    finance.configure()
    assert finance.waits() == request
    finance.sign(request)
    assert finance.call()


def test_the_auditor_s_keys_and_quorum_decide(finance):
    finance.sign(finance.waits())
    finance.call()
    assert [d.checked for d in finance.report().conduct.effects[0].decisions] == [False, False]
    swapped = {"controller": KEYS["cfo"].public_key(), "treasurer": KEYS["treasurer"].public_key()}
    for keys, problem in (Approvers(swapped), "not a key of"), (approvers(3), "2 of the 3"):
        report = finance.report(approvers=keys)
        assert (report.ok, report.status, report.intact) == (False, "unapproved", True)
        assert problem in report.errors[0]


def test_an_unsigned_approval_proves_nothing_to_an_auditor(finance):
    finance.configure(approvers=None)
    finance.ledger.approve(finance.waits(), by="controller")
    finance.call()
    assert finance.report().ok
    assert "has no signature" in finance.report(approvers=approvers()).errors[0]


def test_a_call_outside_any_run_is_sealed_with_its_signatures(finance):
    with pytest.raises(ApprovalRequiredError) as raised:
        finance.tool.invoke(ORDER)
    finance.sign(raised.value.call_id, "controller")
    finance.recorder.flush()
    finance.sign(raised.value.call_id, "cfo")
    finance.tool.invoke(ORDER)
    finance.recorder.flush()
    report = Effects(finance.store).verify(approvers=approvers())
    assert (report.ok, [e.approvers for e in report.effects]) == (True, [["controller", "cfo"]])


def test_withholding_and_erasure_reach_the_signatures(tmp_path):
    finance = Finance(store=".aro")
    request = finance.waits(order_id="order-of-c7", metadata={"requested_by": "clerk-9"})
    finance.sign(request, edit={"amount": 512.25})
    finance.call(order_id="order-of-c7")
    finance.recorder.export("run", "part.json", withhold=["args", "output"], by="legal")
    assert b"order-of-c7" not in (tmp_path / "part.json").read_bytes()
    assert verify_artifact("part.json").ok
    assert verify_artifact("part.json", approvers=approvers()).status == "unapproved"
    finance.recorder.erase(runs="run", by="privacy")
    assert [t for t in (b"order-of-c7", b"clerk-9", b"512.25") if t in stored_bytes()] == []


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({}, "Name who"),
        ({"people": ["a.pub"]}, "names with their keys"),
        ({"people": {"a": None}}, "no key"),
        ({"people": {"a": KEYS["cfo"].public_key()}, "quorum": 2}, "at least that many"),
        ({"people": {"a": KEYS["cfo"].public_key()}, "quorum": 0}, "whole number"),
        ({"people": dict.fromkeys("ab", KEYS["cfo"].public_key())}, "same key"),
        (
            {"people": {"a": KEYS["cfo"].public_key(), "A": KEYS["console"].public_key()}},
            "one name",
        ),
    ],
)
def test_approvers_that_cannot_work_are_refused(options, refusal):
    with pytest.raises(UsageError, match=refusal):
        Approvers(**options)


def test_approvers_with_nothing_to_approve_must_be_meant():
    with pytest.raises(UsageError, match="approve=True"):
        guarded_tool(refund, approvers=approvers())
    assert guarded_tool(refund, approvers=approvers(), approve=False)
