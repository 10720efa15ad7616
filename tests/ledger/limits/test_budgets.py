"""What a budget lets through, what it gives back, and what operators see of it."""

import random
from datetime import timedelta
from decimal import Decimal
from enum import Enum
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    Budget,
    NotExecuted,
    UsageError,
    guarded_tool,
    verify_artifact,
)
from langchain_aro.ledger.limits.accounts import Account, BudgetTerms
from langchain_aro.store import Kind, Query
from langchain_aro.testing.workers import in_threads
from tests.approvals.finance import Finance
from tests.capture.guard.calls import KEY, ORDER, PAID, call, raised_by, refund_then
from tests.cli.helpers import aro, aro_json, asked, desk
from tests.support import REQUEST, count, die, happened, keyed, killed, refund

DAY = 86_400
STORE = "--store", "store.db"


def pay(order_id: str, amount=None, customer=None) -> str:
    """Pay."""
    happened("pay")
    return "paid"


def paying(limit=100, **terms):
    """Returns a function that pays a new order, and says whether it was let through."""
    terms = {"sum": "amount", "over": "refuse", **terms}
    guarded = guarded_tool(pay, key=KEY, budgets=[Budget("refunds", limit, **terms)])

    def attempt(amount, customer=None):
        args = {"order_id": str(random.random()), "amount": amount, "customer": customer}
        return guarded.invoke(call("pay", args)).status == "success"

    return attempt


def refunds(limit=1000, **terms):
    return [Budget("refunds", max=limit, **{"sum": "amount", **terms})]


def used(recorder):
    return [use.used for use in recorder.ledger.budgets()]


def test_amounts_are_exact_and_the_cap_itself_may_be_reached(recorder):
    attempt = paying(1)
    assert all(attempt(amount) for amount in [0.1] * 7 + ["0.2", Decimal("0.1")])
    assert (attempt(1e-30), attempt(0), used(recorder)) == (False, True, [1])


@pytest.mark.parametrize(
    "amount", [None, -1, "-0.01", "ten", "", "NaN", float("inf"), True, [1], "1e999999", "1e-999"]
)
def test_an_amount_that_is_no_amount_is_refused(recorder, amount):
    guarded = guarded_tool(pay, key=KEY, budgets=refunds())
    with pytest.raises(UsageError, match="amount must be a number that is not negative"):
        guarded.invoke({"order_id": "A1", "amount": amount})
    assert (paying()(amount), count("pay"), used(recorder)) == (False, 0, [])


def test_each_subject_has_its_own_however_it_is_spelled(recorder):
    attempt = paying(per="customer")
    assert [attempt(60, who) for who in ("Acme", " ACME", 7, "7", None, "")] == [1, 0, 1, 0, 0, 0]
    assert [(use.subject, use.left) for use in recorder.ledger.budgets()] == [
        ("7", 40),
        ("ACME", 40),
    ]


def test_sum_and_per_may_be_functions_or_name_the_caller(invoke):
    cents = Budget("b", 1, sum=lambda amount: Decimal(amount) / 100, per="configurable.user")
    guarded = guarded_tool(pay, budgets=cents, scope="project")
    for order_id, user in ("1", "first"), ("2", "second"):
        invoke(guarded, {"order_id": order_id, "amount": 60}, keyed(user=user))
    raised_by(ApprovalRequiredError, invoke, guarded, ORDER | {"amount": 60}, keyed(user="first"))
    raised_by(UsageError, invoke, guarded, ORDER | {"amount": None}, keyed(user="first"))


def test_tools_share_a_budget_that_counts_calls_and_all_budgets_are_charged_or_none(recorder):
    calls, money = (
        Budget("calls", 2, over="refuse"),
        Budget("money", 700, sum="amount", over="refuse"),
    )
    first = guarded_tool(refund, key=KEY, budgets=[calls, money])
    first.invoke(ORDER)
    raised_by(NotExecuted, first.invoke, ORDER | {"order_id": "B2"})
    second = guarded_tool(pay, key="{order_id}", budgets=[calls])
    second.invoke(ORDER)
    raised_by(NotExecuted, second.invoke, ORDER | {"order_id": "B2"})
    assert used(recorder) == [2, 600]


