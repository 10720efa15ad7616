"""The servers as fixtures. A test that needs a missing one is skipped, and says which."""

import pytest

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


@pytest.fixture
def database(postgres):
    name = postgres.new_database()
    yield name
    postgres.sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def url(postgres, database):
    return postgres.url(database)
