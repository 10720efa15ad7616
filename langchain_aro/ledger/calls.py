"""The claim state machine of a call with a side effect.

    (none) or released  --claim, synced-->  running
    running             --returns-------->  done
    running             --NotExecuted---->  released
    running             --anything else-->  in_doubt
    in_doubt            --evidence------->  done, released, or running once more

Every move is a compare-and-swap, so of two workers one wins and the other reads again.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any

from msgspec import UNSET

from langchain_aro.errors import ConflictError, InDoubtError, NotExecuted
from langchain_aro.journal.journal import RunLostError
from langchain_aro.ledger import approvals, provider_keys, retry_marks
from langchain_aro.ledger.leases import owner_is_gone, token
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Fact, StoredCall, changed
from langchain_aro.ledger.request import CallRequest
from langchain_aro.process.drivers import Driver, Poller
from langchain_aro.process.forks import this_process
from langchain_aro.store import Claim, Kind, Put, Query, State
from langchain_aro.values.encode import private_copy
from langchain_aro.values.table import Node

Write = Callable[[list[Put]], bool]

_MAX_FACTS = 100
_CONTENT = ("result", "error")

log = logging.getLogger("langchain_aro")


def current(project: Project, claim: Claim | None) -> StoredCall | None:
    """The call as it stands, which is in doubt if its worker has gone."""
    while claim is not None:
        entry, now = StoredCall.of(claim), project.store.now()
        if claim.state != State.RUNNING or not owner_is_gone(claim, now):
            return entry
        fact = Fact(action="in_doubt", at=now, run_id=claim.run_id)
        if doubted := move(project, entry, State.IN_DOUBT, fact, last_sent_at=now):
            return doubted
        claim = project.store.claim(claim.id)
    return None


def move(
    project: Project,
    entry: StoredCall,
    state: str,
    fact: Fact,
    write: Write | None = None,
    **changes: Any,
) -> StoredCall | None:
    """`None` if someone else moved the call first."""
    if entry.call.erased:  # a tombstone takes no new content
        changes = {name: value for name, value in changes.items() if name not in _CONTENT}
        fact = changed(fact, note=None)
    if state == State.IN_DOUBT:
        changes["doubted"] = True
    call = changed(entry.call, facts=[*entry.call.facts[-_MAX_FACTS:], fact], **changes)
    put = project.moved(entry.claim, state, call)
    if state == State.RUNNING:  # a late result joins an attempt that is another's
        put = Put(entry.claim._replace(version=token(), data=put.claim.data), put.replaces)
    if not (write or partial(project.write, durable=True))([put]):
        return None
    claim = put.claim
    if state == State.IN_DOUBT:
        log.warning("Call %s of %s is in doubt", claim.id, claim.name)
        project.plugins.notify(
            "aro_call_in_doubt", project=project.name, call_id=claim.id, tool=claim.name
        )
    else:
        log.debug("Call %s of %s: %s", claim.id, claim.name, fact.action)
    return StoredCall(claim, call)


def doubt_id(entry: StoredCall, length: int | None = None) -> str:
    """The call's id, and `.2` and so on if it is in doubt anew after being found not to have run.

    Otherwise a late copy of that finding would settle the new doubt too, and send the call again.
    """
    earlier = sum(fact.action.endswith("not_executed") for fact in entry.call.facts)
    return entry.claim.id[:length] + (f".{earlier + 1}" if earlier else "")


def in_doubt_error(entry: StoredCall, asked: str, remark: str = "") -> InDoubtError:
    claim = entry.claim
    subject = "This call" if claim.id == asked else "An earlier call"
    command = f"aro resolve {doubt_id(entry, 12)} --by NAME"
    return InDoubtError(
        f"{subject} of {claim.name} may or may not have had its effect, so {claim.name} does not"
        f" run until that is known. Check with the provider, then run `{command} --executed` or"
        f" `{command} --not-executed` (in Python, recorder.ledger.resolve), and call again."
        f"{remark}",
        claim.id,
    )


async def acquire(driver: Driver, request: CallRequest) -> "HeldCall | StoredCall":
    """The right to run the body, or the finished call whose result stands for it."""
    poller: Poller | None = None
    resend: str | None = None
    while True:
        found = await driver.run(_advance, request, resend)
        if isinstance(found, HeldCall):
            try:
                driver.raise_if_cancelled()
            except BaseException:
                await driver.run(found.release)
                raise
            return found
        if found.state == State.DONE:
            return found
        if found.state == State.RUNNING:
            poller = poller or Poller(driver, request.project.wait_limit)
            await poller.wait(f"another call of {request.tool}")
        else:
            resend = await _seek_evidence(driver, request, found)


def _advance(request: CallRequest, resend: str | None) -> "HeldCall | StoredCall":
    """Take the claim, or return what stands in the way: a result, a live owner or a doubt."""
    project = request.project
    while True:
        entry = current(project, project.store.claim(request.id))
        stands = (
            entry is not None and entry.state != State.RELEASED and not _has_lapsed(entry, request)
        )
        if entry and stands:
            if entry.call.digest != request.call.digest:
                if doubt := _blocking_doubt(request):
                    return doubt
                raise ConflictError(
                    f"The key of this {request.tool} call has been used with other arguments, so it"
                    " did not run. If it is a different operation, give it a different key."
                )
            request.note(entry)
            if entry.claim.version != resend:
                return entry
        elif doubt := _blocking_doubt(request):
            return doubt
        if request.kind == Kind.CALL:
            project.unsealed.before_call(entry)
        if hold := _take(request, entry):
            return hold


def _has_lapsed(entry: StoredCall, request: CallRequest) -> bool:
    made_it = bool(entry.call.origin) and entry.call.origin == request.call.origin
    return not made_it and entry.has_expired(request.project.store.now())


def _blocking_doubt(request: CallRequest) -> StoredCall | None:
    if not request.context:
        return None
    project = request.project
    query = Query(
        kind=Kind.CALL,
        states=(State.RUNNING, State.IN_DOUBT),
        scope=request.context,
        name=request.tool,
    )
    for claim in project.store.claims(query):
        if (entry := current(project, claim)) and entry.state == State.IN_DOUBT:
            return entry
    return None


def _take(request: CallRequest, earlier: StoredCall | None) -> "HeldCall | None":
    now = request.project.store.now()
    call = provider_keys.with_key(changed(request.call, first_sent_at=now), earlier)
    resending = earlier is not None and earlier.state == State.IN_DOUBT
    if earlier:
        call.approval_asked = earlier.call.approval_asked
    if earlier and earlier.state != State.DONE and earlier.call.digest == call.digest:
        call.facts = earlier.call.facts[-_MAX_FACTS:]
        if earlier.call.caller in ("", call.caller):
            call.approval = earlier.call.approval
        if resending:
            call.first_sent_at = earlier.call.first_sent_at
    puts = [] if resending else retry_marks.check_and_mark(request)
    may_need_approval = request.needs_approval or call.approval_asked
    if not resending and (request.reasons or (may_need_approval and not call.approval)):
        spent = approvals.spend(request, call, earlier)
        if spent is approvals.RACED:
            return None
        if isinstance(spent, Put):
            call.approval = spent.claim.id
            puts.append(spent)
    request.before_start()

    call.facts = [*call.facts, Fact(action="started", at=now, run_id=request.run_id)]
    claim = request.claim(State.RUNNING, call)
    puts.append(Put(claim, earlier.claim.version if earlier else None))
    if not request.write(puts, durable=True):
        return None
    log.debug("Call %s of %s: claimed", claim.id, claim.name)
    return HeldCall(request, StoredCall(claim, call), resending)


async def _seek_evidence(driver: Driver, request: CallRequest, doubt: StoredCall) -> str | None:
    """Settle a doubt, or return its version if the provider makes a second send safe."""
    project, policy = request.project, request.policy
    asked_at, asked_by = project.store.now(), this_process()
    own = doubt.claim.id == request.id and doubt.call.digest == request.call.digest
    state, result, remark, failure = State.IN_DOUBT, None, "", None
    if policy.reconcile:
        try:
            with policy.providing(doubt.call.provider_key):
                ask = partial(policy.reconcile, None if own else doubt.call.args)
                result = await driver.call(ask)
            if result is NotExecuted or isinstance(result, Exception):
                raise result
            if _is_no_answer(result):
                remark = f" reconcile returned {result!r}, which is no evidence either way."
            else:
                state = State.DONE
        except NotExecuted:
            # Until then, a request that is still on its way could land after this answer.
            if (early := doubt.call.last_sent_at + policy.settle - asked_at) <= 0:
                state = State.RELEASED
            else:
                remark = f" Or ask again in {ceil(early)} s, when reconcile's NotExecuted counts."
        except Exception as error:
            failure, remark = error, f" reconcile raised {type(error).__name__}."
            log.warning("reconcile failed for call %s: %s", doubt.claim.id, type(error).__name__)
    if asked_by.is_inherited:
        raise in_doubt_error(doubt, request.id, " A child that reconcile forked cannot answer.")
    if state != State.IN_DOUBT:
        action = "reconciled" if state == State.DONE else "reconciled_not_executed"
        node = private_copy(result) if state == State.DONE else UNSET
        fact = Fact(action=action, at=project.store.now())
        if settled := await driver.run(partial(move, project, doubt, state, fact, result=node)):
            request.note(settled)
        return None
    window = policy.provider_dedupes_for
    if own and window is not None and project.store.now() < doubt.call.first_sent_at + window:
        return doubt.claim.version
    raise in_doubt_error(doubt, request.id if own else "", remark) from failure


def _is_no_answer(result: object) -> bool:
    """A search that found nothing must not pass for the result of a call that took place."""
    return result is None or (type(result) in (bool, str, list, tuple, dict, set) and not result)


@dataclass
class HeldCall:
    """The right to run a call's body. It ends with `finish`, `release`, `refused` or `doubt`."""

    request: CallRequest
    entry: StoredCall
    resending: bool

    def __post_init__(self) -> None:
        self._process = this_process()
        self.request.project.leases.hold(self.entry.claim)
        self.request.note(self.entry)

    def finish(self, **outcome: Node) -> None:
        self._end(State.DONE, "observed", outcome)

    def release(self, **changes: Any) -> None:
        # That a second send was refused says nothing about the first.
        if self.resending:
            self.doubt()
        else:
            self._end(State.RELEASED, "released", {"approval": "", **changes})

    def refused(self) -> None:
        """The provider said no, and would say so again to the same key."""
        self.release(needs_new_key=not self.entry.call.doubted)

    def doubt(self) -> None:
        self._end(State.IN_DOUBT, "in_doubt", {"last_sent_at": self.request.project.store.now()})

    def _end(self, state: str, action: str, changes: dict[str, Any]) -> None:
        if not self._process.is_inherited:
            self.request.project.write_or_keep_trying(partial(self._record, state, action, changes))

    def _record(self, state: str, action: str, changes: dict[str, Any]) -> None:
        request, project, held = self.request, self.request.project, self.entry
        try:
            fact = Fact(action=action, at=project.store.now(), run_id=request.run_id)
            if ended := _end_attempt(project, held, state, fact, self._write, changes):
                self.entry = ended
                request.note(ended)
        finally:
            project.leases.drop(held.claim)

    def _write(self, puts: list[Put]) -> bool:
        """An outcome is recorded even if its run has ended or gone to another worker."""
        run = self.request.run
        if run and not run.closed:
            try:
                return self.request.write(puts)
            except RunLostError:
                pass
        return self.request.project.write(puts)


def _end_attempt(
    project: Project,
    held: StoredCall,
    state: str,
    fact: Fact,
    write: Write,
    changes: dict[str, Any],
) -> StoredCall | None:
    """Record how the attempt that `held` began ended."""
    entry: StoredCall | None = held
    while entry and held.call.provider_key in (entry.call.provider_key, entry.call.previous_key):
        ours = entry.claim.owner == held.claim.owner and entry.state in (
            State.RUNNING,
            State.IN_DOUBT,
        )
        if ours and state != State.DONE and entry.call.result is not UNSET:
            state = State.DONE  # an earlier attempt's late result came in meanwhile
        elif not ours:
            if state != State.DONE:
                return None
            log.warning("Call %s returned after its doubt was settled", held.claim.id)
        target = entry.state if not ours and entry.state == State.RUNNING else state
        told, how = (fact, write) if ours else (changed(fact, action="late_result"), None)
        if moved := move(project, entry, target, told, how, **changes):
            return moved
        claim = project.store.claim(held.claim.id)
        entry = StoredCall.of(claim) if claim else None
    return None
