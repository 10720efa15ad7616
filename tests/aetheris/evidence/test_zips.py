import io
import json
import os
import random
import shutil
import subprocess
import sys
import zipfile
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from langchain_aro import AROError, ARORecorder, guarded_tool
from langchain_aro.aetheris import verify_evidence_zip, write_evidence_zip
from langchain_aro.aetheris.evidence import encode_key, layout
from tests.aetheris.runtime import RECORDING, RECORDINGS
from tests.aetheris.support import KEY, RUNTIME_KEY, refund_artifact
from tests.support import REQUEST, keyed, refund, support_agent, with_body

THEIRS = RECORDINGS / "from_runtime.zip"
ACCEPTED = RECORDINGS / "accepted_by_runtime.zip"
HOSTILE = {"messages": [{"role": "user", "content": '<a>&\u2028\u2029\b\f\x7f"\\|订单🎉'}]}


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, data)
    return buffer.getvalue()


def edited(files, name, **members):
    return files | {name: json.dumps(json.loads(files[name]) | members).encode()}


def rehashed(files):
    hashes = {
        n: sha256(d).hexdigest()
        for n, d in files.items()
        if n not in ("manifest.json", "proof.json")
    }
    return edited(files, "manifest.json", file_hashes=hashes)


def unsigned(files):
    return edited(files, "proof.json", signature="")


def replaced(files, name, old, new):
    assert old in files[name]
    return files | {name: files[name].replace(old, new, 1)}


def without(files, name):
    return {other: data for other, data in files.items() if other != name}


@pytest.fixture
def ours(recorder, tmp_path):
    write_evidence_zip(refund_artifact(recorder, request=HOSTILE).path, tmp_path / "ours.zip")
    return tmp_path / "ours.zip"


def test_our_zip_verifies_and_tells_what_the_run_did(ours):
    report = verify_evidence_zip(ours, project="shop")
    assert (report.status, report.run_status) == ("verified", "completed")
    assert [(e.tool, e.outcome) for e in report.conduct.effects] == [("refund", "done")]
    (row,) = map(json.loads, unzipped(ours)["ledger.ndjson"].splitlines())
    assert (row["tool_name"], row["committed"]) == ("refund", True)
    assert verify_evidence_zip(ours, run_id="another").status == "tampered"


def test_a_call_in_doubt_is_not_exported_as_committed(recorder):
    def declined(order_id, amount):
        raise ConnectionError

    agent = recorder.wrap(support_agent(guarded_tool(with_body(refund, declined))), "support")
    with pytest.raises(ConnectionError):
        agent.invoke(REQUEST, keyed())
    write_evidence_zip(recorder.finalize("ticket-1").path, "doubt.zip")
    row = json.loads(unzipped("doubt.zip")["ledger.ndjson"])
    assert (row["status"], row["committed"]) == ("started", False)
    assert verify_evidence_zip("doubt.zip").conduct.open == [row["idempotency_key"]]


@pytest.mark.skipif("AETHERIS_CLI" not in os.environ, reason="needs the runtime's command")
def test_the_runtimes_own_verifier_accepts_our_zip(tmp_path):
    path = tmp_path / "ours.zip"
    artifact = refund_artifact(ARORecorder("shop", signing_key=KEY), request=HOSTILE)
    key = write_evidence_zip(artifact.path, path, signing_key=KEY)

    def verify(key):
        command = [os.environ["AETHERIS_CLI"], "verify", path, "--public-key", encode_key(key)]
        return subprocess.run(command, capture_output=True, text=True)

    assert "Signature: OK" in verify(key).stdout
    assert (verify(key).returncode, verify(RUNTIME_KEY).returncode) == (0, 1)
    if RECORDING:
        shutil.copy(path, ACCEPTED)


def test_we_still_write_what_the_runtimes_verifier_accepted():
    accepted = unzipped(ACCEPTED)
    assert verify_evidence_zip(ACCEPTED, trusted_keys=KEY.public_key()).ok
    write_evidence_zip(io.BytesIO(accepted["artifact.json"]), "again.zip", signing_key=KEY)
    again = unzipped("again.zip")
    for name in "events.ndjson", "ledger.ndjson", "metadata.json":
        assert again[name] == accepted[name]
    assert verify_evidence_zip("again.zip", trusted_keys=KEY.public_key()).ok


def test_our_signature_never_vouches_for_a_bad_or_strange_artifact(recorder, tmp_path):
    stranger = ARORecorder("bank", signing_key=Ed25519PrivateKey.generate())
    forged = tmp_path / "forged.json"
    forged.write_text(refund_artifact(recorder).path.read_text().replace("refunded 600", "no"))
    for path in forged, refund_artifact(stranger).path, tmp_path / "missing.json":
        with pytest.raises(AROError, match=r"Only a verified|Cannot read"):
            write_evidence_zip(path, "out.zip")
    assert not (tmp_path / "out.zip").exists()


def test_an_artifact_cannot_be_swapped_inside_an_unsigned_zip(ours, recorder):
    other = refund_artifact(recorder, "ticket-2").path.read_bytes()
    swapped = zipped(unsigned(rehashed(unzipped(ours) | {"artifact.json": other})))
    assert verify_evidence_zip(swapped, allow_unsigned=True).status == "tampered"


