import json
import random

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from langchain_aro.artifact.amend import header_of, withhold_in_file
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.signing.keyring import Keyring, load_signer
from langchain_aro.artifact.verify import read_verified, verify_artifact, verify_stored
from langchain_aro.artifact.withholding import Ranges, null_values, sign_withholding, values_under
from tests.artifact.runs import Run, edit


def erasure(run, values, signer=None):
    return sign_withholding(
        run.header,
        values,
        action="erased",
        by="privacy",
        reason="request",
        signer=load_signer(signer),
    )


def without(run, path, values, *statements):
    return run.write(path, list(null_values(run.lines, values)), withholdings=statements)


def test_withheld_values_are_gone_and_the_seal_holds(run, path):
    report = verify_artifact(without(run, path, {2, 3, 7}, erasure(run, {7, 3, 2})))
    assert (report.status, report.withheld) == ("verified", 3)
    (said,) = report.withholdings
    assert (said.action, said.by, said.values) == ("erased", "privacy", [(2, 4), (7, 8)])
    assert b'"amount":602' not in path.read_bytes()
    assert b'"amount":604' in path.read_bytes()


def test_a_null_that_nobody_signed_for_is_incomplete(run, path):
    assert verify_artifact(without(run, path, {2})).status == "incomplete"
    report = verify_artifact(without(run, path, {2, 3}, erasure(run, {2})))
    assert (report.ok, report.status, report.withheld) == (False, "incomplete", 2)
    edit(path, lambda d: d["seal"]["signatures"].clear())
    assert not verify_artifact(path, allow_unsigned=True).ok


def test_only_a_trusted_statement_counts(run, path):
    officer = Ed25519PrivateKey.generate()
    report = verify_artifact(without(run, path, {2}, erasure(run, {2}, officer)))
    assert report.status == "incomplete"
    assert "aro keys trust" in report.errors[1]
    Keyring().trust(officer.public_key())
    assert verify_artifact(path).ok
    edit(path, lambda d: d["withholdings"][0]["seal"]["signatures"].clear())
    assert verify_artifact(path).status == "incomplete"


def test_an_outsider_is_told_about_the_key_and_not_about_gaps(run, path):
    without(run, path, {2}, erasure(run, {2}))
    assert verify_artifact(path, trusted_keys=[]).status == "untrusted_signer"


@pytest.mark.parametrize("other", [Run("run-2"), Run("run-1", project="bank")])
def test_a_statement_cannot_move_to_another_run(run, path, other):
    assert verify_artifact(without(run, path, {2}, erasure(other, {2}))).status == "tampered"


def test_statements_pile_up_and_outlive_a_later_seal(run, path):
    first, statements = run.seal(status="interrupted"), [erasure(run, {1})]
    run.fill(3).seal(first)
    Keyring().rotate()
    statements.append(erasure(run, {1, 11}))
    report = verify_artifact(without(run, path, {1, 11}, *statements))
    assert (report.ok, report.withheld, len(report.withholdings)) == (True, 2, 2)
    assert verify_stored(run.sealed, null_values(run.lines, {1, 11}), withholdings=statements).ok


def test_a_file_is_erased_in_place_however_it_was_saved(run, artifact):
    edit(artifact, lambda _: None)
    artifact.write_bytes(artifact.read_text().encode("utf-16"))
    assert header_of(artifact) == run.header

    withhold_in_file(artifact, erasure(run, {0}))
    everything = erasure(run, range(50))  # The run may have gone on since this export.
    withhold_in_file(artifact, everything)
    once = artifact.read_bytes()
    withhold_in_file(artifact, everything)
    assert artifact.read_bytes() == once
    assert b"amount" not in once
    report, events = read_verified(artifact)
    assert (report.status, report.withheld, len(report.withholdings)) == ("verified", 10, 2)
    assert events[0]["values"] == [None]


def test_erasing_in_place_launders_nothing(run, artifact):
    with pytest.raises(ArtifactError, match="another run"):
        withhold_in_file(artifact, erasure(Run(), {0}))
    edit(artifact, lambda d: d["events"][5].update(values=[None]))
    withhold_in_file(artifact, erasure(run, {0}))
    assert verify_artifact(artifact).status == "incomplete"
    before = edit(artifact, lambda d: d["events"][1]["values"][0].append(1)).read_bytes()
    with pytest.raises(ArtifactError, match="left as it is"):
        withhold_in_file(artifact, erasure(run, {1}))
    assert artifact.read_bytes() == before


def test_values_are_followed_through_references_and_slices():
    run = Run()
    text, _other = run.value("secret"), run.value("other")
    history = run.value({"$seq": [run.value({"content": text})]})
    later = run.value({"$seq": [{"$slice": [history["$ref"], 0, 1]}, "more"]})
    run.add("model_started", input=later)
    assert values_under(map(json.loads, run.lines), [later]) == {0, 2, 3, 4}


def test_ranges_hold_what_a_set_would():
    rng = random.Random(1)
    for _ in range(500):
        spans = [(rng.randrange(20), rng.randrange(20)) for _ in range(rng.randrange(5))]
        ranges = Ranges(spans)
        assert {n for n in range(21) if n in ranges} == {n for s in spans for n in range(*s)}
