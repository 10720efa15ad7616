"""Printing. Recorded text comes from models and strangers, so it must not steer the terminal."""

import json
import re
import sys
from typing import Any

import click
import msgspec

# C0 and C1 controls, line separators, bidirectional controls and lone surrogates.
_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def safe(text: object) -> str:
    """`text` on one line, with each control character spelled out as its escape."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), str(text))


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
