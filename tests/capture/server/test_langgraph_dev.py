"""On a real `langgraph dev`, on loopback, with its check for blocking calls on."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
from langgraph_sdk import get_sync_client

from tests.admin.shop import aro, aro_json
from tests.support import REQUEST, ROOT, count, happened

pytestmark = pytest.mark.soak

APPROVE = {"resume": {"decisions": [{"type": "approve"}]}}
SERVED = "tests.capture.server.served"


class DevServer:
    """It runs the `langgraph.json` of the working directory."""

    def start(self):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        # With no key, it reports no usage.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("LANG")} | {
            "LANGGRAPH_CLI_NO_ANALYTICS": "1",
            "LANGGRAPH_NO_VERSION_CHECK": "true",
            "LANGSMITH_TRACING": "false",
            "PYTHONPATH": str(ROOT),
        }
        command = [Path(sys.executable).with_name("langgraph"), "dev", "--no-browser"]
        command += ["--no-reload", "--host", "127.0.0.1", "--port", str(port)]
        with open("server.log", "a") as log:
            self.process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        self.url, deadline = f"http://127.0.0.1:{port}", time.monotonic() + 120
        while not self._answers():
            assert self.process.poll() is None, Path("server.log").read_text()
            assert time.monotonic() < deadline
            time.sleep(0.1)
        self.client = self.client_of("customer")

    def client_of(self, user):
        return get_sync_client(url=self.url, api_key=None, headers={"Authorization": user})

    def _answers(self):
        try:
            return httpx.get(f"{self.url}/ok", trust_env=False).is_success
        except httpx.TransportError:
            return False

    def restart_once_killed(self):
        assert self.process.wait(60) == -signal.SIGKILL
        self.start()


@pytest.fixture
def dev():
    server = DevServer()
    yield server
    server.process.kill()
    server.process.wait()
    assert "BlockingError" not in Path("server.log").read_text()


@pytest.fixture
def server(dev):
    graphs = {name: f"{SERVED}:{name}" for name in ("wrapped", "recorded", "guarded")}
    config = {"dependencies": ["."], "graphs": graphs, "auth": {"path": f"{SERVED}:auth"}}
    Path("langgraph.json").write_text(json.dumps(config))
    dev.start()
    return dev


def calls():
    return [count(each) for each in ("look_up", "refund", "email", "model")]


def test_an_approval_a_kill_and_the_servers_retry(server):
    thread = server.client.threads.create()["thread_id"]
    chunks = list(server.client.runs.stream(thread, "wrapped", input=REQUEST))
    (question,) = chunks[-1].data["__interrupt__"]
    assert question["value"]["action_requests"][0]["args"] == {"order_id": "A1", "amount": 600}
    shown = server.client.threads.get(thread)
    assert shown["status"] == "interrupted"
    assert [each["id"] for asked in shown["interrupts"].values() for each in asked] == [
        question["id"]
    ]

    happened("die in the model")
    checkpoint = server.client.threads.get_state(thread)["checkpoint"]  # as a front end sends it
    finance = server.client_of("finance")
    run = finance.runs.create(thread, "wrapped", command=APPROVE, checkpoint=checkpoint)
    server.restart_once_killed()
    done = server.client.runs.join(thread, run["run_id"])
    assert done["messages"][-1]["content"] == "Refunded and emailed."
    assert calls() == [1, 1, 1, 5]  # the model was killed once
    assert server.client.threads.get(thread)["status"] == "idle"
    assert server.client.store.get_item(["refunds"], "A1")["value"] == {"amount": 600}
    assert [(each["tool"], each["approvers"]) for each in aro_json("effects")] == [
        ("refund", ["finance"])
    ]
    aro("status", "--check")

    for graph in "recorded", "guarded":
        done = server.client.runs.wait(None, graph, input=REQUEST)
        assert done["messages"][-1]["content"] == "Refunded and emailed."
    assert aro_json("log", "verify")["runs"] >= 2


def test_a_kill_in_a_tool_becomes_a_question(server):
    thread = server.client.threads.create()["thread_id"]
    events = list(
        server.client.runs.stream(
            thread, "wrapped", input=REQUEST, stream_mode=["events", "values"]
        )
    )
    assert any("__interrupt__" in each.data for each in events if each.event == "values")
    happened("die in the refund")
    run = server.client.runs.create(thread, "wrapped", command=APPROVE)
    server.restart_once_killed()
    (question,) = server.client.runs.join(thread, run["run_id"])["__interrupt__"]
    assert question["value"]["aro"]["kind"] == "doubt"

    settled = {"name": "settle_doubt", "args": {"executed": True, "result": "refunded"}}
    answer = {question["id"]: {"decisions": [{"type": "edit", "edited_action": settled}]}}
    done = server.client.runs.wait(thread, "wrapped", command={"resume": answer})
    assert done["messages"][-1]["content"] == "Refunded and emailed."
    assert calls() == [1, 1, 1, 4]
    aro("status", "--check")


def test_a_graceful_stop_in_a_tool_repeats_nothing(server):
    thread = server.client.threads.create()["thread_id"]
    server.client.runs.wait(thread, "wrapped", input=REQUEST)
    happened("the bank is slow")
    run = server.client.runs.create(thread, "wrapped", command=APPROVE)
    deadline = time.monotonic() + 60
    while not count("refund") and time.monotonic() < deadline:
        time.sleep(0.01)
    server.process.terminate()
    server.process.wait(60)
    server.start()
    done = server.client.runs.join(thread, run["run_id"])
    assert done["messages"][-1]["content"] == "Refunded and emailed."
    assert calls() == [1, 1, 1, 4]
    aro("status", "--check")


@pytest.mark.filterwarnings("ignore:.*deprecated")
def test_the_thread_protocol_shows_the_interrupt(server):
    thread = server.client.threads.create()["thread_id"]
    command = {
        "id": 1,
        "method": "run.start",
        "params": {"assistant_id": "wrapped", "input": REQUEST},
    }
    started = httpx.post(f"{server.url}/threads/{thread}/commands", json=command, trust_env=False)
    server.client.runs.join(thread, started.json()["result"]["run_id"])
    assert server.client.threads.get(thread)["interrupts"]
    server.client.runs.wait(thread, "wrapped", command=APPROVE)
    assert calls() == [1, 1, 1, 4]


def test_the_example(dev):
    shutil.copytree(ROOT / "examples/langgraph_server", ".", dirs_exist_ok=True)
    dev.start()
    said = [subprocess.check_output([sys.executable, "chat.py", dev.url], text=True) for _ in "12"]
    assert ["needs approval" in each for each in said] == [True, False]
    assert all("Refunded 600 on order A1." in each for each in said)
    assert Path("bank.log").read_text() == "paid 600 on A1\n"
    assert "finance" in aro("effects").output
