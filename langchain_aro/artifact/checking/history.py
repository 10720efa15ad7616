"""Following the events of one call, to say what came of it and whether it was allowed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

import msgspec

from langchain_aro.artifact.checking.content import ARGS_LENGTH, Content
from langchain_aro.artifact.checking.decisions import (
    DECISIONS,
    Decision,
    is_edit_of,
    shortfall,
    time_in,
)
from langchain_aro.artifact.checking.effect import Effect, Outcome
from langchain_aro.artifact.signing.approvers import LARGEST_QUORUM, Approvers
from langchain_aro.artifact.signing.decisions import SignedAnswer
from langchain_aro.artifact.transcript import canonical

Payload = Mapping[str, Any]
_Signatures = Annotated[list[SignedAnswer], msgspec.Meta(max_length=LARGEST_QUORUM)]

_SETTLING = "the settling of its doubt"
_OUTCOMES: dict[str, Outcome] = {
    "approval_requested": "awaiting_approval",
    "approval_refused": "awaiting_approval",
    "approval_expired": "expired",
    "rejected": "rejected",
    "started": "in_doubt",  # Until a later event says how it ended.
    "in_doubt": "in_doubt",
    "observed": "done",
    "late_result": "done",
    "reconciled": "done",
    "asserted": "done",
    "released": "not_executed",
    "replaced": "not_executed",
    "over_budget": "not_executed",
    "disabled": "not_executed",
    "settling_refused": "in_doubt",
    "reconciled_not_executed": "not_executed",
    "asserted_not_executed": "not_executed",
}


class CallHistory:
    """Takes a call's `effect` events in order, and keeps `effect` up to date."""

    def __init__(
        self, index: int, payload: Payload, content: Content, project: str, keys: Approvers | None
    ) -> None:
        self._content, self._project, self._keys = content, project, keys
        self._args = payload.get("args")
        self._approved_args: Any = None
        self._edit: Any = None
        self._approval: Payload = {}
        self._seen: set[str] = set()
        self._written_off = False
        args, decimals = content.arguments(self._args)
        self.effect = Effect(
            call=str(payload.get("call")),
            tool=str(payload.get("tool")),
            args=args,
            decimals=decimals,
            event=index,
            time=time_in(payload.get("at")),
        )

    def take(self, index: int, payload: Payload) -> None:
        effect, action = self.effect, str(payload.get("action"))
        effect.request = str(payload["request"]) if "request" in payload else effect.request
        signatures = self._signatures_in(index, payload)
        self._note_decisions(action, payload, signatures)
        if action == "approval_requested":
            effect.approval, effect.approvers = "pending", []
            effect.requester = self._content.text(payload.get("by"))
            effect.reason = self._content.text(payload.get("note"))
        elif action == "settling_refused":  # It was not acted on, so it needs no proof.
            effect.settled_by, self._written_off = None, False
            effect.unproved = [gap for gap in effect.unproved if not gap.startswith(_SETTLING)]
        elif action in ("approval_refused", "approval_expired"):
            effect.approval = "pending" if action == "approval_refused" else "expired"
            effect.approvers = []
        elif action == "approval_withdrawn":  # A call that another request let start stands.
            if effect.outcome in ("awaiting_approval", "approved"):
                effect.outcome, effect.approval, effect.approvers = "withdrawn", "withdrawn", []
        elif action in ("approved", "rejected"):
            self._decide(payload, signatures)
        elif action == "started":
            self._start(index, payload)
        elif action == "repeated":
            effect.repeats += 1
            if effect.outcome != "done":
                effect.outcome, effect.basis = "repeated", None
            elif not effect.attempts:  # The decisions about another run's call are recorded too.
                effect.outcome = "repeated"
        elif action == "late_result" and self._written_off:
            effect.concerns.append(
                f"an attempt that was held not to have happened returned a result (event {index})"
            )
        if action.startswith("asserted"):
            self._prove(_SETTLING, signatures, _quorum(payload), payload)
        self._written_off |= action.endswith("_not_executed")
        is_held_up = action == "disabled" and effect.outcome != "repeated"  # It stands as it did.
        if (outcome := _OUTCOMES.get(action)) and not is_held_up:
            self._conclude(outcome, action, payload)
        if action != "approval_requested":
            effect.note = self._content.text(payload.get("note")) or effect.note

    def reviewed(self, review: Effect) -> None:
        """A person let this call through before it came to the guard."""
        effect = self.effect
        effect.decisions += review.decisions
        if effect.approval is None:
            effect.approval, effect.decided_by = "approved", review.decided_by
            effect.approvers, self._approved_args = review.approvers, self._args

    def _conclude(self, outcome: Outcome, action: str, payload: Payload) -> None:
        effect = self.effect
        basis = "observed" if action == "late_result" else action.removesuffix("_not_executed")
        effect.outcome = outcome
        effect.basis = basis if basis in ("observed", "reconciled", "asserted") else None
        if basis in ("reconciled", "asserted"):
            unnamed = "reconcile" if basis == "reconciled" else "someone unnamed"
            effect.settled_by = self._content.text(payload.get("by")) or unnamed

    def _note_decisions(
        self, action: str, payload: Payload, signatures: list[SignedAnswer]
    ) -> None:
        """The event that completes a quorum repeats the signatures that came before it."""
        content, decisions = self._content, self.effect.decisions
        for signature in signatures:
            if signature.sig not in self._seen:
                self._seen.add(signature.sig)
                note = content.text(payload.get("note")) if signature is signatures[-1] else None
                checked = bool(self._keys and not self._keys.objection(signature))
                decisions.append(Decision.signed_as(signature, note=note, checked=checked))
        if not signatures and action in DECISIONS:
            decisions.append(
                Decision(
                    action=DECISIONS[action],
                    by=content.text(payload.get("by")),
                    at=time_in(payload.get("at")),
                    note=content.text(payload.get("note")),
                    edit=content.show(payload.get("edit"), ARGS_LENGTH),
                    source="middleware" if payload.get("source") == "middleware" else "ledger",
                )
            )

    def _signatures_in(self, index: int, payload: Payload) -> list[SignedAnswer]:
        """The event's signatures, if they are there and are about this very event."""
        node = self._content.whole(payload.get("signatures"))
        if node is None:
            return []
        with suppress(msgspec.ValidationError):
            signatures = msgspec.convert(node, _Signatures)
            if all(each.is_genuine() and self._is_about(each, payload) for each in signatures):
                return signatures
        self.effect.concerns.append(f"a signature is not one of this decision (event {index})")
        return []

    def _is_about(self, signature: SignedAnswer, payload: Payload) -> bool:
        answer, effect = signature.predicate, self.effect
        asked, is_approval = answer.question, answer.action in ("approved", "rejected")
        return (
            (asked.project, asked.tool) == (self._project, effect.tool)
            and asked.request == (effect.request if is_approval else effect.call)
            and payload.get("action") in (answer.action, "signed")
            and self._same(asked.args, payload.get("args")) is not False
        )

    def _decide(self, payload: Payload, signatures: list[SignedAnswer]) -> None:
        effect = self.effect
        names = [each.predicate.by for each in signatures]
        effect.decided_by = names[-1] if names else self._content.text(payload.get("by"))
        if payload.get("action") == "rejected":
            effect.approval, effect.approvers = "rejected", []
            return
        effect.approvers = names or [*filter(None, [effect.decided_by])]
        self._approval = payload if signatures else {}
        if effect.approval == "missing" or (effect.attempts and effect.approval is None):
            effect.approval = "late"
            effect.concerns.append("it was approved only after it had started")
        else:
            effect.approval, effect.outcome = "approved", "approved"
            self._approved_args, edit = payload.get("args"), payload.get("edit")
            if signatures:
                answer = signatures[-1].predicate
                self._approved_args, edit = answer.question.args, answer.edit
            self._edit = self._content.show(edit, ARGS_LENGTH)

    def _start(self, index: int, payload: Payload) -> None:
        effect, args = self.effect, payload.get("args")
        effect.attempts += 1
        effect.undoes = str(payload["undoes"]) if "undoes" in payload else None
        effect.time = time_in(payload.get("at"))
        if args != self._args:  # What ran matters more than what was first asked for.
            self._args, (effect.args, effect.decimals) = args, self._content.arguments(args)
        if effect.approval in ("pending", "rejected", "expired", "withdrawn"):
            when = "though rejected" if effect.approval == "rejected" else "without its approval"
            effect.approval = "missing"
            effect.concerns.append(f"it started {when} (event {index})")
        elif effect.approval in ("approved", "matched"):
            same = self._same(self._approved_args, args, self._edit)
            effect.approval = "approved" if same is None else "matched" if same else "mismatched"
            if same is False:
                effect.concerns.append(
                    f"it ran with arguments that were not approved (event {index})"
                )
        if effect.approval == "matched":
            # Read again, so that each start draws on the allowance that bounds a hostile file.
            signatures = self._signatures_in(index, self._approval)
            self._prove("its approval", signatures, _quorum(self._approval), payload)
        elif effect.approval and self._keys:
            effect.unproved.append("nothing shows that it was approved with these arguments")

    def _prove(
        self, what: str, signatures: list[SignedAnswer], quorum: int, payload: Payload
    ) -> None:
        """A decision is acted on. Without keys, only the record's own faults can show."""
        if not signatures:
            if self._keys:
                self.effect.unproved.append(f"{what} has no signature")
            return
        at = time_in(payload.get("at"))
        if quorum and (fault := shortfall(signatures, at, quorum, None)):
            self.effect.concerns.append(f"{what} falls short: {fault}")
        if self._keys and (fault := shortfall(signatures, at, quorum, self._keys)):
            self.effect.unproved.append(f"{what} falls short: {fault}")

    def _same(self, approved: Any, used: Any, edit: Any = None) -> bool | None:
        """None if it cannot be told, as after an erasure."""
        if approved is None or used is None:
            return None
        if edit is None and (approved == used or approved == self._content.whole(used)):
            return True
        shown = []
        for node in (approved, used):
            shown.append(self._content.show(node, ARGS_LENGTH))
            if self._content.cut or self._content.erased:
                return None
        if edit is None:
            return canonical(shown[0]) == canonical(shown[1])
        return is_edit_of(shown[0], edit, shown[1]) if isinstance(edit, dict) else None


def _quorum(payload: Payload) -> int:
    """How many signatures the worker required."""
    quorum = payload.get("quorum")
    return quorum if type(quorum) is int else 0
