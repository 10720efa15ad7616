"""Effects as CSV, in which recorded text stays text."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice
from typing import Any

from langchain_aro.admin.effects.record import EffectRecord
from langchain_aro.artifact.checking.content import CUT
from langchain_aro.artifact.text import safe

_COLUMNS = ("project", "run_id", "call", "tool", "outcome", "approvers", "requester", "concerns")
_MOST_ARGUMENTS = 50
_LONGEST_CELL = 32_000
"""Excel takes what is left of a longer one for a new row."""
_LARGEST_EXACT = 10**15
"""A spreadsheet rounds a longer integer, which is likely to be an account's number."""
_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not read the file as UTF-8."""

_FORMULA = r"""[\s"']*[-+=@\uff0b\uff0d\uff1d\uff20]"""
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_FIGURES = rf"(?=.*\d)([\d\s,./:%()e+$€£¥-]|{_MONTH}|[ap]m){{1,40}}+$"
_READ_AS_MORE = re.compile(rf"{_FORMULA}|{_FIGURES}|#|(true|false)$|\d+$", re.IGNORECASE)
"""What a spreadsheet would take for a formula, a number, a date, an error or a truth value."""
_INNER_FORMULA = re.compile(rf";(?={_FORMULA})")
"""In much of Europe, a spreadsheet splits a line at each semicolon, whatever the quotes say."""
_DECIMAL = re.compile(r"-?\d+(\.\d+)?(E[-+]\d+)?", re.ASCII)


def csv_lines(effects: Sequence[EffectRecord]) -> Iterator[str]:
    """A heading, then a line for each effect. Each argument also has a column of its own."""
    given = [effect.args if isinstance(effect.args, dict) else {} for effect in effects]
    names = list(islice(dict.fromkeys(name for args in given for name in args), _MOST_ARGUMENTS))
    heading = ["time", *_COLUMNS, "args", *(_cell(f"args.{name}") for name in names)]
    yield _BYTE_ORDER_MARK + _line(heading)
    for effect, args in zip(effects, given, strict=True):
        facts = [getattr(effect, column) for column in _COLUMNS]
        facts = [", ".join(fact) if isinstance(fact, list) else fact for fact in facts]
        cells = [*map(_cell, [*facts, effect.args])]
        cells += [_cell(args.get(name), is_decimal=name in effect.decimals) for name in names]
        yield _line([f"{effect.time:%Y-%m-%dT%H:%M:%SZ}", *cells])


def _cell(value: Any, *, is_decimal: bool = False) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        is_number = is_decimal and _DECIMAL.fullmatch(value)
        is_marked = not is_number and _READ_AS_MORE.match(value)
        text = "'" * bool(is_marked) + _INNER_FORMULA.sub(";'", safe(value))
    else:
        is_rounded = isinstance(value, int) and abs(value) >= _LARGEST_EXACT
        text = "'" * is_rounded + safe(json.dumps(value, ensure_ascii=False))
        text = _INNER_FORMULA.sub(r"\\u003b", text)
    return text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + CUT


def _line(cells: list[str]) -> str:
    line = StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()
