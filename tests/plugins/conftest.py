from tests.stores.fixtures import database, postgres, url  # noqa: F401
