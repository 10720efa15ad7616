"""Reaching the database: its address, a pool for each process, and riding out an outage."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool, PoolClosed

from langchain_aro import StoreError
from langchain_aro_postgres import schema
from langchain_aro_postgres.connection import Connection

_T = TypeVar("_T")
_IDLE = TransactionStatus.IDLE.value
_DEFAULTS = {
    "connect_timeout": "10",
    "fallback_application_name": "langchain-aro",
    "keepalives_idle": "10",
    "tcp_user_timeout": "10000",
}
# The connection was lost or the server is restarting; or the statement lost a race, and no more.
_PASSING = ("08", "57P", "53300", "25P03", "40001", "40P01", "23505")


class _Pool(ConnectionPool[Connection]):
    def __init__(self, conninfo: str, size: int) -> None:
        self._pid = os.getpid()
        self._at_hand: list[Connection] = []
        self.asking, self._counting = 0, threading.Lock()
        super().__init__(
            conninfo,
            connection_class=Connection,
            kwargs={"autocommit": True, "prepare_threshold": None},
            min_size=1,
            max_size=size,
            name="langchain-aro",
            num_workers=1,
            max_idle=60,
            reconnect_timeout=0.2,  # callers try again, so the pool need not back off for minutes
            open=True,
        )

    def take(self, timeout: float) -> Connection:
        with self._counting:
            if self._at_hand:
                return self._at_hand.pop()
            self.asking += 1
        try:
            return self.getconn(timeout)
        finally:
            with self._counting:
                self.asking -= 1

    def give_back(self, connection: Connection) -> None:
        """One stays at hand, as a turn through the pool costs a fifth of a statement."""
        if connection.pgconn.transaction_status != _IDLE:
            connection.close()  # which rolls back, and cannot block
        else:
            with self._counting:
                if not (self._at_hand or self.asking or self.closed):
                    self._at_hand.append(connection)
                    return
        self.putconn(connection)

    def close(self, timeout: float = 5.0) -> None:
        super().close(timeout)
        with self._counting:
            if self._at_hand:
                self._at_hand.pop().close()

    def __del__(self) -> None:
        # After a fork and at exit its threads are gone, and it would wait for them.
        if self._pid == os.getpid() and not sys.is_finalizing():
            with suppress(RuntimeError):  # collected in its own thread, which it cannot join
                super().__del__()


class Database:
    def __init__(self, url: str, *, create: bool, timeout: float, pool_size: int) -> None:
        settings = _settings(url)
        self._conninfo = make_conninfo(**{**_DEFAULTS, **settings, "client_encoding": "UTF8"})
        self.name = _name(settings)
        self.timeout = timeout
        self._create, self._pool_size = create, pool_size
        self._is_prepared = False
        self._pools: dict[int, _Pool] = {}
        self._opening: dict[int, threading.Lock] = {}

    def run(self, work: Callable[[Connection, float], _T], timeout: float | None = None) -> _T:
        """Call `work` with a connection and a deadline: again, if the connection fails it."""
        deadline, pause = time.monotonic() + (timeout or self.timeout), 0.001
        while True:
            pool = self._pools.get(os.getpid()) or self._open()
            try:
                connection = pool.take(timeout=min(1, self.timeout))
                try:
                    return work(connection, deadline)
                finally:
                    pool.give_back(connection)
            except PoolClosed:
                continue
            except psycopg.Error as error:
                if error.sqlstate == "25006":
                    self.close()  # read-only: after a failover, a new connection finds the primary
                if not _may_pass(error) or time.monotonic() + pause > deadline:
                    raise self.failure(error) from None
            time.sleep(pause)
            pause = min(pause * 2, 0.1)

    @property
    def is_busy(self) -> bool:
        """Whether a thread is waiting for a connection."""
        pool = self._pools.get(os.getpid())
        return pool is not None and pool.asking > 0

    def _open(self) -> _Pool:
        pid = os.getpid()
        with self._opening.setdefault(pid, threading.Lock()):
            if not self._is_prepared:
                # Not through the pool, which would hide a wrong password behind a timeout.
                try:
                    with psycopg.connect(
                        self._conninfo, autocommit=True, prepare_threshold=None
                    ) as db:
                        schema.prepare(db, self.name, create=self._create, timeout=self.timeout)
                except psycopg.Error as error:
                    raise self.failure(error) from None
                self._is_prepared = True
            pool = self._pools.get(pid) or _Pool(self._conninfo, self._pool_size)
            self._pools[pid] = pool
            return pool

    def failure(self, error: psycopg.Error) -> StoreError:
        """Without the server's detail, which can quote what was being written."""
        cause = " ".join((error.diag.message_primary or str(error)).split()).rstrip(".")
        advice = "Check the database, its address and the user's rights."
        return StoreError(f"Cannot use the store {self.name}: {cause}. {advice}")

    def close(self) -> None:
        if pool := self._pools.pop(os.getpid(), None):
            pool.close()


def _may_pass(error: psycopg.Error) -> bool:
    if error.sqlstate is None:
        return isinstance(error, psycopg.OperationalError)
    return error.sqlstate.startswith(_PASSING)


def _settings(url: str) -> dict[str, Any]:
    try:
        settings = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):  # their text quotes the URL
        settings = None
    # A bare @ or / in a password turns the rest of it into a host or a name, which errors show.
    if settings is None or any("@" in str(settings.get(key)) for key in ("host", "port", "dbname")):
        raise StoreError(
            "The store's URL is not valid. Write postgresql://user:password@host:port/database,"
            " with any @, / or % in the password as %40, %2F or %25."
        )
    return settings


def _name(settings: dict[str, Any]) -> str:
    def setting(key: str, variable: str, default: str = "") -> str:
        return str(settings.get(key) or os.environ.get(variable, default))

    if service := setting("service", "PGSERVICE"):
        return f"postgresql:///{settings.get('dbname', '')}?service={service}"
    host, port = setting("host", "PGHOST"), setting("port", "PGPORT", "5432")
    database = setting("dbname", "PGDATABASE") or setting("user", "PGUSER")
    return f"postgresql://{host}:{port}/{database}"
