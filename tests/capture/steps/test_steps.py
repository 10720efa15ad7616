"""Which steps a second attempt takes from the journal, and which it makes again."""

import asyncio
import itertools
import threading
import time
import uuid
from contextlib import nullcontext
from datetime import datetime, timedelta

import pytest
from langchain.agents.middleware import ToolRetryMiddleware, dynamic_prompt
from langchain_core.exceptions import OutputParserException
from langchain_core.output_parsers import JsonOutputParser
from langchain_core.runnables import RunnableLambda, RunnableParallel
from langchain_core.tools import tool
from langgraph.types import RetryPolicy
from pydantic import BaseModel

from langchain_aro import (
    ARORecorder,
    DivergenceError,
    InDoubtError,
    NotRestorableError,
    guarded_tool,
    idempotency_key,
    step,
)
from tests.support import (
    REQUEST,
    Scripted,
    count,
    die,
    die_once,
    email,
    events_of,
    happened,
    keyed,
    killed,
    refund,
    support_agent,
    with_body,
)
from tests.wrapper.graphs import line, saver, texts, tool_loop

PAY = {"order_id": "A1", "amount": 600}
AT_ONCE = RetryPolicy(initial_interval=0, jitter=False, retry_on=lambda _: True)
then_die = RunnableLambda(lambda output: die_once() or output)
echo = Scripted(script=[lambda messages: f"re: {messages[-1].text}"])


def crash_and_resume(durable, given=REQUEST, config=None):
    killed(durable.invoke, given, config or keyed())
    return durable.invoke(given, config or keyed())


def fail_once(name, error):
    if not count(name):
        happened(name)
        raise error


@tool
def poll() -> int:
    """A number that changes."""
    happened("poll")
    return count("poll")


@pytest.mark.parametrize("call_id", ["new", "same", "", None])
def test_equal_calls_are_separate_calls_whatever_their_ids(recorder, call_id):
    script = [[("poll", {})], [("poll", {})], [("refund", PAY), ("refund", PAY)], "Done"]
    graph = tool_loop(script, [poll, refund], call_id=call_id)
    if call_id is None:  # LangChain makes no message for a call with no id, so the code must
        calls = [{"name": "poll", "args": {}, "id": None, "type": "tool_call"}] * 2
        graph = RunnableLambda(lambda _: [poll.invoke(call) for call in calls])
    output = crash_and_resume(recorder.wrap(graph | then_die, "s"))
    results = output if call_id is None else [int(t) for t in texts(output) if t.isdigit()]
    assert results == [1, 2]
    assert (count("poll"), count("refund")) == (2, 0 if call_id is None else 2)


def test_a_tool_in_flight_at_a_crash_pauses_the_run_until_it_is_resolved(recorder):
    dying = with_body(refund, lambda **args: (refund.func(**args), die()))
    durable = recorder.wrap(support_agent(dying), "s")
    killed(durable.invoke, REQUEST, keyed())
    with pytest.raises(InDoubtError, match="aro resolve"):
        durable.invoke(REQUEST, keyed())
    (doubt,) = recorder.ledger.in_doubt()
    assert (doubt.tool, doubt.args, recorder.finalize().status) == ("refund", PAY, "interrupted")

    recorder.ledger.resolve(doubt.id, by="on-call", executed=True, result="paid")
    assert "paid" in texts(durable.invoke(REQUEST, keyed()))
    assert (count("refund"), count("email")) == (1, 1)
    effects = events_of(recorder.finalize(), "effect")
    assert [(e["action"], e.get("by")) for e in effects][-1] == ("asserted", "on-call")


@pytest.mark.parametrize("safe", [False, True])
def test_a_tool_whose_exception_ended_the_run_is_in_doubt_unless_safe(recorder, safe):
    flaky = with_body(
        refund, lambda **args: (refund.func(**args), fail_once("x", TimeoutError()))[0]
    )
    durable = recorder.wrap(support_agent(flaky), "s", safe_to_repeat=["refund"] * safe)
    with pytest.raises(TimeoutError):
        durable.invoke(REQUEST, keyed())
    assert len(recorder.ledger.in_doubt()) == (not safe)
    with nullcontext() if safe else pytest.raises(InDoubtError):
        durable.invoke(REQUEST, keyed())
    assert (count("refund"), count("model")) == ((2, 4) if safe else (1, 2))


class Declined(Exception):
    def __init__(self, *, code):
        super().__init__(f"declined with {code}")


def test_an_error_that_the_run_moved_past_is_replayed(recorder):
    def decline(**_):
        happened("refund")
        raise Declined(code=51)

    graph = tool_loop(
        [[("refund", PAY)], "Sorry"], [with_body(refund, decline)], handle_tool_errors=True
    )
    output = crash_and_resume(recorder.wrap(graph | then_die, "s"))
    assert "Declined('declined with 51')" in texts(output)[2]
    assert (count("refund"), count("model")) == (1, 2)


