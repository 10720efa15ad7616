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

log = logging.getLogger("langchain_aro")


class StoreFile:
    def __init__(self, path: Path, *, create: bool, timeout: float) -> None:
        self._path, self._may_create, self._timeout = path, create, timeout

    def connect(self) -> sqlite3.Connection:
        path = self._path
        may_create = self._may_create  # read first: another thread may be creating it
        if not path.exists():
            if not may_create:
                raise StoreError(f"There is no store at {path}. Name it with --store or ARO_STORE.")
            _create(path)
        elif path.stat().st_size == 1:  # SQLite would take it for empty, and write over it
            raise StoreError(
                f"{path} is not a database. Check the path, or restore it from a backup."
            )
        # If the file goes missing later, an empty one in its place would repeat every effect.
        self._may_create = False
        connection = sqlite3.connect(
            f"{path.as_uri()}?mode=rw",
            uri=True,
            timeout=self._timeout,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=256,
        )
        try:
            if _schema_version(connection, path) < SCHEMA_VERSION:
                _migrate(connection, path, self._timeout)
        except BaseException:
            connection.close()
            raise
        return connection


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
