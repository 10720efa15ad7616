"""`aro runs`."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice, product

import click
from msgspec.structs import replace

from langchain_aro.admin import lookup
from langchain_aro.cli.common import Source, label_option
from langchain_aro.cli.formats import clock, duration, moment, short_id
from langchain_aro.cli.options import json_option, store_options
from langchain_aro.cli.terminal import print_json, print_line, safe, shorten
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.names import HIDDEN, TOOL, column_text
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.store import Claim, Kind, Query, State, Store

_MOST_LABELS = 8
_FEW = 1000
STATUSES = (
    "running",
    "completed",
    "failed",
    "cancelled",
    "interrupted",
    "resumed",
    "crashed",
    "parked",
    "abandoned",
)


@dataclass(frozen=True)
class RunSummary:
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


@click.command()
@click.option(
    "--status",
    "statuses",
    multiple=True,
    type=click.Choice([*STATUSES, "paused"]),
    metavar="STATUS",
    help=f"Any of {', '.join(STATUSES)}. paused is interrupted. Repeat it for several.",
)
@label_option("An entry of the run's metadata, or its run_key or thread_id.")
@click.option("--tool", "tools", multiple=True, metavar="NAME", help="It called this tool.")
@click.option("--since", type=moment, metavar="TIME", help="Started then or later: 2h, 2027-01-31.")
@click.option("--until", type=moment, metavar="TIME", help="Started before then.")
@click.option("--limit", type=click.IntRange(1, 10**9), default=20, help="The size of a page: 20.")
@click.option("--after", metavar="RUN", help="The page that follows this run.")
@json_option
@store_options
def runs(
    source: Source,
    statuses: tuple[str, ...],
    labels: tuple[tuple[str, str], ...],
    tools: tuple[str, ...],
    since: float | None,
    until: float | None,
    limit: int,
    after: str | None,
    as_json: bool,
) -> None:
    """List runs, newest first."""
    if len(labels) + len(tools) > _MOST_LABELS:
        raise click.UsageError(f"Give at most {_MOST_LABELS} of --label and --tool together.")
    wanted = {"interrupted" if status == "paused" else status for status in statuses}
    # A run whose worker died is stored as running until someone takes it up.
    states = sorted(wanted | {"running"} if "crashed" in wanted else wanted)
    ends = [] if until is None else [(until, "")]
    if after is not None:
        last = source.find_run(after)
        ends.append((last.created_at, last.id))
    query = Query(
        project=source.project,
        kind=Kind.RUN,
        states=states or None,
        labels=[*labels, *((TOOL, column_text(tool)) for tool in tools)],
        since=since,
        before=min(ends, default=None),
        limit=min(limit + 1, 1000),
    )
    found = list(islice(_matching(source, query, wanted), limit + 1))
    if as_json:
        print_json(found[:limit])
    elif found:
        _print_table(found[:limit])
    else:
        print_line("No runs match.")
    if len(found) > limit and not as_json:
        print_line(f"There are more: add --after {short_id(found[limit - 1].run_id)}", err=True)


def _matching(source: Source, query: Query, wanted: set[str]) -> Iterator[RunSummary]:
    store, now = source.store, source.store.now()
    # One state at a time, so that each stream comes in order from an index.
    states = [(state,) for state in query.states] if query.states else [None]
    forms = product(_in_every_form(source, query), states)
    pages = [_stream(store, replace(form, states=state)) for form, state in forms]
    for claim in heapq.merge(*pages, key=lambda run: (run.created_at, run.id), reverse=True):
        status = status_of(claim, now)
        if status in wanted or not wanted:
            yield RunSummary.of(store, claim, status)


def _stream(store: Store, query: Query) -> Iterable[Claim]:
    """A store searches by the label. If few runs have the state, it is quicker to look at each."""
    if query.states and query.labels:
        few = store.claims(replace(query, labels=(), limit=_FEW))
        if len(few) < _FEW:
            wanted = set(query.labels)
            return [run for run in few if wanted <= {each[:2] for each in store.labels(run.run_id)}]
    return lookup.paged(store, query)


def _in_every_form(source: Source, query: Query) -> Iterator[Query]:
    """A label that redaction would change is stored as a digest, which each project keys."""
    yield query
    for project in source.projects() if query.labels else ():
        forms = product(*((pair, project.hidden_label(*pair)) for pair in query.labels))
        for labels in islice(forms, 1, None):
            # A digest first: the store starts from the first label, and few have one.
            ordered = sorted(labels, key=lambda pair: pair[0] != HIDDEN)
            yield replace(query, project=project.name, labels=ordered)


def _print_table(found: list[RunSummary]) -> None:
    rows = [("RUN", "STARTED", "STATUS", "TOOK", "PROJECT", "NAME", "RUN KEY")]
    for run in found:
        took = duration((run.updated_at - run.created_at).total_seconds())
        rows.append(
            (
                safe(short_id(run.run_id)),
                clock(run.created_at),
                safe(run.status),
                "" if run.status in (State.RUNNING, State.CRASHED, State.PARKED) else took,
                shorten(run.project, 24),
                shorten(run.name, 24),
                shorten(run.run_key or "", 40),
            )
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print_line("  ".join(map(str.ljust, row, widths)).rstrip())
