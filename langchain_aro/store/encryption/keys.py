"""Encryption keys, and the two forms in which they store a value. Both are stored formats.

    bytes   00 "aro" 01 | key id, 8 bytes | nonce, 12 bytes | AES-256-GCM
    text    U+0001 | key id in hex | AES-256-SIV in base64

Equal texts give equal ciphertexts under one key, so that a store can search for them.
"""

import os
import re
from base64 import b64decode, b64encode
from collections.abc import Sequence

from cryptography.hazmat.primitives.ciphers.aead import AESGCM, AESSIV
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from langchain_aro.errors import UsageError

EncryptionKeys = str | bytes | Sequence[str | bytes]

_BYTES_MARK, _TEXT_MARK = b"\0aro\1", "\1"
_ID_BYTES, _NONCE_BYTES = 8, 12
_BYTES_HEAD, _TEXT_HEAD = len(_BYTES_MARK) + _ID_BYTES, len(_TEXT_MARK) + 2 * _ID_BYTES
_BASE64_KEY = re.compile(r"[A-Za-z0-9+/]{43}=?")


class Key:
    """One key. `place` says where a value belongs, and it decrypts nowhere else.

    Decrypting raises `InvalidTag` or `ValueError` for a value that has been changed.
    """

    def __init__(self, secret: bytes) -> None:
        def derived(purpose: bytes, length: int) -> bytes:
            return HKDF(SHA256(), length, None, b"langchain-aro " + purpose).derive(secret)

        self.id = derived(b"key id", _ID_BYTES).hex()
        self._head = _BYTES_MARK + bytes.fromhex(self.id)
        self._bytes, self._text = AESGCM(derived(b"bytes", 32)), AESSIV(derived(b"text", 64))

    def encrypt(self, data: bytes, place: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return self._head + nonce + self._bytes.encrypt(nonce, data, place)

    def decrypt(self, stored: bytes, place: bytes) -> bytes:
        body = memoryview(stored)[_BYTES_HEAD:]
        return self._bytes.decrypt(body[:_NONCE_BYTES], body[_NONCE_BYTES:], place)

    def encrypt_text(self, text: str, place: bytes) -> str:
        body = self._text.encrypt(f" {text}".encode(), [place])  # some OpenSSLs refuse no bytes
        return f"{_TEXT_MARK}{self.id}{b64encode(body).decode()}"

    def decrypt_text(self, stored: str, place: bytes) -> str:
        return self._text.decrypt(b64decode(stored[_TEXT_HEAD:]), [place]).decode()[1:]


def key_id_in(stored: bytes | str) -> str | None:
    """The id of the key that encrypted a value, or `None` for a plain one."""
    if isinstance(stored, str):
        return stored[len(_TEXT_MARK) : _TEXT_HEAD] if stored.startswith(_TEXT_MARK) else None
    return stored[len(_BYTES_MARK) : _BYTES_HEAD].hex() if stored.startswith(_BYTES_MARK) else None


def parse_keys(given: EncryptionKeys | None) -> list[Key]:
    """The keys that were given, else those in `ARO_ENCRYPTION_KEY`, else none."""
    if given is not None:
        parts = given if isinstance(given, list | tuple) else [given]
        return keys_in(" ".join(map(_text, parts)), "encryption_key")
    text = os.environ.get("ARO_ENCRYPTION_KEY")
    # An empty one is a secret that failed to load, and a new store would quietly be plain.
    return [] if text is None else keys_in(text, "ARO_ENCRYPTION_KEY")


def keys_in(text: str, source: str) -> list[Key]:
    """Keys in base64, with commas or white space between them. No error shows one."""
    words = re.findall(r"""[^\s,"'\ufeff]+""", text)
    if not words or not all(map(_BASE64_KEY.fullmatch, words)):
        raise UsageError(
            f"{source} does not hold a key, which is 32 random bytes in base64. Make one with"
            " `openssl rand -base64 32`, and put commas between several."
        )
    keys = (Key(b64decode(f"{word[:43]}=")) for word in words)
    return list({key.id: key for key in keys}.values())


def _text(part: object) -> str:
    return part.decode(errors="replace") if isinstance(part, bytes) else str(part)
