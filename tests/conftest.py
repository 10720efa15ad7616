import gc
import signal

import pytest

from langchain_aro import ARORecorder
from langchain_aro.guarding import live_recorders
from langchain_aro.ledger.unsealed.queue import _active
from tests.support import until_the_test_ends

# A shell's background job ignores SIGINT, and so would every program that a test stops with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    gc.freeze()  # or every full sweep, in every forked child too, walks all that was imported


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test has its own working directory, store and keys, and sends no telemetry."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ARO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p no:ddtrace")  # for a test that starts pytest
    for name in "ARO_STORE", "ARO_SIGNING_KEY", "ARO_ENCRYPTION_KEY", "LANGCHAIN_TRACING_V2":
        monkeypatch.delenv(name, raising=False)
    live_recorders.clear()  # those of earlier tests may not have been collected yet
    with until_the_test_ends:
        yield
        for queue in _active.get():  # or it would seal a store that is gone, during a later test
            queue._due = None


@pytest.fixture
def recorder():
    return ARORecorder("shop")
