"""Charging calls to budgets. Every write here joins the commit that moves the call."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from decimal import Decimal
from typing import NamedTuple

from langchain_aro.errors import NotExecuted
from langchain_aro.ledger.limits.accounts import EXACT, Account, BudgetTerms
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Call, Charge, changed, record_in
from langchain_aro.process.forks import PerProcess
from langchain_aro.store import Claim, Kind, Put, Query, State

_LOCKS = 256
_LONGEST_WAIT = 5.0
_locks = PerProcess(lambda: [threading.Lock() for _ in range(_LOCKS)])


class OverBudget(NotExecuted):
    """A budget with `over="refuse"` has too little left for the call."""


class Cost(NamedTuple):
    """What a call would take from one budget."""

    charge: Charge
    terms: BudgetTerms


def account_id(project: Project, budget: str, subject: str | None) -> str:
    return project.digest("account", budget, *([] if subject is None else [subject]))


def plain(amount: Decimal) -> str:
    return f"{amount:f}"


@contextmanager
def in_turn(costs: Sequence[Cost]) -> Iterator[None]:
    """Threads queue for an account, or all but one would lose each commit and begin again.

    Only the commit keeps the cap, so a thread that has waited long goes on without its turn.
    """
    with ExitStack() as turns:
        for number in sorted({hash(cost.charge.account) % _LOCKS for cost in costs}):
            if (lock := _locks.get()[number]).acquire(timeout=_LONGEST_WAIT):
                turns.callback(lock.release)
        yield


class Accounts:
    """The accounts that one commit changes. Each is read once, and written if nobody has since."""

    def __init__(self, project: Project, read: Callable[[str], Claim | None]) -> None:
        self._project, self._claim = project, read
        self._read: dict[str, tuple[Claim | None, str, Account]] = {}

    def exceeded(self, costs: Sequence[Cost], now: float) -> list[tuple[Cost, str]]:
        """The costs that do not fit, each with a sentence that says so."""
        found = []
        for cost in costs:
            charge, limit = cost.charge, cost.terms.max
            total = EXACT.add(self._open(cost, now).used(now), charge.amount)
            if charge.amount and total > limit:
                whose = f" for this {cost.terms.per}" if cost.terms.per else ""
                sentence = (
                    f"It would take the budget {charge.budget}{whose} to {plain(total)}, and the"
                    f" limit is {plain(limit)}."
                )
                found.append((cost, sentence))
        return found

    def charge(self, call_id: str, call: Call, now: float) -> None:
        """Make the call's charges, and note in the call when."""
        charges = []
        for charge in call.charges:
            if account := self._existing(charge):
                account.last_call = call_id
                charge = changed(charge, at=account.charge(charge.amount, now))
            charges.append(charge)
        call.charges, call.is_charged = charges, bool(charges)

    def give_back(self, call: Call) -> None:
        for charge in call.charges if call.is_charged else ():
            if account := self._existing(charge):
                account.give_back(charge.amount, charge.at)
        call.is_charged = False

    def show(self, call_id: str) -> None:
        """Let operators see the budgets that a call was stopped by, as they are today."""
        for _, _, account in self._read.values():
            account.last_call = account.last_call if account.is_behind else call_id
        if self._read:
            self._project.write(self.puts())  # a write that wins against this one does as well

    def puts(self) -> list[Put]:
        make = self._project.claim
        return [
            Put(make(id, Kind.ACCOUNT, State.OPEN, account, name=name), claim and claim.version)
            for id, (claim, name, account) in sorted(self._read.items())
        ]

    def _existing(self, charge: Charge) -> Account | None:
        """`None` if it was pruned, by when the charge had left its window."""
        if charge.account not in self._read:
            if (claim := self._claim(charge.account)) is None:
                return None
            self._read[claim.id] = claim, charge.budget, record_in(claim, Account)
        return self._read[charge.account][2]

    def _open(self, cost: Cost, now: float) -> Account:
        """Adding or removing `per=`, also by going back to an earlier deploy, resets nothing."""
        charge = cost.charge
        if (account := self._existing(charge)) is None:
            account = Account(terms=cost.terms, entries=[], is_behind=cost.terms.per is None)
            self._read[charge.account] = None, charge.budget, account
        account.follow(cost.terms)
        if account.is_behind:
            account.take_over(self._all_of(charge.budget), now)
            account.is_behind = False
        elif cost.terms.per and (
            claim := self._claim(account_id(self._project, charge.budget, None))
        ):
            whole = record_in(claim, Account)
            account.take_over([whole], now)
            if not whole.is_behind:
                self._read[claim.id] = claim, charge.budget, changed(whole, is_behind=True)
        return account

    def _all_of(self, budget: str) -> list[Account]:
        project = self._project
        query = Query(project=project.name, kind=Kind.ACCOUNT, states=(State.OPEN,), name=budget)
        return [record_in(claim, Account) for claim in project.store.claims(query)]
