"""A caller who leaves does not break the run."""

import asyncio
import time

import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import ARORecorder, ConflictError, InDoubtError, guarded_tool, step
from tests.support import REQUEST, count, email, happened, keyed, support_agent
from tests.wrapper.graphs import texts


class SlowRefund:
    """An async tool that waits at the provider until it is told to go on."""

    def __init__(self, then=None):
        self.started, self.go_on = asyncio.Event(), asyncio.Event()

        @tool
        async def refund(order_id: str, amount: float) -> str:
            """Refund an order."""
            happened("refund")
            self.started.set()
            await self.go_on.wait()
            if then:
                await then()
            return "refunded"

        self.tool = refund

    async def cancel(self, work):
        task = asyncio.ensure_future(work)
        await self.started.wait()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task


async def read_all(stream):
    return [chunk async for chunk in stream]


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize("guarded", [False, True])
async def test_an_async_tool_finishes_although_its_caller_was_cancelled(
    recorder, guarded, streamed
):
    slow = SlowRefund()
    durable = recorder.wrap(support_agent(guarded_tool(slow.tool) if guarded else slow.tool), "s")
    await slow.cancel(
        read_all(durable.astream(REQUEST, keyed()))
        if streamed
        else durable.ainvoke(REQUEST, keyed())
    )
    slow.go_on.set()
    assert (await recorder.afinalize()).status == "cancelled"
    assert (count("email"), recorder.ledger.in_doubt()) == (0, [])
    assert texts(await durable.ainvoke(REQUEST, keyed()))[-1] == "Refunded and emailed."
    assert (count("refund"), count("email")) == (1, 1)


async def test_the_steps_inside_such_a_tool_still_run(recorder):
    @step
    async def book():
        happened("book")

    slow = SlowRefund(then=book)
    durable = recorder.wrap(support_agent(slow.tool), "s")
    await slow.cancel(durable.ainvoke(REQUEST, keyed()))
    slow.go_on.set()
    await durable.ainvoke(REQUEST, keyed())
    assert (count("refund"), count("book"), recorder.ledger.in_doubt()) == (1, 1, [])


async def test_a_guarded_tool_outside_any_run_finishes_too(recorder):
    slow, order = SlowRefund(), {"order_id": "A1", "amount": 600}
    refund = guarded_tool(slow.tool, key="{order_id}", recorder=recorder)
    await slow.cancel(refund.ainvoke(order))
    slow.go_on.set()
    assert (await refund.ainvoke(order), count("refund")) == ("refunded", 1)


async def test_a_tool_that_never_returns_is_cut_off_at_the_wait_limit_and_is_in_doubt():
    slow, recorder = SlowRefund(), ARORecorder("shop", wait_limit=0.1)
    durable = recorder.wrap(support_agent(slow.tool), "s")
    await slow.cancel(durable.ainvoke(REQUEST, keyed()))
    while recorder.core.open_runs:
        await asyncio.sleep(0.01)
    assert (await recorder.afinalize()).status == "cancelled"
    with pytest.raises(InDoubtError):
        await durable.ainvoke(REQUEST, keyed())


@pytest.mark.parametrize("hangs", [False, True])
async def test_a_run_waits_only_so_long_for_a_tool_that_its_own_code_gave_up_on(hangs):
    slow, recorder = SlowRefund(), ARORecorder("shop", lease=0.5 if hangs else 60)

    async def impatient(order):
        await slow.cancel(slow.tool.ainvoke(order))
        if not hangs:
            asyncio.get_running_loop().call_later(0.05, slow.go_on.set)
        return "gave up"

    durable = recorder.wrap(RunnableLambda(impatient), "s")
    assert await durable.ainvoke({"order_id": "A1", "amount": 600}) == "gave up"
    assert len(recorder.ledger.in_doubt()) == hangs
    assert (await recorder.afinalize()).status == "completed"


def test_a_closing_loop_lets_the_tool_finish(recorder):
    slow = SlowRefund()
    durable = recorder.wrap(support_agent(slow.tool), "s")

    async def main():
        await slow.cancel(durable.ainvoke(REQUEST, keyed()))
        asyncio.get_running_loop().call_later(0.05, slow.go_on.set)

    asyncio.run(main())
    assert (recorder.finalize().status, recorder.ledger.in_doubt()) == ("cancelled", [])


@pytest.fixture
def impatient():
    """It takes a chunk for unread after a tenth of a second."""
    return ARORecorder("shop", lease=0.5, wait_limit=20)


def read_past_the_refund(durable):
    stream = durable.stream(REQUEST, keyed())
    while not count("refund"):
        next(stream)
    return stream


def test_a_stream_that_nobody_reads_does_not_lock_its_run(impatient):
    stream = read_past_the_refund(impatient.wrap(support_agent(), "s"))
    elsewhere = ARORecorder("shop", wait_limit=20).wrap(support_agent(), "s")
    assert texts(elsewhere.invoke(REQUEST, keyed()))[-1] == "Refunded and emailed."
    with pytest.raises(ConflictError, match="nobody read this stream"):
        next(stream)
    assert (count("refund"), count("email"), impatient.core.open_runs) == (1, 1, set())


async def test_nor_does_an_async_one_and_closing_it_later_is_harmless(impatient):
    durable = impatient.wrap(support_agent(), "s")
    stream = durable.astream(REQUEST, keyed())
    while not count("refund"):
        await anext(stream)
    await durable.ainvoke(REQUEST, keyed())
    await stream.aclose()
    assert (count("refund"), (await impatient.afinalize()).status) == (1, "completed")


def test_a_slow_reader_reads_on_and_recovery_leaves_its_run_alone(impatient):
    durable = impatient.wrap(support_agent(), "s")
    stream = read_past_the_refund(durable)
    while not impatient.ledger.find_run("ticket-1").scope:
        time.sleep(0.01)
    assert durable.recover() == []
    next(stream)
    assert not impatient.ledger.find_run("ticket-1").scope
    list(stream)
    assert (count("email"), impatient.finalize().status) == (1, "completed")


def test_a_run_that_is_busy_between_chunks_is_not_taken_for_unread(impatient):
    def chunks(_):
        yield "first"
        time.sleep(0.35)
        yield impatient.ledger.find_run("ticket-1").scope or email.invoke({"text": "Hi"})

    assert list(impatient.wrap(RunnableLambda(chunks), "s").stream(1, keyed())) == ["first", "sent"]
