"""`aro verify` and `aro timestamp`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from typing import Any, TypeVar

import click
import msgspec

from langchain_aro.artifact.examine import examine
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.read import open_artifact
from langchain_aro.artifact.verify import VerificationReport, policy_of
from langchain_aro.cli.terminal import print_json, print_line, safe, shorten
from langchain_aro.errors import AROError

_Command = TypeVar("_Command", bound=Callable[..., Any])
_EFFECTS_SHOWN = 50

key_option = click.option(
    "--key",
    "trusted_keys",
    multiple=True,
    metavar="PUBLIC_KEY",
    callback=lambda _, __, keys: keys or None,
    help="Trust this key instead of your list. Repeat it for several.",
)


def requirement_options(command: _Command) -> _Command:
    """The options that say what an artifact must be; they arrive as `policy_of`'s arguments."""
    options = [
        key_option,
        click.option("--allow-unsigned", is_flag=True, help="Accept a run that nobody signed."),
        click.option("--project", help="Require this project."),
        click.option("--run", "run_id", metavar="RUN_ID", help="Require this run."),
        click.option(
            "--timestamp-root",
            "timestamp_roots",
            multiple=True,
            metavar="CERTIFICATE",
            help="Require a timestamp from an authority under this root.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@requirement_options
@click.option("--json", "as_json", is_flag=True, help="Print the report; for several, a list.")
def verify(files: tuple[str, ...], as_json: bool, **requirements: Any) -> None:
    """Check that artifacts are intact and signed by a key that you trust.

    Exits with 0 only if every one is ok. A FILE of - is standard input. With its plugin, a FILE
    can be a URL such as s3://bucket/key. A .zip is checked as Aetheris evidence, and its --key may
    be in that runtime's base64.
    """
    policy = cache(partial(policy_of, **requirements))
    reports, ok = [], True
    for file in files:
        if file.lower().endswith(".zip"):
            from langchain_aro.aetheris.evidence import verify_evidence_zip

            report = verify_evidence_zip(file, **requirements)
        else:
            report = examine(_opened(file), policy()).report
        ok &= report.ok
        if as_json:
            reports.append({"path": file, **msgspec.structs.asdict(report)})
        else:
            print_report(file, report)
    if as_json:
        print_json(reports if len(reports) > 1 else reports[0])
    sys.exit(0 if ok else 1)


@contextmanager
def _opened(file: str) -> Iterator[Any]:
    with ExitStack() as stack:
        source = sys.stdin.buffer if file == "-" else file
        if "://" in file:
            from langchain_aro.plugins import Plugins

            try:
                source = stack.enter_context(Plugins().open_artifact(file))
            except (AROError, OSError) as error:
                raise ArtifactError(str(error)) from error
        yield stack.enter_context(open_artifact(source))


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--authority", required=True, metavar="URL", help="An RFC 3161 service.")
def timestamp(files: tuple[str, ...], authority: str) -> None:
    """Add an outside authority's proof of time to artifacts."""
    from langchain_aro.artifact.amend import timestamp_file

    for file in files:
        timestamp_file(file, authority)
        print_line(f"{safe(file)}: timestamped")


def print_report(name: str, report: VerificationReport) -> None:
    status = click.style(report.status, fg="green" if report.ok else "red", bold=True)
    print_line(f"{safe(name)}: {status}")
    for label, text in _facts(report):
        print_line(f"  {label:<9}{safe(text)}")


def _facts(report: VerificationReport) -> Iterator[tuple[str, str]]:
    for error in report.errors:
        yield "problem", error
    if not report.intact:
        return
    status = f"{report.run_status}, " if report.run_status else ""
    yield "run", f"{report.run_id} of {report.project}: {status}{report.event_count} events"
    yield "signer", report.signer or "none"
    if report.sealed_before:
        yield "time", f"sealed no later than {report.sealed_before}"
    elif report.timestamps:
        yield "time", "timestamped, but not checked: pass --timestamp-root"
    if report.withheld:
        yield "missing", f"{report.withheld} of its values"
    for said in report.withholdings:
        reason = f": {shorten(said.reason)}" if said.reason else ""
        yield said.action, f"by {shorten(said.by)} at {said.at}, signed by {said.signer}{reason}"

    conduct, still_open = report.conduct, set(report.conduct.open)
    for number, effect in enumerate(conduct.effects):
        if number < _EFFECTS_SHOWN or effect.call in still_open:
            call = f"{effect.tool} {shorten(json.dumps(effect.args, ensure_ascii=False))}"
            facts = "; ".join([effect.outcome.replace("_", " "), *effect.story()])
            if effect.call in still_open:
                yield "open", f"{call}: {facts} (call {effect.call})"
            else:
                yield "effect", f"{call}: {facts}"
    if len(conduct.effects) > _EFFECTS_SHOWN:
        yield "effects", f"{len(conduct.effects)} in all; --json lists every one"
    for concern in conduct.concerns:
        yield "concern", concern