def test_a_changed_zip_of_ours_is_tampered(ours):
    changed = rehashed(edited(unzipped(ours), "metadata.json", status="failed"))
    assert verify_evidence_zip(zipped(changed)).status == "tampered"


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        (lambda f: without(f, "proof.json"), "malformed", "no proof.json"),
        (lambda f: rehashed(without(f, "ledger.ndjson")), "malformed", "no ledger.ndjson"),
        (lambda f: rehashed(f | {"events.ndjson": b""}), "malformed", "no events"),
        (lambda f: f | {"extra.txt": b""}, "tampered", "does not list 'extra.txt'"),
        (lambda f: without(rehashed(f | {"x": b""}), "x"), "tampered", "not in the ZIP"),
        (lambda f: edited(f, "manifest.json", event_count=1), "tampered", "event_count"),
        (lambda f: edited(f, "manifest.json", ledger_count=9), "tampered", "ledger_count"),
        (lambda f: edited(f, "manifest.json", first_event_hash=""), "tampered", "first_event"),
        (lambda f: edited(f, "manifest.json", last_event_hash=""), "tampered", "last_event"),
        (lambda f: edited(f, "manifest.json", JOB_ID="x"), "malformed", "JOB_ID"),
        (lambda f: edited(f, "manifest.json", version="3.0"), "malformed", "version"),
        (lambda f: edited(f, "proof.json", root_hash=""), "tampered", "root_hash"),
        (lambda f: edited(f, "proof.json", job_id="another"), "tampered", "job_id"),
        (lambda f: edited(f, "metadata.json", goal="x"), "tampered", "'metadata.json'"),
        (lambda f: rehashed(edited(f, "metadata.json", goal="x")), "untrusted_signer", "changed"),
        (lambda f: replaced(f, "events.ndjson", b"plan_generated", b"x"), "tampered", "event 1"),
        (lambda f: replaced(f, "proof.json", b"{", b'{"job_id":"x",'), "malformed", "twice"),
        (
            lambda f: rehashed(
                replaced(f, "ledger.ndjson", b'"committed":true', b'"committed":false')
            ),
            "tampered",
            "ledger",
        ),
        (
            lambda f: rehashed(
                replaced(f, "ledger.ndjson", b'"idempotency_key":"', b'"idempotency_key":"x')
            ),
            "tampered",
            "ledger",
        ),
        (lambda f: f | {"manifest.json": b"[" * 100_000}, "malformed", "nested"),
        (lambda f: f | {str(n): b"" for n in range(64)}, "malformed", "at most 64 files"),
        (unsigned, "unsigned", "no signature"),
    ],
)
def test_a_change_to_the_runtimes_zip_is_named(change, status, cause):
    report = verify_evidence_zip(zipped(change(unzipped(THEIRS))), trusted_keys=RUNTIME_KEY)
    assert (report.ok, report.status) == (False, status)
    assert cause in report.errors[0]


def test_an_unsigned_zip_passes_only_when_allowed():
    assert verify_evidence_zip(zipped(unsigned(unzipped(THEIRS))), allow_unsigned=True).ok


def test_a_zip_that_was_packed_again_and_reformatted_still_verifies():
    files = edited(unzipped(THEIRS), "manifest.json")
    files["proof.json"] = b"\xef\xbb\xbf" + files["proof.json"].replace(b"\n", b"\r\n")
    repacked = zipped(dict(sorted(files.items())), zipfile.ZIP_STORED)
    assert verify_evidence_zip(repacked, trusted_keys=encode_key(RUNTIME_KEY)).ok


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_zip_with_two_readings_or_no_bound_is_refused(monkeypatch):
    files = unzipped(THEIRS)
    assert "twice" in verify_evidence_zip(zipped([*files.items(), ("proof.json", b"")])).errors[0]
    assert "deflate" in verify_evidence_zip(zipped(files, zipfile.ZIP_BZIP2)).errors[0]
    monkeypatch.setattr(layout, "MAX_BYTES", 100_000)
    assert "100,000" in verify_evidence_zip(zipped(files | {"big": bytes(100_000)})).errors[0]
    assert "100,000" in verify_evidence_zip(io.BytesIO(bytes(100_001))).errors[0]


def test_damage_anywhere_gives_a_report_and_never_other_content():
    original, rng = THEIRS.read_bytes(), random.Random(7)
    for _ in range(1500):
        data = bytearray(original)
        data[rng.choice([rng.randrange(len(data)), -rng.randrange(1, 330)])] ^= rng.randrange(
            1, 256
        )
        if verify_evidence_zip(bytes(data), trusted_keys=RUNTIME_KEY).ok:
            assert unzipped(io.BytesIO(data)) == unzipped(THEIRS)


@pytest.mark.parametrize(
    ("written", "hashed"),
    [
        ("2026-01-01T00:00:00.120000Z", "2026-01-01T00:00:00.12Z"),
        ("2026-01-01T00:00:10.000+00:00", "2026-01-01T00:00:10Z"),
        ("2026-01-01T00:00:00.000000001+08:00", "2026-01-01T00:00:00.000000001+08:00"),
    ],
)
def test_times_are_hashed_as_go_prints_them(written, hashed):
    assert layout.go_time(written) == hashed


def test_checking_a_zip_loads_neither_langchain_nor_a_server():
    code = "import sys, langchain_aro.aetheris.evidence; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"langchain_core", "starlette", "httpx", "sqlite_utils"}.intersection(loaded)


def test_aro_export_writes_a_zip_that_can_withhold(aro, recorder):
    run_id = refund_artifact(recorder).run_id
    options = "--format", "aetheris", "--withhold-text", "A1", "--by", "legal"
    assert aro("export", run_id, "-o", "run.zip", *options).exit_code == 0
    report = verify_evidence_zip("run.zip")
    assert report.ok
    assert report.withheld
    assert b"order A1" not in b"".join(unzipped("run.zip").values())


def test_aro_verify_checks_zips_from_either_side(aro, ours):
    assert "refund" in aro("verify", ours).stdout
    trusting, wary = aro("verify", THEIRS, "--key", encode_key(RUNTIME_KEY)), aro("verify", THEIRS)
    assert (trusting.exit_code, wary.exit_code) == (0, 1)
    assert "untrusted_signer" in wary.stdout
