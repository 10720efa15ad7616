from tests.store.fixtures import database, forget_unsynced_results, postgres, url  # noqa: F401
