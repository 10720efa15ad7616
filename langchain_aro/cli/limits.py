"""`aro budgets`, `disable` and `enable`."""

from collections.abc import Callable
from typing import Any

import click

from langchain_aro.admin import limits
from langchain_aro.admin.decisions import Ledger
from langchain_aro.cli.common import Source
from langchain_aro.cli.formats import duration
from langchain_aro.cli.options import json_option, store_options
from langchain_aro.cli.terminal import print_json, print_line, print_table, safe, shorten
from langchain_aro.errors import UsageError
from langchain_aro.ledger.limits.budgets import plain


@click.command()
@click.argument("name", required=False)
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=20,
    help="How many lines to list for each budget. Default: 20.",
)
@json_option
@store_options
def budgets(source: Source, name: str | None, limit: int, as_json: bool) -> None:
    """Show what has been used of each budget, fullest first."""
    by_budget: dict[tuple[str, str], list[limits.BudgetUse]] = {}
    for use in limits.budgets(source.store, source.project, name):
        by_budget.setdefault((use.project, use.name), []).append(use)
    if name and not by_budget:
        raise UsageError(f"No call has used a budget {name!r}. `aro budgets` lists those in use.")
    shown = [use for uses in by_budget.values() for use in uses[:limit]]
    more = sum(map(len, by_budget.values())) - len(shown)
    if as_json:
        print_json({"budgets": [_as_data(use) for use in shown], "more": more})
    elif not shown:
        print_line(f"No call has used a budget in {safe(source.store)}.")
    else:
        heading = "BUDGET", "FOR", "USED", "MAX", "LEFT", "WINDOW", "OVER", "PROJECT"
        print_table([heading, *map(_as_row, shown)])
        if more:
            print_line(f"and {more:,} more: raise --limit")


def _as_data(use: limits.BudgetUse) -> dict[str, Any]:
    amounts = {name: plain(getattr(use, name)) for name in ("used", "max", "left")}
    data = {**vars(use), **amounts, "window": use.window and use.window.total_seconds()}
    del data["amount"]
    return data


def _as_row(use: limits.BudgetUse) -> tuple[str, ...]:
    return (
        shorten(use.name, 40),
        shorten(f"{use.per} {use.subject}", 60) if use.per else "the project",
        *map(plain, (use.used, use.max, use.left)),
        duration(use.window.total_seconds()) if use.window else "for good",
        safe(use.over),
        shorten(use.project, 24),
    )


def _switch(command: Callable[..., None]) -> click.Command:
    by = click.option("--by", required=True, metavar="NAME", help="Who decides, for the record.")
    note = click.option("--note", help="Why, for the record.")
    every = click.option("--all", is_flag=True, help="Every tool, instead of one TOOL.")
    tool = click.argument("tool", required=False)
    return click.command()(tool(every(by(note(store_options(command))))))


@_switch
def disable(source: Source, tool: str | None, **said: Any) -> None:
    """Stop a tool on every worker, before its next call. Runs that need it pause."""
    for project, ledger in _ledgers(source, tool, said["all"]):
        is_new = ledger.disable(tool, **said)
        print_line(safe(f"{_subject(tool, project)} {_verdict('disabled', is_new)}"))
        if tool and not limits.has_been_called(source.store, project, tool):
            print_line(
                safe(f"No call of {tool} is on record in {project}. Check its name."), err=True
            )


@_switch
def enable(source: Source, tool: str | None, **said: Any) -> None:
    """Let a disabled tool run again. Recovery then finishes the runs that paused for it."""
    for project, ledger in _ledgers(source, tool, said["all"]):
        is_new = ledger.enable(tool, **said)
        print_line(safe(f"{_subject(tool, project)} {_verdict('enabled', is_new)}"))
        if still := [each.tool or "every tool (--all)" for each in ledger.disabled()]:
            print_line(safe(f"Still disabled in {project}: {', '.join(still)}."))


def _ledgers(source: Source, tool: str | None, is_all: bool) -> list[tuple[str, Ledger]]:
    if bool(tool) == is_all:
        raise click.UsageError("Give either a tool's name or --all.")
    if not (names := source.project_names()):
        raise UsageError(
            f"{source.store} has no project yet, so no worker is using it. Check --store."
        )
    return [(name, Ledger(source.project_named(name))) for name in names]


def _subject(tool: str | None, project: str) -> str:
    return f"{tool or 'Every tool'} of {project}"


def _verdict(state: str, is_new: bool) -> str:
    return f"is {state}." if is_new else f"was {state} already. Nothing changed."
