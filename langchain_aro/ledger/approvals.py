"""Approvals. Each request is a claim of its own, so an answer can never reach a later question.

awaiting --> approved --> used
awaiting --> rejected, or withdrawn with its run
"""

import logging
from itertools import count

from langchain_aro.errors import ApprovalRequiredError, NotExecuted
from langchain_aro.ledger.records import Approval, Call, Fact, StoredCall, changed, record_in
from langchain_aro.ledger.request import CallRequest
from langchain_aro.store import Claim, Kind, Put, State

RACED = object()

log = logging.getLogger("langchain_aro")


class Rejected(NotExecuted):
    """Someone refused the call."""


def spend(request: CallRequest, call: Call, earlier: StoredCall | None) -> object:
    """The write that uses up this call's approval, `None` if it needs none, or `RACED`.

    A request that is open or rejected stands, whatever the tool's predicate says today.
    """
    project, now = request.project, request.project.store.now()
    asked_before = False
    for turn in count():
        approval_id = project.digest("approval", request.id, request.call.digest, str(turn))
        claim = project.store.claim(approval_id)
        if claim is None:
            break
        approval = record_in(claim, Approval)
        if claim.state in (State.USED, State.WITHDRAWN) or _has_lapsed(
            claim, approval, now, request.call.ttl
        ):
            asked_before = claim.state in (State.APPROVED, State.WITHDRAWN)
            if claim.run_id == request.run_id:
                _note(request, approval)
            continue
        _note(request, approval)
        if claim.state == State.APPROVED:
            return project.moved(claim, State.USED, approval)
        if claim.state == State.REJECTED:
            verdict = approval.facts[-1]
            reason = f": {verdict.note}" if verdict.note else "."
            raise Rejected(f"This call was rejected by {verdict.by} and did not run{reason}")
        raise _required(claim)
    if not (request.needs_approval or asked_before):
        return None
    request.before_asking()
    return _ask(request, call, earlier, approval_id)


def _has_lapsed(claim: Claim, approval: Approval, now: float, ttl: float | None) -> bool:
    if claim.state == State.REJECTED:
        return ttl is not None and now >= claim.updated_at + ttl
    return approval.expires_at is not None and now >= approval.expires_at


def _ask(request: CallRequest, call: Call, earlier: StoredCall | None, approval_id: str) -> object:
    project = request.project
    fact = Fact(action="approval_requested", at=project.store.now())
    approval = Approval(call=request.id, args=request.call.args, facts=[fact])
    claim = project.claim(
        approval_id,
        Kind.APPROVAL,
        State.AWAITING,
        approval,
        name=request.tool,
        run_id=request.run_id,
    )
    # The flag sends later calls here, even if the tool no longer asks for approval.
    flagged = request.claim(State.RELEASED, changed(call, approval_asked=True))
    puts = [Put(claim, None), Put(flagged, earlier.claim.version if earlier else None)]
    if not request.write(puts, durable=True):
        return RACED
    log.info("Call %s of %s awaits approval", approval_id, request.tool)
    _note(request, approval)
    raise _required(claim)


def _note(request: CallRequest, approval: Approval) -> None:
    if request.run:
        request.run.note(request.id, request.tool, approval.args, approval.facts, request.span)


def _required(claim: Claim) -> ApprovalRequiredError:
    return ApprovalRequiredError(
        f"This call of {claim.name} needs approval. Run `aro approve {claim.id[:12]} --by NAME` or"
        " `aro reject` (in Python, recorder.ledger.approve or reject), and call again.",
        claim.id,
    )
