"""Creating and upgrading the `aro` schema. A released migration never changes: add another."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

from psycopg import Connection

from langchain_aro import StoreError

_FOLDER = files(__package__) / "migrations"
_MIGRATIONS = sorted(file.name for file in _FOLDER.iterdir())
VERSION = len(_MIGRATIONS)
_FORGET_WRITERS = """
    DELETE FROM aro.writers WHERE id IN (
        SELECT id FROM aro.writers WHERE seen < now() - interval '7 days' FOR UPDATE SKIP LOCKED)
"""


def prepare(db: Connection[Any], place: str, *, create: bool, timeout: float) -> int:
    """The version of the schema, which is created if there is none. An older one can be read."""
    with _transaction(db, timeout):
        if not (version := _version(db, place)):
            version = _migrate(db, place, create=create)
        if create and _one(db, "SHOW transaction_read_only") == "off":
            db.execute(_FORGET_WRITERS)
    return version


def upgrade(db: Connection[Any], place: str, *, timeout: float) -> None:
    with _transaction(db, timeout):
        _migrate(db, place, create=False)


@contextmanager
def _transaction(db: Connection[Any], timeout: float) -> Iterator[None]:
    """It leaves no state in the session, so it also works through a pooler."""
    db.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
    for limit in "statement_timeout", "idle_in_transaction_session_timeout":
        db.execute("SELECT set_config(%s, %s, true)", (limit, str(int(timeout * 1000))))
    yield  # after an error the connection is closed, which rolls back
    db.execute("COMMIT")


def _migrate(db: Connection[Any], place: str, *, create: bool) -> int:
    db.execute("SELECT pg_advisory_xact_lock(hashtextextended('aro schema', 0))")
    version = _version(db, place)
    if version == 0:
        _create(db, place, create)
    for name in _MIGRATIONS[version:]:
        db.execute((_FOLDER / name).read_bytes(), prepare=False)
        db.execute("INSERT INTO aro.aro_migrations VALUES (%s)", (name,))
    return VERSION


def _version(db: Connection[Any], place: str) -> int:
    tables = _one(db, "SELECT array_agg(tablename::text) FROM pg_tables WHERE schemaname = 'aro'")
    if not tables:
        return 0
    if "aro_migrations" not in tables:
        raise StoreError(f"The schema aro in {place} is another program's. Use another database.")
    version: int = _one(db, "SELECT count(*) FROM aro.aro_migrations")
    if version > VERSION:
        raise StoreError(
            f"The store {place} has schema version {version}, which is newer than this release"
            f" reads ({VERSION}). Upgrade langchain-aro-postgres."
        )
    return version


def _create(db: Connection[Any], place: str, allowed: bool) -> None:
    if not allowed:
        raise StoreError(f"There is no store in {place}. Name it with --store or ARO_STORE.")
    if (encoding := _one(db, "SHOW server_encoding")) != "UTF8":
        raise StoreError(f"{place} is encoded as {encoding}. Use a database encoded as UTF8.")
    # IF NOT EXISTS would still need the right to create schemas.
    if not _one(db, "SELECT count(*) FROM pg_namespace WHERE nspname = 'aro'"):
        db.execute("CREATE SCHEMA aro")
    db.execute("CREATE TABLE aro.aro_migrations (name text PRIMARY KEY)")


def _one(db: Connection[Any], sql: str) -> Any:
    return db.execute(sql.encode()).fetchall()[0][0]
