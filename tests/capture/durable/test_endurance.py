import asyncio
import gc
import sys
import threading
from itertools import count

import psutil
import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import guarded_tool
from langchain_aro.store import Query

BATCH = 20


@pytest.mark.soak
@pytest.mark.parametrize("runs", [4_000, 10_000])
async def test_many_runs_through_one_recorder_leave_nothing_behind(recorder, runs):
    """Some are wrapped, some share a handler, and some have their own. A tenth are cancelled."""

    @guarded_tool
    async def pay(number: int) -> int:
        """Pay."""
        return number

    async def work(job):
        if job["number"] % 20 in (0, 1):
            tasks[job["number"]].cancel()
            await asyncio.Event().wait()
        return await pay.ainvoke(job) if job["number"] % 20 in (2, 5) else job

    chain, shared, numbers = RunnableLambda(work), recorder.callback_handler(), count()
    durable, tasks, process = recorder.wrap(chain, "job"), {}, psutil.Process()

    def start(number):
        if number % 5 == 0:
            return durable.ainvoke({"number": number})
        handler = shared if number % 2 else recorder.callback_handler()
        return chain.ainvoke({"number": number}, {"callbacks": [handler]})

    async def after(more):
        for _ in range(more // BATCH):
            for number in (next(numbers) for _ in range(BATCH)):
                tasks[number] = asyncio.create_task(start(number))
            await asyncio.wait(tasks.values())
            assert sum(task.cancelled() for task in tasks.values()) == 2
            tasks.clear()
        gc.collect()
        return sys.getallocatedblocks(), threading.active_count(), process.num_fds()

    blocks, threads, descriptors = await after(3000)  # the bounded caches fill up
    blocks_later, threads_later, descriptors_later = await after(runs - 3000)
    assert blocks_later - blocks < (runs - 3000) / 2  # half an object for each run
    assert threads_later <= threads + 16  # the pools are bounded, and may not have been full
    assert descriptors_later <= descriptors + 2
    states = [claim.state for claim in recorder.store.claims(Query(kind="run"))]
    assert (states.count("completed"), states.count("cancelled")) == (runs * 9 // 10, runs // 10)
