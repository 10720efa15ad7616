"""One small agent of each kind that people run. All of them refund order A1."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from langchain.agents import create_agent
from langchain.agents.middleware import (
    HumanInTheLoopMiddleware,
    SummarizationMiddleware,
    ToolRetryMiddleware,
)
from langchain_classic.agents import AgentExecutor, create_tool_calling_agent
from langchain_core.output_parsers import JsonOutputParser, StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableBranch, RunnableLambda, RunnableParallel
from langchain_core.tools import tool
from langgraph.func import entrypoint, task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import RetryPolicy, Send
from pydantic import BaseModel

from langchain_aro import step
from langchain_aro.testing import effect
from tests.support import REQUEST, Scripted, count, happened

ORDER = {"order_id": "A1"}
REFUND = [("refund", ORDER)]
PROMPT = ChatPromptTemplate([("user", "Refund order {order_id}")])


def did(what):
    happened(what)
    effect(what)


@tool
def refund(order_id: str) -> str:
    """Refund an order."""
    did(f"refund {order_id}")
    return f"refunded {order_id}"


@tool
def email(text: str) -> str:
    """Email the customer."""
    did("email")
    return "sent"


@tool
def track(order_id: str) -> str:
    """Find a parcel. The carrier drops the first request."""
    happened("track")
    if count("track") == 1:
        raise ConnectionError("The carrier hung up")
    return "lost"


@step
def book(order_id: str) -> int:
    did(f"book {order_id}")
    return 600


def model(*script):
    return Scripted(script=list(script))


def says(text):
    return PROMPT | model(text) | StrOutputParser()


# LCEL


def parallel():
    return RunnableParallel(paid=refund, note=says("Money is on its way") | email)


def branch():
    return says("yes please") | RunnableBranch(
        (lambda answer: answer.startswith("yes"), (lambda _: ORDER) | refund), email
    )


def retry():
    def garbled_at_first(_):
        return "Sorry?" if count("model") == 1 else '{"order_id": "A1"}'

    def attempt(request):
        paid = refund.invoke(request)
        reply = (PROMPT | model(garbled_at_first)).invoke(request)
        return paid, JsonOutputParser().invoke(reply)

    again = RunnableLambda(attempt).with_retry(wait_exponential_jitter=False)
    return RunnableLambda(lambda request: again.invoke(request))  # a stream is not retried


def fallbacks():
    def down(_):
        raise ConnectionError("The provider is down")

    spare = Scripted(script=["Sorry about that"], model="spare")
    return PROMPT | model(down).with_fallbacks([spare]) | StrOutputParser() | email


class Decision(BaseModel):
    """Which order to refund."""

    order_id: str


def structured_output():
    decide = PROMPT | model([("Decision", ORDER)]).with_structured_output(Decision)
    return decide | RunnableParallel(decision=lambda d: d, paid=(lambda d: dict(d)) | refund)


def executor():
    prompt = PROMPT + ChatPromptTemplate([("placeholder", "{agent_scratchpad}")])
    agent = create_tool_calling_agent(model(REFUND, "All done."), [refund], prompt)
    return AgentExecutor(agent=agent, tools=[refund])


# create_agent


def plain_agent(checkpointer=None, middleware=()):
    return create_agent(
        model(REFUND, "All done."), [refund], middleware=middleware, checkpointer=checkpointer
    )


def human_in_the_loop(checkpointer):
    return plain_agent(checkpointer, [HumanInTheLoopMiddleware({"refund": True})])


def summarisation(checkpointer=None):
    def reply(messages):
        return "All done." if messages[-1].type == "tool" else REFUND

    summary = SummarizationMiddleware(
        model("They want a refund."), trigger=("messages", 3), keep=("messages", 2)
    )
    return create_agent(model(reply), [refund], middleware=[summary], checkpointer=checkpointer)


def tool_retry(checkpointer=None):
    return create_agent(
        model([("track", ORDER)], REFUND, "All done."),
        [track, refund],
        middleware=[ToolRetryMiddleware(initial_delay=0, jitter=False)],
        checkpointer=checkpointer,
    )


def agent_as_tool(checkpointer=None):
    billing = plain_agent()

    @tool
    def ask_billing(request: str) -> str:
        """Hand a request to the billing agent."""
        return billing.invoke({"messages": [("user", request)]})["messages"][-1].text

    script = model([("ask_billing", {"request": "Refund A1"})], "Billing has it.")
    return create_agent(script, [ask_billing], checkpointer=checkpointer)


# StateGraph


class Case(TypedDict):
    order_id: str
    log: Annotated[list, operator.add]


def pay(case):
    return {"log": [refund.invoke({"order_id": case["order_id"]})]}


def explain(case):
    return {"log": [says("Money is back").invoke(case)]}


def send(checkpointer=None):
    graph = StateGraph(Case).add_sequence([pay, explain])
    graph.add_conditional_edges(
        START, lambda _: [Send("pay", {"order_id": each}) for each in ("A1", "B2")], ["pay"]
    )
    return graph.compile(checkpointer)


def subgraphs(checkpointer=None):
    inner = StateGraph(Case).add_node(pay).add_edge(START, "pay").compile()

    def twice(case):
        return {"log": [inner.invoke({"order_id": "B2"})["log"] for _ in range(2)]}

    graph = StateGraph(Case).add_sequence([("inner", inner), twice])
    return graph.add_edge(START, "inner").compile(checkpointer)


def retry_policy(checkpointer=None):
    def settle(case):
        return {"log": [*pay(case)["log"], track.invoke(ORDER)]}

    policy = RetryPolicy(initial_interval=0, jitter=False)
    graph = StateGraph(Case).add_node(settle, retry_policy=policy).add_node(explain)
    return graph.add_edge(START, "settle").add_edge("settle", "explain").compile(checkpointer)


def parallel_tools(checkpointer=None):
    script = model([*REFUND, ("email", {"text": "Refunded"})], "All done.")
    graph = StateGraph(MessagesState)
    graph.add_node("model", lambda state: {"messages": [script.invoke(state["messages"])]})
    graph.add_node("tools", ToolNode([refund, email]))
    graph.add_edge(START, "model").add_edge("tools", "model")
    return graph.add_conditional_edges("model", tools_condition).compile(checkpointer)


def functional(checkpointer=None):
    paying, explaining = task(pay), task(explain)

    @entrypoint(checkpointer=checkpointer)
    def workflow(case):
        booked = book(case["order_id"])
        return [booked, paying(case).result(), explaining(case).result()]

    return workflow


@dataclass(frozen=True)
class Kind:
    build: Callable
    """A graph's builder takes a checkpointer."""
    input: Any
    is_graph: bool = True
    safe_to_repeat: tuple[str, ...] = ()
    is_concurrent: bool = False
    answer: Any = None
    """What it must be told when it pauses, for which it needs a checkpointer."""

    def bare(self, checkpointer=None):
        return self.build(checkpointer) if self.is_graph else self.build()

    def wrapped(self, recorder, checkpointer=None):
        return recorder.wrap(self.bare(checkpointer), "agent", safe_to_repeat=self.safe_to_repeat)


AGENTS = {
    kind.build.__name__: kind
    for kind in [
        Kind(parallel, ORDER, is_graph=False, is_concurrent=True),
        Kind(branch, ORDER, is_graph=False),
        Kind(retry, ORDER, is_graph=False),
        Kind(fallbacks, ORDER, is_graph=False),
        Kind(structured_output, ORDER, is_graph=False, is_concurrent=True),
        Kind(executor, ORDER, is_graph=False),
        Kind(plain_agent, REQUEST),
        Kind(human_in_the_loop, REQUEST, answer={"decisions": [{"type": "approve"}]}),
        Kind(summarisation, REQUEST),
        Kind(tool_retry, REQUEST, safe_to_repeat=("track",)),
        Kind(agent_as_tool, REQUEST, safe_to_repeat=("ask_billing",)),
        Kind(send, ORDER, is_concurrent=True),
        Kind(subgraphs, ORDER),
        Kind(retry_policy, ORDER, safe_to_repeat=("track",)),
        Kind(parallel_tools, REQUEST, is_concurrent=True),
        Kind(functional, ORDER, is_concurrent=True),  # a task runs beside its entrypoint
    ]
}
