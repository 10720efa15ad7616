"""Whose signatures count."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from langchain_aro.artifact.signing.keyring import Keyring
from langchain_aro.artifact.signing.keys import PublicKey, fingerprint, load_public_key

TrustedKeys = PublicKey | Iterable[PublicKey]


class Trust(NamedTuple):
    """Fingerprints of keys."""

    trusted: frozenset[str]
    revoked: frozenset[str] = frozenset()
    given: bool = False

    def objection(self, signer: str | None) -> str | None:
        """Why a signature by this key does not count, and what to do; None if it counts."""
        if signer in self.trusted:
            return None
        if signer is None:
            return "There is no signature, so anyone could have written this."
        if signer in self.revoked:
            return f"The signer's key {signer} was revoked."
        if self.given:
            return f"The signer's key {signer} is not among the keys that were given."
        return (
            f"The signer's key {signer} is not trusted. Get the public key from its owner, not "
            "from this file; then run `aro keys trust KEY_FILE`, or pass --key or trusted_keys=."
        )


def load_trust(trusted_keys: TrustedKeys | None) -> Trust:
    """Exactly `trusted_keys`, or the user's own list if that is None."""
    if trusted_keys is None:
        keyring = Keyring()
        return Trust(frozenset(keyring.trusted()), frozenset(keyring.revoked()))
    if isinstance(trusted_keys, str | bytes | os.PathLike) or not isinstance(
        trusted_keys, Iterable
    ):
        trusted_keys = [trusted_keys]
    return Trust(frozenset(fingerprint(load_public_key(key)) for key in trusted_keys), given=True)
