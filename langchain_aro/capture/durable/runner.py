"""Running a runnable under a session, once for every call style."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Any

from langchain_core.callbacks import BaseCallbackManager
from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config

from langchain_aro.capture.durable.interrupts import AnswerQueue, interrupts_in, questions
from langchain_aro.capture.steps.attempt import Attempt, open_attempts
from langchain_aro.process.drivers import Driver

_END = object()


@dataclass
class Runner:
    runnable: Runnable[Any, Any]
    attempt: Attempt
    answer_queue: AnswerQueue
    next_input: Any
    config: RunnableConfig
    options: dict[str, Any]

    def __post_init__(self) -> None:
        open_attempts.add(self.attempt)

    async def invoke(self, driver: Driver) -> Any:
        config = self._config()
        while True:
            with self.attempt.active():
                if driver.is_async:
                    output = await self.runnable.ainvoke(self.next_input, config, **self.options)
                else:
                    output = self.runnable.invoke(self.next_input, config, **self.options)
            if not self._answer(config):
                return output

    async def stream(self, driver: Driver) -> AsyncGenerator[Any, None]:
        attempt, config = self.attempt, self._config()
        start = self.runnable.astream if driver.is_async else self.runnable.stream
        while True:
            chunks: Any = start(self.next_input, config, **self.options)
            try:
                while True:
                    with attempt.active():
                        chunk = await anext(chunks, _END) if driver.is_async else next(chunks, _END)
                    if chunk is _END:
                        break
                    if (asked := interrupts_in(chunk)) is not None:
                        if self.answer_queue.knows(questions(asked, attempt.raised_by_tasks)):
                            continue
                        # The consumer may leave on seeing this, before the graph reports it.
                        attempt.interrupts = [*(attempt.interrupts or ()), *asked]
                    yield chunk
            finally:
                with attempt.active():
                    if hasattr(chunks, "aclose"):
                        await chunks.aclose()
                    elif hasattr(chunks, "close"):
                        chunks.close()
            if not self._answer(config):
                return

    def _answer(self, config: RunnableConfig) -> bool:
        """Whether the run stopped on a question that has an answer, which is then the next feed."""
        attempt = self.attempt
        if attempt.interrupts is None or attempt.obstacle():
            return False
        asked = questions(attempt.interrupts, attempt.raised_by_tasks)
        goes_on, self.next_input = self.answer_queue.reply(asked)
        if goes_on:
            attempt.restart()
            config.pop("run_id", None)
            config["configurable"] = {
                k: v for k, v in config.get("configurable", {}).items() if k != "checkpoint_id"
            }
        return goes_on

    def _config(self) -> RunnableConfig:
        """LangGraph reports interrupts only to handlers that a config names."""
        config = self.config.copy()
        callbacks = config.get("callbacks") or (var_child_runnable_config.get() or {}).get(
            "callbacks"
        )
        if isinstance(callbacks, BaseCallbackManager):
            config["callbacks"] = manager = callbacks.copy()
            manager.add_handler(self.attempt.handler, inherit=True)
        else:
            config["callbacks"] = [*(callbacks or ()), self.attempt.handler]
        return config
