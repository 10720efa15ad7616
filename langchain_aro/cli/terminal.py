"""Printing. Recorded text comes from models and strangers, so it must not steer the terminal."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click
import msgspec

from langchain_aro.artifact.text import safe

__all__ = [
    "counted",
    "print_facts",
    "print_json",
    "print_line",
    "print_results",
    "print_table",
    "progress",
    "safe",
    "shorten",
    "verdict",
]


def shorten(text: object, width: int = 100) -> str:
    """`safe(text)`, cut to `width` characters."""
    shown = safe(str(text)[: width + 1])
    return shown if len(shown) <= width else shown[: width - 3] + "..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def verdict(word: str, ok: bool) -> str:
    return click.style(word, fg="green" if ok else "red", bold=True)


def print_line(text: str = "", *, err: bool = False) -> None:
    """Print text that is already safe, escaping what the terminal's encoding lacks."""
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding), err=err)


def print_facts(facts: Iterable[tuple[str, str]], width: int = 9, *, err: bool = False) -> None:
    for label, text in facts:
        print_line(f"  {label:<{width}}{safe(text)}", err=err)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Print rows of text that is already safe, in columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print_line("  ".join(map(str.ljust, row, widths)).rstrip())


def print_json(data: Any) -> None:
    """Print plain data, structs or dataclasses as JSON. It is all ASCII, so it is safe anywhere."""
    click.echo(json.dumps(msgspec.to_builtins(data, enc_hook=str), indent=2))


def print_results(results: Sequence[Any]) -> None:
    """As JSON: the result for one file, or a list of those for several."""
    print_json(results if len(results) > 1 else results[0])


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """One line on a terminal, which each call replaces, and which is gone at the end."""

    def tell(text: str) -> None:
        if sys.stderr.isatty():
            click.echo(f"\r\x1b[K{text}", nl=False, err=True)

    try:
        yield tell
    finally:
        tell("")
