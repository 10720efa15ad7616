"""A scripted support agent, and small helpers, that many tests share."""

import json
import multiprocessing
import os
import re
import signal
import uuid
from contextlib import ExitStack
from pathlib import Path

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.tools import tool

from langchain_aro.values.table import ValueTable

ROOT = Path(__file__).parents[1]
REQUEST = {"messages": [{"role": "user", "content": "Refund order A1"}]}

until_the_test_ends = ExitStack()
"""A database left to the collector may be closing in some thread at a fork, and hang the child."""


def happened(what):
    """Note something in a file of the working directory, where it outlives a kill."""
    with open("happened.log", "a") as log:
        log.write(f"{what}\n")


def count(what):
    path = Path("happened.log")
    return path.read_text().splitlines().count(what) if path.exists() else 0


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def die_once(name="died"):
    if not count(name):
        happened(name)
        die()


def in_child(work, *args):
    """Run in a forked process, and return its exit code."""
    child = multiprocessing.get_context("fork").Process(target=work, args=args)
    child.start()
    child.join(120)
    return child.exitcode


def killed(work, *args):
    assert in_child(work, *args) == -signal.SIGKILL


def keyed(run_key="ticket-1", **configurable):
    return {"configurable": {"run_key": run_key, **configurable}}


class Scripted(BaseChatModel):
    """Gives turn N of its script after N replies: text, or a list of `(tool, args)`.

    Like a real provider, it makes up new call ids each time.
    """

    script: list
    model: str = "scripted"
    call_id: str | None = "new"

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self

    def _reply(self, messages):
        turn = sum(isinstance(message, AIMessage) for message in messages)
        happened("model")
        line = self.script[min(turn, len(self.script) - 1)]
        line = line(messages) if callable(line) else line
        calls = [
            {
                "name": name,
                "args": args,
                "id": uuid.uuid4().hex if self.call_id == "new" else self.call_id,
            }
            for name, args in ([] if isinstance(line, str) else line)
        ]
        return AIMessage(
            line if isinstance(line, str) else "",
            tool_calls=calls,
            usage_metadata={"input_tokens": 10, "output_tokens": 5, "total_tokens": 15},
            response_metadata={"model_name": self.model},
        )

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        return ChatResult(generations=[ChatGeneration(message=self._reply(messages))])

    def _stream(self, messages, stop=None, run_manager=None, **kwargs):
        reply = self._reply(messages)
        for word in re.findall(r"\S+\s*", reply.content):
            yield ChatGenerationChunk(message=AIMessageChunk(word))
        calls = [
            {
                "name": call["name"],
                "args": json.dumps(call["args"]),
                "id": call["id"],
                "index": index,
            }
            for index, call in enumerate(reply.tool_calls)
        ]
        last = AIMessageChunk(
            "",
            tool_call_chunks=calls,
            usage_metadata=reply.usage_metadata,
            response_metadata=reply.response_metadata,
            chunk_position="last",
        )
        yield ChatGenerationChunk(message=last)


@tool
def look_up(order_id: str) -> dict:
    """Look up an order."""
    happened("look_up")
    return {"order_id": order_id, "total": 600}


@tool
def refund(order_id: str, amount: float) -> str:
    """Refund an order."""
    happened("refund")
    return f"refunded {amount:g} on {order_id}"


@tool
def email(text: str) -> str:
    """Email the customer."""
    happened("email")
    return "sent"


SCRIPT = [
    [("look_up", {"order_id": "A1"})],
    [("refund", {"order_id": "A1", "amount": 600})],
    [("email", {"text": "Your refund is on its way"})],
    "Refunded and emailed.",
]


def support_agent(*replacements, script=SCRIPT, **options):
    """Looks up an order, refunds it and emails the customer. A given tool replaces its namesake."""
    tools = {each.name: each for each in (look_up, refund, email, *replacements)}
    return create_agent(Scripted(script=script), list(tools.values()), **options)


def with_body(original, body):
    """The tool with another function behind it."""
    return original.model_copy(update={"func": body})


def events_of(artifact, *types):
    """The payloads of an artifact's events, with their values filled in."""
    table = ValueTable(artifact.events)
    return [
        {"type": event["type"], **{key: table.readable(v) for key, v in event["payload"].items()}}
        for event in artifact.events
        if not types or event["type"] in types
    ]


def stored_bytes():
    """All that the default store and the artifacts hold on disk."""
    files = [*Path(".aro").glob("*"), *Path("artifacts").glob("*")]
    return b"".join(path.read_bytes() for path in files)
