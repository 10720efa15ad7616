"""Encrypting a store, or moving it to a new key. It can be killed at any point and run again.

The header changes first, so that workers write under the new key. Rows are then rewritten one batch
at a time, each as a compare-and-swap, and the header stops naming the old forms last.
"""

import time
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from langchain_aro.admin.erasure.selection import ERASING
from langchain_aro.errors import ConflictError, UsageError
from langchain_aro.ledger.leases import status_of
from langchain_aro.store import Batch, Claim, Kind, Put, Query, State
from langchain_aro.store.batching import batches_of
from langchain_aro.store.encryption import EncryptingStore
from langchain_aro.store.encryption import store as layer
from langchain_aro.store.encryption.keys import key_id_in
from langchain_aro.store.encryption.rows import Cipher

_PAGE = 200


def encrypt_store(
    store: EncryptingStore,
    *,
    adopt_plain_rows: bool = False,
    wait: float = 60,
    progress: Callable[[int], None] = lambda _: None,
) -> int:
    """Put every row under the store's first key, and return how many were rewritten.

    `wait` bounds the wait for the runs and calls that workers hold.
    """
    if not store.keys:
        raise UsageError(
            "There is no key to encrypt with. Make one with `openssl rand -base64 32`, keep it"
            " safe, and put it in ARO_ENCRYPTION_KEY."
        )
    header = _begin(store, adopt_plain_rows)
    time.sleep(1.5 * layer.RECHECK_SECONDS)  # until every worker has seen it
    cipher = store.cipher()
    assert cipher is not None
    rewriter, deadline = _Rewriter(store, cipher, progress), None
    while busy := rewriter.one_pass():
        deadline = deadline or time.monotonic() + wait
        if time.monotonic() >= deadline:
            raise ConflictError(
                f"Part of {store} is not under the key yet, because {busy} runs or calls are still"
                " running or being erased. Keep every key, and run this again when they have ended."
            )
        time.sleep(layer.RECHECK_SECONDS)
    _write(store, layer.Header(), header)
    store.compact()  # the old rows are still in its free space
    return rewriter.rewritten


def _begin(store: EncryptingStore, adopt_plain_rows: bool) -> Claim:
    if found := store.read_header():
        claim, key, header = found
        earlier = sorted({*header.earlier_keys, key.id} - {store.keys[0].id})
        return _write(
            store, layer.Header(earlier, header.has_plain_rows or adopt_plain_rows), claim
        )
    running = store.inner.claims(Query(states=(State.RUNNING,)))
    if any(_is_held(store, claim) for claim in running):
        raise ConflictError(
            f"A worker without the key is still using {store}. Stop the workers, then encrypt."
        )
    return _write(store, layer.Header(has_plain_rows=True), None)


def _write(store: EncryptingStore, header: layer.Header, replaces: Claim | None) -> Claim:
    if (written := store.write_header(header, replaces)) is None:
        raise ConflictError(f"Something else is encrypting {store}. Let it end, then try again.")
    return written


def _is_held(store: EncryptingStore, claim: Claim) -> bool:
    return bool(claim.owner) and status_of(claim, store.now()) == State.RUNNING


class _Rewriter:
    """Rewrites the rows that are plain or under another key. Versions stay as they are."""

    def __init__(
        self, store: EncryptingStore, cipher: Cipher, progress: Callable[[int], None]
    ) -> None:
        self._store, self._cipher, self._progress = store, cipher, progress
        self._inner = store.inner
        self.rewritten = 0

    def one_pass(self) -> int:
        """How many claims and runs had to be left for another pass."""
        busy, seen = 0, {""}
        for page in self._pages():
            stale = [claim for claim in page if self._is_stale(claim.data)]
            idle = [claim for claim in stale if not _is_held(self._store, claim)]
            busy += len(stale) - len(idle)
            if idle and not self._commit(Batch(), idle, len(idle)):
                busy += sum(not self._commit(Batch(), [claim], 1) for claim in idle)
            for claim in page:
                if claim.run_id not in seen:
                    seen.add(claim.run_id)
                    busy += not self._rewrite_run(claim)
            self._progress(self.rewritten)
        return busy

    def _pages(self) -> Iterator[list[Claim]]:
        after = ""
        while page := self._inner.claims(Query(after_id=after, limit=_PAGE)):
            yield page
            after = page[-1].id

    def _rewrite_run(self, found_by: Claim) -> bool:
        """Whoever resumes, erases or prunes a run changes its claim first, and so stops this."""
        run_id = found_by.run_id
        guards = self._inner.claims(Query(run_id=run_id, kind=Kind.RUN)) or [found_by]
        stored_labels = self._inner.labels(run_id)
        is_busy = any(_is_held(self._store, claim) for claim in guards) or any(
            label.key == ERASING for label in stored_labels
        )
        if any(self._is_stale(label.value) for label in stored_labels):
            labels = [self._cipher.label(label) for label in stored_labels]
            batch = Batch(delete_labels=[run_id], labels=labels)
            if is_busy or not self._commit(batch, guards, len(labels)):
                return False
        stale = (chunk for chunk in self._inner.chunks(run_id) if self._is_stale(chunk.lines))
        return all(
            not is_busy and self._commit(batch, guards, len(batch.chunks))
            for batch in batches_of(map(self._cipher.chunk, stale))
        )

    def _is_stale(self, stored: bytes | str) -> bool:
        return key_id_in(stored) != self._cipher.key.id

    def _commit(self, batch: Batch, claims: list[Claim], rows: int) -> bool:
        """Write the batch and these stored claims, unless one of them has moved."""
        puts = [Put(self._cipher.claim(claim), claim.version) for claim in claims]
        landed = self._inner.commit(self._cipher.encrypt(replace(batch, puts=puts))) is None
        self.rewritten += rows * landed
        return landed
