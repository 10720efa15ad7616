"""Batches from several threads share one round trip, and so one sync of the server's disk."""

import threading
from collections.abc import Callable, Sequence

from langchain_aro import StoreError
from langchain_aro.store import Batch

Send = Callable[[Sequence[Batch]], str | None]
_GROUP_LIMIT = 32


class _Ticket:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.ids = {claim.id for claim, _ in batch.puts}
        if batch.fence:
            self.ids.add(batch.fence[0])
        self.landed = False
        self.failure: str | None = None


class Grouper:
    """A group lands whole or not at all. If it meets a conflict, each batch goes again alone."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._waiting: dict[_Ticket, bool] = {}
        self._sending = threading.Lock()

    def commit(self, batch: Batch, send: Send) -> str | None:
        if batch.deletes:
            return send([batch])  # in a group, they would come before the others' writes
        ticket = _Ticket(batch)
        self._waiting[ticket] = True
        try:
            if not self._sending.acquire(timeout=self._timeout * 2):
                raise StoreError("An earlier write to the store has not finished. Try again.")
            try:
                if self._waiting.pop(ticket, False):
                    group = self._group_of(ticket)
                    if len(group) == 1:
                        return send([batch])
                    self._send_group(group, send)
            finally:
                self._sending.release()
        finally:
            self._waiting.pop(ticket, False)
        if ticket.failure:
            raise StoreError(ticket.failure)
        return None if ticket.landed else send([batch])

    def _group_of(self, first: _Ticket) -> list[_Ticket]:
        """Two batches that touch one claim must each see what the other did."""
        group, ids = [first], set(first.ids)
        for other in list(self._waiting)[:_GROUP_LIMIT]:
            if ids.isdisjoint(other.ids) and self._waiting.pop(other, False):
                group.append(other)
                ids |= other.ids
        return group

    def _send_group(self, group: list[_Ticket], send: Send) -> None:
        try:
            landed = send([ticket.batch for ticket in group]) is None
        except BaseException as error:
            for ticket in group:
                ticket.failure = str(error) or "A write was interrupted. Try again."
            raise
        for ticket in group:
            ticket.landed = landed
