from tests.capture.guard.conftest import invoke, recorder  # noqa: F401
from tests.store.fixtures import database, postgres, url  # noqa: F401
