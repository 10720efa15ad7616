"""The SQLite schema. A released migration never changes: add another.

A store is upgraded by its first write, so reading must not need what a later migration adds.
"""

import sqlite3

from sqlite_utils import Database, Migrations

migrations = Migrations("langchain_aro")


@migrations()
def create_tables(db: Database) -> None:
    for statement in (
        """CREATE TABLE claims (
            id TEXT PRIMARY KEY, project TEXT NOT NULL, kind TEXT NOT NULL, state TEXT NOT NULL,
            name TEXT NOT NULL, run_id TEXT NOT NULL, scope TEXT NOT NULL, owner TEXT NOT NULL,
            lease_until REAL NOT NULL, created_at REAL NOT NULL, updated_at REAL NOT NULL,
            version TEXT NOT NULL, data BLOB NOT NULL)""",
        "CREATE INDEX claims_by_run ON claims (run_id, kind) WHERE run_id != '' OR kind != 'call'",
        """CREATE INDEX claims_by_state ON claims (kind, state, created_at)
            WHERE state != 'done' AND state != 'completed'""",
        "CREATE INDEX claims_by_scope ON claims (scope) WHERE state != 'done' AND scope != ''",
        "CREATE INDEX runs_by_time ON claims (created_at) WHERE kind = 'run'",
        """CREATE TABLE chunks (
            run_id TEXT NOT NULL, first INTEGER NOT NULL, lines BLOB NOT NULL,
            PRIMARY KEY (run_id, first))""",
        """CREATE TABLE labels (
            key TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL, created_at REAL NOT NULL,
            PRIMARY KEY (run_id, key, value)) WITHOUT ROWID""",
        "CREATE INDEX labels_by_value ON labels (key, value, created_at)",
        """CREATE TABLE seals (
            project TEXT NOT NULL, seq INTEGER NOT NULL, run_id TEXT NOT NULL, record BLOB NOT NULL,
            PRIMARY KEY (project, seq))""",
        "CREATE INDEX seals_by_run ON seals (project, run_id, seq)",
    ):
        db.execute(statement)


@migrations()
def shut_out_1_0(db: Database) -> None:
    """Release 1.0.0 checks the schema's version only when it connects, so stop its writes here.

    Later releases count their writes to each claim, and it does not. It may still end a claim that
    it holds, so that a tool which is running during the upgrade leaves no doubt.
    """
    refuse = """BEGIN SELECT RAISE(
        ABORT, 'a newer release has upgraded it to schema version 2. Upgrade langchain-aro'); END"""
    for statement in (
        "ALTER TABLE claims ADD writes INTEGER NOT NULL DEFAULT 0",
        f"CREATE TRIGGER old_worker_inserts AFTER INSERT ON claims WHEN new.writes = 0 {refuse}",
        f"""CREATE TRIGGER old_worker_updates AFTER UPDATE ON claims
            WHEN new.writes = old.writes AND new.version != old.version
                AND NOT (old.writes = 0 AND old.state = 'running' AND new.owner = old.owner)
            {refuse}""",
    ):
        db.execute(statement)


def migrate(connection: sqlite3.Connection, application_id: int) -> None:
    """Bring the schema up to date inside the caller's transaction, which holds the write lock."""
    db = Database(connection, execute_plugins=False, recursive_triggers=False)
    migrations.apply(db)
    db.execute(f"PRAGMA application_id = {application_id}")
    db.execute(f"PRAGMA user_version = {len(migrations.applied(db))}")
