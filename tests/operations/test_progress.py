"""Long work shows progress on a terminal, and keeps it out of a pipe."""

import os
import pty
import subprocess

import pytest
from langchain_core.runnables import RunnableLambda

from tests.operations.helpers import ARO


@pytest.mark.parametrize(
    ("command", "shown"),
    [(["prune", "--older-than", "0s"], b"so far"), (["log", "verify"], b"Checked")],
)
def test_progress_reaches_a_terminal_alone(recorder, command, shown):
    def three_runs():
        recorder.wrap(RunnableLambda(str), "s").batch([1, 2, 3])

    three_runs()
    assert subprocess.run([ARO, *command], capture_output=True, check=True).stderr == b""
    three_runs()
    screen, terminal = pty.openpty()
    with open(screen, "rb", buffering=0) as reader, open(terminal, "wb") as writer:
        subprocess.run([ARO, *command], stdout=subprocess.DEVNULL, stderr=writer, check=True)
        os.set_blocking(screen, False)
        assert shown in (reader.read(4096) or b"")
