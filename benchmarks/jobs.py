"""The job server: submit a job for an HTTP agent, and poll until its answer is there."""

import asyncio
import json
import re
import statistics
import time
import uuid
from collections.abc import Callable, Iterator
from typing import Any

from langchain_core.runnables import RunnableLambda
from starlette.applications import Starlette

from benchmarks.harness import Bench, Row, check
from benchmarks.serving import bare, server_process
from langchain_aro import ARORecorder
from langchain_aro.aetheris import ExternalAgent, verify_receipt
from langchain_aro.aetheris.jobs.app import jobs_app
from langchain_aro.aetheris.serving.server import LOOPBACK

CLIENTS = 32


async def echo(input: dict[str, str]) -> str:
    return input["input"]


def job_server(agent_port: int | None) -> Callable[[RunnableLambda[Any, Any]], Starlette]:
    """With no port, the agent runs inside the server."""

    def app(local: RunnableLambda[Any, Any]) -> Starlette:
        agent = ExternalAgent(f"http://{LOOPBACK}:{agent_port}") if agent_port else local
        return jobs_app({"echo": agent}, recorder=ARORecorder("bench"))

    return app


async def client(port: int, jobs: int, done: list[tuple[float, dict[str, Any]]]) -> None:
    """Written on bare sockets, so that it takes little from the server on a small machine."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)

    async def ask(line: str, headers: str = "", body: str = "") -> Any:
        head = f"{line} HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {len(body)}"
        writer.write(f"{head}\r\n\r\n{body}".encode())
        length = re.findall(rb"(?i)content-length: (\d+)", await reader.readuntil(b"\r\n\r\n"))
        return json.loads(await reader.readexactly(int(length[0])))

    for _ in range(jobs):
        key, began = uuid.uuid4().hex, time.perf_counter()
        headers = f"Content-Type: application/json\r\nIdempotency-Key: {key}\r\n"
        job = await ask("POST /api/agents/echo/message", headers, json.dumps({"message": key}))
        path = f"GET /api/jobs/{job['job_id']}"
        while job["status"] in ("accepted", "pending", "running"):
            await asyncio.sleep(0.001 + (time.perf_counter() - began) / 2)
            job = await ask(path)
        done.append((time.perf_counter() - began, job))
    writer.close()


async def load(port: int, clients: int, jobs: int) -> tuple[float, float, list[dict[str, Any]]]:
    """Jobs a second, the median time from submit to result, and the finished jobs."""
    done: list[tuple[float, dict[str, Any]]] = []
    began = time.perf_counter()
    await asyncio.gather(*(client(port, jobs, done) for _ in range(clients)))
    rate = len(done) / (time.perf_counter() - began)
    check(all(job["status"] == "completed" for _, job in done), "every job completed")
    return rate, statistics.median(took for took, _ in done), [job for _, job in done]


def measure(port: int, clients: int, jobs: int) -> tuple[float, float]:
    rate, latency, done = asyncio.run(load(port, clients, jobs))
    check(all(job["answer"] == job["goal"] for job in done), "each job has its own answer")
    check(verify_receipt(done[-1]["metadata"]["aro_receipt"]).ok, "a job's receipt verifies")
    return rate, latency


def run(bench: Bench) -> Iterator[Row]:
    jobs, rounds = bench.size((20, 3), (1, 1))
    with server_process(bare, echo) as agent_port:
        for kind, where in ("HTTP agent", agent_port), ("Python agent", None):
            with server_process(job_server(where), echo) as port:
                measure(port, 2, 2)
                rates = [measure(port, CLIENTS, jobs)[0] for _ in range(rounds)]
                _, latency = measure(port, 1, jobs * 5)
            yield Row(f"Jobs, {CLIENTS} clients, instant {kind}", statistics.median(rates), "/s")
            yield Row(f"Submit to result, one client, instant {kind}", latency)
