"""A checkpointer whose threads last for one attempt at a wrapped run.

The next attempt rebuilds its thread from the journal. So a paused job takes no memory, and a server
never goes on from a checkpoint that another server has moved past.
"""

from collections.abc import AsyncIterator, Iterator
from typing import Any
from weakref import WeakKeyDictionary

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.memory import InMemorySaver

from langchain_aro.capture.hosting import current_attempt


class AttemptSaver(BaseCheckpointSaver[str]):
    """Outside a wrapped run, it is an `InMemorySaver`."""

    def __init__(self) -> None:
        super().__init__()
        self._unwrapped = InMemorySaver()
        self._attempts: WeakKeyDictionary[object, InMemorySaver] = WeakKeyDictionary()

    @property
    def _saver(self) -> InMemorySaver:
        attempt = current_attempt(None)
        return self._attempts.setdefault(attempt, InMemorySaver()) if attempt else self._unwrapped

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return self._saver.get_tuple(config)

    def list(self, *args: Any, **kwargs: Any) -> Iterator[CheckpointTuple]:
        return self._saver.list(*args, **kwargs)

    def put(self, *args: Any, **kwargs: Any) -> RunnableConfig:
        return self._saver.put(*args, **kwargs)

    def put_writes(self, *args: Any, **kwargs: Any) -> None:
        self._saver.put_writes(*args, **kwargs)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return self.get_tuple(config)

    def alist(self, *args: Any, **kwargs: Any) -> AsyncIterator[CheckpointTuple]:
        return self._saver.alist(*args, **kwargs)

    async def aput(self, *args: Any, **kwargs: Any) -> RunnableConfig:
        return self.put(*args, **kwargs)

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        self.put_writes(*args, **kwargs)

    def get_next_version(self, current: str | None, channel: None) -> str:
        return self._unwrapped.get_next_version(current, channel)
