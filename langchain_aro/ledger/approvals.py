"""Approvals. Each request is a claim of its own, so an answer can never reach a later question.

awaiting --> approved --> used
awaiting --> rejected, or withdrawn with its run
"""

import logging
from itertools import count

from langchain_aro.errors import ApprovalRequiredError, NotExecuted
from langchain_aro.ledger.leases import token
from langchain_aro.ledger.records import Approval, Call, Fact, StoredCall, changed, record_in
from langchain_aro.ledger.request import CallRequest
from langchain_aro.store import Claim, Kind, Put, State

RACED = object()
_HEARD = "heard"

log = logging.getLogger("langchain_aro")


class Rejected(NotExecuted):
    """Someone refused the call."""


def spend(request: CallRequest, call: Call, earlier: StoredCall | None) -> object:
    """The write that uses up this call's approval, `None` if it needs none, or `RACED`.

    A request that is open stands, whatever the tool's predicate says today. A rejection holds for
    those who asked, and anyone else asks again.
    """
    project, now = request.project, request.project.store.now()
    asked_before, previous = False, ""
    outgrown: list[Put] = []
    for turn in count():
        approval_id = project.digest("approval", request.id, request.call.digest, str(turn))
        claim = project.store.claim(approval_id)
        if claim is None:
            break
        approval = record_in(claim, Approval)
        is_askers = _is_askers(request, claim, approval)
        is_anothers = bool(approval.caller and call.caller) and approval.caller != call.caller
        if is_anothers and not (request.run_id and claim.run_id == request.run_id):
            continue
        previous = claim.id
        if claim.state == State.REJECTED and is_askers:
            return _refuse(request, claim, approval)
        has_expired = approval.expires_at is not None and now >= approval.expires_at
        if claim.state in (State.USED, State.WITHDRAWN, State.REJECTED) or has_expired:
            asked_before = claim.state != State.USED
            if claim.run_id == request.run_id:
                _note(request, approval)
            continue
        _note(request, approval)
        if claim.state == State.AWAITING:
            if is_askers or _set_askers(request, claim, approval, approval.askers):
                raise _required(claim, approval)
            return RACED
        if set(request.reasons) <= set(approval.covers):
            return project.moved(claim, State.USED, approval)
        outgrown.append(project.moved(claim, State.WITHDRAWN, approval))
    if not (request.needs_approval or request.reasons or asked_before):
        return None
    return _ask(request, call, earlier, approval_id, previous, outgrown)


def _is_askers(request: CallRequest, claim: Claim, approval: Approval) -> bool:
    if request.run_id and claim.run_id == request.run_id:
        return True
    return _stands_in(request, approval) or not set(approval.askers).isdisjoint(request.asker.names)


def _stands_in(request: CallRequest, approval: Approval) -> bool:
    """Whether a request with no lasting name may be the one that asked."""
    asker = request.asker
    if not approval.askers:  # release 1.0.0 stored it
        return bool(asker.stand_in)
    return asker.stand_in in approval.askers or not (asker.known_by or _HEARD in approval.askers)


def _refuse(request: CallRequest, claim: Claim, approval: Approval) -> object:
    """A stand-in hears a rejection once. After that it holds only for the run that heard it."""
    stand_in = request.asker.stand_in
    if _stands_in(request, approval):
        others = [name for name in approval.askers if name != stand_in]
        if not _set_askers(request, claim, approval, [*others, _HEARD], without=stand_in):
            return RACED
    _note(request, approval)
    verdict = approval.facts[-1]
    reason = f": {verdict.note}" if verdict.note else "."
    raise Rejected(f"This call was rejected by {verdict.by} and did not run{reason}")


def _set_askers(
    request: CallRequest, claim: Claim, approval: Approval, others: list[str], without: str = ""
) -> bool:
    """Add this request's names. The claim keeps its times, which say when it was decided."""
    askers = sorted({*others, *request.asker.names} - {without})
    joined = claim._replace(version=token(), data=changed(approval, askers=askers).encoded())
    return request.write([Put(joined, claim.version)])


def _ask(
    request: CallRequest,
    call: Call,
    earlier: StoredCall | None,
    approval_id: str,
    previous: str,
    puts: list[Put],
) -> object:
    project = request.project
    reason = " ".join(request.reasons.values()) or None
    approval = Approval(
        call=request.id,
        args=request.call.args,
        facts=[Fact(action="approval_requested", at=project.store.now(), note=reason)],
        askers=request.asker.names,
        caller=call.caller,
        covers=list(request.reasons),
        previous=previous,
    )
    claim = project.claim(
        approval_id,
        Kind.APPROVAL,
        State.AWAITING,
        approval,
        name=request.tool,
        run_id=request.run_id,
    )
    if not request.write([*puts, Put(claim, None), _flagged(request, call, earlier)], durable=True):
        return RACED
    log.info("Call %s of %s awaits approval", approval_id, request.tool)
    _note(request, approval)
    raise _required(claim, approval)


def _flagged(request: CallRequest, call: Call, earlier: StoredCall | None) -> Put:
    """The flag sends later calls here, even if the tool no longer asks for approval."""
    if earlier and earlier.state == State.DONE:  # its result stands until the call is made again
        return earlier.amended(approval_asked=True)
    flagged = request.claim(State.RELEASED, changed(call, approval_asked=True))
    return Put(flagged, earlier.claim.version if earlier else None)


def _note(request: CallRequest, approval: Approval) -> None:
    if request.run:
        request.run.note(request.id, request.tool, approval.args, approval.facts, request.span)


def _required(claim: Claim, approval: Approval) -> ApprovalRequiredError:
    reason = f" {note}" if (note := approval.facts[0].note) else ""
    return ApprovalRequiredError(
        f"This call of {claim.name} needs approval.{reason} Run `aro approve {claim.id[:12]} --by"
        " NAME` or `aro reject` (in Python, recorder.ledger.approve or reject), and call again.",
        claim.id,
    )
