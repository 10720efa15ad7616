import asyncio
import gc
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest
from langchain.agents.middleware import ToolRetryMiddleware
from langchain_core.callbacks import AsyncCallbackHandler, BaseCallbackHandler
from langchain_core.output_parsers import StrOutputParser
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import ARORecorder, StoreError, guarded_tool, hookimpl, verify_artifact
from langchain_aro.capture.recording.spans import Recording
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger.leases import status_of
from langchain_aro.process.drivers import Async
from langchain_aro.store import Query
from langchain_aro.store.sqlite import SQLiteStore
from tests.support import (
    REQUEST,
    Scripted,
    count,
    die,
    events_of,
    happened,
    killed,
    refund,
    support_agent,
    with_body,
)

ORDER = {"order_id": "A1", "amount": 600}
chain = RunnableLambda(lambda n: n) | (lambda n: n)


def recorded(recorder, *others, run_key=None):
    return {"callbacks": [recorder.callback_handler(run_key), *others]}


def statuses(recorder):
    store = recorder.store
    return [status_of(claim, store.now()) for claim in store.claims(Query(kind="run"))]


async def sealed(recorder):
    """The only run, once it has been closed in the background."""
    async with asyncio.timeout(10):
        while recorder.core.open_runs:
            await asyncio.sleep(0.01)
    return await recorder.afinalize()


def test_threads_tasks_and_batches_share_one_handler(recorder):
    handler = recorder.callback_handler()
    config = {"callbacks": [handler]}
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: chain.invoke(n, config), range(20)))
    chain.batch(list(range(20, 40)), config)
    asyncio.run(chain.abatch(list(range(40, 60)), config))
    seen = []
    for run_id in handler.run_ids:
        artifact = recorder.finalize(run_id)
        first, *others = (event["input"] for event in events_of(artifact, "chain_started"))
        assert (others, verify_artifact(artifact.path).ok) == ([first, first], True)
        seen.append(first)
    assert sorted(seen) == list(range(60))


def test_a_killed_run_is_listed_and_sealed_as_crashed(recorder):
    agent = support_agent(with_body(refund, lambda order_id, amount: die()))
    killed(agent.invoke, REQUEST, recorded(recorder, run_key="ticket-1"))
    assert statuses(recorder) == ["crashed"]
    artifact = recorder.finalize("ticket-1")
    assert (artifact.status, verify_artifact(artifact.path).ok) == ("crashed", True)
    assert events_of(artifact, "tool_started")[-1]["input"] == ORDER


def test_events_reach_the_store_while_a_step_hangs():
    committed = threading.Event()

    class Observer:
        @hookimpl
        def aro_events_committed(self):
            committed.set()

    def hang(_):
        assert committed.wait(10)
        (run,) = recorder.store.claims(Query(kind="run"))
        return [event["type"] for event in read_events(recorder.store, run.run_id)]

    recorder = ARORecorder("shop", plugins=[Observer()])
    assert RunnableLambda(hang).invoke(1, recorded(recorder)) == ["run_started", "chain_started"]


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("guarded", [False, True])
@pytest.mark.parametrize("retried", [False, True])
def test_no_tool_runs_while_the_store_cannot_be_written(watched, is_async, guarded, retried):
    def full(batch):
        if count("model") >= 2:
            raise OSError("No space left on device")

    watched.store.before_commit = full
    agent = support_agent(
        guarded_tool(refund) if guarded else refund,
        middleware=[ToolRetryMiddleware(initial_delay=0)] if retried else [],
    )
    config = recorded(watched)
    with pytest.raises(StoreError, match="No space"):
        asyncio.run(agent.ainvoke(REQUEST, config)) if is_async else agent.invoke(REQUEST, config)
    assert (count("look_up"), count("refund"), count("model")) == (1, 0, 2)

    watched.store.before_commit = lambda batch: None
    deadline = time.monotonic() + 10
    while statuses(watched) != ["failed"] and time.monotonic() < deadline:
        time.sleep(0.01)
    assert verify_artifact(watched.finalize().path).run_status == "failed"


