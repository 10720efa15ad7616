"""Notes each call in doubt in the file that DOUBT_LOG names, and adds `aro doubt-log`."""

import os

import click

from langchain_aro import hookimpl


@hookimpl
def aro_call_in_doubt(project: str, call_id: str, tool: str) -> None:
    if path := os.environ.get("DOUBT_LOG"):
        with open(path, "a", encoding="utf-8") as log:
            print(call_id, project, tool, file=log)


@hookimpl
def aro_commands(cli: click.Group) -> None:
    @cli.command("doubt-log")
    @click.argument("log", type=click.File(encoding="utf-8"), envvar="DOUBT_LOG")
    def show(log: list[str]) -> None:
        """Show the calls that have been in doubt."""
        click.echo("".join(log), nl=False)
