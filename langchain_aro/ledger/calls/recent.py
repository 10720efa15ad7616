"""Noticing that a repeat on a thread may be a new request, as in freeze, thaw, freeze.

Each thread keeps, for each tool with no key, the ids of its latest calls in order.
"""

from langchain_aro.ledger.records import RecentCalls, StoredCall, record_in
from langchain_aro.ledger.request import CallRequest
from langchain_aro.store import Claim, Kind, Put, Query, State

REASON = (
    "An earlier run on this thread made the same call, and a different one has been made since, so"
    " it may be a new request or a mistaken repeat."
)
_KEPT = 8


def may_be_new_request(request: CallRequest, stored: StoredCall) -> bool:
    """Whether a later run repeats this call after a different call of the same tool."""
    is_same_run = request.run_id and stored.claim.run_id == request.run_id
    if not request.recent_id or stored.state != State.DONE or is_same_run:
        return False
    store = request.project.store
    _, ids = _latest(request)
    if stored.claim.id in ids:
        later = (store.claim(each) for each in ids[ids.index(stored.claim.id) + 1 :])
        return any(claim is None or claim.state != State.RELEASED for claim in later)
    if stored.call.keys_its_steps:  # so many have followed it that it has left the list
        return True
    since = Query(  # release 1.0.0 kept no list
        kind=Kind.CALL,
        states=(State.DONE,),
        scope=request.doubt_scope,
        name=stored.claim.name,
        since=stored.claim.created_at,
    )
    return any(claim.id != stored.claim.id for claim in store.claims(since))


def mark(request: CallRequest) -> list[Put]:
    if not request.recent_id:
        return []
    claim, ids = _latest(request)
    ids = [*(each for each in ids if each != request.id), request.id]
    record = RecentCalls(ids=ids[-_KEPT:])
    marked = request.project.claim(request.recent_id, Kind.RECENT, State.NOTED, record)
    return [Put(marked, claim.version if claim else None)]


def _latest(request: CallRequest) -> tuple[Claim | None, list[str]]:
    claim = request.read(request.recent_id)
    return claim, record_in(claim, RecentCalls).ids if claim else []
