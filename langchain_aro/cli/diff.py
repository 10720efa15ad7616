"""`aro diff`."""

import sys

import click

from langchain_aro.cli import recorded
from langchain_aro.cli.common import Source
from langchain_aro.cli.hunks import unified_diff
from langchain_aro.cli.options import json_option, store_options
from langchain_aro.cli.story import Story
from langchain_aro.cli.terminal import print_json, print_line, safe
from langchain_aro.errors import UsageError

_COLOURS = {"-": "red", "+": "green", "@": "cyan"}


@click.command()
@click.argument("a")
@click.argument("b")
@json_option
@store_options
def diff(source: Source, a: str, b: str, as_json: bool) -> None:
    """Compare two runs step by step, ignoring ids and times. Each is an artifact or a run.

    Exits with 0 if they are the same, and 1 if they differ.
    """
    stories = [Story(recorded.load(source, name)) for name in (a, b)]
    before, after = (list(story.lines()) for story in stories)
    changes = list(unified_diff(before, after, a, b))
    if not changes and any(story.has_gaps for story in stories):
        raise UsageError("The runs cannot be compared: they may differ where they are erased.")
    if as_json:
        print_json({"same": not changes, "diff": changes})
    else:
        for line in changes or ["The runs are the same, apart from ids and times."]:
            print_line(click.style(safe(line), fg=_COLOURS.get(line[0])))
    sys.exit(1 if changes else 0)
