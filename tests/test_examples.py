"""The demo and the examples, run as a user runs them."""

import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"


def output_of(name):
    done = subprocess.run([sys.executable, EXAMPLES / name], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_demo_works_every_time():
    for _ in range(2):
        shown = output_of("demo.py")
        assert shown.index('"You are a support') < shown.index("SIGKILL") < shown.index("a kind")
        assert "1 refund, 1 email, and 4 model calls" in shown
        assert "run.json: verified" in shown
        assert "edited.json: tampered" in shown


def test_a_recorded_chain_verifies_and_replays():
    assert "as completed" in output_of("basic_run.py")
    shown = output_of("replay_verify.py")
    assert "no model call: Hello to you too." in shown
    assert "+system: Answer in French." in shown
