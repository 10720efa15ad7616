"""Approving, rejecting and settling calls. A decision takes effect once, however often given."""

import logging
from collections.abc import Mapping
from typing import Any, TypedDict, Unpack

from msgspec import UNSET

from langchain_aro.admin import lookup
from langchain_aro.admin.deciding.decider import Decider, checked_edit
from langchain_aro.admin.open_calls import OpenCall, open_request
from langchain_aro.artifact.signing.decisions import Action
from langchain_aro.artifact.signing.keys import SigningKey
from langchain_aro.errors import ConflictError, UsageError
from langchain_aro.ledger import calls, signatures
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Approval, StoredCall, changed, record_in
from langchain_aro.process.durations import Duration, seconds
from langchain_aro.store import Claim, State
from langchain_aro.values.encode import Encoder
from langchain_aro.values.table import Node

_LONGEST_EXPIRY = 100 * 365 * 24 * 60 * 60.0

log = logging.getLogger("langchain_aro")


class Signing(TypedDict, total=False):
    """How a decision is signed, and what it is about."""

    key: SigningKey | None
    """The private key of the person, or of `service`."""
    service: str | None
    """The name of a service that signs for a person whom it has authenticated."""
    shown: str | None
    """The `fingerprint` of the call that the person saw."""


class CallDecisions:
    """The part of `Ledger` that is about calls which wait for a person."""

    def __init__(self, project: Project) -> None:
        self._project, self._store = project, project.store

    def in_doubt(self) -> list[OpenCall]:
        """Oldest first. Reading changes nothing in the store."""
        return lookup.in_doubt(self._store, self._project.name)

    def awaiting_approval(self) -> list[OpenCall]:
        """Oldest first."""
        return lookup.awaiting_approval(self._store, self._project.name)

    def request(self, id: str) -> OpenCall:
        """One request for approval, whatever has become of it."""
        return open_request(self._store, lookup.find_approval(self._store, self._project.name, id))

    def approve(
        self,
        id: str,
        *,
        by: str,
        note: str | None = None,
        expires_in: Duration | None = None,
        edit: Mapping[str, Any] | None = None,
        **signing: Unpack[Signing],
    ) -> bool:
        """Allow the call once, with the arguments in `edit` changed. False if that was said before.

        For a tool with a quorum, the request waits until enough people have signed the same.
        """
        lifetime = None if expires_in is None else seconds(expires_in, "expires_in")
        decider = Decider(self._project, by, note, **signing)
        return self._answer(
            id, "approved", decider, lifetime and min(lifetime, _LONGEST_EXPIRY), edit
        )

    def reject(
        self, id: str, *, by: str, note: str | None = None, **signing: Unpack[Signing]
    ) -> bool:
        """Refuse the call. The model is told so, with the note. One person is enough."""
        return self._answer(id, "rejected", Decider(self._project, by, note, **signing), None, None)

    def resolve(
        self,
        id: str,
        *,
        by: str,
        executed: bool,
        result: Any = None,
        note: str | None = None,
        new_key: bool = False,
        **signing: Unpack[Signing],
    ) -> bool:
        """Settle a doubt. False if that was said before.

        With `executed`, `result` is what the caller gets. Without, the call runs when next asked,
        with the same `idempotency_key()` unless `new_key` is true. For a tool with a quorum, the
        doubt stays until enough people have signed the same.
        """
        node = _result_node(executed, result, new_key)
        decider = Decider(self._project, by, note, **signing)
        while True:
            stored = calls.current(
                self._project, lookup.find_call(self._store, self._project.name, id)
            )
            assert stored is not None
            if stored.state == State.IN_DOUBT:
                outcome = self._settle(stored, id, decider, node, new_key)
            elif new_key and stored.state == State.RELEASED and not stored.call.needs_new_key:
                # A provider may go on replaying a refusal after the doubt has been settled.
                outcome = (
                    self._project.write([stored.amended(needs_new_key=True)], durable=True) or None
                )
            else:
                return _settled_before(stored, executed)
            if outcome is not None:
                action = "asserted" if executed else "asserted_not_executed"
                log.info("Call %s resolved as %s by %s", stored.claim.id, action, decider.by)
                return outcome

    def _settle(
        self, stored: StoredCall, id: str, decider: Decider, result: Node, new_key: bool
    ) -> bool | None:
        """`None` if someone else changed the call meanwhile."""
        call, newest, executed = stored.call, calls.doubt_id(stored), result is not UNSET
        if not executed and str(id).partition(".")[2] != newest.partition(".")[2]:
            raise ConflictError(
                f"Call {stored.claim.id} is in doubt now as {newest}. A number after the id means"
                " that the call was sent again. Check with the provider, and give that id."
            )
        action: Action = "asserted" if executed else "asserted_not_executed"
        question = signatures.question_of_doubt(stored)
        fact = decider.fact(action, question, call.terms, call.facts, result=result)
        if fact is None:
            return False
        if call.erased:  # a tombstone takes no new content
            fact = changed(fact, signatures=[])
        if fact.action == "signed":
            put = stored.amended(facts=[*call.facts, fact])
            return self._project.write([put], durable=True) or None
        state = State.DONE if executed else State.RELEASED
        moved = calls.move(self._project, stored, state, fact, result=result, needs_new_key=new_key)
        return True if moved else None

    def _answer(
        self,
        id: str,
        action: Action,
        decider: Decider,
        expires_in: float | None,
        changes: Mapping[str, Any] | None,
    ) -> bool:
        project = self._project
        while True:
            claim = lookup.find_approval(self._store, project.name, id)
            approval = record_in(claim, Approval)
            if claim.state == State.WITHDRAWN:
                raise ConflictError(
                    f"Request {claim.id} was withdrawn: its run was closed, or its call changed."
                    " `aro status` lists the requests that still wait."
                )
            edit = checked_edit(project, approval, changes)
            if claim.state != State.AWAITING:
                return self._answered_before(claim, approval, action, edit)
            question, facts = signatures.question_of_request(claim, approval), approval.facts
            fact = decider.fact(
                action, question, approval.terms, facts, expires_in=expires_in, edit=edit
            )
            if fact is None:
                return False
            answered = changed(approval, facts=[*facts, changed(fact, request=claim.id)])
            state = State.AWAITING if fact.action == "signed" else fact.action
            if state == State.APPROVED:
                answered.expires_at = None if expires_in is None else fact.at + expires_in
            if project.write([project.moved(claim, state, answered)], durable=True):
                log.info("Request %s %s by %s", claim.id, fact.action, fact.by)
                return True

    def _answered_before(self, claim: Claim, approval: Approval, action: str, edit: Node) -> bool:
        """False where the decision is a repeat; an error where it contradicts the record."""
        if open_request(self._store, claim).state == State.EXPIRED:
            raise ConflictError(
                f"The approval of request {claim.id} has expired. Send the call again, and it asks"
                " anew."
            )
        earlier = approval.facts[-1]
        if (earlier.action, earlier.edit) == (action, edit):
            return False
        how = " with other arguments" if earlier.action == action else ""
        raise ConflictError(
            f"Request {claim.id} was already {earlier.action} by {earlier.by}{how}."
        )


def _result_node(executed: bool, result: Any, new_key: bool) -> Node:
    if type(executed) is not bool or (result is not None and not executed):
        raise UsageError("executed= is True or False, and a result goes only with True.")
    if new_key and executed:
        raise UsageError("new_key= goes only with executed=False.")
    encoder = Encoder()
    node = encoder.encode(result) if executed else UNSET
    if not encoder.exact:
        raise UsageError("That result cannot be stored. Give plain data, such as a dict or text.")
    return node


def _settled_before(stored: StoredCall, executed: bool) -> bool:
    """False where the decision is a repeat; an error where it contradicts the record."""
    verdicts = [
        fact for fact in stored.call.facts if fact.action.startswith(("asserted", "reconciled"))
    ]
    if verdicts and verdicts[-1].action.endswith("not_executed") != executed:
        return False
    if stored.state == (State.DONE if executed else State.RELEASED):
        return False
    known = {
        "running": "still running",
        "done": "known to have run",
        "released": "known not to have run",
    }
    last = stored.call.facts[-1] if stored.call.facts else None
    source = f", on the word of {last.by}" if last and last.by else ""
    raise ConflictError(
        f"Call {stored.claim.id} is not in doubt: it is {known[stored.state]}{source}."
    )
