"""`aro replay`."""

import sys
from contextlib import redirect_stdout
from typing import Any

import click

from langchain_aro.cli.loading import load
from langchain_aro.cli.options import json_option, key_option
from langchain_aro.cli.terminal import counted, print_line, print_results, safe, verdict
from langchain_aro.errors import UsageError


@click.command()
@click.argument("agent", metavar="MODULE:AGENT")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@key_option
@json_option
def replay(
    agent: str, files: tuple[str, ...], trusted_keys: tuple[str, ...] | None, as_json: bool
) -> None:
    """Run today's code against artifacts, with no model or tool call.

    Exits with 0 only if every one verifies and replays as it was recorded.
    """
    from langchain_aro.capture.durable.replay import replay as replay_artifact

    with redirect_stdout(sys.stderr):  # what the agent prints is no part of the report
        runnable = _load(agent)
    results: list[dict[str, Any]] = []
    for file in files:
        with redirect_stdout(sys.stderr):
            report = replay_artifact(runnable, file, trusted_keys=trusted_keys)
        results.append(
            {"path": file, "ok": report.ok, "steps": report.steps, "divergence": report.divergence}
        )
        if as_json:
            continue
        word = "ok" if report.ok else "diverged" if report.verification.ok else "refused"
        styled = verdict(word, report.ok)
        print_line(f"{safe(file)}: {styled}, {counted(report.steps, 'step')} replayed")
        for line in report.divergence.split("\n") if report.divergence else ():
            print_line(f"  {safe(line)}")
    if as_json:
        print_results(results)
    sys.exit(0 if all(result["ok"] for result in results) else 1)


def _load(name: str) -> Any:
    from langchain_core.runnables import Runnable

    found = load(name)
    if not isinstance(found, Runnable):
        raise UsageError(f"{name} is a {type(found).__name__}. Name a Runnable or compiled graph.")
    return found
