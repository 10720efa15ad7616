"""A shop whose runs are full of one customer's words, and ways to look for those on disk."""

import json
import subprocess
from pathlib import Path

from click.testing import CliRunner
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import guarded_tool
from langchain_aro.cli import main
from tests.support import happened, support_agent


def aro(*arguments, code=0, typed=None):
    result = CliRunner().invoke(main, list(map(str, arguments)), typed, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def aro_json(*arguments, code=0):
    return json.loads(aro(*arguments, "--json", code=code).stdout)


def holding(text):
    """The files under the working directory that have this text, in any case."""
    files = (path for path in Path().rglob("*") if path.is_file() and path.name != "happened.log")
    return sorted(str(path) for path in files if text.lower().encode() in read(path).lower())


def read(path):
    """In another process, as closing a file drops the locks that SQLite holds on it in this one."""
    return subprocess.run(["cat", path], capture_output=True, check=True).stdout


@tool
def refund(order_id: str, name: str) -> str:
    """Refund an order."""
    happened(f"refund {order_id}")
    return f"paid to the account of {name}"


def guarded(recorder, original=refund, **options):
    return guarded_tool(original, key="refund:{order_id}", recorder=recorder, **options)


def arguments(name):
    return {"order_id": f"order-{name}", "name": name}


def agent_for(recorder, name, refund=None, **options):
    script = [
        [("refund", arguments(name))],
        [("email", {"text": f"Dear {name}"})],
        f"All done, {name}.",
    ]
    return support_agent(refund or guarded(recorder), script=script, **options)


def request(name):
    return {"messages": [{"role": "user", "content": f"I am {name}. " + f"{name} " * 200}]}


def config(name, **configurable):
    keys = {"run_key": f"ticket-{name}", "thread_id": f"chat-{name}", **configurable}
    return {"configurable": keys, "metadata": {"customer": name}}


def serve(recorder, name, refund=None):
    """One wrapped run, and its artifact."""
    durable = recorder.wrap(agent_for(recorder, name, refund), "support")
    durable.invoke(request(name), config(name))
    return recorder.finalize(f"ticket-{name}")


def record(recorder, runnable=None, given="hello", **metadata):
    """One run through the callback handler, and its artifact."""
    handler = recorder.callback_handler()
    runnable = runnable or RunnableLambda(str.upper)
    runnable.invoke(given, {"callbacks": [handler], "metadata": metadata})
    return recorder.finalize(handler)
