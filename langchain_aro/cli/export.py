"""`aro export`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import click
from msgspec.structs import replace

from langchain_aro.admin.decisions import Ledger
from langchain_aro.admin.erasure.selection import runs_labelled
from langchain_aro.admin.export import Export, Exporter, format_for
from langchain_aro.admin.lookup import paged
from langchain_aro.admin.unsealed import seal_all
from langchain_aro.admin.withholding import Choice
from langchain_aro.cli.common import Source, label_option
from langchain_aro.cli.options import json_option, store_options
from langchain_aro.cli.output import STDOUT, output_path
from langchain_aro.cli.terminal import counted, print_json, print_line, safe
from langchain_aro.errors import AROError, UsageError
from langchain_aro.ledger.project import Project
from langchain_aro.store import Claim, Kind, Query

Format = Literal["json", "jsonl", "aetheris"]


@click.command()
@click.argument("run", required=False)
@label_option("Every run with this label.")
@click.option("--all", "every_run", is_flag=True, help="Every run, and every effect outside one.")
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="PATH",
    help="The file to write, or - for a pipe. For many runs, give a folder.",
)
@click.option(
    "--format",
    type=click.Choice(["json", "jsonl", "aetheris"]),
    help="Default: by the file's suffix (.jsonl, or .zip for aetheris), or else json.",
)
@click.option(
    "--withhold",
    "parts",
    multiple=True,
    metavar="PART",
    help="Leave out this content: all, a part of every event such as input, or a part of one"
    " kind such as tool.output.",
)
@click.option(
    "--withhold-text",
    "texts",
    multiple=True,
    metavar="TEXT",
    help="Leave out every value that contains this text.",
)
@click.option("--by", default="", metavar="NAME", help="Who leaves content out, for the record.")
@click.option("--reason", default="", help="Why it is left out, for the record.")
@json_option
@store_options
def export(
    source: Source,
    run: str | None,
    labels: tuple[tuple[str, str], ...],
    every_run: bool,
    output: str,
    format: Format | None,
    parts: tuple[str, ...],
    texts: tuple[str, ...],
    by: str,
    reason: str,
    as_json: bool,
) -> None:
    """Write a run, given its id or run key, as an artifact; or many runs, a file for each.

    A run that crashed is sealed as such first. Exits with 0 only if every run was written.
    """
    if [run is not None, bool(labels), every_run].count(True) != 1:
        raise click.UsageError("Give one of RUN, --label and --all.")
    if output == STDOUT and (run is None or as_json):
        raise click.UsageError("-o - takes one RUN, and no --json.")
    exporter, path = Exporter(Choice(parts, texts), by, reason), Path(output)
    is_whole = not every_run or _seal_the_rest(source)
    claims = _matching(source, labels) if run is None else [source.find_run(run)]
    if not claims:
        raise UsageError("No run matches. `aro runs --json` shows their labels.")
    if output == STDOUT:
        with output_path(output) as draft:
            _export(
                exporter,
                source.project_of(claims[0]),
                claims[0],
                draft,
                format or "json",
                noted=False,
            )
        return
    into_folder = run is None or path.is_dir() or output.endswith(("/", "\\"))
    if format is None and not into_folder:
        format = "aetheris" if path.suffix.lower() == ".zip" else format_for(path)

    projects = {name: source.project_named(name) for name in {claim.project for claim in claims}}
    written = []
    for claim in claims:
        name = f"{claim.run_id}.{'zip' if format == 'aetheris' else format or 'json'}"
        target = path / name if into_folder else path
        try:
            done = _export(exporter, projects[claim.project], claim, target, format or "json")
        except AROError as error:
            if run is not None:
                raise
            print_line(f"Run {safe(claim.run_id)} was not exported. {safe(error)}", err=True)
            continue
        written.append(done)
        if not as_json:
            withheld = f", {counted(done.withheld, 'value')} withheld" if exporter.choice else ""
            facts = f"{done.status}, {counted(done.event_count, 'event')}{withheld}"
            print_line(safe(f"{done.path}: {facts}"))
    if as_json:
        print_json(written if run is None else written[0])
    sys.exit(0 if is_whole and len(written) == len(claims) else 1)


def _seal_the_rest(source: Source) -> bool:
    """An export of every run holds every effect, so those that are in no run are sealed first."""
    try:
        for name in source.project_names():
            seal_all(source.project_named(name))
    except AROError as error:
        print_line(f"Some effects have no seal, and were not exported. {safe(error)}", err=True)
        return False
    return True


def _matching(source: Source, labels: Sequence[tuple[str, str]]) -> list[Claim]:
    if not labels:
        return list(paged(source.store, Query(project=source.project, kind=Kind.RUN)))[::-1]
    names = source.project_names()
    found = (run for name in names for run in runs_labelled(source.project_named(name), labels))
    return [run for run in found if run.kind == Kind.RUN]


def _export(
    exporter: Exporter,
    project: Project,
    run: Claim,
    path: Path,
    format: Format,
    *,
    noted: bool = True,
) -> Export:
    sealed = Ledger(project).seal_of(run.run_id)
    if noted:  # First, so that no kill leaves a file that erasure does not know of.
        project.note_export(path)
    if format != "aetheris":
        return exporter.write(project, sealed, path, format)
    from langchain_aro.aetheris.evidence import write_evidence_zip

    with TemporaryDirectory() as folder:
        native = exporter.write(project, sealed, Path(folder, "run.json"), "json")
        write_evidence_zip(native.path, path, signing_key=project.signer)
    return replace(native, path=path)
