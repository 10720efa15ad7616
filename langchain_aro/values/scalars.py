"""Values that JSON lacks and that fit in one string."""

import base64
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple
from uuid import UUID
from zoneinfo import ZoneInfo


class Scalar(NamedTuple):
    """How one such type is tagged, written and read."""

    tag: str
    dump: Callable[[Any], str]
    load: Callable[[str], Any]


def to_base64(data: bytes | bytearray) -> str:
    return base64.b64encode(data).decode()


def _dump_datetime(moment: datetime) -> str:
    zone = moment.tzinfo
    suffix = f"[{zone.key}]" if isinstance(zone, ZoneInfo) and zone.key else ""
    return moment.isoformat() + suffix


def _load_datetime(text: str) -> datetime:
    stamp, _, zone = text.removesuffix("]").partition("[")
    moment = datetime.fromisoformat(stamp)
    if not zone:
        return moment
    zoned = moment.replace(tzinfo=ZoneInfo(zone))
    return zoned if zoned.utcoffset() == moment.utcoffset() else zoned.replace(fold=1)


_MICROSECOND = timedelta(microseconds=1)

SCALARS: dict[type, Scalar] = {
    bytes: Scalar("$bytes", to_base64, base64.b64decode),
    bytearray: Scalar("$bytearray", to_base64, lambda text: bytearray(base64.b64decode(text))),
    complex: Scalar("$complex", repr, complex),
    Decimal: Scalar("$decimal", str, Decimal),
    Fraction: Scalar("$fraction", str, Fraction),
    UUID: Scalar("$uuid", str, UUID),
    datetime: Scalar("$datetime", _dump_datetime, _load_datetime),
    date: Scalar("$date", date.isoformat, date.fromisoformat),
    time: Scalar("$time", time.isoformat, time.fromisoformat),
    timedelta: Scalar(
        "$timedelta", lambda span: str(span // _MICROSECOND), lambda text: int(text) * _MICROSECOND
    ),
    type(Path()): Scalar("$path", str, Path),
}

LOADERS: dict[str, Callable[[str], Any]] = {
    **{scalar.tag: scalar.load for scalar in SCALARS.values()},
    "$int": lambda text: int(text, 16),
    "$float": float,
    "$str": lambda text: base64.b64decode(text).decode(errors="surrogatepass"),
}
