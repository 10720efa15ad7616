"""Real artifacts, checked by other people's code, as docs/format.md says to."""

import json
import re
import shutil
import subprocess
from base64 import b64decode
from hashlib import sha256

import jsonschema
import pytest
import rfc8785
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from langchain_core.runnables import RunnableLambda
from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import VerificationError
from securesystemslib.signer import SSlibKey

from langchain_aro.artifact.amend import withhold_in_file
from langchain_aro.artifact.head import sign_head
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.signing.keys import public_pem
from langchain_aro.artifact.withholding import sign_withholding
from tests.artifact.recorded import recorder_in
from tests.artifact.runs import HEADER, edit, load
from tests.support import ROOT

DOCS = ROOT / "docs"


def digest(value):
    return sha256(rfc8785.dumps(value)).hexdigest()


def statement_in(signed):
    return json.loads(b64decode(signed["seal"]["payload"]))


@pytest.fixture
def awkward(tmp_path):
    recorder = recorder_in(tmp_path)
    value = [1.0, -0.0, 1e-7, 5e-6, 1e20, 2**53, 0.1, {"🙂": 1, "\uff21": 2}, "é\u2028\ud800\x00"]
    RunnableLambda(lambda x: x).invoke(value, {"callbacks": [recorder.callback_handler()]})
    return recorder.finalize().path


@pytest.mark.parametrize("fixture", ["recorded", "awkward"])
def test_rfc8785_gives_the_same_hashes_and_marks(fixture, request):
    document = load(request.getfixturevalue(fixture))
    running, marks = sha256(rfc8785.dumps({k: document[k] for k in HEADER}) + b"\n"), b""
    for event in document["events"]:
        assert list(map(digest, event.pop("values", []))) == event.get("digests", [])
        running.update(rfc8785.dumps(event) + b"\n")
        marks += running.digest()[:8]
    statement = statement_in(document)
    assert statement["subject"][0]["digest"]["sha256"] == running.hexdigest()
    assert b64decode(statement["predicate"]["marks"]) == marks
    assert b64decode(document["seal"]["payload"]) == rfc8785.dumps(statement)


def test_links_are_as_documented(recorded):
    document = load(recorded)
    first, second = document["superseded"]
    predicate = statement_in(document)["predicate"]
    assert second["supersedes"] == second["log"]["prev"] == digest(first)
    assert predicate["supersedes"] == predicate["log"]["prev"] == digest(second)


def test_securesystemslib_checks_the_seal(recorded):
    seal, pem = load(recorded)["seal"], public_pem(load_signer().public_key())
    key = SSlibKey.from_crypto(load_pem_public_key(pem.encode()), seal["signatures"][0]["keyid"])
    envelope = Envelope.from_dict(seal)
    assert envelope.verify([key], 1)
    envelope.payload += b" "
    with pytest.raises(VerificationError):
        envelope.verify([key], 1)


@pytest.mark.skipif(not shutil.which("jq"), reason="needs jq")
@pytest.mark.parametrize(
    "change",
    [
        None,
        lambda d: d["events"].pop(),
        lambda d: d["events"][0]["values"][0].append(1),
        lambda d: d["seal"]["signatures"][0].update(sig="A" * 86 + "=="),
    ],
)
def test_the_documented_jq_and_openssl_commands(recorded, tmp_path, change):
    script = re.search(r"```sh\n(.*?)```", (DOCS / "format.md").read_text("utf-8"), re.S)[1]
    shutil.copy(edit(recorded, change) if change else recorded, tmp_path / "run.json")
    (tmp_path / "signer.pub").write_text(public_pem(load_signer().public_key()))
    result = subprocess.run(["sh", "-ec", script], cwd=tmp_path, capture_output=True)
    assert (result.returncode == 0) == (change is None), result


def test_openssl_checks_the_signature(recorded, tmp_path):
    seal = load(recorded)["seal"]
    kind, payload = seal["payloadType"].encode(), b64decode(seal["payload"])
    (tmp_path / "data").write_bytes(
        b"DSSEv1 %d %b %d %b" % (len(kind), kind, len(payload), payload)
    )
    (tmp_path / "sig").write_bytes(b64decode(seal["signatures"][0]["sig"]))
    (tmp_path / "key").write_text(public_pem(load_signer().public_key()))
    command = "openssl pkeyutl -verify -pubin -inkey key -rawin -in data -sigfile sig"
    assert subprocess.run(command.split(), cwd=tmp_path).returncode == 0


def test_the_schema_fits_all_that_is_written(recorded, run, tmp_path):
    schema = json.loads((DOCS / "artifact.schema.json").read_text())

    def fits(instance, name=None):
        part = {"$defs": schema["$defs"], "$ref": f"#/$defs/{name}"} if name else schema
        return jsonschema.Draft202012Validator(part).is_valid(instance)

    jsonschema.Draft202012Validator.check_schema(schema)
    signer, path = load_signer(), run.write(tmp_path / "erased.json")
    said = sign_withholding(run.header, [1], action="erased", by="a", reason="", signer=signer)
    withhold_in_file(path, said)
    assert fits(load(recorded))
    assert fits(load(path))
    assert fits(statement_in(load(recorded)), "run_statement")
    assert fits(statement_in(json.loads(said)), "withholding_statement")
    assert fits(statement_in(json.loads(sign_head(run.sealed, signer))), "head_statement")
    assert not fits({**load(path), "extra": 1})
    assert not fits(load(edit(path, lambda d: d["events"][0].pop("values"))))
