"""Options that several commands share. They load no store, so that verifying starts quickly."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

import click

_Command = TypeVar("_Command", bound=Callable[..., Any])
_START_OF_AN_ID = re.compile(
    r"[0-9a-f]{4,8}|[0-9a-f]{8}(-[0-9a-f]{0,4}){1,3}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{0,11}"
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
store_option = click.option(
    "--store",
    metavar="PATH|URL",
    help="The store. Default: $ARO_STORE, or else .aro in the working directory.",
)
key_option = click.option(
    "--key",
    "trusted_keys",
    multiple=True,
    metavar="PUBLIC_KEY",
    callback=lambda _, __, keys: keys or None,
    help="Trust this key instead of those that `aro keys` lists. Repeat it for several.",
)


def store_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--store` and `--project`, which reach the command as its first argument, a `Source`."""

    @store_option
    @click.option("--project", metavar="NAME", help="Only this project. Default: all in the store.")
    @wraps(command)
    def with_source(store: str | None, project: str | None, **options: Any) -> None:
        from langchain_aro.cli.common import open_source

        with open_source(store, project) as source:
            command(source, **options)

    return with_source


def approver_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--approver`, `--service` and `--quorum`, which reach the command as `approvers`."""

    @_named_keys("--approver", "people", "Require signed approvals, and count this person's.")
    @_named_keys("--service", "services", "Let this service sign for people.")
    @click.option("--quorum", type=click.IntRange(1), help="Require at least this many approvers.")
    @wraps(command)
    def with_approvers(*args: Any, people: Any, services: Any, quorum: Any, **options: Any) -> None:
        from langchain_aro.artifact.signing.approvers import Approvers

        if quorum and not (people or services):
            raise click.UsageError("--quorum goes with --approver or --service.")
        is_given = people or services
        approvers = Approvers(people, quorum=quorum or 1, services=services) if is_given else None
        command(*args, approvers=approvers, **options)

    return with_approvers


def _named_keys(flag: str, name: str, help: str) -> Callable[[_Command], _Command]:
    def by_name(_: object, __: object, given: tuple[str, ...]) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for holder, _, key in (each.partition("=") for each in given):
            keys.setdefault(holder, []).extend([key] if key else [])
        return keys

    return click.option(
        flag, name, multiple=True, metavar="NAME=PUBLIC_KEY", callback=by_name, help=help
    )


def requirement_options(command: Callable[..., None]) -> Callable[..., None]:
    """The options that say what an artifact must be; they arrive as `policy_of`'s arguments."""
    options = [
        key_option,
        click.option("--allow-unsigned", is_flag=True, help="Accept a run that nobody signed."),
        click.option("--project", help="Require this project."),
        click.option(
            "--run",
            "run_id",
            type=_whole_id,
            metavar="RUN_ID",
            help="Require this run, by its whole id.",
        ),
        click.option(
            "--timestamp-root",
            "timestamp_roots",
            multiple=True,
            metavar="CERTIFICATE",
            help="Require a timestamp from an authority under this root.",
        ),
    ]
    command = approver_options(command)
    for option in reversed(options):
        command = option(command)
    return command


def _whole_id(text: str) -> str:
    """The start of an id is unique in a store at best, and an artifact can come from anywhere."""
    if _START_OF_AN_ID.fullmatch(text):
        raise click.BadParameter(
            f"{text} is only the start of an id. Give all of it: `aro show {text}` prints it."
        )
    return text
