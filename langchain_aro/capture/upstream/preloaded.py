"""Sparing a graph the load of a checkpoint that has just been loaded.

On a long thread, one load takes half as long as a whole turn.
"""

import copy
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.pregel import Pregel

_R = TypeVar("_R")


def preloaded(runnable: _R, latest: CheckpointTuple) -> _R:
    """A copy of a graph that gets `latest` the first time that it asks for its thread.

    Any other runnable is returned as it is. So is a graph that has writes to apply to the
    checkpoint, since a reducer may change its values in place.
    """
    if not isinstance(runnable, Pregel) or latest.pending_writes:
        return runnable
    graph: Any = copy.copy(runnable)
    values = latest.checkpoint["channel_values"]
    own = latest._replace(checkpoint=copy.deepcopy(latest.checkpoint, {id(values): {**values}}))
    graph.checkpointer = _Preloaded(runnable.checkpointer, own)
    return graph  # type: ignore[no-any-return]


class _Preloaded:
    """Passes for the checkpointer, and leaves all but one read to it."""

    def __init__(self, saver: Any, latest: CheckpointTuple) -> None:
        self._aro_saver, self._aro_unread = saver, [latest]

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._aro_saver)

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self).get("_aro_saver"), name)

    def get_tuple(self, config: RunnableConfig) -> Any:
        return self._aro_take(config) or self._aro_saver.get_tuple(config)

    async def aget_tuple(self, config: RunnableConfig) -> Any:
        return self._aro_take(config) or await self._aro_saver.aget_tuple(config)

    def _aro_take(self, config: RunnableConfig) -> CheckpointTuple | None:
        if not self._aro_unread:
            return None
        latest, asked = self._aro_unread.pop(), config["configurable"]
        is_same = str(asked.get("thread_id")) == str(latest.config["configurable"]["thread_id"])
        is_latest = not (asked.get("checkpoint_id") or asked.get("checkpoint_ns"))
        return latest if is_same and is_latest else None
