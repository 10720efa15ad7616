"""`wrap()` on a PostgreSQL across a network, beside LangGraph's checkpointer on the same one.

The server is our own, on loopback, behind a relay that holds each request back.
"""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial

from benchmarks import agents, wrapping
from benchmarks.harness import Bench, Result, Row, Table, added_to
from langchain_aro import ARORecorder
from tests.store.proxy import Proxy
from tests.store.servers import Missing, Postgres

DELAY = 0.001


class Distant(Proxy):
    def fault_for(self, request: bytes) -> None:
        self.requests += 1
        time.sleep(DELAY)


def overhead(bench: Bench, relay: Distant, url: str, turns: int) -> tuple[Row, list[object]]:
    with ExitStack() as stack:
        recorder, agent = ARORecorder("bench", store=url), agents.agent(turns)
        stack.enter_context(closing(recorder.store))
        durable = recorder.wrap(agent, "agent")
        variants = {"ours": partial(wrapping.journaled, recorder, durable, turns)}
        if bench.has("langgraph.checkpoint.postgres"):
            from langgraph.checkpoint.postgres import PostgresSaver

            saver = stack.enter_context(PostgresSaver.from_conn_string(url))
            saver.setup()
            rival = agents.agent(turns, checkpointer=saver)
            variants["peer"] = partial(wrapping.checkpointed, rival, turns)
        costs = added_to(partial(wrapping.invoked, agent, turns), variants, bench.size(21, 1))
        before = relay.requests
        wrapping.invoked(durable, turns)
        trips = relay.requests - before
    theirs = costs["peer"].wall if "peer" in costs else None
    work = f"`wrap()` on remote PostgreSQL, {turns} turn{'s' * (turns > 1)}"
    return Row(work, costs["ours"].wall, "s", "PostgresSaver", theirs, target=3), [work, trips]


def run(bench: Bench) -> Iterator[Result]:
    try:
        server = Postgres(sync=True)
    except Missing as missing:
        yield Table(["Not run"], [[f"This workload {missing}."]])
        return
    with server, Distant(server.port) as relay:
        url = server.url(port=relay.port)
        rows, trips = zip(*(overhead(bench, relay, url, turns) for turns in (1, 10)), strict=True)
    yield from rows
    yield Table(["Work", "Round trips"], trips)
