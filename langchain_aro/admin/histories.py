"""Emptying what a thread's history holds for no run any more, after pruning or an erasure.

A run first releases its uses, and `sweep` then acts on them, so a kill in between loses nothing.
"""

from collections.abc import Iterable

import msgspec

from langchain_aro.artifact.withholding import Ranges
from langchain_aro.errors import StoreError
from langchain_aro.journal.history import Use, digest_of, uses_of, with_data
from langchain_aro.journal.stored import commit
from langchain_aro.store import ANY, Batch, Chunk, Claim, Kind, Put, Query, State, Store

_TRIES = 20

_use_in = msgspec.json.Decoder(Use).decode


def released(claims: Iterable[Claim], *, erased: bool) -> list[Put]:
    """The writes that release the uses among a run's claims. An erased run keeps its digests."""
    uses = ((claim, _use_in(claim.data)) for claim in claims if claim.kind == Kind.USE)
    return [
        Put(
            with_data(claim, Use(use.history, use.ranges, erased))._replace(state=State.RELEASED),
            ANY,
        )
        for claim, use in uses
    ]


def sweep(store: Store, project: str | None) -> None:
    found = store.claims(Query(project=project, kind=Kind.USE, states=(State.RELEASED,)))
    for history in sorted({_use_in(claim.data).history for claim in found}):
        if not any(commit(store, _swept(store, history)) is None for _ in range(_TRIES)):
            raise StoreError(f"Runs keep writing to {history}, so it was not emptied. Try again.")


def _swept(store: Store, history: str) -> Batch:
    head = store.claim(history)  # first, so that any later use of it stops this batch
    claims = store.claims(Query(kind=Kind.USE, id_prefix=uses_of(history)))
    uses = [(claim, _use_in(claim.data), claim.state == State.RELEASED) for claim in claims]
    gone = [(c.id, c.version) for c, use, is_released in uses if is_released and not use.erased]
    settled = [
        Put(with_data(claim)._replace(state=State.DONE), claim.version)
        for claim, use, is_released in uses
        if is_released and use.erased
    ]
    batch = Batch(puts=settled, delete_claims=gone, durable=True)
    if head is not None and len(gone) == len(uses):
        batch.delete_claims, batch.delete_events = [*gone, (history, head.version)], [history]
    elif head is not None:
        held = Ranges(r for _, use, over in uses if not (over or use.erased) for r in use.ranges)
        erased = Ranges(r for _, use, _ in uses if use.erased for r in use.ranges)
        batch.puts = [*settled, Put(with_data(head), head.version)]
        batch.chunks = [
            left
            for chunk in store.chunks(history)
            if (left := _left_of(chunk, held, erased)) != chunk
        ]
    return batch


def _left_of(chunk: Chunk, held: Ranges, erased: Ranges) -> Chunk:
    entries = [
        entry if place in held else digest_of(entry).encode() if place in erased else b"null"
        for place, entry in enumerate(chunk.lines.split(b"\n"), chunk.first)
    ]
    return chunk._replace(lines=b"\n".join(entries))
