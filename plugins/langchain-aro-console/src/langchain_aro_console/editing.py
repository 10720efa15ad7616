"""A call's arguments as the fields of a form, and back again with their types."""

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from langchain_aro import OpenCall, RunPage, UsageError
from langchain_aro_console.words import plain, sentence


@dataclass(frozen=True)
class Field:
    """`kind` is `text`, `lines`, `number`, `yes_no` or `json`. `text` is what it holds at first."""

    name: str
    argument: str
    kind: str
    text: str


def arguments_of(call: OpenCall) -> dict[str, Any]:
    """Plain data with every field of an object, whatever the object's own text leaves out."""
    shown = _untagged(call.readable_args, call.args)
    return shown if isinstance(shown, dict) else {"details": shown}


def _untagged(shown: Any, value: Any) -> Any:
    if isinstance(value, Decimal):
        return value
    if isinstance(shown, list) and isinstance(value, list | tuple) and len(shown) == len(value):
        return list(map(_untagged, shown, value))
    if not isinstance(shown, dict) or value is None:
        return shown
    if isinstance(value, Mapping):
        return {name: _untagged(each, value.get(name)) for name, each in shown.items()}
    names = [name for name in shown if name != "$type"]
    return {name: _untagged(shown[name], getattr(value, name, None)) for name in names}


def fields(args: Mapping[str, Any], prefix: str = "arg") -> list[Field]:
    return [
        Field(f"{prefix}-{place}", argument, _kind(value), str(RunPage.visible(plain(value))))
        for place, (argument, value) in enumerate(args.items())
    ]


def changes(
    args: Mapping[str, Any], typed: Callable[[str], str], prefix: str = "arg"
) -> dict[str, Any]:
    """Only what the person changed, since a field may show a secret masked or a tab as spaces."""
    changed = {
        field.argument: _value(field, typed(field.name), args[field.argument])
        for field in fields(args, prefix)
        if typed(field.name) != field.text
    }
    if not changed:
        raise UsageError("You changed nothing. To allow it as it is, choose Approve.")
    return changed


def parsed(text: str, what: str) -> Any:
    try:
        return json.loads(text, parse_float=_exact, parse_constant=_exact)
    except (ValueError, RecursionError):
        raise UsageError(f'{what} must be JSON, such as "text", 12.5 or ["a", "b"].') from None


def _kind(value: Any) -> str:
    if isinstance(value, bool):
        return "yes_no"
    if isinstance(value, int | float | Decimal):
        return "number"
    if value is None or isinstance(value, Mapping | list | tuple):
        return "json"
    text = plain(value)
    return "lines" if "\n" in text or len(text) > 60 else "text"


def _value(field: Field, text: str, before: Any) -> Any:
    label = sentence(field.argument)
    if field.kind in ("text", "lines"):
        return text
    if field.kind != "number":
        return parsed(text, label)
    try:
        if isinstance(before, Decimal) and Decimal(text).is_finite():
            return text.strip()  # as text, it keeps every digit
        return int(text) if text.strip().lstrip("-").isdigit() else _exact(text)
    except (ValueError, ArithmeticError):
        raise UsageError(f"{label} must be a number, such as 1250 or 12.50.") from None


def _exact(text: str) -> float:
    number = float(text)
    if not math.isfinite(number) or Decimal(repr(number)) != Decimal(text):
        raise ValueError(text)
    return number
