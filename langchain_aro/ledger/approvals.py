"""Approvals. Each request is a claim of its own, so an answer can never reach a later question.

awaiting --> approved --> used, or expired
awaiting --> rejected, or withdrawn with its run
awaiting or approved --> withdrawn, if one of the tool's defaults has changed
approved --> awaiting again, if the worker refuses the approval
"""

import logging
from collections.abc import Iterator
from itertools import count

from langchain_aro.errors import ApprovalRequiredError, NotExecuted
from langchain_aro.ledger import signatures
from langchain_aro.ledger.leases import token
from langchain_aro.ledger.records import Approval, Call, Fact, StoredCall, changed, record_in
from langchain_aro.ledger.request import CallRequest, Edit
from langchain_aro.store import Claim, Kind, Put, State
from langchain_aro.values.table import Node

RACED = object()
_HEARD = "heard"
_OVER = (State.USED, State.WITHDRAWN, State.REJECTED, State.EXPIRED)

log = logging.getLogger("langchain_aro")


class Rejected(NotExecuted):
    """Someone refused the call."""


class Edited(Exception):
    """The call is to be made anew with an approver's edit, or with none if that no longer holds."""

    def __init__(self, edit: Edit | None) -> None:
        self.edit = edit


def spend(request: CallRequest, call: Call, earlier: StoredCall | None) -> object:
    """The write that uses up this call's approval, `None` if it needs none, or `RACED`.

    A request that is open stands, whatever the tool's predicate says today. A rejection holds for
    those who asked, and anyone else asks again.
    """
    if edit := request.oversight.edit:
        return _spend_edited(request, edit, earlier)
    follow_edit(request)
    asked_before, previous = False, ""
    outgrown: list[Put] = []
    for approval_id, claim in _turns(request):  # noqa: B007 - the last one is free to ask under
        if claim is None:
            break
        approval = record_in(claim, Approval)
        is_askers = _is_askers(request, claim, approval)
        if _is_anothers(request, claim, approval):
            continue
        previous = claim.id
        if claim.state == State.REJECTED and is_askers:
            return _refuse(request, claim, approval)
        if claim.state in _OVER:
            asked_before = claim.state != State.USED
            if claim.run_id == request.run_id:
                _note(request, approval)
            continue
        if _defaults_changed(request, approval):
            asked_before = True
            outgrown.append(request.project.moved(claim, State.WITHDRAWN, approval))
            continue
        if claim.state != State.APPROVED:
            return _wait(request, claim, approval, is_askers)
        if _has_been_set_aside(request, claim, approval):
            return RACED
        if approval.facts[-1].edit is not None:
            raise Edited(Edit(request, claim.id, approval.facts[-1].edit))
        _note(request, approval)
        if set(request.reasons) <= set(approval.covers):
            return request.project.moved(claim, State.USED, approval)
        outgrown.append(request.project.moved(claim, State.WITHDRAWN, approval))
    if not (request.needs_approval or request.reasons or asked_before):
        return None
    return _ask(request, call, earlier, approval_id, previous, outgrown)


def _turns(request: CallRequest) -> Iterator[tuple[str, Claim | None]]:
    """Each request for this call with these arguments, and last the id that the next one takes."""
    project = request.project
    for turn in count():
        approval_id = project.digest("approval", request.id, request.call.digest, str(turn))
        yield approval_id, (claim := project.store.claim(approval_id))
        if claim is None:
            return


def _is_anothers(request: CallRequest, claim: Claim, approval: Approval) -> bool:
    caller, is_own_run = request.call.caller, request.run_id and claim.run_id == request.run_id
    return bool(approval.caller and caller) and approval.caller != caller and not is_own_run


def _defaults_changed(request: CallRequest, approval: Approval) -> bool:
    """Its id comes from the arguments that the caller gave, so it does not tell."""
    return approval.defaults not in ("", request.oversight.in_full().defaults)


def approved_args(request: CallRequest, approval_id: str) -> Node:
    """The request's arguments as its approver saw them, so that an auditor finds them equal."""
    claim = request.project.store.claim(approval_id)
    saw_defaults = claim and record_in(claim, Approval).defaults
    return request.oversight.in_full().args if saw_defaults else request.call.args


