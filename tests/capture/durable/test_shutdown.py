"""A graceful stop is never worse than a kill."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import ARORecorder, ShutdownError, UsageError, guarded_tool, step
from tests.cli.helpers import eventually
from tests.support import (
    REQUEST,
    count,
    email,
    happened,
    in_child,
    keyed,
    refund,
    support_agent,
    with_body,
)
from tests.wrapper.graphs import line, texts


@tool
def charge(order: str) -> str:
    """Charge the card."""
    happened("charge")
    return order


@tool
def ship(order: str) -> str:
    """Send the parcel."""
    happened("ship")
    return order


def think(order):
    if not count("thinking"):
        happened("thinking")
        time.sleep(60)
    return order


async def athink(order):
    if not count("thinking"):
        happened("thinking")
        await asyncio.sleep(60)
    return order


def orders():
    return ARORecorder("shop").wrap(charge | RunnableLambda(think, athink) | ship, "orders")


def plain():
    orders().invoke("A1", keyed())


def exits_in_its_handler():
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    plain()


def reads_a_stream():
    graph = line(lambda: charge.invoke("A1"), lambda: ship.invoke("A1"))
    for chunk in ARORecorder("shop").wrap(graph, "stream").stream({"log": []}, keyed()):
        think(chunk)


def runs_a_loop():
    asyncio.run(orders().ainvoke("A1", keyed()))


def closes_its_loop():
    async def main():
        task = asyncio.create_task(orders().ainvoke("A1", keyed()))
        while not count("thinking"):
            await asyncio.wait([task], timeout=0.01)

    asyncio.run(main())


def cancels_in_its_handler():
    async def main():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
        await orders().ainvoke("A1", keyed())

    asyncio.run(main())


def exits_while_a_thread_works():
    def until_exit(order):
        happened("thinking")
        eventually(lambda: not threading.main_thread().is_alive())
        return order

    chain = charge | RunnableLambda(until_exit) | {"parcel": ship}  # a dict needs a thread pool
    durable = ARORecorder("shop").wrap(chain, "thread")
    threading.Thread(target=durable.invoke, args=("A1", keyed())).start()
    eventually(lambda: count("thinking"))


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_run_that_fails_because_the_interpreter_exits_is_recovered(recorder):
    in_child(exits_while_a_thread_works)
    chain = charge | RunnableLambda(think) | {"parcel": ship}
    assert [each.output for each in recorder.wrap(chain, "thread").recover()] == [{"parcel": "A1"}]
    assert (count("charge"), count("ship")) == (1, 1)


@pytest.mark.parametrize(
    ("worker", "number"),
    [
        (plain, signal.SIGINT),
        (exits_in_its_handler, signal.SIGTERM),
        (reads_a_stream, signal.SIGINT),
        (runs_a_loop, signal.SIGINT),
        (closes_its_loop, 0),
        (cancels_in_its_handler, signal.SIGTERM),
    ],
)
def test_a_run_that_a_shutdown_cuts_off_is_recovered(worker, number):
    def work():
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with suppress(BaseException):
            worker()

    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    eventually(lambda: count("thinking"))
    os.kill(child.pid, number)
    child.join()
    graph = line(lambda: charge.invoke("A1"), lambda: ship.invoke("A1"))
    recovered = orders().recover() + ARORecorder("shop").wrap(graph, "stream").recover()
    assert [each.status for each in recovered] == ["completed"]
    assert (count("charge"), count("ship")) == (1, 1)


def test_a_run_that_its_caller_cancels_is_not_recovered_although_the_process_then_ends():
    async def main():
        task = asyncio.create_task(orders().ainvoke("A1", keyed()))
        await asyncio.to_thread(eventually, lambda: count("thinking"))
        task.cancel()
        await asyncio.wait([task])

    asyncio.run(main())
    assert (orders().recover(), count("ship")) == ([], 0)


def test_the_program_s_signal_handlers_still_work_and_python_s_own_are_left_in_place(recorder):
    class Server:
        def on_signal(self, *_):
            happened("handled")

    server, durable = Server(), recorder.wrap(charge, "s")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        list(durable.stream("A1"))
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
        signal.signal(signal.SIGINT, server.on_signal)
        durable.invoke("A1")
        signal.raise_signal(signal.SIGINT)
        assert (count("handled"), signal.getsignal(signal.SIGINT).__self__) == (1, server)
    finally:
        signal.signal(signal.SIGINT, before)


class InFlight:
    """A refund that stays at the provider until the recorder drains, and then books a step."""

    def __init__(self, recorder, *, hangs=False):
        self.started, self.may_end = threading.Event(), threading.Event()

        @step
        def book():
            happened("book")

        def body(**order):
            self.started.set()
            eventually(self.may_end.is_set if hangs else lambda: recorder.core.drain.covers("s"))
            if not hangs:
                book()
            return refund.func(**order)

        self.tool = with_body(refund, body)


def finishes_elsewhere(durable):
    elsewhere = ARORecorder("shop")
    (recovered,) = elsewhere.wrap(durable.wrapped.runnable, "s").recover()
    assert texts(recovered.output)[-1] == "Refunded and emailed."
    assert (count("refund"), count("email"), elsewhere.ledger.in_doubt()) == (1, 1, [])


@pytest.mark.parametrize("guarded", [False, True])
def test_a_drain_lets_the_tool_in_flight_finish_and_starts_no_other(recorder, guarded):
    slow = InFlight(recorder)
    durable = recorder.wrap(support_agent(guarded_tool(slow.tool) if guarded else slow.tool), "s")
    with ThreadPoolExecutor() as pool:
        caller = pool.submit(durable.invoke, REQUEST, keyed())
        slow.started.wait()
        assert recorder.drain(60)
        assert (count("refund"), count("book"), count("email")) == (1, 1, 0)
    assert isinstance(caller.exception(), ShutdownError)
    finishes_elsewhere(durable)


async def test_the_async_twin_drains_a_stream(recorder):
    async def read():
        return [chunk async for chunk in durable.astream(REQUEST, keyed())]

    slow = InFlight(recorder)
    durable = recorder.wrap(support_agent(slow.tool), "s")
    caller = asyncio.create_task(read())
    await asyncio.to_thread(slow.started.wait)
    assert await recorder.adrain(60)
    with pytest.raises(ShutdownError):
        await caller
    await asyncio.to_thread(finishes_elsewhere, durable)


def test_when_time_runs_out_the_run_is_handed_back_and_a_late_result_still_counts(recorder):
    slow = InFlight(recorder, hangs=True)
    durable = recorder.wrap(support_agent(slow.tool), "s")
    with ThreadPoolExecutor() as pool:
        caller = pool.submit(durable.invoke, REQUEST, keyed())
        slow.started.wait()
        assert not recorder.drain(0.02)
        slow.may_end.set()
    assert isinstance(caller.exception(), ShutdownError)
    finishes_elsewhere(durable)


def test_a_request_that_comes_after_a_drain_is_stored_for_another_worker(recorder):
    durable = recorder.wrap(support_agent(), "s")
    assert recorder.drain()
    with pytest.raises(ShutdownError, match=r"handed run .* back"):
        durable.invoke(REQUEST, keyed())
    assert count("model") == 0
    finishes_elsewhere(durable)


def test_recovering_again_ends_a_drain(recorder):
    durable = recorder.wrap(email, "s")
    recorder.drain()
    assert durable.recover() == []
    assert durable.invoke({"text": "Hi"}) == "sent"


def test_leaving_the_recovery_service_drains_its_own_wrapper_alone(recorder):
    slow = InFlight(recorder)
    durable = recorder.wrap(support_agent(slow.tool), "s")
    with ThreadPoolExecutor() as pool, durable.recovering():
        caller = pool.submit(durable.invoke, REQUEST, keyed())
        slow.started.wait()
    assert isinstance(caller.exception(), ShutdownError)
    assert recorder.wrap(charge, "other").invoke("A1") == "A1"
    assert texts(durable.invoke(REQUEST, keyed()))[-1] == "Refunded and emailed."
    assert (count("refund"), count("book")) == (1, 1)


def test_being_handed_back_does_not_bring_a_run_nearer_to_being_parked(recorder):
    durable = recorder.wrap(line(lambda: recorder.drain(0), lambda: ship.invoke("A1")), "s")
    with pytest.raises(ShutdownError):
        durable.invoke({"log": []}, keyed())
    for _ in range(3):
        assert [type(each.error) for each in durable.recover(max_attempts=1)] == [ShutdownError]


def test_a_timeout_is_a_length_of_time(recorder):
    with pytest.raises(UsageError, match="timeout"):
        recorder.drain("soon")
