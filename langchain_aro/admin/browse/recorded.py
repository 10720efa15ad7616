"""A run's events as the store holds them now, sealed or not."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from langchain_aro.artifact.checking.content import Content
from langchain_aro.errors import StoreError
from langchain_aro.journal.stored import event_lines
from langchain_aro.ledger.run_status import run_status
from langchain_aro.store import Claim, Store


class Recorded(NamedTuple):
    """Events, and the values that they refer to."""

    run_id: str
    project: str
    status: str
    events: Sequence[dict[str, Any]]
    content: Content


class _Event(msgspec.Struct):
    """A stored event, with the members that a reader needs."""

    type: str
    timestamp: str
    payload: dict[str, Any]
    values: list[msgspec.Raw] = []


def from_store(store: Store, claim: Claim) -> Recorded:
    size = 0
    events: list[dict[str, Any]] = []
    values: list[msgspec.Raw] = []
    for line in event_lines(store, claim.run_id):
        try:
            event = msgspec.json.decode(line, type=_Event)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise StoreError(
                f"Event {len(events)} of run {claim.run_id} is damaged in the store: {error}."
                " Restore the store from a backup."
            ) from None
        events.append({"type": event.type, "timestamp": event.timestamp, "payload": event.payload})
        values += event.values
        size += len(line)
    status = run_status(claim, store.now())
    return Recorded(claim.run_id, claim.project, status, events, Content(values, size))
