"""A run's events as attempts, each a list of steps, and the tokens that they used."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import msgspec

_SPANS = ("chain", "model", "tool", "retriever")


class _Payload(msgspec.Struct):
    """The members that shape the timeline. An event that has them wrong is shown as it is."""

    name: str | None = None
    tool: str | None = None
    model: str | None = None
    action: str | None = None
    status: str | None = None
    reason: str | None = None
    parent: int | None = None
    span: int | None = None
    replayed: bool = False
    repeat: bool = False
    usage: dict[str, int | None] | None = None


@dataclass
class Step:
    """A span, or an event that has no length. Times are seconds from the start of the attempt."""

    event: int
    kind: str
    name: str
    depth: int
    start: float
    end: float | None = None
    status: str = ""
    model: str | None = None
    details: dict[str, Any] = field(default_factory=dict)


@dataclass
class Attempt:
    """One attempt at a run, with its steps."""

    began: datetime | None
    steps: list[Step] = field(default_factory=list)
    seconds: float = 0
    status: str = "no end was recorded"


class Timeline:
    """The attempts and token counts that a run's events add up to."""

    def __init__(self, events: Iterable[Mapping[str, Any]]) -> None:
        self.attempts: list[Attempt] = []
        self.tokens: dict[str, Counter[str]] = defaultdict(Counter)
        """By model. An answer that came from the journal cost nothing, and is not counted."""
        self._spans: dict[int | None, Step] = {}
        for index, event in enumerate(events):
            self._take(index, str(event.get("type")), event)

    def _take(self, index: int, type_: str, event: Mapping[str, Any]) -> None:
        when = _time(event.get("timestamp"))
        if not self.attempts or type_ == "run_resumed":
            self.attempts.append(Attempt(when))
        attempt = self.attempts[-1]
        at = max((when - attempt.began).total_seconds(), 0) if when and attempt.began else 0
        attempt.seconds = max(attempt.seconds, at)

        if type_ == "value_kept":  # the end of its span shows it
            return
        raw: Any = event.get("payload")
        try:
            payload = msgspec.convert(raw, _Payload)
            details = {k: v for k, v in raw.items() if isinstance(v, dict)}
        except msgspec.ValidationError:
            payload, details = _Payload(), {"payload": raw}
        kind, _, phase = type_.rpartition("_")
        if kind in _SPANS and (step := self._spans.get(payload.span)) and phase != "started":
            step.end, step.status = max(at, step.start), _ending(phase, payload)
            step.details |= details
            if kind == "model" and not payload.replayed:
                used = {name: count or 0 for name, count in (payload.usage or {}).items()}
                self.tokens[step.model or step.name].update(used, calls=1)
            return

        parent = self._spans.get(payload.span if payload.parent is None else payload.parent)
        name = payload.tool or payload.name or ""
        step = Step(index, type_, name, parent.depth + 1 if parent else 0, at, details=details)
        attempt.steps.append(step)
        if kind in _SPANS and phase == "started":
            step.kind, step.status, step.model = kind, "unfinished", payload.model
            self._spans[index] = step
        else:
            step.status = payload.action or payload.status or ""
        if type_ == "run_finished" and payload.status:
            attempt.status = payload.status


def _ending(phase: str, payload: _Payload) -> str:
    if payload.replayed:
        return "replayed" if phase == "finished" else f"{phase}, replayed"
    return "repeat" if payload.repeat else payload.reason or phase


def _time(text: Any) -> datetime | None:
    try:
        when = datetime.fromisoformat(text)
    except (TypeError, ValueError):
        return None
    return when if when.tzinfo else None
