"""Where a run stands, beyond its claim's state."""

from enum import StrEnum

from msgspec import UNSET

from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.records import Run, StoredCall, record_in
from langchain_aro.store import Claim, Kind, Query, State, Store

CLOSED = (State.ABANDONED, State.SUPERSEDED)
"""The states of a run that was ended for good before it completed."""


class Flag(StrEnum):
    """What a run's claim holds as its `scope`, by which a store finds such runs in an index.

    The values are stored. Taking a run over clears its flag.
    """

    UNREAD = "unread"
    """It is held by a stream that nobody reads, so anyone may take it over."""
    UNFINISHED = "unfinished"
    """It failed or was cancelled after an effect."""
    UNLISTED = "unlisted"
    """It failed or was cancelled, and leaves nothing to finish."""
    DIVERGED = "diverged"
    READY = "ready"
    """It diverged, failed or was cancelled, and someone has told recovery to go on with it."""
    ANSWERED = "answered"
    """It paused on an interrupt, and an answer has been stored."""


def run_status(claim: Claim, now: float) -> str:
    """The claim's state, or `crashed`, or `diverged`. A run that nobody reads is `cancelled`."""
    status = status_of(claim, now)
    if status == State.RUNNING and claim.scope == Flag.UNREAD:
        return State.CANCELLED
    return Flag.DIVERGED.value if claim.scope == Flag.DIVERGED else status


def has_had_effect(store: Store, run_id: str, record: Run) -> bool:
    """Whether a call that is not safe to repeat has run, or may have."""
    if record.had_effect:
        return True
    claims = (c for k in (Kind.CALL, Kind.STEP) for c in store.claims(Query(run_id=run_id, kind=k)))
    return any(claim.state != State.RELEASED and _was_sent(claim) for claim in claims)


def _was_sent(claim: Claim) -> bool:
    call = StoredCall.of(claim).call
    error = {} if call.error is UNSET else call.error.get("$error", {})
    was_refused = any(
        str(name).endswith("NotExecuted") for name in (error.get("type"), *error.get("bases", ()))
    )
    return not was_refused and any(fact.action == "started" for fact in call.facts)


def is_unfinished(store: Store, claim: Claim) -> bool:
    """For a run that failed or was cancelled: whether it leaves an effect half done."""
    record = record_in(claim, Run)
    return record.wrapped and not record.erased and has_had_effect(store, claim.run_id, record)
