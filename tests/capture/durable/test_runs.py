"""What a call gets when its run key has been seen before."""

import asyncio
import multiprocessing
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pytest
from langchain.tools import ToolRuntime
from langchain_core.messages import HumanMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import (
    ARORecorder,
    ConflictError,
    InDoubtError,
    StoreError,
    UsageError,
    WaitTimeoutError,
    guarded_tool,
    verify_artifact,
)
from langchain_aro.store import Batch
from langchain_aro.store.memory import MemoryStore
from tests.support import (
    REQUEST,
    Scripted,
    count,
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
from tests.wrapper.graphs import line, saver, texts


def dying_email(text):
    die_once()
    return email.func(text)


def test_a_completed_run_gives_its_output_and_runs_nothing(recorder):
    durable = recorder.wrap(support_agent() | RunnableLambda(lambda x: happened("end") or x), "s")
    first = durable.invoke(REQUEST, keyed())
    assert durable.invoke(REQUEST, keyed()) == first
    assert durable.invoke(None, keyed()) == first
    assert [count(name) for name in ("model", "refund", "end")] == [4, 1, 1]


def test_one_artifact_covers_all_attempts_and_an_earlier_copy_stays_valid(recorder):
    durable = recorder.wrap(
        support_agent(with_body(email, dying_email)), "s", safe_to_repeat=[email]
    )
    killed(durable.invoke, REQUEST, keyed())
    crashed = recorder.finalize("ticket-1")
    earlier = crashed.path.rename("earlier.json")
    durable.invoke(REQUEST, keyed())
    artifact = recorder.finalize()

    assert (crashed.status, artifact.status) == ("crashed", "completed")
    assert verify_artifact(earlier).ok
    assert verify_artifact(artifact.path).ok
    assert [count(name) for name in ("model", "refund", "email")] == [4, 1, 1]
    replies = events_of(artifact, "model_finished")
    assert sum(not reply.get("replayed") for reply in replies) == 4


@pytest.mark.parametrize(
    ("request_", "config", "options", "part"),
    [
        ({"messages": [HumanMessage("Refund B2")]}, keyed(thread_id="t"), {"context": 1}, "input"),
        (REQUEST, keyed(thread_id="other"), {"context": 1}, "thread"),
        (REQUEST, keyed(thread_id="t"), {"context": 2}, "context"),
    ],
)
def test_another_request_under_the_same_key_conflicts(recorder, request_, config, options, part):
    durable = recorder.wrap(
        support_agent(with_body(email, dying_email)), "s", safe_to_repeat=[email]
    )
    killed(lambda: durable.invoke(REQUEST, keyed(thread_id="t"), context=1))
    with pytest.raises(ConflictError, match=f"another {part}"):
        durable.invoke(request_, config, **options)
    assert texts(durable.invoke(REQUEST, keyed(thread_id="t"), context=1))[-1].startswith(
        "Refunded"
    )
    assert count("refund") == 1


@pytest.mark.parametrize(
    "message",
    [
        lambda id_: HumanMessage("Hi", id=id_),
        lambda id_: {"role": "user", "content": "Hi", "id": id_},
    ],
)
def test_message_ids_are_no_part_of_the_input(recorder, message):
    durable = recorder.wrap(support_agent(), "s")
    for id_ in "12":
        durable.invoke({"messages": [message(id_)]}, keyed())
    assert count("refund") == 1


def test_an_older_checkpoint_id_conflicts(recorder):
    durable = recorder.wrap(support_agent(checkpointer=saver()), "s")
    config = keyed(thread_id="t")
    durable.invoke(REQUEST, config)
    older = list(durable.get_state_history(config))[3].config["configurable"]
    with pytest.raises(ConflictError, match="checkpoint_id"):
        durable.invoke(None, keyed(**older))
    assert texts(durable.invoke(None, keyed("branch", **older)))[-1] == "Refunded and emailed."


def test_a_key_belongs_to_one_wrapper_and_a_missing_one_is_new(recorder):
    for name, config in ("a", keyed()), ("b", keyed()), ("a", None), ("a", None):
        recorder.wrap(support_agent(), name).invoke(REQUEST, config)
    assert count("refund") == 4


@pytest.mark.parametrize("key", ["", " ", "a\0b", "x" * 2000, 1.5, ["a"]])
def test_a_bad_key_is_refused_before_anything_runs(recorder, key):
    with pytest.raises(UsageError, match="run_key"):
        recorder.wrap(support_agent(), "s").invoke(REQUEST, keyed(key))
    assert count("model") == 0


def test_two_processes_on_one_key_execute_it_once(recorder):
    slow = with_body(refund, lambda **args: time.sleep(0.3) or refund.func(**args))
    durable = recorder.wrap(support_agent(slow), "s")
    fork = multiprocessing.get_context("fork")
    barrier = fork.Barrier(4)

    def work():
        barrier.wait()
        happened(texts(durable.invoke(REQUEST, keyed()))[-1])

    workers = [fork.Process(target=work) for _ in range(4)]
    [worker.start() for worker in workers]
    [worker.join() for worker in workers]
    assert [count(name) for name in ("model", "refund", "Refunded and emailed.")] == [4, 1, 4]


def test_a_waiter_gets_the_failure_of_the_attempt_that_it_waited_for(recorder):
    started = threading.Event()

    def fail(_):
        happened("try")
        started.set()
        time.sleep(1)
        raise KeyError("gone")

    durable = recorder.wrap(RunnableLambda(fail), "s")
    with ThreadPoolExecutor() as pool:
        pool.submit(durable.invoke, 1, keyed())
        started.wait()
        with pytest.raises(KeyError, match="gone"):
            durable.invoke(1, keyed())
    assert count("try") == 1


def test_a_wait_has_a_limit():
    started, release = threading.Event(), threading.Event()
    recorder = ARORecorder("shop", wait_limit=0.1)
    durable = recorder.wrap(RunnableLambda(lambda _: started.set() or release.wait()), "s")
    with ThreadPoolExecutor() as pool:
        pool.submit(durable.invoke, 1, keyed())
        started.wait()
        with pytest.raises(WaitTimeoutError):
            durable.invoke(1, keyed())
        release.set()


async def test_a_hundred_concurrent_runs_stay_apart(recorder):
    script = [
        lambda messages: [("refund", {"order_id": messages[0].text, "amount": 1})],
        lambda messages: messages[-1].text,
    ]
    durable = recorder.wrap(support_agent(script=script), "s")
    orders = [f"order-{number}" for number in range(100)]
    outputs = await asyncio.gather(*(durable.ainvoke({"messages": [o]}, keyed(o)) for o in orders))
    assert [texts(output)[-1] for output in outputs] == [f"refunded 1 on {o}" for o in orders]
    for order in orders[::10]:
        calls = events_of(await recorder.afinalize(order), "tool_started")
        assert [call["input"]["order_id"] for call in calls] == [order]


def test_a_batch_needs_a_key_for_each_item(recorder):
    durable = recorder.wrap(support_agent(), "s")
    for batch in durable.batch, durable.batch_as_completed, durable.abatch_as_completed:
        with pytest.raises(UsageError, match="one key for each"):
            batch([REQUEST, REQUEST], keyed())
    for _ in range(2):
        durable.batch([REQUEST, REQUEST], [keyed("a"), keyed("b")])
    assert count("refund") == 2


def test_a_wrapper_inside_a_run_joins_it(recorder):
    inner = recorder.wrap(
        support_agent(with_body(email, dying_email)), "inner", safe_to_repeat=["email"]
    )
    outer = recorder.wrap(RunnableLambda(lambda request: inner.invoke(request)), "outer")
    killed(outer.invoke, REQUEST, keyed())
    outer.invoke(REQUEST, keyed())
    assert [count(name) for name in ("model", "refund", "email")] == [4, 1, 1]
    assert len(events_of(recorder.finalize(), "run_started")) == 1


def test_the_message_sent_again_is_in_the_history_once(recorder):
    def durable():
        agent = support_agent(with_body(email, dying_email), checkpointer=saver())
        return recorder.wrap(agent, "s", safe_to_repeat=["email"])

    killed(lambda: durable().invoke(REQUEST, keyed(thread_id="t")))
    assert texts(durable().invoke(REQUEST, keyed(thread_id="t"))).count("Refund order A1") == 1
    assert (count("model"), count("refund")) == (4, 1)


def test_an_in_memory_thread_comes_back_with_its_history(recorder):
    script = ["Hello", [("email", {"text": "Hi"})], "Sent"]

    def durable():
        agent = support_agent(
            with_body(email, dying_email), script=script, checkpointer=saver("memory")
        )
        return recorder.wrap(agent, "s", safe_to_repeat=["email"])

    def two_turns():
        agent = durable()
        agent.invoke({"messages": ["one"]}, keyed("1", thread_id="t"))
        agent.invoke({"messages": ["two"]}, keyed("2", thread_id="t"))

    killed(two_turns)
    output = durable().invoke({"messages": ["two"]}, keyed("2", thread_id="t"))
    assert texts(output) == ["one", "Hello", "two", "", "sent", "Sent"]
    assert count("model") == 3


def test_a_run_whose_thread_has_moved_on_is_not_resumed(recorder):
    def durable():
        return recorder.wrap(line(die_once, checkpointer=saver()), "s")

    killed(lambda: durable().invoke({"log": []}, keyed("1", thread_id="t"), durability="sync"))
    durable().invoke({"log": []}, keyed("2", thread_id="t"))
    with pytest.raises(ConflictError, match="moved on"):
        durable().invoke({"log": []}, keyed("1", thread_id="t"))


def test_a_retry_with_no_key_cannot_repeat_a_guarded_call(recorder):
    durable = recorder.wrap(support_agent(guarded_tool(refund), with_body(email, dying_email)), "s")
    killed(durable.invoke, REQUEST)
    with pytest.raises(ConflictError, match="run_key"):
        durable.invoke(REQUEST)
    assert count("refund") == 1


def test_an_abandoned_run_stays_closed_and_its_doubt_stays_open(recorder):
    durable = recorder.wrap(support_agent(with_body(email, dying_email)), "s")
    killed(durable.invoke, REQUEST, keyed())
    recorder.ledger.abandon("ticket-1", by="on-call")
    with pytest.raises(ConflictError, match="abandoned"):
        durable.invoke(REQUEST, keyed())
    assert [call.tool for call in recorder.ledger.in_doubt()] == ["email"]
    assert durable.recover() == []


def test_events_that_were_edited_in_the_store_are_not_signed_again(recorder):
    durable = recorder.wrap(support_agent(with_body(email, dying_email)), "s")
    killed(durable.invoke, REQUEST, keyed())
    chunk = next(recorder.store.chunks(recorder.finalize("ticket-1").run_id))
    edited = chunk._replace(lines=chunk.lines.replace(b'"name":"s"', b'"name":"x"'))
    recorder.store.commit(Batch(chunks=[edited]))
    with pytest.raises(StoreError, match="no longer match"):
        durable.invoke(REQUEST, keyed())


def test_no_tool_runs_once_the_store_fails_whatever_handles_errors():
    class Failing(MemoryStore):
        def commit(self, batch):
            if count("look_up") and not Path("repaired").exists():
                raise OSError("disk full")
            return super().commit(batch)

    agent = support_agent().with_retry(wait_exponential_jitter=False)
    durable = ARORecorder("shop", store=Failing()).wrap(agent, "s")
    with pytest.raises(StoreError, match="disk full"):
        durable.invoke(REQUEST, keyed())
    assert count("refund") == 0
    Path("repaired").touch()
    durable.invoke(REQUEST, keyed())
    assert (count("look_up"), count("refund")) == (1, 1)


def test_a_chain_streamed_once_is_not_run_again_by_invoke(recorder):
    chain = (
        RunnableLambda(lambda x: happened("code") or x)
        | Scripted(script=["a b c"])
        | StrOutputParser()
    )
    durable = recorder.wrap(chain, "s")
    assert "".join(durable.stream("Hi", keyed())) == durable.invoke("Hi", keyed()) == "a b c"
    assert list(durable.stream("Hi", keyed())) == ["a b c"]
    assert (count("code"), count("model")) == (1, 1)


def test_the_steps_that_a_graph_in_a_chain_streamed_are_not_taken_for_its_output(recorder):
    durable = recorder.wrap(
        RunnableLambda(lambda text: {"messages": [text]}) | support_agent(), "s"
    )
    list(durable.stream("Hi", keyed()))
    assert texts(durable.invoke("Hi", keyed()))[-1] == "Refunded and emailed."
    assert count("refund") == 1


@dataclass
class Tenant:
    name: str
    api_key: str


def test_recover_restores_input_config_and_context(recorder):
    @tool
    def email(text: str, runtime: ToolRuntime[Tenant]) -> str:
        """Email the customer."""
        die_once()
        return f"{runtime.context.api_key} {runtime.config['configurable']['locale']}"

    agent = support_agent(email, context_schema=Tenant)
    durable = recorder.wrap(agent, "s", safe_to_repeat=["email"])
    killed(lambda: durable.invoke(REQUEST, keyed(locale="fr"), context=Tenant("a", "hunter2")))
    (recovery,) = durable.recover()
    assert (recovery.status, texts(recovery.output)[-2]) == ("completed", "hunter2 fr")
    assert durable.recover() == []


def test_recover_reports_what_it_cannot_restore(recorder):
    durable = recorder.wrap(RunnableLambda(lambda _: die_once()), "s")
    killed(durable.invoke, {"lock": threading.Lock()}, keyed())
    (recovery,) = durable.recover()
    assert recovery.status == "not_restorable"
    assert "lock" in str(recovery.error)


def test_recover_waits_for_a_doubt_to_be_settled(recorder):
    durable = recorder.wrap(support_agent(with_body(email, dying_email)), "s")
    killed(durable.invoke, REQUEST, keyed())
    (paused,) = durable.recover()
    assert isinstance(paused.error, InDoubtError)
    assert durable.recover() == []
    recorder.ledger.resolve(paused.error.call_id, by="on-call", executed=False)
    assert [recovery.status for recovery in durable.recover()] == ["completed"]
    assert (count("refund"), count("email")) == (1, 1)


def test_it_stands_in_for_the_graph(recorder):
    agent = support_agent(checkpointer=saver())
    durable = recorder.wrap(agent, "s")
    output = durable.with_config(keyed(thread_id="t")).invoke(REQUEST)
    assert durable.get_state(keyed(thread_id="t")).values == output
    assert durable.get_input_jsonschema() == agent.get_input_jsonschema()
    assert durable.get_graph().nodes.keys() == agent.get_graph().nodes.keys()


def test_nothing_that_it_forwards_drops_the_wrapper(recorder):
    with pytest.raises(AttributeError, match="Call it first"):
        recorder.wrap(Scripted(script=["Hi"]), "s").bind_tools([refund])
