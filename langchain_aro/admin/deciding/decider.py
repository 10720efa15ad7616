"""The person who decides: whether they may, their signature, and whether it completes a quorum.

These checks spare an approver a mistake. They rest on what the store says, so the worker repeats
them with what it knows itself.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import UNSET

from langchain_aro.artifact.signing.approvers import Approvers, agreeing, person
from langchain_aro.artifact.signing.decisions import Action, Answer, Question, SignedAnswer
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.signing.keys import SigningKey
from langchain_aro.errors import ConflictError, UsageError
from langchain_aro.ledger import signatures
from langchain_aro.ledger.names import column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Approval, Fact, Terms, changed
from langchain_aro.ledger.runs import timestamp
from langchain_aro.values.encode import Encoder
from langchain_aro.values.table import Node, ValueTable

SIGNED_FOR = 24 * 60 * 60.0
"""How long a signed approval lasts by default. That bounds the use of one from an old backup."""
_SHORTEST_FINGERPRINT = 32


class Decider:
    """One person's decision, on its way into the ledger."""

    def __init__(
        self,
        project: Project,
        by: str,
        note: str | None,
        key: SigningKey | None = None,
        service: str | None = None,
        shown: str | None = None,
    ) -> None:
        if not isinstance(by, str) or not by.strip():
            raise UsageError("Say who decides: by= is empty.")
        if not isinstance(note, str | None):
            raise UsageError(f"note= is text, not a {type(note).__name__}.")
        if key == "" or (service is not None and key is None):
            raise UsageError(
                "A signature needs a private key, and none was given. Give its path as key=."
            )
        if shown is not None and len(str(shown)) < _SHORTEST_FINGERPRINT:
            raise UsageError("shown= is the `fingerprint` of the call that the person saw.")
        self.by, self._project, self._shown = column_text(by), project, shown
        self.note = (
            project.redactor.text(note).encode(errors="backslashreplace").decode() if note else None
        )
        self._signer = None if key is None else load_signer(key)
        self._service = None if service is None else column_text(service)

    def fact(
        self,
        action: Action,
        question: Question,
        terms: Terms | None,
        facts: Sequence[Fact],
        *,
        expires_in: float | None = None,
        edit: Node = None,
        result: Node = UNSET,
    ) -> Fact | None:
        """The decision, or a `signed` fact if it needs more people. `None` if it adds nothing."""
        project, now = self._project, self._project.store.now()
        approvers = Approvers(**terms.approvers) if terms and terms.approvers else None
        self._check(action, question, terms, approvers)
        fact = Fact(action=action, at=now, by=self.by, note=self.note, edit=edit)
        if self._signer is None:
            return fact
        if approvers and action == "approved" and expires_in is None:
            expires_in = SIGNED_FOR
        answer = Answer(
            question=question,
            action=action,
            by=self.by,
            at=timestamp(now),
            expires_at=None if expires_in is None else timestamp(now + expires_in),
            edit=edit,
            result=signatures.result_digest(project, result),
            service=self._service,
        )
        own = SignedAnswer.of(answer, self._signer)
        if approvers and (objection := approvers.objection(own)):
            raise UsageError(f"This decision would not count: {objection}.")
        if approvers is None or action == "rejected":
            return changed(fact, signatures=[own])

        others = {
            name: each
            for each in _standing(facts)
            for name in agreeing(own, [each], now, approvers)
            if terms and not signatures.is_barred(project, terms, name)
        }
        is_renewal = others.pop(person(self.by), None)
        if len(others) + 1 >= approvers.quorum:
            return changed(fact, signatures=[*others.values(), own], quorum=approvers.quorum)
        return None if is_renewal else changed(fact, action="signed", signatures=[own])

    def _check(
        self, action: Action, question: Question, terms: Terms | None, approvers: Approvers | None
    ) -> None:
        if self._shown is not None and not question.fingerprint.startswith(self._shown):
            raise ConflictError(
                f"The call of {question.tool} is no longer what was shown, so nothing was decided."
                " Look at it again."
            )
        if action == "rejected":  # Anyone may stop a call.
            return
        if terms and signatures.is_barred(self._project, terms, self.by):
            raise UsageError(f"{self.by} asked for this call, so someone else must decide.")
        if approvers and self._signer is None:
            names = ", ".join(approvers.people) or "a trusted service"
            raise UsageError(
                f"A decision about {question.tool} must be signed, by {approvers.quorum} of:"
                f" {names}. Add --key with your private key (in Python, key=)."
            )


def _standing(facts: Sequence[Fact]) -> list[SignedAnswer]:
    """The signatures towards a quorum that nothing has used up or refused since."""
    standing: list[SignedAnswer] = []
    for fact in facts:
        if fact.action == "signed":
            standing += fact.signatures
        elif fact.signatures or fact.action.endswith("_refused"):
            standing = []
    return standing


def checked_edit(project: Project, approval: Approval, edit: Mapping[str, Any] | None) -> Node:
    """The arguments that really change, as a node, or `None` if there are none."""
    if not isinstance(edit, Mapping | None):
        raise UsageError('An edit names the arguments to change, as in {"amount": 400}.')
    try:
        text = json.dumps(msgspec.to_builtins(dict(edit or {})), allow_nan=False, sort_keys=True)
        given = json.loads(text, parse_float=_one_spelling)
    except (RecursionError, TypeError, ValueError) as error:
        raise UsageError(f"An edit holds only what JSON can: {error}.") from None
    asked = ValueTable().readable(approval.args)
    changes = {name: given[name] for name in sorted(given) if _differs(asked, name, given[name])}
    if not changes:
        return None
    names = [*{**asked, **(approval.schema or {}).get("properties", {})}]
    if unknown := [name for name in changes if name not in names]:
        raise UsageError(f"The tool has no argument {unknown[0]!r}. Edit one of {names}.")
    if fault := _schema_fault(approval.schema or {}, asked | changes, changes):
        raise UsageError(f"The edit does not fit the tool's schema: {fault}.")
    encoder = Encoder(project.redactor)
    node = encoder.encode(changes)
    if encoder.masked or not encoder.exact or "[REDACTED" in json.dumps(changes):
        raise UsageError("An edit is signed and published, so it cannot hold a secret or a mask.")
    return node


def _one_spelling(text: str) -> float:
    """So that those who sign `400` and `400.0` sign the same."""
    return int(number) if (number := float(text)).is_integer() else number


def _differs(asked: Mapping[str, Any], name: str, value: Any) -> bool:
    is_same = name in asked and asked[name] == value
    return not is_same or isinstance(value, bool) != isinstance(asked[name], bool)


def _schema_fault(schema: dict[str, Any], args: Any, edited: Mapping[str, Any]) -> str | None:
    """Only in what was edited, as the other arguments are shown masked or in another form."""
    from jsonschema import validators  # type: ignore[import-untyped]  # slow to import
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    kind = validators.validator_for(schema, default=validators.Draft202012Validator)
    try:
        # An empty registry, or a `$ref` in the schema would be fetched from the network.
        for error in kind(schema, registry=Registry()).iter_errors(args):
            if error.absolute_path and error.absolute_path[0] in edited:
                return f"{'.'.join(map(str, error.absolute_path))}: {error.message:.300}"
    except Unresolvable as error:
        return f"it cannot be checked, as the schema refers to {error.ref}"
    return None
