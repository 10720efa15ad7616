"""Each page of the console, on a large store and on one of 100 runs."""

import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from langchain_aro_console import Person, create_app
from langchain_aro_console.waiting import Waiting
from langchain_core.language_models import FakeListChatModel
from langchain_core.runnables import RunnableLambda
from starlette.testclient import TestClient

from benchmarks.harness import Bench, Cost, Table, check, interleave, median, timed
from langchain_aro import ApprovalRequiredError, ARORecorder, Budget, Projects, guarded_tool
from langchain_aro.store import ANY, Batch, Put, Query, Store

URL = "https://console.example"
SMALL, SMALL_PENDING = 100, 20
MOST = 2.0

# Each page, and something that it must show in either store.
PAGES = {
    "Inbox": ("/", "This refund needs approval"),
    "An approval": ("/approvals/{request}", "This refund needs approval"),
    "Runs": ("/runs", "ticket-99<"),
    "Runs, by status and action": ("/runs?status=completed&tool=refund", "ticket-99<"),
    "Runs, paused, by action": ("/runs?status=interrupted&tool=refund", "ticket-19<"),
    "Runs, by key": ("/runs?q=ticket-7", "ticket-7<"),
    "A run": ("/runs/{run}", "Verified"),
    "Effects": ("/effects", "50 effects"),
    "Effects, amount over 50": ("/effects?argument=amount&test=>&value=50", "50 effects"),
    "Effects, when none match": ("/effects?argument=amount&value=1", 'class="empty"'),
    "Controls": ("/controls", "Refunds budget"),
    "Evidence": ("/evidence", "A trusted key"),
}


def fill(path: Path, runs: int, pending: int) -> dict[str, str]:
    """The pending runs and the newest 100 are real. The others are copies of a finished one."""
    budget = Budget("refunds", max=10**9, sum="amount", per="customer")

    @guarded_tool(key="{order}", approve=lambda amount: amount > 500, budgets=[budget])
    def refund(order: int, customer: str, amount: int) -> str:
        """Refund an order."""
        return "refunded"

    def work(order: dict) -> str:
        FakeListChatModel(responses=["I will refund it."]).invoke("It arrived broken.")
        return refund.invoke(order)

    recorder = ARORecorder("bench", store=path)
    desk = recorder.wrap(RunnableLambda(work), "desk")
    for number in range(SMALL_PENDING - pending, SMALL):
        amount = 600 if number < SMALL_PENDING else 100
        order = {"order": number, "customer": f"c-{number % 20}", "amount": amount}
        with suppress(ApprovalRequiredError):
            desk.invoke(order, {"configurable": {"run_key": f"ticket-{number}"}})
    _copy_newest(recorder.store, runs - SMALL - pending + SMALL_PENDING)
    waiting = recorder.ledger.awaiting_approval()
    check(len(waiting) == pending, "every request waits")
    check(len(recorder.store.claims(Query(kind="run"))) == runs, "the store holds every run")
    return {"request": waiting[0].id, "run": recorder.ledger.find_run("ticket-99").run_id}


def _copy_newest(store: Store, count: int) -> None:
    (model,) = store.claims(Query(kind="run", limit=1))
    claims, chunks = store.claims(Query(run_id=model.run_id)), list(store.chunks(model.run_id))
    labels = store.labels(model.run_id)
    for first in range(0, count, 1000):
        puts, more_chunks, more_labels = [], [], []
        for number in range(first, min(first + 1000, count)):
            copy = {"run_id": str(uuid.uuid4()), "created_at": model.created_at - 3600 - number}
            puts += [Put(claim._replace(id=uuid.uuid4().hex, **copy), ANY) for claim in claims]
            more_chunks += [chunk._replace(run_id=copy["run_id"]) for chunk in chunks]
            more_labels += [
                label._replace(value=label.value.replace("ticket-99", f"old-{number}"), **copy)
                for label in labels
            ]
        store.commit(Batch(puts=puts, chunks=more_chunks, labels=more_labels))


def _burst(client: TestClient, address: str, expected: str, seconds: float) -> Cost:
    """The median of one request after another, some of which meet a reading of the list."""
    costs, end = [], time.monotonic() + seconds
    while not costs or time.monotonic() < end:
        with timed() as cost:
            page = client.get(address)
        check(expected in page.text, f"{address} shows {expected!r}")
        costs.append(cost)
    for thread in threading.enumerate():  # so that the other store does not pay for that reading
        if isinstance(thread, threading.Timer):
            thread.join()
    return median(costs)


def run(bench: Bench) -> Iterator[Table]:
    sizes = {"small": (SMALL, SMALL_PENDING), "large": bench.size((100_000, 2_000), (400, 40))}
    seconds, rounds = bench.size((0.5, 5), (0.0, 1))
    person, rows, stores, readings = Person("finance", {"*": "approver"}), [], {}, []
    with ExitStack() as stack:
        for size, (runs, pending) in sizes.items():
            ids = fill(path := Path(f"{size}.db"), runs, pending)
            app = create_app(path, url=URL, authenticate=lambda _: person)
            stores[size] = stack.enter_context(TestClient(app, URL)), ids
            with timed() as cost:
                Waiting(Projects(path)).read()
            readings.append(_ms(cost.cpu))
        for name, (address, expected) in PAGES.items():
            bursts = {
                size: partial(_burst, client, address.format(**ids), expected, seconds)
                for size, (client, ids) in stores.items()
            }
            small, large = (cost.cpu for cost in interleave(bursts, rounds).values())
            verdict = "met" if large <= MOST * small else "MISSED"
            rows.append((name, _ms(small), _ms(large), f"{large / small:.2f}x", verdict))
    columns = [f"{runs:,} runs, {pending:,} pending" for runs, pending in sizes.values()]
    yield Table(
        ["Page", *columns, "Ratio", f"At most {MOST:g}x"],
        rows,
        "The median CPU time of a page on SQLite. Reading the whole list of pending items takes"
        f" {' and '.join(readings)}. Pages share that list and read a long one in the background,"
        " so only the first page after an idle spell waits for it.",
    )


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"
