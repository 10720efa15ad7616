"""A batch as the two arguments of `aro.commit`: JSON, and the bytes that it points into."""

from typing import Any

import msgspec

from langchain_aro.store import ANY, Batch, Seal

_ABSENT = False


def encode(batch: Batch, seal: Seal | None = None) -> tuple[str, bytes]:
    blobs: list[bytes] = []
    end = 1

    def placed(data: bytes) -> tuple[int, int]:
        nonlocal end
        blobs.append(data)
        end += len(data)
        return end - len(data), len(data)

    parts: dict[str, Any] = {"checks": _checks(batch)}
    if batch.puts:
        parts["puts"] = [
            (*claim[:-1], *placed(claim.data), replaces is None)
            for claim, replaces in sorted(batch.puts, key=lambda put: put.claim.id)
        ]
    if batch.chunks:
        parts["chunks"] = [(run_id, first, *placed(lines)) for run_id, first, lines in batch.chunks]
    if batch.labels:
        parts["labels"] = sorted(batch.labels)
    if batch.delete_claims or batch.delete_events or batch.delete_labels:
        claim_ids = [claim_id for claim_id, _ in batch.delete_claims]
        parts["delete"] = claim_ids, list(batch.delete_events), list(batch.delete_labels)
    if seal:
        parts["seal"] = *seal[:-1], *placed(seal.record)
    return msgspec.json.encode(parts).decode(), b"".join(blobs)


def _checks(batch: Batch) -> list[tuple[str, str | bool | None, str | None]]:
    """Every claim that the batch touches, to be locked in order of id."""
    versions = [(claim.id, replaces) for claim, replaces in batch.puts] + [*batch.delete_claims]
    checks: list[tuple[str, str | bool | None, str | None]] = [
        (claim_id, None if version == ANY else _ABSENT if version is None else version, None)
        for claim_id, version in versions
    ]
    if batch.fence:
        checks.insert(0, (batch.fence[0], None, batch.fence[1]))
    return sorted(checks, key=lambda check: check[0])
