"""What a paused run asks, and the answer that a form gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from langchain_aro import Question, UsageError
from langchain_aro_console import editing
from langchain_aro_console.words import plain, sentence

_EVERY_DECISION = ("approve", "edit", "reject", "respond")
_HIDDEN = ("[REDACTED", "[ERASED]", '"$type"')


class _Action(msgspec.Struct):
    name: str
    args: dict[str, Any]
    description: str = ""


class _Config(msgspec.Struct):
    action_name: str
    allowed_decisions: list[str]


class _Request(msgspec.Struct):
    action_requests: list[_Action]
    review_configs: list[_Config]


@dataclass(frozen=True)
class Review:
    """A call that `HumanInTheLoopMiddleware` holds back, and the decisions that it allows."""

    tool: str
    args: dict[str, Any]
    description: str
    allowed: list[str]


def reviews_in(question: Question) -> list[Review]:
    """None, if the question is some other `interrupt()`."""
    try:
        if _is_for_one_call(question):
            call = msgspec.convert(question.value, _Action)
            return [Review(call.name, call.args, call.description, list(_EVERY_DECISION))]
        request = msgspec.convert(question.value, _Request)
    except msgspec.ValidationError:
        return []
    allowed = {config.action_name: config.allowed_decisions for config in request.review_configs}
    return [
        Review(action.name, action.args, action.description, allowed.get(action.name, []))
        for action in request.action_requests
    ]


def answer_to(question: Question, typed: Callable[[str], str]) -> Any:
    if reviews := reviews_in(question):
        decisions = [_decision(each, place, typed) for place, each in enumerate(reviews)]
        return decisions[0] if _is_for_one_call(question) else {"decisions": decisions}
    match typed("as"):
        case "yes" | "no" as word:
            return word == "yes"
        case "json":
            return editing.parsed(typed("answer"), "The answer")
        case "text" if typed("answer").strip():
            return typed("answer")
    raise UsageError("Choose an answer, or write one.")


def _is_for_one_call(question: Question) -> bool:
    return isinstance(question.value, dict) and question.value.get("type") == "tool_approval"


def _decision(review: Review, place: int, typed: Callable[[str], str]) -> dict[str, Any]:
    choice, message = typed(f"choice-{place}"), typed(f"message-{place}").strip()
    if choice not in review.allowed:
        raise UsageError(f"Choose what to do about “{sentence(review.tool)}”.")
    if choice == "respond" and not message:
        raise UsageError("Write the reply that the agent should get.")
    if choice != "edit":
        return {"type": choice} | ({"message": message} if message and choice != "approve" else {})
    args = review.args | editing.changes(review.args, typed, f"arg-{place}")
    # The middleware takes all the arguments again, so a masked one would be sent as its mask.
    if any(mark in plain(args) for mark in _HIDDEN):
        raise UsageError("This holds a hidden value, so it cannot be edited. Approve or reject it.")
    return {"type": "edit", "edited_action": {"name": review.tool, "args": args}}
