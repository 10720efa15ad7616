"""The runs of a thread share its history in the store, and each is whole when it is read."""

import base64
import copy
import operator
from typing import Annotated, TypedDict

import pytest
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import StateGraph

from langchain_aro import ARORecorder, replay, verify_artifact
from langchain_aro.admin.upkeep import prune as pruning
from langchain_aro.journal import history
from langchain_aro.store import ANY, Batch, Kind, Put, Query
from langchain_aro.store.encryption import store as encrypting
from langchain_aro.values.table import ValueTable
from tests.admin.shop import aro, holding
from tests.store.fixtures import database, postgres, url  # noqa: F401
from tests.support import Scripted, count, die_once, email, keyed, killed, support_agent, with_body

KEY = "sk-" + "Zq7dummy0" * 3


def said(turn, size=60):
    return f"<said-{turn}> " + "and so on " * size


class Chat:
    def __init__(self, recorder, *, wrapped=True, agent=None, text=said):
        self.recorder, self.wrapped, self.text, self.turn = recorder, wrapped, text, 0
        self.agent = agent or support_agent(script=["Noted."], checkpointer=InMemorySaver())

    def send(self, turns=1, **metadata):
        for self.turn in range(self.turn + 1, self.turn + turns + 1):  # noqa: B020
            state = self.again(metadata)
        return state

    def again(self, metadata=None):
        keys = {"thread_id": "chat", "run_key": f"turn-{self.turn}"}
        config = {"configurable": keys, "metadata": metadata or {}}
        request = {"messages": [{"role": "user", "content": self.text(self.turn)}]}
        if self.wrapped:
            return self.recorder.wrap(self.agent, "chat").invoke(request, config)
        return self.agent.invoke(
            request, config | {"callbacks": [self.recorder.callback_handler()]}
        )

    def shown(self, turn, recorder=None):
        """The user's side of the conversation, as the run's own artifact has it."""
        artifact = (recorder or self.recorder).finalize(f"turn-{turn}")
        assert verify_artifact(artifact.path).ok
        *_, last = (e for e in artifact.events if e["type"] == "chain_finished")
        messages = ValueTable(artifact.events).readable(last["payload"]["output"])["messages"]
        artifact.path.unlink()
        (artifact.path.parent / "run.json").unlink()
        return [message["content"] for message in messages[::2]]


def stored_size(store):
    claims = store.claims(Query())
    chunks = (chunk for run_id in {c.run_id for c in claims} for chunk in store.chunks(run_id))
    return sum(len(claim.data) for claim in claims) + sum(len(chunk.lines) for chunk in chunks)


class Log(TypedDict):
    messages: Annotated[list, operator.add]


def graph_of(node):
    graph = StateGraph(Log).add_node("reply", node).set_entry_point("reply")
    return graph.compile(checkpointer=InMemorySaver())


def answer(state):
    RunnableLambda(copy.deepcopy).invoke(state)
    return {"messages": [{"role": "ai", "content": f"Noted, {len(state['messages'])}. " * 9}]}


CHATS = {
    "wrapped": {},
    "recorded": {"wrapped": False},
    "the same message each time": {"text": lambda turn: said(0)},
    "a secret early on": {"text": lambda turn: f"{said(turn)} {KEY * (turn == 2)}"},
    "a secret in each message": {"text": lambda turn: f"{said(turn)} {KEY}"},
    "dicts that a step copies": {"agent": answer},
}


@pytest.mark.parametrize("kind", CHATS)
def test_a_late_run_takes_no_more_room_than_an_early_one(recorder, kind):
    options = {k: graph_of(v) if k == "agent" else v for k, v in CHATS[kind].items()}
    chat, sizes = Chat(recorder, **options), []
    for turns in 8, 1, 20, 1:
        chat.send(turns)
        sizes.append(stored_size(recorder.store))
    assert sizes[3] - sizes[2] < 1.05 * (sizes[1] - sizes[0])
    assert chat.shown(30) == [chat.text(n).replace(KEY, "[REDACTED]") for n in range(1, 31)]
    aro("log", "verify")


