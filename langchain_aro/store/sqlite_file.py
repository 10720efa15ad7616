"""Opening the SQLite file: private, in WAL mode, and at today's schema."""

import logging
import os
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from langchain_aro.artifact.gitignore import keep_out_of_git
from langchain_aro.errors import StoreError

APPLICATION_ID = int.from_bytes(b"ARO1")
SCHEMA_VERSION = 2
_PAGE_BYTES = 2048
"""A commit rewrites a whole page of each index, so half the usual size is quicker."""
_WAL_BYTES = 1 << 22
_WAL_CHECK_SECONDS = 0.01

_creating = threading.Lock()

log = logging.getLogger("langchain_aro")


class StoreFile:
    """The file behind a store's connections."""

    def __init__(self, path: Path, *, create: bool, timeout: float) -> None:
        self.path, self.timeout = path, timeout
        self.at_rest: tuple[int, int, bool] | None = None
        """How the file was found, if it is read without locks, as a read-only folder needs."""
        self._must_exist = not create
        self._may_create = create
        self._wal = f"{path}-wal"
        self.is_ready_for_writes = False
        self._is_ignored = False
        self._next_wal_check = 0.0
        self._first_found: os.stat_result | None = None

    def connect(self) -> sqlite3.Connection:
        path, mode = self.path, "mode=rw"
        may_create = self._may_create  # read first: another thread may be creating it
        with _creating:
            if not path.exists():
                if not may_create:
                    raise StoreError(
                        f"There is no store at {path}. Name it with --store or ARO_STORE."
                    )
                _create(path)
        self._first_found = self._first_found or path.stat()
        size, _, is_in_use = state = self._state()
        if size == 1:  # SQLite would take it for empty, and write over it
            raise StoreError(f"{path} is not a database. Check the path, or restore a backup.")
        if self._must_exist and not is_in_use and not os.access(path.parent, os.W_OK):
            self.at_rest, mode = self.at_rest or state, "mode=ro&immutable=1"
        connection = sqlite3.connect(
            f"{path.as_uri()}?{mode}",
            uri=True,
            timeout=self.timeout,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=256,
        )
        try:
            version = _schema_version(connection, path)
            if version == 0 and not may_create:
                raise StoreError(f"{path} holds no store. Check the path, or restore a backup.")
            # On macOS a plain sync leaves the data in the drive's cache.
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute("PRAGMA wal_autocheckpoint = 0")  # see checkpoint_if_due
            connection.execute(f"PRAGMA journal_size_limit = {_WAL_BYTES}")
            if version == 0:
                _migrate(connection, path, self.timeout)
        except BaseException:
            connection.close()
            raise
        # If the file goes missing later, an empty one in its place would repeat every effect.
        self._may_create = False
        return connection

    def is_in_place(self) -> bool:
        """Whether the path still names the file that was first opened, and its WAL is there."""
        try:
            first, now = self._first_found, self.path.stat()
        except OSError:
            return False
        return first is not None and os.path.samestat(first, now) and os.path.exists(self._wal)

    def prepare_for_writes(self, connection: sqlite3.Connection) -> None:
        """Only a write upgrades the schema, as that shuts out the workers of older releases."""
        if not self.is_ready_for_writes:
            if _schema_version(connection, self.path) < SCHEMA_VERSION:
                _migrate(connection, self.path, self.timeout)
            if not self._is_ignored:
                _keep_out_of_git(self.path)
            self.is_ready_for_writes = self._is_ignored = True

    def checkpoint_if_due(self, writer: sqlite3.Connection) -> None:
        """Copy a long WAL into the file, while holding the write lock.

        SQLite's own checkpoints do not take that lock. Up to version 3.51.2, one that starts just
        as another process commits can lose pages (https://sqlite.org/wal.html#walresetbug).
        """
        if (now := time.monotonic()) < self._next_wal_check:
            return
        self._next_wal_check = now + _WAL_CHECK_SECONDS
        with suppress(FileNotFoundError):
            if os.stat(self._wal).st_size > _WAL_BYTES:  # the next commit cuts it back to this
                with closing(self.connect()) as other:
                    writer.execute("BEGIN IMMEDIATE")
                    other.execute("PRAGMA wal_checkpoint(PASSIVE)")
                    writer.execute("ROLLBACK")

    def check_still_at_rest(self) -> None:
        if self._state() != self.at_rest:
            raise StoreError(f"The store {self.path} changed while it was being read. Try again.")

    def _state(self) -> tuple[int, int, bool]:
        status = self.path.stat()
        return status.st_size, status.st_mtime_ns, os.path.exists(self._wal)


def _create(path: Path) -> None:
    """The caller holds `_creating`: to close the file is to drop this process's locks on it."""
    _keep_out_of_git(path)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)  # the WAL takes this mode too
        log.info("Created the store %s", path)


def _keep_out_of_git(path: Path) -> None:
    endings = "", "-wal", "-shm", "-journal"
    keep_out_of_git(path.parent, names=[path.name + ending for ending in endings])


def _schema_version(connection: sqlite3.Connection, path: Path) -> int:
    application, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id,"
        " pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or tables):
        raise StoreError(f"{path} is another program's database. Give the store a file of its own.")
    if version > SCHEMA_VERSION:
        raise StoreError(
            f"The store {path} has schema version {version}, which is newer than this release"
            f" reads ({SCHEMA_VERSION}). Upgrade langchain-aro."
        )
    return int(version)


def _migrate(connection: sqlite3.Connection, path: Path, timeout: float) -> None:
    from langchain_aro.store.schema import migrate  # sqlite-utils is slow to import

    connection.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
    # SQLite does not wait for the lock that this switch needs.
    deadline = time.monotonic() + timeout
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
    connection.execute("BEGIN IMMEDIATE")
    _schema_version(connection, path)
    migrate(connection, APPLICATION_ID)
    connection.execute("COMMIT")
