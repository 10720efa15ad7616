"""The guard: same tool, same arguments, same scope, one effect."""

from __future__ import annotations

import string
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from langchain_core.runnables.config import var_child_runnable_config

from langchain_aro.capture.guard.visibility import check_visible
from langchain_aro.capture.intercept.tool_arguments import Parameters, call_with
from langchain_aro.capture.intercept.tools import ToolInvocation
from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.recording.spans import stop_reason
from langchain_aro.capture.steps.claimed import Body, Ending, outcome_of, run_claimed
from langchain_aro.capture.steps.context import providing, setting
from langchain_aro.capture.steps.provider_keys import KeyFamily
from langchain_aro.capture.upstream.stop_signals import Halt
from langchain_aro.errors import (
    AROError,
    ConflictError,
    NotExecuted,
    NotRestorableError,
    StoreError,
    UnsettledCallError,
    UsageError,
    WaitTimeoutError,
)
from langchain_aro.hookspecs import ToolCall, hookimpl
from langchain_aro.journal.journal import RunLostError
from langchain_aro.ledger import calls, provider_keys
from langchain_aro.ledger.names import checked_key, column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Call, Fact, StoredCall
from langchain_aro.ledger.request import Asker, CallRequest, DoubtPolicy
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking
from langchain_aro.store import Kind, State
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.identity import Identity
from langchain_aro.values.redact import RedactionError
from langchain_aro.values.table import Node

DAY = 24 * 60 * 60.0

_SPELLED_ONE_WAY = frozenset({str, int, bool, type(None)})
_STOPS_A_RUN = (
    UnsettledCallError,
    StoreError,
    RunLostError,
    WaitTimeoutError,
    RedactionError,
    NotRestorableError,
)
_running: ContextVar[tuple[_GuardedCall, ...]] = ContextVar("aro_guarded", default=())


@dataclass(frozen=True, kw_only=True)
class Guard:
    """What `guarded_tool` was told."""

    parameters: Parameters
    key: str | Callable[..., Any] | None
    project_wide: bool
    key_ttl: float | None
    ttl: float | None
    """For every scope but a key."""
    reconcile: Callable[..., Any] | None
    settle: float
    provider_dedupes_for: float | None
    not_executed_on: tuple[type[BaseException], ...]
    approve: bool | Callable[..., Any]
    approve_without: frozenset[str]
    project_for: Callable[[OpenRun | None], Project]

    def __deepcopy__(self, memo: object) -> Guard:
        return self


class GuardPlugin:
    """Attaches the guard as any plugin's middleware attaches, but innermost."""

    @hookimpl(trylast=True)
    def aro_tool_middleware(self) -> GuardPlugin:
        return self

    def wrap_tool_call(self, call: ToolCall, proceed: Callable[[], Any]) -> Any:
        if not (isinstance(call, ToolInvocation) and isinstance(call.guard, Guard)):
            return proceed()

        async def body() -> Any:
            return proceed()

        return run_blocking(_GuardedCall(call, call.guard).run(BLOCKING, body))

    async def awrap_tool_call(self, call: ToolCall, proceed: Callable[[], Awaitable[Any]]) -> Any:
        if not (isinstance(call, ToolInvocation) and isinstance(call.guard, Guard)):
            return await proceed()
        return await run_async(partial(_GuardedCall(call, call.guard).run, body=proceed))


class _Scope(NamedTuple):
    kind: str
    value: str
    ttl: float | None = None


class _KeyFormatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """`600` and `600.0` are one key, and so are dicts that differ in order alone."""
        if not format_spec and type(value) in (float, Decimal, dict, list):
            return Identity(value).data.decode()
        return format(value, format_spec)


