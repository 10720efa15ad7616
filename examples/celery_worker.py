"""Celery schedules and delivers again; the recorder makes a second delivery safe.

    pip install . langchain "celery[redis]"
    export CELERY_BROKER_URL=redis://127.0.0.1:6379 CELERY_RESULT_BACKEND=redis://127.0.0.1:6379
    celery --workdir examples -A celery_worker worker
    celery --workdir examples -A celery_worker call support --args '["A1"]'

Kill the worker while the model thinks, and start it again: `effects.log` gets each line once.
For workers on several machines, set ARO_STORE to a PostgreSQL URL.
"""

import os
import time

from celery import Celery, Task
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from langchain_aro import ARORecorder, StoreError, WaitTimeoutError, guarded_tool

app = Celery("support")
app.conf.update(
    task_acks_late=True,  # a task stays with the broker until it has finished
    task_reject_on_worker_lost=True,  # and goes back at once if its process is killed
    worker_prefetch_multiplier=1,
    # If a whole worker dies, Redis hands its tasks on after this many seconds. One that is in fact
    # still running is not run twice: the second delivery waits for its outcome.
    broker_transport_options={"visibility_timeout": int(os.environ.get("REDELIVER_AFTER", "60"))},
)
recorder = ARORecorder("shop")


def perform(effect: str) -> str:
    with open("effects.log", "a") as log:
        print(effect, file=log)
    return "done"


@guarded_tool(recorder=recorder)
def refund(order_id: str) -> str:
    """Refund an order."""
    return perform(f"refund {order_id}")


@guarded_tool(recorder=recorder)
def email(order_id: str) -> str:
    """Tell the customer about the refund."""
    return perform(f"email {order_id}")


class Model(BaseChatModel):
    """Stands in for a real model, so that the example needs no API key."""

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options):
        steps = ["refund", "email"][len(messages) // 2 :]
        if steps == ["email"]:
            print("The model is thinking.", flush=True)
            time.sleep(float(os.environ.get("THINKING_SECONDS", "10")))
        args = {"order_id": messages[0].text}
        calls = [{"name": name, "args": args, "id": name} for name in steps[:1]]
        reply = AIMessage("" if calls else "Refunded and emailed.", tool_calls=calls)
        return ChatResult(generations=[ChatGeneration(message=reply)])


agent = recorder.wrap(create_agent(Model(), [refund, email]), name="support")


@app.task(
    name="support", bind=True, autoretry_for=(StoreError, WaitTimeoutError), retry_backoff=True
)
def support(task: Task, order_id: str) -> str:
    # The task's id is the same in every delivery and retry, so each one continues the same run.
    config = {"configurable": {"run_key": task.request.id}}
    return agent.invoke({"messages": [("user", order_id)]}, config)["messages"][-1].text
