"""How things are said to people who decide payments and do not read code."""

import json
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any
from urllib.parse import quote
from uuid import UUID

from langchain_aro import RunSummary

# Each has its words, and the tone in which they are shown.
STATUSES = {
    "running": ("Running", "busy"),
    "completed": ("Finished", "good"),
    "interrupted": ("Paused", "warn"),
    "failed": ("Failed", "bad"),
    "crashed": ("Crashed", "bad"),
    "parked": ("Keeps crashing", "bad"),
    "cancelled": ("Cancelled", ""),
    "resumed": ("Continued", ""),
    "diverged": ("No longer matches", "bad"),
    "superseded": ("Replaced", ""),
    "abandoned": ("Abandoned", ""),
}
OUTCOMES = {
    "done": ("Went out", "good"),
    "repeated": ("Not repeated", ""),
    "not_executed": ("Did not go out", ""),
    "rejected": ("Rejected", ""),
    "approved": ("Approved, not sent yet", "busy"),
    "awaiting_approval": ("Waits for approval", "warn"),
    "running": ("Going out", "busy"),
    "in_doubt": ("Unknown", "bad"),
}
DECISIONS = {
    "approved": "approved it",
    "rejected": "rejected it",
    "executed": "said that it went out",
    "not_executed": "said that it did not go out",
}
CLOSED = {
    "approved": "approved",
    "used": "approved",
    "rejected": "rejected",
    "expired": "the approval ran out before it was used",
    "withdrawn": "withdrawn",
}
# Why a run is stuck: a heading, and what can be done.
STUCK = {
    "asking": ("The agent is waiting for your answer", ""),
    "diverged": (
        "This run no longer matches its record",
        "The agent was changed while the run was under way, and now asks for something else."
        " If you accept the change it carries on, and what it has already done stays done.",
    ),
    "crashed": (
        "This run stopped halfway",
        "Its worker went away. Another worker can finish it without repeating anything."
        " If none does, tell whoever runs the agent, or abandon the run.",
    ),
    "parked": (
        "This run keeps crashing",
        "Each try to finish it stopped its worker, so it has been set aside."
        " Tell whoever runs the agent, or abandon the run.",
    ),
    "ready": (
        "This run is waiting for a worker",
        "Nothing more needs deciding, but no worker has picked it up."
        " Tell whoever runs the agent, or abandon the run.",
    ),
    "unfinished": (
        "This run did part of its work",
        "It ended early, after something had already gone out."
        " Open the run to see what. Then have a worker finish it, or abandon it.",
    ),
}
SPEAKERS = {
    "user": "Request",
    "model": "Agent",
    "tool": "Result",
    "system": "Instructions",
    "prompt": "Prompt",
}

_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60))


def term(table: dict[str, tuple[str, str]], key: str) -> tuple[str, str]:
    return table.get(key, (sentence(key), ""))


def spaced(name: object) -> str:
    """`order_id` as `order id`."""
    return str(name).replace("_", " ").strip() or str(name)


def thing(tool: str) -> str:
    """What follows "this": `refund` reads as a noun, and `send_email` does not."""
    name = spaced(tool)
    return f"“{name}” action" if " " in name else name


def sentence(name: object) -> str:
    text = spaced(name)
    return text[:1].upper() + text[1:]


def labels_of(run: RunSummary) -> dict[str, str]:
    """Without a thread's id that only repeats the run's key."""
    return dict(pair for pair in run.labels.items() if pair != ("thread_id", run.run_key))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def length(seconds: float) -> str:
    for unit, size in _UNITS:
        if seconds >= size:
            return counted(int(seconds // size), unit)
    return counted(int(seconds), "second")


def window(period: timedelta) -> str:
    """In the largest unit that gives it exactly: `day`, `36 hours`."""
    seconds = period.total_seconds()
    unit, size = next((each for each in _UNITS if seconds % each[1] == 0), ("second", 1))
    return unit if seconds == size else f"{seconds / size:,g} {unit}s"


def age(when: datetime) -> str:
    seconds = (datetime.now(UTC) - when).total_seconds()
    return f"{length(seconds)} ago" if seconds >= 60 else "just now"


def clock(when: datetime) -> str:
    when = when.astimezone(UTC)
    return f"{when.day} {when:%b %Y, %H:%M} UTC"


def plain(value: Any) -> str:
    """A value in full and exactly: a number is never rounded, nor given a currency."""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, str | Decimal | UUID):
        return str(value)
    return json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)


FILTERS: dict[str, Callable[..., str]] = {
    "age": age,
    "amount": lambda number: f"{Decimal(number):,f}",
    "clock": clock,
    "counted": counted,
    "plain": plain,
    "segment": lambda text: quote(text, safe=""),
    "sentence": sentence,
    "spaced": spaced,
    "thing": thing,
    "thousands": "{:,}".format,
    "window": window,
}
