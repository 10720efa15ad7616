"""Public keys, in the runtime's form as well as ours."""

import os
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from langchain_aro.artifact.signing.keyring import Keyring
from langchain_aro.artifact.signing.keys import PublicKey, fingerprint, load_public_key
from langchain_aro.artifact.signing.trust import TrustedKeys

_BASE64_KEY = re.compile(r"[A-Za-z0-9+/]{43}=")


def encode_key(key: Ed25519PublicKey) -> str:
    """A public key as the runtime's configuration and `--public-key` take it."""
    return b64encode(key.public_bytes_raw()).decode()


def _decode_key(key: PublicKey) -> Ed25519PublicKey:
    """A public key in the runtime's form, or in any that `load_public_key` reads."""
    if isinstance(key, str) and _BASE64_KEY.fullmatch(key.strip()):
        return Ed25519PublicKey.from_public_bytes(b64decode(key))
    return load_public_key(key)


def trusted(keys: TrustedKeys | None) -> dict[str, Ed25519PublicKey]:
    """The keys themselves, by fingerprint, since a ZIP does not carry its signer's."""
    if keys is None:
        return Keyring().trusted()
    if isinstance(keys, str | bytes | os.PathLike) or not isinstance(keys, Iterable):
        keys = [keys]
    return {fingerprint(key): key for key in map(_decode_key, keys)}
