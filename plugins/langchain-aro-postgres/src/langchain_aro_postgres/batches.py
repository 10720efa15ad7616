"""Batches as the two arguments of `aro.apply`: JSON, and the bytes that it points into."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from operator import itemgetter
from typing import Any

import msgspec

from langchain_aro.store import ANY, Batch, Seal

_ABSENT = False
_BY_ID = itemgetter(0)


def encode(
    batches: Sequence[Batch], seal: Seal | None = None, follows: Seal | None = None
) -> tuple[str, bytes]:
    """Only a batch that goes alone may delete or seal. A seal `follows` the log's newest."""
    parts: dict[str, Any] = defaultdict(list)
    blob = bytearray()

    def placed(data: bytes) -> tuple[int, int]:
        start = len(blob) + 1
        blob.extend(data)
        return start, len(data)

    for batch in batches:
        if batch.fence:
            parts["checks"].append((batch.fence[0], None, batch.fence[1]))
        if batch.requires:
            parts["requires"] += batch.requires
        for claim, replaces in batch.puts:
            parts["checks"].append(_check(claim.id, replaces))
            parts["puts"].append((*claim[:-1], *placed(claim.data), replaces is None))
        for run_id, first, lines in batch.chunks:
            parts["chunks"].append((run_id, first, *placed(lines)))
        if batch.labels:
            parts["labels"] += batch.labels
        if batch.deletes:
            parts["checks"] += [_check(*deletion) for deletion in batch.delete_claims]
            claim_ids = [claim_id for claim_id, _ in batch.delete_claims]
            parts["delete"] = [claim_ids, list(batch.delete_events), list(batch.delete_labels)]
    if seal:
        parts["seal"] = [*seal[:-1], *placed(seal.record)]
        parts["follows"] = follows and sha256(follows.record).hexdigest()
    for rows in "checks", "puts":
        parts[rows].sort(key=_BY_ID)
    return msgspec.json.encode(parts).decode(), bytes(blob)


def _check(claim_id: str, version: str | None) -> tuple[str, str | bool | None, None]:
    """Even a claim that may have any version is locked, so that all locks are taken in order."""
    return claim_id, None if version == ANY else _ABSENT if version is None else version, None
