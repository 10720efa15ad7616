"""Writes what a user of this release would have stored: `python -m tests.released.shop`.

Run it once for each release that changes a format. The folders that it makes never change, and the
signing key in them protects nothing.
"""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

from langchain_core.runnables import RunnableLambda
from langgraph.types import Command, interrupt

from langchain_aro import ApprovalRequiredError, ARORecorder, __version__, guarded_tool
from langchain_aro.cli import main as aro
from tests.support import REQUEST, die, keyed, killed, refund, support_agent, with_body
from tests.wrapper.graphs import line, saver

VALUES = {
    "total": Decimal("1.10"),
    "at": datetime(2027, 1, 2, tzinfo=UTC),
    7: (b"\0", {2**70, 1.0}),
}


def support(recorder, tool=refund, **guard):
    return recorder.wrap(support_agent(guarded_tool(tool, **guard)), "support")


def echo(recorder):
    return recorder.wrap(RunnableLambda(lambda given: given), "echo")


def questions(recorder):
    graph = line(lambda: interrupt("one"), lambda: interrupt("two"), checkpointer=saver("memory"))
    return recorder.wrap(graph, "questions")


def fill(recorder):
    support(recorder, key="refund:{order_id}").invoke(REQUEST, keyed("completed"))
    dying = with_body(refund, lambda **_: die())
    killed(support(recorder, dying).invoke, REQUEST, keyed("crashed"))
    with suppress(ApprovalRequiredError):
        support(recorder, approve=True).invoke(REQUEST, keyed("awaiting"))
    for given in {"log": []}, Command(resume="first"):
        questions(recorder).invoke(given, keyed("asking", thread_id="t"))
    echo(recorder).invoke(VALUES, keyed("values"))
    echo(recorder).invoke("private", keyed("erased") | {"metadata": {"customer": "c-1"}})
    for key in "completed", "awaiting", "asking", "values", "erased":
        recorder.finalize(key)
    recorder.export("completed", "artifacts/part.jsonl", withhold="tool.output", by="legal")
    recorder.erase({"customer": "c-1"}, by="privacy")
    aro(["log", "head", "-o", "head.json"], standalone_mode=False)


def write(folder):
    os.chdir(tempfile.mkdtemp())
    os.environ["ARO_HOME"] = str(Path("home").resolve())
    fill(ARORecorder("shop"))
    for name in "artifacts", "home":
        shutil.copytree(name, folder / name, ignore=shutil.ignore_patterns(".gitignore"))
    shutil.copy("head.json", folder)
    with closing(sqlite3.connect(".aro/aro.db", isolation_level=None)) as store:
        store.execute("DELETE FROM claims WHERE kind = 'export'")  # the writer's own paths
        store.execute("VACUUM INTO ?", [str(folder / "aro.db")])


if __name__ == "__main__":
    write(Path(__file__).parent.resolve() / __version__)
