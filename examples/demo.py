"""A support agent is killed in the middle of a refund, and finishes after a deploy.

`make demo` runs this. It needs no API key: the model follows a script.
"""

import logging
import os
import shutil
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool

from langchain_aro import ARORecorder, NotExecuted, guarded_tool, verify_artifact

FOLDER = Path("demo-output")
WORLD = FOLDER / "world.log"  # stands for the model's provider, the bank and the mail server
PROMPT = "You are a support agent." if "--crash" in sys.argv else "You are a kind support agent."


def happen(what, detail):
    with WORLD.open("a") as world:
        world.write(f"{what}\n")
    print(f"   {what:<8} {detail}", flush=True)


def times(what):
    return Counter(WORLD.read_text().split())[what]


class ScriptedModel(BaseChatModel):
    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, **options):
        turn = sum(isinstance(message, AIMessage) for message in messages)
        name, args = [
            ("look_up", {"order_id": "A-1001"}),
            ("refund", {"order_id": "A-1001", "amount": 600}),
            ("email", {"text": "Your refund is on its way."}),
            (None, None),
        ][turn]
        happen("model", f"turn {turn + 1}: " + (f"call {name}" if name else "write the reply"))
        calls = [{"name": name, "args": args, "id": os.urandom(6).hex()}] if name else []
        reply = AIMessage("" if name else "I have refunded order A-1001.", tool_calls=calls)
        return ChatResult(generations=[ChatGeneration(message=reply)])


@tool
def look_up(order_id: str) -> str:
    """Look up an order."""
    happen("look_up", f"order {order_id} arrived broken")
    return "Arrived broken. Paid in full."


@tool
def refund(order_id: str, amount: int) -> str:
    """Refund an order."""
    happen("refund", f"the bank pays ${amount}")
    if "--crash" in sys.argv:  # the worst moment: the money has gone, and nothing has been saved
        os.kill(os.getpid(), signal.SIGKILL)
    return "Refunded."


@tool
def email(text: str) -> str:
    """Email the customer."""
    happen("email", f'"{text}"')
    return "Sent."


def find_refund(order_id):
    """Asked only when a crash has left the outcome unknown."""
    if not times("refund"):
        raise NotExecuted
    print(f"   guard    is the refund of {order_id} paid? The bank says yes, so it is not repeated")
    return "Refunded."


def run_agent():
    recorder = ARORecorder(project="demo", output_dir=FOLDER, store=FOLDER / "store")
    safe_refund = guarded_tool(refund, key="refund:{order_id}", reconcile=find_refund)
    agent = create_agent(ScriptedModel(), [look_up, safe_refund, email], system_prompt=PROMPT)
    print(f'   prompt   "{PROMPT}"')

    durable = recorder.wrap(agent, name="support")
    request = {"messages": ["My order A-1001 arrived broken."]}
    output = durable.invoke(request, config={"configurable": {"run_key": "ticket-42"}})

    print(f'   reply    "{output["messages"][-1].text}"')
    recorder.finalize()


def require(condition, problem):
    if not condition:
        sys.exit(f"The demo went wrong: {problem}")


def main():
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    os.environ["ARO_HOME"] = str(FOLDER / "keys")  # leave the user's own keys and store alone
    os.environ.pop("ARO_SIGNING_KEY", None)
    agent = [sys.executable, __file__, "--agent"]

    print("\n1. A support agent handles ticket-42, and its process is killed.\n", flush=True)
    require(subprocess.call([*agent, "--crash"]) == -signal.SIGKILL, "the agent was not killed")
    print("   SIGKILL  the process is gone")

    print("\n2. A deploy changes the prompt, and the request is sent again.", end=" ")
    print("Finished steps come from the journal.\n", flush=True)
    require(subprocess.call(agent) == 0, "the agent did not finish")

    counts = times("refund"), times("email"), times("model")
    print("\n3. In all: {} refund, {} email, and {} model calls for 4 turns.".format(*counts))
    require(counts == (1, 1, 4), "something was repeated or lost")

    original, edited = FOLDER / "run.json", FOLDER / "edited.json"
    report = verify_artifact(original)
    print("\n4. The run is sealed in a signed file.\n")
    print(f"   {original}: {report.status}, {report.event_count} events")
    require(report.ok, report.errors)

    edited.write_bytes(original.read_bytes().replace(b'"amount":600', b'"amount":60'))
    report = verify_artifact(edited)
    print("\n5. Someone changes the amount from 600 to 60 in a copy.\n")
    print(f"   {edited}: {report.status}. {' '.join(report.errors)}")
    require(report.first_bad_event is not None, "the edit was not found")

    aro = Path(os.path.relpath(sys.executable)).with_name("aro")
    print("\nLook around:\n")
    print(f"   {aro} show ticket-42 --store {FOLDER / 'store'}")
    print(f"   ARO_HOME={FOLDER / 'keys'} {aro} report {original} -o {FOLDER / 'run.html'}\n")


if __name__ == "__main__":
    logging.getLogger("langchain_aro").setLevel(logging.ERROR)
    run_agent() if "--agent" in sys.argv else main()
