"""What a run's events say that it asks, and the shapes that `HumanInTheLoopMiddleware` asks in."""

from collections.abc import Iterable, Iterator
from typing import Any

from langchain_aro.journal.stored import Event
from langchain_aro.values.table import ValueTable

_DECISIONS = ("approve", "edit", "reject", "respond")


def last_ending(events: Iterable[Event], member: str) -> Any:
    """A member of the newest `run_finished` event that has it, in readable form."""
    table, node = ValueTable(), None
    for event in events:
        table.add(event)
        if event["type"] == "run_finished":
            node = event["payload"].get(member, node)
    return table.readable(node)


def open_questions(events: Iterable[Event]) -> dict[str, Any]:
    """What a run's last attempt ended on, by each interrupt's id, in readable form."""
    shown = last_ending(events, "interrupts")
    asked = shown if isinstance(shown, list) else []
    return {each["id"]: each.get("value") for each in asked if isinstance(each, dict)}


def is_review(question: Any) -> bool:
    """Whether it asks for decisions on tool calls."""
    match question:
        case {"type": "tool_approval"} | {"action_requests": [*_], "review_configs": [*_]}:
            return True
    return False


def reviews(question: Any, answer: Any) -> Iterator[tuple[Any, Any]]:
    """Each call with its decision. Nothing for an answer that the middleware will refuse."""
    match question, answer:
        case {"type": "tool_approval"}, _:
            calls, decisions = [question], [answer]
            allowed: list[Any] = [_DECISIONS]
        case (
            {"action_requests": [*calls], "review_configs": [*configs]},
            {"decisions": [*decisions]},
        ) if len(calls) == len(configs) == len(decisions):
            allowed = [c.get("allowed_decisions", {}) if type(c) is dict else {} for c in configs]
        case _:
            return
    if all(map(_is_call, calls)) and all(map(_is_decision, decisions, allowed)):
        yield from zip(calls, decisions, strict=True)


def _is_call(call: Any) -> bool:
    return isinstance(call, dict) and "name" in call and isinstance(call.get("args"), dict)


def _is_decision(decision: Any, allowed: Iterable[str]) -> bool:
    kind = decision.get("type") if isinstance(decision, dict) else None
    is_allowed = isinstance(kind, str) and kind in _DECISIONS and kind in allowed
    if kind == "respond" and "message" not in decision:
        return False
    return is_allowed and (kind != "edit" or _is_call(decision.get("edited_action")))