def test_the_window_rolls(recorder):
    attempt = paying(window=timedelta(days=1))
    for hours, amount, fits in (0, 60, 1), (12, 40, 1), (23.99, 1, 0), (24.01, 60, 1), (30, 1, 0):
        recorder.store.ahead = hours * 3600
        assert attempt(amount) == fits


def test_no_edit_resets_what_was_spent(recorder):
    assert paying(window=60)(60)
    recorder.store.ahead = 120
    assert paying(window=60)(30)
    assert not paying(window=DAY)(11)
    assert not paying(95, window=DAY, per="customer")(6, "acme")
    assert paying(200)(110)


def test_removing_per_adds_up_the_subjects():
    assert all(paying(per="customer")(40, who) for who in "ab")
    assert [paying()(amount) for amount in (21, 20)] == [False, True]


def test_going_back_to_an_earlier_per_forgets_nothing_and_counts_nothing_twice():
    whole, divided = paying(), paying(per="customer")
    assert whole(10)
    assert all(divided(30, who) for who in "ab")
    assert [whole(amount) for amount in (31, 20)] == [False, True]
    assert [divided(amount, "b") for amount in (41, 5)] == [False, True]
    assert [whole(amount) for amount in (6, 5)] == [False, True]


def test_a_subject_is_the_same_whatever_its_type():
    attempt = paying(per="customer")
    assert attempt(60, "acme")
    assert not any(attempt(60, who) for who in (Enum("Who", {"A": "acme"}).A, "acme\u200b"))


def test_a_repeat_or_a_replay_costs_nothing(recorder):
    durable = desk(recorder, key=KEY, budgets=refunds(600))
    for key in "a", "a", "b":
        assert durable.invoke(REQUEST, keyed(key))["messages"][4].content.startswith(PAID)
    assert (count("refund"), used(recorder)) == (1, [600])


def test_a_call_that_was_not_executed_gives_its_charge_back(recorder, invoke):
    guarded = guarded_tool(refund_then(NotExecuted()), key=KEY, budgets=refunds(600))
    raised_by(NotExecuted, invoke, guarded, ORDER)
    assert used(recorder) == [0]
    assert (invoke(guarded, ORDER), used(recorder)) == (PAID, [600])


@pytest.mark.parametrize("executed", [True, False])
def test_a_doubt_keeps_its_charge_until_it_is_settled(recorder, executed):
    killed(guarded_tool(refund_then(die), key=KEY, budgets=refunds()).invoke, ORDER)
    (doubt,) = recorder.ledger.in_doubt()
    assert [(use.used, use.amount) for use in recorder.ledger.budgets_for(doubt.id)] == [(600, 600)]
    for _ in range(2):
        aro(
            "resolve", doubt.id, "--executed" if executed else "--not-executed", "--by", "a", *STORE
        )
    assert used(recorder) == [600 * executed]


def test_sending_a_doubt_again_is_not_charged_again(recorder):
    body = refund_then(TimeoutError())
    guarded = guarded_tool(body, key=KEY, provider_dedupes_for=60, budgets=refunds(600))
    raised_by(TimeoutError, guarded.invoke, ORDER)
    assert (guarded.invoke(ORDER), used(recorder)) == (PAID, [600])


def test_a_result_that_comes_after_its_call_was_written_off_is_charged(recorder):
    def written_off():
        recorder.store.ahead = 3600  # its lease runs out
        recorder.ledger.resolve(recorder.ledger.in_doubt()[0].id, by="on-call", executed=False)
        assert used(recorder) == [0]

    guarded_tool(refund_then(written_off), key=KEY, budgets=refunds()).invoke(ORDER)
    assert used(recorder) == [600]


def test_a_call_that_was_undone_gives_its_charge_back_once(recorder):
    book = guarded_tool(refund, key=KEY, budgets=refunds(600))
    cancel = guarded_tool(pay, key="{order_id}", undoes=book)
    for each, expected in (book, 600), (cancel, 0), (cancel, 0), (book, 600), (cancel, 0):
        each.invoke(ORDER)
        assert used(recorder) == [expected]


