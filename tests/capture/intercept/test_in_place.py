"""A task that changed its input in place runs again, and one that did not never does."""

from dataclasses import dataclass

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
