"""Fitting a stored result to the call that gets it."""

import json
from dataclasses import replace
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.messages.tool import ToolOutputMixin
from langchain_core.tools.base import TOOL_MESSAGE_BLOCK_TYPES
from langgraph.types import Command

from langchain_aro.ledger.leases import token
from langchain_aro.ledger.names import column_text

REPEAT_NOTE = (
    "[This call was already made with the same arguments, so it was not made again."
    " This is the earlier result.]"
)


def readdressed(result: Any, old_id: str | None, new_id: str | None, note: bool | str) -> Any:
    """The result, with each tool message in it answering the call `new_id`."""
    if isinstance(result, ToolMessage):
        if old_id is not None and column_text(result.tool_call_id) != column_text(old_id):
            return result
        content = with_note(result.content, note) if note else result.content
        # Under its old id, the message would replace the first one in a graph's history.
        ids = {"id": token()} if note or result.tool_call_id != new_id else {}
        call_id = result.tool_call_id if new_id is None else new_id
        return result.model_copy(update={"content": content, "tool_call_id": call_id, **ids})
    if isinstance(result, Command):
        return replace(result, update=readdressed(result.update, old_id, new_id, note))
    if type(result) is dict:
        answers = result.get("role") == "tool" and column_text(result.get("tool_call_id"))
        if new_id and answers == column_text(old_id):
            return result | {"tool_call_id": new_id}
        return {key: readdressed(item, old_id, new_id, note) for key, item in result.items()}
    if type(result) in (list, tuple):
        return type(result)(readdressed(item, old_id, new_id, note) for item in result)
    return result


def is_formatted(result: Any) -> bool:
    """Whether LangChain passes it on as it is, and makes no message of it."""
    items = result if isinstance(result, list) and result else [result]
    return all(isinstance(item, ToolOutputMixin) for item in items)


def with_note(content: Any, note: bool | str = True) -> Any:
    """`note` is a text for the model, or true for the one about a repeat."""
    text = note if isinstance(note, str) else REPEAT_NOTE
    if isinstance(content, list) and content and all(map(_is_block, content)):
        return [*content, {"type": "text", "text": text}]
    if not isinstance(content, str):
        try:
            content = json.dumps(content, ensure_ascii=False)
        except (TypeError, ValueError):
            content = str(content)
    return f"{content}\n\n{text}"


def _is_block(item: Any) -> bool:
    return isinstance(item, str) or (
        isinstance(item, dict) and item.get("type") in TOOL_MESSAGE_BLOCK_TYPES
    )
