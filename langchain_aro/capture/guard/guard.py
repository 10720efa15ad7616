"""The guard: same tool, same arguments, same scope, one effect."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from functools import partial
from typing import Any

from langchain_aro.capture.guard import mcp, renames
from langchain_aro.capture.guard.caller import Caller
from langchain_aro.capture.guard.edits import GuardedInvocation, schema_of
from langchain_aro.capture.guard.options import Guard
from langchain_aro.capture.guard.scope import Digests, Scope, digests_of, keyed_scope, scope_of
from langchain_aro.capture.guard.visibility import check_visible, in_full
from langchain_aro.capture.intercept.tools.arguments import call_with
from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.recording.spans import stop_reason
from langchain_aro.capture.steps.context import providing, setting
from langchain_aro.capture.steps.provider_keys import KeyFamily
from langchain_aro.capture.steps.running.claimed import Body, Ending, outcome_of, run_claimed
from langchain_aro.capture.upstream.stop_signals import Halt
from langchain_aro.errors import (
    AROError,
    ConflictError,
    NotExecuted,
    NotRestorableError,
    StoreError,
    UnsettledCallError,
    WaitTimeoutError,
)
from langchain_aro.hookspecs import ToolCall, hookimpl
from langchain_aro.journal.journal import RunLostError
from langchain_aro.ledger import calls
from langchain_aro.ledger.calls import HeldCall, provider_keys
from langchain_aro.ledger.calls.refusals import BadArguments
from langchain_aro.ledger.limits import switches
from langchain_aro.ledger.names import column_text
from langchain_aro.ledger.records import Call, Fact, StoredCall
from langchain_aro.ledger.request import Address, CallRequest, DoubtPolicy, Oversight
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking
from langchain_aro.store import Kind, State
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.redact import RedactionError
from langchain_aro.values.table import Node

_STOPS_A_RUN = (
    UnsettledCallError,
    StoreError,
    RunLostError,
    WaitTimeoutError,
    RedactionError,
    NotRestorableError,
)
_running: ContextVar[tuple[_GuardedCall, ...]] = ContextVar("aro_guarded", default=())


class GuardPlugin:
    """Attaches the guard as any plugin's middleware attaches, but innermost."""

    @hookimpl(trylast=True)
    def aro_tool_middleware(self) -> GuardPlugin:
        return self

    def wrap_tool_call(self, call: ToolCall, proceed: Callable[[], Any]) -> Any:
        if not (isinstance(call, GuardedInvocation) and isinstance(call.guard, Guard)):
            return proceed()

        async def body() -> Any:
            return proceed()

        return run_blocking(_GuardedCall(call, call.guard).run(BLOCKING, body))

    async def awrap_tool_call(self, call: ToolCall, proceed: Callable[[], Awaitable[Any]]) -> Any:
        if not (isinstance(call, GuardedInvocation) and isinstance(call.guard, Guard)):
            return await proceed()
        return await run_async(partial(_GuardedCall(call, call.guard).run, body=proceed))


