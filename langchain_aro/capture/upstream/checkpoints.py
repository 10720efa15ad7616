"""The checkpointed thread that a wrapped graph runs on."""

from collections import defaultdict
from typing import Any, NamedTuple

from langchain_core.runnables import Runnable, RunnableConfig, RunnableSequence
from langchain_core.runnables.base import RunnableBindingBase
from langchain_core.runnables.config import CONFIG_KEYS, var_child_runnable_config
from langgraph.channels import BinaryOperatorAggregate, DeltaChannel
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple, empty_checkpoint
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.pregel import Pregel
from langgraph.types import StateSnapshot

from langchain_aro.capture.upstream.preloaded import preloaded
from langchain_aro.process.drivers import Driver

MARK = "aro_run"
"""The metadata entry by which a checkpoint names the claim of the run that saved it."""

_GROWING = (BinaryOperatorAggregate, DeltaChannel)

Graph = Pregel[Any, Any, Any, Any]


class Saved(NamedTuple):
    """A thread's checkpoint, and who saved it."""

    id: str | None
    run: str | None
    """The claim of the wrapped run that saved the checkpoint."""


def unbound(runnable: Runnable[Any, Any]) -> tuple[Runnable[Any, Any], dict[str, Any]]:
    """What a runnable's input goes to first, and the `configurable` that is bound on the way."""
    configurable: dict[str, Any] = {}
    while True:
        if isinstance(runnable, RunnableBindingBase | Pregel):
            configurable = {**(runnable.config or {}).get("configurable", {}), **configurable}
        if isinstance(runnable, RunnableBindingBase):
            runnable = runnable.bound
        elif isinstance(runnable, RunnableSequence):
            runnable = runnable.first
        else:
            return runnable, configurable


def last_of(runnable: Runnable[Any, Any]) -> Runnable[Any, Any]:
    """What a runnable's output comes from."""
    while isinstance(runnable, RunnableBindingBase | RunnableSequence):
        runnable = runnable.last if isinstance(runnable, RunnableSequence) else runnable.bound
    return runnable


def configurable_for(config: RunnableConfig, bound: dict[str, Any]) -> dict[str, Any]:
    """The `configurable` that a graph goes by when it is called here with this config."""
    # LangGraph takes a config that names a thread as a fresh start, outside its parent.
    is_fresh = "thread_id" in config.get("configurable", {})
    outer = None if is_fresh else var_child_runnable_config.get()
    return {**bound, **(outer or {}).get("configurable", {}), **own_entries(config)}


def own_entries(config: RunnableConfig) -> dict[str, Any]:
    """A config's `configurable`, and the unknown keys beside it, which LangChain moves there."""
    loose = {k: v for k, v in config.items() if k not in CONFIG_KEYS and v is not None}
    return {**config.get("configurable", {}), **loose}


