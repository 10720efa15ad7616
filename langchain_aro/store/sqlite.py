"""The default store: one SQLite file, shared by the processes of one host."""

from __future__ import annotations

import os
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary, finalize

from langchain_aro.errors import StoreError
from langchain_aro.store.protocol import Batch, Query
from langchain_aro.store.sql import SQLReads, is_indexed_by_run
from langchain_aro.store.sqlite_file import StoreFile
from langchain_aro.store.sqlite_writes import write

_T = TypeVar("_T")
_ADVICE = {
    sqlite3.SQLITE_BUSY: "Another process holds its lock; try again when it has let go.",
    sqlite3.SQLITE_READONLY: "Make the file and its folder writable.",
    sqlite3.SQLITE_CANTOPEN: "Check the permissions of the file and its folder.",
    sqlite3.SQLITE_FULL: "Free some disk space.",
    sqlite3.SQLITE_IOERR: "Check the disk and its free space.",
    sqlite3.SQLITE_CORRUPT: "Restore it from a backup.",
    sqlite3.SQLITE_NOTADB: "Check the path, or restore it from a backup.",
}


class _Connection:
    """A connection that opens on first use and serves one thread at a time."""

    def __init__(self, file: StoreFile) -> None:
        self.lock = threading.Lock()
        self._file, self._path, self._timeout = file, file.path, file.timeout
        self._open: sqlite3.Connection | None = None
        self.queue: deque[_Ticket] = deque()
        self.durable: bool | None = None
        """Whether the open connection syncs its commits, once that has been set."""
        with _forking:
            _connections.add(self)

    def acquire(self) -> None:
        if not self.lock.acquire(timeout=self._timeout * 2):
            raise StoreError(f"The store {self._path} stayed busy for too long. Try again.")

    def run(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        self.acquire()
        try:
            return self.run_locked(work)
        finally:
            self.lock.release()

    def run_locked(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        try:
            if self._open is None:
                self._open = self._file.connect()
            result = work(self._open)
            if self._file.at_rest:
                self._file.check_still_at_rest()
            return result
        except BaseException as error:
            self.close_locked()  # which also rolls back
            if not isinstance(error, sqlite3.Error | OSError):
                raise
            advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "Check the path.")
            raise StoreError(f"Cannot use the store {self._path}: {error}. {advice}") from error

    def close_locked(self) -> None:
        if self._open is not None:
            self._open.close()
            self._open = self.durable = None

    @property
    def is_open(self) -> bool:
        return self._open is not None

    __del__ = close_locked

    def retire(self) -> None:
        """Its store is garbage, so only a fork can hold the lock, and then that closes it."""
        if self.lock.acquire(blocking=False):
            try:
                self.close_locked()
            finally:
                self.lock.release()
        _connections.discard(self)


class _Connections:
    """The two connections to a file, which the stores that are opened on it meanwhile share."""

    def __init__(self, file: StoreFile) -> None:
        self.file, self.reader, self.writer = file, _Connection(file), _Connection(file)
        for connection in self.reader, self.writer:
            finalize(self, connection.retire).atexit = False  # open runs are flushed at exit


_latest: WeakValueDictionary[tuple[Path, bool, float], _Connections] = WeakValueDictionary()


def _connections_to(path: Path, create: bool, timeout: float) -> _Connections:
    found = _latest.get(key := (path, create, timeout))
    # Only while a file is open can no other one be given its number.
    if found and found.writer.is_open and found.file.is_in_place():
        found.file.is_ready_for_writes = False  # a newer release may have upgraded it since
    else:
        found = _latest[key] = _Connections(StoreFile(path, create=create, timeout=timeout))
    return found


class _Ticket:
    """A batch that waits for whichever thread writes next."""

    __slots__ = ("batch", "outcome", "settled")

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.outcome: BaseException | str | None = None
        self.settled = False


class SQLiteStore(SQLReads):
    """Commits from many threads share one transaction, and so one sync of the disk."""

    checks_requirements = True

    def __init__(self, path: str | Path, *, create: bool = True, timeout: float = 15) -> None:
        self.path = Path(path).resolve()
        self._shared = shared = _connections_to(self.path, create, timeout)
        self._file, self._reader, self._writer = shared.file, shared.reader, shared.writer
        self._queue = self._writer.queue

    def __str__(self) -> str:
        return str(self.path)

    def now(self) -> float:
        return time.time()

    def rows(self, sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
        def read(db: sqlite3.Connection) -> list[tuple[Any, ...]]:
            return db.execute(sql, parameters).fetchall()

        # The writer's page cache is warm, while each commit empties the reader's.
        if not self._writer.lock.acquire(blocking=False):
            return self._reader.run(read)
        try:
            return self._writer.run_locked(read)
        finally:
            self._writer.lock.release()

    def index_hint(self, query: Query) -> str:
        # With no statistics, SQLite would scan an index that gives the order for nothing.
        if query.id_prefix:
            return " INDEXED BY sqlite_autoindex_claims_1"
        if is_indexed_by_run(query):
            return " INDEXED BY claims_by_run"
        if query.states and "done" not in query.states:
            if query.scope:
                return " INDEXED BY claims_by_scope"
            if query.kind and "completed" not in query.states:
                return " INDEXED BY claims_by_state"
        return ""

    def commit(self, batch: Batch) -> str | None:
        ticket = _Ticket(batch)
        self._queue.append(ticket)
        try:
            self._writer.acquire()
        except BaseException:
            with suppress(ValueError):  # another thread may be writing it
                self._queue.remove(ticket)
            raise
        try:
            if not ticket.settled:
                self._write_queue()
        finally:
            self._writer.lock.release()
        if isinstance(ticket.outcome, BaseException):
            raise ticket.outcome
        return ticket.outcome

    def _write_queue(self) -> None:
        tickets: list[_Ticket] = []
        with suppress(IndexError):  # a thread that gives up takes its ticket back
            for _ in range(len(self._queue)):
                tickets.append(self._queue.popleft())
        try:
            self._writer.run_locked(lambda db: self._write(db, tickets))
        except BaseException as error:
            for ticket in tickets:
                ticket.outcome = StoreError(str(error) or "A write was interrupted. Try again.")
            raise
        finally:
            for ticket in tickets:
                ticket.settled = True

    def _write(self, db: sqlite3.Connection, tickets: list[_Ticket]) -> None:
        batches = [ticket.batch for ticket in tickets]
        durable = any(map(attrgetter("durable"), batches))
        self._file.prepare_for_writes(db)
        self._file.checkpoint_if_due(db)
        if self._writer.durable != durable:
            db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._writer.durable = durable
        for ticket, outcome in zip(tickets, write(db, batches), strict=True):
            ticket.outcome = outcome

    def renew(self, owners: Mapping[str, str], until: float) -> None:
        def work(db: sqlite3.Connection) -> None:
            self._file.checkpoint_if_due(db)
            db.execute("BEGIN IMMEDIATE")
            sql = "UPDATE claims SET lease_until = ? WHERE id = ? AND owner = ?"
            db.executemany(sql, [(until, *held) for held in owners.items()])
            db.execute("COMMIT")

        self._writer.run(work)

    def compact(self) -> None:
        def work(db: sqlite3.Connection) -> bool:
            db.execute("VACUUM")
            return bool(db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])

        if self._writer.run(work):
            raise StoreError(f"Another process keeps reading {self.path}. Try again later.")

    def close(self) -> None:
        for connection in self._reader, self._writer:
            with connection.lock:
                connection.close_locked()


# A connection must not cross a fork: the child would think that it holds its parent's locks.
# Nor may it be closing during one, as the child would find SQLite's own mutexes held for good.
_connections: set[_Connection] = set()
_forking = threading.Lock()
_closed_for_fork: list[_Connection] = []


def _before_fork() -> None:
    _forking.acquire()
    for connection in list(_connections):
        connection.lock.acquire()
        _closed_for_fork.append(connection)
        connection.close_locked()


def _after_fork() -> None:
    while _closed_for_fork:
        _closed_for_fork.pop().lock.release()
    _forking.release()


def _in_child() -> None:
    for connection in _closed_for_fork:
        connection.queue.clear()  # the parent writes these
    _after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_after_fork, after_in_child=_in_child)
