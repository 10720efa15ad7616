"""Who is making a guarded call: the run, thread, context and config that it comes with."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from langchain_core.runnables.config import var_child_runnable_config
from langgraph.runtime import get_runtime

from langchain_aro.capture.intercept.tools import ToolInvocation
from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.ledger.names import checked_key
from langchain_aro.ledger.records import ANYONE
from langchain_aro.ledger.request import Asker
from langchain_aro.values.identity import Identity
from langchain_aro.values.redact import Redactor

NAMES = ("context", "configurable")
"""What a key or a budget can name beside the tool's arguments."""

_DEPTH = 2
_NOT_THE_CALLERS = ("run_key", "thread_id", "run_id", "graph_id", "assistant_id", "message_history")
_NOT_THE_CALLERS_PREFIXES = ("__", "checkpoint_", "langgraph_")


class Caller:
    """The surroundings of one call. Build it in the call's own context."""

    def __init__(self, call: ToolInvocation) -> None:
        self._call = call
        recording = call.span.recording if call.span else None
        self.run = recording.run if recording else None
        config = var_child_runnable_config.get() or {}
        self._configurable = config.get("configurable", {})
        # An AgentExecutor passes its tools no config, and its callbacks carry some of it.
        self.metadata: Mapping[str, Any] = getattr(config.get("callbacks"), "metadata", {})
        self._entries = {**self.metadata, **self._configurable}
        self.run_key = recording and recording.run_key
        if not call.attempt:  # else the config's may be a generated one, which is nobody's scope
            self.run_key = self.run_key or checked_key(self._entries.get("run_key"))
        thread_id = (recording and recording.thread_id) or self._entries.get("thread_id")
        self.thread_id = None if thread_id in (None, "") else str(thread_id)

    @cached_property
    def named(self) -> dict[str, Any]:
        """The values for `NAMES`."""
        context = None
        with suppress(RuntimeError, KeyError, AttributeError):  # it is not inside a graph
            context = get_runtime().context
        return {"context": context, "configurable": self._entries}

    @cached_property
    def origin(self) -> str:
        """What a resumed call shares with its first attempt. A call id may be the same for all."""
        call, task = self._call, self._entries.get("langgraph_checkpoint_ns")
        if isinstance(call.span, AttemptSpan) and call.span.step:
            return call.span.step.id
        if task and call.tool_call_id is not None:
            return call.project.digest("origin", str(task), call.tool_call_id)
        return ""

    def doubt_scope(self) -> str:
        """The thread or run in which a doubt blocks the whole tool."""
        places = {"thread": self.thread_id, "run_key": self.run_key, "run": self._call.run_id}
        place = next((each for each in places.items() if each[1]), None)
        return self._call.project.digest(place[0], str(place[1])) if place else ""

    def asker(self) -> Asker:
        digest = self._call.project.digest
        names = {"run_key": self.run_key, "run": self._call.run_id, "at": self.origin}
        is_known = self.run_key or self._call.attempt
        return Asker(
            tuple(digest("asker", kind, name) for kind, name in names.items() if name),
            "" if is_known else digest("asker", "thread", self.thread_id or ""),
        )

    def identity(self, injected: Mapping[str, Any]) -> str:
        """A digest of all that a tool could tell this caller from another by."""
        project = self._call.project
        context = self.named["context"]
        configured = {n: v for n, v in self._configurable.items() if _is_the_callers(n)}
        entries = [
            _identifying(each, project.redactor)
            for each in (_members(context) or {"context": context}, configured, injected)
        ]
        return project.digest("caller", Identity(entries).data) if any(entries) else ANYONE


def _is_the_callers(name: str) -> bool:
    is_own = name in _NOT_THE_CALLERS or str(name).startswith(_NOT_THE_CALLERS_PREFIXES)
    return name == "langgraph_auth_user_id" or not is_own


def _members(value: Any) -> Mapping[str, Any]:
    if isinstance(value, Mapping):
        return value
    if not hasattr(value, "__dict__"):
        return {}
    return {name: each for name, each in vars(value).items() if not name.startswith("_")}


def _identifying(entries: Mapping[str, Any], redactor: Redactor, depth: int = 0) -> dict[str, Any]:
    """Without credentials. An object that holds one, or cannot be compared, counts by the rest."""
    found = {}
    for name, value in entries.items():
        if value is None:
            continue
        if Identity(value).exact and not redactor.is_credential(str(name), value):
            found[name] = value
        elif depth < _DEPTH and (inner := _identifying(_members(value), redactor, depth + 1)):
            found[name] = inner
    return found
