"""`aro preflight`."""

import sys
from contextlib import redirect_stdout

import click

from langchain_aro.cli.formats import short_id
from langchain_aro.cli.loading import load
from langchain_aro.cli.options import json_option
from langchain_aro.cli.terminal import counted, print_json, print_line, safe, verdict
from langchain_aro.errors import AROError, UsageError

_WORDS = {
    "diverges": "would diverge",
    "fails": "would fail",
    "not_restorable": "cannot be rehearsed",
}


@click.command()
@click.argument("agent", metavar="MODULE:AGENT")
@json_option
def preflight(agent: str, as_json: bool) -> None:
    """Check that unfinished runs would resume under today's code, with no model or tool call.

    MODULE:AGENT names what wrap() returned, as in app:agent, and the runs come from its store.
    Exits with 0 only if every run would go on.
    """
    from langchain_aro.capture.durable.preflight import rehearse_open_runs
    from langchain_aro.capture.durable.runnable import DurableRunnable

    with redirect_stdout(sys.stderr):  # what the agent prints is no part of the report
        found = load(agent)
        if not isinstance(found, DurableRunnable):
            raise UsageError(f"{agent} is a {type(found).__name__}. Name what wrap() returned.")
        rehearsals = rehearse_open_runs(found.wrapped)
    store, stopped = found.wrapped.project.store, [r for r in rehearsals if r.verdict != "ok"]
    if as_json:
        runs = [vars(each) | {"error": _text_of(each.error)} for each in rehearsals]
        print_json({"ok": not stopped, "store": str(store), "runs": runs})
    else:
        for each in stopped:
            print_line(f"{safe(short_id(each.run_id))}: {verdict(_WORDS[each.verdict], False)}")
            for line in (_text_of(each.error) or "").split("\n"):
                print_line(f"  {safe(line)}")
        rehearsed = f"{counted(len(rehearsals), 'open run')} of {found.name} in {store}"
        print_line(safe(f"Rehearsed {rehearsed}: {len(stopped) or 'none'} would stop."))
    sys.exit(1 if stopped else 0)


def _text_of(error: Exception | None) -> str | None:
    """The text of another's exception may hold a secret."""
    from langchain_aro.values.redact import scrub

    if error is None:
        return None
    return str(error) if isinstance(error, AROError) else scrub(f"{type(error).__name__}: {error}")
