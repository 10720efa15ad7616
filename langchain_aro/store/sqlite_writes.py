"""Batches as SQLite statements, and as few as can be: each one gives up the GIL."""

import sqlite3
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from langchain_aro.store.protocol import Batch, Claim, Seal, Sealing
from langchain_aro.store.sql import CLAIM_COLUMNS, LAST_SEAL

Outcome = Exception | str | None
"""What a signer raised, the id of a conflict, or `None` for a batch that landed."""

_ROWS_PER_STATEMENT = 64
_LAST_SEAL = LAST_SEAL.format("")
_PUT = f"""
    INSERT INTO claims ({CLAIM_COLUMNS}, writes) VALUES {{}} ON CONFLICT (id) DO UPDATE
    SET {", ".join(f"{c} = excluded.{c}" for c in Claim._fields[1:])}, writes = writes + 1"""


def write(db: sqlite3.Connection, batches: Sequence[Batch]) -> list[Outcome]:
    """Commit them together. Each lands whole or not at all."""
    db.execute("BEGIN IMMEDIATE")
    transaction = _Transaction(db, batches)
    outcomes = list(map(transaction.add, batches))
    transaction.flush()
    db.execute("COMMIT")
    return outcomes


class _Transaction:
    """Checks each batch against those before it, and writes all their rows at the end."""

    def __init__(self, db: sqlite3.Connection, batches: Sequence[Batch]) -> None:
        self._db = db
        self._claims: list[Any] = []
        self._chunks: list[Any] = []
        self._labels: list[Any] = []
        self._seals: list[Seal] = []
        self._heads: dict[str, Seal] = {}
        ids: set[str] = set()
        for batch in batches:
            ids.update(dict(batch.expected_versions()), batch.fence[:1] if batch.fence else ())
        select = "SELECT id, version, owner FROM (VALUES {}) CROSS JOIN claims ON id = column1"
        self._stored = {row[0]: row[1:] for row in self._for_rows(select, [*zip(ids)])}

    def add(self, batch: Batch) -> Outcome:
        if conflict := batch.conflict(self._stored.get):
            return conflict
        if batch.sealing and (error := self._seal(batch.sealing)):
            return error
        if batch.deletes:
            self._delete(batch)
        for claim, _ in batch.puts:
            self._claims.append((*claim, 1))
            self._stored[claim.id] = claim.version, claim.owner
        self._chunks += batch.chunks
        self._labels += batch.labels
        return None

    def _seal(self, sealing: Sealing) -> Exception | None:
        head = self._heads.get(sealing.project)
        if head is None and (row := self._db.execute(_LAST_SEAL, sealing[:1]).fetchone()):
            head = Seal._make(row)
        try:
            record = sealing.sign(head.record if head else None)
        except Exception as error:  # one caller's signer must not fail the others
            return error
        seal = Seal(sealing.project, head.seq + 1 if head else 0, sealing.run_id, record)
        self._heads[seal.project] = seal
        self._seals.append(seal)
        return None

    def _delete(self, batch: Batch) -> None:
        claim_ids = [claim_id for claim_id, _ in batch.delete_claims]
        is_waiting = not set(claim_ids).isdisjoint(row[0] for row in self._claims)
        if is_waiting or batch.delete_events or batch.delete_labels:
            self.flush()
        for claim_id in claim_ids:
            self._stored.pop(claim_id, None)
        for target, keys in (
            ("claims WHERE id", claim_ids),
            ("chunks WHERE run_id", batch.delete_events),
            ("labels WHERE run_id", batch.delete_labels),
        ):
            self._for_rows(f"DELETE FROM {target} IN (VALUES {{}})", [*zip(keys)])

    def flush(self) -> None:
        for sql, rows in (
            (_PUT, self._claims),
            ("INSERT OR REPLACE INTO chunks VALUES {}", self._chunks),
            ("INSERT OR IGNORE INTO labels VALUES {}", self._labels),
            ("INSERT INTO seals VALUES {}", self._seals),
        ):
            if rows:
                self._for_rows(sql, rows)
                rows.clear()

    def _for_rows(self, sql: str, rows: Sequence[Sequence[Any]]) -> list[Any]:
        results: list[Any] = []
        for start in range(0, len(rows), _ROWS_PER_STATEMENT):
            part = rows[start : start + _ROWS_PER_STATEMENT]
            results += self._db.execute(_with_rows(sql, len(part), len(part[0])), [*chain(*part)])
        return results


@lru_cache(maxsize=512)
def _with_rows(sql: str, count: int, width: int) -> str:
    return sql.format(",".join([f"({','.join('?' * width)})"] * count))
