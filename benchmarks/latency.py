"""What a waiting user feels: stalls of the event loop, the first token, and the idle patches."""

import asyncio
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from langchain_core.runnables import Runnable

from benchmarks import agents, peers, shapes
from benchmarks.forks import in_fork
from benchmarks.harness import Bench, Cost, Row, check, interleave, timed
from langchain_aro import ARORecorder

TICK = 0.001


async def _longest_stall(agent: Runnable, job: shapes.Job, runs: int) -> Cost:
    """The latest that a timer fired while these runs went on."""
    inputs = [job.new_input() for _ in range(runs)]
    agents.calls.clear()
    work = asyncio.gather(*(agent.ainvoke(each, agents.new_run()) for each in inputs))
    longest = 0.0
    while not work.done():
        due = time.perf_counter() + TICK
        await asyncio.sleep(TICK)
        longest = max(longest, time.perf_counter() - due)
    await work
    check(len(agents.calls) == runs * job.calls, "every run made its calls")
    return Cost(wall=longest)


def stall(agent: Runnable, job: shapes.Job, runs: int) -> Cost:
    return asyncio.run(_longest_stall(agent, job, runs))


def stalls(bench: Bench, recorder: ARORecorder) -> Iterator[Row]:
    loads = [
        ("100 runs of 3 turns at once", shapes.turns(3), 100),
        ("a run of 200 turns", shapes.turns(200), 1),
        ("a run with a 3 MB image", shapes.image(3000), 1),
        ("a run with 2 MB of documents", shapes.documents(100), 1),
        ("a run with 1,000 earlier messages", shapes.history(1000), 1),
    ]
    for what, job, runs in bench.size(loads, [("2 runs at once", shapes.turns(1), 2)]):
        variants = {
            "ours": partial(stall, recorder.wrap(job.runnable, "job"), job, runs),
            "bare": partial(stall, job.runnable, job, runs),
        }
        costs = interleave(variants, bench.size(3, 1), warm_up=False)
        yield Row(f"Longest stall, {what}", costs["ours"].wall, floor=costs["bare"].wall)


def first_token(agent: Runnable, job: shapes.Job, **options: Any) -> Cost:
    given = job.new_input()
    with timed() as cost:
        tokens = agent.stream(given, agents.new_run(), stream_mode="messages", **options)
        first, _ = next(tokens)
    check(first.text == "All " and list(tokens), "the reply came a word at a time")
    return cost


def first_async_token(agent: Runnable, job: shapes.Job) -> Cost:
    async def read(given: Any) -> Cost:
        with timed() as cost:
            tokens = agent.astream(given, agents.new_run(), stream_mode="messages")
            first, _ = await anext(tokens)
        check(first.text == "All " and [t async for t in tokens], "the reply came a word at a time")
        return cost

    return asyncio.run(read(job.new_input()))


def first_tokens(bench: Bench, recorder: ARORecorder) -> Iterator[Row]:
    agent = agents.agent(0)
    wrapped = recorder.wrap(agent, "agent")
    short, long = shapes.turns(0), shapes.history(100)
    with peers.sqlite_saver("checkpoints.db") as saver:
        saving = agents.agent(0, checkpointer=saver)
        for what, read, job in [
            ("`stream`", first_token, short),
            ("`stream` after 100 earlier messages", first_token, long),
            ("`astream`", first_async_token, short),
        ]:
            variants = {"ours": partial(read, wrapped, job), "bare": partial(read, agent, job)}
            if bench.peers and read is first_token:
                variants["SqliteSaver"] = partial(read, saving, job, durability="sync")
            took = {k: cost.wall for k, cost in interleave(variants, bench.size(21, 1)).items()}
            peer = "SqliteSaver" if "SqliteSaver" in took else ""
            yield Row(f"First token, {what}", took["ours"], "s", peer, took.get(peer), took["bare"])


def outside_a_run(call: Callable[[], object], count: int, patched: bool) -> Cost:
    if patched:
        ARORecorder("bench").wrap(agents.chain(), "unused")
    check(_is_patched() == patched, "only wrap() patches LangChain")
    passes = []
    for _ in range(5):
        with timed() as cost:
            for _ in range(count):
                call()
        passes.append(cost / count)
    return min(passes, key=lambda cost: cost.cpu)  # noise is larger than what is looked for


def _is_patched() -> bool:
    return hasattr(type(agents.fetch).run, "__wrapped__")


def idle_patches(bench: Bench) -> Iterator[Row]:
    calls = {
        "tool": partial(agents.fetch.invoke, {"page": 0}),
        "model": partial(agents.Scripted().invoke, "Hello"),
    }
    for what, call in calls.items():
        sample = partial(in_fork, outside_a_run, call, bench.size(100, 2))
        variants = {"patched": partial(sample, True), "plain": partial(sample, False)}
        costs = interleave(variants, bench.size(9, 1), warm_up=False)
        work = f"CPU time of a {what} call outside any run, once patched"
        yield Row(work, costs["patched"].cpu, floor=costs["plain"].cpu)


def run(bench: Bench) -> Iterator[Row]:
    yield from idle_patches(bench)  # first, while this process is still unpatched
    recorder = ARORecorder("bench")
    yield from first_tokens(bench, recorder)
    yield from stalls(bench, recorder)
