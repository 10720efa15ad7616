"""docs/cli.md lists what the command line really takes.

`python -m tests.cli.test_cli_reference` writes that part of the page again.
"""

import re
from importlib import import_module

import click

from langchain_aro.cli import COMMANDS
from tests.support import ROOT

DOCS = ROOT / "docs"
MARK = "<!-- From here on, the page is written by tests/cli/test_cli_reference.py. -->\n"


def commands():
    for name, place in sorted(COMMANDS.items()):
        module, _, attribute = place.partition(":")
        yield from below(name, getattr(import_module(f"langchain_aro.cli.{module}"), attribute))


def below(name, command):
    if getattr(command, "invoke_without_command", True):
        yield name, command
    for word, each in getattr(command, "commands", {}).items():
        yield from below(f"{name} {word}", each)


def section(name, command):
    context = click.Context(command)
    usage, options = [f"aro {name}"], []
    for parameter in command.params:
        if isinstance(parameter, click.Argument):
            usage += parameter.get_usage_pieces(context)
        elif parameter.required:
            usage += [parameter.opts[-1], parameter.make_metavar(context)]
        elif not parameter.hidden:
            options.append(f"`{parameter.opts[-1]}`")
    summary = " ".join(command.help.partition("\n\n")[0].split())
    takes = f" Options: {', '.join(options)}." if options else ""
    return f"\n**`{' '.join(usage)}`**\\\n{summary}{takes}\n"


def page():
    introduction = (DOCS / "cli.md").read_text().partition(MARK)[0]
    return introduction + MARK + "".join(section(*each) for each in commands())


def test_the_reference_is_up_to_date():
    assert (DOCS / "cli.md").read_text() == page(), __doc__


def test_the_guides_use_real_commands_and_options():
    known = {name: {o for p in command.params for o in p.opts} for name, command in commands()}
    guides = "".join(page.read_text() for page in DOCS.glob("guides/*.md")).replace("\\\n", "")
    used = re.findall(r"(?:^ *|`)aro ((?:log )?[a-z]+)([^`\n]*)", guides, re.M)
    assert used
    for name, rest in used:
        assert set(re.findall(r"--[a-z-]+", rest)) <= known[name]


if __name__ == "__main__":
    (DOCS / "cli.md").write_text(page())
