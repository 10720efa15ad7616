"""The command line, and refund agents in the states that on-call finds them in."""

import json
import shlex
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
from click.testing import CliRunner

from langchain_aro import ApprovalRequiredError, guarded_tool
from langchain_aro.cli import main
from tests.support import (
    REQUEST,
    die_once,
    happened,
    keyed,
    killed,
    refund,
    support_agent,
    with_body,
)

ARO = str(Path(sys.executable).with_name("aro"))


def aro(*words, code=0):
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.stdout if "--json" in words and result.stdout else result.output


def aro_json(*words, code=0):
    return json.loads(aro(*words, "--json", code=code))


def pasted(command, code=0):
    """Run a line that `aro status` printed."""
    return aro(*shlex.split(command.replace("$USER", "on-call"))[1:], code=code)


def pays_then_dies(order_id, amount):
    happened("refund")
    die_once()
    return "refunded"


def pays_then_times_out(order_id, amount):
    happened("refund")
    raise TimeoutError("the bank did not answer")


def desk(recorder, body=None, *, agent=None, **guard):
    """The support agent, wrapped, with a guarded refund."""
    guarded = guarded_tool(with_body(refund, body) if body else refund, **guard)
    return recorder.wrap(support_agent(guarded, **(agent or {})), "support")


def crashed_mid_refund(recorder, config=None, **options):
    durable = desk(recorder, pays_then_dies, **options)
    killed(durable.invoke, REQUEST, config or keyed())
    return durable


def asked(runnable, config=None, given=REQUEST):
    """The id of the approval that the call stops for."""
    with pytest.raises(ApprovalRequiredError) as pause:
        runnable.invoke(given, config or keyed())
    return pause.value.call_id


def at_once(*works):
    """Each one's result, or its exception."""
    barrier = Barrier(len(works))

    def run(work):
        barrier.wait()
        return work()

    with ThreadPoolExecutor(len(works)) as pool:
        return [f.exception() or f.result() for f in [pool.submit(run, work) for work in works]]


def eventually(condition):
    """Its first true value. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return value


def status_of(recorder, run="ticket-1"):
    return recorder.ledger.find_run(run).state


def pass_time(monkeypatch, seconds):
    """Put the stores' clock forward."""
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + seconds)
