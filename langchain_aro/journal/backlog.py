"""The events of a run that have been hashed and are not stored yet, and how they are stored."""

import os
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from itertools import groupby
from operator import countOf
from typing import Any, Protocol

import msgspec

from langchain_aro.artifact.transcript import Transcript
from langchain_aro.journal.carried import Carried
from langchain_aro.journal.history import Excerpt, History, new_salts, packed_line
from langchain_aro.journal.stored import commit
from langchain_aro.store import Batch, Chunk, Store
from langchain_aro.values.table import Node

_CHUNK_BYTES = 1 << 18
_WORTH_A_HISTORY = 4


class NewEvent(msgspec.Struct, omit_defaults=True, kw_only=True):
    """Its fields are in canonical order, so that only dicts have to be sorted."""

    digests: list[str] | None = None
    payload: dict[str, Any]
    timestamp: datetime
    type: str


class HistoryFor(Protocol):
    """Reads one of the histories of a run's thread, to which a commit brings `count` values."""

    def __call__(self, kind: str, count: int, *, anew: bool = False) -> History: ...


Values = dict[int, list[bytes]]
"""The values that each of some events is the first to use, by the event's place."""

_encode_event = msgspec.json.Encoder(order="deterministic").encode


class Backlog:
    """Hashing a whole commit at once is quicker, and keeps it out of callbacks."""

    def __init__(self) -> None:
        self.lines: list[bytes] = []
        self.history_for: HistoryFor | None = None
        self._history: History | None = None
        self._packed: dict[int, bytes] = {}
        """What is stored in place of some lines, as long as there is a history."""
        self._kept: dict[str, list[bytes]] = {}

    def keep(self, values: list[bytes]) -> Node:
        """Have the next write put a private list in the thread's history."""
        self._kept[name := os.urandom(8).hex()] = values
        return {"$kept": name}

    def extend(self, transcript: Transcript, events: list[NewEvent], values: Values) -> None:
        history = None
        if self.history_for and not self._history:
            count = sum(countOf(map(type, own), Carried) for own in values.values())
            if count >= _WORTH_A_HISTORY:
                with suppress(Exception):  # the write reports what is wrong with the store
                    history = self._history = self.history_for("shown", count)
        salts = new_salts(sum(map(len, values.values())))
        for place, own in values.items():
            event = events[place]
            if history and Carried in map(type, own):
                self._packed[len(self.lines) + place] = _salt_and_pack(event, own, history)
            else:
                _salt(own, salts)
            event.digests = [sha256(pair).hexdigest() for pair in own]
        lines = list(map(_encode_event, events))
        transcript.extend(lines)
        while values:
            place, pairs = values.popitem()
            lines[place] = b'%b,"values":[%b]}' % (lines[place][:-1], b",".join(pairs))
        self.lines += lines

    def write(self, store: Store, batch: Batch, transcript: Transcript) -> str | None:
        """Commit the batch with all that waits here. It never fails for a race over a history."""
        puts, kept = batch.puts, self._kept.copy()
        private = self._private(kept, anew=False)
        while True:
            batch.puts, batch.chunks = [*puts], self._chunks(transcript)
            for history in filter(None, (self._history, private)):
                batch.puts += history.puts()
                batch.chunks += history.chunks()
            conflict = commit(store, batch)
            if self._history and conflict == self._history.id:
                self._history, self._packed = None, {}
            elif private and conflict == private.id:
                private = self._private(kept, anew=True)
            else:
                break
        if conflict is None:
            self.lines, self._history, self._packed = [], None, {}
            for name in kept:
                del self._kept[name]
        return conflict

    def _private(self, kept: dict[str, list[bytes]], *, anew: bool) -> History | None:
        if not (kept and self.history_for):
            return None
        history = self.history_for("private", max(map(len, kept.values())), anew=anew)
        for name, values in kept.items():
            history.add(values, name)
        return history

    def _chunks(self, transcript: Transcript) -> list[Chunk]:
        run_id, lines = transcript.header.run_id, self.lines
        if self._packed:
            lines = [self._packed.get(place, line) for place, line in enumerate(lines)]
        chunks, first = [], transcript.count - len(lines)
        start = size = 0
        for place, length in enumerate(map(len, lines)):
            if size and size + length > _CHUNK_BYTES:
                chunks.append(Chunk(run_id, first + start, b"\n".join(lines[start:place])))
                start, size = place, 0
            size += length
        if size:
            chunks.append(Chunk(run_id, first + start, b"\n".join(lines[start:])))
        return chunks


def _salt(values: list[bytes], salts: list[bytes]) -> None:
    """In place, as a value may be very large."""
    for index in range(len(values)):
        values[index] = b'["%b",%b]' % (salts.pop(), values[index])


def _salt_and_pack(event: NewEvent, values: list[bytes], history: History) -> bytes:
    """The event's line for the store. A carried value keeps the salt that it has in the history."""
    groups = [(kind, list(group)) for kind, group in groupby(values, type)]
    stored: list[bytes | Excerpt] = []
    values.clear()
    for kind, group in groups:
        if kind is Carried:
            group, excerpts = history.add(group)
            stored += excerpts
        else:
            _salt(group, new_salts(len(group)))
            stored += group
        values += group
    event.digests = [sha256(each).hexdigest() for each in stored if type(each) is bytes] or None
    return packed_line(_encode_event(event), stored)
