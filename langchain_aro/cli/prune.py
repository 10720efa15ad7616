"""`aro prune`."""

import click

from langchain_aro.admin.upkeep import prune as retention
from langchain_aro.cli.common import Source
from langchain_aro.cli.formats import period
from langchain_aro.cli.options import json_option, store_options
from langchain_aro.cli.terminal import counted, print_json, print_line, progress

_REASONS = {
    "open_call": "with a call in doubt or under way",
    "awaiting_approval": "with an approval that is waiting or recent",
    "undelivered": "whose artifact has not reached a destination",
    "resumable": "still running or able to resume (`aro abandon` closes one)",
    "may_be_retried": "whose retry would repeat a call",
    "run_key_in_use": "whose run_key another run still uses",
}


@click.command()
@click.option(
    "--older-than",
    required=True,
    type=period,
    metavar="PERIOD",
    help="Delete what ended longer ago than this, as in 90d or 12h.",
)
@click.option("--dry-run", is_flag=True, help="Say what would go, and change nothing.")
@json_option
@store_options
def prune(source: Source, older_than: float, dry_run: bool, as_json: bool) -> None:
    """Delete old runs and expired calls, and give the space back.

    It keeps seals, open doubts, runs that can be resumed, and calls that still block a repeat.
    """
    with progress() as tell:
        pruned = retention.prune(
            source.store,
            source.plugins,
            source.project,
            older_than,
            dry_run=dry_run,
            progress=lambda so_far: tell(f"{_summary(so_far)} so far"),
        )
    if as_json:
        print_json({"dry_run": dry_run, **vars(pruned), "kept": dict(pruned.kept)})
    else:
        print_line(f"{'Would delete' if dry_run else 'Deleted'} {_summary(pruned)}.")
        for reason, count in pruned.kept.most_common():
            print_line(f"Kept {counted(count, 'old run')} {_REASONS[reason]}.")
    if not dry_run:
        with progress() as tell:
            tell("Giving the space back")
            source.store.compact()


def _summary(pruned: retention.Pruned) -> str:
    return f"{counted(pruned.runs, 'run')} and {counted(pruned.calls, 'call')}"
