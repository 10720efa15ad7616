"""Effects across runs: the list, its filters and formats, and whether it is complete."""

import csv
import io
import json
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from itertools import count
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    Effects,
    InDoubtError,
    NotExecuted,
    UsageError,
    guarded_tool,
)
from langchain_aro.admin.effects.selection import Condition
from tests.approvals.finance import approvers
from tests.cli.helpers import aro, aro_json
from tests.store.fixtures import database, postgres, url  # noqa: F401
from tests.support import die, keyed, killed, with_body


@tool
def refund(order_id: str, amount: float) -> str:
    """Refund an order. The bank does not answer about order T."""
    if order_id == "T":
        raise TimeoutError
    return "refunded"


class Shop:
    def __init__(self, store="aro.db"):
        self.recorder = ARORecorder("shop", store=store)
        self.ledger, self.store = self.recorder.ledger, self.recorder.store
        self.tool = guarded_tool(
            refund, key="{order_id}", approve=lambda amount: amount > 500, recorder=self.recorder
        )
        self.desk = self.recorder.wrap(RunnableLambda(self.tool.invoke), "desk")

    def ask(self, order_id, amount, run_key=None, **labels):
        config = keyed(run_key or f"run {order_id}") | {"metadata": labels}
        with suppress(ApprovalRequiredError, InDoubtError, NotExecuted, TimeoutError):
            self.desk.invoke({"order_id": order_id, "amount": amount}, config)

    def approve(self):
        self.ledger.approve(self.ledger.awaiting_approval()[-1].id, by="finance")

    def lists(self, **question):
        """From the store, from its sealed runs and from a folder, which must all agree."""
        aro("log", "seal", "--store", "aro.db")
        aro("export", "--all", "--store", "aro.db", "-o", "folder")
        stored, folder = Effects(self.store, **question), Effects("folder", **question)
        reports = stored.verify(), folder.verify()
        assert [report.problems for report in reports] == [[], []]
        first, *others = (
            sorted((e.args["order_id"], e.outcome, *e.approvers) for e in each)
            for each in (stored, folder, *(report.effects for report in reports))
        )
        assert others == [first] * 3
        return first


@pytest.fixture
def shop():
    return Shop()


def spreadsheet():
    """Oldest first."""
    text = aro("effects", "--store", "aro.db", "--csv")
    assert text.startswith("\ufefftime,")
    return list(csv.DictReader(io.StringIO(text)))[::-1]


def sql(statement):
    with closing(sqlite3.connect("aro.db")) as db, db:
        assert db.execute(statement).rowcount


def test_each_effect_is_listed_once_whichever_runs_tell_of_it(shop):
    shop.ask("A", 600, "asks")
    shop.approve()
    shop.ask("A", 600, "pays")
    shop.ask("A", 600, "repeats")
    shop.ask("B", 80)
    shop.ask("C", 700)
    shop.ledger.reject(shop.ledger.awaiting_approval()[0].id, by="finance")
    shop.ask("C", 700)
    shop.ask("D", 800)
    shop.tool.invoke({"order_id": "E", "amount": 5})
    assert shop.lists() == [
        ("A", "done", "finance"),
        ("B", "done"),
        ("C", "rejected"),
        ("D", "awaiting_approval"),
        ("E", "done"),
    ]


@pytest.mark.parametrize("executed", [True, False])
def test_a_doubt_has_the_outcome_that_was_found_after_its_run_was_sealed(shop, executed):
    shop.ask("T", 5)
    assert shop.lists() == [("T", "in_doubt")]
    shop.ledger.resolve(shop.ledger.in_doubt()[0].id, by="on-call", executed=executed)
    assert shop.lists() == [("T", "done" if executed else "not_executed")]


