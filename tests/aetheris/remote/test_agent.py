import json
import random
import socket
import threading

import pytest
from langchain_core.runnables import RunnableLambda
from starlette.applications import Starlette
from starlette.routing import Mount

from langchain_aro import InDoubtError, NotExecuted, replay
from langchain_aro.aetheris import (
    AetherisError,
    AgentCallError,
    ExternalAgent,
    create_app,
    transport,
)
from langchain_aro.aetheris.serving.server import run_app
from langchain_aro.aetheris.sse import event_stream
from langchain_aro.store.sqlite import SQLiteStore
from tests.aetheris.scripted import HANG_UP
from tests.aetheris.support import echo
from tests.support import keyed, stored_bytes

ANSWER = 200, {"answer": "shipped", "final": True, "metadata": {"carrier": "post"}}


@pytest.fixture(params=["sync", "async"])
def call(request, recorder):
    async def call(agent, message="Where is it?", key="ticket-1"):
        durable = recorder.wrap(agent, "orders")
        if request.param == "sync":
            return durable.invoke(message, keyed(key))
        return await durable.ainvoke(message, keyed(key))

    return call


async def test_the_request_is_the_documented_one(call, server, recorder, monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", "open-sesame")
    server.script = [ANSWER]
    agent = ExternalAgent(f"{server.url}/invoke", token_env="BOT_TOKEN")
    for _ in range(2):
        reply = await call(agent, "订单在哪")
        assert (reply.text, reply.response_metadata) == ("shipped", {"carrier": "post"})
    ((path, headers, body),) = server.seen
    artifact = recorder.finalize("ticket-1")
    key, job_id = headers["Idempotency-Key"], artifact.run_id
    metadata = {"agent_id": "orders", "framework": "generic", "job_id": job_id}
    assert json.loads(body) == {
        "message": "订单在哪",
        "session_id": job_id,
        "metadata": metadata | {"idempotency_key": key},
    }
    assert (path, headers["Authorization"]) == ("/invoke", "Bearer open-sesame")
    assert (headers["X-Aetheris-Job-ID"], headers["X-Aetheris-Agent-ID"]) == (job_id, "orders")
    assert b"open-sesame" not in stored_bytes()
    assert (replay(agent, artifact.path).ok, len(server.seen)) == (True, 1)


async def test_the_same_message_twice_is_two_calls(call, server):
    server.script = [ANSWER]
    agent = ExternalAgent(server.url)
    await call(agent | (lambda _: "Where is it?") | agent)
    assert len({headers["Idempotency-Key"] for _, headers, _ in server.seen}) == 2


async def test_it_works_unwrapped(server):
    server.script = [ANSWER]
    agent = ExternalAgent(server.url)
    assert agent.invoke({"input": "hi"}).text == (await agent.ainvoke("hi")).text == "shipped"


@pytest.mark.parametrize("outcome", [HANG_UP, (504, {})])
async def test_a_call_with_no_reply_is_in_doubt(call, server, recorder, outcome):
    server.script = [outcome, ANSWER]
    agent = ExternalAgent(server.url).with_retry(wait_exponential_jitter=False)
    for _ in range(2):
        with pytest.raises(InDoubtError):
            await call(agent)
    (doubt,) = recorder.ledger.in_doubt()
    assert doubt.provider_key == server.seen[0][1]["Idempotency-Key"]
    recorder.ledger.resolve(doubt.id, by="on-call", executed=True, result="it went out")
    assert ((await call(agent)).text, len(server.seen)) == ("it went out", 1)


async def test_a_timeout_is_in_doubt(call, agents, recorder):
    agents.gate.clear()
    with pytest.raises(InDoubtError):
        await call(ExternalAgent(agents.url, timeout=0.5))
    assert recorder.ledger.find_run("ticket-1").state == "interrupted"


async def test_an_agent_that_deduplicates_is_asked_again(call, server):
    server.script = [HANG_UP] * 5 + [ANSWER]
    agent = ExternalAgent(server.url, deduplicates_for=3600)
    with pytest.raises(InDoubtError):
        await call(agent)
    assert (await call(agent)).text == "shipped"
    assert len({(headers["Idempotency-Key"], body) for _, headers, body in server.seen}) == 1


async def test_it_is_not_asked_again_once_it_has_forgotten_the_key(call, agents):
    agents.gate.clear()
    agent = ExternalAgent(agents.url, timeout=0.5, deduplicates_for=0.25)
    with pytest.raises(InDoubtError):
        await call(agent)
    with pytest.raises(AgentCallError, match="no reply"):
        agent.invoke("unwrapped")
    keys = [headers["Idempotency-Key"] for headers, _ in agents.calls]
    assert len(keys) == len(set(keys))


async def test_a_later_attempt_counts_from_the_first_send(call, server, monkeypatch):
    server.script = [HANG_UP]
    agent = ExternalAgent(server.url, deduplicates_for=3600)
    with pytest.raises(InDoubtError):
        await call(agent)
    sent, now = len(server.seen), SQLiteStore.now
    # The hour ends while the second attempt's first request is out.
    monkeypatch.setattr(
        SQLiteStore, "now", lambda store: now(store) + 3600 * (len(server.seen) > sent)
    )
    with pytest.raises(InDoubtError):
        await call(agent)
    assert len(server.seen) == sent + 1


async def test_a_call_that_never_connected_is_retried(call, recorder, monkeypatch, stack):
    listener = stack.enter_context(socket.socket())
    listener.bind(("127.0.0.1", 0))
    agent = ExternalAgent(f"http://user:hunter2@127.0.0.1:{listener.getsockname()[1]}/?key=abc")
    monkeypatch.setattr(transport, "RETRY_PAUSES", (0,))
    with pytest.raises(NotExecuted, match=r"Cannot connect to the agent at http://127[.\d:]+/: "):
        await call(agent)
    assert recorder.ledger.in_doubt() == []

    def answer():
        with listener.accept()[0] as connection:
            connection.sendall(b'HTTP/1.1 200 OK\r\nContent-Length: 14\r\n\r\n{"final":true}')
            while connection.recv(4096):
                pass

    tries = []

    def up_on_the_third_try(original=transport.tls):
        tries.append(1)
        if len(tries) == 3:
            listener.listen()
            threading.Thread(target=answer).start()
        return original()

    monkeypatch.setattr(transport, "RETRY_PAUSES", (0, 0))
    monkeypatch.setattr(transport, "tls", up_on_the_third_try)
    assert ((await call(agent)).text, len(tries)) == ("", 3)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((503, {"error": "busy"}), "HTTP 503"),
        ((302, {}), "HTTP 302"),
        ((200, {"answer": "half"}), "final"),
        ((200, {"answer": 7, "final": True}), "answer"),
        ((200, b"<html>"), "not valid"),
        ((200, b"[" * 900), "not valid"),
        ((200, {"answer": "x" * 2000, "final": True}), "over the limit of 1000 bytes"),
    ],
)
async def test_a_bad_reply_fails_and_is_not_asked_for_again(call, server, recorder, reply, cause):
    server.script = [reply, ANSWER]
    for _ in range(2):
        with pytest.raises(AgentCallError, match=cause):
            await call(ExternalAgent(server.url, max_response_bytes=1000))
    assert (len(server.seen), recorder.ledger.in_doubt()) == (1, [])


