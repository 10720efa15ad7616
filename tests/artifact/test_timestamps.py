"""Against a real RFC 3161 authority: `openssl ts` behind a loopback server."""

import random
import shutil
import subprocess
import threading
from base64 import b64decode, b64encode
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from langchain_aro.artifact.amend import timestamp_file, withhold_in_file
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.verify import verify_artifact
from langchain_aro.artifact.withholding import sign_withholding
from langchain_aro.errors import AROError
from tests.artifact.runs import Run, edit, load

CONFIG = """
[tsa]
default_tsa = local
[local]
serial = serial
signer_cert = tsa.pem
signer_key = tsa.key
signer_digest = sha256
default_policy = 1.2.3.4
digests = %s
"""


def openssl(folder, command):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("authority")
    (folder / "good.cnf").write_text(CONFIG % "sha256")
    (folder / "refusing.cnf").write_text(CONFIG % "sha512")
    new = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc"
    for name in ("root", "other"):
        openssl(folder, f"{new} -subj /CN={name} -keyout {name}.key -out {name}.pem")
    openssl(
        folder,
        f"{new} -subj /CN=tsa -keyout tsa.key -out tsa.pem -CA root.pem -CAkey root.key"
        " -addext extendedKeyUsage=critical,timeStamping -addext basicConstraints=CA:FALSE",
    )
    openssl(
        folder,
        f"{new} -subj /CN=middle -keyout middle.key -out middle.pem -CA root.pem -CAkey root.key",
    )
    openssl(
        folder,
        "req -x509 -newkey rsa:2048 -noenc -subj /CN=leaf -keyout leaf.key -out leaf.pem"
        " -CA middle.pem -CAkey middle.key"
        " -addext extendedKeyUsage=critical,timeStamping -addext basicConstraints=CA:FALSE",
    )
    alone = (CONFIG % "sha256").replace("= tsa.", "= leaf.")
    (folder / "alone.cnf").write_text(alone)
    (folder / "chained.cnf").write_text(f"{alone}certs = middle.pem\n")
    return folder


@pytest.fixture(scope="module")
def authority(folder):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            (folder / "query").write_bytes(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path in ("/good", "/refusing", "/alone", "/chained"):
                openssl(
                    folder, f"ts -reply -config {self.path[1:]}.cnf -queryfile query -out reply"
                )
            self.send_response(503 if self.path == "/down" else 200)
            self.end_headers()
            self.wfile.write(b"<html>" if self.path == "/page" else (folder / "reply").read_bytes())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_timestamp_dates_the_seal(aro, run, artifact, authority, folder):
    root, before = folder / "root.pem", datetime.now(UTC).replace(microsecond=0)
    assert verify_artifact(artifact, timestamp_roots=root).status == "incomplete"
    assert aro("timestamp", artifact, "--authority", f"{authority}/good").exit_code == 0
    unchecked = verify_artifact(artifact)
    assert (unchecked.ok, unchecked.timestamps, unchecked.sealed_before) == (True, 1, None)

    said = sign_withholding(
        run.header, [0], action="erased", by="a", reason="", signer=load_signer()
    )
    withhold_in_file(artifact, said)
    report = verify_artifact(artifact, timestamp_roots=[root])
    assert report.ok
    assert before <= datetime.fromisoformat(report.sealed_before) <= datetime.now(UTC)
    assert "no later than" in aro("verify", artifact, "--timestamp-root", root).output

    document = load(artifact)
    (folder / "token").write_bytes(b64decode(document["timestamps"][0]))
    (folder / "signature").write_bytes(b64decode(document["seal"]["signatures"][0]["sig"]))
    openssl(folder, "ts -verify -in token -data signature -CAfile root.pem")


def test_a_timestamp_holds_only_for_its_seal_and_authority(artifact, authority, folder):
    timestamp_file(artifact, f"{authority}/good")
    assert not verify_artifact(artifact, timestamp_roots=[folder / "other.pem"]).ok
    for tokens in (load(artifact)["timestamps"], ["AAAA"]):
        edit(Run().write(artifact), lambda d, tokens=tokens: d.update(timestamps=tokens))
        assert verify_artifact(artifact, timestamp_roots=[folder / "root.pem"]).status == "tampered"


def test_a_reply_with_an_rsa_leaf_and_an_intermediate_is_taken(artifact, authority, folder):
    timestamp_file(artifact, f"{authority}/chained")
    assert verify_artifact(artifact, timestamp_roots=folder / "root.pem").sealed_before
    assert b64decode(load(artifact)["timestamps"][0]) == (folder / "reply").read_bytes()


def test_a_timestamp_that_lacks_its_intermediate_is_no_tampering(artifact, authority, folder):
    timestamp_file(artifact, f"{authority}/alone")
    chain = [folder / "root.pem", folder / "middle.pem"]
    report = verify_artifact(artifact, timestamp_roots=chain[0])
    assert (report.status, report.intact, report.sealed_before) == ("incomplete", True, None)
    assert "intermediate" in report.errors[0]
    assert verify_artifact(artifact, timestamp_roots=chain).ok


def test_a_damaged_token_never_gives_another_time(run, tmp_path, authority, folder):
    path, rng = run.write(tmp_path / "run.json"), random.Random(1)
    timestamp_file(path, f"{authority}/good")
    token = b64decode(load(path)["timestamps"][0])
    time = verify_artifact(path, timestamp_roots=folder / "root.pem").sealed_before
    for _ in range(200):
        at = rng.randrange(len(token))
        damaged = b64encode(token[:at] + rng.randbytes(1) + token[at + 1 :]).decode()
        edit(path, lambda d, damaged=damaged: d.update(timestamps=[damaged]))
        report = verify_artifact(path, timestamp_roots=folder / "root.pem")
        assert report.sealed_before == (time if report.ok else None)


@pytest.mark.parametrize(
    ("route", "words"),
    [("down", "503"), ("page", "no timestamp"), ("refusing", "no timestamp"), ("stale", "another")],
)
def test_a_bad_reply_changes_nothing(artifact, authority, route, words):
    timestamp_file(artifact, f"{authority}/good")
    before = artifact.read_bytes()
    with pytest.raises(AROError, match=words):
        timestamp_file(artifact, f"{authority}/{route}")
    assert artifact.read_bytes() == before
