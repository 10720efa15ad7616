"""Which parts of a row are encrypted, and what each is bound to. This is a stored format.

A claim's `data`, `name` and `scope` are encrypted whatever its kind, and so are events and the
values of labels. The rest is ids, states and times, which a store needs in order to do its work.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, TypeVar

import msgspec
from cryptography.exceptions import InvalidTag
from msgspec.structs import replace

from langchain_aro.errors import StoreError
from langchain_aro.store.encryption.keys import Key, key_id_in
from langchain_aro.store.protocol import Batch, Chunk, Claim, Label, Put, Query

_Value = TypeVar("_Value", bytes, str)


@dataclass(frozen=True)
class Cipher:
    """Writes rows under one key, and reads them under any of several."""

    store_name: str
    key: Key
    keys: Sequence[Key]
    accepts_plain: bool = False
    """Only until `aro store encrypt` has been through a store that was plain."""

    def encrypt(self, batch: Batch) -> Batch:
        key = self.key
        return replace(
            batch,
            puts=[Put(self._encrypt_claim(claim), replaces) for claim, replaces in batch.puts],
            chunks=[c._replace(lines=key.encrypt(c.lines, _place_of(c))) for c in batch.chunks],
            labels=[x._replace(value=_label_value(key, x.key, x.value)) for x in batch.labels],
        )

    def _encrypt_claim(self, claim: Claim) -> Claim:
        data = self.key.encrypt(claim.data, _place_of(claim))
        return claim._replace(data=data, **_columns(self.key, claim))

    def claim(self, stored: Claim) -> Claim:
        row = f"{stored.kind} {stored.id}"
        claim = stored._replace(
            name=stored.name and self._decrypt(stored.name, b"name", row),
            scope=stored.scope and self._decrypt(stored.scope, b"scope", row),
        )
        return claim._replace(data=self._decrypt(stored.data, _place_of(claim), row))

    def chunk(self, stored: Chunk) -> Chunk:
        row = f"event {stored.first} of run {stored.run_id}"
        return stored._replace(lines=self._decrypt(stored.lines, _place_of(stored), row))

    def label(self, stored: Label) -> Label:
        row = f"label of run {stored.run_id}"
        return stored._replace(value=self._decrypt(stored.value, _label_place(stored.key), row))

    def queries(self, query: Query) -> Iterator[Query]:
        """One for each way in which the rows that it matches may be stored.

        The current key comes last, so that a row which moves to it meanwhile is still found.
        """
        forms: list[Key | None] = [None] * self.accepts_plain
        forms += [*(key for key in self.keys if key is not self.key), self.key]
        for_columns = forms if query.name or query.scope else [None]
        for key, *label_keys in product(for_columns, *[forms] * len(query.labels)):
            pairs = zip(label_keys, query.labels, strict=True)
            labels = [(name, _label_value(each, name, value)) for each, (name, value) in pairs]
            yield replace(query, labels=labels, **(_columns(key, query) if key else {}))

    @cached_property
    def _by_id(self) -> dict[str, Key]:
        return {key.id: key for key in self.keys}

    def _decrypt(self, stored: _Value, place: bytes, row: str) -> _Value:
        key_id = key_id_in(stored)
        if key_id is None:
            if self.accepts_plain:
                return stored
            raise StoreError(
                f"The store {self.store_name} is encrypted, but its {row} is not, so it is refused."
                " If a worker of yours wrote it without the key, stop that worker and run"
                " `aro store encrypt --adopt-plain-rows`."
            )
        if (key := self._by_id.get(key_id)) is None:
            raise missing_key(self.store_name, key_id, self.keys)
        try:
            if isinstance(stored, str):
                return key.decrypt_text(stored, place)
            return key.decrypt(stored, place)
        except (InvalidTag, ValueError):
            raise StoreError(
                f"The {row} in the store {self.store_name} does not decrypt: it is damaged, or has"
                " been edited or moved. Restore it from a backup."
            ) from None


def missing_key(store_name: str, key_id: str | None, given: Sequence[Key]) -> StoreError:
    have = f"was given only {', '.join(key.id for key in given)}" if given else "has no key"
    return StoreError(
        f"The store {store_name} is encrypted with the key whose id is {key_id}, and this process"
        f" {have}. Put that encryption key in ARO_ENCRYPTION_KEY, or in encryption_key=."
    )


def _place_of(row: Claim | Chunk) -> bytes:
    """A claim's data is bound to its state too, so no edit of a column can approve a call."""
    if isinstance(row, Chunk):
        return msgspec.msgpack.encode(("chunk", row.run_id, row.first))
    names = row.id, row.project, row.kind, row.name, row.run_id, row.scope
    return msgspec.msgpack.encode(("claim", *names, row.state, row.owner, row.version))


def _columns(key: Key, row: Claim | Query) -> dict[str, Any]:
    """Empty ones stay empty, as indexes leave them out."""
    return {
        "name": row.name and key.encrypt_text(row.name, b"name"),
        "scope": row.scope and key.encrypt_text(row.scope, b"scope"),
    }


def _label_value(key: Key | None, name: str, value: str) -> str:
    return key.encrypt_text(value, _label_place(name)) if key else value


def _label_place(name: str) -> bytes:
    """Not the run, or a search could not find it."""
    return f"label {name}".encode()