@pytest.mark.parametrize("checkpointer", [None, "sqlite"])
@pytest.mark.parametrize("handler", ["retry", "tool_node"])
def test_no_error_handler_takes_a_run_past_a_doubt(recorder, handler, checkpointer):
    def times_out(**args):
        refund.func(**args)
        raise TimeoutError

    guarded, store = guarded_tool(with_body(refund, times_out)), saver(checkpointer)
    script = [[("refund", PAY)], lambda messages: f"Saw {messages[-1].text}"]
    if handler == "retry":
        retry = ToolRetryMiddleware(initial_delay=0, jitter=False)
        agent = support_agent(guarded, script=script, middleware=[retry], checkpointer=store)
    else:
        agent = tool_loop(script, [guarded], store, handle_tool_errors=True)
    durable, config = recorder.wrap(agent, "s"), keyed(thread_id="t")
    with pytest.raises(InDoubtError) as raised:
        durable.invoke(REQUEST, config)
    assert count("model") == 1
    recorder.ledger.resolve(raised.value.call_id, by="on-call", executed=True, result="paid")
    assert texts(durable.invoke(REQUEST, config))[-1] == "Saw paid"
    assert count("refund") == 1


def test_a_guarded_tool_s_exception_goes_on_where_nothing_handles_it(recorder):
    guarded = guarded_tool(with_body(refund, lambda **_: fail_once("x", TimeoutError())))
    durable = recorder.wrap(support_agent(guarded), "s")
    with pytest.raises(TimeoutError):
        durable.invoke(REQUEST, keyed())
    with pytest.raises(InDoubtError):
        durable.invoke(REQUEST, keyed())


async def test_a_pause_lets_the_tools_beside_it_finish(recorder):
    started = asyncio.Event()

    @tool
    async def email(text: str) -> str:
        """Email the customer."""
        started.set()
        await asyncio.sleep(0.3)
        happened("email")
        return "sent"

    @tool
    async def refund(order_id: str, amount: float) -> str:
        """Refund an order."""
        await started.wait()
        return await guarded_tool(with_body(poll, lambda: 1), approve=True).ainvoke({})

    script = [[("email", {"text": "Hi"}), ("refund", PAY)], "Done"]
    durable = recorder.wrap(
        support_agent(email, refund, script=script), "s", safe_to_repeat=["refund"]
    )
    with pytest.raises(Exception, match="needs approval"):
        await durable.ainvoke(REQUEST, keyed())
    assert (count("email"), recorder.ledger.in_doubt()) == (1, [])


def test_a_declared_retryable_error_is_tried_again_on_resume(recorder):
    body = lambda **args: fail_once("x", ConnectionRefusedError()) or refund.func(**args)  # noqa: E731
    guarded = guarded_tool(with_body(refund, body), not_executed_on=ConnectionRefusedError)
    durable = recorder.wrap(support_agent(guarded), "s")
    with pytest.raises(ConnectionRefusedError):
        durable.invoke(REQUEST, keyed())
    durable.invoke(REQUEST, keyed())
    actions = [effect["action"] for effect in events_of(recorder.finalize(), "effect")]
    assert actions == ["started", "released", "started", "observed"]


@pytest.mark.parametrize("how", ["policy", "with_retry", "subgraph"])
def test_a_retry_repeats_no_effect_but_asks_the_model_again(recorder, how):
    def work(_=None):
        echo.invoke("Hi")
        refund.invoke(PAY), refund.invoke(PAY)
        if count("model") < 3:
            raise ConnectionError

    runnable = {
        "policy": lambda: line(work, retry_policy=AT_ONCE),
        "subgraph": lambda: line(lambda: line(work).invoke({"log": []}), retry_policy=AT_ONCE),
        "with_retry": lambda: RunnableLambda(work).with_retry(wait_exponential_jitter=False),
    }[how]()
    crash_and_resume(recorder.wrap(runnable | then_die, "s"), {"log": []})
    assert (count("model"), count("refund")) == (3, 2)


def test_a_failed_model_call_is_made_again(recorder):
    flaky = Scripted(script=[lambda _: fail_once("x", ConnectionError()) or "Hello"])
    durable = recorder.wrap(echo | RunnableLambda(lambda reply: reply.text) | flaky, "s")
    with pytest.raises(ConnectionError):
        durable.invoke("Hi", keyed())
    assert (durable.invoke("Hi", keyed()).text, count("model")) == ("Hello", 3)


