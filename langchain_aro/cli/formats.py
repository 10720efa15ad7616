"""Times, ids and values, as people type and read them."""

import json
import re
import time
from datetime import UTC, datetime
from typing import Any

import click

from langchain_aro.cli.terminal import shorten
from langchain_aro.ledger.names import column_text

_UNITS = {"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1}
_PERIOD = re.compile(r"(\d{1,9}(?:\.\d+)?) ?([wdhms])")
_ID_LENGTH = 12


def period(text: str) -> float:
    """Seconds. A bare number is refused, as days taken for seconds would prune a whole store."""
    if match := _PERIOD.fullmatch(text.strip()):
        return float(match[1]) * _UNITS[match[2]]
    raise click.BadParameter(f"{text!r} is not a period such as 90s, 15m, 12h, 30d or 2w.")


def moment(text: str) -> float:
    """Seconds since the epoch. A time with no offset is UTC, like those that are printed."""
    if _PERIOD.fullmatch(text.strip()):
        return time.time() - period(text)
    try:
        when = datetime.fromisoformat(text.strip())
    except ValueError:
        raise click.BadParameter(
            f"{text!r} is neither an age such as 2h nor a time such as 2027-01-31T09:00."
        ) from None
    return when.replace(tzinfo=when.tzinfo or UTC).timestamp()


def label(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (key and equals):
        raise click.BadParameter(f"{text!r} is not KEY=VALUE.")
    return column_text(key), column_text(value)


def clock(when: datetime) -> str:
    return f"{when:%Y-%m-%d %H:%M:%S}Z"


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{max(seconds, 0) * 1000:.0f} ms"
    for unit, size in ("d", 86400), ("h", 3600), ("min", 60):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f} {unit}"
    return f"{seconds:.1f} s"


def short_id(id: str) -> str:
    """It keeps the number that follows the id of a repeated doubt."""
    start, dot, number = id.partition(".")
    return start[: _ID_LENGTH + ("-" in start)] + dot + number


def as_text(value: Any) -> str:
    """Not yet safe to print."""
    return json.dumps(value, ensure_ascii=False, default=str)


def without_receipts(value: Any) -> Any:
    """An embedded node is given the receipt of each earlier node: 2 KB that nobody can read."""
    if not isinstance(value, dict):
        return value
    return {
        key: "..." if key == "aro_receipt" and "aro_run_id" in value else without_receipts(item)
        for key, item in value.items()
    }


def brief(value: Any, width: int) -> str:
    return shorten(as_text(value), width)
