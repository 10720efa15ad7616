"""What a plugin can do, from the entry-point group `langchain_aro` or from `plugins=`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol

import pluggy

if TYPE_CHECKING:
    from contextlib import AbstractContextManager
    from pathlib import Path

    import click

    from langchain_aro.artifact.encoding.read import Readable
    from langchain_aro.artifact.seal import Statement
    from langchain_aro.store import Store

hookspec = pluggy.HookspecMarker("langchain_aro")
hookimpl = pluggy.HookimplMarker("langchain_aro")


ActivityKind = Literal["attempt", "guard", "wait", "commit"]


@dataclass(eq=False)
class Activity:
    """Something that has begun. It holds names and ids, and none of a run's content."""

    kind: ActivityKind
    project: str
    details: dict[str, Any]
    began: float
    """In seconds since the epoch."""
    outcome: str | None = None
    """Set when it ends."""


class ToolCall(Protocol):
    """A call whose arguments have been accepted and whose body has not started."""

    @property
    def tool(self) -> str: ...

    @property
    def args(self) -> Mapping[str, Any]:
        """The arguments that a model can see, after coercion and with defaults."""

    @property
    def run_id(self) -> str | None: ...


class ToolMiddleware(Protocol):
    """Stands around a tool's body. Raise `NotExecuted` to refuse the call."""

    def wrap_tool_call(self, call: ToolCall, proceed: Callable[[], Any]) -> Any: ...

    def awrap_tool_call(
        self, call: ToolCall, proceed: Callable[[], Awaitable[Any]]
    ) -> Awaitable[Any]: ...


class Destination(Protocol):
    """Somewhere that every sealed run is sent, in the background, until it has arrived."""

    @property
    def name(self) -> str:
        """Tells this destination from others, across restarts. It is stored, so holds no secret."""

    def send(self, artifact: Path, statement: Statement) -> Sequence[str] | None:
        """Deliver the file, or raise to be called again later. It may be sent more than once.

        A run that was resumed or erased is sent again, to replace the earlier copy. Return the
        addresses of any copies of erased content that cannot be removed.
        """


@hookspec(firstresult=True)
def aro_open_store(url: str, create: bool) -> Store | None:
    """The store for this URL, or `None` if it is another plugin's. Connect on first use.

    Without `create`, a store that does not exist yet is a `StoreError`.
    """


@hookspec
def aro_events_committed(project: str, run_id: str, events: list[dict[str, Any]]) -> None:
    """These events, already redacted, are now in the store. An error is logged and ignored."""


@hookspec
def aro_run_sealed(project: str, run_id: str, status: str) -> None:
    """A run has a new seal. An error is logged and ignored."""


@hookspec
def aro_call_in_doubt(project: str, call_id: str, tool: str) -> None:
    """A call's outcome has become unknown. An error is logged and ignored."""


@hookspec
def aro_approval_requested(project: str, request_id: str, tool: str) -> None:
    """A request waits for approval: it is new, or a worker refused the approval that it had.

    `ledger.request(request_id)` has its details. An error is logged and ignored.
    """


@hookspec
def aro_call_ended(project: str, call_id: str, tool: str, action: str) -> None:
    """A guarded call has an outcome or a doubt, which `action` names as its `effect` event does.

    An error is logged and ignored.
    """


@hookspec
def aro_project_opened(project: str, ledger: Any) -> None:
    """A recorder has been made. Hold its `Ledger` weakly. An error is logged and ignored."""


@hookspec
def aro_activity_started(activity: Activity) -> None:
    """Called in the context of the code that causes it. An error is logged and ignored."""


@hookspec
def aro_activity_ended(activity: Activity) -> None:
    """The same object, with its outcome, and maybe in another thread. An error is ignored too."""


@hookspec
def aro_tool_middleware() -> ToolMiddleware | None:
    """A middleware for guarded tools and for every tool of a wrapped run."""


@hookspec(firstresult=True)
def aro_redact(key: str | None, value: Any) -> Any:
    """What to record in place of a value, or `None` to leave it. An error stops the run.

    It sees each named member with its key, and each text with the key `None`. Each redactor sees
    what the one before it has left, and a wrapper stands around them all.
    """


@hookspec
def aro_destination() -> Destination | None:
    """A destination for sealed runs."""


@hookspec(firstresult=True)
def aro_open_artifact(url: str) -> AbstractContextManager[Readable] | None:
    """A binary stream for `aro verify URL`, or `None` if the URL is another plugin's.

    Raise `OSError` when it cannot be read.
    """


@hookspec
def aro_commands(cli: click.Group) -> None:
    """Add commands to `aro`."""
