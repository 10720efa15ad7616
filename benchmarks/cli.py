"""The operator's commands, as whole processes, on a large store and on one of 10 runs."""

import json
import subprocess
import sys
import uuid
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from langchain_core.runnables import RunnableLambda

from benchmarks.harness import Bench, Cost, Row, check, interleave, timed
from langchain_aro import ApprovalRequiredError, ARORecorder, guarded_tool
from langchain_aro.store import ANY, Batch, Put, Query

# Each command, and how many items it must find in either store.
COMMANDS = {
    "status": 1,
    "runs --limit 5": 5,
    "runs --status paused": 1,
    "runs --status completed --tool refund --limit 5": 5,
    "runs --label customer=c-3 --project bench": 1,
    "runs --status paused --tool refund": 1,
    "runs --status failed --since 1h": 0,
}


def fill(path: Path, runs: int) -> None:
    """Ten real runs, one of them paused, and older copies of a finished one's rows."""

    @guarded_tool(key="{order}", approve=lambda order: order == 5)
    def refund(order: int) -> str:
        """Refund an order."""
        return "refunded"

    recorder = ARORecorder("bench", store=path)
    durable, store = recorder.wrap(RunnableLambda(refund.invoke), "desk"), recorder.store
    for order in range(10):
        with suppress(ApprovalRequiredError):
            durable.invoke({"order": order}, {"metadata": {"customer": f"c-{order}"}})

    (model,) = store.claims(Query(kind="run", limit=1))
    claims, chunks = store.claims(Query(run_id=model.run_id)), list(store.chunks(model.run_id))
    labels = store.labels(model.run_id)
    for first in range(10, runs, 1000):
        puts, more_chunks, more_labels = [], [], []
        for number in range(first, min(first + 1000, runs)):
            copy = {"run_id": str(uuid.uuid4()), "created_at": model.created_at - 60 * number}
            puts += [Put(claim._replace(id=uuid.uuid4().hex, **copy), ANY) for claim in claims]
            more_chunks += [chunk._replace(run_id=copy["run_id"]) for chunk in chunks]
            more_labels += [
                label._replace(value=label.value.replace("c-9", f"c-{number}"), **copy)
                for label in labels
            ]
        store.commit(Batch(puts=puts, chunks=more_chunks, labels=more_labels))
    check(len(store.claims(Query(kind="run"))) == runs, "the store holds every run")
    store.close()


def aro(command: str, store: Path) -> Cost:
    words = [Path(sys.executable).with_name("aro"), *command.split(), "--json", "--store", store]
    with timed() as cost:
        found = json.loads(subprocess.run(words, check=True, capture_output=True).stdout)
    items = found["awaiting_approval"] if command == "status" else found
    check(len(items) == COMMANDS[command], f"`aro {command}` finds what is there")
    return cost


def run(bench: Bench) -> Iterator[Row]:
    runs, small, large = bench.size(100_000, 200), Path("small.db"), Path("large.db")
    fill(small, 10)
    fill(large, runs)
    for command in COMMANDS:
        variants = {"large": partial(aro, command, large), "small": partial(aro, command, small)}
        costs = interleave(variants, bench.size(9, 1), warm_up=not bench.quick)
        work = f"`aro {command}` on {runs:,} runs"
        yield Row(work, costs["large"].wall, "s", "on 10 runs", costs["small"].wall, target=1 / 1.5)
