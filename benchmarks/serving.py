"""`serve()` under load: clients that each send their next request as soon as one is answered."""

import asyncio
import json
import multiprocessing
import re
import statistics
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

from langchain_core.runnables import Runnable, RunnableLambda
from starlette.applications import Starlette

from benchmarks.harness import Bench, Row, Table, check
from langchain_aro import ARORecorder
from langchain_aro.aetheris import create_app, verify_receipt
from langchain_aro.aetheris.serving.access import build_app
from langchain_aro.aetheris.serving.route import agent_route
from langchain_aro.aetheris.serving.server import LOOPBACK, Server

AGENT_SECONDS = 0.1
CLIENTS = 32
IDEAL = CLIENTS / AGENT_SECONDS


def blocking(input: dict[str, str]) -> str:
    time.sleep(AGENT_SECONDS)
    return input["input"]


async def waiting(input: dict[str, str]) -> str:
    await asyncio.sleep(AGENT_SECONDS)
    return input["input"]


def ours(agent: Runnable[Any, Any]) -> Starlette:
    return create_app(agent, recorder=ARORecorder("bench"))


def bare(agent: Runnable[Any, Any]) -> Starlette:
    """The same server and agent, with nothing journaled."""

    async def answer(envelope: dict[str, Any]) -> dict[str, Any]:
        return {"answer": await agent.ainvoke({"input": envelope["message"]}), "final": True}

    return build_app([agent_route(answer)])


def _serve(app: Callable[..., Starlette], function: Callable[..., Any], port: Connection) -> None:
    server = Server(app(RunnableLambda(function)), LOOPBACK, 0)
    port.send(server.port)
    server.run()


@contextmanager
def server_process(app: Callable[..., Starlette], function: Callable[..., Any]) -> Iterator[int]:
    context = multiprocessing.get_context("fork")
    port, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(app, function, theirs))
    process.start()
    theirs.close()
    try:
        yield port.recv()
    finally:
        process.terminate()
        process.join()


async def client(port: int, requests: int, replies: list[tuple[float, str, bytes]]) -> None:
    """Written on bare sockets, so that it takes little from the server on a small machine."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    for _ in range(requests):
        key = uuid.uuid4().hex
        body = json.dumps({"message": key})
        began = time.perf_counter()
        writer.write(
            f"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"Idempotency-Key: {key}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        length = re.findall(rb"content-length: (\d+)", await reader.readuntil(b"\r\n\r\n"))
        reply = await reader.readexactly(int(length[0]))
        replies.append((time.perf_counter() - began, key, reply))
    writer.close()


async def load(port: int, requests: int) -> tuple[float, list[float], list[dict[str, Any]]]:
    """Requests a second, each one's latency, and the replies."""
    seen: list[tuple[float, str, bytes]] = []
    began = time.perf_counter()
    await asyncio.gather(*(client(port, requests, seen) for _ in range(CLIENTS)))
    rate = len(seen) / (time.perf_counter() - began)
    replies = [json.loads(reply) for _, _, reply in seen]
    check([r.get("answer") for r in replies] == [key for _, key, _ in seen], "all were answered")
    return rate, [latency for latency, _, _ in seen], replies


def check_sealed(replies: list[dict[str, Any]]) -> None:
    recorder = ARORecorder("bench")
    stored = {seal.record.decode() for seal in recorder.store.seals("bench")}
    recorder.store.close()
    receipts = {reply["metadata"]["aro_receipt"] for reply in replies}
    check(len(receipts) == len(replies) and receipts <= stored, "each request has a stored seal")
    check(verify_receipt(receipts.pop()).run_status == "completed", "a receipt verifies")


def run(bench: Bench) -> Iterator[Row | Table]:
    requests, rounds = bench.size((50, 3), (2, 1))
    latencies = []
    for kind, function in ("async", waiting), ("sync", blocking):
        rates: dict[object, list[float]] = {ours: [], bare: []}
        waits: list[float] = []
        for app in [ours, bare] * rounds:
            with server_process(app, function) as port:
                asyncio.run(load(port, 2))
                rate, took, replies = asyncio.run(load(port, requests))
            rates[app].append(rate)
            if app is ours:
                check_sealed(replies)
                waits += took
        rate, floor = map(statistics.median, rates.values())
        work = f"{CLIENTS} clients, {kind} agent of {AGENT_SECONDS * 1000:g} ms"
        yield Row(work, rate, "/s", "the ideal", IDEAL, floor, target=0.85)
        cuts = statistics.quantiles(waits, n=100)
        latencies.append([work, f"{cuts[49] * 1000:.0f} ms", f"{cuts[98] * 1000:.0f} ms"])
    yield Table(["Work", "Median latency", "99th percentile"], latencies)
