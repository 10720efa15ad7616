"""The decisions that people gave about a call, and what their signatures prove."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from decimal import Decimal, InvalidOperation
from typing import Any, Literal

import msgspec

from langchain_aro.artifact.signing.approvers import Approvers, agreeing, person
from langchain_aro.artifact.signing.decisions import SignedAnswer
from langchain_aro.values.table import ValueTable

DecisionAction = Literal["approved", "rejected", "expired", "refused", "executed", "not_executed"]

DECISIONS: dict[str, DecisionAction] = {
    "approved": "approved",
    "rejected": "rejected",
    "approval_expired": "expired",
    "approval_refused": "refused",
    "settling_refused": "refused",
    "asserted": "executed",
    "asserted_not_executed": "not_executed",
}
"""The actions of `effect` events that are decisions."""


class Decision(msgspec.Struct, kw_only=True):
    """What one person said about a call, or that it `expired` or was `refused` by the worker."""

    action: DecisionAction
    by: str | None = None
    at: datetime | None = None
    note: str | None = None
    edit: Any = None
    """The arguments that the approver changed."""
    signed: Literal["person", "service"] | None = None
    """Whose key signed it: the person's own, or that of a service on their behalf."""
    service: str | None = None
    key: str | None = None
    """The fingerprint of that key."""
    expires_at: datetime | None = None
    checked: bool = False
    """Whether the key is one that the reader gave for that person or service."""
    source: Literal["ledger", "middleware"] = "ledger"
    """`middleware`: it was given through LangChain's `HumanInTheLoopMiddleware`."""

    @classmethod
    def signed_as(cls, signed: SignedAnswer, note: str | None, checked: bool = False) -> "Decision":
        answer = signed.predicate
        return cls(
            action=DECISIONS[answer.action],
            by=answer.by,
            at=time_in(answer.at),
            note=note,
            edit=ValueTable().readable(answer.edit),
            signed="person" if answer.service is None else "service",
            service=answer.service,
            key=signed.keyid,
            expires_at=time_in(answer.expires_at),
            checked=checked,
        )

    def proof(self) -> str:
        """How far it can be believed, as a phrase."""
        if not self.signed:
            return "unsigned" + (", through HumanInTheLoopMiddleware" * (self.source != "ledger"))
        signer = f"by the service {self.service} for them" if self.service else "with their own key"
        return f"signed {signer}, {self.key} ({'checked' if self.checked else 'key not checked'})"


def time_in(text: Any) -> datetime | None:
    try:
        when = datetime.fromisoformat(text)
        return when.replace(tzinfo=when.tzinfo or UTC).astimezone(UTC)
    except (OverflowError, TypeError, ValueError):
        return None


def shortfall(
    signatures: Sequence[SignedAnswer], at: datetime | None, quorum: int, keys: Approvers | None
) -> str | None:
    """Why these signatures, of which the last decided, were not enough at that time."""
    last, now = signatures[-1], at.timestamp() if at else float("inf")
    quorum = max(quorum, keys.quorum if keys else 1)
    if (count := len(agreeing(last, signatures, now, keys))) >= quorum:
        return None
    requester = last.predicate.question.requester
    for each in reversed(signatures):
        by = each.predicate.by
        if objection := keys and keys.objection(each):
            return objection
        if requester and person(requester) == person(by):
            return f"{by} is the requester"
        if not each.predicate.holds_at(now):
            return f"the signature of {by} had expired"
    return f"{count} of the {quorum} people that it needs signed it"


def is_edit_of(asked: Any, edit: Any, used: Any) -> bool:
    """Whether `used` are the arguments `asked` with `edit` applied.

    The tool's schema may give an edited value another form, so only a number is compared.
    """
    if not all(isinstance(each, Mapping) for each in (asked, edit, used)):
        return False
    kept = (asked.keys() | used.keys()) - edit.keys()
    return all(asked.get(name) == used.get(name) for name in kept) and all(
        name in used and not _is_other_number(value, used[name]) for name, value in edit.items()
    )


def _is_other_number(edited: Any, used: Any) -> bool:
    try:
        numbers = Decimal(str(edited)), Decimal(str(used))
        return all(number.is_finite() for number in numbers) and numbers[0] != numbers[1]
    except InvalidOperation:
        return False