@pytest.mark.parametrize(
    ("stream", "answer"),
    [
        (b"data: Hello\n\ndata:  world\n\ndata: [DONE]\n\n", "Hello world"),
        (b"\xef\xbb\xbfdata:a\r\ndata: b\r\n\r\n: beat\r\n\r\ndata: [DONE]", "a\nb"),
        (b"data: [DONE]\n\ndata: more\n\n", ""),
        (b"data: Hello\ndata: world\ndata: [DONE]\n", "Helloworld"),
        (b"data: Hello\r\n: beat\r\ndata:  world\r\ndata:[DONE]\r\n\r\n", "Hello world"),
        (b"data: Hello\n\ndata: [DONE] \n\n", "Hello"),
        (b"data: a\rb\n\ndata:  \t[DONE]\t", "a\rb"),
    ],
)
def test_a_stream_that_the_runtime_accepts_is_read(server, stream, answer):
    server.script = [(200, stream)]
    agent = ExternalAgent(server.url, protocol="sse_legacy", agent_id="research-agent")
    assert agent.invoke("hi").text == answer
    ((_, headers, body),) = server.seen
    assert list(json.loads(body)) == ["agent_id", "session_id", "message"]
    assert headers["Accept"] == "text/event-stream"


@pytest.mark.parametrize(
    "stream", [b"data: cut\n\n", b"event: error\ndata: x\n\ndata: [DONE]\n\n", b"data: a\n\n" * 200]
)
def test_a_bad_stream_is_no_answer(server, stream):
    server.script = [(200, stream)]
    with pytest.raises(AgentCallError):
        ExternalAgent(server.url, protocol="sse_legacy", max_response_bytes=1000).invoke("hi")


