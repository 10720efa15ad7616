"""The layer that stands before every store, and encrypts if it has keys."""

import os
import time
from collections.abc import Iterator, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from langchain_aro.errors import StoreError
from langchain_aro.store.encryption.keys import Key, key_id_in
from langchain_aro.store.encryption.rows import Cipher, missing_key
from langchain_aro.store.protocol import Batch, Chunk, Claim, Label, Put, Query, Seal, Store
from langchain_aro.store.reading import checks_requirements, claims_with_ids
from langchain_aro.store.states import Kind, State

HEADER_ID = "encryption"
RECHECK_SECONDS = 1.0
"""How long a process goes by the header that it last read."""


class Header(msgspec.Struct, omit_defaults=True):
    """The claim that marks a store as encrypted. The key that encrypts it is the one to write with.

    Its fields are empty unless `aro store encrypt` is under way.
    """

    earlier_keys: list[str] = []
    has_plain_rows: bool = False


class EncryptingStore:
    """A store whose content is encrypted before it reaches `inner`.

    Without keys it passes everything through, and refuses a store that is encrypted.
    """

    def __init__(self, inner: Store, keys: Sequence[Key]) -> None:
        self.inner, self.keys = inner, keys
        self._known: tuple[float, Cipher | None] = float("-inf"), None

    def __str__(self) -> str:
        return str(self.inner)

    @property
    def checks_requirements(self) -> bool:
        return checks_requirements(self.inner)

    def read_header(self) -> tuple[Claim, Key, Header] | None:
        """The header's claim, its key and what it says, if the store has one."""
        if (stored := self.inner.claim(HEADER_ID)) is None:
            return None
        by_id, key_id = {key.id: key for key in self.keys}, key_id_in(stored.data)
        if (key := by_id.get(key_id or "")) is None:
            raise missing_key(str(self), key_id, self.keys)
        claim = Cipher(str(self), key, self.keys).claim(stored)
        header = msgspec.json.decode(claim.data, type=Header)
        for earlier in set(header.earlier_keys) - by_id.keys():
            raise missing_key(str(self), earlier, self.keys)
        return claim, key, header

    def write_header(self, header: Header, replaces: Claim | None) -> Claim | None:
        """Write it under the first key. `None` if someone else has changed it."""
        data, version = msgspec.json.encode(header), os.urandom(16).hex()
        claim = Claim(HEADER_ID, "", Kind.ENCRYPTION, State.DONE, version=version, data=data)
        batch = Batch(puts=[Put(claim, replaces and replaces.version)], durable=True)
        conflict = self.inner.commit(Cipher(str(self), self.keys[0], self.keys).encrypt(batch))
        self._known = float("-inf"), None
        return None if conflict else claim

    def is_empty(self) -> bool:
        return not self.inner.claims(Query(after_id="", limit=1))

    def cipher(self, *, to_write: bool = False) -> Cipher | None:
        """How rows are stored now. `None` if this process has no key, and needs none."""
        asked_at, (read_at, cipher) = time.monotonic(), self._known
        if asked_at - read_at < RECHECK_SECONDS:
            return cipher
        # Asked first, as another process may write the header and its first claims in between.
        is_new = bool(self.keys) and cipher is None and self.is_empty()
        if found := self.read_header():
            _, key, header = found
            cipher = Cipher(str(self), key, self.keys, header.has_plain_rows)
        elif is_new and to_write:
            self.write_header(Header(), None)
            return self.cipher()
        elif is_new:
            return Cipher(str(self), self.keys[0], self.keys)
        elif self.keys:
            raise StoreError(
                f"An encryption key was given, but the store {self} is not encrypted. Stop its"
                " workers and run `aro store encrypt`, or use it without the key."
            )
        self._known = asked_at, cipher
        return cipher

    def commit(self, batch: Batch) -> str | None:
        cipher = self.cipher(to_write=True)
        return self.inner.commit(cipher.encrypt(batch) if cipher else batch)

    def claim(self, claim_id: str) -> Claim | None:
        cipher, stored = self.cipher(), self.inner.claim(claim_id)
        return cipher.claim(stored) if cipher and stored else stored

    def claims_with_ids(self, ids: Sequence[str]) -> list[Claim]:
        cipher, stored = self.cipher(), claims_with_ids(self.inner, ids)
        return [cipher.claim(claim) for claim in stored] if cipher else stored

    def claims(self, query: Query) -> list[Claim]:
        if (cipher := self.cipher()) is None:
            return self.inner.claims(query)
        with_header = replace(query, limit=query.limit and query.limit + 1)
        found = {c.id: c for each in cipher.queries(with_header) for c in self.inner.claims(each)}
        found.pop(HEADER_ID, None)
        if query.after_id is None:
            ordered = sorted(found.values(), key=lambda c: (c.created_at, c.id), reverse=True)
        else:
            ordered = sorted(found.values(), key=lambda claim: claim.id)
        return [cipher.claim(stored) for stored in ordered[: query.limit]]

    def chunks(self, run_id: str) -> Iterator[Chunk]:
        cipher, stored = self.cipher(), self.inner.chunks(run_id)
        return map(cipher.chunk, stored) if cipher else stored

    def labels(self, run_id: str) -> list[Label]:
        cipher, stored = self.cipher(), self.inner.labels(run_id)
        if cipher is None:
            return stored
        return sorted({label[:2]: label for label in map(cipher.label, stored)}.values())

    # Seals hold hashes and signatures, and no content.

    def seals(self, project: str, run_id: str | None = None) -> Iterator[Seal]:
        return self.inner.seals(project, run_id)

    def last_seal(self, project: str) -> Seal | None:
        return self.inner.last_seal(project)

    def now(self) -> float:
        return self.inner.now()

    def renew(self, owners: Mapping[str, str], until: float) -> None:
        self.inner.renew(owners, until)

    def compact(self) -> None:
        self.inner.compact()

    def close(self) -> None:
        self.inner.close()


def is_encrypted(store: Store) -> bool:
    return isinstance(store, EncryptingStore) and bool(store.keys)
