"""`aro resolve`, `approve`, `reject`, `accept`, `retry` and `abandon`. Each takes effect once."""

import sys
from collections.abc import Callable
from decimal import Decimal
from typing import Any

import click
import msgspec

from langchain_aro.admin import lookup
from langchain_aro.admin.open_calls import OpenCall, open_doubt, open_request
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.signing.keys import KeyLoadError, Signer
from langchain_aro.cli.common import Source
from langchain_aro.cli.formats import as_text, period, short_id
from langchain_aro.cli.options import store_options
from langchain_aro.cli.terminal import print_line, safe
from langchain_aro.ledger.records import Run, StoredCall, record_in
from langchain_aro.ledger.run_status import CLOSED
from langchain_aro.store import Claim, Kind, Query, State


def _decision(command: Callable[..., None]) -> click.Command:
    by = click.option("--by", required=True, metavar="NAME", help="Who decides, for the record.")
    note = click.option("--note", help="Why, for the record.")
    return click.command()(by(note(store_options(command))))


def _signing(command: Callable[..., None]) -> Callable[..., None]:
    key = click.option(
        "--key", type=_private_key, metavar="FILE", help="Sign it with your private key."
    )
    shown = click.option(
        "--shown",
        metavar="FINGERPRINT",
        help="Decide only if the call still has this fingerprint, from `aro status --json`.",
    )
    return key(shown(command))


def _private_key(path: str) -> Signer:
    """Never the workers' key by default: an empty variable must not sign with that."""
    if not path:
        raise click.BadParameter("It is empty. Give the path of your private key.")
    try:
        return load_signer(path)
    except KeyLoadError as error:
        if "passphrase" not in str(error) or not sys.stdin.isatty():
            raise
    return load_signer(path, passphrase=click.prompt("Passphrase", hide_input=True, err=True))


def _change(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise click.BadParameter(f"{text!r} is not NAME=VALUE, as in amount=400.")
    return name, value


@_decision
@_signing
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
    """Settle a call that is in doubt, by saying whether it had its effect.

    Check with the provider first. `aro status` lists each doubt with its ID.
    """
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
    verdict = f"resolved as {'executed' if executed else 'not executed'}"
    said["shown"] = _seen(open_doubt(StoredCall.of(claim)), verdict, said)
    is_new = source.ledger_of(claim).resolve(id, executed=executed, result=value, **said)
    _report(source, claim, is_new, verdict)


@_decision
@_signing
@click.argument("id")
@click.option(
    "--expires-in",
    type=period,
    metavar="PERIOD",
    help="How long the approval lasts, as in 15m. Default: 1d if it must be signed, and"
    " otherwise for good.",
)
@click.option(
    "--edit",
    "changes",
    multiple=True,
    type=_change,
    metavar="NAME=VALUE",
    help="Change an argument. VALUE is JSON, unless the argument is text. Repeat it for several.",
)
def approve(source: Source, id: str, changes: tuple[tuple[str, str], ...], **said: Any) -> None:
    """Allow a call once, with exactly the arguments that it asked for, or with your edit.

    `aro status` lists each request with its ID.
    """
    claim = lookup.find_approval(source.store, source.project, id)
    call = open_request(source.store, claim)
    edit = {name: _value(call, name, text) for name, text in changes}
    verdict = f"approved with {as_text(edit)}" if edit else "approved"
    said["shown"] = _seen(call, verdict, said)
    _report(source, claim, source.ledger_of(claim).approve(claim.id, edit=edit, **said), verdict)


def _value(call: OpenCall, name: str, text: str) -> Any:
    """An order's id stays text though it looks like a number, and an exact amount stays exact."""
    if isinstance(call.args.get(name), str | Decimal):
        return text
    try:
        return msgspec.json.decode(text)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return text


@_decision
@_signing
@click.argument("id")
def reject(source: Source, id: str, **said: Any) -> None:
    """Refuse a call that waits for approval. The model is told so, with the note."""
    claim = lookup.find_approval(source.store, source.project, id)
    _report(source, claim, source.ledger_of(claim).reject(claim.id, **said), "rejected")


def _seen(call: OpenCall, verdict: str, said: dict[str, Any]) -> str | None:
    """Show what is about to be signed, as the store may have changed since the signer looked."""
    shown: str | None = said["shown"]
    if said["key"] is None or shown is not None:
        return shown
    requester = f", requested by {call.requester}" if call.requester else ""
    print_line(safe(f"{call.tool} {as_text(call.readable_args)} in {call.project}{requester}"))
    if sys.stdin.isatty():
        click.confirm(safe(f"Sign this as {verdict}?"), abort=True, err=True)
    return call.fingerprint


@_decision
@click.argument("run")
def abandon(source: Source, run: str, **said: Any) -> None:
    """Close a run for good, and seal it. Its doubts stay open."""
    claim = source.find_run(run)
    is_new = source.ledger_of(claim).abandon(claim.run_id, **said)
    fate = claim.state if claim.state in CLOSED else "abandoned"
    state = "is abandoned." if is_new else f"was {fate} already. Nothing changed."
    print_line(safe(f"Run {short_id(claim.run_id)} {state}"))
    for doubt in lookup.in_doubt(source.store, claim.project):
        if doubt.run_id == claim.run_id:
            print_line(safe(f"Its call {short_id(doubt.id)} of {doubt.tool} is still in doubt."))


@_decision
@click.argument("run")
def accept(source: Source, run: str, **said: Any) -> None:
    """Let a run that diverged go on under the new code.

    A run has diverged when its code asks for a different effect than it did before it stopped.
    Guarded tools still do not repeat.
    """
    claim = source.find_run(run)
    _report_ready(claim, source.ledger_of(claim).accept(claim.run_id, **said), "accepted")


@_decision
@click.argument("run")
def retry(source: Source, run: str, **said: Any) -> None:
    """Have recovery resume a run that failed or was cancelled."""
    claim = source.find_run(run)
    _report_ready(claim, source.ledger_of(claim).retry(claim.run_id, **said), "marked for a retry")


def _report_ready(run: Claim, is_new: bool, verdict: str) -> None:
    said = f"was {verdict} already. Nothing changed."
    if is_new:
        said = f"is {verdict}. It goes on when a worker recovers it, or its request is sent again."
    print_line(safe(f"Run {short_id(run.run_id)} {said}"))


def _report(source: Source, claim: Claim, is_new: bool, verdict: str) -> None:
    subject = f"Call {short_id(claim.id)} of {claim.name}"
    now = source.store.claim(claim.id)
    if now and now.state in (State.AWAITING, State.IN_DOUBT):
        yours = "has your signature" if is_new else "had your signature already"
        print_line(safe(f"{subject} {yours}, and waits for more who sign the same."))
        return
    if not is_new:
        print_line(safe(f"{subject} was {verdict} already. Nothing changed."))
        return
    print_line(safe(f"{subject} is {verdict}."))
    for run in source.store.claims(Query(kind=Kind.RUN, run_id=claim.run_id)):
        record = record_in(run, Run)
        if record.erased or run.state in (State.COMPLETED, *CLOSED):
            continue
        recovers = record.wrapped and run.state not in (State.FAILED, State.CANCELLED)
        when = "a worker recovers it, or its" if recovers else "its"
        print_line(safe(f"Run {short_id(run.run_id)} goes on when {when} request is sent again."))
