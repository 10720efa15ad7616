"""A psycopg connection that gives up on a frozen server, and on an unreplicated commit."""

import itertools
import re
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

_T = TypeVar("_T")
# A prepared statement keeps its plan, so one made for a small table would scan it as it grows.
# Where only a scan will do, the penalty on it would make the server compile the query.
_KEEP_TO_INDEXES = "SET enable_seqscan = off; SET jit = off"


class Connection(psycopg.Connection[Any]):
    """Whoever borrows it from the pool sets `deadline`, on the monotonic clock."""

    deadline = 0.0

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._warnings: list[str | None] = []
        warnings = self._warnings
        self.add_notice_handler(lambda notice: warnings.append(notice.source_function))

    def __del__(self, *_: Any) -> None:
        """libpq closes it, and leaves alone one that was inherited through a fork."""

    def wait(self, gen: PQGen[_T], interval: float = 0.1, timeout: float | None = None) -> _T:
        """psycopg waits here for every answer, and by itself would wait for ever."""
        left = max(self.deadline - time.monotonic(), 0)
        self._warnings.clear()
        try:
            answer = super().wait(gen, interval, left if timeout is None else timeout)
        except psycopg.OperationalError:
            if time.monotonic() < self.deadline:
                raise
            raise psycopg.OperationalError("the server did not answer in time") from None
        # Cancelled while it waits for its standby, the server only warns, and reports success.
        if "SyncRepWaitForLSN" in self._warnings:
            raise psycopg.OperationalError("a commit has not reached the synchronous standby")
        return answer

    def ask(self, sql: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        """The rows of one statement, whose placeholders are `?`."""
        # As text, a float would depend on the server's extra_float_digits.
        return psycopg.RawCursor(self).execute(_numbered(sql), parameters, binary=True).fetchall()

    def prepare_if_direct(self) -> None:
        """A pooler shares its sessions, so a statement prepared in one is missing in the next."""
        ((pid,),) = self.ask("SELECT pg_backend_pid()")
        if pid == self.info.backend_pid:  # a pooler makes up the id that it announces
            self.execute(_KEEP_TO_INDEXES)
            self.prepare_threshold = 0


@lru_cache(maxsize=256)
def _numbered(sql: str) -> bytes:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql).encode()
