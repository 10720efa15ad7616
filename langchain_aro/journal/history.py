"""A thread's history: the values that its runs carry over, which the store keeps once.

Each run of a thread holds the conversation so far, and is hashed and exported with all of it. In
the store, those values are the entries of a history, and the run's events have excerpts instead.

- A history is a claim, and chunks under that claim's id with one entry on each line. An entry is a
  value with its salt; or just its digest, if only erased runs need it; or `null`, if none does.
- An event with excerpts is stored after a `+`. They stand among its `values`, with no `digests`.
- A run also gets a claim that says which entries it uses, so that the others can be emptied.
- A conversation with secrets has a second history, of its true messages. In a private copy,
  `{"$kept": name}` stands for the entries that the claim with that name uses.

Every write to a history, or use of one, is a compare-and-swap on its claim.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from hashlib import sha256
from itertools import chain, compress, count, pairwise, repeat
from operator import lt, ne, sub

import msgspec

from langchain_aro.artifact.encoding.scan import NULL, decode_event, encode_event
from langchain_aro.artifact.faults import TamperedError
from langchain_aro.artifact.withholding import null_values
from langchain_aro.errors import StoreError
from langchain_aro.store import Chunk, Claim, Kind, Put, Query, State, Store
from langchain_aro.values.table import Node

_PACKED = b"+"
_SALT = len(b'["%b",' % (b"0" * 32))
_SLACK = 256
_SHORT_CHUNK = 1 << 15


class Excerpt(msgspec.Struct, omit_defaults=True):
    """Entries `start` up to `stop` of a history."""

    history: str
    start: int
    stop: int
    erased: bool = False


class Use(msgspec.Struct, omit_defaults=True):
    """What a run needs of a history. An erased run needs only the digests."""

    history: str
    ranges: list[tuple[int, int]]
    erased: bool = False


class _Head(msgspec.Struct):
    """The data of a history's claim."""

    in_use: int
    """About how many entries the latest runs have used."""


