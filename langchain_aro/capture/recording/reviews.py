"""Decisions that a person gave through `HumanInTheLoopMiddleware`, recorded as effects.

The middleware asks with an interrupt, so a decision is the answer to a question of its shape.
"""

from collections.abc import Mapping
from typing import Any

from langchain_aro.journal.questions import reviews
from langchain_aro.ledger.names import TOOL, column_text
from langchain_aro.ledger.runs import OpenRun, timestamp

_ACTIONS = {"approve": "approved", "edit": "approved", "reject": "rejected", "respond": "rejected"}


def note_reviews(run: OpenRun, questions: Mapping[str, Any], resume: Any, approver: Any) -> None:
    """Journal the decisions in `resume`, which is one answer or answers by interrupt id."""
    is_by_id = isinstance(resume, dict) and not questions.keys().isdisjoint(resume)
    answers = resume if is_by_id else dict.fromkeys(questions, resume) if len(questions) < 2 else {}
    for interrupt_id, answer in answers.items():
        for number, (asked, decision) in enumerate(reviews(questions.get(interrupt_id), answer)):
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


def _changes(asked: dict[str, Any], edited: dict[str, Any]) -> dict[str, Any] | None:
    return {name: value for name, value in edited.items() if asked.get(name) != value} or None
