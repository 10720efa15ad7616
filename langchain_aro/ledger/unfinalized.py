"""The runs that this process made and has not finalized, in bounded memory."""

import os
from collections import OrderedDict

from langchain_aro.errors import UsageError

_LIMIT = 1000
_GONE = 0, None


class RecentRuns:
    """Each run is kept with its process id, as a forked child has none of its parent's."""

    def __init__(self) -> None:
        self._runs: OrderedDict[str, tuple[int, RecentRuns | None]] = OrderedDict()
        self._last = 0, ""
        self._lost_count_in = 0

    def ids(self) -> list[str]:
        pid = os.getpid()
        return [each for each in list(self._runs) if self._runs.get(each, _GONE)[0] == pid]

    def add(self, run_id: str, also_in: "RecentRuns | None" = None) -> None:
        """`also_in` is a handler's own list, which the run leaves when it leaves this one."""
        if also_in:
            also_in.add(run_id)
        pid = os.getpid()
        self._runs[run_id], self._last = (pid, also_in), (pid, run_id)
        if len(self._runs) > _LIMIT:
            _, (self._lost_count_in, _) = self._runs.popitem(last=False)

    def discard(self, run_id: str) -> None:
        _, also_in = self._runs.pop(run_id, _GONE)
        if also_in:
            also_in.discard(run_id)

    def only(self, *, or_last: bool = False) -> str:
        ids, pid, (last_in, last) = self.ids(), os.getpid(), self._last
        lost_count = self._lost_count_in == pid
        if len(ids) == 1 and not lost_count:
            return ids[0]
        if or_last and last_in == pid and not ids:
            return last
        count = "Many runs are" if lost_count else f"{len(ids)} runs are" if ids else "No run is"
        raise UsageError(
            f"{count} waiting to be finalized here, and finalize() needs exactly one. Name the"
            " run: finalize(handler) with a handler for each request, finalize(run_key), or"
            " finalize(run_id) for each of handler.run_ids."
        )
