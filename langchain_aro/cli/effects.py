"""`aro effects`."""

import sys
from contextlib import ExitStack
from datetime import UTC, datetime
from typing import Any

import click

from langchain_aro.admin.effects.checked import EffectsReport
from langchain_aro.admin.effects.query import Effects
from langchain_aro.admin.effects.record import EffectRecord
from langchain_aro.admin.effects.spreadsheet import csv_lines
from langchain_aro.cli.common import label_option, open_source
from langchain_aro.cli.formats import as_text, clock, moment, short_id
from langchain_aro.cli.options import approver_options, json_option, key_option, store_option
from langchain_aro.cli.terminal import counted, print_facts, print_json, print_line, safe, verdict


def _time(text: str) -> datetime:
    return datetime.fromtimestamp(moment(text), UTC)


@click.command()
@click.argument("folder", required=False)
@click.option("--tool", metavar="NAME", help="Only calls of this tool.")
@click.option(
    "--where",
    multiple=True,
    metavar="CONDITION",
    help="A test of an argument, such as 'amount>500'. Repeat it to require more.",
)
@label_option("An entry of the run's metadata, or its run_key or thread_id.")
@click.option(
    "--since", type=_time, metavar="TIME", help="Only effects since then, as in 2h or 2027-03-01."
)
@click.option("--until", type=_time, metavar="TIME", help="Only effects before then.")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@click.option(
    "--verify", is_flag=True, help="Check the log and its runs, to prove that the list is complete."
)
@click.option(
    "--head", metavar="FILE", help="With --verify: a head that you kept from `aro log head`."
)
@key_option
@approver_options
@store_option
@click.option("--project", metavar="NAME", help="Only this project. Default: all.")
def effects(
    folder: str | None,
    store: str | None,
    labels: tuple[tuple[str, str], ...],
    as_json: bool,
    as_csv: bool,
    verify: bool,
    **question: Any,
) -> None:
    """List effects, newest first: from the store, or from a FOLDER of artifacts.

    With --verify, exits with 0 only if the list is complete and no effect in it has a concern.
    """
    checks = {name: question.pop(name) for name in ("head", "trusted_keys", "approvers")}
    if folder is not None and store:
        raise click.UsageError("Give a FOLDER or --store, not both.")
    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    if any(checks.values()) and not verify:
        raise click.UsageError("Keys and a head are checked only with --verify. Add it.")
    if len(dict(labels)) < len(set(labels)):
        raise click.UsageError("A run has one value for each label. Give each key once.")
    with ExitStack() as stack:
        source = folder or stack.enter_context(open_source(store, question["project"])).store
        asked = Effects(source, labels=dict(labels), **question)
        report = asked.verify(**checks) if verify else None
        found = sorted(asked if report is None else report.effects, key=lambda e: e.time)[::-1]
    if as_json:
        print_json(found)
    elif as_csv:
        click.echo("".join(csv_lines(found)).encode(errors="backslashreplace"), nl=False)
    else:
        _print_table(found)
    print_facts((("left out", problem) for problem in asked.unreadable), 10, err=True)
    warnings = asked.warnings if report is None else report.hints
    print_facts((("warning", each) for each in warnings), 10, err=True)
    if report is not None:
        _print_verdict(report, err=as_json or as_csv)
    sys.exit(1 if asked.unreadable or (report is not None and not report.ok) else 0)


def _print_table(found: list[EffectRecord]) -> None:
    if not found:
        print_line("No effects match.")
        return
    rows = [["TIME", "TOOL", "OUTCOME", "RUN", "APPROVED BY", "ARGUMENTS"]]
    for effect in found:
        facts = effect.tool, effect.outcome, short_id(effect.run_id), _approvers(effect)
        rows.append([clock(effect.time), *map(safe, facts), safe(as_text(effect.args))])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join([*map(str.ljust, row[:-1], widths), row[-1]]) for row in rows)
    print_line("\n".join(lines))


def _approvers(effect: EffectRecord) -> str:
    def mark(name: str) -> str:
        given = [d for d in effect.decisions if d.action == "approved" and d.by == name]
        if given and not given[-1].signed:
            return f"{name} (unsigned)"
        return f"{name} (via {given[-1].service})" if given and given[-1].service else name

    return ", ".join(map(mark, effect.approvers)) or "-"


def _print_verdict(report: EffectsReport, *, err: bool) -> None:
    word = verdict("complete" if report.complete else "not complete", report.complete)
    extent = f"{counted(len(report.effects), 'effect')} in {counted(report.log.runs, 'sealed run')}"
    print_line(f"{word}: {extent}", err=err)
    facts = [("problem", problem) for problem in report.problems]
    for effect in report.effects:
        facts += [("concern", f"{effect.tool} ({effect.call}): {each}") for each in effect.concerns]
    if not report.log.head:
        facts.append(("head", "none given, so the loss of the newest runs may not show"))
    print_facts(facts, err=err)
