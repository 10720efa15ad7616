"""A call that waits for a person, with all that they need in order to decide."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from langchain_aro.artifact.checking.decisions import DECISIONS, Decision
from langchain_aro.artifact.signing.decisions import Question
from langchain_aro.ledger import signatures
from langchain_aro.ledger.calls import doubt_id
from langchain_aro.ledger.records import Approval, Fact, StoredCall, Terms, record_in
from langchain_aro.store import Claim, State, Store
from langchain_aro.values.table import ValueTable

_MOST_EARLIER = 20


@dataclass(frozen=True)
class OpenCall:
    """A call that is in doubt, or a request for approval. Secrets in `args` are masked."""

    id: str
    tool: str
    args: dict[str, Any]
    run_id: str | None
    project: str
    since: datetime
    provider_key: str | None = None
    state: str = State.AWAITING
    requester: str | None = None
    labels: dict[str, str] = field(default_factory=dict)
    reason: str | None = None
    """Why a person is asked, where that is more than the tool's `approve`."""
    decisions: list[Decision] = field(default_factory=list)
    """Those given so far, such as the first signatures of a quorum."""
    earlier: list[Decision] = field(default_factory=list)
    """Those on earlier requests for the same call, oldest first."""
    approvers: list[str] = field(default_factory=list)
    quorum: int = 0
    """How many people must sign. With 0, a decision needs no signature."""
    schema: dict[str, Any] | None = None
    """The JSON schema of the tool's arguments, which an edit must fit."""
    fingerprint: str = ""
    """Of what is asked. A decision that is given it as `shown` applies to nothing else."""

    @property
    def readable_args(self) -> Any:
        """`args` as plain JSON."""
        from langchain_aro.values.encode import private_copy  # pydantic is slow to import

        return ValueTable().readable(private_copy(self.args))


def open_doubt(stored: StoredCall) -> OpenCall:
    call = stored.call
    starts = [fact.at for fact in call.facts if fact.action == "started"]
    return OpenCall(
        id=doubt_id(stored),
        provider_key=call.provider_key or None,
        state=State.IN_DOUBT,
        since=datetime.fromtimestamp(max(starts, default=stored.claim.updated_at), UTC),
        decisions=decisions_in(call.facts),
        **_shared(stored.claim, signatures.question_of_doubt(stored), call.terms),
    )


def open_request(store: Store, claim: Claim) -> OpenCall:
    approval = record_in(claim, Approval)
    expiry = signatures.expiry_of(approval) if claim.state == State.APPROVED else None
    earlier = list(islice(_earlier(store, approval), _MOST_EARLIER))
    return OpenCall(
        id=claim.id,
        state=State.EXPIRED if expiry is not None and store.now() >= expiry else claim.state,
        since=datetime.fromtimestamp(claim.created_at, UTC),
        labels=approval.labels,
        reason=approval.reason,
        decisions=decisions_in(approval.facts),
        earlier=decisions_in(fact for each in reversed(earlier) for fact in each.facts),
        schema=approval.schema,
        **_shared(claim, signatures.question_of_request(claim, approval), approval.terms),
    )


def _shared(claim: Claim, question: Question, terms: Terms | None) -> dict[str, Any]:
    from langchain_aro.values.decode import restore  # pydantic is slow to import

    approvers = (terms and terms.approvers) or {}
    return {
        "tool": claim.name,
        "args": restore(question.args, lossy=True) or {},
        "run_id": claim.run_id or None,
        "project": claim.project,
        "requester": question.requester,
        "approvers": list(approvers.get("people", ())),
        "quorum": approvers.get("quorum", 0),
        "fingerprint": question.fingerprint,
    }


def _earlier(store: Store, approval: Approval) -> Iterator[Approval]:
    while approval.previous and (claim := store.claim(approval.previous)):
        yield (approval := record_in(claim, Approval))


def decisions_in(facts: Iterable[Fact]) -> list[Decision]:
    """As the store has them: only a worker or an auditor checks a signature."""
    found = []
    for fact in facts:
        if fact.signatures:
            found.append(Decision.signed_as(fact.signatures[-1], fact.note))
        elif action := DECISIONS.get(fact.action):
            at, edit = datetime.fromtimestamp(fact.at, UTC), ValueTable().readable(fact.edit)
            found.append(Decision(action=action, by=fact.by, at=at, note=fact.note, edit=edit))
    return found
