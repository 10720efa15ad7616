"""The runs that this process made and has not finalized, in bounded memory."""

from collections import OrderedDict

from langchain_aro.errors import UsageError
from langchain_aro.process.forks import PerProcess

_LIMIT = 1000


class UnfinalizedRuns:
    """What `finalize()` with no argument chooses from. A forked child starts with none."""

    def __init__(self) -> None:
        self._own = PerProcess(_Runs)

    def ids(self) -> list[str]:
        return list(self._own.get().waiting)

    def add(self, run_id: str, also_in: "UnfinalizedRuns | None" = None) -> None:
        """`also_in` is a handler's own list, which the run leaves when it leaves this one."""
        if also_in:
            also_in.add(run_id)
        own = self._own.get()
        own.waiting[run_id], own.last = also_in, run_id
        if len(own.waiting) > _LIMIT:
            own.waiting.popitem(last=False)
            own.lost_count = True

    def discard(self, run_id: str) -> None:
        if also_in := self._own.get().waiting.pop(run_id, None):
            also_in.discard(run_id)

    def only(self, *, or_last: bool = False) -> str:
        ids, own = self.ids(), self._own.get()
        if len(ids) == 1 and not own.lost_count:
            return ids[0]
        if or_last and own.last and not ids:
            return own.last
        count = f"{len(ids)} runs are" if ids else "No run is"
        raise UsageError(
            f"{'Many runs are' if own.lost_count else count} waiting to be finalized here, and"
            " finalize() needs exactly one. Name the run: finalize(handler) with a handler for each"
            " request, finalize(run_key), or finalize(run_id) for each of handler.run_ids."
        )


class _Runs:
    """One process's runs that wait for `finalize()`."""

    def __init__(self) -> None:
        self.waiting: OrderedDict[str, UnfinalizedRuns | None] = OrderedDict()
        self.last = ""
        self.lost_count = False
