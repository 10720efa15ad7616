"""The console, on a shop whose support agent gets tickets while you watch.

`make console` runs this. It needs no API key: the model follows a script.
"""

import logging
import os
import random
import re
import shutil
import socket
import threading
import time
import webbrowser
from contextlib import suppress
from datetime import timedelta
from itertools import count
from pathlib import Path

import click
import uvicorn
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_aro_console import SecretLink, create_app
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    Budget,
    InDoubtError,
    ToolDisabledError,
    guarded_tool,
)

FOLDER = Path("demo-output", "console")
ORDERS = {}
SLOW_BANK = set()  # the orders for which the bank will fail to answer, once
GOODS = {
    "teapot": "arrived in pieces",
    "desk lamp": "never arrived",
    "espresso machine": "leaks from the first day",
    "armchair": "came in the wrong colour",
    "bicycle": "has a cracked frame",
}


class ScriptedModel(BaseChatModel):
    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, **options):
        order_id = re.search(r"A-\d+", messages[0].text)[0]
        order, last = ORDERS[order_id], messages[-1]
        if last.type == "human":
            reply = says("Let me look at that order.", "look_up_order", order_id=order_id)
        elif last.name == "look_up_order" and "close" in messages[0].text:
            reply = says("Nothing is owed.", "close_account", customer=order["customer"])
        elif last.name == "look_up_order":
            text = f"The {order['item']} is under warranty, so I will refund it in full."
            details = {"customer": order["customer"], "amount": order["paid"], "currency": "EUR"}
            reply = says(text, "refund", order_id=order_id, **details)
        elif last.status == "error" or "rejected" in last.text:
            reply = says("I am sorry, I could not do that. A colleague will write to you.")
        elif last.text == "null":  # a doubt was settled without the bank's own answer
            reply = says("The bank has confirmed your refund.")
        else:
            reply = says(f"That is done. {last.text.splitlines()[-1]}")
        return ChatResult(generations=[ChatGeneration(message=reply)])


def says(text, tool=None, **args):
    calls = [{"name": tool, "args": args, "id": os.urandom(6).hex()}] if tool else []
    usage = {"input_tokens": 420, "output_tokens": 40, "total_tokens": 460}
    return AIMessage(text, tool_calls=calls, usage_metadata=usage)


@tool
def look_up_order(order_id: str) -> str:
    """Look up an order."""
    return "One {item}, paid in full: {paid} EUR.".format(**ORDERS[order_id])


@tool
def refund(order_id: str, customer: str, amount: int, currency: str) -> str:
    """Refund an order."""
    if order_id in SLOW_BANK:
        SLOW_BANK.remove(order_id)
        raise TimeoutError("The bank did not answer.")
    return f"{amount} {currency} is on its way back to your card."


@tool
def close_account(customer: str) -> str:
    """Close a customer's account for good."""
    return f"Account {customer} is closed."


class Shop:
    def __init__(self):
        self.recorder = ARORecorder("shop", store=FOLDER / "store")
        day = timedelta(days=1)
        safe_refund = guarded_tool(
            refund,
            key="refund:{order_id}",
            approve=lambda amount: amount > 500,
            budgets=[Budget("refunds", max=1500, sum="amount", per="customer", window=day)],
        )
        agent = create_agent(
            ScriptedModel(),
            [look_up_order, safe_refund, close_account],
            middleware=[HumanInTheLoopMiddleware({"close_account": True})],
            checkpointer=InMemorySaver(),
        )
        self.desk = self.recorder.wrap(agent, name="support", safe_to_repeat=[look_up_order])
        self._numbers = count(1001)

    def ticket(self, customer, item, paid, *, wish="Can I have my money back?", slow_bank=False):
        number = next(self._numbers)
        order_id, key = f"A-{number}", f"ticket-{number}"
        ORDERS[order_id] = {"customer": f"C-{customer}", "item": item, "paid": paid}
        if slow_bank:
            SLOW_BANK.add(order_id)
        config = {
            "configurable": {"run_key": key, "thread_id": key},
            "metadata": {"requested_by": "support", "customer": f"C-{customer}"},
        }
        text = f"The {item} of order {order_id} {GOODS[item]}. {wish}"
        with suppress(ApprovalRequiredError, InDoubtError, TimeoutError, ToolDisabledError):
            self.desk.invoke({"messages": [text]}, config)

    def fill(self):
        """A morning's work, and one of each thing that needs a person."""
        self.ticket(204, "armchair", 380)
        self.ticket(317, "teapot", 45)
        self.ticket(122, "desk lamp", 89)
        self.ticket(458, "bicycle", 1150)
        (request,) = self.recorder.ledger.awaiting_approval()
        self.recorder.ledger.approve(request.id, by="controller", note="Photos checked.")
        self.desk.recover()
        self.ticket(204, "espresso machine", 840)
        self.ticket(731, "desk lamp", 120, slow_bank=True)
        self.ticket(458, "armchair", 420)
        self.ticket(317, "teapot", 45, wish="Please close my account.")

    def keep_selling(self):
        while True:
            time.sleep(40)
            paid = random.choice([35, 60, 140, 260, 640, 910])
            self.ticket(random.randrange(100, 999), random.choice(list(GOODS)), paid)


@click.command()
@click.option("--no-browser", is_flag=True, help="Only print the link.")
def main(no_browser):
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.environ["ARO_HOME"] = str(FOLDER / "keys")  # leave the user's own keys and store alone
    os.environ.pop("ARO_SIGNING_KEY", None)
    logging.getLogger("langchain_aro").setLevel(logging.ERROR)
    shop = Shop()
    shop.fill()

    listener = socket.create_server(("127.0.0.1", 0))
    url, link = f"http://127.0.0.1:{listener.getsockname()[1]}", SecretLink("finance")
    app = create_app(shop.recorder.store, url=url, sign_in=link)
    click.echo(f"The console is at {url}/?token={link.token}")
    click.echo("Approve a refund, and watch its run finish. Press Ctrl-C to stop.")
    if not no_browser:
        opened = f"{url}/?token={link.one_use_token()}"
        threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()
    threading.Thread(target=shop.keep_selling, daemon=True).start()
    with shop.desk.recovering(every=0.5), suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


if __name__ == "__main__":
    main()
