"""Copying a project from one store to another, through the protocol alone."""

import os
from collections.abc import Iterator
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

import msgspec

from langchain_aro.errors import ConflictError, StoreError
from langchain_aro.store import Kind, State
from langchain_aro.store.batching import batches_of
from langchain_aro.store.protocol import ANY, Batch, Claim, Put, Query, Seal, Sealing, Store

_PAGE = 200


class Copied(NamedTuple):
    """How much was copied."""

    runs: int
    claims: int
    seals: int


def copy_project(source: Store, target: Store, identity: Claim) -> Copied:
    """Copy the project whose own claim is `identity`. A copy that was cut short can be run again.

    That claim holds the secret behind every key. It comes last, and until then an unreadable
    stand-in keeps workers from taking a part of the ledger for the whole.
    """
    project, mark = identity.project, sha256(identity.data).hexdigest()
    stand_in = identity._replace(
        state=State.COPYING, scope=mark, data=b"", version=os.urandom(16).hex()
    )
    found = target.claim(identity.id)
    if found and (found.state, found.scope) != (State.COPYING, mark):
        raise ConflictError(f"{target} already has a project named {project}, so it is left alone.")
    _commit(target, Batch(puts=[Put(stand_in, found and found.version)], durable=True))

    for page in _pages(target, identity) if found else ():
        run_ids = sorted({claim.run_id for claim in page})
        leftovers = [(claim.id, ANY) for claim in page]
        _commit(
            target, Batch(delete_claims=leftovers, delete_events=run_ids, delete_labels=run_ids)
        )
    runs = claims = 0
    seen: set[str] = set()
    for page in _pages(source, identity):
        _commit(target, Batch(puts=[Put(claim, None) for claim in page]))
        claims += len(page)
        runs += sum(claim.kind == Kind.RUN for claim in page)
        _copy_runs(source, target, _new_runs(page, seen))
    last = target.last_seal(project)
    for seal in source.seals(project):
        if last is None or seal.seq > last.seq:
            _append(target, seal)

    if _fingerprint(source, identity) != _fingerprint(target, identity):
        raise StoreError(
            f"The copy of {project} differs from {source}, which has probably changed meanwhile."
            " Stop its workers and copy again. Until then the copy cannot be used."
        )
    _commit(target, Batch(puts=[Put(identity, stand_in.version)], durable=True))
    last = target.last_seal(project)
    return Copied(runs, claims, last.seq + 1 if last else 0)


def _pages(store: Store, identity: Claim) -> Iterator[list[Claim]]:
    """The project's claims but its own."""
    after = ""
    while page := store.claims(Query(project=identity.project, after_id=after, limit=_PAGE)):
        yield [claim for claim in page if claim.id != identity.id]
        after = page[-1].id


def _new_runs(page: list[Claim], seen: set[str]) -> list[str]:
    """By any claim, since a pruned run has labels but no claim of the kind `run`."""
    new = {claim.run_id for claim in page} - seen
    seen |= new
    return sorted(new)


def _copy_runs(source: Store, target: Store, run_ids: list[str]) -> None:
    for batch in batches_of(chunk for run_id in run_ids for chunk in source.chunks(run_id)):
        _commit(target, batch)
    _commit(target, Batch(labels=[label for run_id in run_ids for label in source.labels(run_id)]))


def _append(target: Store, seal: Seal) -> None:
    _commit(target, Batch(sealing=Sealing(seal.project, seal.run_id, lambda _: seal.record)))


def _commit(target: Store, batch: Batch) -> None:
    if conflict := target.commit(batch):
        raise ConflictError(f"Something else has written {conflict} to {target}. Stop it first.")


def _fingerprint(store: Store, identity: Claim) -> bytes:
    digest = sha256()
    seen: set[str] = set()
    for page in _pages(store, identity):
        contents = (chain(store.chunks(run), store.labels(run)) for run in _new_runs(page, seen))
        for row in chain(page, chain.from_iterable(contents)):
            digest.update(msgspec.msgpack.encode(row))
    for seal in store.seals(identity.project):
        digest.update(msgspec.msgpack.encode(seal))
    return digest.digest()
