"""`aro log`: noticing runs that were removed, reordered or rewritten."""

import sys
from contextlib import closing
from typing import TYPE_CHECKING, Any

import click

from langchain_aro.artifact.files import write_output
from langchain_aro.artifact.head import sign_head
from langchain_aro.artifact.log import LogReport, check_folder
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.cli.options import json_option, key_option, store_option, store_options
from langchain_aro.cli.output import STDOUT
from langchain_aro.cli.terminal import (
    counted,
    print_facts,
    print_json,
    print_line,
    progress,
    verdict,
)
from langchain_aro.errors import UsageError

if TYPE_CHECKING:
    from langchain_aro.cli.common import Source


@click.group()
def log() -> None:
    """Check that no run was removed, reordered or rewritten."""


@log.command()
@click.option(
    "-o",
    "--output",
    default=STDOUT,
    metavar="FILE",
    help="Write the head to this file, instead of printing it.",
)
@store_options
def head(source: "Source", output: str) -> None:
    """Print a project's head: a signed note of where its log ends.

    Keep it away from the store. `aro log verify --head` then proves that no run was cut off.
    """
    seals = [seal for name in source.project_names() if (seal := source.store.last_seal(name))]
    if not seals:
        raise UsageError(
            "No run has been sealed there, so there is no head."
            " Check --store, or ask again when a run has ended."
        )
    if len(seals) > 1:
        found = ", ".join(seal.project for seal in seals)
        raise UsageError(f"Each project has its own head. Choose with --project: {found}.")
    signed = sign_head(seals[0].record, load_signer(create=False))
    if output == STDOUT:
        print_line(signed.decode())
        return
    write_output(output, [signed + b"\n"])


@log.command()
@click.argument("folder", required=False)
@click.option(
    "--head",
    "head_file",
    metavar="FILE",
    help="A head that you kept from `aro log head`. The log must still contain it.",
)
@key_option
@store_option
@click.option("--project", metavar="NAME", help="Only this project. Default: all.")
@click.option(
    "--first-seal",
    type=click.IntRange(0),
    default=0,
    metavar="NUMBER",
    help="The oldest seal that FOLDER should hold, if you delete old files.",
)
@json_option
def verify(
    folder: str | None,
    head_file: str | None,
    trusted_keys: tuple[str, ...] | None,
    store: str | None,
    project: str | None,
    first_seal: int,
    as_json: bool,
) -> None:
    """Check the chain of seals and each run: in the store, or in a FOLDER of artifacts.

    In a store, it also reports each effect that no seal covers. Exits with 0 only if nothing is
    amiss.
    """
    if folder is not None and store:
        raise click.UsageError("Give a FOLDER or --store, not both.")
    if folder is None and first_seal:
        raise click.UsageError("--first-seal is for a FOLDER. A store keeps every seal.")
    noun = "run" if folder is None else "file"
    with progress() as tell:
        options: dict[str, Any] = {
            "head": head_file,
            "trusted_keys": trusted_keys,
            "progress": lambda done, of: tell(f"Checked {done:,} of {counted(of, noun)}"),
        }
        if folder is None:
            report = _check_store(store, project, **options)
        else:
            report = check_folder(folder, project=project, first_seq=first_seal, **options)
    if as_json:
        print_json(report)
    else:
        _print(report)
    sys.exit(0 if report.ok else 1)


@log.command()
@store_options
def seal(source: "Source") -> None:
    """Seal each effect that the log lacks, as after a kill. Workers can go on meanwhile."""
    from langchain_aro.admin.unsealed import seal_all

    def seals() -> int:
        newest = map(source.store.last_seal, source.project_names())
        return sum(each.seq + 1 for each in newest if each)

    before = seals()
    for name in source.project_names():
        seal_all(source.project_named(name))
    print_line(f"The log has {counted(seals() - before, 'new seal')}.")


def _check_store(store: str | None, project: str | None, **options: Any) -> LogReport:
    """An auditor's check of a folder does not wait for these imports."""
    from langchain_aro.admin.audit import check_store
    from langchain_aro.admin.lookup import project_names
    from langchain_aro.ledger.names import column_text
    from langchain_aro.plugins import Plugins

    with closing(Plugins().open_store(store, create=False)) as opened:
        return check_store(
            opened, [column_text(project)] if project else project_names(opened), **options
        )


def _print(report: LogReport) -> None:
    extent = f"{counted(report.runs, 'run')} under {counted(report.seals, 'seal')}"
    print_line(f"{verdict('verified' if report.ok else 'not verified', report.ok)}: {extent}")
    facts: list[tuple[str, str]] = [(each.kind, each.message) for each in report.findings]
    if pruned := getattr(report, "pruned", 0):
        facts.append(("pruned", f"{counted(pruned, 'run')}, with only the seals left"))
    if pending := getattr(report, "pending", 0):
        facts.append(("pending", f"{counted(pending, 'call')}, which a live worker will seal"))
    if resumable := getattr(report, "resumable", 0):
        calls = counted(resumable, "call")
        facts.append(
            ("resumable", f"{calls} of crashed runs, unsealed until recovery or `aro log seal`")
        )
    if head := report.head:
        facts.append(("head", f"seal {head.entry.log.seq} of {head.project}, noted {head.at}"))
    else:
        facts.append(("head", "none given, so the loss of the newest runs may not show"))
    print_facts(facts, 12)
