"""A graph with a checkpointer that is not the first thing that the wrapper calls."""

import asyncio

import pytest
from langchain_core.runnables import RunnableLambda, RunnablePassthrough

from langchain_aro import replay
from tests.support import REQUEST, SCRIPT, count, die_once, keyed, killed, support_agent
from tests.wrapper.graphs import saver, texts

THREAD = {"configurable": {"thread_id": "t"}}
shapes = pytest.mark.parametrize(
    "around",
    [
        lambda agent: RunnableLambda(lambda request: agent.invoke(request)),
        lambda agent: RunnableLambda(lambda request: agent.invoke(request, THREAD)),
        lambda agent: RunnablePassthrough() | agent,
        lambda agent: agent.with_fallbacks([RunnablePassthrough()]),
    ],
)


@shapes
@pytest.mark.parametrize("late", [False, True])
def test_it_goes_on_from_its_checkpoint_and_replay_leaves_that_alone(recorder, around, late):
    def durable():
        script = [*SCRIPT[:-1], lambda _: (late or die_once(), "Done")[1]]
        agent = support_agent(script=script, checkpointer=saver())
        return recorder.wrap(around(agent) | (lambda output: die_once() or output), "s")

    killed(lambda: durable().invoke(REQUEST, keyed(thread_id="t")))
    output = durable().invoke(REQUEST, keyed(thread_id="t"))
    assert (len(texts(output)), count("refund"), count("email")) == (8, 1, 1)
    before = saver().get_tuple(THREAD)
    assert texts(replay(durable(), recorder.finalize().path).output) == texts(output)
    assert saver().get_tuple(THREAD) == before


def test_each_async_run_adds_its_input_to_the_thread_once(recorder):
    outages = [ConnectionError()]

    def reply(_):
        if outages:
            raise outages.pop()
        return "Done"

    agent = support_agent(script=[*SCRIPT[:-1], reply], checkpointer=saver("memory"))
    durable = recorder.wrap(RunnablePassthrough() | agent, "s")
    with pytest.raises(ConnectionError):
        asyncio.run(durable.ainvoke(REQUEST, keyed(thread_id="t")))
    outputs = [
        asyncio.run(durable.ainvoke(REQUEST, keyed(k, thread_id="t"))) for k in ("ticket-1", "next")
    ]
    assert ([len(texts(output)) for output in outputs], count("refund")) == ([8, 10], 1)
