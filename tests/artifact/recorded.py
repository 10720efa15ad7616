"""A real agent, recorded by the real recorder."""

from contextlib import suppress

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from langchain_aro import ApprovalRequiredError, ARORecorder, InDoubtError, guarded_tool

REQUEST = "Order A-1042 arrived broken. Could you refund it? Thanks, Zoë"
SCRIPT = [
    ("Let me look that up.", "look_up_order", {"order_id": "A-1042"}),
    ("", "refund", {"order_id": "A-1042", "amount": 129.5}),
    ("", "send_email", {"to": "zoe@example.com", "text": "We have refunded €129.50."}),
]
ANSWER = "I have refunded €129.50 and sent you a confirmation."


class ScriptedModel(BaseChatModel):
    script: list = SCRIPT
    model_name: str = "scripted-1"

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, *_, **__):
        turn = sum(isinstance(message, AIMessage) for message in messages)
        text, calls = ANSWER, []
        if turn < len(self.script):
            text, name, args = self.script[turn]
            calls = [{"name": name, "args": args, "id": f"call-{turn}"}]
        usage = {"input_tokens": 400, "output_tokens": 25, "total_tokens": 425}
        message = AIMessage(text, tool_calls=calls, usage_metadata=usage)
        return ChatResult(generations=[ChatGeneration(message=message)])


def look_up_order(order_id: str) -> dict:
    """Find an order."""
    return {"order_id": order_id, "item": "Teapot 茶壺 🫖", "paid": 129.5}


def refund(order_id: str, amount: float) -> str:
    """Refund an order."""
    return f"refund re_81 of {amount} for {order_id}"


def send_email(to: str, text: str) -> str:
    """Send mail."""
    raise TimeoutError("the mail server did not answer")


def recorder_in(folder):
    return ARORecorder("shop", folder / "artifacts", store=str(folder / "store.db"))


def record_support_run(folder, request=REQUEST):
    """Three attempts: a refund waits for approval, a mail is in doubt, and a person settles it."""
    recorder = recorder_in(folder)
    tools = [
        look_up_order,
        guarded_tool(refund, key="refund:{order_id}", approve=True, recorder=recorder),
        guarded_tool(send_email, recorder=recorder),
    ]
    agent = recorder.wrap(create_agent(ScriptedModel(), tools), name="support")

    def attempt():
        with suppress(ApprovalRequiredError, InDoubtError, TimeoutError):
            agent.invoke({"messages": [("user", request)]}, {"configurable": {"run_key": "t-42"}})

    attempt()
    recorder.ledger.approve(recorder.ledger.awaiting_approval()[0].id, by="finance")
    attempt()
    doubt = recorder.ledger.in_doubt()[0]
    recorder.ledger.resolve(doubt.id, by="on-call", executed=True, result="sent")
    attempt()
    return recorder.finalize("t-42").path
