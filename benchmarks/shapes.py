"""Jobs that grow in one direction each. Every one ends with a model's answer."""

import base64
import operator
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from langchain_core.documents import Document
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import Runnable, RunnablePassthrough
from langgraph.graph import START, StateGraph
from langgraph.types import Send

from benchmarks import agents


class Outage(Exception):
    """The provider is down."""


class Model(agents.Scripted):
    """While `outage` holds anything it fails to give its answer, which leaves a run to resume."""

    def reply(self, messages: list[BaseMessage]) -> AIMessage:
        if outage and agents.next_turn(messages) == self.turns:
            raise Outage
        return super().reply(messages)


outage: list[bool] = []


@dataclass(frozen=True)
class Job:
    runnable: Runnable
    new_input: Callable[[], Any]
    calls: int  # of models, tools and retrievers


def turns(count: int) -> Job:
    return Job(agents.agent(Model(turns=count)), lambda: agents.REQUEST, 2 * count + 1)


def image(kilobytes: int) -> Job:
    def request() -> Any:
        data = base64.b64encode(random.randbytes(kilobytes * 1000)).decode()
        block = {"type": "image", "base64": data, "mime_type": "image/png"}
        return {"messages": [HumanMessage([{"type": "text", "text": "Is it damaged?"}, block])]}

    return Job(agents.agent(Model(turns=5)), request, 11)


def history(messages: int) -> Job:
    def request() -> Any:
        kinds = [HumanMessage, AIMessage] * (messages // 2)
        earlier = [kind(agents.prose(500)) for kind in kinds]
        return {"messages": [*earlier, HumanMessage("And now?")]}

    return Job(agents.agent(Model(turns=2)), request, 5)


def tokens(count: int) -> Job:
    answer = " ".join(["word"] * count)
    return Job(agents.agent(Model(answer=answer)), lambda: agents.REQUEST, 1)


class Library(BaseRetriever):
    count: int

    def _get_relevant_documents(self, query: str, **_: Any) -> list[Document]:
        agents.calls.append("retriever")
        return [Document(agents.prose(20_000), metadata={"page": n}) for n in range(self.count)]


def documents(count: int) -> Job:
    context = Library(count=count) | (lambda found: "\n\n".join(d.page_content for d in found))
    prompt = ChatPromptTemplate([("system", "Answer from:\n{context}"), ("user", "{question}")])
    chain = {"context": context, "question": RunnablePassthrough()} | prompt | Model()
    return Job(chain | StrOutputParser(), lambda: "What is the policy?", 2)


def _answer(state: Any) -> dict[str, str]:
    return {"answer": Model().invoke("Sum up.").text}


def wide_state(keys: int) -> Job:
    names = [f"field_{n}" for n in range(keys)]
    graph = StateGraph(TypedDict("Wide", dict.fromkeys([*names, "answer"], str)))
    edits = [(f"edit_{name}", lambda _, name=name: {name: "edited"}) for name in names[:10]]
    graph.add_sequence([*edits, ("sum_up", _answer)]).add_edge(START, edits[0][0])
    return Job(graph.compile(), lambda: {name: agents.prose(200) for name in names}, 1)


class Pages(TypedDict):
    pages: Annotated[list[str], operator.add]
    answer: str


def fan_out(branches: int) -> Job:
    graph = StateGraph(Pages)
    graph.add_node("read", lambda page: {"pages": [agents.fetch.invoke(page)]})
    graph.add_node("sum_up", _answer).add_edge("read", "sum_up")
    graph.add_conditional_edges(
        START, lambda _: [Send("read", {"page": n}) for n in range(branches)]
    )
    return Job(graph.compile(), lambda: {"pages": []}, branches + 1)


# What grows, its job, and its usual size.
SHAPES: dict[str, tuple[Callable[[int], Job], int]] = {
    "turns": (turns, 20),
    "KB of image": (image, 300),
    "documents of 20 KB": (documents, 10),
    "state keys": (wide_state, 100),
    "earlier messages": (history, 100),
    "parallel branches": (fan_out, 30),
    "words of reply": (tokens, 300),
}
