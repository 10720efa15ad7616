"""Decisions that a person gave through `HumanInTheLoopMiddleware`, recorded as effects.

The middleware asks with an interrupt, so a decision is the answer to a question of its shape.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from langchain_aro.journal.stored import Event
from langchain_aro.ledger.names import TOOL, column_text
from langchain_aro.ledger.runs import OpenRun, timestamp
from langchain_aro.values.table import ValueTable

_ACTIONS = {"approve": "approved", "edit": "approved", "reject": "rejected", "respond": "rejected"}


def open_questions(events: Iterable[Event]) -> dict[str, Any]:
    """What a run's last attempt ended on, by each interrupt's id, in readable form."""
    table, interrupts = ValueTable(), None
    for event in events:
        table.add(event)
        if event["type"] == "run_finished":
            interrupts = event["payload"].get("interrupts", interrupts)
    shown = table.readable(interrupts)
    asked = shown if isinstance(shown, list) else []
    return {each["id"]: each.get("value") for each in asked if isinstance(each, dict)}


def note_reviews(run: OpenRun, questions: Mapping[str, Any], resume: Any, approver: Any) -> None:
    """Journal the decisions in `resume`, which is one answer or answers by interrupt id."""
    is_by_id = isinstance(resume, dict) and not questions.keys().isdisjoint(resume)
    answers = resume if is_by_id else dict.fromkeys(questions, resume) if len(questions) < 2 else {}
    for interrupt_id, answer in answers.items():
        for number, (asked, decision) in enumerate(_reviews(questions.get(interrupt_id), answer)):
            edited = decision.get("edited_action") if decision["type"] == "edit" else None
            allowed = edited or asked
            tool = column_text(allowed["name"])
            payload = {
                "call": f"{interrupt_id}-{number}",
                "tool": tool,
                "action": _ACTIONS[decision["type"]],
                "at": timestamp(run.project.store.now()),
                "source": "middleware",
            }
            values = {
                "args": allowed["args"],
                "by": None if approver is None else str(approver),
                "note": decision.get("message"),
                "edit": edited and _changes(asked["args"], edited["args"]),
            }
            run.label({TOOL: tool})
            run.journal.add("effect", payload, {k: v for k, v in values.items() if v is not None})


def _reviews(question: Any, answer: Any) -> Iterator[tuple[Any, Any]]:
    """Each call with its decision. Nothing for an answer that the middleware will refuse."""
    match question, answer:
        case {"type": "tool_approval"}, _:
            calls, decisions, allowed = [question], [answer], [_ACTIONS]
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
    is_allowed = isinstance(kind, str) and kind in _ACTIONS and kind in allowed
    return is_allowed and (kind != "edit" or _is_call(decision.get("edited_action")))


def _changes(asked: dict[str, Any], edited: dict[str, Any]) -> dict[str, Any] | None:
    return {name: value for name, value in edited.items() if asked.get(name) != value} or None
