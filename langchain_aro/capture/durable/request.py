"""One call of a wrapper, as its caller made it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.types import Command

from langchain_aro.capture.recording.identity import Entries, entries_of
from langchain_aro.capture.recording.plain_objects import names_a_caller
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
    """What `wrap()` was given."""

    project: Project
    runnable: Runnable[Any, Any]
    name: str
    safe_to_repeat: SafeTools
    varies: frozenset[str] = frozenset()
    finish_cancelled: bool = False
    version: str | None = None
    signs: tuple[str, ...] = ()
    """What tells it from others of its name, if nobody chose that name."""


@dataclass(frozen=True)
class RunRequest:
    """An input and a config for a wrapper. Build it with `of`, in the caller's own context."""

    wrapped: Wrapped
    driver: Driver
    input: Any
    config: RunnableConfig
    options: dict[str, Any]
    """The keyword arguments, such as `context` and `stream_mode`."""
    configurable: dict[str, Any]
    """The entries that the runnable goes by: its own, the caller's surroundings' and `config`'s."""
    run_key: str | None
    streaming: bool = False
    recovering: Claim | None = None
    """The run as recovery found it. If it has moved since, the request does nothing."""
    replying_to: Claim | None = None
    """The paused run as its caller last saw it, with the same rule."""
    ticket: PrivateRecord | None = None
    """What a submitter keeps with the run. Such a run is synced to disk before it is accepted."""
    is_repeat: bool = False
    """Its input is the one that began the run, so a `Command` in it is no new command."""

    @classmethod
    def of(
        cls,
        wrapped: Wrapped,
        driver: Driver,
        input: Any,
        config: RunnableConfig | None,
        options: dict[str, Any],
        **how: Any,
    ) -> Self:
        config = config or {}
        _, bound = checkpoints.unbound(wrapped.runnable)
        configurable = checkpoints.configurable_for(config, bound)
        run_key = checked_key(configurable.get("run_key"))
        return cls(wrapped, driver, input, config, options, configurable, run_key, **how)

    @property
    def project(self) -> Project:
        return self.wrapped.project

    @property
    def continues(self) -> bool:
        """Whether its input is `None` or an answer, with which a graph goes on where it stopped."""
        return self.input is None or (
            isinstance(self.input, Command) and self.input.resume is not None
        )

    @property
    def is_command(self) -> bool:
        return isinstance(self.input, Command) and not self.is_repeat

    @property
    def is_answer(self) -> bool:
        return self.is_command and self.continues

    @property
    def is_unattended(self) -> bool:
        """Whether no caller waits for the outcome, so that none will ask again."""
        return bool(self.ticket or self.replying_to or self.recovering)

    @property
    def thread_id(self) -> str | None:
        thread_id = self.configurable.get("thread_id")
        return None if thread_id is None else str(thread_id)

    @property
    def checkpoint_id(self) -> str | None:
        return self.configurable.get("checkpoint_id")

    @property
    def thread(self) -> checkpoints.Thread | None:
        """`None` unless the runnable is a graph with a checkpointer, and a thread is named."""
        head, _ = checkpoints.unbound(self.wrapped.runnable)
        return checkpoints.Thread.of(self.driver, head, self.configurable)

    @property
    def wants_events(self) -> bool:
        """Whether a handler listens to the streams inside, as that of `astream_events` does."""
        handlers = handlers_of(self.config.get("callbacks"))
        return any(hasattr(handler, "tap_output_aiter") for handler in handlers)

    def with_entry(self, key: str, value: Any) -> Self:
        """A copy with an entry of `configurable` set, or for `None` removed."""
        own = {k: v for k, v in self.config.get("configurable", {}).items() if k != key}
        return replace(
            self,
            config={**self.config, "configurable": own if value is None else own | {key: value}},
            configurable=self.configurable | {key: value},
        )

    def digests(self) -> dict[str, Any]:
        """What a later request with the same key must match, beside its `entries`."""
        digest = self.project.digest
        return {
            "input": digest(Identity(_without_message_ids(self.input)).data),
            "thread": "" if self.thread_id is None else digest(self.thread_id),
        }

    def signs(self) -> list[str]:
        return [self.project.digest("sign", sign) for sign in self.wrapped.signs]

    def entries(self) -> Entries:
        """A deploy may change what is bound to the runnable, so of that only a caller counts."""
        _, bound = checkpoints.unbound(self.wrapped.runnable)
        own = checkpoints.own_entries(self.config)
        given = {
            k: v
            for k, v in self.configurable.items()
            if k in own or bound.get(k) is not v or names_a_caller(k)
        }
        return entries_of(self.project, given, self.options.get("context"))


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
