"""The servers as fixtures. A test that needs a missing one is skipped, and says which."""

import pytest
from langchain_aro_postgres.unsynced import Unsynced

from tests.store.servers import Missing, PgBouncer, Postgres


def server(kind, *arguments):
    try:
        return kind(*arguments)
    except Missing as missing:
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def postgres():
    with server(Postgres) as running:
        yield running


@pytest.fixture(scope="session")
def pgbouncer(postgres):
    with server(PgBouncer, postgres) as running:
        yield running


@pytest.fixture(autouse=True)
def forget_unsynced_results(monkeypatch):
    """A store whose database has gone would try to sync them all through later tests."""
    queues, add = set(), Unsynced.add

    def noted(queue, *result):
        queues.add(queue)
        add(queue, *result)

    monkeypatch.setattr(Unsynced, "add", noted)
    yield
    for queue in queues:
        queue.secure = queue._waiting.clear


@pytest.fixture
def database(postgres, forget_unsynced_results):
    name = postgres.new_database()
    yield name
    postgres.sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def url(postgres, database):
    return postgres.url(database)
