"""`aro keys`: your signing key, and the keys that you trust."""

import os
from pathlib import Path

import click
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from langchain_aro.artifact.signing.keyring import (
    Keyring,
    load_signer,
    write_private_key,
    write_public_key,
)
from langchain_aro.artifact.signing.keys import (
    KeyLoadError,
    fingerprint,
    load_public_key,
    public_half,
    public_pem,
)
from langchain_aro.cli.terminal import print_json, print_line, safe


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
@click.pass_context
def keys(context: click.Context, as_json: bool) -> None:
    """List, create, trust, rotate and revoke keys."""
    if context.invoked_subcommand:
        return
    keyring = Keyring()
    states = dict.fromkeys(keyring.trusted(), "trusted")
    states |= dict.fromkeys(keyring.revoked(), "revoked")
    own = None
    if os.environ.get("ARO_SIGNING_KEY") or keyring.key_path.exists():
        own = fingerprint(load_signer().public_key())
        states.setdefault(own, "untrusted")
    if as_json:
        print_json([{"fingerprint": k, "state": s, "signs": k == own} for k, s in states.items()])
        return
    print_line(
        f"Keys in {safe(keyring.home)}" + ("" if states else ": none. Run `aro keys create`.")
    )
    for name, state in states.items():
        print_line(f"  {name}  {state}{', signs new runs' if name == own else ''}")


@keys.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--passphrase", is_flag=True, help="Ask for a passphrase that protects FILE.")
def create(file: Path | None, passphrase: bool) -> None:
    """Create and trust a key: your own, or a pair in FILE and FILE.pub."""
    keyring = Keyring()
    if file is None:
        if passphrase:
            raise click.UsageError("--passphrase needs a FILE. Name that in ARO_SIGNING_KEY.")
        if keyring.key_path.exists():
            raise KeyLoadError(f"{keyring.key_path} exists. `aro keys rotate` replaces it.")
        print_line(fingerprint(public_half(keyring.ensure_key())))
        return
    if file == Path("-"):
        raise click.UsageError("A private key is never printed. Name a file for it.")
    public_file = file.with_name(f"{file.name}.pub")
    for path in (file, public_file):
        if path.exists():
            raise KeyLoadError(f"{path} exists. Choose another name.")
    secret = None
    if passphrase:
        secret = click.prompt("Passphrase", hide_input=True, confirmation_prompt=True)
    key = Ed25519PrivateKey.generate()
    write_private_key(file, key, passphrase=secret)
    write_public_key(public_file, key.public_key())
    keyring.trust(key.public_key())
    print_line(f"Created and trusted {fingerprint(key.public_key())}")
    print_line(f"Sign with ARO_SIGNING_KEY={safe(file)}, and hand out {safe(public_file)}.")


@keys.command()
@click.argument("file", required=False)
def show(file: str | None) -> None:
    """Print the public half of your signing key, or of the key in FILE."""
    key = public_half(file) if file else load_signer(create=False).public_key()
    print_line(public_pem(key).rstrip())
    print_line(fingerprint(key), err=True)


@keys.command()
@click.argument("public_key")
def trust(public_key: str) -> None:
    """Trust what this key signs. Get it from its owner, never from an artifact."""
    key = load_public_key(public_key)
    Keyring().trust(key)
    print_line(f"Trusted {fingerprint(key)}")


@keys.command()
def rotate() -> None:
    """Replace your signing key. What the old one signed still verifies."""
    if os.environ.get("ARO_SIGNING_KEY"):
        raise KeyLoadError(
            "ARO_SIGNING_KEY chooses the key here. Run `aro keys create FILE` and point it there."
        )
    print_line(f"Created and trusted {fingerprint(Keyring().rotate())}")
    print_line("Restart your workers, and send `aro keys show` to those who verify your runs.")


@keys.command()
@click.argument("key")
def revoke(key: str) -> None:
    """Stop trusting a key, given its fingerprint or its public file, for all that it signed."""
    keyring = Keyring()
    known = keyring.trusted() | keyring.revoked()
    if key.startswith("SHA256:") and key not in known:
        raise KeyLoadError(f"{key} is not in your list. `aro keys` shows it.")
    public = known.get(key) or load_public_key(key)
    keyring.revoke(public)
    print_line(f"Revoked {fingerprint(public)}")
