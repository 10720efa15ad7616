"""A store that lives and dies with its process, for tests."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping

from langchain_aro.store.protocol import Batch, Chunk, Claim, Label, Query, Seal

_lock = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


class MemoryStore:
    """A `Store` that keeps everything in this process's memory."""

    checks_requirements = True

    def __init__(self) -> None:
        self._claims: dict[str, Claim] = {}
        self._unfinished: dict[str, Claim] = {}
        self._chunks: dict[str, dict[int, Chunk]] = defaultdict(dict)
        self._labels: dict[str, dict[tuple[str, str], Label]] = defaultdict(dict)
        self._seals: dict[str, list[Seal]] = defaultdict(list)

    def __str__(self) -> str:
        return f"memory://{id(self):x}"

    def now(self) -> float:
        return time.time()

    def commit(self, batch: Batch) -> str | None:
        with _lock:
            if conflict := batch.conflict(self._version_and_owner):
                return conflict
            if sealing := batch.sealing:
                log = self._seals[sealing.project]
                record = sealing.sign(log[-1].record if log else None)
                log.append(Seal(sealing.project, len(log), sealing.run_id, record))
            for claim_id, _ in batch.delete_claims:
                self._claims.pop(claim_id, None)
                self._unfinished.pop(claim_id, None)
            for run_id in batch.delete_events:
                self._chunks.pop(run_id, None)
            for run_id in batch.delete_labels:
                self._labels.pop(run_id, None)
            for claim, _ in batch.puts:
                self._put(claim)
            for chunk in batch.chunks:
                self._chunks[chunk.run_id][chunk.first] = chunk
            for label in batch.labels:
                self._labels[label.run_id].setdefault((label.key, label.value), label)
            return None

    def _put(self, claim: Claim) -> None:
        self._claims[claim.id] = self._unfinished[claim.id] = claim
        if claim.state == "done":
            del self._unfinished[claim.id]

    def _version_and_owner(self, claim_id: str) -> tuple[str, str] | None:
        claim = self._claims.get(claim_id)
        return claim and (claim.version, claim.owner)

    def claim(self, claim_id: str) -> Claim | None:
        with _lock:
            return self._claims.get(claim_id)

    def claims(self, query: Query) -> list[Claim]:
        wants_done = query.states is None or "done" in query.states
        with _lock:
            candidates = self._claims if wants_done else self._unfinished
            found = [claim for claim in candidates.values() if self._matches(claim, query)]
        if query.after_id is None:
            found.sort(key=lambda claim: (claim.created_at, claim.id), reverse=True)
        else:
            found.sort(key=lambda claim: claim.id)
        return found[: query.limit]

    def _matches(self, claim: Claim, query: Query) -> bool:
        return (
            query.scope in (None, claim.scope)
            and query.run_id in (None, claim.run_id)
            and query.kind in (None, claim.kind)
            and query.project in (None, claim.project)
            and query.name in (None, claim.name)
            and (query.states is None or claim.state in query.states)
            and claim.id.startswith(query.id_prefix or "")
            and claim.run_id.startswith(query.run_id_prefix or "")
            and all(label in self._labels.get(claim.run_id, ()) for label in query.labels)
            and (query.after_id is None or claim.id > query.after_id)
            and (query.since is None or claim.created_at >= query.since)
            and (query.before is None or (claim.created_at, claim.id) < query.before)
        )

    def renew(self, owners: Mapping[str, str], until: float) -> None:
        with _lock:
            for claim_id, owner in owners.items():
                if (claim := self._claims.get(claim_id)) and claim.owner == owner:
                    self._put(claim._replace(lease_until=until))

    def chunks(self, run_id: str) -> Iterator[Chunk]:
        with _lock:
            return iter(sorted(self._chunks.get(run_id, {}).values()))

    def labels(self, run_id: str) -> list[Label]:
        with _lock:
            return sorted(self._labels.get(run_id, {}).values())

    def seals(self, project: str, run_id: str | None = None) -> Iterator[Seal]:
        with _lock:
            return iter([seal for seal in self._seals[project] if run_id in (None, seal.run_id)])

    def last_seal(self, project: str) -> Seal | None:
        with _lock:
            return next(reversed(self._seals[project]), None)

    def compact(self) -> None:
        """Nothing to do: what is deleted is gone."""

    def close(self) -> None:
        """Nothing to do: the data stays for as long as the object."""
