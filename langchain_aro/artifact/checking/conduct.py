"""What a run did to the world: each guarded call, its approval, and what is still open."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

import msgspec

from langchain_aro.artifact.checking.content import Content
from langchain_aro.artifact.transcript import canonical

Outcome = Literal[
    "done", "repeated", "not_executed", "rejected", "approved", "awaiting_approval", "in_doubt"
]
Approval = Literal["pending", "rejected", "approved", "matched", "mismatched", "missing", "late"]

_ARGS_LENGTH = 100_000
_NOTE_LENGTH = 2_000
_OPEN = ("in_doubt", "awaiting_approval", "approved")
_OUTCOMES: dict[str, Outcome] = {
    "approval_requested": "awaiting_approval",
    "rejected": "rejected",
    "started": "in_doubt",  # Until a later event says how it ended.
    "in_doubt": "in_doubt",
    "observed": "done",
    "late_result": "done",
    "reconciled": "done",
    "asserted": "done",
    "released": "not_executed",
    "reconciled_not_executed": "not_executed",
    "asserted_not_executed": "not_executed",
}


class Effect(msgspec.Struct, kw_only=True):
    """One guarded call, as far as this run's events tell."""

    call: str
    tool: str
    args: Any
    event: int
    """The index of its first event."""
    outcome: Outcome = "repeated"
    """`repeated`: another run made the call, and this one got its result."""
    basis: str | None = None
    """How the outcome is known: `observed`, `reconciled` or `asserted`."""
    attempts: int = 0
    repeats: int = 0
    approval: Approval | None = None
    """`matched`: approved before it started, for these arguments. None: none was asked for."""
    decided_by: str | None = None
    settled_by: str | None = None
    note: str | None = None
    concerns: list[str] = []

    def story(self) -> list[str]:
        """The facts beside its outcome, as short phrases."""
        who = self.decided_by or "someone unnamed"
        approvals = {
            "matched": f"approved beforehand by {who}, for these arguments",
            "approved": f"approved by {who}",
            "rejected": f"rejected by {who}",
        }
        phrases = [
            approvals.get(self.approval or ""),
            self.settled_by and f"doubt settled by {self.settled_by}",
            self.attempts > 1 and f"{self.attempts} attempts",
            self.repeats and f"answered with the earlier result {self.repeats}x",
            self.note and f"note: {self.note}",
        ]
        return [phrase for phrase in phrases if isinstance(phrase, str) and phrase]


class Conduct(msgspec.Struct, frozen=True):
    """It has no bearing on `ok`: an honest record of bad conduct still verifies."""

    effects: list[Effect] = []
    open: list[str] = []
    """The ids of the calls that were in doubt, or not yet decided or made, at sealing."""
    concerns: list[str] = []


def conduct_of(events: Iterable[tuple[int, Mapping[str, Any]]], content: Content) -> Conduct:
    """Sum up the `effect` events of a run, given each one's index and payload."""
    calls: dict[str, _Call] = {}
    for index, payload in events:
        name = str(payload.get("call"))
        if name not in calls:
            calls[name] = _Call(name, index, payload, content)
        calls[name].take(index, payload)
    effects = [call.effect for call in calls.values()]
    return Conduct(
        effects,
        [effect.call for effect in effects if effect.outcome in _OPEN],
        [f"{e.tool} ({e.call}): {concern}" for e in effects for concern in e.concerns],
    )


class _Call:
    def __init__(self, name: str, index: int, payload: Mapping[str, Any], content: Content) -> None:
        self._content = content
        self._approved_args: Any = None
        self._written_off = False
        self._args = payload.get("args")
        args = content.show(self._args, _ARGS_LENGTH)
        self.effect = Effect(call=name, tool=str(payload.get("tool")), args=args, event=index)

    def take(self, index: int, payload: Mapping[str, Any]) -> None:
        effect, action = self.effect, str(payload.get("action"))
        if action == "approval_requested":
            effect.approval = "pending"
        elif action in ("approved", "rejected"):
            self._decide(action == "approved", payload)
        elif action == "started":
            self._start(index, payload.get("args"))
        elif action == "repeated":
            effect.repeats += 1
            if effect.outcome != "done":
                effect.outcome, effect.basis = "repeated", None
            elif not effect.attempts:  # The decisions about another run's call are recorded too.
                effect.outcome = "repeated"
        elif action.endswith("_not_executed"):
            self._written_off = True
        elif action == "late_result" and self._written_off:
            effect.concerns.append(
                f"an attempt that was held not to have happened returned a result (event {index})"
            )
        if outcome := _OUTCOMES.get(action):
            effect.outcome = outcome
            basis = "observed" if action == "late_result" else action.removesuffix("_not_executed")
            effect.basis = basis if basis in ("observed", "reconciled", "asserted") else None
            if basis in ("reconciled", "asserted"):
                unnamed = "reconcile" if basis == "reconciled" else "someone unnamed"
                effect.settled_by = self._text(payload.get("by")) or unnamed
        effect.note = self._text(payload.get("note")) or effect.note

    def _decide(self, approved: bool, payload: Mapping[str, Any]) -> None:
        effect = self.effect
        effect.decided_by = self._text(payload.get("by"))
        if not approved:
            effect.approval = "rejected"
        elif effect.approval == "missing" or (effect.attempts and effect.approval is None):
            effect.approval = "late"
            effect.concerns.append("it was approved only after it had started")
        else:
            effect.approval, effect.outcome = "approved", "approved"
            self._approved_args = payload.get("args")

    def _start(self, index: int, args: Any) -> None:
        effect = self.effect
        effect.attempts += 1
        if args != self._args:  # What ran matters more than what was first asked for.
            self._args, effect.args = args, self._content.show(args, _ARGS_LENGTH)
        if effect.approval in ("pending", "rejected"):
            when = "without its approval" if effect.approval == "pending" else "though rejected"
            effect.approval = "missing"
            effect.concerns.append(f"it started {when} (event {index})")
        elif effect.approval in ("approved", "matched"):
            same = self._same(self._approved_args, args)
            effect.approval = "approved" if same is None else "matched" if same else "mismatched"
            if same is False:
                effect.concerns.append(
                    f"it ran with arguments that were not approved (event {index})"
                )

    def _same(self, approved: Any, used: Any) -> bool | None:
        """None if it cannot be told, as after an erasure."""
        if approved is None or used is None:
            return None
        if approved == used:
            return True
        shown = []
        for node in (approved, used):
            shown.append(canonical(self._content.show(node, _ARGS_LENGTH)))
            if self._content.cut or self._content.erased:
                return None
        return shown[0] == shown[1]

    def _text(self, node: Any) -> str | None:
        shown = self._content.show(node, _NOTE_LENGTH)
        return None if shown is None else str(shown)
