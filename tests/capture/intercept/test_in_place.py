"""A task that changed its input in place runs again, and one that did not never does."""

from dataclasses import dataclass
from typing import TypedDict

import pytest
from langchain_core.messages import AIMessage
from langgraph.graph import START, StateGraph

from tests.support import count, die_once, happened, keyed, killed


@dataclass
class Order:
    lines: list


class Cart:
    def __init__(self, line):
        self.line, self.itself = line, self


def call(line):
    return [AIMessage("", tool_calls=[{"name": "refund", "args": line, "id": "1"}])]


HOLDERS = {
    "nested": (lambda line: {"lines": [line], "tags": {"new"}}, lambda held: held["lines"][0]),
    "dataclass": (lambda line: Order([line]), lambda held: held.lines[0]),
    "plain object": (Cart, lambda held: held.line),
    "tool call": (call, lambda held: held[-1].tool_calls[0]["args"]),
    "message": (lambda line: [AIMessage("Hi", **line)], lambda held: held[-1].__pydantic_extra__),
}


@pytest.mark.parametrize(("hold", "line_of"), HOLDERS.values(), ids=HOLDERS)
def test_a_change_deep_in_the_state_is_not_lost(recorder, hold, line_of):
    nodes = {
        "load": lambda _: {"held": hold({"amount": 100})},
        "read": lambda _: happened("read"),
        "discount": lambda state: line_of(state["held"]).update(amount=50),
        "pay": lambda state: die_once() or {"paid": line_of(state["held"])["amount"]},
    }
    graph = StateGraph(dict).add_sequence(list(nodes.items())).add_edge(START, "load")
    durable = recorder.wrap(graph.compile(), "s")
    killed(durable.invoke, {}, keyed())
    assert (durable.invoke({}, keyed()), count("read")) == ({"paid": 50}, 1)


class Held(TypedDict):
    held: object


def finished(recorder, read, *nodes):
    """What the last node reads once the run has been killed in it, and resumed."""
    last = "last", lambda state, runtime: die_once() or {"held": read(state, runtime.context)}
    graph = StateGraph(Held).add_sequence([*((f"n{n}", f) for n, f in enumerate(nodes)), last])
    durable = recorder.wrap(graph.add_edge(START, "n0").compile(), "s")
    killed(lambda: durable.invoke({"held": {}}, keyed(), context={"notes": []}))
    return durable.invoke({"held": {}}, keyed(), context={"notes": []})["held"]


def test_a_node_that_returns_what_it_changed_does_not_run_again(recorder):
    def note(state):
        state["held"]["seen"] = happened("note") or count("note")
        return state

    assert finished(recorder, lambda state, _: state["held"], note) == {"seen": 1}


def test_a_change_to_the_context_is_not_lost(recorder):
    def note(_, runtime):
        runtime.context["notes"].append("seen")

    assert finished(recorder, lambda _, context: context["notes"], note) == ["seen"]


def test_an_item_that_a_node_took_from_an_iterator_is_not_taken_again(recorder):
    nodes = lambda _: {"held": iter("ab")}, lambda state: happened(next(state["held"]))
    assert finished(recorder, lambda state, _: next(state["held"]), *nodes) == "b"
