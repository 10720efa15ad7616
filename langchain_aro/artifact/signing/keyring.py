"""The user's own signing key, and the public keys that they trust or have revoked."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from langchain_aro.artifact.files import StrPath, regular_file, rename_if_new, write_file
from langchain_aro.artifact.gitignore import keep_out_of_git
from langchain_aro.artifact.signing.keys import (
    KeyLoadError,
    Signer,
    SigningKey,
    fingerprint,
    load_public_key,
    public_half,
    public_pem,
    read_signer,
)

logger = logging.getLogger("langchain_aro")


class Keyring:
    """A directory with `signing-key.pem`, and a file per public key in `trusted/` and `revoked/`.

    It is `ARO_HOME`, else the user's configuration directory.
    """

    def __init__(self, home: StrPath | None = None) -> None:
        home = home or os.environ.get("ARO_HOME")
        if not home:
            from platformdirs import user_config_dir

            home = user_config_dir("langchain-aro", appauthor=False)
        self.home = Path(home).expanduser()
        self.key_path = self.home / "signing-key.pem"

    def ensure_key(self, *, create: bool = True) -> Path:
        """The path of the signing key. Of all who find it missing, one makes it."""
        if not (create or os.path.exists(self.key_path)):
            raise KeyLoadError(
                f"This needs a signing key, and {self.home} has none. Set ARO_SIGNING_KEY to the"
                " workers' key, or run `aro keys create` and have your auditors trust that one."
            )
        try:
            if not os.path.exists(self.key_path):
                name = fingerprint(self._new_key(replace=False))
                logger.warning("Created and trusted the signing key %s in %s", name, self.key_path)
        except KeyLoadError as error:
            if not os.path.exists(self.key_path):
                raise KeyLoadError(
                    f"{error} Set ARO_SIGNING_KEY to a key, or ARO_HOME to a writable directory."
                ) from error
        return self.key_path

    def rotate(self) -> Ed25519PublicKey:
        """Replace the signing key. The old public key stays trusted, so old artifacts verify."""
        return self._new_key(replace=True)

    def trusted(self) -> dict[str, Ed25519PublicKey]:
        """The trusted keys, by fingerprint."""
        revoked = self.revoked()
        return {name: key for name, key in self._keys("trusted").items() if name not in revoked}

    def revoked(self) -> dict[str, Ed25519PublicKey]:
        return self._keys("revoked")

    def trust(self, key: Ed25519PublicKey) -> None:
        if fingerprint(key) in self.revoked():
            raise KeyLoadError(
                f"{fingerprint(key)} was revoked. To trust it again, first delete "
                f"{self._path('revoked', key)}."
            )
        write_public_key(self._path("trusted", key), key)

    def revoke(self, key: Ed25519PublicKey) -> None:
        """Stop trusting a key, for all that it ever signed."""
        if self.key_path.exists() and public_half(self.key_path) == key:
            raise KeyLoadError("That key still signs new runs. Run `aro keys rotate` first.")
        write_public_key(self._path("revoked", key), key)
        self._path("trusted", key).unlink(missing_ok=True)

    def _new_key(self, *, replace: bool) -> Ed25519PublicKey:
        key = Ed25519PrivateKey.generate()
        public = key.public_key()
        keep_out_of_git(self.home, names=[self.key_path.name])
        with _writing():
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.trust(public)  # First, so that nobody can sign with a key that is not yet trusted.
        try:
            write_private_key(self.key_path, key, replace=replace)
        except KeyLoadError:
            self._path("trusted", public).unlink()
            raise
        return public

    def _keys(self, folder: str) -> dict[str, Ed25519PublicKey]:
        keys = {}
        for path in sorted((self.home / folder).glob("*.pem")):
            try:
                key = load_public_key(path)
            except KeyLoadError:
                if path.exists():
                    raise
                continue  # The loser of a race to make the first key took its own away again.
            keys[fingerprint(key)] = key
        return keys

    def _path(self, folder: str, key: Ed25519PublicKey) -> Path:
        return self.home / folder / f"{key.public_bytes_raw().hex()}.pem"


def load_signer(
    signing_key: SigningKey | None = None, *, passphrase: str | None = None, create: bool = True
) -> Signer:
    """The signer for `signing_key`, else for `ARO_SIGNING_KEY`, else the user's own key."""
    if signing_key is None:
        signing_key = os.environ.get("ARO_SIGNING_KEY") or Keyring().ensure_key(create=create)
    return read_signer(signing_key, passphrase=passphrase)


def write_private_key(
    path: StrPath, key: Ed25519PrivateKey, *, passphrase: str | None = None, replace: bool = False
) -> None:
    encryption = (
        serialization.BestAvailableEncryption(passphrase.encode())
        if passphrase
        else serialization.NoEncryption()
    )
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    with _writing():
        write_file(
            regular_file(path),
            [key.private_bytes(pem, pkcs8, encryption)],
            rename=None if replace else rename_if_new,
        )


def write_public_key(path: StrPath, key: Ed25519PublicKey) -> None:
    with _writing():
        write_file(regular_file(path), [public_pem(key).encode()])


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise KeyLoadError(f"Cannot write a key: {error}.") from error
