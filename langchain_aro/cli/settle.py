"""`aro resolve`, `approve`, `reject` and `abandon`. Each takes effect once."""

from collections.abc import Callable
from typing import Any

import click
import msgspec

from langchain_aro.admin import lookup
from langchain_aro.cli.common import Source
from langchain_aro.cli.formats import period, short_id
from langchain_aro.cli.options import store_options
from langchain_aro.cli.terminal import print_line, safe
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.store import Claim, Kind, Query, State


def _decision(command: Callable[..., None]) -> click.Command:
    by = click.option("--by", required=True, metavar="NAME", help="Who decides, for the record.")
    note = click.option("--note", help="Why, for the record.")
    return click.command()(by(note(store_options(command))))


@_decision
@click.argument("id")
@click.option("--executed", is_flag=True, help="It happened, so it is not made again.")
@click.option(
    "--result", metavar="JSON", help="With --executed: what the agent gets as its result."
)
@click.option("--not-executed", is_flag=True, help="It did not happen, so it may be made.")
@click.option(
    "--new-key", is_flag=True, help="With --not-executed: send it with a new idempotency key."
)
def resolve(
    source: Source, id: str, executed: bool, result: str | None, not_executed: bool, **said: Any
) -> None:
    """Settle a call that is in doubt."""
    if executed == not_executed:
        raise click.UsageError("Give either --executed or --not-executed.")
    if result is not None and not executed:
        raise click.UsageError("--result goes only with --executed.")
    if said["new_key"] and executed:
        raise click.UsageError("--new-key goes only with --not-executed.")
    try:
        value = None if result is None else msgspec.json.decode(result)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise click.UsageError(
            f"""--result is not JSON: {safe(error)}. Text needs quotes of its own: '"refunded"'."""
        ) from None
    claim = lookup.find_call(source.store, source.project, id)
    is_new = source.ledger_of(claim).resolve(id, executed=executed, result=value, **said)
    _report(source, claim, is_new, f"resolved as {'executed' if executed else 'not executed'}")


@_decision
@click.argument("id")
@click.option(
    "--expires-in", type=period, metavar="PERIOD", help="Ask again unless it is used by then: 15m."
)
def approve(source: Source, id: str, **said: Any) -> None:
    """Allow a call once, with exactly the arguments that it asked for."""
    claim = lookup.find_approval(source.store, source.project, id)
    _report(source, claim, source.ledger_of(claim).approve(claim.id, **said), "approved")


@_decision
@click.argument("id")
def reject(source: Source, id: str, **said: Any) -> None:
    """Refuse a call. The model is told so, with the note."""
    claim = lookup.find_approval(source.store, source.project, id)
    _report(source, claim, source.ledger_of(claim).reject(claim.id, **said), "rejected")


@_decision
@click.argument("run")
def abandon(source: Source, run: str, **said: Any) -> None:
    """Close a run for good, and seal it. Its doubts stay open."""
    claim = source.find_run(run)
    is_new = source.ledger_of(claim).abandon(claim.run_id, **said)
    state = "is abandoned." if is_new else "was abandoned already. Nothing changed."
    print_line(safe(f"Run {short_id(claim.run_id)} {state}"))
    for doubt in lookup.in_doubt(source.store, claim.project):
        if doubt.run_id == claim.run_id:
            print_line(safe(f"Its call {short_id(doubt.id)} of {doubt.tool} is still in doubt."))


def _report(source: Source, claim: Claim, is_new: bool, verdict: str) -> None:
    subject = f"Call {short_id(claim.id)} of {claim.name}"
    if not is_new:
        print_line(safe(f"{subject} was {verdict} already. Nothing changed."))
        return
    print_line(safe(f"{subject} is {verdict}."))
    for run in source.store.claims(Query(kind=Kind.RUN, run_id=claim.run_id)):
        record = record_in(run, Run)
        if record.erased or run.state in (State.COMPLETED, State.ABANDONED):
            continue
        recovers = record.wrapped and run.state not in (State.FAILED, State.CANCELLED)
        when = "a worker recovers it, or its" if recovers else "its"
        print_line(safe(f"Run {short_id(run.run_id)} goes on when {when} request is sent again."))
