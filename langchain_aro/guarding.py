"""`guarded_tool`: checks what it is told, and finds the ledger that a call belongs in."""

import inspect
import os
from collections.abc import Callable, Iterable
from functools import cache, partial
from types import EllipsisType
from typing import Any, Literal, Protocol, TypedDict, TypeVar, Unpack, overload
from weakref import WeakSet

from langchain_core.tools import BaseTool
from langchain_core.tools import tool as as_tool

from langchain_aro.admin.monitoring import Monitoring
from langchain_aro.artifact.signing.approvers import Approvers
from langchain_aro.capture.guard.budget import Budget, ToolBudget
from langchain_aro.capture.guard.guard import GuardPlugin
from langchain_aro.capture.guard.keys import KeyFormat, KeyFunction
from langchain_aro.capture.guard.options import DAY, Guard
from langchain_aro.capture.guard.renames import guarded_here
from langchain_aro.capture.guard.tool import guard_of, with_guard
from langchain_aro.capture.intercept.tools.arguments import Parameters
from langchain_aro.errors import UsageError
from langchain_aro.ledger.names import checked_name
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.ledger.unsealed.batches import BatchSealer
from langchain_aro.plugins import Plugins, store_location
from langchain_aro.process.drivers import Driver
from langchain_aro.process.durations import Duration, seconds

DEFAULT_PROJECT = "default"

_Tool = TypeVar("_Tool", bound=BaseTool)


class Recorder(Protocol):
    """An `ARORecorder`."""

    core: Project


live_recorders: WeakSet[Recorder] = WeakSet()


class GuardOptions(TypedDict, total=False):
    """The keyword arguments of `guarded_tool`."""

    key: str | Callable[..., Any] | None
    scope: Literal["project", "run"] | None
    formerly: str | Iterable[str]
    distinct_from: str | Iterable[str]
    undoes: BaseTool | None
    ttl: Duration | EllipsisType | None
    reconcile: Callable[..., Any] | None
    settle: Duration
    provider_dedupes_for: Duration | None
    not_executed_on: type[BaseException] | tuple[type[BaseException], ...]
    approve: bool | Callable[..., Any] | None
    approve_without: str | Iterable[str]
    approvers: Approvers | None
    budgets: Budget | Iterable[Budget]
    recorder: Recorder | None


@overload
def guarded_tool(tool: _Tool, **options: Unpack[GuardOptions]) -> _Tool: ...
@overload
def guarded_tool(tool: Callable[..., Any], **options: Unpack[GuardOptions]) -> BaseTool: ...
@overload
def guarded_tool(**options: Unpack[GuardOptions]) -> Callable[[Any], BaseTool]: ...
def guarded_tool(
    tool: Any = None,
    *,
    key: str | Callable[..., Any] | None = None,
    scope: Literal["project", "run"] | None = None,
    formerly: str | Iterable[str] = (),
    distinct_from: str | Iterable[str] = (),
    undoes: BaseTool | None = None,
    ttl: Duration | EllipsisType | None = ...,
    reconcile: Callable[..., Any] | None = None,
    settle: Duration = 60,
    provider_dedupes_for: Duration | None = None,
    not_executed_on: type[BaseException] | tuple[type[BaseException], ...] = (),
    approve: bool | Callable[..., Any] | None = None,
    approve_without: str | Iterable[str] = (),
    approvers: Approvers | None = None,
    budgets: Budget | Iterable[Budget] = (),
    recorder: Recorder | None = None,
) -> Any:
    """A copy of a tool or function for which the same arguments, in one scope, have one effect.

    `key` (a format string or a function of the arguments) or `scope="project"` makes the whole
    project that scope. Otherwise it is the caller's `run_key`, the thread, or the recorded run.
    `scope="run"` never uses the thread, for a tool that sets a state. `ttl=None` remembers a call
    for good, which is the default only with a key.

    `formerly` gives the tool's old names, oldest first, and `distinct_from` those of other tools
    that only look like it. `undoes` is a guarded tool that this one reverses.

    When a call's outcome is unknown, `reconcile` is asked for its result, and may raise
    `NotExecuted`, which counts once `settle` has passed. Failing that, the call is sent again only
    within `provider_dedupes_for`. `not_executed_on` names exceptions that mean nothing happened.
    `approve` (true, or a predicate) holds the call until a person approves it. `approve_without`
    names the arguments that may be masked for that person. With `approvers`, an approval or a
    settled doubt counts only with their signatures. Each call is charged to all of `budgets`.
    """
    if scope not in (None, "project", "run") or (scope and key is not None):
        raise UsageError('scope is "project", "run" or left out, and does not go with key=.')
    if not (key is None or callable(key) or (isinstance(key, str) and key)):
        raise UsageError('key is a format string such as "refund:{order_id}", or a function.')
    if not (reconcile is None or callable(reconcile)):
        raise UsageError("reconcile is a function of the tool's arguments, such as a tool's .func.")
    if not (approve is None or type(approve) is bool or callable(approve)):
        raise UsageError("approve is True, or a predicate on the tool's arguments.")
    if not isinstance(approvers, Approvers | None):
        raise UsageError('approvers= takes Approvers({"controller": "controller.pub"}).')
    caps = _budgets(budgets)
    if approvers and approve is None and not caps:
        raise UsageError(
            "approvers= says who decides, and nothing says when. Add approve=True or a predicate,"
            " or approve=False if they only settle doubts."
        )
    if inspect.iscoroutinefunction(key) or inspect.iscoroutinefunction(approve):
        raise UsageError("key and approve are plain functions, not coroutine functions.")
    harmless = (*not_executed_on,) if isinstance(not_executed_on, Iterable) else (not_executed_on,)
    if not all(isinstance(each, type) and issubclass(each, BaseException) for each in harmless):
        raise UsageError("not_executed_on takes exception classes.")
    if recorder is not None and not isinstance(getattr(recorder, "core", None), Project):
        raise UsageError(f"recorder= takes an ARORecorder, not a {type(recorder).__name__}.")
    excused = frozenset([approve_without] if isinstance(approve_without, str) else approve_without)
    lifetime = None if ttl is ... or ttl is None else seconds(ttl, "ttl")
    guard = partial(
        Guard,
        scope=scope,
        formerly=_names(formerly, "formerly"),
        distinct_from=_names(distinct_from, "distinct_from"),
        key_ttl=lifetime,
        ttl=DAY if ttl is ... else lifetime,
        reconcile=reconcile,
        settle=seconds(settle, "settle", may_be_zero=True),
        provider_dedupes_for=None
        if provider_dedupes_for is None
        else seconds(provider_dedupes_for, "provider_dedupes_for"),
        not_executed_on=harmless,
        approve=approve or False,
        approve_without=excused,
        approvers=approvers,
        project_for=partial(_project_for, recorder),
    )

    def decorate(target: Any) -> BaseTool:
        if not isinstance(target, BaseTool):
            if not (inspect.isfunction(target) or inspect.ismethod(target)):
                raise UsageError(
                    f"guarded_tool takes a tool or a function, not a {type(target).__name__}."
                )
            target = as_tool(description=inspect.getdoc(target) or target.__name__)(target)
        if guard_of(target):
            raise UsageError(
                f"{target.name} is guarded already, and a second guard would drop the options of"
                " the first. Give all of them in one call."
            )
        parameters = Parameters(target)
        for option, function in ("reconcile", reconcile), ("approve", approve):
            if callable(function):
                parameters.check(option, function)
        if parameters.is_closed and (unknown := excused.difference(parameters.names)):
            raise UsageError(
                f"approve_without names {[*unknown]}, but the arguments of {target.name} are"
                f" {parameters.names}."
            )
        own_key: KeyFormat | KeyFunction | None = None
        if isinstance(key, str):
            own_key = KeyFormat(key, target.name, parameters)
        elif key is not None:
            own_key = KeyFunction(key, parameters)
        undone = None if undoes is None else _undone(undoes, target.name, parameters)
        own_budgets = tuple(ToolBudget(each, target.name, parameters) for each in caps)
        guarded_here.add(target.name)
        guarded: BaseTool = with_guard(
            target, guard(parameters=parameters, key=own_key, undoes=undone, budgets=own_budgets)
        )
        return guarded

    return decorate if tool is None else decorate(tool)


