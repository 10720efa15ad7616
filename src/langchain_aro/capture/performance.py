"""Running a runnable under a session, once for every call style."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Any

from langchain_core.callbacks import BaseCallbackManager
from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config

from langchain_aro.capture.dialogue import Prompter, interrupts_in, questions
from langchain_aro.capture.session import Session, open_sessions
from langchain_aro.ledger.drivers import Driver

_END = object()


@dataclass
class Performance:
    runnable: Runnable[Any, Any]
    session: Session
    prompter: Prompter
    feed: Any
    config: RunnableConfig
    options: dict[str, Any]

    def __post_init__(self) -> None:
        open_sessions.add(self.session)

    async def invoke(self, driver: Driver) -> Any:
        config = self._config()
        while True:
            with self.session.active():
                if driver.is_async:
                    output = await self.runnable.ainvoke(self.feed, config, **self.options)
                else:
                    output = self.runnable.invoke(self.feed, config, **self.options)
            if not self._answer(config):
                return output

    async def stream(self, driver: Driver) -> AsyncGenerator[Any, None]:
        session, config = self.session, self._config()
        start = self.runnable.astream if driver.is_async else self.runnable.stream
        while True:
            chunks: Any = start(self.feed, config, **self.options)
            try:
                while True:
                    with session.active():
                        chunk = await anext(chunks, _END) if driver.is_async else next(chunks, _END)
                    if chunk is _END:
                        break
                    if (asked := interrupts_in(chunk)) is not None:
                        if self.prompter.knows(questions(asked, session.raised_by_tasks)):
                            continue
                        # The consumer may leave on seeing this, before the graph reports it.
                        session.interrupts = [*(session.interrupts or ()), *asked]
                    yield chunk
            finally:
                with session.active():
                    if hasattr(chunks, "aclose"):
                        await chunks.aclose()
                    elif hasattr(chunks, "close"):
                        chunks.close()
            if not self._answer(config):
                return

    def _answer(self, config: RunnableConfig) -> bool:
        """Whether the run stopped on a question that has an answer, which is then the next feed."""
        session = self.session
        if session.interrupts is None or session.obstacle():
            return False
        asked = questions(session.interrupts, session.raised_by_tasks)
        goes_on, self.feed = self.prompter.reply(asked)
        if goes_on:
            session.restart()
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
            manager.add_handler(self.session.handler, inherit=True)
        else:
            config["callbacks"] = [*(callbacks or ()), self.session.handler]
        return config
