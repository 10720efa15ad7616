"""A person's signed decision about one call: an approval, a rejection or a settled doubt."""

from base64 import b64encode
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any, Literal

from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.signing.envelope import (
    Closed,
    Envelope,
    Signature,
    Signed,
    open_envelope,
    sign,
    statement_bytes,
)
from langchain_aro.artifact.signing.keys import Signer
from langchain_aro.artifact.transcript import canonical

Action = Literal["approved", "rejected", "asserted", "asserted_not_executed"]


class Question(Closed, frozen=True, kw_only=True):
    """What a person is asked to vouch for. An answer to one question fits no other."""

    project: str
    request: str
    """The id of the approval request, or of the call that is in doubt."""
    tool: str
    args: Any
    """As events record them."""
    asked_at: str
    """When the request was made, or when the try that is in doubt started."""
    requester: str | None = None
    run_id: str | None = None
    caller: str | None = None
    """A digest of whom the tool would act for, if it can tell callers apart."""

    @property
    def fingerprint(self) -> str:
        return sha256(canonical(self)).hexdigest()


class Answer(Closed, frozen=True, kw_only=True):
    """The predicate of a signed decision."""

    question: Question
    action: Action
    by: str
    at: str
    expires_at: str | None = None
    edit: Any = None
    """The arguments that an approver changed."""
    result: str | None = None
    """A keyed digest of the result that was asserted."""
    service: str | None = None
    """Who holds the key, if that is not `by`."""

    @property
    def substance(self) -> bytes:
        """What the members of a quorum must agree on."""
        return canonical([self.question, self.action, self.edit, self.result])

    def holds_at(self, when: float) -> bool:
        try:
            return not self.expires_at or when < datetime.fromisoformat(self.expires_at).timestamp()
        except ValueError:
            return False


class SignedAnswer(Closed, frozen=True, kw_only=True):
    """A DSSE envelope with its predicate in the clear, where withholding can find its text."""

    predicate: Answer
    public_key: str
    keyid: str
    sig: str

    @classmethod
    def of(cls, answer: Answer, signer: Signer) -> "SignedAnswer":
        signed = sign(_statement(answer), signer)
        (made,) = signed.seal.signatures
        return cls(predicate=answer, public_key=signed.public_key, keyid=made.keyid, sig=made.sig)

    def is_genuine(self) -> bool:
        """Whether the key `keyid` signed this. Whose key that is, only `Approvers` can say."""
        return _holds(_statement(self.predicate), self.public_key, self.keyid, self.sig)


@lru_cache(maxsize=128)
def _holds(statement: bytes, public_key: str, keyid: str, sig: str) -> bool:
    payload = b64encode(statement).decode()
    seal = Envelope("application/vnd.in-toto+json", payload, [Signature(keyid, sig)])
    try:
        open_envelope(Signed(public_key=public_key, seal=seal))
    except ArtifactError:
        return False
    return True


def _statement(answer: Answer) -> bytes:
    question = answer.question
    return statement_bytes("decision", question.request, question.fingerprint, answer)