class Thread:
    """One thread of a graph's checkpointer."""

    def __init__(
        self,
        driver: Driver,
        graph: Graph,
        saver: BaseCheckpointSaver[Any],
        configurable: dict[str, Any],
    ) -> None:
        self._driver, self._graph, self.saver = driver, graph, saver
        self._configurable = {k: v for k, v in configurable.items() if k != "checkpoint_id"}
        self._configurable.setdefault("checkpoint_ns", "")

    @classmethod
    def of(
        cls, driver: Driver, head: Runnable[Any, Any], configurable: dict[str, Any]
    ) -> "Thread | None":
        saver = head.checkpointer if isinstance(head, Pregel) else None
        if not isinstance(saver, BaseCheckpointSaver) or configurable.get("thread_id") is None:
            return None
        assert isinstance(head, Pregel)
        return None if configurable.get("checkpoint_ns") else cls(driver, head, saver, configurable)

    @property
    def config(self) -> RunnableConfig:
        return {
            "configurable": self._configurable | {"thread_id": str(self._configurable["thread_id"])}
        }

    @property
    def is_lasting(self) -> bool:
        """Whether its checkpoints outlive the process."""
        return not isinstance(self.saver, InMemorySaver)

    async def latest(self, config: RunnableConfig | None = None) -> CheckpointTuple | None:
        if self._driver.is_async:
            return await self.saver.aget_tuple(config or self.config)
        return self.saver.get_tuple(config or self.config)

    async def before_edits(self, latest: CheckpointTuple, stop_at: str | None = None) -> Saved:
        """The newest checkpoint that the graph saved itself, and not `update_state`."""
        while latest.metadata.get("source") == "update" and latest.checkpoint["id"] != stop_at:
            parent = await self.latest(latest.parent_config) if latest.parent_config else None
            if parent is None:
                return Saved(None, None)
            latest = parent
        mark = latest.metadata.get(MARK)
        return Saved(latest.checkpoint["id"], mark if isinstance(mark, str) else None)

    async def state(self, config: RunnableConfig | None = None) -> StateSnapshot:
        if self._driver.is_async:
            return await self._graph.aget_state(config or self.config)
        return self._graph.get_state(config or self.config)

    async def state_at(self, latest: CheckpointTuple) -> StateSnapshot:
        graph = preloaded(self._graph, latest)
        return await Thread(self._driver, graph, self.saver, self._configurable).state()

    def contents(self, latest: CheckpointTuple, state: StateSnapshot) -> dict[str, Any]:
        """All that `seed` needs to stand a new thread where this one is."""
        values = state.values
        # A checkpoint leaves out delta channels, and a state leaves out private ones.
        shown = values if isinstance(values, dict) else {}
        channels = {k: v for k, v in shown.items() if k in self._graph.channels}
        return {
            "step": latest.metadata.get("step", -1),
            "values": channels
            | {k: v for k, v in latest.checkpoint["channel_values"].items() if k not in channels},
        }

    async def copy_to(self, scratch: InMemorySaver, *, since: str) -> None:
        """The checkpoints from `since` on, with their pending writes and those of subgraphs."""
        if any(isinstance(channel, DeltaChannel) for channel in self._graph.channels.values()):
            since = ""  # such a channel is rebuilt from its history
        whole: RunnableConfig = {
            "configurable": {"thread_id": str(self._configurable["thread_id"])}
        }
        if self._driver.is_async:
            found = [each async for each in self.saver.alist(whole) if _id_of(each) >= since]
        else:
            found = [each for each in self.saver.list(whole) if _id_of(each) >= since]
        for each in sorted(found, key=_id_of):
            place = {**each.config["configurable"], "checkpoint_id": None}
            parent = each.parent_config or {"configurable": place}
            scratch.put(parent, each.checkpoint, each.metadata, each.checkpoint["channel_versions"])
            writes = defaultdict(list)
            for task, channel, value in each.pending_writes or ():
                writes[task].append((channel, value))
            for task, own in writes.items():
                scratch.put_writes(each.config, own, task)

    def growing_channels(self) -> list[str]:
        """Those that add what they are given to what they hold, as a list of messages does."""
        channels = self._graph.channels.items()
        return [name for name, channel in channels if isinstance(channel, _GROWING)]

    async def at_breakpoint(self) -> StateSnapshot | None:
        """The state, if the graph would stop here. Sending `None` would take it past."""
        before, after = self._graph.interrupt_before_nodes, self._graph.interrupt_after_nodes
        if not (before or after):
            return None
        state = await self.state()
        last = (await self.state(state.parent_config)).next if after and state.parent_config else ()
        stops = _names_any(before, state.next) or _names_any(after, last)
        return state if stops and state.next else None


def _id_of(saved: CheckpointTuple) -> str:
    """Ids sort in the order that the checkpoints were made."""
    return saved.checkpoint["id"]


def _names_any(nodes: Any, names: tuple[str, ...]) -> bool:
    return any(name != "__start__" and (nodes == "*" or name in nodes) for name in names)


def seed(
    saver: BaseCheckpointSaver[Any],
    config: RunnableConfig,
    contents: dict[str, Any],
    checkpoint_id: str | None = None,
) -> None:
    """Give an empty in-memory thread the contents that a run started from."""
    checkpoint = empty_checkpoint()
    checkpoint["id"] = checkpoint_id or checkpoint["id"]
    checkpoint["channel_values"] = values = contents["values"]
    checkpoint["channel_versions"] = dict.fromkeys(values, saver.get_next_version(None, None))
    # LangGraph would ignore the input of a call whose `run_id` the newest checkpoint has too.
    metadata: Any = {"source": "loop", "step": contents["step"], "parents": {}, "run_id": ""}
    saver.put(config, checkpoint, metadata, checkpoint["channel_versions"])
