"""The entry point, which adds `aro console`."""

from typing import TYPE_CHECKING

from langchain_aro import hookimpl

if TYPE_CHECKING:
    import click


@hookimpl
def aro_commands(cli: "click.Group") -> None:
    from langchain_aro_console.command import console

    cli.add_command(console)
