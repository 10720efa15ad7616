import httpx
import pytest

from langchain_aro.aetheris import AetherisClient, serve_jobs
from tests.aetheris.jobs.support import Process
from tests.store.fixtures import database, postgres, url  # noqa: F401


@pytest.fixture
def jobs(recorder, stack):
    """Serves agents on a free port. Gives a client, with `http` and `server` beside its own."""

    def start(agents, **options):
        running = serve_jobs(agents, block=False, **{"port": 0, "recorder": recorder, **options})
        stack.enter_context(running)
        client = stack.enter_context(AetherisClient(running.url))
        client.http = stack.enter_context(httpx.Client(base_url=running.url, timeout=60))
        client.server = running
        return client

    return start


@pytest.fixture
def aro_serve(stack):
    return lambda *args: stack.enter_context(Process(*args))