class _GuardedCall:
    """One call of a guarded tool, from its request to its recorded outcome."""

    def __init__(self, call: GuardedInvocation, guard: Guard) -> None:
        self._call, self._guard, self._caller = call, guard, Caller(call)
        self._ids: set[str] = set()
        """The claims that it holds, or keeps others waiting for."""
        self._inner_errors: list[BaseException] = []

    async def run(self, driver: Driver, body: Body) -> Any:
        try:
            return await self._once(driver, body)
        except Exception as error:
            # It says nothing of what a guarded tool around this one had done by then.
            for outer in _running.get():
                outer._inner_errors.append(error)
            raise

    async def _once(self, driver: Driver, body: Body) -> Any:
        call = self._call
        try:
            await call.project.load_identity(driver)
            request = self._request()
            self._ids = {request.id, request.undoes.id} if request.undoes else {request.id}
            if any(outer._ids & self._ids for outer in _running.get()):
                raise ConflictError(
                    f"{call.tool} called itself with the same key, or was called by a tool that it"
                    " undoes or is undone by, and would wait for itself."
                    " Call the plain function there, not the guarded tool."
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
        if isinstance(error, StoreError) and self._call.span:
            self._call.span.recording.failure = error

    def _request(self) -> CallRequest:
        call, guard, caller, project = self._call, self._guard, self._caller, self._call.project
        parameters, names = guard.parameters, guard.names(call.tool)
        supplied = parameters.supplied(call.args, call.given)
        if parameters.schema and (problems := parameters.schema.problems(supplied)):
            raise BadArguments(
                f"{call.tool} did not run, as its arguments do not fit its schema. "
                + "; ".join(problems)
            )
        digests, scope = digests_of(call, guard), scope_of(call, guard, caller)
        address, tool = scope.address(project, names, digests), column_text(call.tool)
        costs = [budget.cost(project, call.args, caller) for budget in guard.budgets]
        request = CallRequest(
            project=project,
            id=address.id,
            kind=Kind.CALL,
            tool=tool,
            call=Call(
                args=Encoder(project.redactor).encode(supplied),
                digest=digests.exact,
                gist="" if digests.gist == digests.exact else digests.gist,
                spelling=address.spellings[0] if address.is_folded else "",
                caller=self._identity(scope),
                keys_its_steps=True,
                charges=[cost.charge for cost in costs],
                tool_call_id=call.tool_call_id and column_text(call.tool_call_id),
                origin=caller.origin,
                ttl=scope.ttl,
                lasts_as_its_run=scope.kind in ("run_key", "run"),
                may_settle_itself=bool(guard.reconcile or guard.provider_dedupes_for),
            ),
            details=partial(self._details, names[0], scope),
            run=caller.run,
            span=call.span.index if call.span else None,
            policy=DoubtPolicy(
                reconcile=guard.reconcile and self._reconcile,
                providing=providing,
                settle=guard.settle,
                provider_dedupes_for=guard.provider_dedupes_for,
            ),
            address=address,
            switches=switches.ids_for(project, (tool, *guard.formerly, switches.ALL)),
            former_tools=guard.formerly,
            undoes=self._undoes(digests),
            recent_id=project.digest("recent", names[0], scope.value)
            if scope.kind == "thread"
            else "",
            doubt_scope=caller.doubt_scope(),
            costs=costs,
            needs_approval=call.edit is not None
            or bool(
                call_with(guard.approve, call.args) if callable(guard.approve) else guard.approve
            ),
            before_asking=partial(
                check_visible, call.tool, supplied, project.redactor, guard.approve_without
            ),
            asker=caller.asker,
            oversight=Oversight(
                approvers=guard.approvers,
                metadata=caller.metadata,
                schema=partial(schema_of, call.original),
                in_full=partial(
                    in_full, project, supplied, parameters.with_defaults({}), call.args
                ),
                edit=call.edit,
                dropped=call.dropped_edits,
            ),
            retry_window=(guard.ttl or float("inf")) if scope.kind == "run" else None,
            before_first=partial(renames.check, call, guard, scope, digests),
        )
        if call.attempt and call.span:
            stops, span, ids = call.attempt.stops, call.span, (address.id, *address.others)

            def before_start() -> None:
                for each in ids:  # this very call may end a doubt of its own
                    stops.drop_doubt(each)
                stops.check(span)

            request.before_start = before_start
        return request

    def _details(self, tool: str, scope: Scope) -> dict[str, Any]:
        is_keyed_for_good = scope.key and scope.ttl is None
        parts = self._call.project.name, tool, scope.value
        key = provider_keys.derived(*parts) if is_keyed_for_good else ""
        return {"provider_key": key, "labels": self._caller.labels()}

    def _identity(self, scope: Scope) -> str:
        """Who is calling, if the tool can tell. A key may name only a part of that, as a tenant."""
        key, injected = self._guard.key, self._call.what_tells_callers_apart()
        in_key = key.caller_entries if key and key.names_caller else None
        who = "" if injected is None else self._caller.identity(injected, in_key)
        if scope.key and scope.key.caller:
            return self._call.project.digest("caller", scope.key.caller, who)
        return who

    def _undoes(self, digests: Digests) -> Address | None:
        if self._guard.undoes is None:
            return None
        call, (tool, guard) = self._call, self._guard.undoes
        scope = keyed_scope(call, guard, self._caller, guard.parameters.typed(call.args))
        return scope.address(call.project, guard.names(tool), digests)

    def _reconcile(self, other: Node | None) -> Any:
        assert self._guard.reconcile is not None
        parameters = self._guard.parameters
        arguments = self._call.args if other is None else parameters.with_defaults(restore(other))
        return call_with(self._guard.reconcile, arguments)

    def _note_repeat(self, request: CallRequest, stored: StoredCall) -> bool:
        """A call that only picks up where it left off is no repeat."""
        call, made = self._call, stored.call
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
        if call.span and request.run:
            if again:
                call.span.marks = {**call.span.marks, "replayed": True}
            else:
                call.span.marks = {**call.span.marks, "repeat": True}
                fact = Fact(action="repeated", at=request.project.store.now())
                request.run.note(request.id, request.tool, request.call.args, [fact], request.span)
        return not again

    def _same_call_id(self, made: Call) -> bool:
        own = self._call.tool_call_id
        return bool(own) and made.tool_call_id == column_text(own)

    async def _first(self, driver: Driver, held: HeldCall, body: Body) -> Any:
        family = KeyFamily(held.stored.call.provider_key)

        def ending_for(error: BaseException) -> Ending:
            return held.refused if self._did_nothing(error, family.endings) else held.doubt

        async def with_keys() -> Any:
            with providing(family if held.stored.call.keys_its_steps else None):
                return await body()

        try:
            with setting(_running, (*_running.get(), self)):
                return await run_claimed(
                    driver, held, with_keys, ending_for=ending_for, on_store_error=self._stop_run
                )
        except BaseException as error:
            self._note_doubt(held.stored, error)
            raise

    def _did_nothing(self, error: BaseException, steps: list[BaseException | None]) -> bool:
        """One part's refusal must not free the key if another part may have had its effect."""

        def is_refusal(raised: BaseException) -> bool:
            return mcp.means_not_executed(raised, (NotExecuted, *self._guard.not_executed_on))

        if not is_refusal(error) or any(error is each for each in self._inner_errors):
            return False
        attempt, span = self._call.attempt, self._call.span
        step = span.step if isinstance(span, AttemptSpan) else None
        inside = attempt.matcher.history.children(step) if attempt and step else []
        is_inner = any(error is each for each in steps) or any(each.failed for each in inside)
        if isinstance(error, NotExecuted) and not is_inner:  # the body speaks for all that it did
            return True
        if any(each.has_effect and each.is_done and not each.failed for each in inside):
            return False
        return all(each and is_refusal(each) for each in steps)

    def _note_doubt(self, stored: StoredCall, error: BaseException) -> None:
        """The exception goes on. If the run would carry on past it, the run pauses instead."""
        attempt, span = self._call.attempt, self._call.span
        is_failure = stop_reason(error) is None and not isinstance(error, Halt)
        if attempt and span and stored.state == State.IN_DOUBT and is_failure:
            doubt = calls.in_doubt_error(stored, stored.claim.id)
            doubt.__cause__ = error
            attempt.stops.add_doubt(doubt, span)
