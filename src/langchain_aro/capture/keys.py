"""Names that callers choose: run keys, wrapper names and projects."""

import re
from uuid import UUID

from langchain_aro.errors import UsageError

_UNFIT = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


def checked_name(name: object, what: str, limit: int = 200) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > limit or _UNFIT.search(name):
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
