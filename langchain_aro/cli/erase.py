"""`aro erase`."""

import sys
from collections.abc import Iterator, Sequence

import click

from langchain_aro.admin import erasure
from langchain_aro.admin.erasure import Erasure, Subject
from langchain_aro.cli.common import Source, label_option
from langchain_aro.cli.options import json_option, store_options
from langchain_aro.cli.terminal import counted, print_json, print_line, progress, safe
from langchain_aro.errors import UsageError

_SHOWN = 50


@click.command()
@label_option("An entry of the runs' metadata.")
@click.option(
    "--run", "runs", multiple=True, metavar="RUN", help="Erase this run, given its id or run key."
)
@click.option("--call", "calls", multiple=True, metavar="ID", help="Erase this guarded call.")
@click.option("--by", required=True, metavar="NAME", help="Who erases. It stays in the artifacts.")
@click.option(
    "--reason",
    default="",
    help="Why it is erased. This stays in the artifacts, so do not name the person.",
)
@click.option("--dry-run", is_flag=True, help="Say what would go, and change nothing.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
@store_options
def erase(
    source: Source,
    labels: tuple[tuple[str, str], ...],
    runs: tuple[str, ...],
    calls: tuple[str, ...],
    by: str,
    reason: str,
    dry_run: bool,
    yes: bool,
    as_json: bool,
) -> None:
    """Erase the content of some runs from the store and from exported files, for good.

    Their artifacts still verify, and their effects still cannot repeat. Exits with 0 only if
    something matched and nothing is pending. After an interruption, run it again.
    """
    if len(dict(labels)) < len(set(labels)):
        raise click.UsageError("A run must have every label. Erase one value of a key at a time.")
    subject = Subject(dict(labels), runs, calls)
    names = source.project_names()
    if (runs or calls) and len(names) > 1:
        raise UsageError(f"--run and --call need one --project: {', '.join(names)}.")

    def everywhere(*, dry_run: bool) -> list[Erasure]:
        doing = "Looked at" if dry_run else "Erased"
        with progress() as tell:
            reports = [
                erasure.erase(
                    source.project_named(name),
                    subject,
                    by=by,
                    reason=reason,
                    dry_run=dry_run,
                    progress=lambda done, of, noun: tell(
                        f"{doing} {done:,} of {counted(of, noun)}"
                    ),
                )
                for name in names
            ]
        return [report for report in reports if not report.found_nothing]

    if not (dry_run or yes) and (plans := everywhere(dry_run=True)):
        _print(plans, err=True)
        click.confirm("Erase this? It cannot be undone (--yes skips this)", abort=True, err=True)
    reports = everywhere(dry_run=dry_run)
    if as_json:
        print_json(reports)
    elif reports:
        _print(reports, err=False)
    else:
        print_line("No run matches, so nothing was erased. `aro runs --json` shows their labels.")
    sys.exit(0 if reports and all(reports) else 1)


def _print(reports: Sequence[Erasure], *, err: bool) -> None:
    for report in reports:
        for line in _lines(report):
            print_line(safe(line), err=err)


def _lines(report: Erasure) -> Iterator[str]:
    yield (
        f"{'Would erase' if report.dry_run else 'Erased'} {counted(len(report.runs), 'run')},"
        f" {counted(len(report.calls), 'guarded call')} and {counted(len(report.files), 'file')}"
        f" of {report.project}."
    )
    # The runs that nobody asked for come first, as they are the ones to look at.
    runs = sorted(report.runs, key=lambda run: run.because == "has the label")
    yield from _listed([f"run {run.run_id} ({run.status}) {run.because}" for run in runs])
    yield from _listed(report.files)
    if report.threads:
        yield "Their threads, which the store forgets:"
        yield from _listed(report.threads)
    for call in report.doubts:
        yield f"Call {call} stays in doubt, without its arguments. `aro resolve` settles it."
    yield from (f"Warning: {warning}" for warning in report.warnings)
    for title, copies in (
        ("Not erased yet. Run this again when each is dealt with:", report.pending),
        ("Out of reach:", report.unreached),
    ):
        if copies:
            yield title
            yield from (f"  {copy.place}: {copy.advice}" for copy in copies)


def _listed(items: Sequence[object]) -> Iterator[str]:
    yield from (f"  {item}" for item in items[:_SHOWN])
    if len(items) > _SHOWN:
        yield f"  and {len(items) - _SHOWN:,} more; --json lists every one"
