"""`aro verify`."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from typing import Any, cast

import click
import msgspec

from langchain_aro.artifact.checking.examine import Policy, examine
from langchain_aro.artifact.checking.verdict import Status, VerificationReport
from langchain_aro.artifact.encoding.read import open_artifact
from langchain_aro.artifact.verify import policy_of
from langchain_aro.cli.options import requirement_options
from langchain_aro.cli.terminal import print_results
from langchain_aro.cli.verdicts import print_report
from langchain_aro.errors import AROError

# No verdict, so not one that `verify_artifact` gives: an outage says nothing about the artifact.
_NOT_FETCHED = cast(Status, "not_fetched")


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
        report = _checked(file, policy, requirements)
        ok &= report.ok
        if as_json:
            reports.append({"path": file, **msgspec.structs.asdict(report)})
        else:
            print_report(file, report)
    if as_json:
        print_results(reports)
    sys.exit(0 if ok else 1)


def _checked(file: str, policy: Callable[[], Policy], requirements: Any) -> VerificationReport:
    with ExitStack() as stack:
        source = sys.stdin.buffer if file == "-" else file
        if "://" in file:
            from langchain_aro.plugins import Plugins

            try:
                source = stack.enter_context(Plugins().open_artifact(file))
            except (AROError, OSError) as error:
                return VerificationReport(status=_NOT_FETCHED, errors=[str(error)])
        if file.lower().endswith(".zip"):
            from langchain_aro.aetheris.evidence import verify_evidence_zip

            return verify_evidence_zip(source, **requirements)
        return examine(open_artifact(source), policy()).report
