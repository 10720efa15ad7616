"""A worker's check of signed decisions.

Anyone who can write to the store can write a decision there. So for a tool with `approvers`, the
worker believes only signatures, its own copy of the approvers, and the call that it is making.
"""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import UNSET

from langchain_aro.artifact.checking.decisions import shortfall, time_in
from langchain_aro.artifact.signing.approvers import person
from langchain_aro.artifact.signing.decisions import Question, SignedAnswer
from langchain_aro.artifact.transcript import canonical
from langchain_aro.ledger.names import HIDDEN, column_text, scalars_in, searchable
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Approval, Fact, StoredCall, Terms, changed, record_in
from langchain_aro.ledger.request import CallRequest
from langchain_aro.ledger.runs import timestamp
from langchain_aro.store import Claim, Kind, Put, State
from langchain_aro.values.table import Node, ValueTable

REQUESTER = "requested_by"

_STATE_AFTER = {
    "started": State.IN_DOUBT,
    "in_doubt": State.IN_DOUBT,
    "settling_refused": State.IN_DOUBT,
    "observed": State.DONE,
    "reconciled": State.DONE,
    "asserted": State.DONE,
    "released": State.RELEASED,
    "reconciled_not_executed": State.RELEASED,
    "asserted_not_executed": State.RELEASED,
}
_REMEMBERED = 100_000
_spent: dict[str, None] = {}
"""The newest signatures on which this process has started a call. A store can be rolled back."""


def question_of_request(claim: Claim, approval: Approval) -> Question:
    question = _question(claim, approval.args, approval.facts[0].at, approval.terms)
    return changed(question, run_id=claim.run_id or None, caller=approval.caller or None)


def question_of_doubt(stored: StoredCall) -> Question:
    starts = [fact.at for fact in stored.call.facts if fact.action == "started"]
    return _question(stored.claim, stored.call.args, starts[-1] if starts else 0, stored.call.terms)


def _question(claim: Claim, args: Node, asked_at: float, terms: Terms | None) -> Question:
    return Question(
        project=claim.project,
        request=claim.id,
        tool=claim.name,
        args=args,
        asked_at=timestamp(asked_at),
        requester=terms.requester if terms else None,
    )


def result_digest(project: Project, result: Node) -> str | None:
    """Keyed, as a result is not redacted and a signature is published."""
    return None if result is UNSET else project.digest("result", canonical(result))


def labels_of(request: CallRequest) -> list[tuple[str, str]]:
    """Those of the call's run, as they are stored. A resumed run keeps those that it began with."""
    given = searchable(scalars_in(request.oversight.metadata), request.project.redactor)
    run = request.run
    return [label[:2] for label in run.project.store.labels(run.id)] if run else given


def terms_for(request: CallRequest, labels: Sequence[tuple[str, str]]) -> Terms:
    project, approvers = request.project, request.oversight.approvers
    live = request.oversight.metadata.get(REQUESTER)
    names = [value for key, value in labels if key == REQUESTER]
    people = live if isinstance(live, list | tuple) else [live]
    names += [column_text(each) for each in people if each not in (None, "")]
    barred = {project.digest("person", person(name)) for name in names}
    shown = searchable({REQUESTER: names[0]}, project.redactor) if names else []
    return Terms(
        approvers=approvers.as_data() if approvers else None,
        requester=shown[0][1] if shown else None,
        barred=sorted(barred | {value for key, value in labels if key == HIDDEN}),
    )


def updated_terms(request: CallRequest, claim: Claim, stored: Terms | None) -> Terms:
    """This worker's terms, with whoever else has asked for the call."""
    own, stored = terms_for(request, labels_of(request)), stored or Terms()
    if not own.requester or (stored.requester and claim.run_id != request.run_id):
        own.requester = stored.requester
    own.barred = sorted({*own.barred, *stored.barred})
    return own


def is_barred(project: Project, terms: Terms, name: str) -> bool:
    forms = project.digest("person", person(name)), project.hidden_label(REQUESTER, name)[1]
    return not set(forms).isdisjoint(terms.barred)


def looks_the_same(args: Node, other: Node) -> bool:
    return bool(ValueTable().readable(args) == ValueTable().readable(other))


