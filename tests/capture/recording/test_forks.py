"""A child that is forked inside a run starts with a copy of that run, which is not its own."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from langchain_core.callbacks import dispatch_custom_event
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import StructuredTool

from langchain_aro import (
    ARORecorder,
    NotExecuted,
    UsageError,
    guarded_tool,
    hookimpl,
    step,
    verify_artifact,
)
from langchain_aro.store import Query
from langchain_aro.testing.workers import in_processes
from tests.support import count, events_of, happened, in_child, keyed, refund

echo = RunnableLambda(lambda value: value)


def refuse():
    raise NotExecuted("The child did nothing.")


LEAVING = {"returns": lambda: "child", "exits": sys.exit, "refuses": refuse}


@contextmanager
def only_the_parent_goes_on():
    parent = os.getpid()
    try:
        yield
    finally:
        if os.getpid() != parent:
            os._exit(0)


def stored(recorder):
    """All but the events, which the parent's own thread may write at any time."""
    claims = [claim for claim in recorder.store.claims(Query()) if claim.state != "running"]
    return claims, list(recorder.store.seals(recorder.project))


@pytest.mark.parametrize("leave", LEAVING)
@pytest.mark.parametrize("kind", ["tool", "guarded tool", "safe tool", "step"])
@pytest.mark.parametrize("is_wrapped", [False, True], ids=["recorded", "wrapped"])
def test_a_child_that_leaves_through_its_parents_run_ends_nothing(
    recorder, is_wrapped, kind, leave
):
    def pay(order: str) -> str:
        """Pay."""
        before = stored(recorder)
        if (child := os.fork()) == 0:
            return LEAVING[leave]()
        os.waitpid(child, 0)
        assert stored(recorder) == before
        return "parent"

    tool = StructuredTool.from_function(pay)
    runnable = echo | {
        "guarded tool": guarded_tool(tool, key="{order}", recorder=recorder),
        "step": RunnableLambda(lambda given: step(pay)(**given)),
    }.get(kind, tool)
    config = keyed()
    if is_wrapped:
        runnable = recorder.wrap(runnable, "shop", safe_to_repeat=["pay"] * (kind == "safe tool"))
    else:
        config["callbacks"] = [recorder.callback_handler()]
    with only_the_parent_goes_on():
        assert runnable.invoke({"order": "A1"}, config) == "parent"
    artifact = recorder.finalize()
    assert (artifact.status, verify_artifact(artifact.path).ok) == ("completed", True)
    assert events_of(artifact, "chain_finished")[-1]["output"] == "parent"
    assert (len(stored(recorder)[1]), recorder.ledger.in_doubt()) == (1, [])


@pytest.mark.parametrize("leave", LEAVING)
def test_a_child_does_not_settle_its_parents_call(recorder, leave):
    @guarded_tool(key="{order}", recorder=recorder)
    def pay(order: str) -> str:
        """Pay."""
        if (child := os.fork()) == 0:
            return LEAVING[leave]()
        os.waitpid(child, 0)
        (call,) = recorder.store.claims(Query(kind="call"))
        return call.state

    with only_the_parent_goes_on():
        assert pay.invoke({"order": "A1"}) == "running"
    assert pay.invoke({"order": "A1"}) == "running"


@pytest.mark.parametrize("leave", LEAVING)
def test_a_child_does_not_answer_for_its_parents_reconcile(recorder, leave):
    def find(order):
        if (child := os.fork()) == 0:
            return LEAVING[leave]()
        os.waitpid(child, 0)
        return "parent"

    @guarded_tool(key="{order}", reconcile=find, settle=0, recorder=recorder)
    def pay(order: str) -> str:
        """Pay."""
        happened("paid")
        raise TimeoutError

    with pytest.raises(TimeoutError):
        pay.invoke({"order": "A1"})
    with only_the_parent_goes_on():
        assert (pay.invoke({"order": "A1"}), count("paid")) == ("parent", 1)


@pytest.mark.parametrize("is_wrapped", [False, True], ids=["recorded", "wrapped"])
def test_a_call_that_middleware_makes_in_a_child_is_guarded(is_wrapped):
    class Sandbox:
        @hookimpl
        def aro_tool_middleware(self):
            return self

        def wrap_tool_call(self, call, proceed):
            return in_processes(lambda _: proceed(), 1)[0]

    recorder = ARORecorder("shop", plugins=[Sandbox()])
    tool = guarded_tool(refund, key="{order_id}", recorder=recorder)
    for _ in range(2):
        order = {"order_id": "A1", "amount": 5}
        if is_wrapped:
            recorder.wrap(tool, "shop").invoke(order)
        else:
            tool.invoke(order, {"callbacks": [recorder.callback_handler()]})
        assert (verify_artifact(recorder.finalize().path).ok, count("refund")) == (True, 1)


def test_a_child_does_not_wait_for_a_thread_that_only_its_parent_has():
    is_redacting, has_forked = threading.Event(), threading.Event()

    def slowly(text):
        if text == "slow":
            is_redacting.set()
            has_forked.wait(30)

    def report(config):
        threading.Timer(10, os._exit, [1]).start()
        dispatch_custom_event("progress", "child", config=config)
        os._exit(0)

    def fork(_, config):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(dispatch_custom_event, "progress", "slow", config=config)
            is_redacting.wait(30)
            exit_code = in_child(report, config)
            has_forked.set()
        return exit_code

    recorder = ARORecorder("shop", redact=slowly)
    assert RunnableLambda(fork).invoke(None, {"callbacks": [recorder.callback_handler()]}) == 0
    assert [event["data"] for event in events_of(recorder.finalize(), "custom")] == ["slow"]


def test_a_child_is_never_handed_its_parents_run(recorder):
    def child():
        assert handler.run_ids == []
        for run in None, handler:
            with pytest.raises(UsageError, match="No run is"):
                recorder.finalize(run)
        echo.invoke("child", {"callbacks": [handler]})
        assert events_of(recorder.finalize())[1]["input"] == "child"

    echo.invoke("parent", {"callbacks": [handler := recorder.callback_handler()]})
    assert in_child(child) == 0
    assert events_of(recorder.finalize())[1]["input"] == "parent"


@pytest.mark.parametrize("is_let_go", [False, True])
def test_a_fork_in_the_middle_of_a_run_records_its_own(recorder, is_let_go):
    def child(config):
        echo.invoke("child", config)
        assert events_of(recorder.finalize())[1]["input"] == "child"

    def fork(_, config):
        if is_let_go:
            recorder.core.open_runs.clear()
        return in_child(child, config)

    assert RunnableLambda(fork).invoke("parent", {"callbacks": [recorder.callback_handler()]}) == 0
    artifact = recorder.finalize()
    assert (len(artifact.events), verify_artifact(artifact.path).ok) == (4, True)
    assert [run.state for run in recorder.store.claims(Query(kind="run"))] == ["completed"] * 2
