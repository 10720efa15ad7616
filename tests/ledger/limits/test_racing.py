"""Eight processes race at one cap, and are killed before, in and after their commits."""

import contextlib
import multiprocessing
import os
import random
from pathlib import Path

import pytest

from langchain_aro import ARORecorder, Budget, InDoubtError, NotExecuted, guarded_tool
from langchain_aro.store import Kind
from tests.support import die, happened

WORKERS, CUSTOMERS = 8, 2
ORDERS = int(os.environ.get("ARO_RACE_ORDERS", "120"))
CAP = ORDERS  # for each customer: about a third of what is asked for


def payments():
    """What the bank has paid, by order."""
    lines = Path("happened.log").read_text().splitlines()
    return [tuple(map(int, line.split())) for line in lines]


def open_till(store, chance=None):
    recorder = ARORecorder("shop", store=store)

    def maybe_die(odds):
        if chance and chance.random() < odds:
            die()

    def commit(batch, commit=recorder.store.commit):
        odds = 0.02 if any(put.claim.kind == Kind.CALL for put in batch.puts) else 0
        maybe_die(odds)
        conflict = commit(batch)
        maybe_die(odds if conflict is None else 0)
        return conflict

    recorder.store.commit = commit

    def pay(order: int, customer: int, amount: int):
        maybe_die(0.05)
        if chance and chance.random() < 0.2:
            raise NotExecuted
        happened(f"{order} {customer} {amount}")
        maybe_die(0.05)

    budget = Budget("refunds", CAP, sum="amount", per="customer", window=3600, over="refuse")
    return recorder, guarded_tool(pay, key="pay:{order}", budgets=[budget], recorder=recorder)


def work(store, seed):
    chance = random.Random(seed)
    _, pay = open_till(store, chance)
    for order in chance.sample(range(ORDERS), ORDERS // 4):
        with contextlib.suppress(NotExecuted, InDoubtError):
            pay.invoke({"order": order, "customer": order % CUSTOMERS, "amount": 1 + order % 11})


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_the_cap_is_never_passed_and_no_charge_leaks(request, kind):
    store = "race.db" if kind == "sqlite" else request.getfixturevalue("url")
    fork, exits = multiprocessing.get_context("fork"), []
    for wave in range(3):
        workers = [
            fork.Process(target=work, args=(store, wave * WORKERS + n)) for n in range(WORKERS)
        ]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join(300)
        exits += [worker.exitcode for worker in workers]
    assert set(exits) <= {0, -9}
    assert exits.count(-9) >= 4

    recorder, pay = open_till(store)
    paid = payments()
    orders = {order for order, _, _ in paid}
    assert len(orders) == len(paid)

    def check(doubts):
        charged = {use.subject: use.used for use in recorder.ledger.budgets()}
        for customer in range(CUSTOMERS):
            spent = sum(amount for _, whose, amount in payments() if whose == customer)
            unpaid = [d.args for d in doubts if d.args["order"] not in orders]
            held = sum(args["amount"] for args in unpaid if args["customer"] == customer)
            assert charged[str(customer)] == spent + held <= CAP
        return charged

    assert max(check(recorder.ledger.in_doubt()).values()) > CAP - 22  # the race reached the cap
    for doubt in recorder.ledger.in_doubt():
        recorder.ledger.resolve(doubt.id, by="on-call", executed=doubt.args["order"] in orders)
    for customer, charged in check([]).items():
        rest = {"customer": int(customer), "amount": int(CAP - charged)}
        pay.invoke(rest | {"order": -1 - int(customer)})
        with pytest.raises(NotExecuted):
            pay.invoke(rest | {"order": -9, "amount": 1})
    recorder.store.close()
