"""Writes what release 2.0.0 added to the formats: `python -m tests.released.bank`.

That is an encrypted store with a budget, a signed approval, an off switch and a shared history.
Like `shop.py`, run it once for each release that changes a format. Its keys protect nothing.
"""

import base64
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from langchain.agents import create_agent
from langchain_core.runnables import RunnableLambda

from langchain_aro import (
    ApprovalRequiredError,
    Approvers,
    ARORecorder,
    Budget,
    __version__,
    guarded_tool,
)
from langchain_aro.cli import main as aro
from tests.support import Scripted, keyed, refund
from tests.wrapper.graphs import saver

TOKEN = "a token of the caller's"


def open_recorder():
    return ARORecorder("bank", store="aro.db", encryption_key=base64.b64encode(bytes(32)).decode())


def desk(recorder):
    tool = guarded_tool(
        refund,
        key="refund:{order_id}",
        budgets=[Budget("refunds", max=1000, sum="amount")],
        approvers=Approvers({"finance": "finance.pub"}),
        approve=lambda amount: amount > 500,
    )

    def pay(order, config):
        return tool.invoke(order), config["configurable"]["api_key"]

    return recorder.wrap(RunnableLambda(pay), "desk")


def chat(recorder):
    model = Scripted(script=["Hello. " * 100, "Goodbye. " * 100])
    return recorder.wrap(create_agent(model, checkpointer=saver("memory")), "chat")


def fill(recorder):
    for order_id, amount in ("A1", 300), ("B2", 900):
        with suppress(ApprovalRequiredError):
            order = {"order_id": order_id, "amount": amount}
            desk(recorder).invoke(order, keyed(order_id, api_key=TOKEN))
    (request,) = recorder.ledger.awaiting_approval()
    century = 100 * 365 * 86400
    recorder.ledger.approve(
        request.id, by="finance", key="finance", edit={"amount": 600}, expires_in=century
    )
    thread = chat(recorder)
    for key in "first", "second":
        thread.invoke({"messages": [("user", key)]}, keyed(key, thread_id="t"))
    recorder.ledger.disable("refund", by="on-call")


def write(folder):
    os.chdir(tempfile.mkdtemp())
    os.environ["ARO_HOME"] = str(Path("home").resolve())
    aro(["keys", "create", "finance"], standalone_mode=False)
    fill(open_recorder())
    shutil.copytree("home", folder / "home", ignore=shutil.ignore_patterns(".gitignore"))
    shutil.copy("finance.pub", folder)
    with closing(sqlite3.connect("aro.db", isolation_level=None)) as store:
        store.execute("DELETE FROM claims WHERE kind = 'export'")  # the writer's own paths
        store.execute("VACUUM INTO ?", [str(folder / "aro.db")])


if __name__ == "__main__":
    write(Path(__file__).parent.resolve() / __version__ / "bank")
