"""Four workers on PostgreSQL get through a queue of runs while everything goes wrong.

Each has a host name of its own, so only its lease tells the others that it has gone.
"""

import logging
import multiprocessing
import os
import random
import signal
import socket
import time
from collections import Counter
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import (
    ARORecorder,
    ConflictError,
    InDoubtError,
    StoreError,
    WaitTimeoutError,
    guarded_tool,
)
from langchain_aro.artifact.log import check_log
from langchain_aro.artifact.verify import verify_stored
from langchain_aro.journal.stored import sealed_lines
from langchain_aro.store import Query
from tests.store.servers import until
from tests.support import count, happened, keyed

RUNS, WORKERS, KILLS, LEASE = 2000, 4, 12, 1.0


def lines(prefix):
    return [
        line for line in Path("happened.log").read_text().splitlines() if line.startswith(prefix)
    ]


def shop(url):
    recorder = ARORecorder("shop", store=url, lease=LEASE, wait_limit=0.05)

    @guarded_tool(recorder=recorder)
    def pay(order: int) -> int:
        """Pay for an order."""
        happened(f"paid {order}")
        try:
            os.remove("freeze")
        except FileNotFoundError:
            time.sleep(0.002)
        else:
            happened(f"frozen {os.getpid()} {order}")
            os.kill(os.getpid(), signal.SIGSTOP)
        return order

    return recorder, recorder.wrap(pay | RunnableLambda(lambda order: f"paid {order}"), "checkout")


def work(url, number):
    """Its own share first, and then whatever the others have not reported, as a queue would."""
    socket.gethostname = lambda: f"host-{os.getpid()}"
    logging.disable()
    _, checkout = shop(url)
    while left := set(range(RUNS)) - {int(line.split()[1]) for line in lines("ended")}:
        own = [order for order in left if order % WORKERS == number]
        for order in sorted(own or left)[:25]:
            try:
                assert checkout.invoke({"order": order}, keyed(order)) == f"paid {order}"
            except InDoubtError:
                pass
            except (ConflictError, StoreError, WaitTimeoutError):
                continue
            happened(f"ended {order}")


@pytest.mark.soak
def test_no_effect_repeats(postgres, url):
    def start(number):
        worker = multiprocessing.get_context("fork").Process(target=work, args=(url, number))
        worker.start()
        return worker

    def progress(share):
        until(lambda: len(lines("paid")) >= RUNS * share, "progress", poller=600)

    happened("began")
    recorder, checkout = shop(url)
    workers, pick = [start(number) for number in range(WORKERS)], random.Random(0)
    try:
        progress(0.05)
        Path("freeze").touch()
        _, pid, frozen = until(lambda: lines("frozen"))[0].split()
        # Once its lease has run out, another host finds the call in doubt and does not pay.
        until(lambda: is_in_doubt(checkout, int(frozen)), "the lease to run out")
        os.kill(int(pid), signal.SIGCONT)
        until(lambda: count(f"ended {frozen}"), "the thawed worker")
        for turn in range(KILLS):
            progress(0.2 + 0.6 * turn / KILLS)
            number = pick.randrange(WORKERS)
            workers[number].kill()
            workers[number].join()
            workers[number] = start(number)
            if turn in (3, 8):
                postgres.stop()
                postgres.start()
        for worker in workers:
            worker.join(900)
        assert [worker.exitcode for worker in workers] == [0] * WORKERS
    finally:
        for worker in workers:
            worker.kill()

    store, paid = recorder.store, Counter(lines("paid"))
    assert max(paid.values()) == 1
    runs, doubts = store.claims(Query(kind="run")), recorder.ledger.in_doubt()
    in_doubt = {doubt.run_id for doubt in doubts}
    assert len(runs) == RUNS
    assert [run for run in runs if run.state != "completed" and run.run_id not in in_doubt] == []
    unpaid = {order for order in range(RUNS) if f"paid {order}" not in paid}
    assert unpaid <= {doubt.args["order"] for doubt in doubts}
    assert checkout.invoke({"order": int(frozen)}, keyed(frozen)) == f"paid {frozen}"

    seals = list(store.seals("shop"))
    report = check_log(seal.record for seal in seals)
    assert (report.findings, report.runs) == ([], RUNS)
    for record in {seal.run_id: seal.record for seal in seals}.values():
        assert verify_stored(record, sealed_lines(store, record)).ok
    print(f"{len(paid)} effects, {len(in_doubt)} runs in doubt, {len(seals)} seals")


def is_in_doubt(checkout, order):
    try:
        checkout.invoke({"order": order}, keyed(order))
    except InDoubtError as error:
        return error
    except WaitTimeoutError:
        return None
    raise AssertionError("The frozen call was answered.")
