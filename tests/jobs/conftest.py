import threading
from contextlib import ExitStack

import httpx
import pytest

from langchain_aro.aetheris import AetherisClient, serve_jobs
from tests.aetheris.conftest import aro, no_ambient_tokens, server  # noqa: F401
from tests.jobs.support import Agents, Process
from tests.store.fixtures import database, forget_unsynced_results, postgres, url  # noqa: F401


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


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


@pytest.fixture
def agents(stack):
    running = stack.enter_context(Agents())
    threading.Thread(target=running.serve_forever, args=(0.01,)).start()
    stack.callback(running.shutdown)
    stack.callback(running.gate.set)
    return running
