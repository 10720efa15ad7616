"""Whether a request that has changed is still the one on record.

A deploy rewords prompts, and a prompt may hold the time. Neither makes it another question. Other
data does, and the reply about one customer must never be given for another.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any

from langchain_aro.capture.matching.differences import lines
from langchain_aro.capture.matching.fingerprints import View

VOLATILE = re.compile(
    r"""(\b[0-9a-f]{8}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{12}\b
    | \d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?
    | \b\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:[ ]?[AP]M)?\b
    | \b\d\d?/\d\d?/\d{4}\b
    | (?<=datetime\.datetime\()\d{4}(?:,[ ]\d{1,6}){4,6}
    | \b(?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?,?[ ])?
        (?:\d\d?[ ])?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}
        [ ]{1,2}(?:\d\d?,?[ ])?(?:\d\d:\d\d:\d\d[ ])?\d{4}\b
    | (?<![\w.])(?:1[7-9]|2\d)\d{8}(?:\.\d+|\d{3}|\d{6}|\d{9})?\b)""",
    re.IGNORECASE | re.VERBOSE,
)
"""UUIDs, dates, times of day, and Unix times."""

_YEAR = re.compile(r"\b\d{4}\b")
_UNIX_TIME = re.compile(r"(\d{10})(?:\.\d+|\d{0,9})")
_DIGITS = re.compile(r"\d+")
_WORD = re.compile(r"\w+(?:[@.-]\w+)*")
_DAY = timedelta(days=1)
_WORDS_IN_A_NAME = 3


def drift(recorded: View, live: View, asked_at: datetime) -> list[tuple[str, str]] | None:
    """The timestamps and UUIDs that differ, old and new, if nothing else does."""
    if len(recorded) != len(live):
        return None
    changes: list[tuple[str, str]] = []
    for old, new in zip(recorded, live, strict=True):
        if old == new:
            continue
        before, after = (VOLATILE.split(_text([part])) for part in (old, new))
        if before[::2] != after[::2]:
            return None
        changes += [(a, b) for a, b in zip(before[1::2], after[1::2], strict=True) if a != b]
    return changes if all(_may_be_the_clock(old, asked_at) for old, _ in changes) else None


def _may_be_the_clock(token: str, asked_at: datetime) -> bool:
    """A phone number or a date of birth looks like a time, but not like the time of its call."""
    if number := _UNIX_TIME.fullmatch(token):
        return abs(int(number[1]) - asked_at.timestamp()) < _DAY.total_seconds()
    years = {str((asked_at + days * _DAY).year) for days in (-1, 1)}
    named = _YEAR.search(token)
    return is_uuid(token) or not named or named[0] in years


def is_uuid(token: str) -> bool:
    return len(token.replace("-", "")) == 32 and token.replace("-", "").isalnum()


def differs_in_numbers_alone(recorded: View, live: View) -> bool:
    return _DIGITS.sub("", _text(recorded)) == _DIGITS.sub("", _text(live))


def is_reworded(recorded: View, live: View) -> bool:
    """Whether words were only added, or plain words of the instructions changed."""
    left = set(_WORD.findall(_text(live)))
    for part in recorded:
        lost = set(_WORD.findall(_text([part]))) - left
        is_instruction = isinstance(part, dict) and part.get("role") in ("system", "developer")
        if not all(is_instruction and word.isalpha() and word.islower() for word in lost):
            return False
    return True


def drops_a_subject(recorded: View, live: View, effects: Iterable[View]) -> bool:
    """Whether the request no longer names an order, address or amount that an effect acted on."""
    before, after = _text(recorded), _text(live)
    values = {value for effect in effects for part in effect for value in _scalars(part["input"])}
    names = (value for value in values if 0 < len(value.split()) <= _WORDS_IN_A_NAME)
    patterns = (re.compile(rf"(?<!\w){re.escape(name)}(?!\w)") for name in names if name in before)
    return any(pattern.search(before) and not pattern.search(after) for pattern in patterns)


def is_alike(recorded: View, live: View) -> bool:
    """Whether most of the shorter request's words are in the other."""
    before, after = set(_text(recorded).split()), set(_text(live).split())
    return 2 * len(before & after) > min(len(before), len(after))


def _text(view: View) -> str:
    return "\n".join(lines(view))


def _scalars(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _scalars(item)
    elif value is not None and not isinstance(value, bool):
        yield str(value)
