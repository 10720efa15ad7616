"""One call of a wrapper, as its caller made it."""

from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.types import Command

from langchain_aro.capture.steps.safe_to_repeat import SafeTools
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.capture.upstream.callbacks import handlers_of
from langchain_aro.ledger.names import checked_key
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import PrivateRecord
from langchain_aro.process.drivers import Driver
from langchain_aro.store import Claim
from langchain_aro.values.identity import Identity


@dataclass(frozen=True)
class Wrapped:
    project: Project
    runnable: Runnable[Any, Any]
    name: str
    safe_to_repeat: SafeTools


@dataclass
class RunRequest:
    wrapped: Wrapped
    driver: Driver
    input: Any
    config: RunnableConfig
    options: dict[str, Any]
    streaming: bool = False
    recovering: Claim | None = None
    replying_to: Claim | None = None
    """The paused run as its caller last saw it. If it has moved since, the call does nothing."""
    ticket: PrivateRecord | None = None
    """What a submitter keeps with the run. Such a run is synced to disk before it is accepted."""
    sealed: bytes | None = None
    """The run's seal, once this very call has completed it."""

    def __post_init__(self) -> None:
        self.project = self.wrapped.project
        self._head, bound = checkpoints.unbound(self.wrapped.runnable)
        self.configurable = checkpoints.configurable_for(self.config, bound)
        self.run_key = checked_key(self.configurable.get("run_key"))
        self.is_command = isinstance(self.input, Command)
        self.is_answer = self.is_command and self.input.resume is not None
        self.continues = self.input is None or self.is_answer

    @property
    def thread_id(self) -> str | None:
        thread_id = self.configurable.get("thread_id")
        return None if thread_id is None else str(thread_id)

    @property
    def checkpoint_id(self) -> str | None:
        return self.configurable.get("checkpoint_id")

    @property
    def thread(self) -> checkpoints.Thread | None:
        return checkpoints.Thread.of(self.driver, self._head, self.configurable)

    @property
    def wants_events(self) -> bool:
        """Whether a handler listens to the streams inside, as that of `astream_events` does."""
        handlers = handlers_of(self.config.get("callbacks"))
        return any(hasattr(handler, "tap_output_aiter") for handler in handlers)

    def configure(self, key: str, value: Any) -> None:
        """Set an entry of `configurable`, or with `None` remove it."""
        own = {k: v for k, v in self.config.get("configurable", {}).items() if k != key}
        self.config = {**self.config, "configurable": own if value is None else own | {key: value}}
        self.configurable[key] = value

    def digests(self) -> dict[str, Any]:
        """What a later call with the same key must match."""
        context, digest = self.options.get("context"), self.project.digest
        return {
            "input": digest(Identity(_without_message_ids(self.input)).data),
            "thread": "" if self.thread_id is None else digest(self.thread_id),
            "context": "" if context is None else digest(Identity(context).data),
        }


def _without_message_ids(given: Any) -> Any:
    """Message objects lose their ids anyway. These are messages written as dicts."""
    if isinstance(given, dict) and isinstance(given.get("messages"), list | dict):
        return given | {"messages": _without_message_ids(given["messages"])}
    if isinstance(given, list):
        return [_without_id(item) for item in given]
    return _without_id(given)


def _without_id(item: Any) -> Any:
    is_message = (
        isinstance(item, dict)
        and "content" in item
        and ("role" in item or item.get("type") in ("human", "ai", "system", "tool"))
    )
    return {k: v for k, v in item.items() if k != "id"} if is_message else item
