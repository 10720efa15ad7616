import base64
import copy
import json
import random

import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, convert_to_messages
from langchain_core.runnables import RunnableLambda

from langchain_aro import verify_artifact
from langchain_aro.journal import interner as module
from langchain_aro.journal import lists
from langchain_aro.journal.interner import Interner, Steady
from langchain_aro.values.decode import restore
from langchain_aro.values.redact import Redactor
from langchain_aro.values.table import ValueTable
from tests.support import Scripted, support_agent
from tests.values.kinds import Order, spelled


def new_item(rng):
    text = rng.choice(["same", f"text {rng.random()}", f"{rng.random()}" * 40])
    return rng.choice(
        [
            lambda: text,
            lambda: {"role": "user", "parts": [text]},
            lambda: ("ai", [text]),
            lambda: [text, "b", "c", "d"],
            lambda: {"tags": {text}, "parts": []},
            lambda: Order(content=[text]),
            lambda: HumanMessage([text]),
            lambda: AIMessage("", tool_calls=[{"name": "t", "args": {"x": [text]}, "id": "1"}]),
        ]
    )()


def mutate(item, rng):
    match item:
        case AIMessage():
            item.tool_calls[0]["args"]["x"].append("more")
        case HumanMessage() | Order() if rng.random() < 0.5:
            setattr(item, rng.choice(["id", "extra"]), str(rng.random()))
        case HumanMessage() | Order():
            item.content.append("more")
        case {"parts": parts} | (_, parts) | (list() as parts):
            parts.append("more")


