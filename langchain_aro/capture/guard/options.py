"""What `guarded_tool` was told about one tool."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal

from langchain_aro.artifact.signing.approvers import Approvers
from langchain_aro.capture.guard.budget import ToolBudget
from langchain_aro.capture.guard.keys import KeyFormat, KeyFunction
from langchain_aro.capture.intercept.tools.arguments import Parameters
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.process.drivers import Driver

DAY = 24 * 60 * 60.0


@dataclass(frozen=True, kw_only=True)
class Guard:
    """The checked options. `guarded_tool` says what each means."""

    parameters: Parameters
    key: KeyFormat | KeyFunction | None
    scope: Literal["project", "run"] | None
    key_ttl: float | None
    ttl: float | None
    """For every scope but a key."""
    formerly: tuple[str, ...]
    distinct_from: tuple[str, ...]
    undoes: "tuple[str, Guard] | None"
    """The name and guard of the tool that this one reverses."""
    reconcile: Callable[..., Any] | None
    settle: float
    provider_dedupes_for: float | None
    not_executed_on: tuple[type[BaseException], ...]
    approve: bool | Callable[..., Any]
    approve_without: frozenset[str]
    approvers: Approvers | None
    budgets: tuple[ToolBudget, ...]
    project_for: Callable[[Driver, OpenRun | None], Awaitable[Project]]

    def __deepcopy__(self, memo: object) -> "Guard":
        return self

    def names(self, tool: str) -> tuple[str, ...]:
        """Oldest first. Calls are stored under the first, where older workers look for them."""
        return (*self.formerly, tool)
