"""Uses each interface for the first time on an event loop, where every blocking call raises."""

import asyncio
import sys

from blockbuster import BlockBuster
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from langchain_aro import ApprovalRequiredError, ARORecorder, guarded_tool
from tests.support import REQUEST, SCRIPT, die_once, keyed, killed, support_agent

refunds = []


@tool
async def refund(order_id: str, amount: float) -> str:
    """Refund an order. A sync tool would run in a thread, and its guard with it."""
    refunds.append(order_id)
    return "refunded"


how = sys.argv[1]
recorder = None if how == "guard_alone" else ARORecorder("shop")
guarded = guarded_tool(refund, key="{order_id}")
careful = guarded_tool(refund, key="{order_id}", approve=True)
ARGUMENTS = {"order_id": "A1", "amount": 600}


async def handler():
    config = {"callbacks": [recorder.callback_handler()], "metadata": {"password": "hunter2"}}
    await agent.ainvoke(REQUEST, config)
    await recorder.afinalize()


async def handler_on_a_tool():
    await refund.ainvoke(ARGUMENTS, {"callbacks": [recorder.callback_handler()]})


async def guard():
    await guarded.ainvoke(ARGUMENTS)
    await guarded.ainvoke(ARGUMENTS)


guard_alone = guard


async def middleware():
    await agent.ainvoke(REQUEST)


async def wrapper():
    try:
        await agent.ainvoke(REQUEST, keyed())
    except ApprovalRequiredError as asked:
        await asyncio.to_thread(recorder.ledger.approve, asked.call_id, by="finance")
    await agent.arecover()
    await agent.ainvoke(REQUEST, keyed())
    assert [chunk async for chunk in agent.astream(REQUEST, keyed())]


async def after_a_kill():
    await agent.ainvoke(REQUEST, keyed())


async def graph():
    config = {"configurable": {"thread_id": "t", "run_id": "1"}}
    await agent.ainvoke(REQUEST, config)
    config["configurable"]["run_id"] = "2"
    await agent.ainvoke(Command(resume={"decisions": [{"type": "approve"}]}), config)


if how == "middleware":
    agent = support_agent(refund, middleware=[recorder.middleware(refund={"key": "{order_id}"})])
elif how == "wrapper":
    agent = recorder.wrap(support_agent(careful), "support")
elif how == "after_a_kill":
    script = [lambda _: die_once() or SCRIPT[1], "Done."]
    agent = recorder.wrap(support_agent(refund, script=script), "support")
    killed(agent.invoke, REQUEST, keyed())
elif how == "graph":
    agent = recorder.wrap(support_agent(careful, checkpointer=InMemorySaver()), "a").as_graph()
else:
    agent = support_agent(guarded)

detector = BlockBuster()
del detector.functions["threading.Lock.acquire"]  # starting any thread takes one
detector.activate()
asyncio.run(globals()[how]())
detector.deactivate()
assert refunds == ["A1"]
