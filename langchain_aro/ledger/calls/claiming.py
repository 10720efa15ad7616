"""Taking the claim on a call, or finding what stands in its way."""

import logging

from langchain_aro.errors import ApprovalRequiredError
from langchain_aro.ledger import approvals, signatures
from langchain_aro.ledger.calls import (
    provider_keys,
    recent,
    refusals,
    retry_marks,
    spending,
    undoing,
)
from langchain_aro.ledger.calls.evidence import doubt_again, seek_evidence
from langchain_aro.ledger.calls.held import HeldCall
from langchain_aro.ledger.calls.moves import MAX_FACTS, current, find, in_doubt_error
from langchain_aro.ledger.limits import switches
from langchain_aro.ledger.limits.budgets import Accounts, account_id, in_turn
from langchain_aro.ledger.records import Call, Fact, StoredCall, changed
from langchain_aro.ledger.request import CallRequest
from langchain_aro.process.drivers import Driver, Poller
from langchain_aro.store import Kind, Put, Query, State
from langchain_aro.store.reading import ReadAhead, checks_requirements

log = logging.getLogger("langchain_aro")


async def acquire(driver: Driver, request: CallRequest) -> HeldCall | StoredCall:
    """The right to run the body, or the finished call whose result stands for it."""
    poller: Poller | None = None
    resend: str | None = None
    while True:
        found = await driver.run(_advance_in_turn if request.costs else _advance, request, resend)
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
            await poller.wait(f"another call of {found.claim.name}")
        else:
            resend = await seek_evidence(driver, request, found)


def _advance_in_turn(request: CallRequest, resend: str | None) -> HeldCall | StoredCall:
    with in_turn(request.costs):
        return _advance(request, resend)


def _advance(request: CallRequest, resend: str | None) -> HeldCall | StoredCall:
    """Take the claim, or return what stands in the way: a result, a live owner or a doubt."""
    project = request.project
    while True:
        reads_first = not (request.is_new and checks_requirements(project.store))
        needed = _claims_needed(request) if reads_first else []
        request.reasons, request.read = {}, ReadAhead(project.store, needed)
        stored = _stored_for(request)
        if stored and (fault := signatures.settling_fault(request, stored)):
            doubt_again(request, stored, fault)
            continue
        reverses = find(project, request.undoes, request.read) if request.undoes else None
        is_own = stored is not None and stored.state == State.DONE and request.made(stored)
        if not is_own and (other := undoing.unfinished(request, stored, reverses)):
            if other.state == State.RUNNING:
                return other
            raise in_doubt_error(other, request.id)

        if stored and (is_own or _stands(request, stored, reverses)):
            if refusal := refusals.for_another_call(request, stored):
                if stored.call.approval:
                    approvals.follow_edit(request)
                # One that is running may yet be refused, and leave the key free.
                if obstacle := stored if stored.state == State.RUNNING else _doubt_in(request):
                    return obstacle
                raise refusal
            if not is_own and recent.may_be_new_request(request, stored):
                request.reasons["repeat"] = recent.REASON
            else:
                request.note(stored)
                if stored.claim.version != resend:
                    return stored
        is_resend = stored is not None and stored.state == State.IN_DOUBT
        if not is_resend and (doubt := _doubt_in(request)):
            return doubt
        if request.kind == Kind.CALL:
            project.unsealed.before_call(stored)
        requires = [] if reads_first else switches.still_on(project, request.switches)
        if held := _take(request, stored, reverses, requires):
            return held


def _claims_needed(request: CallRequest) -> list[str]:
    """What it takes to decide about a call, so that one read gets it all."""
    ids = [*request.switches, *filter(None, [request.recent_id])]
    for address in filter(None, (request.address, request.undoes)):
        ids += address.id, *address.others
    for charge, _ in request.costs:
        ids += charge.account, account_id(request.project, charge.budget, None)
    return ids


def _stored_for(request: CallRequest) -> StoredCall | None:
    """The earlier call under this key. The request goes on under the id that it is found at."""
    project = request.project
    if request.is_new:
        request.is_new = False
        return None
    if request.address is None:
        return current(project, project.store.claim(request.id))
    stored = find(project, request.address, request.read)
    request.id = stored.claim.id if stored else request.address.id
    if stored is None:
        request.before_first()
    return stored