def expiry_of(approval: Approval) -> float | None:
    """The earliest that the record or any of its signatures names."""
    signed = [time_in(each.predicate.expires_at) for each in approval.facts[-1].signatures]
    times = [approval.expires_at, *(when.timestamp() for when in signed if when)]
    return min((when for when in times if when is not None), default=None)


def approval_fault(request: CallRequest, claim: Claim, approval: Approval, at: float) -> str | None:
    """Why this approval does not allow the request at that time, or `None` if it does.

    The caller has derived the claim's id from the request, which binds it to the true arguments.
    """
    verdict, terms = approval.facts[-1], updated_terms(request, claim, approval.terms)
    if request.oversight.approvers is None:  # the approver may have become a requester since
        is_own = verdict.by and is_barred(request.project, terms, verdict.by)
        return f"{verdict.by} asked for this call" if is_own else None
    if verdict.action != "approved" or not verdict.signatures:
        return "it has no signature"
    if claim.state == State.APPROVED and _is_spent(verdict):
        return "it has been used already"
    answer = verdict.signatures[-1].predicate
    expected = _question(claim, request.oversight.in_full().args, approval.facts[0].at, terms)
    if (answer.action, answer.question.requester) != ("approved", expected.requester):
        return "what was signed is not an approval of this request"
    is_askers = bool(request.run_id) and answer.question.run_id == request.run_id
    if request.call.caller not in ("", answer.question.caller) and not is_askers:
        return "it was signed for another caller"
    if canonical(answer.edit) != canonical(verdict.edit):
        return "its edit is not the one that was signed"
    return _fault(request, expected, verdict.signatures, terms, at)


def settling_fault(request: CallRequest, stored: StoredCall) -> str | None:
    """Why a call that the store shows as settled is still in doubt, or `None` if it is not."""
    call, last = stored.call, outcome_fact(stored)
    if request.oversight.approvers is None or stored.state not in (State.DONE, State.RELEASED):
        return None
    came_late = stored.state == State.DONE and any(f.action == "late_result" for f in call.facts)
    if last is None or call.erased or came_late:
        return None
    if _STATE_AFTER[last.action] != stored.state:
        return "its state was changed with no decision"
    if not last.action.startswith("asserted"):
        return None
    if not last.signatures:
        return "it has no signature"
    if _is_spent(last):
        return "it has been used already"
    answer, expected = last.signatures[-1].predicate, question_of_doubt(stored)
    result = result_digest(request.project, call.result if stored.state == State.DONE else UNSET)
    if (answer.action, answer.result) != (last.action, result):
        return "its outcome is not the one that was signed"
    forms = request.call.args, request.oversight.in_full().args
    if call.digest == request.call.digest and not any(looks_the_same(call.args, f) for f in forms):
        return "the arguments that were shown are not those of the call"
    terms = updated_terms(request, stored.claim, call.terms)
    return _fault(request, expected, last.signatures, terms, request.project.store.now())


def outcome_fact(stored: StoredCall) -> Fact | None:
    """The newest fact that says how the call stands."""
    return next((f for f in reversed(stored.call.facts) if f.action in _STATE_AFTER), None)


def _fault(
    request: CallRequest, expected: Question, given: list[SignedAnswer], terms: Terms, at: float
) -> str | None:
    asked, project = given[-1].predicate.question, request.project
    place = project.name, expected.request, request.tool, expected.asked_at
    if (asked.project, asked.request, asked.tool, asked.asked_at) != place:
        return "it was signed for another request"
    if not looks_the_same(asked.args, expected.args):
        return "the arguments that were signed are not those of the call"
    for by in (each.predicate.by for each in given):
        if is_barred(project, terms, by):
            return f"{by} asked for this call"
    return shortfall(given, time_in(timestamp(at)), 1, request.oversight.approvers)


def spend(written: Sequence[Put], earlier: StoredCall | None) -> None:
    """A call has started, on any approval among these writes and any settling of its doubt."""
    facts = [record_in(c, Approval).facts[-1] for c, _ in written if c.kind == Kind.APPROVAL]
    facts += filter(None, [earlier and outcome_fact(earlier)])
    _spent.update({each.sig: None for fact in facts for each in fact.signatures})
    while len(_spent) > _REMEMBERED:
        with suppress(RuntimeError):  # another thread has changed it meanwhile
            _spent.pop(next(iter(_spent)), None)


def _is_spent(fact: Fact) -> bool:
    return any(each.sig in _spent for each in fact.signatures)