def test_at_the_cap_a_person_may_allow_this_one_call(recorder):
    durable = desk(recorder, key=KEY, budgets=refunds(500))
    request = asked(durable)
    why = "It would take the budget refunds to 600, and the limit is 500."
    assert why in aro("status", *STORE)
    assert [(use.used, use.amount) for use in recorder.ledger.budgets_for(request)] == [(0, 600)]
    recorder.ledger.approve(request, by="finance", note="a good customer")
    assert [each.status for each in durable.recover()] == ["completed"]
    (effect,) = verify_artifact(recorder.finalize("ticket-1").path).conduct.effects
    assert (effect.approval, effect.decided_by, effect.reason) == ("matched", "finance", why)
    other = guarded_tool(refund, key=KEY, budgets=refunds(500))
    raised_by(ApprovalRequiredError, other.invoke, {"order_id": "B2", "amount": 1})
    assert (count("refund"), used(recorder)) == (1, [600])


def test_an_approval_that_knew_nothing_of_the_cap_is_no_exception_to_it(recorder):
    guarded = guarded_tool(refund, key=KEY, budgets=refunds(), approve=lambda amount: amount > 500)
    first = asked(guarded, given=ORDER)
    recorder.ledger.approve(first, by="finance")
    guarded.invoke({"order_id": "B2", "amount": 500})
    second = asked(guarded, given=ORDER)
    assert (second != first, count("refund")) == (True, 1)
    recorder.ledger.reject(second, by="finance")
    lenient = guarded_tool(refund, key=KEY, budgets=refunds(5000))
    raised_by(NotExecuted, lenient.invoke, ORDER, keyed())


def test_an_edited_call_is_charged_what_was_approved(recorder):
    durable = desk(recorder, key=KEY, budgets=refunds(500))
    recorder.ledger.approve(asked(durable), by="finance", edit={"amount": 400})
    durable.recover()
    assert (count("refund"), used(recorder)) == (1, [400])


def test_an_exception_needs_the_signatures_that_the_tool_asks_for(recorder):
    finance = Finance(recorder.store, approve=None, budgets=refunds(500))
    request = finance.waits()
    raised_by(UsageError, lambda: recorder.ledger.approve(request, by="anyone"))
    finance.sign(request)
    assert (finance.call(), used(recorder)) == (PAID, [600])


def test_threads_at_one_cap_take_turns_and_lose_no_commit(recorder, monkeypatch):
    lost, commit = [], recorder.store.commit
    attempt = paying()
    assert attempt(1)
    monkeypatch.setattr(recorder.store, "commit", lambda b: lost.append(c := commit(b)) or c)
    assert sum(in_threads(lambda _: attempt(1), 32)) == 32
    assert not any(lost)
    assert (sum(in_threads(lambda _: attempt(10), 32)), used(recorder)) == (6, [93])


def test_a_refusal_is_a_tool_error_and_is_in_the_signed_conduct(recorder):
    durable = desk(recorder, key=KEY, approve=True, budgets=refunds(500, over="refuse"))
    told = durable.invoke(REQUEST, keyed())["messages"][4]
    assert (told.status, count("refund"), count("email")) == ("error", 0, 1)
    assert "the limit is 500" in told.content
    (effect,) = verify_artifact(recorder.finalize().path).conduct.effects
    assert (effect.outcome, effect.args) == ("not_executed", ORDER)
    assert "the limit is 500" in " ".join(effect.story())


def test_a_refusal_outside_a_run_is_in_the_signed_log(recorder):
    assert not paying()(101)
    recorder.core.unsealed.seal()
    batch = recorder.finalize(recorder.store.last_seal("shop").run_id)
    (effect,) = verify_artifact(batch.path).conduct.effects
    assert (effect.outcome, effect.args["amount"]) == ("not_executed", 101)


def test_the_command_line_shows_what_was_used():
    guarded_tool(refund, key=KEY).invoke(ORDER)
    assert "No call has used a budget" in aro("budgets", *STORE)
    attempt = paying(per="customer", window=DAY)
    assert all([attempt("0.50", "\x1b[2Jsmall"), attempt(70, "big")])
    lines = aro("budgets", *STORE).splitlines()
    assert " ".join(lines[1].split()) == "refunds customer big 70 100 30 24 h refuse shop"
    assert ("\x1b" in lines[2], "99.50" in lines[2]) == (False, True)
    listed = aro_json("budgets", "refunds", "--limit", 1, *STORE)
    assert (listed["budgets"][0]["used"], listed["budgets"][0]["window"], listed["more"]) == (
        "70",
        DAY,
        1,
    )
    assert "No call has used a budget 'refund'" in aro("budgets", "refund", *STORE, code=1)


