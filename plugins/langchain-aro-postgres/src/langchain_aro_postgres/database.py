"""Reaching the database: its address, a pool for each process, and riding out an outage."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool, PoolClosed

from langchain_aro import StoreError
from langchain_aro_postgres import schema
from langchain_aro_postgres.connection import Connection

_T = TypeVar("_T")
_DEFAULTS = {
    "connect_timeout": "10",
    "fallback_application_name": "langchain-aro",
    "keepalives_idle": "10",
    "tcp_user_timeout": "10000",
}
_OPTIONS: dict[str, Any] = {"autocommit": True, "prepare_threshold": None}
# The connection was lost or the server is restarting; or the statement lost a race, and no more.
_PASSING = ("08", "57P", "53300", "25P03", "40001", "40P01", "23505")


class _Pool(ConnectionPool[Connection]):
    """The connections of one process to one database."""

    def __init__(self, conninfo: str, size: int, timeout: float) -> None:
        self._pid = os.getpid()

        def configure(db: Connection) -> None:
            db.deadline = time.monotonic() + timeout
            db.prepare_if_direct()

        super().__init__(
            conninfo,
            connection_class=Connection,
            kwargs=_OPTIONS,
            configure=configure,
            min_size=1,
            max_size=size,
            name="langchain-aro",
            num_workers=1,
            max_idle=60,
            reconnect_timeout=0.2,  # callers try again, so the pool need not back off for minutes
            open=True,
        )

    def putconn(self, conn: Connection) -> None:
        if conn.pgconn.transaction_status != TransactionStatus.IDLE:
            conn.close()  # which rolls back, and cannot block
        super().putconn(conn)

    def __del__(self) -> None:
        # After a fork and at exit its threads are gone, and it would wait for them.
        if self._pid == os.getpid() and not sys.is_finalizing():
            with suppress(RuntimeError):  # collected in its own thread, which it cannot join
                super().__del__()


_shared_pools: WeakValueDictionary[tuple[object, ...], _Pool] = WeakValueDictionary()
"""A program that makes a recorder for each request would otherwise run out of connections."""
_opening: dict[tuple[object, ...], threading.Lock] = {}


class Database:
    """One PostgreSQL database, connected to on first use."""

    def __init__(self, url: str, *, create: bool, timeout: float, pool_size: int) -> None:
        settings = _settings(url)
        self._conninfo = make_conninfo(**{**_DEFAULTS, **settings, "client_encoding": "UTF8"})
        self.name = _name(settings)
        self.timeout = timeout
        self._create, self._pool_size = create, pool_size
        self._schema_version: int | None = None
        self._pools: dict[int, _Pool] = {}

    def run(self, work: Callable[[Connection], _T], timeout: float | None = None) -> _T:
        """Call `work` with a connection: again, if the connection fails it before time is up."""
        deadline, pause = time.monotonic() + (timeout or self.timeout), 0.001
        while True:
            pool = self._pool()
            try:
                connection = pool.getconn(timeout=min(1, self.timeout))
                try:
                    connection.deadline = deadline
                    if self._schema_version is None:
                        self._prepare(connection)
                    return work(connection)
                finally:
                    pool.putconn(connection)
            except PoolClosed:
                continue
            except psycopg.Error as error:
                if error.sqlstate == "25006":
                    self.close()  # read-only: after a failover, a new connection finds the primary
                if not _may_pass(error) or time.monotonic() + pause > deadline:
                    raise self.failure(error) from None
            time.sleep(pause)
            pause = min(pause * 2, 0.1)

    def write(self, work: Callable[[Connection], _T]) -> _T:
        """Like `run`. Only a write upgrades the schema, as that shuts out older workers."""
        if self._schema_version != schema.VERSION:
            self.run(self._upgrade)
        return self.run(work)

    def _upgrade(self, db: Connection) -> None:
        if self._schema_version != schema.VERSION:
            schema.upgrade(db, self.name, timeout=self.timeout)
            self._schema_version = schema.VERSION

    def _prepare(self, db: Connection) -> None:
        version = schema.prepare(db, self.name, create=self._create, timeout=self.timeout)
        self._schema_version = version

    def _pool(self) -> _Pool:
        pid = os.getpid()
        if (pool := self._pools.get(pid)) and not pool.closed:
            return pool
        from_environment = sorted(item for item in os.environ.items() if item[0].startswith("PG"))
        key = pid, self._conninfo, self._pool_size, *from_environment
        with _opening.setdefault(key, threading.Lock()):
            if (pool := _shared_pools.get(key)) is None or pool.closed:
                if self._schema_version is None:
                    self._connect_once()
                pool = _shared_pools[key] = _Pool(self._conninfo, self._pool_size, self.timeout)
        self._pools[pid] = pool
        return pool

    def _connect_once(self) -> None:
        """Not through a pool, which would hide a wrong password behind a timeout."""
        try:
            with closing(Connection.connect(self._conninfo, **_OPTIONS)) as db:
                db.deadline = time.monotonic() + self.timeout
                self._prepare(db)
        except psycopg.Error as error:
            raise self.failure(error) from None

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
