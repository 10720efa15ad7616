"""A thread whose messages are edited, removed and summarised, while its early runs go."""

import base64
import random

import pytest
from langchain_core.messages import HumanMessage, RemoveMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph.message import REMOVE_ALL_MESSAGES

from langchain_aro import ARORecorder, replay, verify_artifact
from langchain_aro.store import Kind, Query
from langchain_aro.values.table import ValueTable
from tests.admin.shop import aro, holding
from tests.journal.test_history import KEY, frozen, prune_until, said  # noqa: F401
from tests.support import count, support_agent

TURNS = 12


def changes(rng, messages, turn):
    victim = rng.choice(messages[:-1]).id
    summary = HumanMessage(said(f"summary-{turn}"), id=f"summary-{turn}")
    return [
        [HumanMessage(said(f"edit-{turn}"), id=victim)],
        [RemoveMessage(victim)],
        [RemoveMessage(REMOVE_ALL_MESSAGES), summary, *messages[-8:]],
    ][turn % 3]


def conversation_in(artifact):
    *_, last = (e for e in artifact.events if e["type"] == "chain_finished")
    messages = ValueTable(artifact.events).readable(last["payload"]["output"])["messages"]
    return [message["content"] for message in messages]


@pytest.mark.parametrize("removal", ["prune", "erase"])
@pytest.mark.parametrize(
    ("is_encrypted", "secret"), [(False, KEY), (True, "")], ids=["secret", "encrypted"]
)
def test_later_runs_stay_whole(removal, is_encrypted, secret, frozen, monkeypatch):  # noqa: F811
    if is_encrypted:
        monkeypatch.setenv("ARO_ENCRYPTION_KEY", base64.b64encode(b"k" * 32).decode())
    rng, states = random.Random(removal), {}
    agent = support_agent(script=["Noted."], checkpointer=InMemorySaver())

    def send(turn):
        config = {
            "configurable": {"thread_id": "chat", "run_key": f"turn-{turn}"},
            "metadata": {"age": "early" if turn < TURNS - 1 else "late"},
        }
        request = {"messages": [("user", f"{said(turn)} {secret}")]}
        return ARORecorder("shop").wrap(agent, "chat").invoke(request, config)["messages"]

    for turn in range(1, TURNS + 1):
        states[turn] = send(turn)
        if 5 <= turn < TURNS:
            update = {"messages": changes(rng, states[turn], turn)}
            agent.update_state({"configurable": {"thread_id": "chat"}}, update)
    recorder = ARORecorder("shop")
    assert recorder.store.claims(Query(kind=Kind.HISTORY))
    if removal == "prune":
        frozen(recorder.core.store)
        assert prune_until(recorder, TURNS - 1) >= TURNS - 3
        assert (send(TURNS), count("model")) == (states[TURNS], TURNS)
        left = [TURNS - 1, TURNS]
    else:  # the later runs hold the conversation too, so they go with the early ones
        assert len(recorder.erase({"age": "early"}, by="legal").runs) == TURNS
        assert holding("<said-") == []
        left = []
    assert holding("<said-1>") == []

    aro("log", "verify")
    states[TURNS + 1] = send(TURNS + 1)
    for turn in [*left, TURNS + 1]:
        artifact = recorder.finalize(f"turn-{turn}")
        assert verify_artifact(artifact.path).ok
        shown, true = conversation_in(artifact), [message.content for message in states[turn]]
        assert [text[:600] for text in shown] == [text[:600] for text in true]
        assert KEY not in artifact.path.read_text()
        assert secret or replay(agent, artifact.path).ok
