"""The `aro` command. Each subcommand is imported only when it is asked for."""

from importlib import import_module
from typing import Any

import click

from langchain_aro._version import __version__
from langchain_aro.cli.terminal import safe
from langchain_aro.errors import AROError

COMMANDS = {
    "abandon": "settle:abandon",
    "accept": "settle:accept",
    "approve": "settle:approve",
    "budgets": "limits:budgets",
    "diff": "diff:diff",
    "disable": "limits:disable",
    "effects": "effects:effects",
    "enable": "limits:enable",
    "erase": "erase:erase",
    "export": "export:export",
    "keys": "keys:keys",
    "log": "log:log",
    "preflight": "preflight:preflight",
    "prune": "prune:prune",
    "plugins": "plugins:plugins",
    "push": "push:push",
    "reject": "settle:reject",
    "replay": "replay:replay",
    "report": "report:report",
    "resolve": "settle:resolve",
    "retry": "settle:retry",
    "runs": "runs:runs",
    "serve": "serve:serve",
    "show": "show:show",
    "status": "status:status",
    "store": "store:store",
    "timestamp": "timestamp:timestamp",
    "verify": "verify:verify",
}


class _Commands(click.Group):
    """The built-in commands, and those of plugins."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*COMMANDS, *self._from_plugins().commands})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return self._from_plugins().commands.get(cmd_name)
        module, _, name = COMMANDS[cmd_name].partition(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        return command

    def _from_plugins(self) -> click.Group:
        from langchain_aro.plugins import Plugins

        group = click.Group()
        try:
            Plugins().hook.aro_commands(cli=group)
        except AROError as error:
            raise click.ClickException(safe(error)) from error
        return group

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except AROError as error:
            raise click.ClickException(safe(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="aro")
def main() -> None:
    """Inspect, settle and verify the runs of LangChain agents."""
