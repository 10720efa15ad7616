"""Names that callers choose, labels, and other text that must fit a store's columns."""

import re
from collections.abc import Mapping
from hashlib import sha256
from typing import Any
from uuid import UUID

from langchain_aro.errors import UsageError
from langchain_aro.values.redact import Redactor

TOOL = "aro:tool"
"""The label that a run has for each tool that it called."""
HIDDEN = "aro:hidden"
"""A label that holds the keyed digest of another."""

LabelValue = str | int | float | UUID

_LIMIT = 200
UNFIT = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_INTERNAL = ("ls_", "lc_", "langgraph_", "checkpoint_", "aro_", "aro:")


def column_text(value: object) -> str:
    """Short, and free of control characters. Different values stay different."""
    if type(value) is str and len(value) <= _LIMIT and value.isprintable():
        return value
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = UNFIT.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
    if len(text) <= _LIMIT:
        return text
    return f"{text[: _LIMIT - 19]}...{sha256(text.encode()).hexdigest()[:16]}"


def scalars_in(metadata: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: str(value) if isinstance(value, UUID) else value
        for key, value in metadata.items()
        if isinstance(value, LabelValue)
        and not (isinstance(value, int) and value.bit_length() > 512)  # str() may refuse it
        and isinstance(key, str)
        and not key.startswith(_INTERNAL)
    }


def searchable(labels: Mapping[str, Any], redactor: Redactor) -> list[tuple[str, str]]:
    return [
        (
            column_text(redactor.text(key)),
            column_text(redactor.text(value) if isinstance(value, str) else value),
        )
        for key, value in labels.items()
        if redactor.member(key, value) is value
    ]


def checked_name(name: object, what: str, limit: int = 200) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > limit or UNFIT.search(name):
        raise UsageError(
            f"{what} is text of 1 to {limit} characters with no control characters,"
            f" not {name!r:.60}."
        )
    return name


def checked_key(run_key: object) -> str | None:
    if run_key is None:
        return None
    is_id = isinstance(run_key, UUID) or type(run_key) is int
    return checked_name(str(run_key) if is_id else run_key, "A run_key", limit=1024)
