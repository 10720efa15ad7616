"""Small graphs for the wrapper's tests."""

import operator
import sqlite3
from contextlib import closing
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from tests.support import Scripted, until_the_test_ends


class Log(TypedDict):
    log: Annotated[list, operator.add]


def line(*nodes, checkpointer=None, **options):
    """Runs the functions in order. What each returns is added to the log."""
    builder, last = StateGraph(Log), START
    node_options = {k: options.pop(k) for k in ("retry_policy",) if k in options}
    for number, node in enumerate(nodes):
        name = f"n{number}"
        builder.add_node(name, lambda state, node=node: {"log": [node()]}, **node_options)
        builder.add_edge(last, name)
        last = name
    return builder.compile(checkpointer=checkpointer, **options)


def tool_loop(script, tools, checkpointer=None, call_id="new", **tool_node):
    model = Scripted(script=script, call_id=call_id)
    builder = StateGraph(MessagesState)
    builder.add_node("model", lambda state: {"messages": [model.invoke(state["messages"])]})
    builder.add_node("tools", ToolNode(tools, **tool_node))
    builder.add_edge(START, "model").add_edge("tools", "model")
    return builder.add_conditional_edges("model", tools_condition).compile(checkpointer)


def saver(kind="sqlite"):
    """A new one each time, as a new process would have."""
    if kind == "sqlite":
        connection = sqlite3.connect("threads.db", check_same_thread=False)
        return SqliteSaver(until_the_test_ends.enter_context(closing(connection)))
    return InMemorySaver() if kind == "memory" else None


def texts(output):
    return [message.text for message in output["messages"]]
