"""Searching runs, at a cost that follows the page and not the store."""

import heapq
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice, product

from msgspec.structs import replace

from langchain_aro.admin import lookup
from langchain_aro.errors import UsageError
from langchain_aro.ledger.names import HIDDEN, TOOL, column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.ledger.run_status import run_status
from langchain_aro.store import Claim, Kind, Query, State, Store

MOST_LABELS = 8
_FEW = 1000
_SAMPLE = 20
STATUSES = (
    "running",
    "completed",
    "failed",
    "cancelled",
    "interrupted",
    "resumed",
    "crashed",
    "parked",
    "diverged",
    "abandoned",
    "superseded",
)

_ALSO_STORED_AS = {"crashed": "running", "cancelled": "running", "diverged": "failed"}
"""A run's claim does not always say it: see `run_status`."""


@dataclass(frozen=True)
class RunSummary:
    """A run, as a line of a list."""

    run_id: str
    project: str
    name: str
    status: str
    run_key: str | None
    created_at: datetime
    updated_at: datetime
    attempts: int
    wrapped: bool
    waiting_on: str | None
    tools: list[str]
    labels: dict[str, str]

    @classmethod
    def of(cls, store: Store, claim: Claim, status: str) -> "RunSummary":
        record, labels = record_in(claim, Run), store.labels(claim.run_id)
        named = {each.key: each.value for each in labels if not each.key.startswith("aro:")}
        return cls(
            run_id=claim.run_id,
            project=claim.project,
            name=claim.name,
            status=status,
            run_key=named.pop("run_key", None),
            created_at=datetime.fromtimestamp(claim.created_at, UTC),
            updated_at=datetime.fromtimestamp(claim.updated_at, UTC),
            attempts=record.attempt,
            wrapped=record.wrapped,
            waiting_on=record.waiting_on if status == State.INTERRUPTED else None,
            tools=[each.value for each in labels if each.key == TOOL],
            labels=named,
        )


def search_runs(
    store: Store,
    project: str | None,
    projects: Iterable[Project],
    *,
    statuses: Collection[str] = (),
    labels: Sequence[tuple[str, str]] = (),
    tools: Sequence[str] = (),
    since: float | None = None,
    until: float | None = None,
    after: Claim | None = None,
    limit: int,
) -> list[RunSummary]:
    """Newest first. `projects` are read only to find a label that redaction hid."""
    if len(labels) + len(tools) > MOST_LABELS:
        raise UsageError(f"Give at most {MOST_LABELS} labels and tools together.")
    wanted = {*statuses, *(["diverged"] if "failed" in statuses else [])}
    states = sorted({*wanted, *(_ALSO_STORED_AS.get(status, status) for status in wanted)})
    ends = [] if until is None else [(until, "")]
    ends += [(after.created_at, after.id)] if after else []
    query = Query(
        project=project,
        kind=Kind.RUN,
        labels=[*labels, *((TOOL, column_text(tool)) for tool in tools)],
        since=since,
        before=min(ends, default=None),
        limit=min(limit, 1000),
    )
    # One state at a time, so that each stream comes in order from an index.
    each_state = [(state,) for state in states] if states else [None]
    forms = product(_in_every_form(query, projects), each_state)
    streams = [_stream(store, replace(form, states=state)) for form, state in forms]
    newest = heapq.merge(*streams, key=lambda run: (run.created_at, run.id), reverse=True)
    now = store.now()
    found = (
        RunSummary.of(store, claim, status)
        for claim in newest
        if (status := run_status(claim, now)) in wanted or not wanted
    )
    return list(islice(found, limit))


def _stream(store: Store, query: Query) -> Iterator[Claim]:
    """A store searches by the label. If few runs have the state, it is quicker to look at each."""
    if query.states and query.labels and not _label_will_do(store, query):
        wanted, looked = set(query.labels), 0
        for run in islice(lookup.paged(store, replace(query, labels=())), _FEW):
            if wanted <= {each[:2] for each in store.labels(run.run_id)}:
                yield run
            looked, query = looked + 1, replace(query, before=(run.created_at, run.id))
        if looked < _FEW:
            return
    yield from lookup.paged(store, query)


def _label_will_do(store: Store, query: Query) -> bool:
    """Whether few runs have the labels, or many of the newest that do also have the state."""
    newest = store.claims(replace(query, states=None, limit=_SAMPLE))
    in_state = sum(run.state in (query.states or ()) for run in newest)
    return len(newest) < _SAMPLE or in_state * 4 > _SAMPLE


def _in_every_form(query: Query, projects: Iterable[Project]) -> Iterator[Query]:
    """A label that redaction would change is stored as a digest, which each project keys."""
    yield query
    for project in projects if query.labels else ():
        forms = product(*((pair, project.hidden_label(*pair)) for pair in query.labels))
        for labels in islice(forms, 1, None):
            # A digest first: the store starts from the first label, and few have one.
            ordered = sorted(labels, key=lambda pair: pair[0] != HIDDEN)
            yield replace(query, project=project.name, labels=ordered)
