"""Nothing of ours blocks an event loop, not even the first time in a process."""

import os
import subprocess
import sys

import pytest

from tests.store.fixtures import database, postgres, url  # noqa: F401
from tests.support import ROOT

ON_SQLITE = [
    "handler",
    "handler_on_a_tool",
    "guard",
    "guard_alone",
    "middleware",
    "wrapper",
    "after_a_kill",
    "graph",
]


def first_use(how):
    command = [sys.executable, "-m", "tests.capture.server.first_use", how]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "Blocking" not in done.stderr


@pytest.mark.soak
@pytest.mark.parametrize("how", ON_SQLITE)
def test_on_sqlite(how):
    first_use(how)


@pytest.mark.soak
@pytest.mark.parametrize("how", ["handler", "guard", "graph"])
def test_on_postgres(how, url, monkeypatch):  # noqa: F811
    monkeypatch.setenv("ARO_STORE", url)
    first_use(how)
