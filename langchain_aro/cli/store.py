"""`aro store`."""

import sys
from contextlib import closing

import click

from langchain_aro.admin.upkeep.copy import copy_project
from langchain_aro.admin.upkeep.encrypt import encrypt_store
from langchain_aro.admin.webhook import Webhook
from langchain_aro.cli.common import Source
from langchain_aro.cli.options import json_option, store_option, store_options
from langchain_aro.cli.terminal import counted, print_json, print_line, progress, safe
from langchain_aro.errors import ConflictError, UsageError
from langchain_aro.ledger.delivery import UNSENT, kept_copies
from langchain_aro.ledger.leases import owner_is_gone
from langchain_aro.ledger.names import column_text
from langchain_aro.plugins import Plugins
from langchain_aro.store import Claim, Kind, Query, State, Store


@click.group()
def store() -> None:
    """Copy or encrypt a store, or send its backlog."""


@store.command()
@click.argument("src")
@click.argument("dst")
@click.option("--project", metavar="NAME", help="Only this project. Default: all in the store.")
@json_option
def copy(src: str, dst: str, project: str | None, as_json: bool) -> None:
    """Copy projects to another store, with their keys, doubts and chain of seals.

    Stop the workers first, and start them again on DST. SRC is not changed.
    """
    if not (src and dst):
        raise UsageError("SRC or DST is empty. Give a path or a URL for each.")
    plugins, results = Plugins(), []
    with (
        closing(plugins.open_store(src, create=False)) as source,
        closing(plugins.open_store(dst, create=True)) as target,
    ):
        for identity in _idle_projects(source, project and column_text(project)):
            copied = copy_project(source, target, identity)
            results.append({"project": identity.project, **copied._asdict()})
            if not as_json:
                counts = (
                    f"{counted(copied.runs, 'run')}, {counted(copied.claims, 'claim')} and"
                    f" {counted(copied.seals, 'seal')}"
                )
                print_line(f"{safe(identity.project)}: copied {counts} to {safe(target)}")
    if as_json:
        print_json(results)


def _idle_projects(source: Store, name: str | None) -> list[Claim]:
    identities = source.claims(Query(project=name, kind=Kind.PROJECT, run_id=""))
    if not identities:
        raise UsageError(f"{source} has no project{f' named {name}' if name else ''}.")
    if any(identity.state == State.COPYING for identity in identities):
        raise ConflictError(f"{source} is itself an unfinished copy. Copy from the original.")
    for claim in source.claims(Query(project=name, states=(State.RUNNING,))):
        if claim.owner and not owner_is_gone(claim, source.now()):
            raise ConflictError(
                f"A worker of {claim.project} is still using {source}. Stop the workers, then copy."
            )
    return sorted(identities, key=lambda identity: identity.project)


@store.command()
@store_option
@click.option(
    "--adopt-plain-rows",
    is_flag=True,
    help="Also take in rows that a worker without the key wrote to an encrypted store.",
)
@json_option
def encrypt(store: str | None, adopt_plain_rows: bool, as_json: bool) -> None:
    """Encrypt a store, or move it to a new key: the first one in $ARO_ENCRYPTION_KEY.

    Stop any worker that lacks that key first. After an interruption, run it again.
    """
    with closing(Plugins().open_store(store, create=False)) as opened, progress() as tell:
        rewritten = encrypt_store(
            opened,
            adopt_plain_rows=adopt_plain_rows,
            progress=lambda rows: tell(f"Rewrote {counted(rows, 'row')} so far"),
        )
    key_id = opened.keys[0].id
    if as_json:
        print_json({"key_id": key_id, "rewritten": rewritten})
    else:
        rows = counted(rewritten, "row")
        print_line(f"Rewrote {rows}. All of {safe(opened)} is encrypted with the key {key_id}.")


@store.command()
@store_options
@json_option
def send(source: Source, as_json: bool) -> None:
    """Send the sealed runs that have not reached their destinations, and list what is left.

    That includes erased content which a destination still keeps. Exits with 0 if nothing is left.
    """
    states = (*UNSENT, State.KEPT)
    backlog = Query(project=source.project, kind=Kind.DELIVERY, states=states)
    before = source.store.claims(backlog)
    for name in sorted({claim.project for claim in before}):
        source.project_named(name).deliveries.send(states=states)
    left = source.store.claims(backlog)
    unannounced = _announce(source)
    sent = len({claim.id for claim in before} - {claim.id for claim in left})
    if as_json:
        rows = [
            {
                "project": claim.project,
                "run_id": claim.run_id,
                "destination": claim.name,
                "kept": kept_copies(claim),
            }
            for claim in left
        ]
        print_json(
            {"sent": sent, "left": rows} | ({"unannounced": unannounced} if unannounced else {})
        )
    else:
        print_line(f"{sent} sent, {len(left)} left")
        _print_left(left, {each.name for each in source.plugins.hook.aro_destination()})
        if unannounced:
            print_line(f"{counted(unannounced, 'message')} did not reach the webhook")
    sys.exit(1 if left or unannounced else 0)


def _announce(source: Source) -> int:
    """Send the webhook's messages, if there is one here. Returns how many are left."""
    for name in source.project_names():
        if (webhook := Webhook.configured_for(source.project_named(name))) is None:
            return 0
        webhook.send()
    return len(
        source.store.claims(Query(project=source.project, kind=Kind.NOTIFICATION, states=UNSENT))
    )


def _print_left(left: list[Claim], configured: set[str]) -> None:
    for claim in left:
        if claim.state != State.KEPT:
            print_line(f"{safe(claim.run_id)}: has not reached {safe(claim.name)}")
        for address in kept_copies(claim):
            print_line(f"{safe(claim.run_id)}: erased content is kept in {safe(address)}")
    for name in sorted({claim.name for claim in left} - configured):
        print_line(
            f"No plugin here is set up for {safe(name)}. Set it up, or call recorder.flush() in a"
            " program that has it."
        )
