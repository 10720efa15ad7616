"""Sealed runs reach a destination, whatever happens on the way."""

import json
import subprocess
import sys
import threading
from pathlib import Path

from click.testing import CliRunner
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder, hookimpl, verify_artifact
from langchain_aro.cli import main
from langchain_aro.store import Query
from langchain_aro.testing.workers import in_processes
from tests.support import count, die, happened, killed


class Inbox:
    name = "inbox"

    def __init__(self, on_send=lambda run_id: None):
        self.on_send, self.arrived = on_send, []

    @hookimpl
    def aro_destination(self):
        return self

    def send(self, artifact, statement):
        assert verify_artifact(artifact, run_id=statement.header.run_id).ok
        self.on_send(statement.header.run_id)
        self.arrived.append(statement.header.run_id)


def run(recorder, times=1):
    for _ in range(times):
        recorder.wrap(RunnableLambda(str), "echo").invoke(1)
    return [claim.run_id for claim in reversed(recorder.store.claims(Query(kind="run")))]


def test_a_stuck_destination_does_not_hold_up_runs():
    go = threading.Event()
    recorder = ARORecorder("shop", plugins=[inbox := Inbox(lambda _: go.wait(60))])
    runs = run(recorder, 3)
    assert (recorder.flush(0.2), inbox.arrived) == (False, [])
    go.set()
    assert recorder.flush()
    assert sorted(inbox.arrived) == sorted(runs)


def test_runs_that_are_refused_do_not_hold_up_the_others():
    def refuse_some(run_id):
        if run_id not in accepted:
            raise OSError("refused")

    accepted = []
    recorder = ARORecorder("shop", plugins=[inbox := Inbox(refuse_some)])
    runs = run(recorder, 8)
    accepted += runs[:2]
    for _ in range(200):
        if len(inbox.arrived) < 2:
            assert not recorder.flush(0.3)
    assert sorted(inbox.arrived) == sorted(runs[:2])
    accepted += runs
    assert recorder.flush()
    assert sorted(inbox.arrived) == sorted(runs)


def test_the_next_process_sends_what_a_killed_one_was_sending():
    def work():
        recorder = ARORecorder("shop", plugins=[Inbox(lambda _: die())])
        run(recorder)
        recorder.flush()

    killed(work)
    result = CliRunner().invoke(main, "store send")
    assert result.exit_code == 1
    assert "0 sent, 1 left" in result.output
    assert "No plugin here is set up for inbox" in result.output

    recorder = ARORecorder("shop", plugins=[inbox := Inbox()])
    assert recorder.flush()
    assert len(inbox.arrived) == 1
    assert json.loads(CliRunner().invoke(main, "store send --json").output)["left"] == []


def test_workers_share_the_sending(recorder):
    def work(_):
        worker = ARORecorder("shop", plugins=[Inbox(happened)])
        run(worker, 10)
        assert worker.flush(120)

    in_processes(work, 4)
    assert [count(run_id) for run_id in run(recorder, 0)] == [1] * 40


def test_a_slow_send_that_lands_on_top_of_a_newer_one_is_followed_by_another():
    def overtaken(run_id):
        if not slow.arrived:
            other = ARORecorder("shop", plugins=[quick]).core
            other.write(other.deliveries.again(run_id))
            assert other.deliveries.flush(30)

    slow, quick = Inbox(overtaken), Inbox()
    slow.arrived = quick.arrived
    recorder = ARORecorder("shop", plugins=[slow])
    run(recorder)
    assert recorder.flush()
    assert len(slow.arrived) == 3


SCRIPT = """
import shutil, sys
from langchain_aro import ARORecorder, hookimpl
from langchain_core.runnables import RunnableLambda

class Folder:
    name = "folder"
    aro_destination = hookimpl(lambda self: self)

    def send(self, artifact, statement):
        shutil.copy(artifact, sys.argv[1])

ARORecorder("shop", plugins=[Folder()]).wrap(RunnableLambda(str), "echo").invoke(1)
"""


def test_a_short_script_sends_before_it_exits_or_says_that_it_could_not():
    def script(target):
        command = [sys.executable, "-c", SCRIPT, target]
        return subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert "aro store send" in script("missing/run.json")
    Path("sent").mkdir()
    assert "aro store send" not in script("sent")
    assert [verify_artifact(path).ok for path in Path("sent").iterdir()] == [True, True]