def test_a_recovered_primary_does_not_overrule_its_fallback(recorder):
    primary = Scripted(script=[lambda _: fail_once("x", ConnectionError()) or "primary"], model="a")
    chain = primary.with_fallbacks([Scripted(script=["fallback"], model="b")])
    assert crash_and_resume(recorder.wrap(chain | then_die, "s"), "Hi").text == "fallback"
    assert count("model") == 2


def test_only_the_reply_that_broke_its_parser_is_asked_for_again(recorder):
    second = Scripted(script=[lambda _: "oops" if count("model") < 3 else '{"ok": true}'])
    durable = recorder.wrap(echo | (lambda reply: reply.text) | second | JsonOutputParser(), "s")
    with pytest.raises(OutputParserException):
        durable.invoke("Hi", keyed())
    assert (durable.invoke("Hi", keyed()), count("model")) == ({"ok": True}, 3)


def test_a_reply_that_a_tool_acted_on_is_never_asked_for_again(recorder):
    def work():
        echo.invoke("Hi"), refund.invoke(PAY)
        fail_once("x", ValueError("bug"))

    durable = recorder.wrap(line(work), "s")
    with pytest.raises(ValueError, match="bug"):
        durable.invoke({"log": []}, keyed())
    durable.invoke({"log": []}, keyed())
    assert (count("model"), count("refund")) == (1, 1)


def prompted(make_prompt):
    return support_agent(middleware=[dynamic_prompt(lambda _: make_prompt())]) | then_die


@pytest.mark.parametrize(
    "stamp",
    [
        datetime.isoformat,
        str,
        repr,
        datetime.ctime,
        datetime.timestamp,
        lambda now: now.strftime("%A, %B %d, %Y at %I:%M %p"),
        lambda now: f"{now:%d/%m/%Y} request {uuid.uuid4()} {uuid.uuid4().hex}",
    ],
)
def test_timestamps_and_uuids_in_prompts_are_tolerated(recorder, stamp):
    clock = lambda: datetime.now() + timedelta(days=40, hours=13) * count("died")  # noqa: E731
    crash_and_resume(recorder.wrap(prompted(lambda: f"Now: {stamp(clock())}."), "s"))
    assert (count("model"), count("refund")) == (4, 1)


def test_a_changed_prompt_does_not_matter_to_a_finished_agent(recorder):
    crash_and_resume(recorder.wrap(prompted(lambda: f"The limit is {500 + count('died')}."), "s"))
    assert (count("model"), count("refund")) == (4, 1)


def test_changed_code_cannot_make_an_effect_again_from_another_place(recorder):
    pay = lambda: refund.invoke(PAY)  # noqa: E731
    killed(recorder.wrap(line(lambda: (pay(), die())), "s").invoke, {"log": []}, keyed())
    with pytest.raises(DivergenceError, match="has called refund before"):
        recorder.wrap(line(str, pay), "s").invoke({"log": []}, keyed())
    assert count("refund") == 1


def test_a_uuid_in_a_tool_s_arguments_is_never_taken_for_noise(recorder):
    graph = line(lambda: (refund.invoke(PAY | {"order_id": str(uuid.uuid4())}), die_once()))
    with pytest.raises(DivergenceError, match="order_id"):
        crash_and_resume(recorder.wrap(graph, "s"), {"log": []})


def test_a_half_finished_batch_keeps_each_answer_with_its_prompt(recorder):
    orders = [str(uuid.uuid4()) for _ in range(3)]

    def ask(order):
        """At first only the last item is asked. On resume it comes last."""
        if (order == orders[-1]) == bool(count("died")):
            time.sleep(0.3 if count("died") else 30)
        reply = echo.invoke(f"At {datetime.now()}, order {order}").text
        die_once()
        return reply

    replies = crash_and_resume(recorder.wrap(RunnableLambda(ask).map(), "s"), orders)
    assert [reply[-36:] for reply in replies] == orders
    assert count("model") == 3


def test_models_asked_the_same_thing_keep_their_own_answers(recorder):
    def ask(name):
        time.sleep(0.2 * ((name == "a") == bool(count("died"))))
        return Scripted(script=[name], model=name).invoke("Hi").text

    durable = recorder.wrap(RunnableLambda(ask).map() | then_die, "s")
    assert crash_and_resume(durable, ["a", "b"]) == ["a", "b"]
    numbers = itertools.count()
    model = Scripted(script=[lambda _: str(next(numbers))])
    both = RunnableParallel(x=model, y=model) | (lambda out: {k: v.text for k, v in out.items()})
    durable = recorder.wrap(both, "parallel")
    assert list(durable.stream("Hi", keyed())) == list(durable.stream("Hi", keyed()))