def _names(given: str | Iterable[str], option: str) -> tuple[str, ...]:
    is_one = isinstance(given, str | BaseTool) or not isinstance(given, Iterable)
    names: Iterable[object] = [given] if is_one else given
    return tuple(checked_name(name, f"A name in {option}=") for name in names)


def _budgets(given: Budget | Iterable[Budget]) -> list[Budget]:
    budgets = list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(each, Budget) for each in budgets):
        raise UsageError('budgets= takes a list such as [Budget("refunds", max=5000)].')
    if len({each.name for each in budgets}) < len(budgets):
        raise UsageError(
            "Two of these budgets have one name, and would share what is spent."
            " Give each its own name."
        )
    return budgets


def _undone(tool: object, undoer: str, parameters: Parameters) -> tuple[str, Guard]:
    if not isinstance(tool, BaseTool) or (guard := guard_of(tool)) is None or guard.key is None:
        raise UsageError("undoes= takes what guarded_tool returned for a tool with a key=.")
    missing = guard.key.needs - {*parameters.names, *guard.parameters.with_defaults({})}
    if missing and parameters.is_closed:
        raise UsageError(
            f"{undoer} cannot undo {tool.name}: the key of {tool.name} is made from"
            f" {sorted(missing)}, so {undoer} must take those arguments too."
        )
    return tool.name, guard


async def _project_for(recorder: Recorder | None, driver: Driver, run: OpenRun | None) -> Project:
    if recorder:
        return recorder.core
    if run:
        return run.project
    only = only_recorder(
        "This guarded tool was called outside a recorded run, and this process has recorders"
        " for several projects or stores. Say which one: guarded_tool(tool, recorder=...)."
    )
    if only:
        return only.core
    return await driver.run(lambda: _default_project(store_location(None), os.getcwd()))


def only_recorder(if_several: str) -> Recorder | None:
    """A live recorder, if all of them have one project and store. `if_several` is the error."""
    recorders = {(each.core.name, str(each.core.store)): each for each in list(live_recorders)}
    if len(recorders) > 1:
        raise UsageError(if_several)
    return next(iter(recorders.values()), None)


@cache
def _default_project(location: str, working_directory: str) -> Project:
    plugins = Plugins([GuardPlugin()])
    project = Project(
        DEFAULT_PROJECT, plugins.open_store(location, create=True), plugins, BatchSealer
    )
    Monitoring(project)
    return project
