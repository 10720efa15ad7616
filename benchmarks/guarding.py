"""A guarded call, beside a DBOS step around the same tool. A sample is a fresh process."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial

from benchmarks import agents, peers
from benchmarks.forks import in_fork
from benchmarks.harness import Bench, Cost, Row, check, interleave, timed
from langchain_aro import ARORecorder, guarded_tool

THREADS = 8
SLICE = 40
WARM_UP = range(-20, 0)

# Calls the tool for each of these pages, and returns the cost of that.
Caller = Callable[[range], Cost]
Variant = Callable[[], AbstractContextManager[Caller]]


def call_each(call: Callable[[dict[str, int]], str], pages: range) -> Cost:
    with timed() as cost:
        results = [call({"page": page}) for page in pages]
    check(all(len(result) == 1024 for result in results), "every call returned its result")
    return cost


@contextmanager
def ours() -> Iterator[Caller]:
    tool = guarded_tool(agents.fetch, key="page:{page}", recorder=ARORecorder("bench"))
    yield partial(call_each, tool.invoke)


@contextmanager
def floor() -> Iterator[Caller]:
    """Two synced commits on one SQLite connection, with no lease, codec or group commit."""
    database = sqlite3.connect("floor.db", isolation_level=None, check_same_thread=False)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("CREATE TABLE calls (page INTEGER PRIMARY KEY, result TEXT)")
    lock = threading.Lock()

    def call(arguments: dict[str, int]) -> str:
        with lock:
            query = "SELECT result FROM calls WHERE page = :page"
            if found := database.execute(query, arguments).fetchone():
                return found[0]
            database.execute("INSERT INTO calls VALUES (:page, NULL)", arguments)
        result = agents.fetch.invoke(arguments)
        with lock:
            database.execute(
                "UPDATE calls SET result = ? WHERE page = ?", (result, arguments["page"])
            )
        return result

    with closing(database):
        yield partial(call_each, call)


@contextmanager
def dbos() -> Iterator[Caller]:
    """Steps of one workflow, timed inside it. Pages that it has seen are replayed."""
    from dbos import DBOS, SetWorkflowID

    @DBOS.step()
    def step(arguments: dict[str, int]) -> str:
        return agents.fetch.invoke(arguments)

    @DBOS.workflow()
    def workflow(pages: range) -> Cost:
        return call_each(step, pages)

    seen = set()

    def caller(pages: range) -> Cost:
        if pages in seen:
            return DBOS.fork_workflow(str(pages), len(pages) + 1).get_result()
        seen.add(pages)
        with SetWorkflowID(str(pages)):
            return workflow(pages)

    with peers.launched_dbos():
        yield caller


@contextmanager
def effects(expected: int) -> Iterator[None]:
    agents.calls.clear()
    yield
    check(len(agents.calls) == expected, f"the tool ran {expected} times")


def above_bare(caller: Caller, count: int, *, runs: bool) -> Cost:
    """The added cost of a call. Bare calls take turns with the others, as machines drift."""
    total = Cost()
    for pages in slices(count):
        with effects(len(pages) if runs else 0):
            cost = caller(pages)
        total += cost - call_each(agents.fetch.invoke, pages)
    return total / count


def slices(count: int) -> list[range]:
    return [range(start, min(start + SLICE, count)) for start in range(0, count, SLICE)]


def first(variant: Variant, count: int) -> Cost:
    with variant() as caller:
        caller(WARM_UP)
        return above_bare(caller, count, runs=True)


def repeated(variant: Variant, count: int) -> Cost:
    with variant() as caller:
        caller(range(count))
        with effects(0):
            return caller(range(count)) / count


def repeated_above_bare(variant: Variant, count: int) -> Cost:
    with variant() as caller:
        caller(range(count))
        return above_bare(caller, count, runs=False)


def threaded(variant: Variant, count: int) -> Cost:
    shares = [range(thread * count, (thread + 1) * count) for thread in range(THREADS)]
    warm_ups = [range(-30 - 10 * thread, -20 - 10 * thread) for thread in range(THREADS)]
    with variant() as caller, ThreadPoolExecutor(THREADS) as threads:
        caller(WARM_UP)
        list(threads.map(caller, warm_ups))  # pools open their connections
        with effects(THREADS * count), timed() as cost:
            list(threads.map(caller, shares))
    return cost / (THREADS * count)


def run(bench: Bench) -> Iterator[Row]:
    variants = [floor, ours]
    if bench.has("dbos"):
        import dbos as _  # noqa: F401 - once, and not in every sample

        variants.append(dbos)
    in_fork(first, ours, 1)  # makes the signing key

    def seconds_a_call(
        sample: Callable[[Variant, int], Cost], among: list[Variant] = variants
    ) -> dict[str, float]:
        count = bench.size(160, 10)
        samples = {each.__name__: partial(in_fork, sample, each, count) for each in among}
        costs = interleave(samples, bench.size(7, 1), warm_up=False)
        return {name: cost.wall for name, cost in costs.items()}

    added = seconds_a_call(first)
    yield Row("Guarded call", added["ours"], "s", "DBOS step", added.get("dbos"), added["floor"], 3)

    # A replayed step never enters LangChain, so all of its time is overhead. So is the floor's.
    whole = seconds_a_call(repeated)
    row = partial(Row, peer="DBOS replayed step", theirs=whole.get("dbos"), floor=whole["floor"])
    yield row(
        "Repeated guarded call", seconds_a_call(repeated_above_bare, [ours])["ours"], target=4
    )
    yield row("Repeated guarded call, with LangChain's own time", whole["ours"])

    rate = {name: 1 / seconds for name, seconds in seconds_a_call(threaded).items()}
    work = f"Guarded calls, {THREADS} threads"
    yield Row(work, rate["ours"], "/s", "DBOS step", rate.get("dbos"), rate["floor"], 3)
