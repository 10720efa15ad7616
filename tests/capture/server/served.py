"""The graphs that `test_langgraph_dev.py` has a real server run."""

import asyncio

from langchain_core.tools import tool
from langgraph.config import get_store
from langgraph_runtime_inmem import _persistence
from langgraph_sdk import Auth

from langchain_aro import ARORecorder, guarded_tool
from tests.support import count, die, happened, support_agent

recorder = ARORecorder("shop")
auth = Auth()


@auth.authenticate
async def authenticate(authorization):
    return authorization or "customer"


def die_once(moment):
    """The development server saves its queue and threads every ten seconds. This does it now."""
    if count(f"die {moment}") > count(f"died {moment}"):
        happened(f"died {moment}")
        for reference in _persistence._stores.values():
            if (stored := reference()) is not None:
                stored.sync()
        die()


@tool
async def refund(order_id: str, amount: float) -> str:
    """Refund an order."""
    await get_store().aput(("refunds",), order_id, {"amount": amount})
    await asyncio.to_thread(happened, "refund")
    await asyncio.to_thread(die_once, "in the refund")
    if await asyncio.to_thread(count, "the bank is slow"):
        await asyncio.sleep(1.5)
    return "refunded"


def write(messages):
    die_once("in the model")
    return [("email", {"text": "Your refund is on its way"})]


SCRIPT = [
    [("look_up", {"order_id": "A1"})],
    [("refund", {"order_id": "A1", "amount": 600})],
    write,
    "Refunded and emailed.",
]

support = recorder.wrap(support_agent(guarded_tool(refund, approve=True), script=SCRIPT), "support")
wrapped = support.as_graph()
recorded = support_agent(refund).with_config(callbacks=[recorder.callback_handler()])
guarded = support_agent(refund, middleware=[recorder.middleware(["refund"])])
