"""A refund agent for the LangGraph server. It needs no API key: the model follows a script."""

import os
import re
import time
import uuid

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from langchain_aro import ARORecorder, guarded_tool


class ScriptedModel(BaseChatModel):
    """Understands requests such as "Refund 600 on order A1"."""

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options):
        last = messages[-1]
        if last.type == "tool":
            reply = AIMessage(last.text)
        elif asked := re.search(r"(\d+) on order (\w+)", last.text):
            args = {"order_id": asked[2], "amount": int(asked[1])}
            call = {"name": "refund", "args": args, "id": uuid.uuid4().hex}
            reply = AIMessage("", tool_calls=[call])
        else:
            reply = AIMessage('Ask me to "refund 600 on order A1".')
        return ChatResult(generations=[ChatGeneration(message=reply)])


@guarded_tool(key="refund:{order_id}", approve=lambda amount: amount > 500)
def refund(order_id: str, amount: int) -> str:
    """Refund an order."""
    with open("bank.log", "a") as bank:
        bank.write(f"paid {amount} on {order_id}\n")
    time.sleep(float(os.environ.get("BANK_SECONDS", "0")))
    return f"Refunded {amount} on order {order_id}."


recorder = ARORecorder(project="shop")
graph = recorder.wrap(create_agent(ScriptedModel(), [refund]), name="support").as_graph()
