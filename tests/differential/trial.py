"""Running a program bare, wrapped, and wrapped with faults, and comparing what each run did.

`python -m tests.differential.trial FIRST LAST` does so for a range of seeds.
"""

import asyncio
import gc
import logging
import os
import random
import sqlite3
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import AsyncExitStack, closing
from pathlib import Path

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.types import Command

from langchain_aro import ApprovalRequiredError, ARORecorder, InDoubtError, verify_artifact
from langchain_aro.process.drivers import run_blocking
from tests.differential.build import Builder
from tests.differential.programs import generate
from tests.differential.world import Injected, MortalStore, World, shape
from tests.support import in_child

PASSING = (Injected, asyncio.CancelledError, InDoubtError, ApprovalRequiredError)
"""What a client answers by sending its request again, once on-call has done its part."""


def mismatch(seed, tally):
    """How the runs of this seed's program differ, or `None`."""
    program, rng = generate(seed), random.Random(seed)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        undisturbed = finish(program, Path(folder, "undisturbed"), [])
        # Plain LangGraph repeats an effect in a retry or before an interrupt, and has no guard.
        if not program.uses("retry", "policy", "ask_first", "ask_last", "guarded", "approved"):
            bare = finish(program, Path(folder, "bare"), [], is_wrapped=False)
            tally["compared with the bare run"] += 1
            if difference := compare(bare, undisturbed):
                return f"{seed}: wrapping changes the run: {difference}\n{program}"
        ticks = max((count for (count,) in undisturbed.rows("ticks")), default=1)
        kinds = ["kill", "kill", "error", *(["cancel"] * program.is_async)]
        faults = [
            (
                kind := rng.choice(kinds),
                rng.randrange(1 + ticks * (1 + (kind == "kill")) // (1 + n)),
            )
            for n in range(rng.randint(1, 3))
        ]
        faulted = finish(program, Path(folder, "faulted"), faults, rng)
        tally.update(kind for kind, _ in faulted.rows("fault"))
        tally.update(programs=1, deploys=faulted.release, doubts=len(faulted.rows("resolved")))
        if difference := compare(undisturbed, faulted):
            return f"{seed}: after {faulted.rows('fault')}: {difference}\n{program}"
    return None


def compare(expected, got):
    if errors := expected.rows("error") + got.rows("error"):
        return errors[0][0]
    if extra := got.effects() - expected.effects():
        return f"repeated {extra}"
    if missing := expected.effects() - got.effects():
        return f"lost {missing}"
    return "another output" if got.rows("output")[:1] != expected.rows("output")[:1] else None


def finish(program, folder, faults, rng=None, *, is_wrapped=True):
    """Start workers, each with the next fault, until one of them ends the run."""
    folder.mkdir()
    faults = list(faults)
    for number in range(100):
        fault = faults.pop(0) if faults else None
        release = number if rng and program.deploys else 0
        world = World(folder, fault, release, rng.random() if rng else 0)
        job = program, world, is_wrapped, bool(rng and number and rng.random() < 0.3)
        # A cursor that was cancelled locks the checkpointer's file until its process ends.
        may_lock = program.saver == "sqlite" and program.is_async
        in_child(work, *job) if may_lock or (fault and fault[0] == "kill") else work(*job)
        if world.rows("output") or world.rows("error"):
            return world
    world.note("error", "it never ends")
    return world


def work(program, world, is_wrapped, recovers):
    """One worker's life."""
    try:
        with closing(MortalStore(world)) as store:
            recorder = ARORecorder("shop", world.folder, store=store) if is_wrapped else None
            logic = serve(program, world, recorder, recovers)
            output = asyncio.run(logic) if program.is_async else run_blocking(logic)
            assert not recorder or verify_artifact(recorder.finalize("key").path).ok
            world.note("output", shape(output))
    except PASSING:
        pass
    except Exception:
        world.note("error", traceback.format_exc(-4))
    world.note("ticks", next(world.ticks))


async def serve(program, world, recorder, recovers):
    async with AsyncExitStack() as stack:
        saver, path = InMemorySaver() if program.saver else None, str(world.folder / "threads.db")
        if program.saver == "sqlite" and program.is_async:
            saver = await stack.enter_async_context(AsyncSqliteSaver.from_conn_string(path))
        elif program.saver == "sqlite":
            saver = SqliteSaver(
                stack.enter_context(closing(sqlite3.connect(path, check_same_thread=False)))
            )
        if program.is_async:
            loop, task = asyncio.get_running_loop(), asyncio.current_task()
            world.cancel = lambda: loop.call_soon_threadsafe(task.cancel)
        agent = Builder(program, world, recorder is not None).top(saver)
        if recorder:
            agent = recorder.wrap(agent, "program")
            be_on_call(recorder.ledger, world)
        if recovers:
            for recovery in await agent.arecover() if program.is_async else agent.recover():
                if recovery.error:
                    raise recovery.error
        return await converse(program, world, agent)


def be_on_call(ledger, world):
    """Tell the truth about each doubt, and approve everything."""
    made = {key: result for _, _, key, result in world.rows("effect")}
    for doubt in ledger.in_doubt():
        result = made.get(doubt.provider_key)
        ledger.resolve(doubt.id, by="on-call", executed=result is not None, result=result)
        world.note("resolved", doubt.tool)
    for request in ledger.awaiting_approval():
        ledger.approve(request.id, by="finance")


async def converse(program, world, agent):
    """Send the client's last request again, and answer each question."""
    is_graph, answers = program.body[0] == "graph", world.rows("answer")
    given = Command(resume=answers[-1][0]) if answers else {"value": "0:0"} if is_graph else "0:0"
    config = {"configurable": {"run_key": "key", **({"thread_id": "t"} if program.saver else {})}}
    options = {"durability": program.durability} if program.durability else {}
    for _ in range(100):
        if not program.streams:
            call = agent.ainvoke if program.is_async else agent.invoke
            output = call(given, config, **options)
            chunks = [await output if program.is_async else output]
        else:
            options |= {"stream_mode": "values"} if is_graph else {}
            stream = (agent.astream if program.is_async else agent.stream)(given, config, **options)
            chunks = [chunk async for chunk in stream] if program.is_async else list(stream)
        if not is_graph:
            return "".join(chunks)
        asked = [each for chunk in chunks for each in (chunk or {}).get("__interrupt__", ())]
        if not asked:
            return chunks[-1]["value"]
        world.note("answer", answer := {each.id: f"yes to {each.value}" for each in asked})
        given = Command(resume=answer)
    raise AssertionError("It asks for ever")


if __name__ == "__main__":
    os.environ["ARO_HOME"] = tempfile.mkdtemp()
    logging.disable()
    gc.freeze()
    tally = Counter()
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        if found := mismatch(seed, tally):
            tally["mismatches"] += 1
            print(found, flush=True)
    print(dict(tally))
    sys.exit(bool(tally["mismatches"]))