@pytest.mark.parametrize("seed", range(30))
def test_what_is_recorded_equals_the_live_value_whatever_is_done_to_it(seed, monkeypatch):
    monkeypatch.setattr(module, "_MEMO_LIMIT", 50_000 if seed % 3 else 25)
    monkeypatch.setattr(lists, "_LIMIT", 50_000 if seed % 3 else 25)
    rng, interner, table = random.Random(seed), Interner(Redactor()), ValueTable()
    interner.has_thread = seed % 2 == 0
    history, expected = [new_item(rng) for _ in range(6)], []
    for _ in range(60):
        place = rng.randrange(len(history))
        match rng.choice(["add"] * 4 + ["mutate"] * 3 + ["trim", "swap", "copy", "drop", "twice"]):
            case "add":
                history.append(new_item(rng))
            case "mutate":
                mutate(history[place], rng)
            case "trim":
                history = [new_item(rng), *history[place // 2 :]]
            case "swap":
                history[place], history[-1] = history[-1], history[place]
            case "copy":
                history = copy.deepcopy(history)
            case "drop":
                history[place] = new_item(rng)
            case "twice":
                history += history[place:][:3]
        live = rng.choice([history, {"messages": history}, tuple(history), history[place:]])
        expected.append((interner.reference(live), spelled(live)))
    table.nodes += map(json.loads, interner.fresh)
    for node, value in expected:
        assert spelled(restore(node, table)) == value


def message(turn):
    return HumanMessage(f"turn {turn} " * 9)


def plain(turn):
    return {"role": "user", "content": f"turn {turn} " * 9}


HISTORIES = {
    "messages": (message, list),
    "dicts": (plain, list),
    "tuples": (lambda turn: ("user", f"turn {turn} " * 9), tuple),
    "equal items": (lambda turn: plain(0), copy.deepcopy),
    "with sets": (lambda turn: plain(turn) | {"tags": {turn}}, list),
    "copied": (plain, copy.deepcopy),
    "converted": (plain, convert_to_messages),
    "behind a prompt": (message, lambda items: [SystemMessage(f"{len(items)}"), *items]),
    "trimmed to half": (plain, lambda items: items[len(items) // 2 :]),
}


@pytest.mark.parametrize("kind", HISTORIES)
def test_size_is_linear_in_turns(kind):
    make, view = HISTORIES[kind]
    interner, history, sizes = Interner(Redactor()), [], {}
    for turn in range(1, 161):
        history.append(make(turn))
        interner.reference({"history": view(history)})
        sizes[turn] = sum(map(len, interner.fresh))
    assert sizes[160] < 4.4 * sizes[40]


def test_an_agents_artifact_is_linear_in_turns(recorder):
    def size(turns):
        script = [[("look_up", {"order_id": f"A{turn}"})] for turn in range(turns)]
        config = {"callbacks": [recorder.callback_handler()], "recursion_limit": 1000}
        support_agent(script=[*script, "Done."]).invoke({"messages": [("user", "Go")]}, config)
        return recorder.finalize().path.stat().st_size

    assert size(100) < 4.2 * size(25)


def test_a_long_list_may_be_shuffled_and_changed():
    rows, interner = [[str(number)] for number in range(20_000)], Interner(Redactor())
    interner.reference(rows)
    for row in rows[::3]:
        row.append("changed")
    nodes = [interner.reference(rows), interner.reference(rows[::-1])]
    table = ValueTable([{"values": [["", json.loads(data)] for data in interner.fresh]}])
    assert [restore(node, table) for node in nodes] == [rows, rows[::-1]]


def test_an_image_that_langchain_turns_into_a_url_is_stored_once(recorder):
    image = base64.b64encode(random.Random(0).randbytes(3000)).decode()
    picture = HumanMessage([{"type": "image", "base64": image, "mime_type": "image/png"}])
    agent = support_agent(script=["A cat."])
    agent.invoke({"messages": [picture]}, {"callbacks": [recorder.callback_handler()]})
    artifact = recorder.finalize()
    assert artifact.path.read_text().count(image) == 1
    (prompt,) = (e["payload"]["input"] for e in artifact.events if e["type"] == "model_started")
    table, url = ValueTable(artifact.events), f"data:image/png;base64,{image}"
    assert restore(prompt, table)[0].content[0]["image_url"]["url"] == url
    assert table.readable(prompt)[0]["content"][0]["image_url"]["url"] == url
    assert verify_artifact(artifact.path).ok


@pytest.mark.parametrize("as_text", [True, False])
def test_a_10_mb_image_is_stored_once(recorder, as_text):
    image = random.Random(0).randbytes(10_000_000)
    encoded = base64.b64encode(image).decode()
    given = f"data:image/png;base64,{encoded}" if as_text else image
    chain = RunnableLambda(lambda state: {**state, "step": 2}) | (
        lambda state: [HumanMessage(["What is this?", {"type": "custom", "data": state["image"]}])]
    )
    config = {"callbacks": [recorder.callback_handler()]}
    (chain | Scripted(script=["A cat."])).invoke({"image": given}, config)
    data = recorder.finalize().path.read_text()
    assert (data.count(encoded), "What is this?" in data) == (1, True)
    assert len(data) < len(encoded) + 20_000


def test_settings_are_not_encoded_again_unless_they_change():
    interner, tools = Interner(Redactor()), [{"name": "refund", "required": ["order_id"]}]
    nodes = [interner.reference(Steady(tools=tools)) for _ in range(3)][1:]
    tools[0]["required"].append("amount")
    nodes.append(interner.reference(Steady(tools=tools)))
    assert nodes[0] is nodes[1]
    assert nodes[2] != nodes[0]
    assert b"amount" in interner.fresh[-1]


@pytest.mark.parametrize("other", [{"a": False, "b": 1}, {"a": 0.0, "b": 1}, {"b": 1, "a": 0}])
def test_settings_that_merely_compare_equal_are_told_apart(other):
    interner = Interner(Redactor())
    assert interner.reference(Steady(a=0, b=1)) != interner.reference(Steady(other))


def test_a_message_whose_fields_are_replaced_whole_is_recorded_anew():
    interner, history = Interner(Redactor()), [HumanMessage(str(n)) for n in range(8)]
    interner.reference(history)
    # As pydantic does for a model that validates assignments.
    object.__setattr__(history[4], "__dict__", vars(history[4]) | {"content": "edited"})
    interner.reference(history)
    assert any(b"edited" in value for value in interner.fresh)
