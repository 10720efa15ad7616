"""The client when things go wrong, on a scripted server. `test_runtime.py` has the real one."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from langchain_aro import aetheris
from langchain_aro.aetheris import (
    AetherisClient,
    AetherisConnectionError,
    AetherisError,
    AetherisHTTPError,
    AsyncAetherisClient,
    JobStatus,
    JobTimeoutError,
)
from tests.aetheris.scripted import HANG_UP

ACCEPTED = (202, {"job_id": "job-1"})


@pytest.fixture
def client(server):
    with AetherisClient(server.url) as client:
        yield client


def test_a_read_is_retried(server, client):
    server.script += [HANG_UP, (503, b"busy"), (200, {"id": "job-1", "status": "parked"})]
    job = client.get_job("job-1")
    assert (job.status, job.is_waiting, len(server.seen)) == (JobStatus.PARKED, True, 3)


async def test_the_async_client_retries_alike(server):
    server.script += [HANG_UP, (200, {"id": "job-1", "status": "a status of tomorrow"})]
    async with AsyncAetherisClient(server.url) as client:
        assert (await client.get_job("job-1")).status is JobStatus.UNKNOWN


def test_a_submission_that_may_have_arrived_is_not_sent_again(server, client):
    server.script += [HANG_UP, ACCEPTED]
    with pytest.raises(AetherisConnectionError, match="may exist") as caught:
        client.run("support", "hello")
    ((_, headers, _),) = server.seen
    assert headers["Idempotency-Key"] in str(caught.value)


@pytest.mark.parametrize("status", [500, 502, 503])
def test_a_write_that_failed_is_not_sent_again(server, client, status):
    server.script += [(status, b"<html>\x1b[2J"), ACCEPTED]
    with pytest.raises(AetherisHTTPError) as caught:
        client.run("support", "hello")
    assert (caught.value.status_code, len(server.seen)) == (status, 1)
    assert "\x1b" not in str(caught.value)


def test_a_throttled_submission_is_sent_again_with_its_key(server, client):
    server.script += [(429, {}), ACCEPTED]
    assert client.run("support", "hello").id == "job-1"
    first, second = (headers["Idempotency-Key"] for _, headers, _ in server.seen)
    assert first == second


def test_an_unreachable_runtime_is_named_without_its_password(server):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        with AetherisClient(f"http://user:hunter2@{address}") as client:
            assert client.health() is False
            with pytest.raises(AetherisConnectionError, match=address) as caught:
                client.run("support", "hello")
    assert not caught.value.sent
    assert "hunter2" not in str(caught.value)


def test_loopback_is_not_reached_through_a_proxy(server, monkeypatch):
    server.script += [(200, {"status": "ok"})]
    monkeypatch.setenv("http_proxy", server.url)
    for name in "no_proxy", "NO_PROXY":
        monkeypatch.delenv(name, raising=False)
    with AetherisClient(server.url) as client:
        assert client.health()
    assert server.seen[0][0] == "/api/health"  # a proxy is sent the whole URL


def test_threads_never_swap_keys(server, client):
    server.script += [ACCEPTED]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: client.run("a", f"{n}", idempotency_key=f"{n}"), range(80)))
    sent = [(h["Idempotency-Key"], json.loads(body)["message"]) for _, h, body in server.seen]
    assert sorted(sent) == sorted((f"{n}", f"{n}") for n in range(80))


def test_text_stays_text_in_paths_and_queries(server, client):
    server.script += [(200, {"jobs": None})]
    assert client.list_jobs("a/../b?c", status="x&limit=1") == []
    assert server.seen[0][0] == "/api/agents/a%2F..%2Fb%3Fc/jobs?limit=20&status=x%26limit%3D1"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda client: client.get_job(".."), "cannot be an id"),
        (lambda client: client.run("", "hello"), "cannot be an id"),
        (lambda client: client.run("support", " \n"), "blank"),
        (lambda client: client.run("a", "hi", idempotency_key="k\r\nX: y"), "printable"),
        (lambda client: AetherisClient("localhost:8080"), "must look like"),
        (lambda client: AetherisClient("http://localhost:99999"), "must look like"),
    ],
)
def test_bad_arguments_are_refused_before_any_request(server, client, call, cause):
    with pytest.raises(AetherisError, match=cause):
        call(client)
    assert server.seen == []


def test_another_kind_of_server_is_told_apart(server, client):
    server.script += [(200, b"<html>")]
    with pytest.raises(AetherisError, match="not an Aetheris reply"):
        client.get_job("job-1")


def test_waiting_ends_with_the_jobs_state(server, client):
    server.script += [ACCEPTED, (200, {"id": "job-1", "status": "waiting"})]
    with pytest.raises(JobTimeoutError, match=r"still waiting.*needs a signal"):
        client.run("support", "hello").wait(timeout=0)


def test_a_job_that_stays_running_is_not_promised_to_go_on(server):
    server.script = [(200, {"id": "job-1", "status": "running"})]
    with AetherisClient(server.url) as client, pytest.raises(aetheris.TimeoutError) as caught:
        client.get_job("job-1").wait(timeout=0)
    assert "never ends a job that was running when it was killed" in str(caught.value)
    assert isinstance(caught.value, TimeoutError)
