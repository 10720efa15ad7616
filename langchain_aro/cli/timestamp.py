"""`aro timestamp`."""

import click

from langchain_aro.artifact.amend import timestamp_file
from langchain_aro.cli.terminal import print_line, safe


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--authority", required=True, metavar="URL", help="An RFC 3161 service.")
def timestamp(files: tuple[str, ...], authority: str) -> None:
    """Add an outside authority's proof of time to artifacts."""
    for file in files:
        timestamp_file(file, authority)
        print_line(f"{safe(file)}: timestamped")
