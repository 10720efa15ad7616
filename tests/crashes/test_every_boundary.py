"""Every kind of agent is killed at every journal boundary, and resumed."""

import sqlite3
from functools import cache

import aiosqlite
import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.types import Command

from langchain_aro import ARORecorder
from langchain_aro.testing import crash_test
from tests.agents import AGENTS
from tests.library_agents import LIBRARY_AGENTS
from tests.sampling import sampled
from tests.support import count, keyed

KINDS = AGENTS | LIBRARY_AGENTS
CASES = [
    (name, saver, mode)
    for name, kind in KINDS.items()
    for saver in (("none", "memory", "sqlite") if kind.is_graph else ("none",))
    if saver != "none" or not kind.answer
    for mode in ("sync", "async")
]
SAMPLE = [
    ("parallel", "none", "async"),
    ("retry", "none", "sync"),
    ("plain_agent", "none", "sync"),
    ("human_in_the_loop", "sqlite", "async"),
    ("subgraphs", "memory", "sync"),
    ("functional", "none", "async"),
]


def checkpointer(saver, is_async):
    if saver != "sqlite":
        return InMemorySaver() if saver == "memory" else None
    if is_async:
        return AsyncSqliteSaver(aiosqlite.connect("checkpoints.db"))
    return SqliteSaver(sqlite3.connect("checkpoints.db", check_same_thread=False))


def answer_to(output, kind):
    pending = isinstance(output, dict) and output.get("__interrupt__")
    return pending and Command(resume={pending[0].id: kind.answer})


@cache
def model_calls_of(name):
    """Running it here also loads what each forked process would otherwise have to."""
    kind, recorder = KINDS[name], ARORecorder("shop")
    agent, given = kind.wrapped(recorder, InMemorySaver()), kind.input
    while given:
        given = answer_to(agent.invoke(given, keyed(thread_id="1")), kind)
    recorder.finalize()
    recorder.store.close()
    return count("model")


@pytest.mark.parametrize(("name", "saver", "mode"), sampled(CASES, SAMPLE))
def test_an_agent_survives_a_kill_at_every_boundary(name, saver, mode):
    kind, model_calls, is_async = KINDS[name], model_calls_of(name), mode == "async"

    def build(recorder):
        return kind.wrapped(recorder, checkpointer(saver, is_async))

    def checked(output):
        # By the model's own count, only the call that the kill cut short is made again, one
        # that had failed before it, and one that a pause in another branch cut short.
        again = 1 + (name == "fallbacks") + (name == "parallel" and is_async)
        assert count("model") <= model_calls + again
        return output

    def call(agent, given, config):
        while given:
            given = answer_to(output := agent.invoke(given, config), kind)
        return checked(output)

    async def acall(agent, given, config):
        while given:
            given = answer_to(output := await agent.ainvoke(given, config), kind)
        return checked(output)

    caller = acall if is_async else call
    report = crash_test(build, kind.input, call=caller, workers=2, timeout=600)

    assert report.ok, str(report)
    assert len(report.trials) >= 8
    if not kind.is_concurrent:  # else the kill can come while another tool is halfway
        assert "open doubt" not in {finding.kind for finding in report.findings}, str(report)