TEMPLATE = ChatPromptTemplate([("system", "Be brief."), MessagesPlaceholder("messages")])
SENT_BY_THE_CALLER = {
    "dicts into a template": (
        lambda: TEMPLATE | Scripted(script=["Noted."]),
        lambda turn: {"role": "user", "content": said(turn, 45)},
    ),
    "messages with secrets": (
        lambda: support_agent(script=["Noted."]),
        lambda turn: HumanMessage(f"{said(turn, 45)} {KEY}", id=f"m{turn}"),
    ),
}


@pytest.mark.parametrize("kind", SENT_BY_THE_CALLER)
def test_a_history_that_the_caller_sends_is_stored_once_too(recorder, kind):
    (build, message), sizes = SENT_BY_THE_CALLER[kind], {}
    agent = recorder.wrap(build(), "chat")
    for turn in range(1, 41):
        agent.invoke({"messages": list(map(message, range(turn)))}, keyed(str(turn), thread_id="t"))
        sizes[turn] = stored_size(recorder.store)
    late, early = sizes[40] - sizes[39], sizes[15] - sizes[14]
    assert late - early < 25 * len(said(0, 45)) / 2  # 25 more messages are referred to, not copied
    assert verify_artifact(recorder.finalize("40").path).ok


def test_a_resumed_run_gets_back_the_secrets_in_a_history_that_the_caller_sent():
    def serve():
        sent = [HumanMessage(f"{said(n)} {KEY}", id=f"m{n}") for n in range(10)]
        script = [[("email", {"text": "Hi"})], lambda _: die_once() or "Sent."]
        agent = support_agent(with_body(email, lambda text: "sent"), script=script)
        state = (
            ARORecorder("shop").wrap(agent, "chat").invoke({"messages": sent}, keyed(thread_id="t"))
        )
        return sent, state["messages"][:10]

    killed(serve)
    sent, returned = serve()
    assert returned == sent


def test_a_rule_that_learns_a_name_hides_it_in_earlier_messages():
    names = ["nobody"]
    chat = Chat(ARORecorder("shop", redact=lambda text: text.replace(names[-1], "[NAME]")))
    chat.send(7)
    names.append("<said-1>")
    chat.send()
    assert chat.shown(8)[0] == said(1).replace("<said-1>", "[NAME]")


@pytest.mark.parametrize("secret_in", [[2], range(9)])
def test_a_retry_gets_the_true_conversation_until_it_is_erased(recorder, secret_in):
    chat = Chat(recorder, text=lambda turn: f"{said(turn)} {KEY * (turn in secret_in)}")
    first = chat.send(8)
    assert (chat.again(), count("model")) == (first, 8)
    assert KEY in first["messages"][2].content
    assert KEY not in recorder.finalize("turn-8").path.read_text()
    recorder.erase({"thread_id": "chat"}, by="legal")
    assert holding(KEY) == holding("<said-") == []


def test_a_run_on_a_shared_history_replays(recorder):
    plain = Chat(recorder)
    plain.send(8)
    assert replay(plain.agent, plain.recorder.finalize("turn-8").path).ok


def test_a_killed_run_resumes_on_a_shared_history(recorder):
    def serve(turn):
        earlier = [
            kind(said(n), id=f"m{n}") for n, kind in enumerate([HumanMessage, AIMessage] * 5)
        ]
        script = [*"12345", [("email", {"text": "Hi"})], lambda _: die_once() or "Sent."]
        config = {"configurable": {"thread_id": "chat", "run_key": f"turn-{turn}"}}
        agent = support_agent(with_body(email, lambda text: "sent"), script=script)
        return ARORecorder("shop").wrap(agent, "chat").invoke({"messages": earlier}, config)

    killed(serve, 1)
    assert serve(1)["messages"][-1].content == "Sent."
    assert Chat(recorder).shown(1)[:5] == [said(n) for n in range(0, 10, 2)]
    assert len(holding("<said-4>")) == 1
    assert len(recorder.store.claims(Query(kind=Kind.USE))) == 1