@pytest.mark.parametrize("per", ["customer", lambda customer: customer.upper()])
def test_a_subject_that_redaction_hides_is_not_stored(per):
    hiding = ARORecorder("shop", store="hiding.db", redact=["customer"])
    guarded = guarded_tool(pay, key=KEY, budgets=refunds(per=per), recorder=hiding)
    guarded.invoke(ORDER | {"customer": "CUSTOMER-77"})
    assert [use.subject for use in hiding.ledger.budgets()] == ["[REDACTED]"]
    assert b"CUSTOMER-77" not in b"".join(p.read_bytes() for p in Path().glob("hiding.db*"))


def test_erasure_takes_the_subjects_name_and_leaves_what_was_spent(recorder):
    guarded = guarded_tool(pay, key=KEY, budgets=refunds(per="customer"))
    durable = recorder.wrap(RunnableLambda(guarded.invoke), "s")
    durable.invoke(ORDER | {"customer": "customer-77"}, keyed())
    recorder.erase(runs="ticket-1", by="privacy")
    assert [(use.subject, use.used) for use in recorder.ledger.budgets()] == [("[not kept]", 600)]
    assert not any(b"customer-77" in claim.data for claim in recorder.store.claims(Query()))
    asked(durable, keyed("again"), {"order_id": "B2", "amount": 600, "customer": "customer-77"})


def test_pruning_keeps_an_account_while_a_charge_counts(recorder):
    recorder.store.ahead = -3 * DAY
    for name, window in ("day", DAY), ("week", 7 * DAY), ("ever", None):
        budget = Budget(name, 5, window=window)
        guarded_tool(pay, budgets=budget).invoke(
            {"order_id": name}, {"configurable": {"thread_id": 1}}
        )
    aro("prune", "--older-than", "1d", *STORE)
    assert [(use.name, use.used) for use in recorder.ledger.budgets()] == [("ever", 1), ("week", 1)]
    assert recorder.store.claims(Query(kind=Kind.RECENT)) == []


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: Budget("", 1), "name"),
        (lambda: Budget("b", -1), "max"),
        (lambda: Budget("b", 1, window=0), "window"),
        (lambda: Budget("b", 1, over="warn"), "over"),
        (lambda: Budget("b", 1, sum=5), "sum"),
        (lambda: Budget("b", 1, per="client"), "order_id"),
        (lambda: Budget("b", 1, sum=lambda total: total), "`total`"),
        (lambda: [Budget("b", 1), Budget("b", 2)], "one name"),
        (lambda: "refunds", "takes a list"),
    ],
)
def test_a_budget_that_cannot_work_is_refused_at_once(make, says):
    with pytest.raises(UsageError, match=says):
        guarded_tool(refund, budgets=make())


@pytest.mark.parametrize("seed", range(4))
def test_an_account_stays_small_and_frees_nothing_early_and_little_late(seed):
    chance, window, now, charges = random.Random(seed), 1000.0, 0.0, []
    account = Account(
        terms=BudgetTerms(max=0, window=window, over="ask", sum="", per=""), entries=[]
    )

    def within(seconds):
        return sum(amount for at, amount in charges if at > now - seconds)

    for turn in range(3000):
        now += chance.expovariate(1 / 10 ** (seed - 1))
        amount = Decimal(chance.randrange(1, 999)) / 100
        charges.append((account.charge(amount, now - chance.random() / 1e3), amount))
        if chance.random() < 0.2:
            account.give_back(*charges.pop(chance.randrange(len(charges)))[::-1])
        assert len(account.entries) <= 100
        if turn % 50 == 0:
            assert within(window) <= account.used(now) <= within(window * 33 / 32)
    account.terms.window = None
    assert account.used(now) == within(1e99)


def test_pruning_goes_by_the_longest_window_of_those_who_share_a_budget(recorder):
    weekly, hourly = paying(window=7 * DAY), paying(window=3600)
    recorder.store.ahead = -3 * DAY
    assert (weekly(99), hourly(1)) == (True, True)
    aro("prune", "--older-than", "1d", *STORE)
    recorder.store.ahead = 0
    assert not weekly(100)


def test_spaces_inside_a_name_make_no_other_subject(recorder):
    attempt = paying(per="customer")
    spent = [attempt(100, name) for name in ("acme inc", "acme  inc", "acme\u00a0inc")]
    assert spent == [True, False, False]
