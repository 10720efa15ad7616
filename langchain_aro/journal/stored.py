"""Writing to a store, and reading a run's events back."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import msgspec

from langchain_aro.artifact.seal import statement_of
from langchain_aro.errors import AROError, StoreError
from langchain_aro.journal.history import kept_values, whole_chunks
from langchain_aro.store import Batch, Claim, Store
from langchain_aro.values.table import ValueTable

Event = dict[str, Any]

_REFERENCE = re.compile(rb'{"\$(?:refs?|slice|kept)":')


def commit(store: Store, batch: Batch) -> str | None:
    try:
        return store.commit(batch)
    except AROError:
        raise
    except Exception as error:  # a plugin's own kind of error
        raise StoreError(f"Cannot write to the store: {error!r}") from error


def event_lines(store: Store, run_id: str) -> Iterator[bytes]:
    return chain.from_iterable(chunk.lines.split(b"\n") for chunk in whole_chunks(store, run_id))


def read_events(store: Store, run_id: str) -> list[Event]:
    return [msgspec.json.decode(line) for line in event_lines(store, run_id)]


def with_values(store: Store, run_id: str, data: bytes) -> bytes:
    """JSON that holds what `Journal.keep` returned, with the values that it refers to."""
    if not _REFERENCE.search(data):
        return data
    return msgspec.json.encode(_KeptValues(store, run_id).inline(msgspec.json.decode(data)))


def with_shared_values(store: Store, claim: Claim) -> Claim:
    """The claim, made readable with its run's events alone if it refers to a thread's history."""
    if b'{"$kept":' not in claim.data:
        return claim
    return claim._replace(data=with_values(store, claim.run_id, claim.data))


class _KeptValues(ValueTable):
    """A run's values, with those that its thread's history holds for it."""

    def __init__(self, store: Store, run_id: str) -> None:
        super().__init__(read_events(store, run_id))
        self._store, self._run_id = store, run_id

    def resolve(self, node: Any) -> Any:
        if type(node) is dict and "$kept" in node:
            return kept_values(self._store, self._run_id, node["$kept"])
        return super().resolve(node)


def latest_seal(store: Store, project: str, run_id: str) -> bytes | None:
    seals = list(store.seals(project, run_id))
    return seals[-1].record if seals else None


def sealed_chunks(store: Store, sealed: bytes) -> Iterator[bytes]:
    """The events that a seal covers. A later attempt may have added more, in chunks of its own."""
    statement = statement_of(sealed)
    for chunk in whole_chunks(store, statement.header.run_id):
        if chunk.first >= statement.event_count:
            return
        yield chunk.lines


def sealed_lines(store: Store, sealed: bytes) -> Iterator[bytes]:
    return chain.from_iterable(lines.split(b"\n") for lines in sealed_chunks(store, sealed))
