"""A budgeted call beside a plain guarded one, after few charges and after many."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import count, product

from benchmarks import agents
from benchmarks.guarding import call_each
from benchmarks.harness import Bench, Cost, Result, Table, check, interleave
from benchmarks.postgres import emptied
from benchmarks.tables import figure
from langchain_aro import ARORecorder, Budget, guarded_tool
from tests.store.servers import Missing, Postgres

CALLS = 20
SEALING_SECONDS = 6


def costs(store: str | None, many: int, rounds: int) -> dict[str, Cost]:
    """Of one call, with LangChain's own time. The three take turns on one store."""
    recorder, pages = ARORecorder("bench", store=store), count()

    def tool_with(*budgets: Budget) -> partial[Cost]:
        tool = guarded_tool(agents.fetch, key="page:{page}", budgets=budgets, recorder=recorder)
        return partial(call_each, tool.invoke)

    def budgeted(name: str, charges: int) -> partial[Cost]:
        caller = tool_with(Budget(name, 10**15, sum="page", per=lambda: "acme", window=86_400))
        for _ in range(0, charges, 100):
            caller([next(pages) for _ in range(100)])
        return caller

    def sample(caller: partial[Cost]) -> Cost:
        return caller([next(pages) for _ in range(CALLS)]) / CALLS

    with closing(recorder.store):
        plain, old = tool_with(), budgeted("old", many)
        young = [budgeted(f"young {n}", 100) for n in range(rounds)]  # each is timed only once
        recorder.core.unsealed.seal()
        samples = {
            "plain": partial(sample, plain),
            "few": lambda: sample(young.pop()),
            "many": partial(sample, old),
        }
        found = interleave(samples, rounds, warm_up=False)
        time.sleep(SEALING_SECONDS)  # the last batch is sealed while the server is there
        check(len(recorder.ledger.budgets()) == rounds + 1, "every budget was charged")
        return found


def run(bench: Bench) -> Iterator[Result]:
    many, rounds = bench.size(100_000, 200), bench.size(31, 1)
    found = {"SQLite": costs(None, many, rounds)}
    with suppress(Missing), Postgres(sync=True) as server:
        found["PostgreSQL"] = costs(emptied(server), many, rounds)
    rows = []
    for (store, each), clock in product(found.items(), ("wall", "cpu")):
        plain, few, most = (getattr(each[name], clock) for name in ("plain", "few", "many"))
        times = (figure(seconds, "s") for seconds in (plain, few, most))
        rows.append([f"{store}, {clock} time", *times, f"{max(few, most) / plain:.2f}x"])
    columns = ["Store", "Plain guarded call", "After 100 charges", f"After {many:,}", "Times plain"]
    yield Table(columns, rows, "The target is at most 1.5 times a plain guarded call.")
