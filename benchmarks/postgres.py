"""A guarded call beside a DBOS step on one PostgreSQL, and how far that server goes.

The server is our own, on loopback, with its default settings.
"""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import count

import psutil
import psycopg
from langchain_aro_postgres.store import PostgresStore
from langchain_core.runnables import RunnableLambda

from benchmarks import agents, guarding
from benchmarks.forks import in_fork
from benchmarks.guarding import THREADS, Caller, call_each
from benchmarks.harness import Bench, Cost, Result, Row, Table, check, interleave
from benchmarks.tables import figure
from langchain_aro import ARORecorder, guarded_tool
from langchain_aro.store import Batch, Claim, Put, Query
from langchain_aro.testing.workers import in_processes
from tests.store.servers import Missing, Postgres

Job = Callable[[str], Callable[[int], object]]


def emptied(server: Postgres) -> str:
    server.sql("DROP SCHEMA IF EXISTS aro, dbos CASCADE; DROP TABLE IF EXISTS calls")
    return server.url()


@contextmanager
def ours(server: Postgres) -> Iterator[Caller]:
    recorder = ARORecorder("bench", store=emptied(server))
    tool = guarded_tool(agents.fetch, key="page:{page}", recorder=recorder)
    with closing(recorder.store):
        yield partial(call_each, tool.invoke)


@contextmanager
def floor(server: Postgres) -> Iterator[Caller]:
    """Two synced commits, on a connection for each thread. No lease, codec or pool."""
    url = emptied(server)
    server.sql("CREATE TABLE calls (page int PRIMARY KEY, result text)")
    finish = "UPDATE calls SET result = %s WHERE page = %s"
    idle = [psycopg.connect(url, autocommit=True) for _ in range(THREADS)]

    def call(arguments: dict[str, int]) -> str:
        db = idle.pop()
        db.execute("INSERT INTO calls VALUES (%(page)s)", arguments)
        result = agents.fetch.invoke(arguments)
        db.execute(finish, (result, arguments["page"]))
        idle.append(db)
        return result

    yield partial(call_each, call)


@contextmanager
def dbos(server: Postgres) -> Iterator[Caller]:
    """Steps of one workflow, timed inside it."""
    from dbos import DBOS

    step = DBOS.step(name="fetch")(lambda arguments: agents.fetch.invoke(arguments))
    workflow = DBOS.workflow(name="pages")(lambda pages: call_each(step, pages))
    DBOS(
        config={
            "name": "bench",
            "system_database_url": emptied(server),
            "application_version": "1",
            "enable_otlp": False,
            "log_level": "ERROR",
        }
    )
    DBOS.launch()
    try:
        yield workflow
    finally:
        DBOS.destroy()


def beside_dbos(bench: Bench, server: Postgres) -> Iterator[Row]:
    variants = {
        "floor": partial(floor, server),
        "ours": partial(ours, server),
    }
    if bench.has("dbos"):
        import dbos as _  # noqa: F401 - once, and not in every sample

        variants["dbos"] = partial(dbos, server)

    def seconds_a_call(sample: Callable[..., Cost]) -> dict[str, float]:
        calls = bench.size(1000 if sample is guarding.first else 300, 10)
        samples = {name: partial(in_fork, sample, each, calls) for name, each in variants.items()}
        costs = interleave(samples, bench.size(21, 1), warm_up=False)
        return {name: cost.wall for name, cost in costs.items()}

    added = seconds_a_call(guarding.first)
    yield Row(
        "Guarded call, on PostgreSQL",
        added["ours"],
        "s",
        "DBOS step",
        added.get("dbos"),
        added["floor"],
        2,
    )
    rate = {name: 1 / seconds for name, seconds in seconds_a_call(guarding.threaded).items()}
    work = f"Guarded calls, {THREADS} threads, on PostgreSQL"
    yield Row(work, rate["ours"], "/s", "DBOS step", rate.get("dbos"), rate["floor"], 2)


def store_alone(url: str) -> Callable[[int], object]:
    """What a guarded call asks of the store, with no LangChain to compete for the processor."""
    store, result = PostgresStore(url), b"x" * 1024

    def call(_: int) -> None:
        key = os.urandom(16).hex()
        claim = Claim(key, "bench", "call", "running", "fetch", scope=key, version="1")
        store.claims(Query(kind="call", states=("running", "in_doubt"), scope=key, name="fetch"))
        done = claim._replace(state="done", version="2", data=result)
        for put in Put(claim, None), Put(done, "1"):
            check(store.commit(Batch(puts=[put])) is None, "the claim was written")

    return call


def guarded_calls(url: str) -> Callable[[int], object]:
    tool = guarded_tool(agents.fetch, key="page:{page}", recorder=ARORecorder("bench", store=url))
    return lambda page: tool.invoke({"page": page})


def sealed_runs(url: str) -> Callable[[int], object]:
    """The least that a run can be, so that the project's one log is as busy as it can get."""
    return ARORecorder("bench", store=url).wrap(RunnableLambda(str), "echo").invoke


def saturate(server: Postgres, job: Job, processes: int, seconds: float) -> list[object]:
    url = emptied(server)
    backends = psutil.Process(server.process.pid)

    def server_cpu() -> float:
        times = [each.cpu_times() for each in backends.children()]
        return sum(each.user + each.system for each in times)

    def work(number: int) -> tuple[float, float, float]:
        once, numbers = job(url), count(number, processes)
        once(next(numbers))
        time.sleep(0.5)  # for the others to connect
        server_before, cpu, began, done = server_cpu(), time.process_time(), time.perf_counter(), 0
        while (spent := time.perf_counter() - began) < seconds:
            once(next(numbers))
            done += 1
        used = (time.process_time() - cpu) / spent, (server_cpu() - server_before) / spent
        time.sleep(0.5)  # for the others to read the server's time, while our backend is there
        return done / spent, *used

    rates, worker_cores, server_cores = zip(*in_processes(work, processes), strict=True)
    rate, cores = sum(rates), (sum(worker_cores), max(server_cores))
    each = [figure(used / rate, "s") for used in cores]
    return [processes, figure(rate, "/s"), *each, f"{sum(cores):.1f}"]


def run(bench: Bench) -> Iterator[Result]:
    try:
        server = Postgres(sync=True)
    except Missing as missing:
        yield Table(["Not run"], [[f"This workload {missing}."]])
        return
    with server:
        ARORecorder("bench", store="memory://")  # makes the signing key
        yield from beside_dbos(bench, server)
        jobs = {"Store alone": store_alone, "Guarded calls": guarded_calls, "Runs": sealed_runs}
        yield Table(
            ["Work", "Processes", "Rate", "Worker CPU each", "Server CPU each", "Cores busy"],
            [
                [work, *saturate(server, job, processes, bench.size(3, 0.2))]
                for work, job in jobs.items()
                for processes in bench.size((1, 2, 4, 8), (2,))
            ],
            f"Workers and server share {os.cpu_count()} cores.",
        )
