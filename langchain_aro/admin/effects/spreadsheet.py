"""Effects as CSV, in which recorded text stays text."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice
from typing import Any

from langchain_aro.admin.effects.record import EffectRecord
from langchain_aro.artifact.text import safe

_COLUMNS = ("project", "run_id", "call", "tool", "outcome", "approvers", "requester", "concerns")
_MOST_ARGUMENTS = 50
_AMOUNT = re.compile(r"(?=.{1,16}$)-?(0|[1-9]\d*)\.\d+", re.ASCII)
"""An exact decimal is recorded as text, and is meant to be added up."""
_READ_AS_MORE = re.compile(
    r"""[\s"']*[-+=@\uff0b\uff0d\uff1d\uff20]|[\s$(.]*\d[\d\s,./:%)e+-]*$|(true|false)$""", re.I
)
"""What a spreadsheet would take for a formula, a number, a date or a truth value."""


def csv_lines(effects: Sequence[EffectRecord]) -> Iterator[str]:
    """A heading, then a line for each effect. Each argument also has a column of its own."""
    given = [effect.args if isinstance(effect.args, dict) else {} for effect in effects]
    names = list(islice(dict.fromkeys(name for args in given for name in args), _MOST_ARGUMENTS))
    yield _line(["time", *_COLUMNS, "args", *(_cell(f"args.{name}") for name in names)])
    for effect, args in zip(effects, given, strict=True):
        facts = [getattr(effect, column) for column in _COLUMNS]
        facts = [", ".join(fact) if isinstance(fact, list) else fact for fact in facts]
        cells = map(_cell, [*facts, effect.args, *map(args.get, names)])
        yield _line([f"{effect.time:%Y-%m-%dT%H:%M:%SZ}", *cells])


def _cell(value: Any) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        return safe(json.dumps(value, ensure_ascii=False))
    is_read_as_more = _READ_AS_MORE.match(value) and not _AMOUNT.fullmatch(value)
    return "'" * bool(is_read_as_more) + safe(value)


def _line(cells: list[str]) -> str:
    line = StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()
