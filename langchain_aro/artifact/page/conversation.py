"""What the models were told and what they answered, each message once."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from langchain_aro.artifact.checking.content import Content
from langchain_aro.artifact.page.timeline import Attempt, Step

_ROLES = {"human": "user", "ai": "model"}


class Message(NamedTuple):
    """`role` is `user`, `model`, `tool`, `system` or `prompt`. `parts` are mostly text."""

    event: int
    role: str
    name: Any
    parts: list[Any]
    tool_calls: list[Any]


def conversation(attempts: Iterable[Attempt], content: Content, length: int) -> Iterator[Message]:
    """A later attempt goes over old ground, so it yields only what no earlier one did."""
    shown: Counter[str] = Counter()
    for attempt in attempts:
        earlier = shown.copy()
        for message, is_live_reply in _exchanges(attempt.steps, content, length):
            words = _words(message)
            if earlier[words] and not is_live_reply:
                earlier[words] -= 1
            else:
                shown[words] += 1
                yield message


def _exchanges(steps: list[Step], content: Content, length: int) -> Iterator[tuple[Message, bool]]:
    """Every model call is sent the history again, so only what it adds is yielded."""
    seen: set[str] = set()
    history: list[Any] = []
    replies: set[str] = set()
    for step in steps:
        if step.kind != "model" or "input" not in step.details:
            continue
        sent = content.items(step.details["input"])
        grew = bool(history) and sent[: len(history)] == history
        for node in sent[len(history) :] if grew else sent:
            if (key := repr(node)) in seen and not grew:
                continue
            seen.add(key)
            message = _message(step.event, "prompt", content.show(node, length))
            # A reply comes back in the next history, often with a new id or name.
            if (echo := _words(message)) in replies:
                replies.remove(echo)
            else:
                yield message, False
        history = sent
        if reply := step.details.get("output"):
            message = _message(step.event, "model", content.show(reply, length))
            replies.add(_words(message))
            yield message, step.status != "replayed"


def _words(message: Message) -> str:
    return repr((message.role, message.parts, message.tool_calls))


def _message(event: int, role: str, shown: Any) -> Message:
    if not isinstance(shown, dict) or "$type" not in shown:
        return Message(event, role, None, [shown], [])
    kind = str(shown["$type"]).lower().removesuffix("chunk").removesuffix("message")
    parts = [
        part["text"] if isinstance(part, dict) and "text" in part else part
        for part in _listed(shown.get("content"))
    ]
    role = str(shown.get("role") or _ROLES.get(kind, kind))
    calls = _listed(shown.get("tool_calls")) + _listed(shown.get("invalid_tool_calls"))
    return Message(event, role, shown.get("name"), parts, calls)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []
