"""Ed25519 keys: reading them and naming them."""

import json
import os
from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Protocol, runtime_checkable

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from langchain_aro.artifact.files import StrPath
from langchain_aro.errors import AROError

_MAX_KEY_BYTES = 1 << 16
_SSH_PREFIX = b"\0\0\0\x0bssh-ed25519\0\0\0\x20"
_SSH_KINDS = ("ssh-", "ecdsa-", "sk-")


class KeyLoadError(AROError):
    """A key is missing, locked, or of the wrong kind."""


@runtime_checkable
class Signer(Protocol):
    """Whatever makes Ed25519 signatures: a key object from `cryptography`, or a KMS client.

    One that limits the size of a message says so in an attribute, `max_message_bytes`.
    """

    def public_key(self) -> Ed25519PublicKey: ...

    def sign(self, data: bytes, /) -> bytes: ...


SigningKey = StrPath | bytes | Signer
PublicKey = StrPath | bytes | Ed25519PublicKey


def fingerprint(key: Ed25519PublicKey) -> str:
    """The name of a key, as `ssh-keygen -l` prints it."""
    digest = sha256(_SSH_PREFIX + key.public_bytes_raw()).digest()
    return "SHA256:" + b64encode(digest).decode().rstrip("=")


def public_pem(key: Ed25519PublicKey) -> str:
    return key.public_bytes(
        serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
    ).decode()


def read_signer(signing_key: SigningKey, *, passphrase: str | None = None) -> Signer:
    """A key is a path, the text of a PEM or OpenSSH key, a key object or a `Signer`.

    The passphrase defaults to `ARO_SIGNING_KEY_PASSPHRASE`.
    """
    if isinstance(signing_key, str | bytes | os.PathLike):
        passphrase = passphrase or os.environ.get("ARO_SIGNING_KEY_PASSPHRASE")
        return _parse_private(*_read(signing_key), passphrase)
    if isinstance(signing_key, Ed25519PrivateKey):
        return signing_key
    if isinstance(signing_key, Signer):
        return _CheckedSigner(signing_key)
    raise KeyLoadError(
        f"{type(signing_key).__name__} cannot sign. Give an Ed25519 private key, its path, "
        "or an object with public_key() and sign()."
    )


def load_public_key(key: PublicKey) -> Ed25519PublicKey:
    """A public key from a path, the text of a PEM or OpenSSH key, or a key object."""
    if isinstance(key, str | bytes | os.PathLike):
        return parse_public_key(*_read(key))
    return _public(key, "The key")


def parse_public_key(text: bytes, name: str) -> Ed25519PublicKey:
    if b"PRIVATE KEY-----" in text:
        raise KeyLoadError(
            f"{name} is a private key, and a public one belongs here. Keep it secret; "
            "`aro keys show FILE` prints its public half."
        )
    pem = b"-----BEGIN" in text
    load = serialization.load_pem_public_key if pem else serialization.load_ssh_public_key
    try:
        return _public(load(text), name)
    except (ValueError, UnsupportedAlgorithm) as error:
        raise KeyLoadError(
            f"{name} is not a public key in PEM or OpenSSH form."
            " Ask its owner for what `aro keys show` prints."
        ) from error


def public_half(key: StrPath) -> Ed25519PublicKey:
    """The public key in a file that holds either half of a pair."""
    text, name = _read(key)
    if b"PRIVATE KEY-----" in text:
        return read_signer(key).public_key()
    return parse_public_key(text, name)


@lru_cache(maxsize=4)  # by its text, so a key that is replaced is read anew
def _parse_private(text: bytes, name: str, passphrase: str | None) -> Ed25519PrivateKey:
    if b"PRIVATE KEY-----" not in text:
        public = b"PUBLIC KEY-----" in text or text.decode().startswith(_SSH_KINDS)
        found = "a public key" if public else "not a key in PEM or OpenSSH form"
        raise KeyLoadError(f"{name} is {found}. Signing needs an Ed25519 private key.")
    ssh = b"OPENSSH PRIVATE KEY" in text
    load = serialization.load_ssh_private_key if ssh else serialization.load_pem_private_key
    cause = "is damaged"
    try:
        try:
            key = load(text, None)
        except TypeError:  # How `cryptography` says that the key is encrypted.
            if not passphrase:
                raise KeyLoadError(
                    f"{name} needs a passphrase. Set ARO_SIGNING_KEY_PASSPHRASE."
                ) from None
            cause = "does not open with this passphrase"
            key = load(text, passphrase.encode())
    except (ValueError, UnsupportedAlgorithm) as error:
        raise KeyLoadError(f"{name} {cause}.") from error
    if not isinstance(key, Ed25519PrivateKey):
        raise _wrong_kind(key, name, "private")
    return key


def _read(key: StrPath | bytes) -> tuple[bytes, str]:
    """A key's text, and a name for it that is safe to print."""
    if isinstance(key, bytes):
        data, name = key, "The key"
    elif isinstance(key, str) and _is_key_text(key):
        # Environment files often hold a key on one line, with its line breaks spelled out.
        data, name = key.replace("\\n", "\n").encode(errors="replace"), "The key"
    else:
        name = os.fspath(key)
        try:
            with Path(key).expanduser().open("rb") as file:
                data = file.read(_MAX_KEY_BYTES)
        except OSError as error:
            # A "path" with no dot in it may be a key that was pasted without its BEGIN line.
            shown = name if isinstance(key, os.PathLike) or "." in name or len(name) < 40 else "..."
            raise KeyLoadError(f"Cannot read the key file {shown}: {error.strerror}.") from None
    return data.decode(json.detect_encoding(data), "replace").strip().encode(), name


def _is_key_text(text: str) -> bool:
    return "-----BEGIN" in text or (text.startswith(_SSH_KINDS) and " AAAA" in text)


def _public(key: object, name: str) -> Ed25519PublicKey:
    if not isinstance(key, Ed25519PublicKey):
        raise _wrong_kind(key, name, "public")
    return key


def _wrong_kind(key: object, name: str, half: str) -> KeyLoadError:
    return KeyLoadError(
        f"{name} is of the kind {type(key).__name__}, and an Ed25519 {half} key belongs here. "
        "`aro keys create FILE` makes a pair."
    )


class _CheckedSigner:
    """Asks someone else's signer for its key once, and lets no bad signature into a seal."""

    def __init__(self, signer: Signer) -> None:
        self._signer = signer
        self._key = _public(signer.public_key(), "The signer's public key")
        self.max_message_bytes: int | None = getattr(signer, "max_message_bytes", None)

    def public_key(self) -> Ed25519PublicKey:
        return self._key

    def sign(self, data: bytes, /) -> bytes:
        signature = self._signer.sign(data)
        try:
            self._key.verify(signature, data)
        except InvalidSignature:
            raise KeyLoadError(
                "The signer's signature does not match its public key. "
                "It must sign the message itself with plain Ed25519, not a hash of it."
            ) from None
        return signature
