"""Carry an answer whole through the runtime's `sse_legacy` parser.

That parser strips each `data:` line at both ends and joins the lines with nothing between them.
So text is cut only between two visible characters. What it could never carry, such as a line
break, travels as a marked JSON string.
"""

import json
import re
from contextlib import suppress

from langchain_aro.aetheris.wire import encode

DONE = "[DONE]"
QUOTED = "aro+json:"

# At four bytes a character, this is well inside the parser's 64 KiB line.
_CHUNK = 8192
_PLAIN_CHUNK = re.compile(rf"\S(?:.{{0,{_CHUNK}}}\S)?(?=\S|\Z)")
_NEVER_PLAIN = re.compile(r"[\r\n\ud800-\udfff]")
_OUTER_SPACE = re.compile(r"\A\s|\s\Z")


def event_stream(answer: str) -> bytes:
    """The whole body of an `sse_legacy` reply."""
    chunks = _plain_chunks(answer) or _quoted_chunks(answer)
    return "".join(f"data: {chunk}\n\n" for chunk in [*chunks, DONE]).encode()


def restore_answer(text: str) -> str:
    """The answer that `event_stream` was given, from the text that the runtime put together."""
    if text.startswith(f'{QUOTED}"'):
        with suppress(ValueError):
            return str(json.loads(text.removeprefix(QUOTED)))
    return text


def _plain_chunks(answer: str) -> list[str]:
    """The answer in pieces that survive as they are, or none if there are no such pieces."""
    if answer.startswith(QUOTED) or _NEVER_PLAIN.search(answer):
        return []
    chunks, at = [], 0
    while at < len(answer):
        found = _PLAIN_CHUNK.match(answer, at)
        if found is None or found[0] == DONE:
            return []
        chunks.append(found[0])
        at = found.end()
    return chunks


def _quoted_chunks(answer: str) -> list[str]:
    text = QUOTED + encode(answer).decode()
    return [
        _OUTER_SPACE.sub(lambda space: f"\\u{ord(space[0]):04x}", text[at : at + _CHUNK])
        for at in range(0, len(text), _CHUNK)
    ]
