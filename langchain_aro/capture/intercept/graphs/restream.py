"""Streaming a finished task again: each reply as one chunk, and each tool's result."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.messages.utils import message_chunk_to_message
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import (
    get_async_callback_manager_for_config,
    get_callback_manager_for_config,
)
from langchain_core.utils.uuid import uuid7
from langgraph.config import get_stream_writer

from langchain_aro.capture.intercept.models.call import as_chunk
from langchain_aro.capture.matching.state import StepState
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.upstream import copies, positions, tasks
from langchain_aro.capture.upstream.callbacks import is_streamed
from langchain_aro.process.drivers import Driver
from langchain_aro.values.decode import restore


class _Recorded(BaseChatModel):
    """A model whose only reply is a recorded one."""

    reply: Any
    cache: Any = False

    @property
    def _llm_type(self) -> str:
        return "recorded"

    def _generate(self, *_: Any, **__: Any) -> ChatResult:
        return ChatResult(
            generations=[ChatGeneration(message=message_chunk_to_message(self.reply))]
        )

    def _stream(self, *_: Any, **__: Any) -> Iterator[ChatGenerationChunk]:
        yield ChatGenerationChunk(message=as_chunk(self.reply))


async def restream(
    driver: Driver, attempt: Attempt, task: StepState, chunks: Iterable[Any], config: RunnableConfig
) -> None:
    """The journal has these calls already, so they are shown and not recorded."""
    shows_calls = is_streamed(config.get("callbacks"))
    waiting = deque(chunks)
    for made, step in enumerate(attempt.matcher.history.children(task)):
        while waiting and waiting[0][0] <= made:
            get_stream_writer()(waiting.popleft()[1])
        if not step.is_done or step.failed or step.place.optional:
            continue
        if step.is_task and positions.is_call(step.place.scope) and step.call.result:
            future = tasks.call_recorded(config, step.name, step)
            await future if driver.is_async else future.result()
        if step.is_task or not shows_calls:
            continue
        own: RunnableConfig = {**config, "run_id": uuid7(), "run_name": step.name}
        attempt.unrecorded.add(own["run_id"])
        if step.place.kind == "model":
            await _reply(driver, step, {**own, "tags": step.place.tags})
        elif step.place.kind == "tool":
            await _result(driver, attempt, step, own)
    for _, chunk in waiting:
        get_stream_writer()(chunk)


async def _reply(driver: Driver, step: StepState, config: RunnableConfig) -> None:
    replies = restore(step.call.result, lossy=True)
    if isinstance(replies, list) and isinstance(replies[0], AIMessage):
        replies[0].usage_metadata = None  # it has been counted
        model = copies.call_copy(_Recorded(reply=replies[0]), {})
        await model.ainvoke("", config) if driver.is_async else model.invoke("", config)


async def _result(
    driver: Driver, attempt: Attempt, step: StepState, config: RunnableConfig
) -> None:
    given, output = attempt.matcher.recorded.tool_call(step.place.event)
    start = {"name": step.name}, str(given)
    details: dict[str, Any] = {"inputs": given if isinstance(given, dict) else None}
    details |= {
        "name": step.name,
        "run_id": config["run_id"],
        "tool_call_id": step.call.tool_call_id,
    }
    if driver.is_async:
        started = await get_async_callback_manager_for_config(config).on_tool_start(
            *start, **details
        )
        await started.on_tool_end(output)
    else:
        get_callback_manager_for_config(config).on_tool_start(*start, **details).on_tool_end(output)
