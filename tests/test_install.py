"""Installed elsewhere, from a wheel and from a git URL, it records, guards and verifies."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROGRAM = """
import langchain_aro
from langchain_aro import ARORecorder, guarded_tool

assert "installed" in langchain_aro.__file__
paid = []

@guarded_tool(key="{order_id}")
def refund(order_id: str) -> str:
    paid.append(order_id)
    return "refunded"

recorder = ARORecorder("shop")
twice = refund | (lambda _: {"order_id": "A1"}) | refund
twice.invoke({"order_id": "A1"}, {"callbacks": [recorder.callback_handler()]})
recorder.finalize()
assert paid == ["A1"]
"""


def run(*command, **environment):
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.soak)])
def test_an_installed_copy_works(source):
    pip = sys.executable, "-m", "pip", "-q"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "-w", "dist", ROOT)
        (requirement,) = Path("dist").glob("*.whl")
    elif (ROOT / ".git").exists():
        requirement = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy is not a git clone")
    run(*pip, "install", "--no-deps", "--target", "installed", requirement)

    path = {"PYTHONPATH": str(Path("installed").resolve())}
    run(sys.executable, "-c", PROGRAM, **path)
    assert "verified" in run("installed/bin/aro", "verify", "artifacts/run.json", **path).lower()
    run("installed/bin/aro", "report", "artifacts/run.json", "-o", "run.html", **path)
    assert Path("installed/langchain_aro/py.typed").exists()
