"""One call with a side effect, as a run's events tell it."""

import json
from datetime import datetime
from typing import Any, Literal

import msgspec

from langchain_aro.artifact.checking.decisions import Decision

Outcome = Literal[
    "done",
    "repeated",
    "not_executed",
    "failed",
    "rejected",
    "expired",
    "withdrawn",
    "approved",
    "awaiting_approval",
    "in_doubt",
]
Approval = Literal[
    "pending",
    "rejected",
    "expired",
    "withdrawn",
    "approved",
    "matched",
    "mismatched",
    "missing",
    "late",
]

OPEN = ("in_doubt", "awaiting_approval", "approved")
"""The outcomes that a later event can still change."""


class Effect(msgspec.Struct, kw_only=True):
    """A call that was guarded, reviewed by a person or in doubt."""

    call: str
    tool: str
    args: Any
    decimals: list[str] = []
    """The arguments that are exact decimals. `args` has them as text."""
    event: int
    """The index of its first event."""
    time: datetime | None = None
    """When it last started. For a call that did not start, when it was asked for."""
    outcome: Outcome = "repeated"
    """`repeated`: another run made the call, and this one got its result."""
    basis: str | None = None
    """How the outcome is known: `observed`, `reconciled` or `asserted`."""
    attempts: int = 0
    repeats: int = 0
    approval: Approval | None = None
    """`matched`: approved before it started, for these arguments. None: none was asked for."""
    request: str | None = None
    """The id of its latest approval request."""
    requester: str | None = None
    reason: str | None = None
    """Why approval was asked for, where that is more than the tool's `approve`."""
    undoes: str | None = None
    """The id of the call that it reverses."""
    approvers: list[str] = []
    """All who gave the approval that stands."""
    decided_by: str | None = None
    settled_by: str | None = None
    decisions: list[Decision] = []
    note: str | None = None
    concerns: list[str] = []
    unproved: list[str] = []
    """Why a decision that was acted on is not proved by the approvers' keys, if any were given."""

    def story(self) -> list[str]:
        """The facts beside its outcome, as short phrases."""
        approvers = " and ".join(self.approvers) or "someone unnamed"
        edit = next((d.edit for d in reversed(self.decisions) if d.action == "approved"), None)
        approvals = {
            "matched": f"approved beforehand by {approvers}, for these arguments",
            "approved": f"approved by {approvers}",
            "rejected": f"rejected by {self.decided_by or 'someone unnamed'}",
        }
        phrases = [
            self.requester and f"requested by {self.requester}",
            self.reason and f"asked because: {self.reason}",
            self.undoes and f"undoes call {self.undoes}",
            approvals.get(self.approval or ""),
            edit and f"edited by the approver: {json.dumps(edit, ensure_ascii=False)}",
            self.settled_by and f"doubt settled by {self.settled_by}",
            self.attempts > 1 and f"{self.attempts} attempts",
            self.repeats and f"answered with the earlier result {self.repeats}x",
            self.note and f"note: {self.note}",
        ]
        return [phrase for phrase in phrases if isinstance(phrase, str) and phrase]
