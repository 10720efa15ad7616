"""The Celery example, on a real Redis and PostgreSQL, with a real kill."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from celery import Celery

from langchain_aro import ARORecorder, verify_artifact
from tests.store.fixtures import server
from tests.store.servers import Redis, until
from tests.support import ROOT

EXAMPLES = ROOT / "examples"


@pytest.fixture
def broker(monkeypatch, url):
    with server(Redis) as redis:
        for name in "CELERY_BROKER_URL", "CELERY_RESULT_BACKEND":
            monkeypatch.setenv(name, f"redis://127.0.0.1:{redis.port}")
        monkeypatch.setenv("ARO_STORE", url)
        with Celery(set_as_current=False) as app:
            yield app


@contextmanager
def worker(thinking):
    settings = {"PYTHONPATH": str(EXAMPLES), "THINKING_SECONDS": thinking, "REDELIVER_AFTER": "1"}
    options = "-A celery_worker worker -c 1 --without-mingle --without-gossip --without-heartbeat"
    with open("worker.log", "a") as log:
        process = subprocess.Popen(
            [sys.executable, "-m", "celery", *options.split()],
            env=os.environ | settings,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def thoughts():
    return Path("worker.log").read_text().count("The model is thinking.")


@pytest.mark.soak
def test_a_task_whose_worker_is_killed_is_delivered_again_and_repeats_nothing(broker):
    task = broker.send_task("support", ["A1"], ignore_result=True)
    with worker(thinking="600") as first:
        until(lambda: thoughts() == 1, "the first delivery")
        (child,) = psutil.Process(first.pid).children()
        child.kill()
        until(lambda: thoughts() == 2, "the delivery after the task's process was killed")
    assert Path("effects.log").read_text() == "refund A1\n"

    with worker(thinking="0"):
        until(lambda: "email" in Path("effects.log").read_text(), "the third delivery")
        recorder = ARORecorder("shop")
        until(lambda: recorder.ledger.find_run(task.id).state == "completed", "the end of the run")
    assert Path("effects.log").read_text() == "refund A1\nemail A1\n"
    assert verify_artifact(recorder.finalize(task.id).path).ok
