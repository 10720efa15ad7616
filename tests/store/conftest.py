from tests.store.fixtures import database, forget_unsynced_results, pgbouncer, postgres, url  # noqa: F401
