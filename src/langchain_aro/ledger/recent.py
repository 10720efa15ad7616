"""The runs that this process made and has not finalized, in bounded memory."""

import os
import threading
from collections import OrderedDict

from langchain_aro.errors import UsageError

_LIMIT = 1000


class RecentRuns:
    def __init__(self) -> None:
        self._ids: OrderedDict[str, RecentRuns | None] = OrderedDict()
        self._lost_count = False
        self._lock = threading.Lock()
        self._pid = os.getpid()

    def ids(self) -> list[str]:
        with self._own_lock():
            return list(self._ids)

    def add(self, run_id: str, also_in: "RecentRuns | None" = None) -> None:
        """`also_in` is a handler's own list, which the run leaves when it leaves this one."""
        if also_in:
            also_in.add(run_id)
        with self._own_lock():
            self._ids[run_id] = also_in
            if len(self._ids) > _LIMIT:
                self._ids.popitem(last=False)
                self._lost_count = True

    def discard(self, run_id: str) -> None:
        with self._own_lock():
            also_in = self._ids.pop(run_id, None)
        if also_in:
            also_in.discard(run_id)

    def only(self, or_else: str | None = None) -> str:
        with self._own_lock():
            ids, lost_count = list(self._ids), self._lost_count
        if len(ids) == 1 and not lost_count:
            return ids[0]
        if or_else and not ids:
            return or_else
        count = "Many runs are" if lost_count else f"{len(ids)} runs are" if ids else "No run is"
        raise UsageError(
            f"{count} waiting to be finalized here, and finalize() needs exactly one. Name the"
            " run: finalize(handler) with a handler for each request, finalize(run_key), or"
            " finalize(run_id) for each of handler.run_ids."
        )

    def _own_lock(self) -> threading.Lock:
        if self._pid != os.getpid():  # a forked child has none of its parent's runs
            self._ids, self._lost_count = OrderedDict(), False
            self._lock, self._pid = threading.Lock(), os.getpid()
        return self._lock