def _wait(request: CallRequest, claim: Claim, approval: Approval, is_askers: bool) -> object:
    """The request stays open, and shows what this worker knows and not what the store said."""
    _note(request, approval)
    current = _as_asked(request, claim, approval)
    if (is_askers and current == approval) or _set_askers(request, claim, current, approval.askers):
        raise _required(claim, current)
    return RACED


def _as_asked(request: CallRequest, claim: Claim, approval: Approval) -> Approval:
    args, defaults = request.oversight.in_full()
    if signatures.looks_the_same(approval.args, args):
        args = approval.args
    terms = signatures.updated_terms(request, claim, approval.terms)
    caller = approval.caller or request.call.caller
    return changed(
        approval, call=request.id, args=args, defaults=defaults, terms=terms, caller=caller
    )


def _has_been_set_aside(request: CallRequest, claim: Claim, approval: Approval) -> bool:
    """An expired approval is recorded as such. One that does not hold is asked for again."""
    now, expiry = request.project.store.now(), signatures.expiry_of(approval)
    if expiry is not None and now >= expiry:
        fact = Fact(action="approval_expired", at=now, request=claim.id)
        expired = changed(approval, facts=[*approval.facts, fact])
        if request.write([request.project.moved(claim, State.EXPIRED, expired)], durable=True):
            _note(request, expired)
        return True
    if fault := signatures.approval_fault(request, claim, approval, now):
        _reopen(request, claim, approval, f"The worker refused the approval: {fault}.")
    return fault is not None


def _reopen(request: CallRequest, claim: Claim, approval: Approval, why: str) -> None:
    project = request.project
    fact = Fact(action="approval_refused", at=project.store.now(), note=why, request=claim.id)
    facts = [*approval.facts, fact]
    reopened = changed(_as_asked(request, claim, approval), expires_at=None, facts=facts)
    if request.write([project.moved(claim, State.AWAITING, reopened)], durable=True):
        log.warning(
            "The approval of request %s was refused, and it waits again. The call's error"
            " says why.",
            claim.id,
        )
        _announce(request, claim.id)


def follow_edit(request: CallRequest) -> None:
    """If an edit of this request has been made in its place, that call answers for it."""
    if request.oversight.edit:
        return
    for claim in reversed([claim for _, claim in _turns(request) if claim]):
        approval = record_in(claim, Approval)
        if _is_anothers(request, claim, approval):
            continue
        edit = approval.facts[-1].edit
        if claim.state != State.USED or edit is None or claim.id in request.oversight.dropped:
            return
        made = request.project.store.claim(approval.call)
        is_its_call = made and StoredCall.of(made).call.approval == claim.id
        if is_its_call and not signatures.approval_fault(request, claim, approval, at=0):
            raise Edited(Edit(request, claim.id, edit))
        return


def refuse_edit(edit: Edit, why: str) -> None:
    """The request waits again, so that its approvers can say something else."""
    claim = edit.asked.project.store.claim(edit.approval)
    if claim and claim.state == State.APPROVED:
        why = edit.asked.project.redactor.text(f"The worker refused the edit: {why}")
        _reopen(edit.asked, claim, record_in(claim, Approval), why)


def _spend_edited(request: CallRequest, edit: Edit, earlier: StoredCall | None) -> object:
    """The approval passes to the edited call, which may have another key."""
    asked, project = edit.asked, request.project
    claim = project.store.claim(edit.approval)
    if claim is None or claim.state != State.APPROVED:
        made = project.store.claim(request.id)
        if made and made.version != (earlier and earlier.claim.version):
            return RACED  # another worker has just used it
        raise Edited(None)
    approval = record_in(claim, Approval)
    if approval.facts[-1].edit != edit.changes or _has_been_set_aside(asked, claim, approval):
        raise Edited(None)
    if new := request.reasons.keys() - approval.covers:
        why = " ".join(["The edit needs a second look.", *map(request.reasons.__getitem__, new)])
        _reopen(asked, claim, changed(approval, covers=[*approval.covers, *new]), why)
        raise Edited(None)
    if request.id != asked.id and asked.run:
        fact = Fact(action="replaced", at=approval.facts[-1].at, request=claim.id)
        asked.run.note(asked.id, asked.tool, approval.args, [fact], None)
    _note(request, approval)
    return project.moved(claim, State.USED, changed(approval, call=request.id))


