"""A run that has completed is freed at once, without waiting for the garbage collector."""

import gc
import time
import weakref

import pytest

from langchain_aro import guarded_tool
from tests.support import REQUEST, keyed, refund, support_agent, with_body


@pytest.mark.parametrize("is_wrapped", [True, False])
def test_a_completed_run_leaves_no_cycle(recorder, is_wrapped):
    runs = weakref.WeakSet()

    def body(order_id, amount):
        runs.update(recorder.core.open_runs)
        return f"{len(runs)} open"

    agent = support_agent(guarded_tool(with_body(refund, body)))
    runnable = recorder.wrap(agent, "support") if is_wrapped else agent
    callbacks = [] if is_wrapped else [recorder.callback_handler()]
    gc.disable()
    try:
        state = runnable.invoke(REQUEST, keyed() | {"callbacks": callbacks})
        deadline = time.monotonic() + 10
        while runs and time.monotonic() < deadline:  # the flusher may be looking at it
            time.sleep(0.01)
        assert not runs
    finally:
        gc.enable()
    assert "1 open" in [message.content for message in state["messages"]]