def _stands(request: CallRequest, stored: StoredCall, reverses: StoredCall | None) -> bool:
    """Whether the earlier call still takes up its key."""
    if stored.state != State.DONE:
        return stored.state != State.RELEASED
    has_expired = stored.has_expired(request.project.store.now())
    return not (has_expired or stored.call.undone or undoing.was_redone(stored, reverses))


def _doubt_in(request: CallRequest) -> StoredCall | None:
    """A doubt blocks its tool, with any arguments, in the same thread or run."""
    project = request.project
    for name in (request.tool, *request.former_tools) if request.doubt_scope else ():
        states = State.RUNNING, State.IN_DOUBT
        query = Query(kind=Kind.CALL, states=states, scope=request.doubt_scope, name=name)
        for claim in project.store.claims(query):
            if (stored := current(project, claim)) and stored.state == State.IN_DOUBT:
                return stored
    return None


def _take(
    request: CallRequest,
    earlier: StoredCall | None,
    reverses: StoredCall | None,
    requires: list[tuple[str, str | None]],
) -> HeldCall | None:
    """One commit claims the call and makes every write that depends on it. `None` if it lost."""
    if not requires:
        switches.check(request.project, map(request.read, request.switches))
    now = request.project.store.now()
    call = _next_try(request, earlier, now)
    resending = earlier is not None and earlier.state == State.IN_DOUBT
    puts: list[Put] = []
    may_need_approval = request.needs_approval or call.approval_asked
    if request.oversight.approvers:
        call.terms = signatures.terms_for(request, signatures.labels_of(request))
    lacks_approval = may_need_approval and not call.approval
    if (
        earlier
        and resending
        and lacks_approval
        and (request.oversight.approvers or earlier.call.approval)
    ):
        raise in_doubt_error(earlier, request.id, " No approval holds for sending it again.")
    if not resending:
        puts += retry_marks.check_and_mark(request)
        puts += undoing.begin(request, call, reverses)
        puts += recent.mark(request)
        accounts = Accounts(request.project, request.read)
        if not spending.check(request, call, earlier, accounts):
            return None
        if request.reasons or lacks_approval:
            try:
                spent = approvals.spend(request, call, earlier)
            except ApprovalRequiredError:
                accounts.show(request.id)
                raise
            if spent is approvals.RACED:
                return None
            if isinstance(spent, Put):
                call.approval = spent.claim.id
                puts.append(spent)
        accounts.charge(request.id, call, now)
        puts += accounts.puts()
    if call.approval:
        call.args = approvals.approved_args(request, call.approval)
    request.before_start()

    undoes = call.undoes if call.undoes_key else ""
    call.facts = [*call.facts, Fact(action="started", at=now, run_id=request.run_id, undoes=undoes)]
    claim = request.claim(State.RUNNING, call)
    puts.append(Put(claim, earlier.claim.version if earlier else None))
    if not request.write(puts, durable=True, requires=requires):
        return None
    if request.oversight.approvers:
        signatures.spend(puts, earlier)
    log.debug("Call %s of %s: claimed", claim.id, claim.name)
    return HeldCall(request, StoredCall(claim, call), resending)


def _next_try(request: CallRequest, earlier: StoredCall | None, now: float) -> Call:
    """The request's call, with what it inherits from an earlier try under its key."""
    call = changed(request.call, first_sent_at=now, **request.details())
    call = provider_keys.with_key(call, earlier)
    if earlier is None:
        return call
    before = earlier.call
    call.approval_asked = before.approval_asked
    if earlier.state != State.DONE and before.has_arguments_of(call):
        call.facts = before.facts[-MAX_FACTS:]
        is_callers = before.approval and before.caller in ("", call.caller)
        if is_callers and approvals.still_holds(request, earlier):
            call.approval = before.approval
    if earlier.state == State.IN_DOUBT:
        call.first_sent_at = before.first_sent_at
        call.undoes, call.undoes_key = before.undoes, before.undoes_key
        call.charges, call.is_charged = before.charges, before.is_charged
    return call
