"""The store. Each read and each commit is one round trip, and leaves no state in the session."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

import msgspec

from langchain_aro import StoreError
from langchain_aro.store import Batch, Claim, Put, Seal, Sealing, SQLReads
from langchain_aro_postgres import batches
from langchain_aro_postgres.clock import ServerClock
from langchain_aro_postgres.connection import Connection
from langchain_aro_postgres.database import Database
from langchain_aro_postgres.grouping import Grouper
from langchain_aro_postgres.unsynced import Unsynced

# The server ends the transaction of a worker that freezes while it holds a project's log.
_BEGIN_SEALING = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = {:.0f}"
)
# Conditions that always hold. In RETURNING, they would cost the server a result to store and send.
_SYNCED = """(current_setting('synchronous_commit') != 'off'
    OR set_config('synchronous_commit', 'on', true) = 'on')"""
_UNSYNCED = "set_config('synchronous_commit', 'off', true) = 'off'"
_INSERT = (
    f"INSERT INTO aro.claims ({', '.join(Claim._fields)})"
    f" SELECT {', '.join('?' * len(Claim._fields))} WHERE {{}} ON CONFLICT DO NOTHING"
)
_UPDATE = (
    f"UPDATE aro.claims SET {', '.join(f'{column} = ?' for column in Claim._fields[1:])}"
    " WHERE id = ? AND version = ? AND {}"
)
_SWAPS = {
    (is_new, synced): (_INSERT if is_new else _UPDATE).format(_SYNCED if synced else _UNSYNCED)
    for is_new in (True, False)
    for synced in (True, False)
}
_VERSIONS = """SELECT id, version FROM aro.claims
    WHERE id = ANY (ARRAY(SELECT jsonb_array_elements_text(?)))"""
_LANDED = "SELECT 1 FROM aro.claims WHERE id = ? AND version = ?"
_COMPACT = "SET LOCAL lock_timeout = '5s'; CLUSTER aro.{0} USING {0}_pkey"
_COMPACT_SECONDS = 3600


class _Writer:
    """Numbers its batches, which lets the server recognise one that is sent twice."""

    def __init__(self) -> None:
        self.id, self.turn = os.urandom(16).hex(), 0


class _Process:
    """What a forked child must not share with its parent."""

    def __init__(self, timeout: float, unsynced: Unsynced) -> None:
        self.grouper, self.unsynced = Grouper(timeout), unsynced
        self.sealing: dict[str, threading.Lock] = {}
        self._idle_writers: list[_Writer] = []

    @contextmanager
    def writer(self) -> Iterator[_Writer]:
        try:
            writer = self._idle_writers.pop()
        except IndexError:
            writer = _Writer()
        writer.turn += 1
        try:
            yield writer
        finally:
            self._idle_writers.append(writer)


class PostgresStore(SQLReads):
    """A call rides out an outage of up to `timeout` seconds.

    Commits are synced, asked to be or not: workers outlive a crash of the database, and would go on
    from events that it had forgotten. Only a lone claim with a `redo` does not wait for the sync.
    """

    schema = "aro."

    def __init__(
        self, url: str, *, create: bool = True, timeout: float = 30, pool_size: int = 8
    ) -> None:
        self._database = Database(url, create=create, timeout=timeout, pool_size=pool_size)
        self._clock = ServerClock()
        self._processes: dict[int, _Process] = {}

    def __str__(self) -> str:
        return self._database.name

    def now(self) -> float:
        if not self._clock.is_set:
            self._database.run(self._read_clock)
        return self._clock.now()

    def _read_clock(self, db: Connection, deadline: float) -> None:
        asked_at = time.monotonic()
        rows = db.ask("SELECT date_part('epoch', clock_timestamp())", (), deadline)
        self._clock.hear(rows[0][0], asked_at)

    def rows(self, sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
        def read(db: Connection, deadline: float) -> list[tuple[Any, ...]]:
            if self._clock.is_stale:
                self._read_clock(db, deadline)
            return db.ask(sql, parameters, deadline)

        return self._database.run(read)

    @property
    def _process(self) -> _Process:
        pid = os.getpid()
        if pid not in self._processes:
            self._processes.setdefault(pid, _Process(self._database.timeout, Unsynced(self._sync)))
        return self._processes[pid]

    def commit(self, batch: Batch) -> str | None:
        process = self._process
        if batch.sealing:
            with process.writer() as writer:
                return self._commit_sealed(process, writer, batch, batch.sealing)
        # A long queue for the pool would hold up the renewal of leases.
        put = None if batch.fence or self._database.is_busy else batch.lone_swap
        if put is None:
            return process.grouper.commit(batch, self._send)
        if batch.durable or not batch.redo:
            return self._swap(put, synced=True)
        if (conflict := self._swap(put, synced=False)) is None:
            process.unsynced.add(put.claim, batch.redo)
        return conflict

    def _sync(self, claim_ids: Sequence[str]) -> Mapping[str, str]:
        """The versions that these claims have on the server's disk."""
        self._send([Batch()])  # the log is in order, so this syncs all that came before
        return dict(self.rows(_VERSIONS, [msgspec.json.encode(claim_ids).decode()]))

    def _send(self, group: Sequence[Batch]) -> str | None:
        encoded = batches.encode(group)
        with self._process.writer() as writer:
            return self._database.run(lambda db, by: self._apply(db, by, writer, encoded))

    def _swap(self, put: Put, *, synced: bool) -> str | None:
        """A plain statement, which costs the server a third of what `aro.commit` does.

        It cannot be applied twice, and its version tells whether an earlier copy landed.
        """
        (claim, replaces), sent = put, count()
        sql = _SWAPS[replaces is None, synced]
        values = claim if replaces is None else (*claim[1:], claim.id, replaces)

        def swap(db: Connection, deadline: float) -> str | None:
            is_repeat = next(sent)
            if self._clock.is_stale:
                self._read_clock(db, deadline)
            if db.tell(sql, values, deadline).command_tuples:
                return None
            landed = is_repeat and db.ask(_LANDED, (claim.id, claim.version), deadline)
            return None if landed else claim.id

        return self._database.run(swap)

    def _apply(
        self, db: Connection, deadline: float, writer: _Writer, encoded: tuple[str, bytes]
    ) -> str | None:
        asked_at = time.monotonic()
        sql = "SELECT * FROM aro.commit(?, ?, ?, ?)"
        ((conflict, clock),) = db.ask(sql, (writer.id, writer.turn, *encoded), deadline)
        self._clock.hear(clock, asked_at)
        return None if conflict is None else str(conflict)

    def _commit_sealed(
        self, process: _Process, writer: _Writer, batch: Batch, sealing: Sealing
    ) -> str | None:
        timeout = self._database.timeout

        def seal(db: Connection, deadline: float) -> str | None:
            db.script(_BEGIN_SEALING.format(timeout * 1000 / 3), deadline)
            sql, conflict = "SELECT * FROM aro.lock_log(?, ?, ?)", None
            ((landed, seq, last),) = db.ask(
                sql, (writer.id, writer.turn, sealing.project), deadline
            )
            if not landed:
                seq = 0 if seq is None else seq + 1
                new = Seal(sealing.project, seq, sealing.run_id, sealing.sign(last))
                conflict = self._apply(db, deadline, writer, batches.encode([batch], new))
            db.script("COMMIT", deadline)
            return conflict

        # Threads queue here, or they would fill the pool and hold up the renewal of leases.
        queue = process.sealing.setdefault(sealing.project, threading.Lock())
        if not queue.acquire(timeout=timeout):
            raise StoreError(f"The log of {sealing.project} in {self} stayed busy. Try again.")
        try:
            return self._database.run(seal)
        finally:
            queue.release()

    def renew(self, owners: Mapping[str, str], until: float) -> None:
        arguments = msgspec.json.encode(dict(owners)).decode(), until

        def write(db: Connection, deadline: float) -> None:
            asked_at = time.monotonic()
            self._clock.hear(db.ask("SELECT aro.renew(?, ?)", arguments, deadline)[0][0], asked_at)

        self._database.run(write)

    def compact(self) -> None:
        """Rewrites each table, which workers have to wait for. VACUUM would leave the old bytes."""
        for table in "claims", "chunks", "labels":
            self._rewrite(table)

    def _rewrite(self, table: str) -> None:
        self._database.run(lambda db, by: db.script(_COMPACT.format(table), by), _COMPACT_SECONDS)

    def close(self) -> None:
        try:
            self._process.unsynced.secure()
        finally:
            self._database.close()