def test_whatever_we_stream_comes_back_whole(server):
    seeded, agent = random.Random(8), ExternalAgent(server.url, protocol="sse_legacy")
    pieces = ["a", " ", "\n", "\r", "订", "\u2028", "[DONE]", "data:", "aro+json:", '"', "x" * 5000]
    for _ in range(40):
        text = "".join(seeded.choices(pieces, k=seeded.randrange(8)))
        server.script = [(200, event_stream(text))]
        assert agent.invoke("hi").text == text


def test_bad_arguments_are_refused(server):
    for options in {"protocol": "grpc"}, {"token_env": "NOT_SET"}, {"url": "localhost:9000"}:
        with pytest.raises(AetherisError):
            ExternalAgent(**{"url": server.url} | options)
    with pytest.raises(AetherisError, match="blank"):
        (RunnableLambda(str) | ExternalAgent(server.url)).invoke(" ")


@pytest.mark.parametrize("status", [307, 308])
async def test_a_redirect_within_the_origin_is_followed(call, server, monkeypatch, status):
    monkeypatch.setenv("BOT_TOKEN", "open-sesame")
    server.script = [(status, b"", {"Location": "/moved"}), ANSWER]
    assert (await call(ExternalAgent(server.url, token_env="BOT_TOKEN"))).text == "shipped"
    first, second = server.seen
    assert (second[0], dict(second[1]), second[2]) == ("/moved", dict(first[1]), first[2])


async def test_no_other_redirect_is_followed(call, server, agents):
    for status, location, cause, sent in [
        (307, agents.url, "another origin", 1),
        (303, "/moved", "HTTP 303", 1),
        (307, "/", "redirected 10 times", 10),
    ]:
        server.script, server.seen = [(status, b"", {"Location": location})], []
        with pytest.raises(AgentCallError, match=cause):
            await call(ExternalAgent(server.url), key=cause)
        assert (len(server.seen), agents.calls) == (sent, [])


def test_a_mounted_agent_is_reached_without_its_last_slash(recorder, stack):
    app = Starlette(routes=[Mount("/support", create_app(echo, recorder=recorder))])
    app.state = create_app(echo, recorder=recorder).state  # what our server reads of an app
    mounted = stack.enter_context(run_app(app, host="127.0.0.1", port=0, block=False))
    assert ExternalAgent(f"{mounted.url}/support").invoke("hi").text == "hi"


def test_a_reply_is_read_in_any_letter_case(server):
    server.script = [(200, {"Answer": "shipped", "Final": True})]
    assert ExternalAgent(server.url).invoke("hi").text == "shipped"