def test_prompts_that_differ_only_in_what_is_redacted_stay_apart():
    recorder = ARORecorder("shop", redact=lambda text: text.replace("ann", "x").replace("bob", "x"))

    def ask(name):
        if (name == "bob") == bool(count("died")):
            time.sleep(0.3 if count("died") else 30)
        return (echo.invoke(name).text, die_once())[0]

    durable = recorder.wrap(RunnableLambda(ask).map(), "s")
    assert crash_and_resume(durable, ["ann", "bob"]) == ["re: ann", "re: bob"]


def test_a_second_call_of_a_subgraph_does_not_take_the_first_one_s_steps(recorder):
    def durable():
        inner = line(lambda: count("refund") == 1 and die_once(), lambda: refund.invoke(PAY))
        outer = line(lambda: [inner.invoke({"log": []}) for _ in range(2)], checkpointer=saver())
        return recorder.wrap(outer, "s")

    killed(lambda: durable().invoke({"log": []}, keyed(thread_id="t"), durability="sync"))
    durable().invoke({"log": []}, keyed(thread_id="t"))
    assert count("refund") == 2


def test_resume_gets_the_true_value_of_what_was_redacted(recorder):
    login = with_body(poll, lambda: {"password": "hunter2"})
    assert crash_and_resume(recorder.wrap(login | then_die, "s"), {}) == {"password": "hunter2"}
    assert b"hunter2" not in recorder.finalize().path.read_bytes()


def test_a_result_that_cannot_be_restored_is_reported_and_never_made_again(recorder):
    locker = with_body(poll, lambda: happened("poll") or threading.Lock())
    with pytest.raises(NotRestorableError, match="lock"):
        crash_and_resume(recorder.wrap(locker | then_die, "s"), {})
    assert count("poll") == 1


def test_step_journals_plain_code_and_restores_its_annotated_type(recorder):
    class Receipt(BaseModel):
        key: str

    @step
    def charge(amount: int) -> Receipt:
        happened(idempotency_key())
        return Receipt(key=idempotency_key())

    (receipt,) = crash_and_resume(
        recorder.wrap(line(lambda: charge(5)) | then_die, "s"), {"log": []}
    )["log"]
    assert type(receipt) is Receipt
    assert count(receipt.key) == 1
    assert events_of(recorder.finalize(), "tool_started")[0]["input"] == {"amount": 5}


def test_an_async_step_in_flight_is_in_doubt_and_outside_a_run_just_runs(recorder):
    @step(name="charge")
    async def charge(_):
        die_once()
        return "charged"

    durable = recorder.wrap(RunnableLambda(charge), "s")
    killed(lambda: asyncio.run(durable.ainvoke(1, keyed())))
    with pytest.raises(InDoubtError, match="charge"):
        asyncio.run(durable.ainvoke(1, keyed()))
    assert asyncio.run(charge(1)) == "charged"


def test_a_repeat_is_told_to_the_model_and_told_alike_on_resume(recorder):
    script = [[("refund", PAY)], [("refund", PAY)], "Done"]
    agent = support_agent(guarded_tool(refund), email, script=script)
    results = texts(crash_and_resume(recorder.wrap(agent | then_die, "s")))[2::2]
    assert ["earlier result" in result for result in results] == [False, True]
    assert (count("refund"), count("model")) == (1, 3)


def test_a_guarded_effect_holds_a_resumed_run_to_its_arguments(recorder):
    guarded = guarded_tool(refund)
    graph = line(lambda: (guarded.invoke(PAY | {"order_id": str(uuid.uuid4())}), die_once()))
    with pytest.raises(DivergenceError, match="order_id"):
        crash_and_resume(recorder.wrap(graph, "s"), {"log": []})
    assert count("refund") == 1


def test_an_effect_that_a_retry_came_by_still_holds_a_resumed_run(recorder):
    def work():
        refund.invoke(PAY | {"amount": 600 + count("died")})
        fail_once("x", ConnectionError())
        step(safe_to_repeat=True)(die_once)()

    graph = line(work, retry_policy=AT_ONCE)
    with pytest.raises(DivergenceError, match="amount"):
        crash_and_resume(recorder.wrap(graph, "s"), {"log": []})
    assert count("refund") == 1


def test_a_task_that_is_slow_to_come_to_its_step_is_waited_for(recorder):
    async def slow():
        await asyncio.sleep(1)
        await refund.ainvoke(PAY)
        die_once()

    async def overtaking():
        await asyncio.sleep(0 if count("died") else 30)
        await email.ainvoke("Hi")

    async def both(_):
        await asyncio.gather(slow(), overtaking())

    durable = recorder.wrap(RunnableLambda(both), "s")
    killed(lambda: asyncio.run(durable.ainvoke(1, keyed())))
    asyncio.run(durable.ainvoke(1, keyed()))
    assert (count("refund"), count("email")) == (1, 1)