def prune_until(recorder, turn):
    (run,) = recorder.store.claims(Query(kind=Kind.RUN, labels=[("run_key", f"turn-{turn}")]))
    age = recorder.store.now() - run.created_at
    pruned = pruning.prune(recorder.store, recorder.core.plugins, "shop", age)
    recorder.store.compact()
    return pruned.runs


@pytest.fixture
def frozen(monkeypatch):
    """Stops a store's clock, so that pruning cuts a thread at an exact run."""

    def freeze(store):
        now = store.now()
        monkeypatch.setattr(store, "now", lambda: now)

    return freeze


def test_pruning_spares_what_later_runs_hold_and_then_takes_it_all(recorder, frozen):
    chat = Chat(recorder)
    chat.send(10)
    frozen(recorder.store)
    assert prune_until(recorder, 9) >= 7
    assert chat.shown(10) == [said(n) for n in range(1, 11)]
    aro("log", "verify")
    aro("prune", "--older-than", "0s")
    assert holding("<said-") == []
    assert {claim.kind for claim in recorder.store.claims(Query())} & {"history", "use"} == set()


def windows(recorder, turns):
    """Runs that are each given the last ten messages of a conversation."""
    chain = RunnableLambda(len)
    for turn in turns:
        window = [HumanMessage(said(n, 1), id=str(n)) for n in range(turn, turn + 10)]
        keys = {"thread_id": "chat", "run_key": f"turn-{turn}"}
        chain.invoke(window, {"configurable": keys, "callbacks": [recorder.callback_handler()]})


def test_pruning_takes_the_messages_that_only_old_runs_held(recorder, frozen, monkeypatch):
    windows(recorder, [0, 5, 20])
    frozen(recorder.store)
    with monkeypatch.context() as patch:  # as if it were killed before its last step
        patch.setattr(pruning, "sweep", lambda *_: None)
        assert prune_until(recorder, 5) == 1
    assert holding("<said-2>")
    assert prune_until(recorder, 5) == 0
    assert [n for n in range(30) if holding(f"<said-{n}>")] == [*range(5, 15), *range(20, 30)]
    aro("log", "verify")


def test_a_trimmed_conversation_is_not_read_from_its_start(recorder):
    windows(recorder, range(0, 700, 7))
    found = recorder.store.claims(Query(kind=Kind.HISTORY))
    assert len(found) > 1
    assert max(len(history.entries_of(recorder.store, claim.id)) for claim in found) < 320
    aro("log", "verify")


def test_erasing_a_thread_leaves_no_word_and_takes_no_more_room(recorder):
    Chat(recorder).send(25, customer="c-1")
    before = stored_size(recorder.store)
    assert len(recorder.erase({"customer": "c-1"}, by="legal").runs) == 25
    assert holding("<said-") == []
    assert stored_size(recorder.store) < before
    aro("log", "verify")
    assert verify_artifact(recorder.finalize(last_run(recorder)).path).ok


def last_run(recorder):
    return recorder.store.claims(Query(kind=Kind.RUN, limit=1))[0].run_id


def test_erasing_the_later_runs_spares_the_earlier_ones(recorder):
    chat = Chat(recorder)
    chat.send(7)
    chat.send(3, customer="c-1")
    recorder.erase({"customer": "c-1"}, by="legal")
    assert [n for n in range(1, 11) if holding(f"<said-{n}>")] == [*range(1, 8)]
    assert chat.shown(7) == [said(n) for n in range(1, 8)]
    erased = recorder.finalize(last_run(recorder)).path
    assert (verify_artifact(erased).ok, "<said-" in erased.read_text()) == (True, False)
    chat.send()
    assert chat.shown(11) == [said(n) for n in range(1, 12)]
    aro("log", "verify")


