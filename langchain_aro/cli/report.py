"""`aro report`."""

import sys
from typing import Any

import click

from langchain_aro.cli.options import requirement_options
from langchain_aro.cli.output import STDOUT, output_path
from langchain_aro.cli.terminal import print_line, safe
from langchain_aro.cli.verdicts import print_report


@click.command()
@click.argument("file")
@click.option(
    "-o", "--output", required=True, metavar="PAGE", help="The HTML file, or - for a pipe."
)
@requirement_options
def report(file: str, output: str, **requirements: Any) -> None:
    """Verify an artifact, and write it up as one self-contained web page.

    The page is written whatever the verdict. Exits with 0 only if that is ok.
    """
    from langchain_aro.artifact.page.render import write_page

    with output_path(output) as page:
        verdict = write_page(file, page, **requirements)
    print_report(file, verdict, err=output == STDOUT)
    if output != STDOUT:
        print_line(f"Wrote {safe(output)}")
    sys.exit(0 if verdict.ok else 1)
