"""The events of a run that have been hashed, and are not stored yet."""

import os
from collections.abc import Iterator
from datetime import datetime
from hashlib import sha256
from typing import Any

import msgspec

from langchain_aro.artifact.transcript import Transcript
from langchain_aro.journal.carried import Carried
from langchain_aro.journal.history import Excerpt, History, packed_line
from langchain_aro.store import Chunk, Put

_CHUNK_BYTES = 1 << 18


class NewEvent(msgspec.Struct, omit_defaults=True, kw_only=True):
    """Its fields are in canonical order, so that only dicts have to be sorted."""

    digests: list[str] | None = None
    payload: dict[str, Any]
    timestamp: datetime
    type: str


Values = dict[int, list[bytes]]
"""The values that each of some events is the first to use, by the event's place."""

_encode_event = msgspec.json.Encoder(order="deterministic").encode


class Backlog:
    """Hashing a whole commit at once is quicker, and keeps it out of callbacks."""

    def __init__(self) -> None:
        self.lines: list[bytes] = []
        self.history: History | None = None
        """Where the carried values go. Without one, each line is stored as it is."""
        self._packed: dict[int, bytes] = {}

    def extend(
        self,
        transcript: Transcript,
        events: list[NewEvent],
        values: Values,
        history: History | None,
    ) -> None:
        count = sum(map(len, values.values()))
        salts = iter(os.urandom(16 * count).hex(" ", 16).encode().split())
        self.history = history or self.history
        for place, own in values.items():
            event = events[place]
            if history and Carried in map(type, own):
                self._packed[len(self.lines) + place] = _salt_and_pack(event, own, salts, history)
            else:
                for index in range(len(own)):  # in place, as a value may be very large
                    own[index] = b'["%b",%b]' % (next(salts), own[index])
            event.digests = [sha256(pair).hexdigest() for pair in own]
        lines = list(map(_encode_event, events))
        transcript.extend(lines)
        while values:
            place, pairs = values.popitem()
            lines[place] = b'%b,"values":[%b]}' % (lines[place][:-1], b",".join(pairs))
        self.lines += lines

    def puts(self) -> list[Put]:
        return self.history.puts() if self.history else []

    def chunks(self, transcript: Transcript) -> list[Chunk]:
        run_id, first, lines = (
            transcript.header.run_id,
            transcript.count - len(self.lines),
            self.lines,
        )
        chunks = []
        if self.history:
            chunks = self.history.chunks()
            lines = [self._packed.get(place, line) for place, line in enumerate(lines)]
        start = size = 0
        for place, length in enumerate(map(len, lines)):
            if size and size + length > _CHUNK_BYTES:
                chunks.append(Chunk(run_id, first + start, b"\n".join(lines[start:place])))
                start, size = place, 0
            size += length
        if size:
            chunks.append(Chunk(run_id, first + start, b"\n".join(lines[start:])))
        return chunks

    def do_without_history(self) -> None:
        self.history, self._packed = None, {}


def _salt_and_pack(
    event: NewEvent, values: list[bytes], salts: Iterator[bytes], history: History
) -> bytes:
    """The event's line for the store. A carried value keeps the salt that it has in the history."""
    stored: list[bytes | Excerpt] = []
    for index, (value, salt) in enumerate(zip(values, salts, strict=False)):
        if type(value) is Carried:
            values[index] = history.add(value, salt, stored)
        else:
            values[index] = b'["%b",%b]' % (salt, value)
            stored.append(values[index])
    event.digests = [sha256(each).hexdigest() for each in stored if type(each) is bytes] or None
    return packed_line(_encode_event(event), stored)
