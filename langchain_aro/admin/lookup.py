"""Finding runs and calls as an operator names them. `project=None` looks in every project.

Nothing here writes to the store.
"""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from langchain_aro.admin.open_calls import OpenCall, open_doubt, open_request
from langchain_aro.errors import UsageError
from langchain_aro.journal.stored import event_lines
from langchain_aro.ledger.leases import owner_is_gone
from langchain_aro.ledger.names import HIDDEN, column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Approval, Run, StoredCall, record_in
from langchain_aro.ledger.run_status import Flag
from langchain_aro.store import Claim, Kind, Query, State, Store
from langchain_aro.values.table import ValueTable

CALLS = (Kind.CALL, Kind.STEP)
_SHORTEST_ID = 4
_PAGE = 200


def in_doubt(store: Store, project: str | None) -> list[OpenCall]:
    """Oldest first."""
    now, found = store.now(), []
    for kind in CALLS:
        for claim in store.claims(
            Query(project=project, kind=kind, states=(State.RUNNING, State.IN_DOUBT))
        ):
            if claim.state == State.IN_DOUBT or owner_is_gone(claim, now):
                found.append(open_doubt(StoredCall.of(claim)))
    return sorted(found, key=lambda call: call.since)


def awaiting_approval(store: Store, project: str | None) -> list[OpenCall]:
    """Oldest first."""
    claims = store.claims(Query(project=project, kind=Kind.APPROVAL, states=(State.AWAITING,)))
    return [open_request(store, claim) for claim in reversed(claims)]


def find_call(store: Store, project: str | None, id: str) -> Claim:
    return _find(store, project, column_text(id).partition(".")[0], CALLS, "call")


def find_approval(store: Store, project: str | None, id: str) -> Claim:
    """A call's own id will not do: under one key, it can ask again with other arguments."""
    start = column_text(id)
    try:
        return _find(store, project, start, ("approval",), "approval request")
    except UsageError:
        for claim in store.claims(
            Query(project=project, kind=Kind.APPROVAL, states=(State.AWAITING,))
        ):
            approval = record_in(claim, Approval)
            if len(start) >= _SHORTEST_ID and approval.call.startswith(start):
                raise UsageError(
                    f"{start} is the id of a call. Its newest open request is {claim.id}, for"
                    f" {claim.name} {ValueTable().readable(approval.args)}. Give that id."
                ) from None
        raise


def _find(store: Store, project: str | None, start: str, kinds: Sequence[str], what: str) -> Claim:
    if len(start) < _SHORTEST_ID:
        raise UsageError(f"Give at least {_SHORTEST_ID} characters of the {what}'s id.")
    queries = (Query(project=project, kind=kind, id_prefix=start, limit=5) for kind in kinds)
    return _only([claim for query in queries for claim in store.claims(query)], what, start)


def find_run(
    store: Store, project: str | None, run: str, projects: Iterable[Project] = ()
) -> Claim:
    """By id, else by run key (the newest run with it), else by the start of an id.

    A run key that redaction hid is found only in `projects`, which are read as a last resort.
    """
    text = column_text(run)

    def newest_with(label: tuple[str, str]) -> list[Claim]:
        keyed = store.claims(Query(project=project, kind=Kind.RUN, labels=[label], limit=20))
        return list({(claim.project, claim.name): claim for claim in reversed(keyed)}.values())

    found = store.claims(Query(project=project, kind=Kind.RUN, run_id=text))
    found = found or newest_with(("run_key", text))
    if not found and len(text) >= _SHORTEST_ID:
        found = store.claims(Query(project=project, kind=Kind.RUN, run_id_prefix=text, limit=5))
    found = found or [
        c for each in projects for c in newest_with(each.hidden_label("run_key", text))
    ]
    return _only(found, "run", text)


def _only(found: Sequence[Claim], what: str, asked: str) -> Claim:
    if len(found) == 1:
        return found[0]
    if not found:
        raise UsageError(f"There is no {what} {asked!r}. `aro status` and `aro runs` list them.")
    ids = ", ".join(claim.run_id if claim.kind == Kind.RUN else claim.id for claim in found[:5])
    raise UsageError(f"{asked!r} could be more than one {what}: {ids}. Give one of these ids.")


def project_names(store: Store) -> list[str]:
    # A project whose only runs are recorded and unsealed has no claim of its own yet.
    queries = Query(kind=Kind.PROJECT, run_id=""), Query(kind=Kind.RUN, states=(State.RUNNING,))
    return sorted({claim.project for query in queries for claim in store.claims(query)})


def labels_for(store: Store, run_id: str, key: str) -> list[tuple[str, str]]:
    """A run's `run_key` or `thread_id` label. If redaction hid it, any hidden one may be that."""
    labels = [label[:2] for label in store.labels(run_id)]
    if plain := [label for label in labels if label[0] == key]:
        return plain
    has_one = b'"%b":{"$ref"' % key.encode() in next(event_lines(store, run_id), b"")
    return [label for label in labels if has_one and label[0] == HIDDEN]


def paged(store: Store, query: Query) -> Iterator[Claim]:
    """All that match, newest first, read a page at a time. The query's `limit` sizes a page."""
    query = replace(query, limit=query.limit or _PAGE)
    while page := store.claims(query):
        yield from page
        if len(page) != query.limit:
            return
        query = replace(query, before=(page[-1].created_at, page[-1].id))


def waits_for(store: Store, run: Claim) -> str | None:
    """What keeps an interrupted run: `doubt`, `approval`, `switch`, `answer` or just `worker`.

    `None` if nothing will come of it. A run that is only recorded never goes on: another does.
    """
    record = record_in(run, Run)
    if record.erased:
        return None
    if run.scope == Flag.ANSWERED:
        return "worker"
    if record.waiting_on:
        claim = store.claim(record.waiting_on)
        if claim and claim.state in (State.IN_DOUBT, State.AWAITING):
            return "approval" if claim.kind == Kind.APPROVAL else "doubt"
        if claim and claim.state == State.OFF:
            return "switch"
        return "worker" if record.wrapped else None
    for label in () if record.wrapped else store.labels(run.run_id):
        if label.key == "thread_id":
            query = Query(project=run.project, kind=Kind.RUN, labels=[label[:2]], limit=1)
            if any(newest.id != run.id for newest in store.claims(query)):
                return None
    return "answer"
