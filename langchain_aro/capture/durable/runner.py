"""Running the inner runnable as part of an attempt: sync or async, invoked or streamed."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from functools import partial
from typing import Any

from langchain_core.callbacks import BaseCallbackManager
from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.types import Interrupt

from langchain_aro.capture.durable.interrupts import (
    AnswerQueue,
    Interrupts,
    interrupts_in,
    questions,
)
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.branches import watch_event_loop
from langchain_aro.capture.steps.context import setting
from langchain_aro.capture.steps.current import AttemptHandler, active_handler, open_attempts
from langchain_aro.capture.steps.offline import OfflineAttempt
from langchain_aro.capture.steps.running.taking import account_for
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.capture.upstream.callbacks import ambient_callbacks
from langchain_aro.capture.upstream.stock_nodes import is_plain_agent
from langchain_aro.process.drivers import Driver

_END = object()


@dataclass
class Runner:
    """Calls the inner runnable, again for each interrupt that has an answer on record."""

    runnable: Runnable[Any, Any]
    attempt: Attempt
    answer_queue: AnswerQueue
    next_input: Any
    config: RunnableConfig
    options: dict[str, Any]

    def __post_init__(self) -> None:
        self._handler = AttemptHandler(self.attempt)
        self.attempt.has_answer = partial(_has_answer, self.answer_queue)
        open_attempts.add(self.attempt)

    def close(self, *, is_completed: bool = False) -> None:
        """A task that a completed run leaves behind is outside it from now on."""
        open_attempts.discard(self.attempt)
        if is_completed:
            self._handler.detach()
            self.attempt.forget()

    async def invoke(self, driver: Driver) -> Any:
        config, runnable = self._config(driver), self.runnable
        # A checkpoint or a stream's reader would get ahead of a task that is not stored yet.
        is_saved = getattr(runnable, "checkpointer", None) or self.attempt.has_checkpointer
        self.attempt.is_plain_agent = not is_saved and is_plain_agent(runnable)
        while True:
            with setting(active_handler, self._handler):
                if driver.is_async:
                    output = await self.runnable.ainvoke(self.next_input, config, **self.options)
                else:
                    output = self.runnable.invoke(self.next_input, config, **self.options)
            if not self._answer(config):
                await self._account(driver)
                return output

    async def stream(self, driver: Driver) -> AsyncGenerator[Any, None]:
        attempt, config = self.attempt, self._config(driver)
        start = self.runnable.astream if driver.is_async else self.runnable.stream
        while True:
            chunks: Any = start(self.next_input, config, **self.options)
            try:
                while True:
                    with setting(active_handler, self._handler):
                        chunk = await anext(chunks, _END) if driver.is_async else next(chunks, _END)
                    if chunk is _END:
                        break
                    if (asked := interrupts_in(chunk)) is not None:
                        if self.answer_queue.knows(questions(asked, attempt.raised_by_tasks)):
                            continue
                        # The consumer may leave on seeing this, before the graph reports it.
                        attempt.recording.interrupts = [
                            *(attempt.recording.interrupts or ()),
                            *asked,
                        ]
                    yield chunk
            finally:
                with setting(active_handler, self._handler):
                    if hasattr(chunks, "aclose"):
                        await chunks.aclose()
                    elif hasattr(chunks, "close"):
                        chunks.close()
            if not self._answer(config):
                await self._account(driver)
                return

    async def _account(self, driver: Driver) -> None:
        """A run does not complete while an effect on its record is unaccounted for."""
        attempt = self.attempt
        if attempt.recording.interrupts is None and not attempt.stops.obstacle():
            await account_for(driver, attempt, None, attempt.root)

    def _answer(self, config: RunnableConfig) -> bool:
        """Whether the run stopped on a question that has an answer, which is the next input."""
        attempt = self.attempt
        if attempt.recording.interrupts is None or attempt.stops.obstacle():
            return False
        asked = questions(attempt.recording.interrupts, attempt.raised_by_tasks)
        goes_on, self.next_input = self.answer_queue.reply(asked)
        if goes_on:
            attempt.restart()
            config.pop("run_id", None)
            config["configurable"] = {
                k: v for k, v in config.get("configurable", {}).items() if k != "checkpoint_id"
            }
        return goes_on

    def _config(self, driver: Driver) -> RunnableConfig:
        """LangGraph reports interrupts only to handlers that a config names."""
        if driver.is_async:
            watch_event_loop()
        config = self.config.copy()
        callbacks = config.get("callbacks") or ambient_callbacks()
        if isinstance(callbacks, BaseCallbackManager):
            config["callbacks"] = manager = callbacks.copy()
            manager.add_handler(self._handler, inherit=True)
        else:
            config["callbacks"] = [*(callbacks or ()), self._handler]
        return config


def _has_answer(queue: AnswerQueue, question: Any, path: str) -> bool:
    return queue.knows(questions([Interrupt(question, id="")], {"": path}))


def offline_runner(
    offline: OfflineAttempt,
    runnable: Runnable[Any, Any],
    given: Any,
    config: RunnableConfig,
    options: dict[str, Any],
    state: dict[str, Any] | None,
    interrupts: Interrupts,
) -> Runner:
    """On a scratch thread, so that the user's own checkpoints are neither read nor changed."""
    head, bound = checkpoints.unbound(runnable)
    configurable = {k: v for k, v in config.get("configurable", {}).items() if k != "checkpoint_id"}
    offline.has_checkpointer = bool(configurable.get(CONFIG_KEY_CHECKPOINTER))  # a parent's
    thread_id = configurable.get("thread_id", bound.get("thread_id"))
    if thread_id is not None or interrupts.answers or getattr(head, "checkpointer", None):
        saver, thread_id = offline.scratch_saver(head), thread_id or "replay"
        configurable |= {"thread_id": thread_id, CONFIG_KEY_CHECKPOINTER: saver}
        if state:
            checkpoints.seed(
                saver,
                {"configurable": {"thread_id": str(thread_id), "checkpoint_ns": ""}},
                state,
            )
    answer_queue = AnswerQueue(interrupts, in_new_thread=True)
    return Runner(
        runnable, offline, answer_queue, given, {**config, "configurable": configurable}, options
    )
