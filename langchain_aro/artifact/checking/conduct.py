"""What a run did to the world: each guarded call, its approval, and what is still open."""

from collections.abc import Iterable
from typing import Any

import msgspec

from langchain_aro.artifact.checking.content import ARGS_LENGTH, Content
from langchain_aro.artifact.checking.effect import OPEN, Effect
from langchain_aro.artifact.checking.history import CallHistory, Payload
from langchain_aro.artifact.encoding.scan import Noted
from langchain_aro.artifact.signing.approvers import Approvers, person


class Conduct(msgspec.Struct, frozen=True):
    """An honest record of bad conduct still verifies, unless approvers' keys were given."""

    effects: list[Effect] = []
    open: list[str] = []
    """The ids of the calls that were in doubt, or not yet decided or made, at sealing."""
    concerns: list[str] = []
    labels: dict[str, Any] = {}
    """The run's labels, with its `run_key` and `thread_id`."""

    @property
    def unproved(self) -> list[str]:
        return [f"{e.tool} ({e.call}): {gap}." for e in self.effects for gap in e.unproved]


def conduct_of(
    events: Iterable[Noted], content: Content, project: str, approvers: Approvers | None = None
) -> Conduct:
    """Sum up the events of a run that `Scan` noted."""
    calls: dict[str, CallHistory] = {}
    histories: dict[CallHistory, None] = {}
    reviews, labels = _Reviews(content), {}
    for event in events:
        if event.type == "run_started":
            labels = _labels_in(event.payload, content)
        elif event.type != "effect":
            reviews.follow(event)
        else:
            payload, name = event.payload, str(event.payload.get("call"))
            if name not in calls or _begins_anew(calls[name].effect, payload):
                calls[name] = CallHistory(event.number, payload, content, project, approvers)
                histories[calls[name]] = None
            if review := reviews.hand_over(payload.get("span")):
                histories.pop(review, None)
                calls[name].reviewed(review.effect)
            calls[name].take(event.number, payload)
            reviews.expect(calls[name], payload)
    effects = [history.effect for history in histories]
    requester = _text(labels.get("requested_by"))
    for effect in effects:
        effect.requester = effect.requester or requester
        if requester and person(requester) in map(person, effect.approvers):
            effect.concerns.append(f"it was approved by {requester}, who asked for the run")
    return Conduct(
        effects,
        [effect.call for effect in effects if effect.outcome in OPEN],
        [f"{e.tool} ({e.call}): {concern}" for e in effects for concern in e.concerns],
        labels,
    )


def _begins_anew(effect: Effect, payload: Payload) -> bool:
    """A key is free again once its call was undone or has lapsed. Then a second effect follows."""
    is_over = effect.outcome == "done" and effect.attempts > 0
    return is_over and payload.get("action") in ("started", "approval_requested")


def _labels_in(payload: Payload, content: Content) -> dict[str, Any]:
    shown = content.show(payload.get("labels"), ARGS_LENGTH)
    keys = {key: content.text(payload[key]) for key in ("run_key", "thread_id") if key in payload}
    return (shown if isinstance(shown, dict) else {}) | keys


def _text(value: Any) -> str | None:
    return None if value is None else str(value)


class _Reviews:
    """Ties a call that was approved through `HumanInTheLoopMiddleware` to the span that made it.

    The span tells the outcome, unless it has `effect` events of its own, as a guarded call does.
    """

    def __init__(self, content: Content) -> None:
        self._content = content
        self._waiting: dict[tuple[str, Any], list[CallHistory]] = {}
        self._running: dict[int, tuple[CallHistory, tuple[str, Any]]] = {}

    def expect(self, call: CallHistory, payload: Payload) -> None:
        if payload.get("source") == "middleware" and payload.get("action") == "approved":
            key = self._key(call.effect.tool, payload.get("args"))
            self._waiting.setdefault(key, []).append(call)

    def follow(self, event: Noted) -> None:
        payload, at = event.payload, event.timestamp
        if event.type == "tool_started":
            args = payload.get("input")
            key = self._key(str(payload.get("tool")), args)
            if self._waiting.get(key):
                call = self._waiting[key].pop(0)
                self._running[event.number] = call, key
                call.take(event.number, {"action": "started", "at": at, "args": args})
        elif event.type == "run_resumed":  # What was cut off starts again, under a new span.
            for call, key in self._running.values():
                self._waiting[key].append(call)
            self._running.clear()
        elif event.type == "tool_finished" and (ended := self.hand_over(payload.get("span"))):
            ended.take(event.number, {"action": "observed"})
        elif event.type == "tool_failed" and (ended := self.hand_over(payload.get("span"))):
            ended.effect.outcome = "failed"

    def hand_over(self, span: Any) -> CallHistory | None:
        found = self._running.pop(span, None) if type(span) is int else None
        return found[0] if found else None

    def _key(self, tool: str, args: Any) -> tuple[str, Any]:
        shown = self._content.show(args, ARGS_LENGTH)
        return tool, msgspec.json.encode(shown, order="sorted")