class History:
    """A thread's history as one commit finds it, and what that commit adds."""

    def __init__(self, store: Store, run: Claim, thread: str, size: int, anew: bool) -> None:
        """`thread` is a digest, and `size` says how many values the commit carries."""
        self._store, self._run = store, run
        prefix = f"history:{thread}:"
        found = [] if anew else store.claims(Query(kind=Kind.HISTORY, id_prefix=prefix, limit=1))
        self._found = found[0] if found else None
        chunks = list(store.chunks(found[0].id)) if found else []
        self._entries, self._last = _entries_in(chunks), chunks[-1] if chunks else None
        before = msgspec.json.decode(found[0].data, type=_Head).in_use if found else 0
        self._head = _Head(max(size, before * 3 // 4))
        # Once a conversation has been trimmed, runs must not go on reading all that it ever held.
        if len(self._entries) > _SLACK + 4 * self._head.in_use:
            self._found, self._entries, self._last = None, [], None
        self.id = self._found.id if self._found else prefix + os.urandom(8).hex()
        self._first_new = len(self._entries)
        self._places = {entry[_SALT:-1]: place for place, entry in enumerate(self._entries)}
        self._uses: dict[str, list[Excerpt]] = defaultdict(list)

    def add(self, values: list[bytes], name: str = "") -> tuple[list[bytes], list[Excerpt]]:
        """The values with their salts, and the excerpts that stand for them."""
        entries, places = self._entries, list(map(self._places.get, values, repeat(-1)))
        missing = list(compress(count(), map(lt, places, repeat(0))))
        for index, salt in zip(missing, new_salts(len(missing)), strict=True):
            places[index] = len(entries)
            entries.append(b'["%b",%b]' % (salt, values[index]))
        jumps = compress(count(1), map(ne, map(sub, places[1:], places), repeat(1)))
        edges = pairwise([0, *jumps, len(places)])
        excerpts = [Excerpt(self.id, places[start], places[stop - 1] + 1) for start, stop in edges]
        self._uses[name] += excerpts
        return list(map(entries.__getitem__, places)), excerpts

    def chunks(self) -> list[Chunk]:
        """New entries join a short last chunk, so that reading a history takes few queries."""
        if len(self._entries) == self._first_new:
            return []
        first = self._first_new
        if self._last and len(self._last.lines) < _SHORT_CHUNK:
            first = self._last.first
        return [Chunk(self.id, first, b"\n".join(self._entries[first:]))]

    def puts(self) -> list[Put]:
        now, project = self._store.now(), self._run.project
        claim = partial(Claim, project=project, state=State.DONE, created_at=now, updated_at=now)
        head = self._found or claim(self.id, kind=Kind.HISTORY, run_id=self.id)
        puts = [Put(with_data(head, self._head), self._found and self._found.version)]
        for name, excerpts in self._uses.items():
            use_id, run_id = uses_of(self.id) + os.urandom(8).hex(), self._run.run_id
            use = Use(self.id, [(each.start, each.stop) for each in excerpts])
            puts.append(
                Put(with_data(claim(use_id, kind=Kind.USE, name=name, run_id=run_id), use), None)
            )
        return puts


def kept_values(store: Store, run_id: str, name: str) -> list[Node]:
    """Those that `History.add` was given under this name."""
    for claim in store.claims(Query(run_id=run_id, kind=Kind.USE, name=name)):
        use = msgspec.json.decode(claim.data, type=Use)
        entries = entries_of(store, use.history)
        found = [entry for start, stop in use.ranges for entry in entries[start:stop]]
        if sum(e[:1] == b"[" for e in found) == sum(stop - start for start, stop in use.ranges):
            return [msgspec.json.decode(entry)[1] for entry in found]
    raise StoreError(
        f"The conversation of run {run_id} is missing from its thread's history. Unless the run has"
        " just been pruned or erased, restore the store from a backup."
    )


def new_salts(number: int) -> list[bytes]:
    return os.urandom(16 * number).hex(" ", 16).encode().split()


def uses_of(history: str) -> str:
    """How the ids of the claims that use a history begin."""
    return f"use:{history}:"


def with_data(claim: Claim, record: msgspec.Struct | None = None) -> Claim:
    """The claim's next version."""
    data = claim.data if record is None else msgspec.json.encode(record)
    return claim._replace(data=data, version=os.urandom(16).hex())


def entries_of(store: Store, history: str) -> list[bytes]:
    return _entries_in(store.chunks(history))


def _entries_in(chunks: Iterable[Chunk]) -> list[bytes]:
    return list(chain.from_iterable(chunk.lines.split(b"\n") for chunk in chunks))


def packed_line(bare: bytes, stored: Sequence[bytes | Excerpt]) -> bytes:
    """`bare` is the event without values, and with the digests of only those that it keeps."""
    values = (each if isinstance(each, bytes) else msgspec.json.encode(each) for each in stored)
    return b'%b%b,"values":[%b]}' % (_PACKED, bare[:-1], b",".join(values))


def whole_chunks(store: Store, run_id: str) -> Iterator[Chunk]:
    """A run's events as they were hashed, with the values that each excerpt stands for."""
    entries = None
    for chunk in store.chunks(run_id):
        if chunk.lines.startswith(_PACKED) or b"\n" + _PACKED in chunk.lines:
            entries = entries or cache(partial(entries_of, store))
            lines = chunk.lines.split(b"\n")
            whole = (_unpacked(each, entries) if each[:1] == _PACKED else each for each in lines)
            chunk = chunk._replace(lines=b"\n".join(whole))
        yield chunk


def _unpacked(line: bytes, entries: Callable[[str], list[bytes]]) -> bytes:
    digests: list[str] = []
    values: list[msgspec.Raw] = []
    try:
        event = decode_event(line[1:])
        own = iter(event.digests or ())
        for value in event.values or ():
            if (excerpt := _excerpt_in(value)) is None:
                digests.append(next(own, ""))
                values.append(value)
                continue
            found = entries(excerpt.history)[excerpt.start : excerpt.stop]
            if len(found) != excerpt.stop - excerpt.start or b"null" in found:
                raise ValueError(f"{excerpt.history} lacks some of its values")
            digests += map(digest_of, found)
            values += (NULL if excerpt.erased or e[:1] != b"[" else msgspec.Raw(e) for e in found)
    except (ValueError, RecursionError) as error:
        raise TamperedError(
            f"A stored event cannot be put together: {error}. Restore the store from a backup."
        ) from None
    event.digests, event.values = digests, values
    return encode_event(event)


def _excerpt_in(value: msgspec.Raw) -> Excerpt | None:
    return msgspec.json.decode(value, type=Excerpt) if memoryview(value)[0] == ord("{") else None


def digest_of(entry: bytes) -> str:
    return sha256(entry).hexdigest() if entry[:1] == b"[" else entry.decode()


def emptied(line: bytes) -> bytes:
    """A stored event with none of its values."""
    if line[:1] != _PACKED:
        return next(null_values([line], range(2**53)))
    event = decode_event(line[1:])
    excerpts = map(_excerpt_in, event.values or ())
    erased = (each and msgspec.structs.replace(each, erased=True) for each in excerpts)
    event.values = [msgspec.Raw(msgspec.json.encode(each)) for each in erased]
    return _PACKED + encode_event(event)
