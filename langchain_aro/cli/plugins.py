"""`aro plugins`."""

import sys
from importlib.metadata import EntryPoint
from typing import Any

import click

from langchain_aro.cli.options import json_option
from langchain_aro.cli.terminal import print_json, print_line, safe
from langchain_aro.plugins import Plugins, installed


@click.command()
@json_option
def plugins(as_json: bool) -> None:
    """List the installed plugins and their hooks. Exits with 1 if one fails to load."""
    found = [_described(entry) for entry in sorted(installed(), key=lambda entry: entry.name)]
    if as_json:
        print_json(found)
    elif not found:
        print_line("No plugins are installed.")
    else:
        for each in found:
            print_line(safe(f"{each['name']} ({each['distribution']} {each['version']})"))
            hooks = ", ".join(each["hooks"])
            print_line(f"  {safe(hooks or 'fails to load: ' + each['error'])}")
    sys.exit(1 if any(each["error"] for each in found) else 0)


def _described(entry: EntryPoint) -> dict[str, Any]:
    hooks, error = [], None
    try:
        hooks = Plugins(discover=False).register(entry.load())
    except Exception as failure:
        error = f"{type(failure).__name__}: {failure}"
    return {
        "name": entry.name,
        "distribution": entry.dist and entry.dist.name,
        "version": entry.dist and entry.dist.version,
        "hooks": hooks,
        "error": error,
    }
