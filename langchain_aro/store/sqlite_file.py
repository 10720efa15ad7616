"""Opening the SQLite file: private, in WAL mode, and at today's schema."""

import logging
import os
import sqlite3
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from langchain_aro.errors import StoreError

APPLICATION_ID = int.from_bytes(b"ARO1")
SCHEMA_VERSION = 1
_PAGE_BYTES = 2048
"""A commit rewrites a whole page of each index, so half the usual size is quicker."""
_WAL_PAGES = 2000
_WAL_STEP = 1 << 18

log = logging.getLogger("langchain_aro")


class StoreFile:
    def __init__(self, path: Path, *, create: bool, timeout: float) -> None:
        self.path, self.timeout = path, timeout
        self.at_rest: tuple[int, int, bool] | None = None
        """How the file was found, if it is read without locks, as a read-only folder needs."""
        self._must_exist = not create
        self._may_create = create
        self._wal = f"{path}-wal"
        self._wal_is_growing = True

    def connect(self) -> sqlite3.Connection:
        path, mode = self.path, "mode=rw"
        may_create = self._may_create  # read first: another thread may be creating it
        if not path.exists():
            if not may_create:
                raise StoreError(f"There is no store at {path}. Name it with --store or ARO_STORE.")
            _create(path)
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
            if version < SCHEMA_VERSION:
                _migrate(connection, path, self.timeout)
            connection.execute(f"PRAGMA wal_autocheckpoint = {_WAL_PAGES}")
        except BaseException:
            connection.close()
            raise
        # If the file goes missing later, an empty one in its place would repeat every effect.
        self._may_create, self._wal_is_growing = False, True
        return connection

    def make_room(self, connection: sqlite3.Connection) -> None:
        """Grow the WAL in large steps, as a sync costs twice as much when its file has grown.

        SQLite takes zeros at its end for no frames, and holds no lock on that file.
        """
        if not self._wal_is_growing:
            return
        with suppress(OSError):  # then SQLite grows it, or says why it cannot
            size = os.stat(self._wal).st_size
            self._wal_is_growing = size < _WAL_PAGES * _PAGE_BYTES
            if size % _WAL_STEP:
                connection.execute("BEGIN IMMEDIATE")  # nobody else writes to it now
                with connection, open(self._wal, "r+b") as wal:
                    wal.write(bytes(-wal.seek(0, os.SEEK_END) % _WAL_STEP))

    def check_still_at_rest(self) -> None:
        if self._state() != self.at_rest:
            raise StoreError(f"The store {self.path} changed while it was being read. Try again.")

    def _state(self) -> tuple[int, int, bool]:
        status = self.path.stat()
        return status.st_size, status.st_mtime_ns, os.path.exists(self._wal)


def _create(path: Path) -> None:
    with suppress(FileExistsError):
        path.parent.mkdir(mode=0o700, parents=True)
        (path.parent / ".gitignore").write_text("*\n")
    # Linked into place, since closing a descriptor of the file itself would drop the locks that
    # another connection in this process holds on it. The WAL takes the file's private mode.
    handle, draft = tempfile.mkstemp(dir=path.parent)
    os.close(handle)
    try:
        os.link(draft, path)
        log.info("Created the store %s", path)
    except FileExistsError:
        pass
    finally:
        os.unlink(draft)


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
