"""Each request for approval and each doubt is announced, whatever fails on the way."""

import json
import logging
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langgraph.types import interrupt

from langchain_aro import ApprovalRequiredError, ARORecorder, UsageError
from langchain_aro.admin.webhook import Webhook
from langchain_aro.ledger.delivery import _senders
from langchain_aro.store import Kind, Query
from tests.admin.shop import arguments, aro, guarded, holding, refund
from tests.store.fixtures import database, postgres, url  # noqa: F401
from tests.support import REQUEST, die, keyed, killed, support_agent, with_body
from tests.wrapper.graphs import line, saver


class Chat(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if (status := self.server.status) == 200:
            self.server.messages.append(body)
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def do_GET(self):
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def chat(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Chat) as server:
        server.messages, server.status = [], 200
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("ARO_WEBHOOK_URL", f"http://127.0.0.1:{server.server_port}/T0/s3cr3t")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        for sender in list(_senders.get()):
            if isinstance(sender, Webhook):
                sender.stop()
        server.shutdown()


def ask(recorder, name="zelda", tool=refund):
    with pytest.raises(ApprovalRequiredError) as asked:
        guarded(recorder, tool, approve=True).invoke(arguments(name))
    return asked.value.call_id


def announced(chat):
    return sorted(message["aro"]["id"] for message in chat.messages)


def test_a_request_is_announced_at_once_with_its_link(chat, monkeypatch):
    monkeypatch.setenv("ARO_CONSOLE_URL", "https://console.example.com/aro/")
    request_id = ask(recorder := ARORecorder("shop"))
    deadline = time.monotonic() + 8  # sooner than it would look again by itself
    while not chat.messages and time.monotonic() < deadline:
        time.sleep(0.01)
    (message,) = chat.messages
    assert f"<https://console.example.com/aro/approvals/{request_id}|" in message["text"]
    assert (message["aro"]["kind"], message["aro"]["tool"]) == ("approval", "refund")
    assert "zelda" not in json.dumps(message)
    assert recorder.flush()


def test_a_request_of_the_middleware_is_announced_and_other_interrupts_are_not(chat):
    recorder, review = ARORecorder("shop"), HumanInTheLoopMiddleware({"refund": True})
    chatty = line(lambda: interrupt("Which colour?"), checkpointer=saver("memory"))
    recorder.wrap(chatty, "chat").invoke({"log": []}, keyed("chat", thread_id="chat"))
    agent = support_agent(middleware=[review], checkpointer=saver("memory"))
    recorder.wrap(agent, "support").invoke(REQUEST, keyed(thread_id="ticket"))
    assert recorder.flush()
    assert recorder.flush()
    (message,), run_id = chat.messages, recorder.ledger.find_run("ticket-1").run_id
    assert message["aro"]["url"] == f"http://127.0.0.1:8470/stuck/{run_id}"
    assert "amount" not in json.dumps(message)
    recorder.ledger.answer(run_id, {"decisions": [{"type": "approve"}]}, by="finance")
    assert recorder.flush()
    assert not recorder.store.claims(Query(kind=Kind.NOTIFICATION))


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_many_workers_announce_each_item_once(chat, store, request):
    place = request.getfixturevalue("url") if store == "postgres" else None
    workers = [ARORecorder("shop", store=place) for _ in range(3)]
    ids = {ask(worker, name) for worker in workers for name in ("zelda", "link")}
    assert all(worker.flush() for worker in workers)
    assert announced(chat) == sorted(ids)
    for each in ids:
        workers[0].ledger.reject(each, by="finance")
    assert workers[0].flush()
    assert not workers[0].store.claims(Query(kind=Kind.NOTIFICATION))


@pytest.mark.parametrize("status", [302, 404, 503])
def test_a_message_is_sent_again_while_its_item_is_open(chat, status, caplog):
    caplog.set_level(logging.DEBUG)
    chat.status, recorder = status, ARORecorder("shop")
    still_open, decided = ask(recorder), ask(recorder, "link")
    assert not recorder.flush(0.3)
    recorder.ledger.approve(decided, by="finance")
    assert not recorder.flush(0.3)
    chat.status = 200
    assert recorder.flush()
    assert announced(chat) == [still_open]
    assert f"status {status}" in caplog.text
    assert "s3cr3t" not in caplog.text
    assert holding("s3cr3t") == []


def test_the_doubt_that_a_kill_leaves_is_announced_by_another_process(chat):
    killed(
        lambda: guarded(ARORecorder("shop"), with_body(refund, lambda **_: die())).invoke(
            arguments("zelda")
        )
    )
    chat.status = 503
    assert "webhook" in aro("store", "send", code=1).output
    chat.status = 200
    aro("store", "send")
    (message,) = chat.messages
    (doubt,) = ARORecorder("shop").ledger.in_doubt()
    assert message["aro"]["url"] == f"http://127.0.0.1:8470/doubts/{doubt.id}"
    assert "We do not know whether a call of refund" in message["text"]


def test_a_doubt_that_may_settle_itself_calls_nobody_yet(chat):
    def times_out(order_id, name):
        raise TimeoutError

    recorder = ARORecorder("shop")
    for name, options in ("zelda", {"reconcile": lambda order_id: "paid"}), ("link", {}):
        with pytest.raises(TimeoutError):
            guarded(recorder, with_body(refund, times_out), **options).invoke(arguments(name))
    assert recorder.flush()
    assert announced(chat) == [recorder.ledger.in_doubt()[1].id]


def test_names_cannot_mention_or_link(chat):
    recorder = ARORecorder("<!channel> & co")
    ask(recorder, tool=refund.model_copy(update={"name": "<https://example.com|pay>"}))
    assert recorder.flush()
    assert (
        "of &lt;https://example.com|pay&gt; in &lt;!channel&gt; &amp; co"
        in chat.messages[0]["text"]
    )


def test_a_script_sends_before_it_exits(chat):
    script = (
        "from langchain_aro import guarded_tool;"
        "guarded_tool(lambda n: n, key='{n}', approve=True).invoke({'n': 1})"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert announced(chat)[0][:12] in done.stderr


@pytest.mark.parametrize(
    "address", ["hooks.example.com/s3cr3t", "file:///s3cr3t", "http://a:s3cr3t@b"]
)
def test_a_bad_address_is_refused_and_not_shown(monkeypatch, address):
    monkeypatch.setenv("ARO_WEBHOOK_URL", address)
    with pytest.raises(UsageError, match="ARO_WEBHOOK_URL must be") as refused:
        ARORecorder("shop")
    assert "s3cr3t" not in str(refused.value)
