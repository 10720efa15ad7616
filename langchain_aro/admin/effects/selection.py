"""Which effects a question is about."""

import json
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal, InvalidOperation
from typing import Any

from langchain_aro.admin.effects.record import EffectRecord
from langchain_aro.artifact.checking.content import CUT
from langchain_aro.errors import UsageError
from langchain_aro.ledger.names import column_text

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "==": operator.eq,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}
_CONDITION = re.compile(rf"([^<>=!]+)({'|'.join(_OPERATORS)})(?![<>=])(.+)", re.DOTALL)
_QUOTED = re.compile(r"""(["'])(.*)\1""", re.DOTALL)
_DATE = re.compile(r"\d{4}-\d\d")
_SECOND_TEST = re.compile(r"(\s(and|or)\s|[&|,]).*[<>=]", re.IGNORECASE | re.DOTALL)
_FORMATTED = re.compile(r"[$€£¥] ?\d[\d,.]*|\d[\d.]*(,[\d,.]+| ?[$€£¥])")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
_HIDDEN = ("[ERASED]", "[REDACTED", "<a value that cannot be shown>")


class Condition:
    """A test of one argument, such as `amount>500` or `customer.country=DE`."""

    def __init__(self, text: str) -> None:
        match = _CONDITION.fullmatch(text.strip())
        if not match:
            raise UsageError(
                f"{text!r:.80} is not a condition. Write an argument's name, one of"
                " = != > >= < <=, and a value, as in amount>500."
            )
        self.name, self._compare = match[1].strip(), _OPERATORS[match[2]]
        value = match[3].strip()
        quoted = _QUOTED.fullmatch(value)
        self._text, self._number = (quoted[2], None) if quoted else (value, _number(value))
        self._is_ordering = self._compare not in (operator.eq, operator.ne)
        self._constant = _CONSTANTS.get(value.lower(), ...)
        self._moment = None if quoted or self._number is not None else _moment(value)
        # Compared as text, each of these would give a wrong list without a word.
        if not quoted and _SECOND_TEST.search(value):
            raise UsageError(
                f"{text!r:.80} looks like several conditions. Give each its own --where, or put the"
                " value in quotes to compare it as text."
            )
        is_plain = quoted or self._number is not None or _DATE.match(value)
        if not is_plain and (self._is_ordering or _FORMATTED.fullmatch(value)):
            raise UsageError(
                f"In {text!r:.80}, {value!r:.40} is not a plain number or a date such as"
                " 2027-03-01. Put it in quotes to compare it as text."
            )

    def holds(self, args: Any) -> bool | None:
        """`None` if the record does not say, as after an erasure."""
        value = self._value_in(args)
        if _is_hidden(value):
            return None
        if (value is ... and not self.asks_if_given) or (value is None and self._is_ordering):
            return False
        value = None if value is ... else value
        if self._constant is not ... and (value is None or isinstance(value, bool)):
            return self._compare(value, self._constant)
        text = value if isinstance(value, str) else json.dumps(value)
        if self._number is not None and (number := _number(text)) is not None:
            return self._compare(number, self._number)
        if self._number is not None and self._is_ordering:
            return None
        if self._moment and (moment := _moment(text)):
            return self._compare(moment, self._moment)
        return self._compare(text, self._text)

    def is_given_in(self, args: Any) -> bool:
        return self._value_in(args) is not ...

    @property
    def asks_if_given(self) -> bool:
        return self._constant is None

    def _value_in(self, args: Any) -> Any:
        """`...` if there is none."""
        value = args
        for name in self.name.split("."):
            if isinstance(value, list) and name.isdecimal() and len(name) < 10:
                value = value[int(name)] if int(name) < len(value) else ...
            elif isinstance(value, dict):
                value = value.get(name, CUT if CUT in value else ...)
            elif not _is_hidden(value):
                return ...
        return value


def _is_hidden(value: Any) -> bool:
    return isinstance(value, str) and (value.endswith(CUT) or any(h in value for h in _HIDDEN))


def _moment(text: str) -> datetime | None:
    try:
        when = datetime.fromisoformat(text) if _DATE.match(text) else None
    except ValueError:
        return None
    return when and when.replace(tzinfo=when.tzinfo or UTC)


def _number(text: str) -> Decimal | None:
    try:
        number = Decimal(text)
    except InvalidOperation:
        return None
    return number if number.is_finite() else None


@dataclass(frozen=True, kw_only=True)
class Selection:
    """What an effect must be to be listed. The period includes `since` and leaves out `until`."""

    project: str | None
    tool: str | None
    conditions: Sequence[Condition]
    labels: Mapping[str, str]
    since: datetime | None
    until: datetime | None

    def includes(self, effect: EffectRecord) -> bool | None:
        """`None` if it may be included, and its record no longer says."""
        return self.passes(effect, self.conditions)

    def passes(self, effect: EffectRecord, conditions: Sequence[Condition]) -> bool | None:
        if self.project not in (None, effect.project) or self.tool not in (None, effect.tool):
            return False
        if not self.overlaps(effect.time, effect.time):
            return False
        found = [condition.holds(effect.args) for condition in conditions]
        found += [_has_label(effect, *label) for label in self.labels.items()]
        return False if False in found else None if None in found else True

    def overlaps(self, start: datetime, end: datetime | None) -> bool:
        is_before = self.since is not None and end is not None and end < self.since
        return not is_before and (self.until is None or start < self.until)


def _has_label(effect: EffectRecord, key: str, value: str) -> bool | None:
    if key not in effect.labels:
        return None if _is_hidden(effect.args) else False  # its labels were erased with them
    return None if _is_hidden(effect.labels[key]) else column_text(effect.labels[key]) == value