@pytest.mark.parametrize("is_guarded", [True, False])
def test_a_call_whose_worker_was_killed_is_listed_before_its_run_is_sealed(shop, is_guarded):
    dies = with_body(refund, lambda order_id, amount: die())
    if is_guarded:
        dies = guarded_tool(dies, key="{order_id}", approve=True, recorder=shop.recorder)
    shop.desk = shop.recorder.wrap(RunnableLambda(dies.invoke), "desk")
    if is_guarded:
        shop.ask("A", 600)
        shop.approve()
    killed(shop.ask, "A", 600)
    (effect,) = Effects(shop.store, tool="refund", where="amount>500")
    assert (effect.outcome, effect.approvers) == ("in_doubt", ["finance"] * is_guarded)
    assert not Effects(shop.store).verify().complete
    shop.ledger.resolve(shop.ledger.in_doubt()[0].id, by="on-call", executed=True)
    shop.recorder.flush()
    assert [effect.outcome for effect in Effects(shop.store)] == ["done"]
    shop.ask("A", 600)
    assert shop.lists() == [("A", "done", *["finance"] * is_guarded)]


def test_the_period_is_that_of_the_effect_and_not_of_its_run(shop):
    shop.ask("A", 600)
    shop.ask("B", 1)
    middle = datetime.now(UTC)
    shop.approve()
    shop.ask("A", 600)
    assert shop.lists(since=middle) == [("A", "done", "finance")]
    assert shop.lists(until=middle) == [("B", "done")]


def test_filters(shop):
    for order_id, amount in ("A", 90), ("B", 100), ("C", 100.5):
        shop.ask(order_id, amount, region="south" if order_id == "C" else "north")
    assert shop.lists(where="amount>=100") == [("B", "done"), ("C", "done")]
    assert shop.lists(where=["amount>90"], labels={"region": "north"}) == [("B", "done")]
    assert shop.lists(tool="email") == []


@pytest.mark.parametrize(
    ("condition", "args", "holds"),
    [
        ("amount > 500", {"amount": "500.01"}, True),
        ("amount=0.3", {"amount": 0.3}, True),
        ("amount>9007199254740992", {"amount": 9007199254740993}, True),
        ('id="007"', {"id": "7"}, False),
        ("to.country!=DE", {"to": {"country": "FR"}}, True),
        ("items.1.price<2", {"items": [{"price": 5}, {"price": 1}]}, True),
        ("due<2027-04-01", {"due": "2027-03-31"}, True),
        ("urgent=true", {"urgent": True}, True),
        ("amount>500", {}, False),
        ("currency!=USD", {}, False),
        ("amount>500", "[ERASED]", None),
        ("amount>500", {"amount": "[REDACTED]"}, None),
        ("amount>500", {"amount": "600 EUR"}, None),
    ],
)
def test_conditions(condition, args, holds):
    assert Condition(condition).holds(args) is holds


@pytest.mark.parametrize("text", ["amount", ">5", "amount>", "amount=>5", "amount>1,000"])
def test_a_condition_that_could_mislead_is_refused(text):
    with pytest.raises(UsageError, match="is not a"):
        Condition(text)


@pytest.mark.parametrize("where", ["sqlite", "url"])
def test_a_search_for_a_rare_effect_can_be_taken_a_few_runs_at_a_time(request, where):
    shop = Shop(request.getfixturevalue("url") if where == "url" else "aro.db")
    began = datetime.now(UTC) - timedelta(minutes=1)
    for number in range(7):
        shop.ask(str(number), number)
    rare = Effects(shop.store, where="amount<2", since=began, until=began + timedelta(days=1))
    pages = [rare.page(max_runs=3)]
    while pages[-1].next:
        pages.append(rare.page(after=pages[-1].next, max_runs=3))
    assert [[each.args["amount"] for each in page.effects] for page in pages] == [[], [1], [0]]
    assert len(rare.verify().effects) == 2
    shop.store.close()


