"""A resume answers the question that was pending when it arrived, and no other."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain_core.tools import tool
from langgraph.func import entrypoint, task
from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send, interrupt
from pydantic import BaseModel, ValidationError

from langchain_aro import ConflictError, InDoubtError, guarded_tool, replay
from tests.support import (
    REQUEST,
    count,
    die_once,
    email,
    events_of,
    happened,
    keyed,
    killed,
    refund,
)
from tests.wrapper.graphs import Log, line, saver, texts, tool_loop

START_LOG = {"log": []}
CONFIG = keyed(thread_id="t")
savers = pytest.mark.parametrize("kind", ["sqlite", "memory"])


def pay_if_approved(amount):
    return interrupt(amount) == "yes" and refund.invoke({"order_id": "A1", "amount": amount})


def asked(output):
    return [each.value for each in output.get("__interrupt__", ())]


def two_payments(recorder, kind="sqlite", between=str):
    graph = line(
        lambda: pay_if_approved(600),
        between,
        lambda: pay_if_approved(5000),
        checkpointer=saver(kind),
    )
    return recorder.wrap(graph, "s")


@tool
def confirm(question: str) -> str:
    """Ask a person."""
    happened("confirm")
    return interrupt(question)


@savers
def test_a_pause_and_its_answer_are_one_run_even_in_a_new_process(recorder, kind):
    assert asked(two_payments(recorder, kind).invoke(START_LOG, CONFIG)) == [600]
    paused = recorder.finalize()
    assert paused.status == "interrupted"
    assert events_of(paused, "run_finished")[0]["interrupts"][0]["value"] == 600

    assert asked(two_payments(recorder, kind).invoke(Command(resume="yes"), CONFIG)) == [5000]
    output = two_payments(recorder, kind).invoke(Command(resume="no"), CONFIG)
    assert (output["log"], count("refund")) == (["refunded 600 on A1", "", False], 1)
    artifact = recorder.finalize()
    assert (artifact.run_id, artifact.status) == (paused.run_id, "completed")
    assert replay(two_payments(recorder), artifact.path).output == output


@savers
def test_an_answer_sent_again_never_answers_the_next_question(recorder, kind):
    durable = two_payments(recorder, kind)
    (first,) = durable.invoke(START_LOG, CONFIG)["__interrupt__"]
    (second,) = durable.invoke(Command(resume="yes"), CONFIG)["__interrupt__"]
    with pytest.raises(ConflictError, match=second.id):
        durable.invoke(Command(resume="yes"), CONFIG)
    assert asked(durable.invoke(Command(resume={first.id: "yes"}), CONFIG)) == [5000]
    assert [*durable.stream(Command(resume={first.id: "yes"}), CONFIG)][-1]["__interrupt__"]
    with pytest.raises(ConflictError, match="different answer"):
        durable.invoke(Command(resume={first.id: "no"}), CONFIG)
    assert count("refund") == 1
    durable.invoke(Command(resume={second.id: "yes"}), CONFIG)
    assert count("refund") == 2


def test_the_same_answer_on_two_workers_at_once_is_used_once(recorder):
    two_payments(recorder).invoke(START_LOG, CONFIG)
    barrier = threading.Barrier(2)

    def answer(_):
        durable = two_payments(recorder, between=lambda: time.sleep(1))
        barrier.wait()
        return asked(durable.invoke(Command(resume="yes"), CONFIG))

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(answer, range(2))) == [[5000], [5000]]
    assert count("refund") == 1


@savers
@pytest.mark.parametrize("again", [Command(resume="yes"), None, START_LOG])
def test_an_answer_survives_a_kill(recorder, kind, again):
    def durable():
        node = lambda: [pay_if_approved(600), die_once(), pay_if_approved(5000)]  # noqa: E731
        return recorder.wrap(line(node, checkpointer=saver(kind)), "s")

    durable().invoke(START_LOG, CONFIG)
    killed(lambda: durable().invoke(Command(resume="yes"), CONFIG))
    chunks = list(durable().stream(again, CONFIG))
    assert [question for chunk in chunks for question in asked(chunk)] == [5000]
    assert count("refund") == 1


def test_an_answer_that_was_used_before_a_failure_is_not_used_twice(recorder):
    def node():
        pay_if_approved(600)
        if not count("failed"):
            happened("failed")
            raise ConnectionError
        return pay_if_approved(5000)

    durable = recorder.wrap(line(node, checkpointer=saver()), "s")
    durable.invoke(START_LOG, CONFIG)
    with pytest.raises(ConnectionError):
        durable.invoke(Command(resume="yes"), CONFIG)
    assert asked(durable.invoke(Command(resume="yes"), CONFIG)) == [5000]
    assert count("refund") == 1


def test_with_no_key_an_answer_continues_the_run_on_its_thread(recorder):
    node = lambda: [email.invoke({"text": "Hi"}), interrupt("Go on?")]  # noqa: E731
    durable, config = (
        recorder.wrap(line(node, checkpointer=saver()), "s"),
        {"configurable": {"thread_id": 7}},
    )
    durable.invoke(START_LOG, config)
    assert durable.invoke(Command(resume="yes"), config)["log"] == [["sent", "yes"]]
    assert (count("email"), recorder.finalize().status) == (1, "completed")


def test_an_answer_under_a_key_of_its_own_is_a_run_that_happens_once(recorder):
    durable = two_payments(recorder)
    durable.invoke(START_LOG, CONFIG)
    for _ in range(2):
        answer = durable.invoke(Command(resume="yes"), keyed("answer-1", thread_id="t"))
        assert asked(answer) == [5000]
    assert count("refund") == 1


@savers
def test_a_send_beside_an_interrupting_tool_is_made_once(recorder, kind):
    script = [[("email", {"text": "Hi"}), ("confirm", {"question": "Sure?"})], "Done"]

    def durable():
        return recorder.wrap(tool_loop(script, [guarded_tool(email), confirm], saver(kind)), "s")

    assert asked(durable().invoke(REQUEST, CONFIG)) == ["Sure?"]
    assert texts(durable().invoke(Command(resume="yes"), CONFIG))[2:] == ["sent", "yes", "Done"]
    assert (count("email"), count("model")) == (1, 2)


@savers
def test_a_finished_tool_s_answer_is_not_handed_to_the_next_question(recorder, kind):
    def durable():
        node = lambda: [confirm.invoke({"question": q}) for q in ("600?", "5000?")]  # noqa: E731
        return recorder.wrap(line(node, checkpointer=saver(kind)), "s")

    durable().invoke(START_LOG, CONFIG)
    assert asked(durable().invoke(Command(resume="yes"), CONFIG)) == ["5000?"]
    output = durable().invoke(Command(resume="no"), CONFIG)
    assert output["log"] == [["yes", "no"]]
    assert replay(durable(), recorder.finalize().path).output == output


def test_a_skipped_tool_s_subgraph_does_not_lend_its_state_to_the_next(recorder):
    @tool
    def delegate(task: str) -> list:
        """Run a subgraph."""
        return line(lambda: interrupt(task) if task == "b" else task).invoke(START_LOG)["log"]

    graph = line(lambda: [delegate.invoke({"task": task}) for task in "ab"], checkpointer=saver())
    durable = recorder.wrap(graph, "s")
    durable.invoke(START_LOG, CONFIG)
    assert durable.invoke(Command(resume="yes"), CONFIG)["log"] == [[["a"], ["yes"]]]


def test_a_guarded_tool_that_interrupts_pauses_the_graph_and_is_in_doubt(recorder):
    graph = line(lambda: guarded_tool(confirm).invoke({"question": "Sure?"}), checkpointer=saver())
    durable = recorder.wrap(graph, "s")
    assert asked(durable.invoke(START_LOG, CONFIG)) == ["Sure?"]
    with pytest.raises(InDoubtError) as raised:
        durable.invoke(Command(resume="yes"), CONFIG)
    recorder.ledger.resolve(raised.value.call_id, by="on-call", executed=False)
    assert durable.invoke(None, CONFIG)["log"] == ["yes"]


@savers
def test_parallel_questions_need_their_ids(recorder, kind):
    def durable():
        builder = StateGraph(Log)
        for name in "ab":
            builder.add_node(name, lambda _, name=name: {"log": [name + interrupt(name)]})
            builder.add_edge(START, name)
        return recorder.wrap(builder.compile(saver(kind)), "s")

    ids = {each.value: each.id for each in durable().invoke(START_LOG, CONFIG)["__interrupt__"]}
    with pytest.raises(ConflictError, match="Name the interrupt"):
        durable().invoke(Command(resume="1"), CONFIG)
    (left,) = durable().invoke(Command(resume={ids["b"]: "2"}), CONFIG)["__interrupt__"]
    assert sorted(durable().invoke(Command(resume={left.id: "1"}), CONFIG)["log"]) == ["a1", "b2"]


def test_a_consumer_may_leave_the_stream_when_it_sees_the_question(recorder):
    durable = two_payments(recorder)
    stream = durable.stream(START_LOG, CONFIG)
    next(chunk for chunk in stream if asked(chunk))
    stream.close()
    assert recorder.finalize().status == "interrupted"
    assert asked(durable.invoke(Command(resume="yes"), CONFIG)) == [5000]


def test_an_answer_that_does_not_fit_leaves_the_question_open(recorder):
    class Decision(BaseModel):
        amount: int

    graph = line(
        lambda: interrupt("How much?", response_schema=Decision).amount, checkpointer=saver()
    )
    durable = recorder.wrap(graph, "s")
    durable.invoke(START_LOG, CONFIG)
    with pytest.raises(ValidationError):
        durable.invoke(Command(resume={"amount": "lots"}), CONFIG)
    assert durable.invoke(Command(resume={"amount": 5}), CONFIG)["log"] == [5]


@savers
@pytest.mark.parametrize("stop", [{"interrupt_before": ["n1"]}, {"interrupt_after": ["n0"]}])
def test_only_its_caller_sends_a_run_past_a_breakpoint(recorder, kind, stop):
    def durable():
        graph = line(str, lambda: email.invoke({"text": "Hi"}), checkpointer=saver(kind), **stop)
        return recorder.wrap(graph, "s")

    durable().invoke(START_LOG, CONFIG)
    durable().invoke(START_LOG, CONFIG)
    list(durable().stream(START_LOG, CONFIG))
    durable().recover()
    assert count("email") == 0
    assert durable().invoke(None, CONFIG)["log"] == ["", "sent"]
    assert replay(durable(), recorder.finalize().path).ok


def test_a_wrapped_graph_can_be_a_node_of_one_that_is_not(recorder):
    inner = line(lambda: email.invoke({"text": "Hi"}), lambda: pay_if_approved(600))
    builder = StateGraph(Log).add_node("inner", recorder.wrap(inner, "s")).add_edge(START, "inner")
    outer = builder.compile(saver())
    assert asked(outer.invoke(START_LOG, CONFIG)) == [600]
    assert outer.invoke(Command(resume="yes"), CONFIG)["log"] == ["sent", "refunded 600 on A1"]
    assert count("email") == 1


@pytest.mark.parametrize("config", [CONFIG, {"configurable": {"thread_id": "t"}}])
def test_the_state_may_be_edited_during_a_pause(recorder, config):
    graph = line(str, lambda: "end", checkpointer=saver(), interrupt_before=["n1"])
    durable = recorder.wrap(graph, "s")
    durable.invoke(START_LOG, config)
    durable.update_state(config, {"log": ["edit"]})
    assert durable.invoke(None, config)["log"] == ["", "edit", "end"]
    assert recorder.finalize().status == "completed"


def test_a_skipped_tool_s_task_does_not_lend_its_result_to_the_next(recorder):
    double = task(lambda number: number * 2, name="double")

    @tool
    def work() -> int:
        """Start a task."""
        return double(1).result()

    @entrypoint(checkpointer=saver())
    def flow(_):
        return [work.invoke({}), interrupt("Go on?"), double(5).result()]

    durable = recorder.wrap(flow, "s")
    durable.invoke(1, CONFIG)
    assert durable.invoke(Command(resume="yes"), CONFIG) == [2, "yes", 10]


@savers
@pytest.mark.parametrize("at_once", [True, False])
def test_equal_questions_keep_their_own_answers(recorder, kind, at_once):
    def durable():
        builder = StateGraph(Log).add_node("ask", lambda n: {"log": [[n, interrupt("Pay?")]]})
        builder.add_conditional_edges(START, lambda _: [Send("ask", n) for n in (600, 5000)])
        return recorder.wrap(builder.compile(saver(kind)), "s")

    config, expected = keyed(thread_id="t"), {"log": [[600, "yes"], [5000, "no"]]}
    (paused := durable()).invoke({"log": []}, config)
    first, second = (task.interrupts[0] for task in paused.get_state(config).tasks)
    answers = {second.id: "no", first.id: "yes"} if at_once else {second.id: "no"}
    output = durable().invoke(Command(resume=answers), config)
    if not at_once:
        output = durable().invoke(Command(resume="yes"), config)
    assert output == expected
    assert list(durable().stream(None, config, stream_mode="values"))[-1] == expected
    assert replay(durable(), recorder.finalize().path).output == expected
