"""JSON that was reformatted, read so that it has one meaning, and put back in canonical form."""

import json
from contextlib import suppress
from math import isfinite
from typing import Any, NoReturn

import msgspec

from langchain_aro.artifact.transcript import canonical


def number(text: str) -> int | float:
    """RFC 8785 has one kind of number, so `600.0` and `6e2` are both `600`."""
    value = float(text)
    if not isfinite(value):
        _refuse(text)  # It would be written as null.
    return int(value) if value.is_integer() else value


def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise ValueError(f"the key {key[:80]!r} appears twice")
            seen.add(key)
    return members


def _refuse(text: str) -> NoReturn:
    raise ValueError(f"{text[:80]} is not a number that JSON can hold")


_decode = json.JSONDecoder(
    object_pairs_hook=unique, parse_float=number, parse_constant=_refuse
).decode
decode_quickly = msgspec.json.Decoder(float_hook=number).decode
"""It lets a repeated key pass."""
UNREADABLE = (ValueError, RecursionError)


def recanonicalize(text: bytes) -> bytes:
    """The canonical form of UTF-8 JSON. Raises one of `UNREADABLE`."""
    with suppress(*UNREADABLE):
        if canonical(decode_quickly(text)) == text:  # so it has no repeated key
            return text
    return canonical(_decode(text.decode()))


def cause(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    return str(error)[:300]
