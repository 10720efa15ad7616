from tests.stores.fixtures import database, pgbouncer, postgres, url  # noqa: F401
