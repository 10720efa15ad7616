"""Callers that leave, workers that freeze, and work that outlives its run."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time

import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder, ConflictError, guarded_tool, verify_artifact
from tests.support import (
    REQUEST,
    Scripted,
    count,
    email,
    events_of,
    happened,
    keyed,
    refund,
    support_agent,
    with_body,
)
from tests.wrapper.graphs import line, texts


async def cancel_when(started, work):
    task = asyncio.ensure_future(work)
    await asyncio.to_thread(started.wait)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task


async def test_a_sync_tool_that_outlives_its_caller_is_recorded_and_not_repeated(recorder):
    started, release = threading.Event(), threading.Event()
    slow = with_body(
        refund, lambda **args: (started.set(), release.wait(), refund.func(**args))[-1]
    )
    durable = recorder.wrap(support_agent(slow), "s")
    await cancel_when(started, durable.ainvoke(REQUEST, keyed()))
    retry = asyncio.ensure_future(durable.ainvoke(REQUEST, keyed()))
    await asyncio.sleep(0.2)
    release.set()
    assert texts(await retry)[-1] == "Refunded and emailed."
    assert (count("refund"), recorder.ledger.in_doubt()) == (1, [])


async def test_a_sync_node_that_outlives_its_caller_starts_no_more_effects(recorder):
    started, release, left = threading.Event(), threading.Event(), threading.Event()

    def node():
        started.set(), release.wait()
        try:
            email.invoke({"text": "Hi"})
        finally:
            left.set()

    durable = recorder.wrap(line(node), "s")
    await cancel_when(started, durable.ainvoke({"log": []}, keyed()))
    release.set()
    await asyncio.to_thread(left.wait)
    await durable.ainvoke({"log": []}, keyed())
    assert count("email") == 1


@pytest.mark.parametrize("delay", [0, 0.001, 0.003, 0.01, 0.02, 0.04])
async def test_a_cancellation_at_any_moment_leaves_a_run_that_resumes(recorder, delay):
    durable = recorder.wrap(support_agent(), "s")
    await durable.ainvoke(REQUEST, keyed("warm"))
    task = asyncio.ensure_future(durable.ainvoke(REQUEST, keyed()))
    await asyncio.sleep(delay)
    task.cancel()
    await asyncio.wait([task])
    assert texts(await durable.ainvoke(REQUEST, keyed()))[-1] == "Refunded and emailed."
    assert count("refund") == 2


def test_an_abandoned_stream_is_cancelled_and_its_half_reply_is_not_kept(recorder):
    durable = recorder.wrap(Scripted(script=["one two three"]), "s")
    stream = durable.stream("Hi", keyed())
    next(stream)
    stream.close()
    assert recorder.finalize().status == "cancelled"
    assert durable.invoke("Hi", keyed()).text == "one two three"


async def test_an_abandoned_async_stream_resumes(recorder):
    durable = recorder.wrap(support_agent(), "s")
    async for chunk in durable.astream(REQUEST, keyed()):
        if "tools" in chunk and count("refund"):
            break
    await durable.ainvoke(REQUEST, keyed())
    assert (count("refund"), count("email"), count("model")) == (1, 1, 4)


def test_interleaved_streams_and_their_consumer_stay_apart(recorder):
    durable = recorder.wrap(support_agent(), "s")
    for _ in zip(
        durable.stream(REQUEST, keyed("a")), durable.stream(REQUEST, keyed("b")), strict=True
    ):
        email.invoke({"text": "Not part of either run"})
    for key in "ab":
        assert len(events_of(recorder.finalize(key), "tool_started")) == 3


async def test_a_task_left_behind_by_a_completed_run_is_outside_it(recorder):
    tasks, release = [], asyncio.Event()

    async def later():
        await release.wait()
        return await email.ainvoke({"text": "Hi"})

    async def node(_):
        tasks.append(asyncio.create_task(later()))

    await recorder.wrap(RunnableLambda(node), "s").ainvoke(1)
    release.set()
    assert await tasks[0] == "sent"


def test_a_worker_that_thaws_after_its_run_was_taken_over_makes_no_effect():
    recorder = ARORecorder("shop", lease=0.4)

    def freeze_once():
        if not count("frozen"):
            happened("frozen")
            os.kill(os.getpid(), signal.SIGSTOP)

    durable = recorder.wrap(line(freeze_once, lambda: email.invoke({"text": "Hi"})), "s")

    def work():
        with pytest.raises(ConflictError, match="taken over"):
            durable.invoke({"log": []}, keyed())

    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    while not count("frozen"):
        time.sleep(0.01)
    durable.invoke({"log": []}, keyed())
    os.kill(child.pid, signal.SIGCONT)
    child.join()
    assert (child.exitcode, count("email")) == (0, 1)
    assert verify_artifact(recorder.finalize().path).ok


def test_a_stop_iteration_from_a_tool_reaches_the_caller_as_itself(recorder):
    with pytest.raises(StopIteration):
        recorder.wrap(with_body(email, lambda text: next(iter(()))), "s").invoke({"text": "Hi"})


@pytest.mark.parametrize("guarded", [False, True])
async def test_a_timeout_that_leaves_a_sync_tool_s_thread_puts_it_in_doubt(recorder, guarded):
    def times_out(**_):
        raise TimeoutError("the bank did not answer")

    tool = with_body(refund, times_out)
    durable = recorder.wrap(support_agent(guarded_tool(tool) if guarded else tool), "s")
    with pytest.raises(TimeoutError):
        await durable.ainvoke(REQUEST, keyed())
    assert [call.tool for call in recorder.ledger.in_doubt()] == ["refund"]
