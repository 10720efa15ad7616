import json
import shutil
import stat
import subprocess
import sys
from base64 import b64decode

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from langchain_aro.artifact.signing.keyring import Keyring, load_signer
from langchain_aro.artifact.signing.keys import KeyLoadError, fingerprint, load_public_key
from langchain_aro.artifact.verify import verify_artifact
from tests.artifact.runs import Run, edit, load


def shell(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"needs {command[0]}")
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def make_pair(tool, path, passphrase="", kind="ed25519"):
    """A pair from a stock tool, in `path` and beside it."""
    public = path.with_suffix(".pub")
    if tool == "ssh":
        shell("ssh-keygen", "-t", kind, "-a", "1", "-N", passphrase, "-f", path)
    else:
        lock = ["-aes256", "-pass", f"pass:{passphrase}"] if passphrase else []
        shell("openssl", "genpkey", "-algorithm", kind, "-out", path, *lock)
        shell(
            "openssl",
            "pkey",
            "-in",
            path,
            "-passin",
            f"pass:{passphrase}",
            "-pubout",
            "-out",
            public,
        )
    return path, public


def test_the_first_key_is_private_announced_and_trusted(caplog):
    name = fingerprint(load_signer().public_key())
    assert fingerprint(load_signer().public_key()) == name
    assert caplog.text.count(name) == 1
    assert list(Keyring().trusted()) == [name]
    assert stat.S_IMODE(Keyring().key_path.stat().st_mode) == 0o600


