"""Stand-ins for the model's provider, the bank and the mail server, so that no key is needed.

Each payment and email is a line of `world.jsonl`. Nothing here prevents a second one.
"""

import json
import os
import time

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult


def note(what, **details):
    with open("world.jsonl", "a") as world:
        world.write(json.dumps({"what": what, "worker": os.getpid(), **details}) + "\n")


def pay(order_id, amount, reference):
    note("payment", order_id=order_id, amount=amount, reference=reference)
    time.sleep(float(os.environ.get("BANK_SECONDS", "0")))  # paid, and not yet confirmed
    return f"Paid {amount} on order {order_id}."


def send_email(text):
    note("email", text=text)
    return "Sent."


class ScriptedModel(BaseChatModel):
    """Asks for the refund, emails the outcome, and replies."""

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options):
        request, *_ = messages
        results = [message.content for message in messages if message.type == "tool"]
        if len(results) == 2:
            reply = AIMessage(results[0])
        else:
            name = "email" if results else "refund"
            args = {"text": results[0]} if results else json.loads(request.content)
            call = {"name": name, "args": args, "id": os.urandom(6).hex()}
            reply = AIMessage("", tool_calls=[call])
        return ChatResult(generations=[ChatGeneration(message=reply)])
