from tests.store.fixtures import database, pgbouncer, postgres, url  # noqa: F401