def test_no_tool_runs_while_another_process_holds_the_lock():
    recorder = ARORecorder("shop", store=SQLiteStore("store.db", timeout=0.05))
    chain.invoke(1, recorded(recorder))
    with closing(sqlite3.connect("store.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError):
            refund.invoke(ORDER, recorded(recorder))
    assert count("refund") == 0


async def test_the_event_loop_never_waits_on_the_store(watched):
    @guarded_tool(key="{text}")
    async def email(text: str) -> str:
        """Email the customer."""
        return "sent"

    watched.store.threads.clear()
    agent = support_agent(guarded_tool(refund), email)
    for _ in range(2):
        await agent.ainvoke(REQUEST, recorded(watched))
        await watched.afinalize()
    await Scripted(script=["Hi"]).ainvoke("Hi", recorded(watched))
    with pytest.raises(ZeroDivisionError):
        await RunnableLambda(lambda n: 1 / n).ainvoke(0, recorded(watched))
    assert watched.store.threads
    assert threading.current_thread() not in watched.store.threads


@pytest.mark.parametrize("guarded", [False, True])
async def test_cancelling_an_async_tool_cancels_the_run(recorder, guarded):
    started, answered = asyncio.Event(), asyncio.Event()

    @tool
    async def refund(order_id: str, amount: float) -> str:
        """Refund an order."""
        started.set()
        await answered.wait()
        happened("refunded")

    agent = support_agent(guarded_tool(refund) if guarded else refund)
    task = asyncio.create_task(agent.ainvoke(REQUEST, recorded(recorder)))
    await started.wait()
    task.cancel()
    await asyncio.wait([task])
    artifact = await recorder.afinalize()
    assert artifact.status == events_of(artifact, "tool_stopped")[0]["reason"] == "cancelled"
    answered.set()
    assert await recorder.core.drain.run(Async(), 10)
    assert (count("refunded"), recorder.ledger.in_doubt()) == (guarded, [])


@pytest.mark.parametrize("guarded", [False, True])
async def test_a_sync_tool_that_outlives_its_cancelled_run_is_still_recorded(recorder, guarded):
    started, proceed = threading.Event(), threading.Event()
    slow = with_body(refund, lambda order_id, amount: started.set() or (proceed.wait(10) and "ok"))
    agent = support_agent(guarded_tool(slow) if guarded else slow)
    task = asyncio.create_task(agent.ainvoke(REQUEST, recorded(recorder)))
    await asyncio.to_thread(started.wait)
    task.cancel()
    await asyncio.wait([task])
    proceed.set()
    artifact = await recorder.afinalize()
    assert (artifact.status, recorder.ledger.in_doubt()) == ("cancelled", [])
    assert events_of(artifact, "tool_finished")[-1]["output"]["content"] == "ok"


@tool
async def ping() -> str:
    """Never gets to run."""
    raise AssertionError


@pytest.mark.parametrize("target", [ping, RunnableLambda(lambda _: {}) | ping])
async def test_a_timeout_while_a_tools_start_is_stored_closes_the_run(watched, target):
    loop, expired = asyncio.get_running_loop(), threading.Event()

    def expire():
        limit.reschedule(0)
        loop.call_later(0.01, expired.set)

    def slow(batch):
        if any(b"tool_started" in chunk.lines for chunk in batch.chunks):
            loop.call_soon_threadsafe(expire)
            expired.wait(10)

    watched.store.before_commit = slow
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(None) as limit:
            await target.ainvoke({}, recorded(watched))
    assert (await sealed(watched)).status == "cancelled"


@pytest.mark.parametrize("target", [ping, RunnableLambda(lambda _: {}) | ping])
async def test_a_cancellation_inside_another_handler_closes_the_run(recorder, target):
    class Slow(AsyncCallbackHandler):
        async def on_chain_start(self, *args, **kwargs):
            task.cancel()

        on_tool_start = on_chain_start

    task = asyncio.create_task(target.ainvoke({}, recorded(recorder, Slow())))
    await asyncio.wait([task])
    assert (await sealed(recorder)).status == "cancelled"


@pytest.mark.parametrize("is_async", [False, True])
def test_a_tool_that_another_handler_refuses_does_not_keep_the_run_open(watched, is_async):
    class Veto(BaseCallbackHandler):
        raise_error = True

        def on_tool_start(self, *args, **kwargs):
            raise PermissionError

    agent, config = support_agent(), recorded(watched, Veto())
    with pytest.raises(PermissionError):
        asyncio.run(agent.ainvoke(REQUEST, config)) if is_async else agent.invoke(REQUEST, config)
    assert watched.finalize().status == "failed"


model = Scripted(script=["one two three"])
STREAMS = {
    "model": (model, "Hi"),
    "chain": (model | StrOutputParser(), "Hi"),
    "graph": (support_agent(), REQUEST),
}


@pytest.mark.parametrize("kind", STREAMS)
async def test_an_abandoned_stream_is_cancelled_and_a_finished_one_is_not(recorder, kind):
    target, request = STREAMS[kind]
    list(target.stream(request, recorded(recorder)))
    assert recorder.finalize().status == "completed"
    with closing(target.stream(request, recorded(recorder))) as stream:
        next(stream)
    assert recorder.finalize().status == "cancelled"
    stream = target.astream(request, recorded(recorder))
    await asyncio.create_task(anext(stream))
    await stream.aclose()
    assert (await sealed(recorder)).status == "cancelled"


async def test_many_runs_leave_nothing_behind(recorder):
    async def step(n):
        await asyncio.sleep(10 * (n % 5 == 0))

    async def some_runs():
        for n in range(50):
            with suppress(TimeoutError):
                async with asyncio.timeout(0.001 if n % 5 == 0 else None):
                    config = shared if n % 2 else recorded(recorder)
                    await RunnableLambda(step).ainvoke(n, config)
        gc.collect()
        return psutil.Process().num_fds(), sum(type(each) is Recording for each in gc.get_objects())

    shared = recorded(recorder)
    before, after = await some_runs(), await some_runs()
    assert after[0] <= before[0]
    assert after[1] <= before[1]
    assert (shared["callbacks"][0].spans, recorder.core.open_runs) == ({}, set())
    assert statuses(recorder).count("cancelled") == 20