class _GuardedCall:
    def __init__(self, call: ToolInvocation, guard: Guard) -> None:
        self._call, self._guard = call, guard
        self._id = ""
        self._inner_refusals: list[BaseException] = []
        self._recording = call.span.recording if call.span else None
        self._run = self._recording.run if self._recording else None
        config = var_child_runnable_config.get() or {}
        given = {
            **getattr(config.get("callbacks"), "metadata", {}),
            **config.get("configurable", {}),
        }
        if call.attempt:  # its key may be a generated one, which is nobody's scope
            self._run_key = call.attempt.recording.run_key
        else:
            self._run_key = (self._recording and self._recording.run_key) or checked_key(
                given.get("run_key")
            )
        self._task = given.get("langgraph_checkpoint_ns")
        thread_id = (self._recording and self._recording.thread_id) or given.get("thread_id")
        self._thread_id = None if thread_id in (None, "") else str(thread_id)

    async def run(self, driver: Driver, body: Body) -> Any:
        try:
            return await self._once(driver, body)
        except NotExecuted as refusal:
            # It says nothing of what a guarded tool around this one had done by then.
            for outer in _running.get():
                outer._inner_refusals.append(refusal)
            raise

    async def _once(self, driver: Driver, body: Body) -> Any:
        call = self._call
        try:
            await call.project.load_identity(driver)
            request = self._request()
            self._id = request.id
            if any(outer._id == request.id for outer in _running.get()):
                raise ConflictError(
                    f"{call.tool} called itself with the same key, and would wait for itself."
                )
            found = await calls.acquire(driver, request)
            if isinstance(found, StoredCall):
                call.learn_types()
                result, error = outcome_of(found.call, call.tool)
        except AROError as refusal:
            self._stop_run(refusal)
            raise
        if not isinstance(found, StoredCall):
            return await self._first(driver, found, body)
        is_repeat = self._note_repeat(request, found)
        if error:
            raise error
        tell_model = is_repeat and call.for_model and not call.original.return_direct
        return call.adapt(result, found.call, note=tell_model)

    def _stop_run(self, error: AROError) -> None:
        """No retry or error handler may take a wrapped run past these."""
        if isinstance(error, _STOPS_A_RUN) and self._call.attempt and self._call.span:
            self._call.attempt.stops.halt(error, self._call.span)
        if isinstance(error, StoreError) and self._recording:
            self._recording.failure = error

    def _request(self) -> CallRequest:
        call, guard, project = self._call, self._guard, self._call.project
        supplied = guard.parameters.supplied(call.args, call.given)
        identity = Identity(guard.parameters.essential(supplied))
        if not identity.exact and guard.key is None:
            raise UsageError(
                f"An argument of {call.tool} is of a type that cannot be compared, so one call"
                " cannot be told from another. Give guarded_tool a key=."
            )
        scope, digest = self._scope(), project.digest("arguments", identity.data)
        call_id = project.digest(
            "call", call.tool, scope.kind, scope.value, "" if guard.key else digest
        )
        attempt, span = call.attempt, call.span
        return CallRequest(
            project=project,
            id=call_id,
            kind=Kind.CALL,
            tool=column_text(call.tool),
            call=Call(
                args=Encoder(project.redactor).encode(supplied),
                digest=digest,
                provider_key=provider_keys.derived(project.name, call.tool, scope.value)
                if scope.kind == "key" and scope.ttl is None
                else "",
                keys_its_steps=True,
                tool_call_id=call.tool_call_id and column_text(call.tool_call_id),
                origin=self._origin(),
                ttl=scope.ttl,
                lasts_as_its_run=scope.kind in ("run_key", "run"),
                may_settle_itself=bool(guard.reconcile or guard.provider_dedupes_for),
            ),
            run=self._run,
            span=span.index if span else None,
            policy=DoubtPolicy(
                reconcile=guard.reconcile and self._reconcile,
                providing=providing,
                settle=guard.settle,
                provider_dedupes_for=guard.provider_dedupes_for,
            ),
            context=project.digest(*context) if (context := self._context()) else "",
            needs_approval=bool(
                call_with(guard.approve, call.args) if callable(guard.approve) else guard.approve
            ),
            before_asking=partial(
                check_visible, call.tool, supplied, project.redactor, guard.approve_without
            ),
            asker=self._asker(),
            retry_window=(guard.ttl or float("inf")) if scope.kind == "run" else None,
            before_start=partial(attempt.stops.check, span, settling=call_id)
            if attempt and span
            else lambda: None,
        )

    def _asker(self) -> Asker:
        digest = self._call.project.digest
        names = {"run_key": self._run_key, "run": self._run and self._run.id, "at": self._origin()}
        is_known = self._run_key or self._call.attempt
        return Asker(
            tuple(digest("asker", kind, name) for kind, name in names.items() if name),
            "" if is_known else digest("asker", "thread", self._thread_id or ""),
        )

    def _context(self) -> tuple[str, str] | None:
        if self._thread_id:
            return "thread", self._thread_id
        if self._run_key:
            return "run_key", self._run_key
        return ("run", self._run.id) if self._run else None

    def _origin(self) -> str:
        """What a resumed call shares with its first attempt. A call id may be the same for all."""
        call = self._call
        if isinstance(call.span, AttemptSpan) and call.span.step:
            return call.span.step.id
        if self._task and call.tool_call_id is not None:
            return call.project.digest("origin", str(self._task), call.tool_call_id)
        return ""

    def _scope(self) -> _Scope:
        guard, call = self._guard, self._call
        if guard.key is not None:
            return _Scope("key", self._key(guard.key), guard.key_ttl)
        if guard.project_wide:
            return _Scope("project", "", guard.ttl)
        if self._run_key:
            return _Scope("run_key", self._run_key)
        if self._thread_id:
            return _Scope("thread", self._thread_id, guard.ttl)
        if call.run_id:
            return _Scope("run", call.run_id)
        raise UsageError(
            f"{call.tool} did not run, as nothing says whose request this call belongs to."
            " Do one of:\n"
            '  guarded_tool(tool, key="refund:{order_id}")   one effect for each business key\n'
            '  guarded_tool(tool, scope="project")           the arguments say it all\n'
            '  config={"configurable": {"run_key": ...}}     one for each request\n'
            "  recorder.wrap(agent, name=...)                one for each recorded run\n"
            "Under an AgentExecutor, a run_key or thread_id needs recorder.callback_handler() too."
        )

    def _key(self, key: str | Callable[..., Any]) -> str:
        call = self._call
        try:
            if not isinstance(key, str):
                made = call_with(key, call.args)
            elif _SPELLED_ONE_WAY.issuperset(map(type, call.args.values())):
                made = key.format_map(call.args)
            else:
                made = _KeyFormatter().vformat(key, (), call.args)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise UsageError(
                f"{call.tool} did not run: its key cannot be made ({error!r})."
            ) from error
        identity = Identity(made)
        if made is None or made == "" or isinstance(made, bool) or not identity.exact:
            raise UsageError(f"{call.tool} did not run: its key must be text that is not empty.")
        return identity.data.decode()

    def _reconcile(self, other: Node | None) -> Any:
        assert self._guard.reconcile is not None
        parameters = self._guard.parameters
        arguments = self._call.args if other is None else parameters.with_defaults(restore(other))
        return call_with(self._guard.reconcile, arguments)

    def _note_repeat(self, request: CallRequest, entry: StoredCall) -> bool:
        """A call that only picks up where it left off is no repeat."""
        call, made = self._call, entry.call
        if call.attempt:
            call.attempt.stops.drop_doubt(request.id)
            just_settled = made.facts[-1:] and made.facts[-1].action != "observed"
            again = made.origin == request.call.origin or (
                just_settled and self._same_call_id(made)
            )
        else:
            again = made.origin == request.call.origin and (
                bool(made.origin) or self._same_call_id(made)
            )
        if call.span and self._run:
            if again:
                call.span.marks = {**call.span.marks, "replayed": True}
            else:
                call.span.marks = {**call.span.marks, "repeat": True}
                fact = Fact(action="repeated", at=request.project.store.now())
                self._run.note(request.id, request.tool, request.call.args, [fact], request.span)
        return not again

    def _same_call_id(self, made: Call) -> bool:
        own = self._call.tool_call_id
        return bool(own) and made.tool_call_id == column_text(own)

    async def _first(self, driver: Driver, hold: calls.HeldCall, body: Body) -> Any:
        def ending_for(error: BaseException) -> Ending:
            not_executed = isinstance(error, (NotExecuted, *self._guard.not_executed_on))
            is_own = not any(error is refusal for refusal in self._inner_refusals)
            return hold.refused if not_executed and is_own else hold.doubt

        async def with_keys() -> Any:
            call = hold.entry.call
            with providing(KeyFamily(call.provider_key) if call.keys_its_steps else None):
                return await body()

        try:
            with setting(_running, (*_running.get(), self)):
                return await run_claimed(
                    driver, hold, with_keys, ending_for=ending_for, on_store_error=self._stop_run
                )
        except BaseException as error:
            self._note_doubt(hold.entry, error)
            raise

    def _note_doubt(self, entry: StoredCall, error: BaseException) -> None:
        """The exception goes on. If the run would carry on past it, the run pauses instead."""
        attempt, span = self._call.attempt, self._call.span
        is_failure = stop_reason(error) is None and not isinstance(error, Halt)
        if attempt and span and entry.state == State.IN_DOUBT and is_failure:
            doubt = calls.in_doubt_error(entry, entry.claim.id)
            doubt.__cause__ = error
            attempt.stops.add_doubt(doubt, span)
