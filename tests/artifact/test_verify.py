import io
import json
import stat
from hashlib import sha256

import pytest
import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from langchain_aro.artifact import transcript
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.seal import statement_of
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.signing.keys import fingerprint, public_pem
from langchain_aro.artifact.verify import read_verified, verify_artifact, verify_stored
from tests.artifact.runs import Run, edit, load


def test_an_untouched_artifact_verifies(artifact, run):
    report, events = read_verified(artifact)
    assert (report.ok, report.status, report.errors) == (True, "verified", [])
    assert (report.event_count, report.withheld, report.run_status) == (10, 0, "completed")
    assert report.signer == fingerprint(load_signer().public_key())
    assert report.execution_hash == run.transcript.execution_hash
    assert events == [json.loads(line) for line in run.lines]


def test_a_run_with_no_events_verifies(path):
    assert verify_artifact(Run().write(path))


def test_the_file_is_private_and_has_an_event_per_line(artifact, run):
    assert stat.S_IMODE(artifact.stat().st_mode) == 0o600
    assert [line.rstrip(b",") for line in artifact.read_bytes().splitlines()[1:-1]] == run.lines


def test_a_failed_write_leaves_the_old_file(artifact, run):
    before = artifact.read_bytes()
    with pytest.raises(ArtifactError, match="covers 10 events, but 9"):
        run.write(artifact, run.lines[:9])
    assert artifact.read_bytes() == before
    assert not list(artifact.parent.glob(".*"))


def test_bare_is_not_misled_by_content_that_looks_like_values():
    event = {"payload": {"a": 1, "values": [1]}, "timestamp": "t", "type": ',"values":['}
    full = {**event, "values": [["s", {"a": 1, "values": [2]}]]}
    assert transcript.bare(rfc8785.dumps(full)) == rfc8785.dumps(event)
    assert transcript.bare(rfc8785.dumps(event)) == rfc8785.dumps(event)


def change_value(document):
    document["events"][4]["values"][0][1]["amount"] = 5000


def change_value_and_digest(document):
    change_value(document)
    event = document["events"][4]
    event["digests"][0] = sha256(rfc8785.dumps(event["values"][0])).hexdigest()


def change_two(document):
    change_value(document)
    document["events"][2]["type"] = "other"


@pytest.mark.parametrize(
    ("change", "event", "words"),
    [
        (change_value, 4, "A value in event 4"),
        (change_value_and_digest, 4, "Event 4"),
        (change_two, 2, "Event 2"),
        (lambda d: d["events"][7]["payload"].update(name="x"), 7, "Event 7"),
        (lambda d: d["events"].insert(2, d["events"].pop(3)), 2, "Event 2"),
        (lambda d: d["events"].pop(0), 0, "the file has 9"),
        (lambda d: d["events"].pop(), 9, "were cut"),
        (lambda d: d["events"].append(d["events"][0]), 10, "were added"),
        (lambda d: d["events"][3].pop("values"), 3, "A value"),
        (lambda d: d["events"][3]["values"].append(None), 3, "A value"),
        (lambda d: d.update(project="bank"), None, "project is 'bank', but 'shop'"),
        (lambda d: d.update(execution_hash="0" * 64), None, "execution_hash"),
    ],
)
def test_an_edit_is_caught_and_located(artifact, change, event, words):
    report, events = read_verified(edit(artifact, change))
    assert (report.ok, report.status, report.first_bad_event) == (False, "tampered", event)
    assert words in report.errors[0]
    assert not report.intact
    assert events == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"amount":603', b'"amount":5000,"amount":603'),
        (b'"number":3', b'"number":9,"number":3'),
        (b'"number":3', b'"\\u006eumber":9,"number":3'),
        (b'"type":"custom"', b'"type":"x","type":"custom"'),
        (b'"project":', b'"project":"bank","project":'),
        (b'"seal":', b'"seal":null,"seal":'),
        (b'"keyid":', b'"keyid":"x","keyid":'),
        (b'"version":', b'"events":[],"version":'),
        (b'"seal":', b'"approved":true,"seal":'),
        (b'"x":null', b'"x":1e999'),
        (b'"x":null', b'"x":NaN'),
        (b'"x":null', b'"x":"\\ud800"'),
        (b'"name":"step"', b'"name":"st\xffp"'),
    ],
)
def test_text_with_two_readings_is_refused(artifact, old, new):
    artifact.write_bytes(artifact.read_bytes().replace(old, new, 1))
    assert verify_artifact(artifact).status == "malformed"


def test_nothing_may_follow_the_seal(artifact, run):
    artifact.write_bytes(artifact.read_bytes() + run.lines[0])
    assert verify_artifact(artifact).status == "malformed"


@pytest.mark.parametrize("cut", [0, 3])
def test_a_long_run_locates_an_edit_within_a_stride(path, monkeypatch, cut):
    monkeypatch.setattr(transcript, "MAX_MARKS", 8)
    run = Run().fill(37)
    assert statement_of(run.seal()).stride == 8

    def change(document):
        document["events"][21]["type"] = "other"
        del document["events"][37 - cut :]

    report = verify_artifact(edit(run.write(path), change))
    assert report.first_bad_event == 16
    assert "events 16 to 23" in report.errors[0]


