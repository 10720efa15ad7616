"""Finding runs and calls as an operator names them. `project=None` looks in every project.

Nothing here writes to the store.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from msgspec.structs import replace

from langchain_aro.errors import UsageError
from langchain_aro.ledger.labels import fitted
from langchain_aro.ledger.leases import owner_is_gone
from langchain_aro.ledger.records import Approval, Entry, Run, record_in
from langchain_aro.store import Claim, Query, Store
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Node

CALLS = ("call", "step")
_SHORTEST_ID = 4
_PAGE = 200


@dataclass(frozen=True)
class OpenCall:
    """A call that is in doubt or awaits approval. Secrets in `args` are masked."""

    id: str
    tool: str
    args: dict[str, Any]
    run_id: str | None
    project: str
    since: datetime
    provider_key: str | None = None


def in_doubt(store: Store, project: str | None) -> list[OpenCall]:
    """Oldest first."""
    now, found = store.now(), []
    for kind in CALLS:
        for claim in store.claims(
            Query(project=project, kind=kind, states=("running", "in_doubt"))
        ):
            if claim.state == "in_doubt" or owner_is_gone(claim, now):
                entry = Entry.of(claim)
                call = entry.call
                found.append(_open_call(doubt_id(entry), claim, call.args, call.provider_key))
    return sorted(found, key=lambda call: call.since)


def awaiting_approval(store: Store, project: str | None) -> list[OpenCall]:
    """Oldest first."""
    claims = store.claims(Query(project=project, kind="approval", states=("awaiting",)))
    return [_open_call(c.id, c, record_in(c, Approval).args) for c in reversed(claims)]


def _open_call(id: str, claim: Claim, args: Node, provider_key: str = "") -> OpenCall:
    since = datetime.fromtimestamp(claim.updated_at, UTC)
    shown = restore(args, lossy=True) or {}
    return OpenCall(
        id, claim.name, shown, claim.run_id or None, claim.project, since, provider_key or None
    )


def doubt_id(entry: Entry, length: int | None = None) -> str:
    """The call's id, and `.2` and so on if it is in doubt anew after being found not to have run.

    Otherwise a late copy of that finding would settle the new doubt too, and send the call again.
    """
    earlier = sum(fact.action.endswith("not_executed") for fact in entry.call.facts)
    return entry.claim.id[:length] + (f".{earlier + 1}" if earlier else "")


def find_call(store: Store, project: str | None, id: str) -> Claim:
    return _find(store, project, fitted(id).partition(".")[0], CALLS, "call")


def find_approval(store: Store, project: str | None, id: str) -> Claim:
    return _find(store, project, fitted(id), ("approval",), "approval request")


def _find(store: Store, project: str | None, start: str, kinds: Sequence[str], what: str) -> Claim:
    if len(start) < _SHORTEST_ID:
        raise UsageError(f"Give at least {_SHORTEST_ID} characters of the {what}'s id.")
    queries = (Query(project=project, kind=kind, id_prefix=start, limit=5) for kind in kinds)
    return _only([claim for query in queries for claim in store.claims(query)], what, start)


def find_run(store: Store, project: str | None, run: str) -> Claim:
    """By id, else by run key (the newest run with it), else by the start of an id."""
    text = fitted(run)
    found = store.claims(Query(project=project, kind="run", run_id=text))
    if not found:
        keyed = store.claims(
            Query(project=project, kind="run", labels=[("run_key", text)], limit=20)
        )
        found = list({(claim.project, claim.name): claim for claim in reversed(keyed)}.values())
    if not found and len(text) >= _SHORTEST_ID:
        found = store.claims(Query(project=project, kind="run", run_id_prefix=text, limit=5))
    return _only(found, "run", text)


def _only(found: Sequence[Claim], what: str, asked: str) -> Claim:
    if len(found) == 1:
        return found[0]
    if not found:
        raise UsageError(f"There is no {what} {asked!r}. `aro status` and `aro runs` list them.")
    ids = ", ".join(claim.run_id if claim.kind == "run" else claim.id for claim in found[:5])
    raise UsageError(f"{asked!r} could be more than one {what}: {ids}. Give one of these ids.")


def paged(store: Store, query: Query) -> Iterator[Claim]:
    """All that match, newest first, read a page at a time. The query's `limit` sizes a page."""
    query = replace(query, limit=query.limit or _PAGE)
    while page := store.claims(query):
        yield from page
        if len(page) != query.limit:
            return
        query = replace(query, before=(page[-1].created_at, page[-1].id))


def labels_of(store: Store, run_id: str) -> dict[str, str]:
    return {label.key: label.value for label in store.labels(run_id)}


def waits_for(store: Store, run: Claim) -> str | None:
    """What keeps an interrupted run: `doubt`, `approval`, an `answer`, or just a `worker`.

    `None` if nothing will come of it. A run that is only recorded never goes on: another does.
    """
    record = record_in(run, Run)
    if record.waiting_on:
        claim = store.claim(record.waiting_on)
        if claim and claim.state in ("in_doubt", "awaiting"):
            return "approval" if claim.kind == "approval" else "doubt"
        return "worker" if record.wrapped else None
    if not record.wrapped and (thread := labels_of(store, run.run_id).get("thread_id")):
        query = Query(project=run.project, kind="run", labels=[("thread_id", thread)], limit=1)
        if any(newest.id != run.id for newest in store.claims(query)):
            return None
    return "answer"
