"""The key that a guarded tool hands to its provider."""

import asyncio
from contextlib import suppress

import pytest
from click.testing import CliRunner
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder, NotExecuted, UsageError, guarded_tool, idempotency_key, step
from langchain_aro.cli import main as aro
from tests.capture.guard.calls import KEY, ORDER
from tests.support import keyed, refund, with_body


class Declined(Exception):
    pass


def sending(sent, *mishaps, **options):
    """A refund that notes its key, and on its Nth call raises the Nth mishap."""

    def body(**_):
        sent.append(idempotency_key())
        for mishap in mishaps[len(sent) - 1 : len(sent)]:
            raise mishap
        return "paid"

    options = {"key": KEY, "not_executed_on": Declined, **options}
    return guarded_tool(with_body(refund, body), **options)


def attempt(tool, args=ORDER):
    with suppress(TimeoutError, Declined, NotExecuted):
        tool.invoke(args)


def keys_in_a_new_store(project="shop", args=ORDER, **options):
    sent = []
    tool = sending(sent, Declined, recorder=ARORecorder(project, store="memory://"), **options)
    attempt(tool, args)
    attempt(tool, args)
    return sent


def test_a_store_that_was_lost_gives_the_same_keys():
    keys = keys_in_a_new_store()
    assert keys_in_a_new_store() == keys
    assert keys_in_a_new_store(args=ORDER | {"amount": 1}) == keys
    others = keys_in_a_new_store("bank") + keys_in_a_new_store(args=ORDER | {"order_id": "B2"})
    assert len({*keys, *others}) == 6
    assert keys_in_a_new_store(ttl=60) != keys_in_a_new_store(ttl=60)


@pytest.mark.parametrize("refusal", [Declined, NotExecuted])
def test_each_try_after_a_refusal_has_a_new_key(refusal):
    tool = sending(sent := [], refusal, refusal)
    for _ in range(4):
        attempt(tool)
    assert len(set(sent)) == len(sent) == 3


@pytest.mark.parametrize("at_once", [True, False])
def test_after_a_doubt_the_key_stays_until_a_person_changes_it(recorder, at_once):
    tool = sending(sent := [], TimeoutError, Declined, Declined, Declined, Declined)
    attempt(tool)
    (doubt,) = recorder.ledger.in_doubt()
    if not at_once:
        recorder.ledger.resolve(doubt.id, by="on-call", executed=False)
        attempt(tool)
        attempt(tool, ORDER | {"amount": 1})
        assert sent == [doubt.provider_key] * 3
    command = ["resolve", doubt.id, "--store", "store.db", "--by", "on-call", "--new-key"]
    assert CliRunner().invoke(aro, [*command, "--executed"]).exit_code == 2
    assert CliRunner().invoke(aro, [*command, "--not-executed"]).exit_code == 0
    assert not recorder.ledger.resolve(doubt.id, by="on-call", executed=False, new_key=True)
    attempt(tool)
    attempt(tool)
    assert len(set(sent[-3:])) == 3
    with pytest.raises(UsageError, match="new_key"):
        recorder.ledger.resolve(doubt.id, by="on-call", executed=True, new_key=True)


@pytest.mark.parametrize("is_wrapped", [True, False])
@pytest.mark.parametrize("is_async", [True, False])
def test_each_step_has_its_own_key_and_keeps_it_when_sent_again(recorder, is_wrapped, is_async):
    sent, rounds = [], [[1, 2, 2], [2, 1, 2]]

    @step
    def pay(seat):
        sent.append((seat, idempotency_key()))

    @step(name="pay")
    async def apay(seat):
        sent.append((seat, idempotency_key()))

    def body(**_):
        sent.append((0, idempotency_key()))
        for seat in rounds.pop():
            asyncio.run(apay(seat)) if is_async else pay(seat)
        raise TimeoutError

    tool = guarded_tool(with_body(refund, body), key=KEY, provider_dedupes_for=60)
    runnable = recorder.wrap(RunnableLambda(tool.invoke), "s") if is_wrapped else tool
    for run_key in "ab":
        with pytest.raises(TimeoutError):
            runnable.invoke(ORDER, keyed(run_key))
    assert len({key for _, key in sent}) == 4
    assert sorted(sent[:4]) == sorted(sent[4:])


@pytest.mark.parametrize("is_wrapped", [True, False])
@pytest.mark.parametrize("refusal", [Declined, NotExecuted])
@pytest.mark.parametrize(("before", "doubts"), [("payout", 1), ("quote", 0), ("nothing", 0)])
def test_a_refused_step_frees_the_key_only_if_no_other_had_an_effect(
    recorder, is_wrapped, refusal, before, doubts
):
    @step
    def fee():
        raise refusal

    earlier = {"payout": step(lambda: 1), "quote": step(lambda: 1, safe_to_repeat=True)}

    def body(**_):
        earlier.get(before, int)()
        fee()

    tool = guarded_tool(with_body(refund, body), key=KEY, not_executed_on=Declined)
    with pytest.raises(refusal):
        (recorder.wrap(RunnableLambda(tool.invoke), "s") if is_wrapped else tool).invoke(ORDER)
    assert [each.tool for each in recorder.ledger.in_doubt()].count("refund") == doubts


def test_a_body_that_has_reversed_its_steps_can_say_so(recorder):
    def body(**_):
        step(lambda: "held")()
        step(lambda: "let go")()
        raise NotExecuted

    attempt(guarded_tool(with_body(refund, body), key=KEY))
    assert recorder.ledger.in_doubt() == []


def test_a_step_that_is_retried_after_a_timeout_keeps_its_key():
    sent = []

    @step
    def pay():
        sent.append(idempotency_key())
        raise TimeoutError

    def body(**_):
        for _ in range(2):
            with suppress(TimeoutError):
                pay()

    guarded_tool(with_body(refund, body), key=KEY).invoke(ORDER)
    assert sent == sent[:1] * 2