def test_intact_and_trusted_are_told_apart(run, path):
    stranger = Ed25519PrivateKey.generate()
    run.seal(signer=stranger)
    report, events = read_verified(run.write(path))
    assert (report.ok, report.intact, report.status) == (False, True, "untrusted_signer")
    assert "aro keys trust" in report.errors[0]
    assert events == []
    assert not verify_artifact(path, allow_unsigned=True).ok
    assert verify_artifact(path, trusted_keys=[stranger.public_key()]).ok
    assert verify_artifact(path, trusted_keys=public_pem(stranger.public_key())).ok


@pytest.mark.parametrize("keys", [[], [Ed25519PrivateKey.generate().public_key()]])
def test_given_keys_replace_the_list(artifact, keys):
    assert verify_artifact(artifact, trusted_keys=keys).status == "untrusted_signer"


def test_a_stranger_cannot_borrow_a_trusted_name(artifact, tmp_path):
    genuine, forged = load(artifact), Run("run-1").fill()
    forged.seal(signer=Ed25519PrivateKey.generate())
    forged.write(artifact)
    keyid = genuine["seal"]["signatures"][0]["keyid"]
    edit(artifact, lambda d: d["seal"]["signatures"][0].update(keyid=keyid))
    assert verify_artifact(artifact).status == "tampered"
    edit(artifact, lambda d: d.update(public_key=genuine["public_key"]))
    assert verify_artifact(artifact).status == "tampered"


def test_a_stripped_signature_is_unsigned(artifact):
    edit(artifact, lambda d: d["seal"]["signatures"].clear())
    report = verify_artifact(artifact)
    assert (report.ok, report.status, report.signer) == (False, "unsigned", None)
    assert verify_artifact(artifact, allow_unsigned=True).ok


def test_pins_refuse_another_genuine_run(artifact):
    assert verify_artifact(artifact, project="shop", run_id="run-1").ok
    assert "not 'run-2'" in verify_artifact(artifact, run_id="run-2").errors[0]
    assert not verify_artifact(artifact, project="").ok


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"PK\x03\x04", "not an artifact"),
        (b"[1]", "not an artifact"),
        (b'{"name": "x"}', "not an artifact"),
        (b'{\n"name": "x"\n}', "not an artifact"),
        (b'{"version":"2.0.0","events":[]}', "Upgrade"),
        (b'{"version":1,"events":[]}', "no version"),
        (b'{\n"version":\n?}', "line 3"),
        (b"\xff\xfe{\x00\x00\xd8x\x00", "not valid text"),
    ],
)
def test_a_foreign_file_gets_a_report(content, words):
    report = verify_artifact(io.BytesIO(content))
    assert report.status == "malformed"
    assert words in report.errors[0]


def test_a_missing_file_or_a_folder_gets_a_report(tmp_path):
    assert "No such file" in verify_artifact(tmp_path / "none.json").errors[0]
    assert verify_artifact(tmp_path).status == "malformed"


@pytest.mark.parametrize("source", [None, b"{}", io.StringIO("{}")])
def test_what_is_neither_path_nor_binary_stream_is_a_type_error(source):
    with pytest.raises(TypeError, match="a path or a binary stream"):
        verify_artifact(source)


def test_a_file_cut_anywhere_is_malformed(path):
    text = Run().fill(2).write(path).read_bytes().rstrip()
    assert {verify_artifact(io.BytesIO(text[:n])).status for n in range(len(text))} == {"malformed"}


def test_a_stream_needs_only_read(artifact, monkeypatch):
    monkeypatch.setattr("langchain_aro.artifact.encoding.read._CHUNK_BYTES", 200)

    class Trickle:
        def __init__(self, data):
            self._data = io.BytesIO(data)

        def read(self, size):
            return self._data.read(1)

    text = artifact.read_text("utf-8").replace("\n", "\r\n\r\n")
    assert verify_artifact(Trickle(text.encode())).ok
    assert verify_artifact(Trickle(text.encode("utf-16"))).ok


def test_a_stored_run_verifies_without_a_file(run):
    assert verify_stored(run.seal(), run.lines).ok
    assert verify_stored(run.sealed, run.lines[:5]).first_bad_event == 5
    assert verify_stored(b"{", run.lines).status == "malformed"


def legacy(**payload):
    run = {
        "version": "0.1.0",
        "project": "demo",
        "run_id": "old",
        "created_at": "2026-03-08T00:00:00Z",
        "events": [{"type": "input", "timestamp": "2026-03-08T00:00:00Z", "payload": payload}],
    }
    hashed = json.dumps(run, sort_keys=True, separators=(",", ":")).encode()
    return {**run, "execution_hash": sha256(hashed).hexdigest()}


@pytest.mark.parametrize("value", ["héllo 🙂", 1.0, 1e-7, float("nan"), "\ud800", 10**30])
@pytest.mark.parametrize("indent", [None, 2])
def test_format_0_1_reads_as_unsigned(value, indent):
    text = json.dumps(legacy(value=value, n=1), indent=indent).encode()
    report = verify_artifact(io.BytesIO(text))
    assert (report.ok, report.status, report.event_count) == (False, "unsigned", 1)
    assert verify_artifact(io.BytesIO(text), allow_unsigned=True).ok
    assert not verify_artifact(io.BytesIO(text), allow_unsigned=True, project="other").ok
    for edited in (b'"n": 2', b'"n": 2, "n": 1'):
        changed = io.BytesIO(text.replace(b'"n": 1', edited))
        assert not verify_artifact(changed, allow_unsigned=True).intact
