"""Who is making a guarded call: the run, thread, context and config that it comes with."""

from collections.abc import Container, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from langchain_core.runnables.config import var_child_runnable_config
from langgraph.runtime import get_runtime

from langchain_aro.capture.intercept.tools.invocation import ToolInvocation
from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.recording.identity import entries_of, identifying
from langchain_aro.capture.recording.plain_objects import names_a_caller
from langchain_aro.ledger.names import checked_key, column_text, scalars_in
from langchain_aro.ledger.records import ANYONE
from langchain_aro.ledger.request import Asker
from langchain_aro.values.identity import Identity

NAMES = ("context", "configurable")
"""What a key or a budget can name beside the tool's arguments."""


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

    def labels(self) -> list[str]:
        """For a call that has no run to carry them."""
        if self.run:
            return []
        given = scalars_in(self.metadata) | {"run_key": self.run_key, "thread_id": self.thread_id}
        pairs = ((column_text(k), column_text(v)) for k, v in given.items() if v is not None)
        return [self._call.project.hidden_label(*pair)[1] for pair in pairs]

    def asker(self) -> Asker:
        digest = self._call.project.digest
        names = {"run_key": self.run_key, "run": self._call.run_id, "at": self.origin}
        is_known = self.run_key or self._call.attempt
        return Asker(
            tuple(digest("asker", kind, name) for kind, name in names.items() if name),
            "" if is_known else digest("asker", "thread", self.thread_id or ""),
        )

    def identity(self, injected: Mapping[str, Any], in_key: Container[str] | None) -> str:
        """A digest of all that a tool could tell this caller from another by.

        If its key names the caller, only the ids that it leaves out count, and no request id does.
        """
        call = self._call
        labels = {name: value for name, value in self.metadata.items() if names_a_caller(name)}
        configured = {**labels, **self._configurable, **injected}
        configured["auth_user_id"] = configured.get("langgraph_auth_user_id")  # a server's user
        entries = entries_of(call.project, configured, self.named["context"])
        counted = identifying(entries, call.attempt.recording.varies if call.attempt else ())
        if in_key is not None:
            ids = (name for name in counted if names_a_caller(name.partition(".")[2]))
            counted = {name: counted[name] for name in ids if name not in in_key}
        return call.project.digest("caller", Identity(counted).data) if counted else ANYONE
