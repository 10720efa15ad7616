"""The store. A read or a commit is one round trip, and needs no state in the session."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import msgspec

from langchain_aro import StoreError
from langchain_aro.store import Batch, Seal, Sealing, SQLReads
from langchain_aro_postgres import batches
from langchain_aro_postgres.clock import ServerClock
from langchain_aro_postgres.connection import Connection
from langchain_aro_postgres.database import Database
from langchain_aro_postgres.grouping import Grouper

# The server ends the transaction of a worker that freezes while it holds a project's log.
_BEGIN_SEALING = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = {:.0f}"
)
_LOG_HAS_MOVED = ""
_COMPACT = (
    "SET LOCAL lock_timeout = '5s'; SET LOCAL enable_seqscan = on; CLUSTER aro.{0} USING {0}_pkey"
)
_COMPACT_SECONDS = 3600
# CLUSTER copies each deleted row that some snapshot may still see, and notes how old that can be.
_KEEPS_OLD_ROWS = "SELECT age(relfrozenxid) > age(?::xid) FROM pg_class WHERE oid = ?::regclass"


class _Writer:
    """Numbers its batches, which lets the server recognise one that is sent twice."""

    def __init__(self) -> None:
        self.id, self.turn = os.urandom(16).hex(), 0


class _Log:
    """What a process knows of a project's log."""

    def __init__(self) -> None:
        self.queue = threading.Lock()
        self.our_last: Seal | None = None
        self.is_shared = True
        """Whether someone else sealed before our last seal, and so probably will again."""


class _Process:
    """What a forked child must not share with its parent."""

    def __init__(self, timeout: float) -> None:
        self.grouper = Grouper(timeout)
        self.logs: dict[str, _Log] = {}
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
    from events that it had forgotten.
    """

    schema = "aro."
    checks_requirements = True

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

    def _read_clock(self, db: Connection) -> None:
        asked_at = time.monotonic()
        rows = db.ask("SELECT date_part('epoch', clock_timestamp())")
        self._clock.hear(rows[0][0], asked_at)

    def rows(self, sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
        def read(db: Connection) -> list[tuple[Any, ...]]:
            if self._clock.is_stale:
                self._read_clock(db)
            return db.ask(sql, parameters)

        return self._database.run(read)

    @property
    def _process(self) -> _Process:
        pid = os.getpid()
        if pid not in self._processes:
            self._processes.setdefault(pid, _Process(self._database.timeout))
        return self._processes[pid]

    def commit(self, batch: Batch) -> str | None:
        process = self._process
        if batch.sealing:
            with process.writer() as writer:
                return self._commit_sealed(process, writer, batch, batch.sealing)
        return process.grouper.commit(batch, self._send)

    def _send(self, group: Sequence[Batch]) -> str | None:
        encoded = batches.encode(group)
        with self._process.writer() as writer:
            return self._database.write(lambda db: self._apply(db, writer, encoded))

    def _apply(self, db: Connection, writer: _Writer, encoded: tuple[str, bytes]) -> str | None:
        asked_at = time.monotonic()
        sql = "SELECT * FROM aro.apply(?, ?, ?, ?)"
        ((conflict, clock),) = db.ask(sql, (writer.id, writer.turn, *encoded))
        self._clock.hear(clock, asked_at)
        return None if conflict is None else str(conflict)

    def _commit_sealed(
        self, process: _Process, writer: _Writer, batch: Batch, sealing: Sealing
    ) -> str | None:
        """The only worker that seals knows the newest seal. Any other has to lock the log first."""
        timeout, project = self._database.timeout, sealing.project
        log = process.logs.setdefault(project, _Log())
        signed: Seal | None = None

        def after(last: Seal | None) -> tuple[str, bytes]:
            nonlocal signed
            record = sealing.sign(last.record if last else None)
            signed = Seal(project, last.seq + 1 if last else 0, sealing.run_id, record)
            return batches.encode([batch], signed, follows=last)

        def under_lock(db: Connection) -> str | None:
            db.execute(_BEGIN_SEALING.format(timeout * 1000 / 3).encode(), prepare=False)
            sql = "SELECT * FROM aro.take_log(?, ?, ?)"
            ((landed, seq, record),) = db.ask(sql, (writer.id, writer.turn, project))
            last = None if seq is None else Seal(project, seq, "", record)
            log.is_shared = log.our_last is None or log.our_last.seq != seq
            conflict = None if landed else self._apply(db, writer, after(last))
            db.execute("COMMIT")
            return conflict

        # Threads queue here, or they would fill the pool and hold up the renewal of leases.
        if not log.queue.acquire(timeout=timeout):
            raise StoreError(f"The log of {project} in {self} stayed busy. Try again.")
        try:
            conflict: str | None = _LOG_HAS_MOVED
            if not log.is_shared:
                encoded = after(log.our_last)
                conflict = self._database.write(lambda db: self._apply(db, writer, encoded))
            if conflict == _LOG_HAS_MOVED:
                conflict = self._database.write(under_lock)
            if conflict is None:
                log.our_last = signed
            return conflict
        finally:
            log.queue.release()

    def renew(self, owners: Mapping[str, str], until: float) -> None:
        arguments = msgspec.json.encode(dict(owners)).decode(), until

        def write(db: Connection) -> None:
            asked_at = time.monotonic()
            self._clock.hear(db.ask("SELECT aro.renew(?, ?)", arguments)[0][0], asked_at)

        self._database.run(write)

    def compact(self) -> None:
        """Rewrites each table, which workers have to wait for. VACUUM would leave the old bytes."""
        ((after_deletions,),) = self.rows("SELECT pg_current_xact_id()::xid::text", ())
        for table in "claims", "chunks", "labels":
            rewrite = partial(_rewrite, table=table, after_deletions=after_deletions)
            if not self._database.run(rewrite, _COMPACT_SECONDS):
                raise StoreError(
                    f"The table files of {self} still hold what was deleted, as an older"
                    " transaction, replication slot or standby may need it. Try again when that"
                    " has ended or caught up: pg_stat_activity and pg_replication_slots list them."
                )

    def close(self) -> None:
        self._database.close()


def _rewrite(db: Connection, table: str, after_deletions: str) -> bool:
    """Whether the table is now free of the rows that were deleted before this transaction id."""
    for pause in 0, 0.5:  # most transactions that are in the way end at once
        time.sleep(pause)
        db.execute(_COMPACT.format(table).encode(), prepare=False)
        if db.ask(_KEEPS_OLD_ROWS, (after_deletions, f"aro.{table}")) == [(False,)]:
            return True
    return False
