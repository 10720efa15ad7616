"""A real Aetheris runtime for a test: live if its URL is set, and else as it was recorded.

A recording has two halves. A cassette holds what our client sent to the runtime, and the replies.
A request fixture holds what the runtime sent to our agents; those requests are sent again to the
real server, which must give the same status and answer.

To run live, give a runtime the agents in `agents.yaml`, TEST_AGENT_TOKEN=test-agent-token and its
own mock model. It binds every interface, so keep it off the network. Then set:

    AETHERIS_URL        a runtime on its file store
    AETHERIS_LOGIN_URL  the same with JWT on, and the login `operator`, `test-password`
    AETHERIS_ADMIN_URL  one on PostgreSQL with no worker, where `anonymous` is an admin; it signs
                        ZIPs with the key whose seed is 32 bytes of 1
    AETHERIS_CLI        the path of the `aetheris` command
    AETHERIS_RECORD=1   to record again, from empty stores
"""

import json
import os
import re
import socket
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import vcr
import yaml
from vcr.persisters.filesystem import FilesystemPersister

from langchain_aro.aetheris import AetherisClient
from langchain_aro.aetheris.serving.server import run_app

RECORDINGS = Path(__file__).with_name("recordings")
RECORDING = bool(os.environ.get("AETHERIS_RECORD"))
TOKEN = "test-agent-token"
AGENTS = yaml.safe_load(Path(__file__).with_name("agents.yaml").read_text())["agents"]["agents"]


class Runtime(ExitStack):
    def __init__(self, name, variable):
        super().__init__()
        self.live = variable in os.environ
        self.url = os.environ.get(variable) or self._nowhere()
        self._ports = set()
        self.calls = []
        """What the runtime has sent to agents, with their replies."""
        self._cassette = RECORDINGS / f"{name}.yaml"
        self._fixture = RECORDINGS / f"{name}.requests.json"

    def __enter__(self):
        if RECORDING and self.live:
            self._cassette.unlink(missing_ok=True)
            self.callback(self._save_calls)
        if RECORDING or not self.live:
            self.enter_context(self._tape())
        self.client = self.enter_context(AetherisClient(self.url))
        return self

    def serve(self, agent_id, app):
        """Serve an app where `agents.yaml` says. Offline, it gets the recorded requests at once."""
        port = urlsplit(AGENTS[agent_id]["external"]["url"]).port if self.live else 0
        app.add_middleware(_Tap, self.calls)
        server = self.enter_context(run_app(app, host="127.0.0.1", port=port, block=False))
        self._ports.add(server.port)
        if not self.live:
            for call in json.loads(self._fixture.read_text(encoding="utf-8")):
                reply = httpx.request(
                    **call["request"] | {"url": server.url + call["request"]["url"]}, timeout=60
                )
                assert (reply.status_code, _gist(reply.text)) == (call["status"], call["gist"])
        return server.url

    def _nowhere(self):
        unheard = self.enter_context(socket.socket())
        unheard.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{unheard.getsockname()[1]}"

    def _tape(self):
        tape = vcr.VCR(
            record_mode="all" if self.live else "none",
            match_on=["method", "path", "query", "sent"],
            filter_headers=["authorization"],
            before_record_request=lambda request: None if request.port in self._ports else request,
            before_record_response=_without_token,
        )
        tape.register_matcher("sent", _same_body)
        tape.register_persister(_Compact)
        return tape.use_cassette(str(self._cassette))

    def _save_calls(self):
        if self.calls:
            text = json.dumps(self.calls, indent=1, ensure_ascii=False)
            self._fixture.write_text(f"{text}\n", encoding="utf-8")


class _Compact(FilesystemPersister):
    """Keeps one of each run of polls that got the same reply."""

    @staticmethod
    def save_cassette(path, cassette, serializer):
        def sameness(pair):
            request, response = pair
            is_poll = request.method == "GET" and not request.path.endswith("/events")
            return (request.uri, response["body"]["string"]) if is_poll else object()

        pairs = zip(cassette["requests"], cassette["responses"], strict=True)
        requests, responses = zip(
            *(next(same) for _, same in groupby(pairs, sameness)), strict=True
        )
        FilesystemPersister.save_cassette(
            path, {"requests": requests, "responses": responses}, serializer
        )


class _Tap:
    def __init__(self, app, calls):
        self.app, self.calls = app, calls

    async def __call__(self, scope, receive, send):
        if scope["type"] != "http" or scope["method"] == "PUT":  # the runtime sends no PUT
            return await self.app(scope, receive, send)
        headers = {name.decode(): value.decode() for name, value in scope["headers"]}
        request = {"method": scope["method"], "url": scope["path"], "headers": headers}
        call, body = {"request": request}, bytearray()

        async def receiving():
            message = await receive()
            body.extend(message.get("body", b""))
            return message

        async def sending(message):
            if "status" in message:
                call["status"] = message["status"]
            else:
                request["content"], call["gist"] = body.decode(), _gist(message["body"].decode())
                self.calls.append(call)
            await send(message)

        return await self.app(scope, receiving, sending)


def _gist(reply):
    """A reply without what differs from run to run: receipts, and references to the log."""
    if reply.startswith("data:"):
        return reply
    return {k: v for k, v in json.loads(reply).items() if k not in ("metadata", "error", "call_id")}


def _same_body(one, other):
    if "aro_ingest" not in one.path:  # A fresh artifact has fresh salts.
        assert (one.body or b"") == (other.body or b"")


def _without_token(response):
    body = response["body"]
    body["string"] = re.sub(rb'(?<="token":")[^"]+', lambda t: b"x" * len(t[0]), body["string"])
    return response