def test_pages_lose_and_repeat_nothing_and_read_only_their_own_runs(shop, monkeypatch):
    def three(run):
        return [shop.tool.invoke({"order_id": f"{run}-{n}", "amount": 1}) for n in range(3)]

    for run in range(7):
        shop.recorder.wrap(RunnableLambda(three), "three").invoke(run)
    effects, found, after = Effects(shop.store), [], None
    while after or not found:
        page = effects.page(2, after)
        found, after = found + page.effects, page.next
    assert found == list(effects)
    assert len({each.call for each in found}) == 21
    assert sum(count for _, count in effects.counts(timedelta(milliseconds=5))) == 21

    read, chunks = [], shop.store.chunks
    monkeypatch.setattr(shop.store, "chunks", lambda run_id: read.append(run_id) or chunks(run_id))
    effects.page(2)
    assert len(read) == 1
    with pytest.raises(UsageError, match="earlier page"):
        effects.page(2, "nonsense")


def test_text_stays_text_in_a_spreadsheet_and_a_terminal(shop):
    texts = ["=1+1", "@SUM(A1)", "-2", "007", "1-2", "\x1b[2J", "a,b\nc", "Zoë"]
    for text in texts:
        shop.ask(text, 12.5, run_key=repr(text))
    rows = spreadsheet()
    assert [row["args.order_id"] for row in rows] == [
        *("'=1+1", "'@SUM(A1)", "'-2", "'007", "'1-2", "\\x1b[2J", "a,b\\nc", "Zoë")
    ]
    assert {row["args.amount"] for row in rows} == {"12.5"}
    assert [e["args"]["order_id"] for e in aro_json("effects", "--store", "aro.db")] == texts[::-1]
    assert "\x1b" not in aro("effects", "--store", "aro.db")


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM chunks WHERE run_id = (SELECT run_id FROM seals WHERE seq = 0)",
        "DELETE FROM seals WHERE seq = 0",
        "UPDATE chunks SET lines = CAST(replace(lines, '99.5', '10.5') AS BLOB)",
    ],
)
def test_a_changed_store_is_not_complete(shop, damage):
    shop.ask("A", 99.5)
    shop.ask("B", 1)
    question = "effects", "--store", "aro.db", "--where", "amount>50", "--verify"
    assert "complete: 1 effect" in aro(*question)
    sql(damage)
    assert "not complete" in aro(*question, code=1)


def test_a_run_that_is_hidden_from_the_index_is_still_in_the_verified_list(shop):
    shop.ask("A", 99)
    sql("DELETE FROM claims WHERE kind = 'run'")
    assert [effect.args["amount"] for effect in Effects(shop.store).verify().effects] == [99]


def test_an_erased_argument_makes_only_a_question_about_it_incomplete(shop):
    shop.ask("A", 99, customer="c7")
    shop.recorder.erase({"customer": "c7"}, by="privacy")
    assert Effects(shop.store).verify().complete
    (problem,) = Effects(shop.store, where="amount>50").verify().problems
    assert "erased" in problem


def test_pruned_runs_matter_only_if_they_may_be_in_the_period(shop):
    shop.ask("A", 1)
    aro("prune", "--store", "aro.db", "--older-than", "0s")
    shop.ask("B", 1)
    assert not Effects(shop.store).verify().complete
    assert Effects(shop.store, since=datetime.now(UTC)).verify().complete


def test_a_folder_with_a_missing_or_broken_file_says_so(shop):
    for order_id in "ABC":
        shop.ask(order_id, 1)
    first, second, _ = (shop.recorder.finalize(f"run {each}").path for each in "ABC")
    assert len(aro_json("effects", "artifacts", "--verify")) == 3
    first.unlink()
    assert "is missing" in aro("effects", "artifacts", "--verify", code=1)
    second.write_text("{")
    assert "left out" in aro("effects", "artifacts", code=1)
    Path("empty").mkdir()
    assert "no artifacts" in aro("effects", "empty", code=1)


@pytest.fixture
def pay(shop):
    @guarded_tool(key="{id}", recorder=shop.recorder)
    def pay(id: int, amount: Decimal = Decimal(900), memo: str = "", account: int = 0) -> None:
        """Pay an invoice."""

    desk = shop.recorder.wrap(RunnableLambda(pay.invoke), "payments")
    numbers = count()
    return lambda **args: desk.invoke({"id": next(numbers), **args})


