"""CPU time of many runs: at once, and in a row on one LangGraph thread."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from langchain_core.runnables import Runnable
from langgraph.checkpoint.memory import InMemorySaver

from benchmarks import agents
from benchmarks.forks import in_fork
from benchmarks.harness import Bench, Cost, Growth, check, interleave, timed
from langchain_aro import ARORecorder, verify_artifact

TURNS = 2

# Makes this many runs of an agent, given the way to protect it. Returns their cost and run keys.
Crowd = Callable[[Callable[[Runnable], Runnable], int], tuple[Cost, list[str]]]


def _at_once(
    call: Callable[..., list], protect: Callable[[Runnable], Runnable], count: int
) -> tuple[Cost, list[str]]:
    agent, configs = protect(agents.agent(TURNS)), [agents.new_run() for _ in range(count)]
    with timed() as cost:
        states = call(agent, [agents.REQUEST] * count, configs)
    for state in states:
        agents.check_answered(state, TURNS)
    return cost, [agents.run_key(config) for config in configs]


def tasks(agent: Runnable, inputs: list, configs: list) -> list:
    return asyncio.run(agent.abatch(inputs, configs))


def threads(agent: Runnable, inputs: list, configs: list) -> list:
    return agent.batch(inputs, [config | {"max_concurrency": 32} for config in configs])


def one_thread(protect: Callable[[Runnable], Runnable], count: int) -> tuple[Cost, list[str]]:
    """The cost of the last of `count` requests, whose prompts hold all the earlier ones."""
    agent = agents.agent(TURNS, checkpointer=InMemorySaver())
    protected, configs = protect(agent), [agents.new_run(thread_id="chat") for _ in range(count)]
    for config in configs:
        with timed() as cost:
            state = protected.invoke(agents.REQUEST, config)
    check(len(state["messages"]) == count * (2 * TURNS + 2), "the thread kept every message")
    return cost, [agents.run_key(config) for config in configs]


def bare(crowd: Crowd, count: int) -> Cost:
    return crowd(lambda agent: agent, count)[0]


def wrapped(crowd: Crowd, count: int) -> Cost:
    recorder = ARORecorder("bench")
    agents.calls.clear()
    cost, keys = crowd(partial(recorder.wrap, name="agent"), count)
    check(len(agents.calls) == count * (2 * TURNS + 1), "every run made its own calls, once")
    sample = keys[:: -max(1, count // 10)]
    check(all(verify_artifact(recorder.finalize(key).path) for key in sample), "artifacts verify")
    return cost


def run(bench: Bench) -> Iterator[Growth]:
    crowds: list[tuple[str, Crowd, int]] = [
        ("runs at once, as tasks", partial(_at_once, tasks), 100),
        ("runs on 32 threads", partial(_at_once, threads), 100),
        ("requests on one LangGraph thread: the last", one_thread, 10),
    ]
    for what, crowd, usual in crowds:
        size = bench.size(usual, 1)
        variants = {
            f"{way.__name__} {count}": partial(in_fork, _warm, way, crowd, count)
            for way in (wrapped, bare)
            for count in (size, 10 * size)
        }
        small, large, *plain = (
            cost.cpu for cost in interleave(variants, 1, warm_up=False).values()
        )
        yield Growth(f"{size} and {10 * size:,} {what}", small, large, bare=tuple(plain))


def _warm(way: Callable[[Crowd, int], Cost], crowd: Crowd, count: int) -> Cost:
    way(crowd, 1)
    return way(crowd, count)
