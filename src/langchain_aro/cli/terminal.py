"""Printing. Recorded text comes from models and strangers, so it must not steer the terminal."""

import json
import sys
from typing import Any

import click
import msgspec

from langchain_aro.artifact.text import safe

__all__ = ["print_json", "print_line", "safe", "shorten"]


def shorten(text: object, width: int = 100) -> str:
    """`safe(text)`, cut to `width` characters."""
    shown = safe(str(text)[: width + 1])
    return shown if len(shown) <= width else shown[: width - 3] + "..."


def print_line(text: str = "", *, err: bool = False) -> None:
    """Print text that is already safe, escaping what the terminal's encoding lacks."""
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding), err=err)


def print_json(data: Any) -> None:
    """Print plain data, structs or dataclasses as JSON. It is all ASCII, so it is safe anywhere."""
    click.echo(json.dumps(msgspec.to_builtins(data, enc_hook=str), indent=2))
