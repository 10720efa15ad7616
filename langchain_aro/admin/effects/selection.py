"""Which effects a question is about."""

import json
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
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
        self._path, self._compare = match[1].strip().split("."), _OPERATORS[match[2]]
        value = match[3].strip()
        quoted = _QUOTED.fullmatch(value)
        self._text, self._number = (quoted[2], None) if quoted else (value, _number(value))
        self._is_ordering = self._compare not in (operator.eq, operator.ne)
        # Compared as text, `amount>1,000` would give a wrong list without a word.
        if self._is_ordering and self._number is None and not (quoted or _DATE.match(value)):
            raise UsageError(
                f"In {text!r:.80}, {value!r:.40} is not a plain number or a date such as"
                " 2027-03-01. Put it in quotes to compare it as text."
            )

    def holds(self, args: Any) -> bool | None:
        """`None` if the record does not say, as after an erasure."""
        value = args
        for name in self._path:
            if isinstance(value, list) and name.isdecimal() and len(name) < 10:
                value = dict(enumerate(value)).get(int(name))
            elif isinstance(value, dict) and (name in value or CUT not in value):
                value = value.get(name)
            else:
                return None if isinstance(value, dict) or _is_hidden(value) else False
        if _is_hidden(value):
            return None
        if value is None and self._is_ordering:
            return False
        text = value if isinstance(value, str) else json.dumps(value)
        if self._number is not None and (number := _number(text)) is not None:
            return self._compare(number, self._number)
        if self._number is not None and self._is_ordering:
            return None
        return self._compare(text, self._text)


def _is_hidden(value: Any) -> bool:
    return isinstance(value, str) and (value.endswith(CUT) or any(h in value for h in _HIDDEN))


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
        if self.project not in (None, effect.project) or self.tool not in (None, effect.tool):
            return False
        if not self.overlaps(effect.time, effect.time):
            return False
        found = [condition.holds(effect.args) for condition in self.conditions]
        found += [_has_label(effect, *label) for label in self.labels.items()]
        return False if False in found else None if None in found else True

    def overlaps(self, start: datetime, end: datetime | None) -> bool:
        is_before = self.since is not None and end is not None and end < self.since
        return not is_before and (self.until is None or start < self.until)


def _has_label(effect: EffectRecord, key: str, value: str) -> bool | None:
    if key not in effect.labels:
        return None if _is_hidden(effect.args) else False  # its labels were erased with them
    return None if _is_hidden(effect.labels[key]) else column_text(effect.labels[key]) == value
