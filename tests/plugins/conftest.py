from tests.store.fixtures import database, postgres, url  # noqa: F401
