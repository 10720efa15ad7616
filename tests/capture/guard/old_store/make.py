"""Made `aro.db`, beside this file, when run with release 1.0.0. The tests use the same tools."""

import sqlite3
from contextlib import closing, suppress

from langchain_core.runnables import RunnableConfig, RunnableLambda
from langchain_core.tools import StructuredTool

from langchain_aro import ApprovalRequiredError, ARORecorder, guarded_tool, idempotency_key, step

THREAD = {"configurable": {"thread_id": "chat"}}
sent = []


@step
def send(order_id):
    sent.append(idempotency_key())


def refund(order_id: str, amount: int = 600) -> str:
    """Refund an order."""
    send(order_id)
    if order_id == "slow" and len(sent) > 1:
        raise TimeoutError
    return f"refunded {order_id}"


def set_frozen(frozen: bool) -> str:
    """Freeze or thaw the card."""
    sent.append(frozen)
    return "set"


def pay(number: str, config: RunnableConfig) -> str:
    """Pay one of the caller's invoices."""
    sent.append(number)
    return f"paid for {config['configurable']['user_id']}"


def remote(**options):
    schema = {"type": "object", "properties": {"amount": {"type": "number"}}}
    tool = StructuredTool(
        name="remote", description="", args_schema=schema, func=lambda amount: sent.append(amount)
    )
    return guarded_tool(tool, **options)


def refunds(recorder, **options):
    return guarded_tool(refund, key="refund:{order_id}", recorder=recorder, **options)


def desk(recorder):
    return recorder.wrap(RunnableLambda(refunds(recorder, approve=True).invoke), "desk")


def main():
    recorder = ARORecorder("shop", store="live.db")
    for order_id in "A1", " B2 ", "slow":
        with suppress(TimeoutError):
            refunds(recorder).invoke({"order_id": order_id})
    for frozen in True, False:
        guarded_tool(set_frozen).invoke({"frozen": frozen}, THREAD)
    guarded_tool(pay, key="{number}").invoke(
        {"number": "1"}, {"configurable": {"user_id": "first", "thread_id": "own"}}
    )
    remote(scope="project", ttl=None).invoke({"amount": "600"})
    for order_id in "approved", "rejected", "awaiting":
        try:
            desk(recorder).invoke({"order_id": order_id}, {"configurable": {"run_key": order_id}})
        except ApprovalRequiredError as pause:
            if order_id != "awaiting":
                decide = (
                    recorder.ledger.approve if order_id == "approved" else recorder.ledger.reject
                )
                decide(pause.call_id, by="finance")
    with closing(sqlite3.connect("live.db")) as live:
        live.execute("VACUUM INTO 'aro.db'")


if __name__ == "__main__":
    main()
