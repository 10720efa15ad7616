"""Ways to call a tool, and tools that misbehave."""

import asyncio

import pytest
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode

from tests.support import count, happened, refund, with_body

ORDER = {"order_id": "A1", "amount": 600}
PAID = "refunded 600 on A1"
KEY = "refund:{order_id}"


def call(name="refund", args=ORDER, id="call-1"):
    return {"type": "tool_call", "name": name, "args": dict(args), "id": id}


def asking(*calls):
    return {"messages": [AIMessage("", tool_calls=list(calls))]}


def graph_of(*tools, handle_tool_errors=False, **options):
    builder = StateGraph(MessagesState)
    builder.add_node("tools", ToolNode(tools, handle_tool_errors=handle_tool_errors))
    return builder.add_edge(START, "tools").compile(**options)


def sync(runnable, *args):
    return runnable.invoke(*args)


def on_a_loop(runnable, *args):
    return asyncio.run(runnable.ainvoke(*args))


def raised_by(kind, function, *args):
    with pytest.raises(kind) as raised:
        function(*args)
    return raised.value


def refund_then(*mishaps):
    """A refund that pays, and on its Nth call then raises or runs the Nth mishap."""

    def body(order_id, amount):
        earlier = count("refund")
        happened("refund")
        for mishap in mishaps[earlier : earlier + 1]:
            if isinstance(mishap, BaseException):
                raise mishap
            mishap()
        return f"refunded {amount:g} on {order_id}"

    return with_body(refund, body)