def test_racing_processes_share_one_key():
    script = (
        "from langchain_aro.artifact.signing.keyring import *;"
        "print(flush=True); input(); print(fingerprint(load_signer().public_key()))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    workers = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(6)]
    for worker in workers:
        worker.stdout.readline()
    for worker in workers:
        worker.stdin.write("\n")
    names = {worker.communicate()[0].strip() for worker in workers}
    assert names == set(Keyring().trusted())
    assert len(names) == 1


def test_an_unwritable_home_says_what_to_set(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ARO_HOME", str(tmp_path / "file" / "home"))
    with pytest.raises(KeyLoadError, match="Set ARO_SIGNING_KEY"):
        load_signer()


@pytest.mark.parametrize("tool", ["ssh", "openssl"])
def test_stock_keys_load_in_every_form(tool, tmp_path, monkeypatch):
    private, public = make_pair(tool, tmp_path / "key")
    key, text = load_public_key(public), private.read_text()
    assert load_public_key(public.read_text()) == key
    forms = [private, str(private), text, text.encode(), text.replace("\n", "\\n")]
    forms += [text.replace("\n", "\r\n").encode(name) for name in ("utf-8-sig", "utf-16")]
    assert all(load_signer(form).public_key() == key for form in forms)
    monkeypatch.setenv("ARO_SIGNING_KEY", text)
    assert load_signer().public_key() == key


@pytest.mark.parametrize("tool", ["ssh", "openssl"])
def test_passphrases(tool, tmp_path, monkeypatch):
    private, public = make_pair(tool, tmp_path / "key", "open sesame")
    with pytest.raises(KeyLoadError, match="needs a passphrase"):
        load_signer(private)
    with pytest.raises(KeyLoadError, match="does not open with this passphrase"):
        load_signer(private, passphrase="wrong")
    monkeypatch.setenv("ARO_SIGNING_KEY_PASSPHRASE", "open sesame")
    assert load_signer(private).public_key() == load_public_key(public)
    assert load_signer(make_pair(tool, tmp_path / "plain")[0])


def test_the_fingerprint_is_that_of_ssh_keygen(tmp_path):
    _, public = make_pair("ssh", tmp_path / "key")
    assert fingerprint(load_public_key(public)) == shell("ssh-keygen", "-lf", public).split()[1]


@pytest.mark.parametrize(("tool", "kind"), [("ssh", "ecdsa"), ("openssl", "ed448")])
def test_the_wrong_key_is_explained(tool, kind, tmp_path):
    private, public = make_pair(tool, tmp_path / "key", kind=kind)
    for load_key, key, words in [
        (load_signer, private, "an Ed25519 private key belongs here"),
        (load_public_key, public, "an Ed25519 public key belongs here"),
        (load_signer, public, "is a public key"),
        (load_public_key, private, "is a private key"),
        (load_public_key, Ed25519PrivateKey.generate(), "public key belongs here"),
        (load_signer, tmp_path / "none.pem", "none.pem: No such file"),
        (load_signer, b"hello", "not a key"),
        (load_signer, 7, "int cannot sign"),
    ]:
        with pytest.raises(KeyLoadError, match=words):
            load_key(key)


def test_a_mangled_secret_stays_out_of_the_message(tmp_path):
    text = make_pair("openssl", tmp_path / "key")[0].read_text()
    body = text.splitlines()[1]
    for mangled in (body, text[:-20], text.replace("-----BEGIN", "")):
        with pytest.raises(KeyLoadError) as caught:
            load_signer(mangled)
        assert body[-20:] not in str(caught.value)


class Remote:
    max_message_bytes = 4096

    def __init__(self):
        self.key = Ed25519PrivateKey.generate()

    def public_key(self):
        return self.key.public_key()

    def sign(self, data):
        assert len(data) <= self.max_message_bytes
        return self.key.sign(data)


def test_a_remote_signer_with_a_small_limit_seals_a_long_run(path):
    remote, run = Remote(), Run().fill(1000)
    run.seal(signer=remote)
    assert verify_artifact(run.write(path), trusted_keys=[remote.public_key()]).ok
    assert json.loads(b64decode(load(path)["seal"]["payload"]))["predicate"]["stride"] == 4
    assert verify_artifact(edit(path, lambda d: d["events"].pop(502))).first_bad_event == 500


def test_a_bad_signature_never_gets_into_a_seal(run):
    remote = Remote()
    remote.sign = Ed25519PrivateKey.generate().sign
    with pytest.raises(KeyLoadError, match="does not match its public key"):
        run.seal(signer=remote)


def test_showing_a_key_never_creates_one(aro):
    result = aro("keys", "show")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "aro keys create" in result.stderr
    assert not Keyring().home.exists()


def test_rotating_and_revoking(aro, tmp_path):
    assert aro("keys", "create").stdout.strip() in Keyring().trusted()
    assert "rotate" in aro("keys", "create").output
    old_run = Run().write(tmp_path / "old.json")
    old_name, old_pem = verify_artifact(old_run).signer, aro("keys", "show").stdout
    assert "rotate" in aro("keys", "revoke", old_name).output
    assert aro("keys", "rotate").exit_code == 0
    new_run = Run().write(tmp_path / "new.json")
    assert aro("verify", old_run, new_run).exit_code == 0

    assert aro("keys", "revoke", old_name).exit_code == 0
    assert "was revoked" in verify_artifact(old_run).errors[0]
    assert "was revoked" in aro("keys", "trust", old_pem.join(["\n", ""])).output
    listed = {key.pop("fingerprint"): key for key in json.loads(aro("keys", "--json").stdout)}
    assert listed == {
        old_name: {"state": "revoked", "signs": False},
        verify_artifact(new_run).signer: {"state": "trusted", "signs": True},
    }


def test_handing_a_key_to_an_auditor(aro, run, path, tmp_path, monkeypatch):
    key = tmp_path / "prod.pem"
    assert aro("keys", "create", key, "--passphrase", input="pw\npw\n").exit_code == 0
    assert "exists" in aro("keys", "create", key).output
    run.seal(signer=load_signer(key, passphrase="pw"))
    run.write(path)

    monkeypatch.setenv("ARO_HOME", str(tmp_path / "auditor"))
    assert aro("verify", path).exit_code == 1
    assert aro("verify", path, "--key", f"{key}.pub").exit_code == 0
    assert "is a private key" in aro("keys", "trust", key).output
    assert not (tmp_path / "auditor").exists()
    assert aro("keys", "trust", f"{key}.pub").exit_code == 0
    assert aro("verify", path).exit_code == 0
