"""The interface on which a server hosts a wrapped runnable."""

import asyncio

import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import ConflictError, StoreError, step, verify_artifact
from langchain_aro.capture.hosting import HostedAgent
from tests.support import count, happened, keyed


@step
def send(text):
    happened(text)
    return text


@pytest.mark.parametrize("blocking", [False, True])
async def test_a_run_is_stored_before_it_starts(recorder, blocking):
    durable = recorder.wrap(RunnableLambda(send), "mail")
    hosted = HostedAgent(durable)
    hosted._is_async = not blocking
    submission = await hosted.submit("hello", keyed(), "hello")
    assert recorder.ledger.find_run("ticket-1").run_id == submission.run_id
    assert await HostedAgent(durable).submit("hello", keyed(), "hello") is None
    assert count("hello") == 0
    await submission.carry_out()
    assert (await durable.ainvoke("hello", keyed()), count("hello")) == ("hello", 1)


async def test_a_run_that_is_left_goes_to_recovery(recorder):
    durable = recorder.wrap(RunnableLambda(send), "mail")
    submission = await HostedAgent(durable).submit("hello", keyed(), "hello")
    assert (await durable.arecover(), submission.drop_if_lost()) == ([], False)
    (run,) = recorder.core.open_runs
    run.leave()
    assert submission.drop_if_lost()
    assert [each.output for each in await durable.arecover()] == ["hello"]


async def test_an_outage_of_the_store_does_not_fail_a_submitted_run(recorder, monkeypatch):
    def during_an_outage(text):
        with monkeypatch.context() as patch:
            if not count("outage"):
                happened("outage")
                patch.setattr(recorder.store, "commit", lambda batch: 1 / 0)
            return send(text)

    durable = recorder.wrap(RunnableLambda(during_an_outage), "mail")
    submission = await HostedAgent(durable).submit("hello", keyed(), "hello")
    with pytest.raises(StoreError):
        await submission.carry_out()
    assert [each.output for each in await durable.arecover()] == ["hello"]
    assert count("hello") == 1


async def test_a_closing_loop_does_not_cancel_a_submitted_run(recorder):
    async def wait(text):
        if not count("began"):
            happened("began")
            task.cancel()
            await asyncio.Event().wait()
        return text

    durable = recorder.wrap(RunnableLambda(wait), "mail")
    submission = await HostedAgent(durable).submit("hello", keyed(), "hello")
    task = asyncio.create_task(submission.carry_out())
    with pytest.raises(asyncio.CancelledError):
        await task
    assert [each.output for each in await durable.arecover()] == ["hello"]


def test_a_running_run_can_be_abandoned(recorder):
    @step
    def first(text):
        assert recorder.ledger.abandon("ticket-1", by="on-call", even_if_running=True)
        return text

    with pytest.raises(ConflictError):
        recorder.wrap(RunnableLambda(first) | send, "mail").invoke("hello", keyed())
    assert (count("hello"), recorder.ledger.in_doubt()) == (0, [])
    report = verify_artifact(recorder.finalize("ticket-1").path)
    assert (report.ok, report.run_status) == (True, "abandoned")
