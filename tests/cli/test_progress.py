"""What a terminal gets and a pipe does not, and the other way round."""

import os
import pty
import subprocess

import pytest
from langchain_core.runnables import RunnableLambda

from tests.cli.helpers import ARO, aro

ERASE = "erase --label customer=c-1 --by legal --yes"


@pytest.fixture
def three_runs(recorder):
    def record():
        recorder.wrap(RunnableLambda(str), "s").batch([1, 2, 3], {"metadata": {"customer": "c-1"}})
        aro("export", "--all", "-o", "all")

    return record


def on_a_terminal(command, code=0):
    screen, terminal = pty.openpty()
    with open(screen, "rb", buffering=0) as reader, open(terminal, "wb") as writer:
        done = subprocess.run([ARO, *command.split()], stdout=writer, stderr=writer)
        assert done.returncode == code
        os.set_blocking(screen, False)
        return (reader.read(4096) or b"").decode()


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("prune --older-than 0s", ["so far"]),
        ("log verify", ["Checked 5 of 6 runs"]),
        ("log verify all", ["Checked 5 of 6 files"]),
        (ERASE, ["Erased 2 of 3 runs", "Erased 2 of 3 files"]),
    ],
)
def test_progress_reaches_a_terminal_alone(three_runs, command, shown):
    three_runs()
    assert subprocess.run([ARO, *command.split()], capture_output=True, check=True).stderr == b""
    three_runs()
    screen = on_a_terminal(command)
    assert all(text in screen for text in shown)


def test_a_file_is_not_poured_onto_a_terminal(three_runs):
    three_runs()
    file = min(os.listdir("all"))
    for command in f"export {file.removesuffix('.json')} -o -", f"report all/{file} -o -":
        assert "needs a pipe" in on_a_terminal(command, code=2)
