"""The refund service on real workers, and the alerting plugin against a real webhook."""

import json
import os
import runpy
import signal
import socket
import subprocess
import sys
import threading
import tomllib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest

from langchain_aro import ARORecorder, InDoubtError
from tests.cli.helpers import aro, aro_json, at_once, crashed_mid_refund, eventually, pasted
from tests.support import REQUEST, ROOT, keyed


@contextmanager
def service(bank_seconds):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        options = ["--app-dir", ROOT / "examples/refund_service", "--fd", str(listener.fileno())]
        server = subprocess.Popen(
            [sys.executable, "-m", "uvicorn", "app:app", "--workers", "2", *options],
            pass_fds=[listener.fileno()],
            env=os.environ | {"BANK_SECONDS": str(bank_seconds)},
            start_new_session=True,
        )

        def post(key, order_id, amount):
            return httpx.post(
                f"http://127.0.0.1:{listener.getsockname()[1]}/tickets",
                json={"order_id": order_id, "amount": amount},
                headers={"Idempotency-Key": key},
                timeout=120,
                trust_env=False,
            )

        try:
            yield SimpleNamespace(post=post, process=psutil.Process(server.pid))
        finally:
            os.killpg(server.pid, signal.SIGKILL)
            server.wait()


def world(what):
    path = Path("world.jsonl")
    lines = path.read_text().splitlines() if path.exists() else []
    return [line for line in map(json.loads, lines) if line["what"] == what]


def test_a_worker_is_killed_mid_request_and_another_finishes():
    with service(bank_seconds=600) as running:

        def kill_the_payer():
            payer = psutil.Process(eventually(lambda: world("payment"))[0]["worker"])
            assert payer.ppid() == running.process.pid
            payer.kill()

        lost, failure = at_once(lambda: running.post("ticket-1", "A1", 600), kill_the_payer)
        assert (isinstance(lost, httpx.TransportError), failure) == (True, None)
        assert running.post("ticket-1", "A1", 600).json() == {"status": "checking_with_the_bank"}
        (doubt,) = aro_json("status", "--check", code=1)["in_doubt"]
        assert doubt["provider_key"] == world("payment")[0]["reference"]

        pasted(f"""{doubt["commands"][0]} --result '"Paid."'""")
        eventually(lambda: aro_json("runs", "--status", "completed", "--label", "order_id=A1"))
        assert running.post("ticket-1", "A1", 600).json() == {"status": "done", "reply": "Paid."}
    (payment,), (email,) = world("payment"), world("email")
    assert payment["worker"] != email["worker"]
    aro("status", "--check")


def test_retries_conflicts_and_approvals():
    with service(bank_seconds=0.2) as running:
        replies = at_once(*[lambda: running.post("ticket-1", "A1", 600).json()] * 6)
        assert replies == [{"status": "done", "reply": "Paid 600 on order A1."}] * 6
        assert running.post("ticket-1", "A1", 700).status_code == 409
        assert running.post("k" * 2000, "A1", 600).status_code == 400

        for order in "B2", "C3":
            assert running.post(order, order, 5000).json() == {"status": "awaiting_approval"}
        first, second = aro_json("status")["awaiting_approval"]
        pasted(first["commands"][0])
        pasted(second["commands"][1])
        eventually(lambda: len(world("email")) == 3)
        assert "rejected by on-call" in running.post("C3", "C3", 5000).json()["reply"]
    assert [payment["order_id"] for payment in world("payment")] == ["A1", "B2"]


@pytest.mark.parametrize("answer", [200, 500])
def test_the_plugin_alerts_once_on_a_doubt(monkeypatch, caplog, answer):
    alerts = []

    class Webhook(BaseHTTPRequestHandler):
        def do_POST(self):
            alerts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(answer)
            self.end_headers()

    folder = ROOT / "examples/alert_plugin"
    project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
    module = project["entry-points"]["langchain_aro"]["alert"]
    plugin = SimpleNamespace(**runpy.run_path(str(folder / f"{module}.py")))
    recorder = ARORecorder("shop", plugins=[plugin])
    durable = crashed_mid_refund(recorder)
    with HTTPServer(("127.0.0.1", 0), Webhook) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("ARO_ALERT_URL", f"http://127.0.0.1:{server.server_port}/secret")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        for _ in range(2):
            with pytest.raises(InDoubtError) as doubt:
                durable.invoke(REQUEST, keyed())
        server.shutdown()
    text = f"A call of refund in shop is in doubt ({doubt.value.call_id[:12]}). Run `aro status`."
    assert alerts == [{"text": text}]
    assert ("answered 500" in caplog.text, "/secret" in caplog.text) == (answer == 500, False)
