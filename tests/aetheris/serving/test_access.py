import asyncio
import codecs
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from langchain_core.runnables import RunnableLambda
from starlette.applications import Starlette
from starlette.routing import Mount

from langchain_aro import step
from langchain_aro.aetheris import AetherisError, Limits, create_app, serve
from langchain_aro.aetheris.serving import access
from langchain_aro.errors import ShutdownError
from tests.aetheris.support import ask, echo
from tests.support import count, happened

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("body", "headers", "status", "cause"),
    [
        (b"{", JSON, 400, "Invalid JSON"),
        (b"", JSON, 400, "Invalid JSON"),
        (b'{"message": "\xff"}', JSON, 400, "Invalid JSON"),
        (b"[" * 900, JSON, 400, "recursion limit"),
        (b"[]", JSON, 400, "should be an object"),
        (b"{}", JSON, 400, "message: Field required"),
        (b'{"message": 1}', JSON, 400, "message: Input should be a valid string"),
        (b'{"message": " "}', JSON, 400, "message: must not be blank"),
        (b'{"message": "a", "metadata": []}', JSON, 400, "metadata"),
        (b'{"message": "a", "metadata": {"idempotency_key": [1]}}', JSON, 400, "key"),
        (b'{"message": "a"}', {**JSON, "Idempotency-Key": "k" * 2000}, 400, "key"),
        (b'{"message": "a"}', {"Content-Type": "text/plain"}, 415, "application/json"),
        (b'{"message": "a"}', {**JSON, "Host": "shop.example"}, 403, "ARO_SERVE_TOKEN"),
        (b" " * 1001, JSON, 413, "1000 bytes"),
        ([b" " * 600] * 2, JSON, 413, "1000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, int | str) else "",
)
def test_a_bad_request_is_told_why_and_runs_nothing(served, body, headers, status, cause):
    http = served(echo, limits=Limits(max_body_bytes=1000))
    reply = http.post("/", content=body, headers=headers)
    assert (reply.status_code, count("echo")) == (status, 0)
    assert cause in reply.json()["error"]


def test_a_body_from_an_editor_is_read(served):
    body = codecs.BOM_UTF8 + '{\r\n  "message": "订单",\r\n  "metadata": null\r\n}\r\n'.encode()
    assert served(echo).post("/", content=body, headers=JSON).json()["answer"] == "订单"


def test_only_the_right_token_is_let_in_but_health_is_open(served, monkeypatch):
    monkeypatch.setenv("ARO_SERVE_TOKEN", "s3cret")
    http = served(echo)
    assert ask(http).status_code == 401
    for wrong in ("Bearer", "Bearer s3cre", "Bearer s3cret2", "Basic s3cret", "Bearer é".encode()):
        assert ask(http, Authorization=wrong).status_code == 401
    assert ask(http, path="/health").status_code == 401
    assert count("echo") == 0
    assert ask(http, Authorization="Bearer s3cret", Host="shop.example").status_code == 200
    assert [http.get(path).json() for path in ("/", "/health")] == [{"status": "ok"}] * 2


@pytest.mark.parametrize("host", ["", "0.0.0.0", "::"])
def test_no_other_address_is_opened_without_a_token(recorder, host, monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    with pytest.raises(AetherisError, match="ARO_SERVE_TOKEN"):
        serve(echo, host=host, port=0, block=False, recorder=recorder)


def test_a_blank_token_is_not_taken_for_none(recorder):
    with pytest.raises(AetherisError, match="blank"):
        create_app(echo, auth_token="", recorder=recorder)


def test_a_port_in_use_is_an_error_for_the_caller(served, recorder):
    with pytest.raises(AetherisError, match="Cannot listen"):
        serve(echo, port=served(echo).base_url.port, block=False, recorder=recorder)


@pytest.mark.parametrize(("address", "status"), [("127.0.0.1", 200), ("192.0.2.1", 403)])
async def test_a_mounted_app_keeps_the_rule(recorder, address, status):
    app = Starlette(routes=[Mount("/agent", create_app(echo, recorder=recorder))])
    in_process = httpx.ASGITransport(app)
    async with httpx.AsyncClient(transport=in_process, base_url=f"http://{address}") as http:
        assert (await ask(http, path="/agent/", Host="localhost")).status_code == status
        assert (await http.get("/agent/health")).status_code == 200


def test_requests_past_the_limit_wait_their_turn(served):
    inside = []

    async def agent(_):
        inside.append(1)
        await asyncio.sleep(0.01)
        most = len(inside)
        inside.pop()
        return most

    http = served(RunnableLambda(agent), limits=Limits(max_concurrency=2))
    with ThreadPoolExecutor(10) as pool:
        answers = set(pool.map(lambda n: ask(http, key=f"{n}").json()["answer"], range(10)))
    assert answers <= {"1", "2"}


def test_a_request_that_gets_no_turn_is_told_that_it_did_not_start(served):
    started, release = threading.Event(), threading.Event()

    def agent(_):
        happened("agent")
        started.set()
        return release.wait(60)

    http = served(RunnableLambda(agent), limits=Limits(max_concurrency=1, queue_timeout=0.01))
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(ask, http)
        started.wait(60)
        second, health = ask(http, key="other"), http.get("/health")
        release.set()
    statuses = first.result().status_code, second.status_code, health.status_code
    assert (statuses, count("agent")) == ((200, 503, 200), 1)


def test_a_body_that_never_ends_is_given_up_on(served):
    url = served(echo, limits=Limits(read_timeout=0.01)).base_url
    head = "POST / HTTP/1.1|Host: localhost|Content-Type: application/json|Content-Length: 9||{"
    with socket.create_connection((url.host, url.port), timeout=60) as connection:
        connection.sendall(head.replace("|", "\r\n").encode())
        assert connection.recv(4096).startswith(b"HTTP/1.1 408")


def connect(stack: ExitStack, url, text):
    connection = stack.enter_context(socket.create_connection((url.host, url.port), timeout=20))
    connection.sendall(text.replace("|", "\r\n").encode())
    return connection


def test_stalled_bodies_take_no_slot(served):
    http = served(echo, limits=Limits(max_concurrency=2, queue_timeout=0.01))
    head = "POST / HTTP/1.1|Host: localhost|Content-Length: 9|Expect: 100-continue||"
    with ExitStack() as stalled:
        for _ in range(5):
            assert connect(stalled, http.base_url, head).recv(4096).startswith(b"HTTP/1.1 100")
        assert ask(http).status_code == 200


def test_waiting_bodies_take_bounded_memory(served, monkeypatch):
    monkeypatch.setattr(access, "_LEAST_ROOM", 0)
    http = served(echo, limits=Limits(max_concurrency=1, max_body_bytes=1000))
    head = "POST / HTTP/1.1|Host: localhost|Content-Length: 1000||"
    with ExitStack() as stalled:
        connect(stalled, http.base_url, head + " " * 990)
        assert any(ask(http).status_code == 503 for _ in range(200))
    assert any(ask(http).status_code == 200 for _ in range(200))


@pytest.mark.parametrize(
    "sent", ["", "POST / HTTP/1.1|Host: loc", "GET / HTTP/1.1|Host: localhost||"]
)
def test_headers_that_never_end_are_given_up_on(served, stack, sent):
    connection = connect(stack, served(echo, limits=Limits(read_timeout=0.2)).base_url, sent)
    if sent.endswith("||"):  # the second request of a connection
        seen = b""
        while not seen.endswith(b"}"):
            seen += connection.recv(4096)
        connection.sendall(b"GET / HT")
    with connection.makefile("rb") as replies:
        assert replies.read().startswith(b"HTTP/1.1 408")


def test_a_slow_agent_outlasts_the_read_timeout(served):
    async def slow(_):
        await asyncio.sleep(0.4)
        return "done"

    assert ask(served(RunnableLambda(slow), limits=Limits(read_timeout=0.2))).status_code == 200


def test_a_request_that_a_shutdown_cuts_off_is_told_to_come_again(served):
    def agent(_):
        raise ShutdownError("The worker is draining.")

    reply = ask(served(RunnableLambda(agent)))
    assert (reply.status_code, "stopping" in reply.text) == (503, True)


@pytest.mark.parametrize("is_async", [False, True])
def test_stop_does_not_wait_for_a_tool_past_the_shutdown_timeout(recorder, is_async):
    began, released, ended = threading.Event(), threading.Event(), threading.Event()

    def pay(_):
        began.set()
        released.wait(20)
        ended.set()

    async def apay(given):
        await asyncio.to_thread(pay, given)

    agent = RunnableLambda(step(apay if is_async else pay))
    limits = Limits(shutdown_timeout=0.1)
    server = serve(agent, port=0, block=False, recorder=recorder, limits=limits)
    with httpx.Client(base_url=server.url, timeout=60) as http, ThreadPoolExecutor() as pool:
        reply = pool.submit(ask, http)
        assert began.wait(20)
        server.stop()
        had_ended = ended.is_set()
        released.set()
        assert not had_ended
        assert (reply.result().status_code, "stopping" in reply.result().text) == (503, True)


def test_the_parts_of_a_shutdown_share_one_timeout(recorder, monkeypatch):
    app = create_app(echo, recorder=recorder, limits=Limits(shutdown_timeout=30))
    monkeypatch.setattr(access, "time", SimpleNamespace(monotonic=iter([0, 0, 20, 45]).__next__))
    assert [access.time_to_stop(app) for _ in range(3)] == [30, 10, 0]
