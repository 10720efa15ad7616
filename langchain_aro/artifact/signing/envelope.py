"""An in-toto Statement in a DSSE envelope: the form of everything that this package signs."""

import json
from base64 import b64decode, b64encode
from collections.abc import Hashable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, Generic, Literal, TypeVar, cast

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.signing.keys import (
    KeyLoadError,
    Signer,
    fingerprint,
    parse_public_key,
    public_pem,
)
from langchain_aro.artifact.strict import UNREADABLE, cause, recanonicalize
from langchain_aro.artifact.transcript import canonical

Predicate = TypeVar("Predicate")
Digest = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
Count = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]


class Closed(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A JSON object with no members but those declared."""


class Signature(Closed, frozen=True):
    """One key's signature of an envelope."""

    keyid: str
    sig: str


class Envelope(Closed, frozen=True):
    """A DSSE envelope: a payload and its signatures."""

    payloadType: Literal["application/vnd.in-toto+json"]
    payload: str
    signatures: Annotated[list[Signature], msgspec.Meta(max_length=1)]


class Signed(Closed, frozen=True, kw_only=True):
    """An envelope, with the key that claims to have signed it. That key is never a trust root."""

    public_key: str = ""
    seal: Envelope


class _Sha256(Closed, frozen=True):
    """A subject's digest."""

    sha256: Digest


class Subject(Closed, frozen=True):
    """What a statement is about, by name and digest."""

    name: str
    digest: _Sha256


class InToto(Closed, Generic[Predicate], frozen=True, rename={"type": "_type"}):
    """An in-toto Statement: a predicate about its subjects."""

    type: Literal["https://in-toto.io/Statement/v1"]
    subject: tuple[Subject]
    predicateType: str
    predicate: Predicate


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def predicate_type(kind: str) -> str:
    return f"urn:langchain-aro:{kind}:v1"


def statement_bytes(kind: str, name: str, digest: str, predicate: object) -> bytes:
    subject = (Subject(name, _Sha256(digest)),)
    return canonical(
        InToto("https://in-toto.io/Statement/v1", subject, predicate_type(kind), predicate)
    )


def parse_statement(payload: bytes, kind: str, shape: type[InToto[Predicate]]) -> InToto[Predicate]:
    try:
        statement = msgspec.json.decode(payload, type=shape)
    except UNREADABLE as error:
        raise ArtifactError(f"The statement is not that of a {kind}: {cause(error)}.") from None
    # Bytes with one reading only: a repeated key could show two verifiers two statements.
    if statement.predicateType != predicate_type(kind) or canonical(statement) != payload:
        raise ArtifactError(f"The signed statement is not a canonical {predicate_type(kind)}.")
    return statement


def signed_bytes(payload: bytes) -> bytes:
    """DSSE's pre-authentication encoding."""
    return b"DSSEv1 28 application/vnd.in-toto+json %d %b" % (len(payload), payload)


def sign(payload: bytes, signer: Signer) -> Signed:
    name, pem = _names_of(cast(Hashable, signer))
    signature = Signature(name, b64encode(signer.sign(signed_bytes(payload))).decode())
    envelope = Envelope("application/vnd.in-toto+json", b64encode(payload).decode(), [signature])
    return Signed(public_key=pem, seal=envelope)


@lru_cache(maxsize=8)
def _names_of(signer: Signer) -> tuple[str, str]:
    key = signer.public_key()
    return fingerprint(key), public_pem(key)


def parse_signed(text: bytes) -> Signed:
    """A signed statement that was kept on its own, however it was saved."""
    try:
        utf8 = text.decode(json.detect_encoding(text)).encode()
        return msgspec.json.decode(recanonicalize(utf8), type=Signed)
    except UNREADABLE as error:
        raise ArtifactError(f"This is not a signed statement: {cause(error)}.") from None


def open_envelope(signed: Signed) -> tuple[bytes, str | None]:
    """The payload, and the fingerprint of the key that truly signed it, if any did."""
    if not signed.seal.signatures:
        return from_base64(signed.seal.payload), None
    (signature,) = signed.seal.signatures
    payload = _checked(signed.seal.payload, signature.sig, signed.public_key, signature.keyid)
    return payload, signature.keyid


@lru_cache(maxsize=1)  # a log is checked seal by seal, and each run right after its seal
def _checked(encoded: str, signature: str, pem: str, keyid: str) -> bytes:
    payload = from_base64(encoded)
    try:
        _key_named(pem, keyid).verify(from_base64(signature), signed_bytes(payload))
    except InvalidSignature:
        raise TamperedError("The signature does not match the signed statement.") from None
    return payload


@lru_cache(maxsize=8)
def _key_named(pem: str, keyid: str) -> Ed25519PublicKey:
    try:
        key = parse_public_key(pem.encode(), "public_key")
    except KeyLoadError:
        raise ArtifactError("public_key is not an Ed25519 public key.") from None
    if keyid != fingerprint(key) or pem != public_pem(key):
        raise TamperedError("public_key is not the key that the signature names.")
    return key


def from_base64(text: str) -> bytes:
    """Decode either alphabet, as DSSE requires, and refuse stray bits that decoding would drop."""
    standard = text.replace("-", "+").replace("_", "/")
    try:
        data = b64decode(standard, validate=True)
        if b64encode(data[(len(data) - 1) // 3 * 3 :]).decode() == standard[-4:]:
            return data
    except ValueError:
        pass
    raise ArtifactError("A signed statement, signature or timestamp is not valid base64.")
