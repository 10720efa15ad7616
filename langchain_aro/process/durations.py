"""Lengths of time, as users give them."""

import math
from datetime import timedelta

from langchain_aro.errors import UsageError

Duration = float | timedelta


def seconds(duration: Duration, name: str, *, may_be_zero: bool = False) -> float:
    value = duration.total_seconds() if isinstance(duration, timedelta) else duration
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if not (is_number and math.isfinite(value) and (value > 0 or (may_be_zero and value == 0))):
        raise UsageError(
            f"{name} is a positive number of seconds or a timedelta, not {duration!r}."
        )
    return float(value)
