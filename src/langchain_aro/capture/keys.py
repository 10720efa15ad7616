"""Names that callers choose: run keys, wrapper names and projects."""

from uuid import UUID

from langchain_aro.errors import UsageError
from langchain_aro.ledger.labels import UNFIT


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
