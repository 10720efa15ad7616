"""The wall time and bytes that `wrap()` adds to an agent, beside LangGraph's checkpointer."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from langchain_core.runnables import Runnable

from benchmarks import agents, peers
from benchmarks.harness import Bench, Cost, Growth, Result, Row, added_to, check, timed
from langchain_aro import ARORecorder, verify_artifact


def invoked(agent: Runnable, turns: int, config: Any = None, **options: Any) -> Cost:
    config = config or agents.new_run()
    with timed() as cost:
        state = agent.invoke(agents.REQUEST, config, **options)
    agents.check_answered(state, turns)
    return cost


def journaled(recorder: ARORecorder, agent: Runnable, turns: int) -> Cost:
    cost = invoked(agent, turns, config := agents.new_run())
    report = verify_artifact(recorder.finalize(agents.run_key(config)).path)
    check(report.ok and report.event_count > 4 * turns, "a whole artifact verifies")
    return cost


def checkpointed(agent: Runnable, turns: int) -> Cost:
    cost = invoked(agent, turns, config := agents.new_run(), durability="sync")
    agents.check_answered(agent.get_state(config).values, turns)
    return cost


def overhead(bench: Bench, turns: int, rounds: int) -> Row:
    recorder, agent = ARORecorder("bench"), agents.agent(turns)
    variants = {
        "ours": partial(journaled, recorder, recorder.wrap(agent, "agent"), turns),
    }
    with peers.sqlite_saver("whole.db") as whole, peers.sqlite_saver("delta.db") as delta:
        rivals = {
            "SqliteSaver": agents.agent(turns, checkpointer=whole),
            "SqliteSaver, DeltaChannel": agents.agent(
                turns, checkpointer=delta, state_schema=peers.DeltaState
            ),
        }
        if bench.peers:
            variants |= {name: partial(checkpointed, each, turns) for name, each in rivals.items()}
        costs = added_to(partial(invoked, agent, turns), variants, rounds)
    added = {variant: cost.wall for variant, cost in costs.items()}
    best = min(rivals, key=lambda name: added.get(name, 0))
    return Row(
        f"`wrap()`, agent of {turns} turns", added["ours"], "s", best, added.get(best), target=2
    )


def artifact_size(turns: int) -> int:
    recorder = ARORecorder("bench")
    journaled(recorder, recorder.wrap(agents.agent(turns), "agent"), turns)
    return (recorder.output_dir / "run.json").stat().st_size


def delta_size(turns: int) -> int:
    with peers.sqlite_saver("size.db") as saver:
        checkpointed(agents.agent(turns, checkpointer=saver, state_schema=peers.DeltaState), turns)
    return Path("size.db").stat().st_size


def run(bench: Bench) -> Iterator[Result]:
    for turns, rounds in bench.size([(10, 31), (50, 11), (200, 5)], [(10, 1)]):
        yield overhead(bench, turns, rounds)
    turns = bench.size(200, 5)
    size = artifact_size(turns)
    yield Row(
        f"Artifact size, {turns} turns",
        size,
        "B",
        "DeltaChannel's database",
        delta_size(turns) if bench.peers else None,
        floor=1024 * turns,
        target=2,
    )
    yield Growth(
        f"Artifact size, {turns} and {10 * turns:,} turns", size, artifact_size(10 * turns), "B"
    )
