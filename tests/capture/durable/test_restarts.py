"""Rolling restarts under load. `ARO_RESTARTS=200` gives the long form, and `-s` its figures."""

import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import psutil
import pytest
import uvicorn

from langchain_aro import ARORecorder
from tests.capture.durable import order_service
from tests.cli.helpers import aro, aro_json, eventually
from tests.support import ROOT, count

RESTARTS = int(os.environ.get("ARO_RESTARTS", "4"))
WORKERS, CLIENTS = 2, 4


@contextmanager
def on_uvicorn(listener):
    """Workers that share a port. The shutdown timeout is so short that it cancels most requests."""

    def serve():
        config = uvicorn.Config(
            order_service.make_asgi_app(), log_level="critical", timeout_graceful_shutdown=0.05
        )
        uvicorn.Server(config).run([listener])

    def start():
        workers.append(worker := forks.Process(target=serve))
        worker.start()

    def restart_oldest():
        start()
        (oldest := workers.pop(0)).terminate()
        oldest.join()

    workers, forks = [], multiprocessing.get_context("fork")
    try:
        for _ in range(WORKERS):
            start()
        yield restart_oldest
    finally:
        for worker in workers:
            worker.terminate()
            worker.join()


@contextmanager
def on_gunicorn(listener):
    module = order_service.__name__
    options = f"--preload -w {WORKERS} --threads 4 --log-level error --no-control-socket"
    options += f" -b fd://{listener.fileno()} -c python:{module} --pythonpath {ROOT}"
    master = subprocess.Popen(
        [sys.executable, "-m", "gunicorn", *options.split(), f"{module}:make_wsgi_app()"],
        pass_fds=[listener.fileno()],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )

    def restart_oldest():
        oldest = min(psutil.Process(master.pid).children(), key=psutil.Process.create_time)
        oldest.send_signal(signal.SIGTERM)
        oldest.wait()

    try:
        yield restart_oldest
    finally:
        master.terminate()
        master.wait()


def place_orders(url, client, stop):
    """Every other order is only accepted. A request that got no answer is sent again."""
    accepted = []
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
        while not stop.is_set():
            how = ("later", "wait")[len(accepted) % 2]
            key = f"{how}-{client}-{len(accepted)}"
            eventually(partial(was_taken, http, f"/{how}/{key}"))
            accepted.append(key)
    return accepted


def was_taken(http, path):
    with suppress(httpx.TransportError):
        return http.post(path, headers={"Connection": "close"}).is_success


def load(url, stop, results):
    with ThreadPoolExecutor(CLIENTS) as pool:
        placed = pool.map(lambda client: place_orders(url, client, stop), range(CLIENTS))
        results.put([key for keys in placed for key in keys])


def all_have_ended():
    time.sleep(0.2)
    return not any(aro_json("status")["counts"].values())


@pytest.mark.soak
@pytest.mark.parametrize("server", [on_uvicorn, on_gunicorn])
def test_every_run_finishes_and_nothing_falls_in_doubt(server):
    forks = multiprocessing.get_context("fork")
    stop, results = forks.Event(), forks.Queue()
    with socket.create_server(("127.0.0.1", 0)) as listener, server(listener) as restart_oldest:
        eventually(lambda: count("serving") == WORKERS)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        clients = forks.Process(target=load, args=(url, stop, results), daemon=True)
        clients.start()
        for done in range(1, RESTARTS + 1):
            time.sleep(0.3)
            restart_oldest()
            eventually(lambda done=done: count("serving") == WORKERS + done)
        stop.set()
        orders = results.get(timeout=120)
        clients.join()
        eventually(all_have_ended)

    runs = aro_json("runs", "--limit=99999")
    effects = Counter(Path("happened.log").read_text().splitlines())
    del effects["model"], effects["serving"]
    assert effects == {f"{name} {key}": 1 for name in order_service.EFFECTS for key in orders}
    assert Counter(run["status"] for run in runs) == {"completed": len(orders)}
    assert ARORecorder("shop").ledger.in_doubt() == []
    aro("status", "--check")
    handed_on = sum(run["attempts"] > 1 for run in runs)
    print(f"{RESTARTS} restarts, {len(runs)} runs, {handed_on} finished by another worker")
    assert handed_on
