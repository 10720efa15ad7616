"""`aro runs`."""

import click

from langchain_aro.admin.browse.search import MOST_LABELS, STATUSES, RunSummary, search_runs
from langchain_aro.cli.common import Source, label_option
from langchain_aro.cli.formats import clock, duration, moment, short_id
from langchain_aro.cli.options import json_option, store_options
from langchain_aro.cli.terminal import print_json, print_line, print_table, safe, shorten
from langchain_aro.store import State


@click.command()
@click.option(
    "--status",
    "statuses",
    multiple=True,
    type=click.Choice([*STATUSES, "paused"]),
    metavar="STATUS",
    help=f"Only runs with this status: {', '.join(STATUSES)}. A paused run is listed as"
    " interrupted. Repeat it for several.",
)
@label_option("An entry of the run's metadata, or its run_key or thread_id.")
@click.option(
    "--tool", "tools", multiple=True, metavar="NAME", help="Only runs that called this tool."
)
@click.option(
    "--since",
    type=moment,
    metavar="TIME",
    help="Only runs started since then, as in 2h or 2027-01-31.",
)
@click.option("--until", type=moment, metavar="TIME", help="Only runs started before then.")
@click.option(
    "--limit", type=click.IntRange(1, 10**9), default=20, help="How many runs to list. Default: 20."
)
@click.option("--after", metavar="RUN", help="List the next page, which follows this run.")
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
    if len(labels) + len(tools) > MOST_LABELS:
        raise click.UsageError(f"Give at most {MOST_LABELS} of --label and --tool together.")
    found = search_runs(
        source.store,
        source.project,
        source.projects(),
        statuses={"interrupted" if status == "paused" else status for status in statuses},
        labels=labels,
        tools=tools,
        since=since,
        until=until,
        after=None if after is None else source.find_run(after),
        limit=limit + 1,
    )
    if as_json:
        print_json(found[:limit])
    elif found:
        _print_table(found[:limit])
    else:
        print_line("No runs match.")
    if len(found) > limit and not as_json:
        print_line(f"There are more: add --after {short_id(found[limit - 1].run_id)}", err=True)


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
    print_table(rows)
