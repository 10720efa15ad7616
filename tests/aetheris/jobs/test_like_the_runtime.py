"""The client's tests against the recorded runtime, run against our server with the same config."""

import json
import re
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from langchain_aro import ARORecorder
from langchain_aro.aetheris import read_config
from langchain_aro.aetheris.serving.server import run_app
from tests.aetheris import runtime as real
from tests.aetheris import test_runtime as shared
from tests.aetheris.support import KEY

test_black_box_json = shared.test_black_box_json
test_async_client = shared.test_async_client
test_failure = shared.test_failure
test_ingest = shared.test_ingest
test_ingest_after_an_outage = shared.test_ingest_after_an_outage
recorder = shared.recorder


class Ours:
    live = True

    def __init__(self, jobs, stack):
        self._stack, self.calls = stack, []
        self._held = stack.enter_context(socket.socket())
        self._held.bind(("127.0.0.1", 0))
        self._port = self._held.getsockname()[1]
        text = Path(real.__file__).with_name("agents.yaml").read_text()
        for port in "9000", "9002", "9003":
            text = text.replace(f":{port}", f":{self._port}")
        Path("api.yaml").write_text(text)
        agents = read_config("api.yaml").agents
        del agents["research"]
        self.client = jobs(agents, recorder=ARORecorder("jobs", signing_key=KEY))
        self.url = self.client.server.url

    def serve(self, agent_id, app):
        app.add_middleware(real._Tap, self.calls)
        self._held.close()
        self._stack.enter_context(run_app(app, host="127.0.0.1", port=self._port, block=False))


@pytest.fixture
def runtime(jobs, stack, monkeypatch, no_ambient_tokens):
    monkeypatch.setattr(shared, "RECORDING", False)
    monkeypatch.setenv("TEST_AGENT_TOKEN", real.TOKEN)
    ours = Ours(jobs, stack)
    monkeypatch.setenv("ARO_SERVE_TOKEN", real.TOKEN)
    return ours


def recorded_replies():
    cassette = yaml.safe_load((real.RECORDINGS / "black_box_json.yaml").read_text())
    for each in cassette["interactions"]:
        yield each["request"], json.loads(each["response"]["body"]["string"])


def test_replies_have_the_members_of_the_recorded_ones(jobs):
    client = jobs({"support": shared.support_agent()})
    job_id = client.run("support", "Refund order A1").wait().id
    for request, theirs in recorded_replies():
        path = re.sub(r"job-[0-9a-f-]+", job_id, urlsplit(request["uri"]).path)
        ours = client.http.request(request["method"], path, json={"message": "hi"}).json()
        theirs.pop("decision_snapshot", None)
        assert {k: type(ours.get(k)) for k in theirs} == {k: type(v) for k, v in theirs.items()}
        for name in {"jobs", "events", "timeline", "node_durations"} & set(theirs):
            assert all(set(theirs[name][0]) <= set(item) for item in ours[name]), name