def test_a_spreadsheet_can_add_up_decimals_and_changes_no_text(pay):
    amounts = ["600", "-20.50", "1E+3", "500.0000000000000000001"]
    marked = ["1.10", "600", "MARCH1", "Jan 5", "5 PM", "€5", "#N/A", "1-Mar", "9" * 50]
    plain = ["May", "Room 5", "3 apples", "a; b"]
    for amount in amounts:
        pay(amount=amount)
    for memo in *marked, *plain:
        pay(amount=1, memo=memo)
    pay(memo="x;=1+1", account=1234567890123456789)
    pay(memo="y" * 40_000)

    *rows, odd, long = spreadsheet()

    assert [row["args.amount"] for row in rows[:4]] == amounts
    assert [row["args.memo"] for row in rows[4:]] == [f"'{memo}" for memo in marked] + plain
    assert (odd["args.memo"], odd["args.account"]) == ("x;'=1+1", "'1234567890123456789")
    assert ";" not in odd["args"]
    assert json.loads(odd["args"])["memo"] == "x;=1+1"
    assert max(map(len, long.values())) < 32_767


def test_a_call_that_left_the_tested_argument_to_its_default_is_reported(shop, pay):
    pay(amount=600)
    pay(memo="the usual")
    shop.ask("A", 1)
    question = "effects", "--store", "aro.db", "--where", "amount>500"

    assert "left out amount are not listed (1)" in aro(*question)
    assert "not complete: 1 effect" in aro(*question, "--verify", code=1)
    assert "complete: 1 effect" in aro(*question, "--where", "id=0", "--verify")
    rest = Effects(shop.store, where="amount=null").verify()
    assert (rest.complete, [each.args["id"] for each in rest.effects]) == (True, [1])


def test_a_name_that_matches_nothing_is_pointed_out(shop):
    shop.ask("A", 1)
    question = "effects", "--store", "aro.db"
    hint = "No effect has the argument amont. They have amount, order_id."

    assert hint in aro(*question, "--where", "amont>500")
    assert hint in aro(*question, "--where", "amont>500", "--verify")
    assert "There are calls of refund." in aro(*question, "--tool", "Refund", "--verify")
    assert "warning" not in aro(*question, "--where", "amount>500")


@pytest.mark.parametrize(
    ("condition", "value", "holds"),
    [
        ("x=True", True, True),
        ("x!=FALSE", False, False),
        ("x=None", None, True),
        ("x=None", "None", True),
        ("x=true", 1, False),
        ("x>=2027-03-02", "2027-03-01T23:00:00-05:00", True),
        ("x=2027-03-01T12:00Z", "2027-03-01T13:00:00+01:00", True),
        ("x<=2027-03-01", "2027-03-01", True),
        ("x=Smith and Sons", "Smith and Sons", True),
    ],
)
def test_truth_values_and_times_are_compared_as_such(condition, value, holds):
    assert Condition(condition).holds({"x": value}) is holds


@pytest.mark.parametrize(
    "question",
    [
        {"where": "currency=USD and amount>500"},
        {"where": "currency=USD,amount=5"},
        {"where": "amount=1,000"},
        {"where": "amount!=$600"},
        {"since": date(2027, 3, 1), "until": date(2027, 3, 1)},
    ],
)
def test_a_question_that_could_only_find_nothing_is_refused(shop, question):
    with pytest.raises(UsageError, match=r"in quotes|period is empty"):
        Effects(shop.store, **question)


@pytest.mark.parametrize("executed", [True, False])
def test_a_settling_that_the_worker_refused_leaves_the_doubt(shop, executed):
    shop.ask("T", 5)
    shop.ledger.resolve(shop.ledger.in_doubt()[0].id, by="anyone", executed=executed)
    signed = guarded_tool(refund, key="{order_id}", approve=False, approvers=approvers())
    shop.desk = shop.recorder.wrap(RunnableLambda(signed.invoke), "desk")
    shop.ask("T", 5)
    assert shop.lists() == [("T", "in_doubt")]
