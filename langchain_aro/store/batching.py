"""Writing many events to a store, in commits of a bounded size."""

from collections.abc import Iterable, Iterator

from langchain_aro.store.protocol import Batch, Chunk

_BATCH_CHUNKS = 200
_BATCH_BYTES = 1 << 22


def batches_of(chunks: Iterable[Chunk]) -> Iterator[Batch]:
    """Few commits, none of which holds the store's lock, or much memory, for long."""
    group: list[Chunk] = []
    size = 0
    for chunk in chunks:
        group.append(chunk)
        size += len(chunk.lines)
        if size > _BATCH_BYTES or len(group) == _BATCH_CHUNKS:
            yield Batch(chunks=group)
            group, size = [], 0
    if group:
        yield Batch(chunks=group)