def still_holds(request: CallRequest, earlier: StoredCall) -> bool:
    """Whether the approval of an earlier try allows this one, since that try had no effect."""
    edit, approval_id = request.oversight.edit, earlier.call.approval
    asked, is_signed = edit.asked if edit else request, request.oversight.approvers is not None
    claim = next((claim for id, claim in _turns(asked) if id == approval_id), None)
    if claim is None or claim.state != State.USED:
        return not (is_signed or edit) and bool(approval_id)
    approval, now = record_in(claim, Approval), request.project.store.now()
    if _defaults_changed(asked, approval):
        return False
    if is_signed:
        last = signatures.outcome_fact(earlier)  # `_advance` has checked the signatures on it
        is_settled = last and last.action == "asserted_not_executed" and not earlier.call.erased
        is_known = earlier.state == State.IN_DOUBT or earlier.claim.version == request.reconciled
        is_same = approval.facts[-1].edit == (edit.changes if edit else None)
        if not ((is_settled or is_known) and is_same):
            return False
        if signatures.approval_fault(asked, claim, approval, now):
            return False
    _note(request, approval)
    return True


def _is_askers(request: CallRequest, claim: Claim, approval: Approval) -> bool:
    if request.run_id and claim.run_id == request.run_id:
        return True
    is_named = not set(approval.askers).isdisjoint(request.asker().names)
    return is_named or _stands_in(request, approval)


def _stands_in(request: CallRequest, approval: Approval) -> bool:
    """Whether a request with no lasting name may be the one that asked."""
    asker = request.asker()
    if not approval.askers:  # release 1.0.0 stored it
        return bool(asker.stand_in)
    return asker.stand_in in approval.askers or not (asker.known_by or _HEARD in approval.askers)


def _refuse(request: CallRequest, claim: Claim, approval: Approval) -> object:
    """A stand-in hears a rejection once. After that it holds only for the run that heard it."""
    stand_in = request.asker().stand_in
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
    askers = sorted({*others, *request.asker().names} - {without})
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
    request.before_asking()
    project = request.project
    reason, labels = " ".join(request.reasons.values()) or None, signatures.labels_of(request)
    terms, now = signatures.terms_for(request, labels), project.store.now()
    fact = Fact(
        action="approval_requested", at=now, by=terms.requester, note=reason, request=approval_id
    )
    args, defaults = request.oversight.in_full()
    approval = Approval(
        call=request.id,
        args=args,
        defaults=defaults,
        facts=[fact],
        askers=request.asker().names,
        caller=call.caller,
        covers=list(request.reasons),
        previous=previous,
        terms=terms,
        labels={key: value for key, value in labels if not key.startswith("aro:")},
        schema=request.oversight.schema(),
    )
    claim = project.claim(
        approval_id,
        Kind.APPROVAL,
        State.AWAITING,
        approval,
        name=request.tool,
        run_id=request.run_id,
    )
    flagged = _flagged(request, changed(call, args=args), earlier)
    if not request.write([*puts, Put(claim, None), flagged], durable=True):
        return RACED
    log.info("Call %s of %s awaits approval", approval_id, request.tool)
    _announce(request, approval_id)
    _note(request, approval)
    raise _required(claim, approval)


def _announce(request: CallRequest, approval_id: str) -> None:
    project = request.project
    project.plugins.notify(
        "aro_approval_requested", project=project.name, request_id=approval_id, tool=request.tool
    )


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
    last, terms = approval.facts[-1], approval.terms
    notes = approval.reason, last.note if last.action == "approval_refused" else None
    why = "".join(f" {note}" for note in notes if note)
    key = " --key FILE" if terms and terms.approvers else ""
    return ApprovalRequiredError(
        f"This call of {claim.name} needs approval.{why} Run `aro approve {claim.id[:12]} --by"
        f" NAME{key}` or `aro reject` (in Python, recorder.ledger.approve or reject), and call"
        " again.",
        claim.id,
    )
