import threading
from contextlib import ExitStack

import httpx
import pytest
from click.testing import CliRunner

from langchain_aro.aetheris import serve, transport
from langchain_aro.cli import main
from tests.aetheris.scripted import Agents, Handler, Scripted


@pytest.fixture(autouse=True)
def no_ambient_tokens(monkeypatch):
    monkeypatch.delenv("ARO_SERVE_TOKEN", raising=False)
    monkeypatch.delenv("AETHERIS_TOKEN", raising=False)


@pytest.fixture
def served(recorder):
    """Serves an agent on a free loopback port, and gives an HTTP client for it."""
    with ExitStack() as stack:

        def start(agent, how=serve, **options):
            server = how(agent, port=0, block=False, **{"recorder": recorder, **options})
            stack.enter_context(server)
            return stack.enter_context(httpx.Client(base_url=server.url, timeout=60))

        yield start


@pytest.fixture
def aro():
    return lambda *args: CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(transport, "RETRY_PAUSES", (0, 0, 0))
    with Scripted(("127.0.0.1", 0), Handler) as server:
        server.seen, server.script = [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def agents(stack):
    running = stack.enter_context(Agents())
    threading.Thread(target=running.serve_forever, args=(0.01,)).start()
    stack.callback(running.shutdown)
    stack.callback(running.gate.set)
    return running
