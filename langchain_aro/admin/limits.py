"""Reading budgets and switches, as an operator sees them. `project=None` reads every project."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from decimal import Decimal

from langchain_aro.ledger.calls import known_tools
from langchain_aro.ledger.limits.accounts import EXACT, Account
from langchain_aro.ledger.names import TOOL, column_text
from langchain_aro.ledger.records import Approval, Charge, Fact, StoredCall, record_in
from langchain_aro.store import Claim, Kind, Query, State, Store

UNKNOWN_SUBJECT = "[not kept]"


@dataclass(frozen=True)
class BudgetUse:
    """What one subject has used of one budget, on the terms of its latest call."""

    project: str
    name: str
    subject: str | None
    """`None` for a budget that covers the project."""
    used: Decimal
    max: Decimal
    left: Decimal
    window: timedelta | None
    sum: str | None
    per: str | None
    over: str
    amount: Decimal | None = None
    """What the call that was asked about takes from it."""


@dataclass(frozen=True)
class Switch:
    """A tool that is disabled. `tool` is `None` if every tool is."""

    id: str
    project: str
    tool: str | None
    by: str
    since: datetime
    note: str | None


def budgets(store: Store, project: str | None, name: str | None = None) -> list[BudgetUse]:
    """By name, and then fullest first."""
    uses = []
    for claim in _accounts(store, project, name):
        account = record_in(claim, Account)
        last = store.claim(account.last_call) if account.terms.per else None
        charges = StoredCall.of(last).call.charges if last else []
        subject = next((each.subject for each in charges if each.account == claim.id), None)
        uses.append(_use(store, claim, account, subject))
    return sorted(uses, key=lambda use: (use.project, use.name, -use.used, use.subject or ""))


def budgets_for(store: Store, claim: Claim) -> list[BudgetUse]:
    """Those that a call, or the call that a request for approval is for, takes from."""
    charges: list[Charge] = []
    if claim.kind != Kind.APPROVAL:
        charges = StoredCall.of(claim).call.charges
    elif stored := store.claim((request := record_in(claim, Approval)).call):
        call = StoredCall.of(stored).call
        charges = call.charges if call.args == request.args else []
    return [
        _use(store, found, record_in(found, Account), charge.subject, charge.amount)
        for charge in charges
        if (found := store.claim(charge.account))
    ]


def disabled(store: Store, project: str | None) -> list[Switch]:
    """Oldest first."""
    found = []
    query = Query(project=project, kind=Kind.SWITCH, states=(State.OFF,))
    for claim in reversed(store.claims(query)):
        decision = record_in(claim, Fact)
        since = datetime.fromtimestamp(decision.at, UTC)
        tool = claim.name or None
        found.append(Switch(claim.id, claim.project, tool, decision.by or "", since, decision.note))
    return found


def has_been_called(store: Store, project: str, tool: str) -> bool:
    runs = Query(project=project, kind=Kind.RUN, labels=[(TOOL, column_text(tool))], limit=1)
    return tool in known_tools.names(store, project) or bool(store.claims(runs))


def spent_accounts(store: Store, project: str | None, cutoff: float) -> Iterator[Claim]:
    """Those that pruning may delete: unused since `cutoff`, with no charge left in their window."""
    for claim in _accounts(store, project):
        if claim.updated_at < cutoff and not record_in(claim, Account).still_counts(store.now()):
            yield claim


def _accounts(store: Store, project: str | None, name: str | None = None) -> list[Claim]:
    return store.claims(Query(project=project, kind=Kind.ACCOUNT, states=(State.OPEN,), name=name))


def _use(
    store: Store, claim: Claim, account: Account, subject: str | None, amount: Decimal | None = None
) -> BudgetUse:
    terms, used = account.terms, account.used(store.now())
    return BudgetUse(
        project=claim.project,
        name=claim.name,
        subject=(subject or UNKNOWN_SUBJECT) if terms.per else None,
        used=used,
        max=terms.max,
        left=max(EXACT.subtract(terms.max, used), Decimal(0)),
        window=None if terms.window is None else timedelta(seconds=terms.window),
        sum=terms.sum,
        per=terms.per,
        over=terms.over,
        amount=amount,
    )