def test_one_message_can_be_withheld_from_a_history(recorder):
    Chat(recorder).send(8)
    aro("export", "turn-8", "-o", "part.json", "--withhold-text", "<said-3>", "--by", "legal")
    with open("part.json") as file:
        text = file.read()
    assert verify_artifact("part.json").ok
    assert [n for n in range(1, 9) if f"<said-{n}>" not in text] == [3]


def test_a_copy_of_the_store_has_the_history(recorder, url):  # noqa: F811
    chat = Chat(recorder)
    chat.send(7)
    aro("store", "copy", str(recorder.store), url)
    chat.recorder = ARORecorder("shop", store=url)
    chat.send(2)
    assert chat.shown(9) == [said(n) for n in range(1, 10)]
    assert len(chat.recorder.store.claims(Query(kind=Kind.HISTORY))) == 1
    aro("log", "verify", "--store", url)
    aro("prune", "--older-than", "0s", "--store", url)
    assert chat.recorder.store.claims(Query(kind=Kind.HISTORY)) == []
    chat.recorder.store.close()


def test_a_run_that_loses_the_race_for_the_history_is_stored_whole(recorder, monkeypatch):
    windows(recorder, [0])
    add = history.History.add

    def prune_first(*arguments):
        aro("prune", "--older-than", "0s")
        return add(*arguments)

    monkeypatch.setattr(history.History, "add", prune_first)
    windows(recorder, [1])
    assert recorder.store.claims(Query(kind=Kind.HISTORY)) == []
    artifact = recorder.finalize("turn-1").path
    assert (verify_artifact(artifact).ok, "<said-2>" in artifact.read_text()) == (True, True)


@pytest.mark.parametrize("is_removed", [True, False])
def test_an_edited_history_fails_the_audit(recorder, is_removed):
    windows(recorder, [0])
    (claim,) = recorder.store.claims(Query(kind=Kind.HISTORY))
    (chunk,) = recorder.store.chunks(claim.id)
    edited = [chunk._replace(lines=chunk.lines.replace(b"said-3", b"said-x"))]
    recorder.store.commit(Batch(delete_events=[claim.id], chunks=[] if is_removed else edited))
    assert "tampered" in aro("log", "verify", code=1).output


def test_a_new_rule_reaches_messages_that_were_encoded_without_it(recorder):
    chat = Chat(recorder)
    chat.send(6)
    chat.recorder = ARORecorder("shop", redact=lambda text: text.replace("said-2", "hidden"))
    chat.send()
    assert chat.shown(7)[1].startswith("<hidden>")


def test_an_encrypted_history_moves_to_a_new_key(monkeypatch):
    old, new = (base64.b64encode(bytes([n]) * 32).decode() for n in (1, 2))
    monkeypatch.setattr(encrypting, "RECHECK_SECONDS", 0)
    chat = Chat(ARORecorder("shop", encryption_key=old))
    chat.send(7)
    monkeypatch.setenv("ARO_ENCRYPTION_KEY", f"{new},{old}")
    aro("store", "encrypt")
    monkeypatch.setenv("ARO_ENCRYPTION_KEY", new)
    chat.recorder = ARORecorder("shop")
    chat.send()
    assert holding("<said-") == []
    assert chat.shown(8) == [said(n) for n in range(1, 9)]
    aro("log", "verify")


def test_a_private_copy_survives_losing_the_race_for_its_history(recorder, monkeypatch):
    chat = Chat(recorder, text=lambda turn: f"{said(turn)} {KEY}")
    chat.send(7)
    add, store = history.History.add, recorder.store

    def move_it_first(self, *arguments):
        if claim := store.claim(self.id):
            store.commit(Batch(puts=[Put(history.with_data(claim), ANY)]))
        return add(self, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(history.History, "add", move_it_first)
        first = chat.send()
    assert (chat.again(), count("model")) == (first, 8)
    assert len(store.claims(Query(kind=Kind.HISTORY))) > 2
    aro("prune", "--older-than", "0s")
    assert holding(KEY) == []
