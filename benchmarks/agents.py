"""The agents that are measured. Their model is scripted and answers at once."""

import random
import uuid
from collections.abc import Iterator
from functools import cache
from typing import Any

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda, RunnableSequence
from langchain_core.tools import BaseTool, tool

from benchmarks.harness import check

WORDS = """the of and to a in is for on with order customer refund invoice shipped warehouse account
balance March delayed status: total, $42.50 2026-03-14 (see note) https://example.com/orders/1187
policy. We your was not by support@example.com payment card item parcel"""

ANSWER = "All done."
REQUEST = {"messages": [{"role": "user", "content": "Work through the orders."}]}

calls: list[str] = []
"""The model and tool bodies that have run in this process."""


@cache
def _corpus() -> str:
    return " ".join(random.Random(0).choices(WORDS.split(), k=200_000))


def prose(size: int) -> str:
    """Text that is new each time, so that no cache has seen it."""
    start = random.randrange(len(_corpus()) - size)
    return f"{uuid.uuid4().hex[:12]} {_corpus()[start : start + size - 13]}"


class Scripted(BaseChatModel):
    """Calls `fetch` once a turn, under a fresh call id as a provider would, and then answers."""

    turns: int = 0
    answer: str = ANSWER

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools: Any, **kwargs: Any) -> "Scripted":
        return self

    def reply(self, messages: list[BaseMessage]) -> AIMessage:
        calls.append("model")
        turn = next_turn(messages)
        usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
        if turn == self.turns:
            return AIMessage(self.answer, usage_metadata=usage)
        call = {"name": "fetch", "args": {"page": turn}, "id": f"call_{uuid.uuid4().hex}"}
        return AIMessage("", tool_calls=[call], usage_metadata=usage)

    def _generate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self.reply(messages))])

    def _stream(
        self, messages: list[BaseMessage], *_: Any, **__: Any
    ) -> Iterator[ChatGenerationChunk]:
        reply = self.reply(messages)
        *words, last = reply.text.split(" ")
        for word in words:
            yield ChatGenerationChunk(message=AIMessageChunk(f"{word} "))
        end = AIMessageChunk(last, tool_calls=reply.tool_calls, usage_metadata=reply.usage_metadata)
        yield ChatGenerationChunk(message=end)

    # Without these two, LangChain would run the model in a thread, as no real client does.
    async def _agenerate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        return self._generate(messages)

    async def _astream(self, messages: list[BaseMessage], *_: Any, **__: Any) -> Any:
        for chunk in self._stream(messages):
            yield chunk


def next_turn(messages: list[BaseMessage]) -> int:
    if not isinstance(messages[-1], ToolMessage):
        return 0
    return messages[-2].tool_calls[0]["args"]["page"] + 1


@tool
def fetch(page: int) -> str:
    """Fetch a page of orders."""
    calls.append("tool")
    return prose(1024)


def agent(model: Scripted | int, fetch: BaseTool = fetch, **options: Any) -> Runnable:
    """A `create_agent` agent, given its model or how many tool calls it makes."""
    return create_agent(
        Scripted(turns=model) if isinstance(model, int) else model, [fetch], **options
    )


def check_answered(state: dict[str, Any], turns: int) -> None:
    messages = state["messages"]
    check(len(messages) == 2 * turns + 2 and messages[-1].text == ANSWER, "the agent answered")


def chain() -> Runnable:
    """Ten steps that each add one to `count`."""
    return RunnableSequence(
        *(RunnableLambda(lambda state: {"count": state["count"] + 1}) for _ in range(10))
    )


def new_run(**configurable: str) -> RunnableConfig:
    """The config of a new run on a new thread."""
    key = uuid.uuid4().hex
    return {
        "configurable": {"run_key": key, "thread_id": key, **configurable},
        "recursion_limit": 10_000,
    }


def run_key(config: RunnableConfig) -> str:
    return config["configurable"]["run_key"]
