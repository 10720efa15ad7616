import copy
import shutil

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.head import sign_head
from langchain_aro.artifact.log import check_folder, check_log
from langchain_aro.artifact.signing.keyring import Keyring, load_signer
from langchain_aro.artifact.verify import verify_artifact
from tests.artifact.runs import Run, edit


class Project:
    """Seals runs in order, and keeps the latest artifact of each in a folder."""

    def __init__(self, folder, name="shop"):
        self.folder, self.name, self.runs, self.records = folder, name, {}, []

    def seal(self, names):
        for name in names:
            run = self.runs.setdefault(name, Run(name, self.name)).fill(2)
            self.records.append(run.seal(self.records[-1] if self.records else None))
            shutil.copy(run.write(self.folder / f"{name}.json"), self.folder / "run.json")
        return self

    def rewind(self, seq):
        """What someone with the key would do first."""
        del self.records[seq:]
        self.runs = {}
        return self

    def remove(self, *names):
        for name in names:
            (self.folder / f"{name}.json").unlink()

    def head(self):
        return sign_head(self.records[-1], load_signer())


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path).seal("abcde")


def found(report):
    assert report.ok == (not report.findings)
    return [(finding.kind, finding.run_id) for finding in report.findings]


def test_an_honest_history_passes(project):
    old_head = project.head()
    Keyring().rotate()
    project.seal("bfbbga")  # Resumed runs: the folder has only the latest seal of each.
    other = Project(project.folder / "bank", "bank").seal("xy")
    for head in (None, old_head, project.head()):
        stored = check_log(project.records + other.records, head=head)
        for report in (stored, check_folder(project.folder, head=head)):
            assert (found(report), report.seals, report.runs) == ([], 13, 9)
    assert check_folder(project.folder, project="bank").runs == 2


def test_an_earlier_copy_of_a_resumed_run_is_no_fault(project):
    shutil.copy(project.folder / "b.json", project.folder / "b-paused.json")
    assert check_folder(project.seal("b").folder).ok


@pytest.mark.parametrize(
    ("names", "expected"),
    [("a", ["a"]), ("c", ["c"]), ("bcd", [None, "d"]), ("ac", ["a", "c"])],
)
def test_removed_runs_are_named(project, names, expected):
    project.remove(*names)
    kept = [r for name, r in zip("abcde", project.records, strict=True) if name not in names]
    for report in (check_folder(project.folder), check_log(kept)):
        assert found(report) == [("removed", name) for name in expected]


def test_only_a_head_shows_that_the_newest_run_is_gone(project):
    project.remove("e", "run")
    assert check_folder(project.folder).ok
    assert found(check_folder(project.folder, head=project.head())) == [("removed", "e")]
    assert found(check_log([], head=project.head())) == [("removed", None), ("removed", "e")]


def test_a_resumed_run_cannot_be_rolled_back(project):
    paused = (project.folder / "b.json").read_bytes()
    project.seal("bf")
    (project.folder / "b.json").write_bytes(paused)
    assert found(check_folder(project.folder)) == [("removed", "b")]


def test_a_pruned_folder_says_where_it_starts(project):
    project.remove("a", "b")
    assert check_folder(project.folder, first_seq=2).ok
    assert found(check_folder(project.folder, first_seq=1)) == [("removed", "b")]


def test_reordered_records_are_named(project):
    a, b, c, d, e = project.records
    assert found(check_log([a, c, b, d, e])) == [("reordered", "b")]


def test_an_edited_file_is_named_once(project):
    edit(project.folder / "c.json", lambda d: d["events"].pop())
    assert found(check_folder(project.folder)) == [("rewritten", "c")]


def test_a_run_sealed_anew_breaks_the_link_to_it(project):
    project.rewind(2).seal("c")
    assert found(check_folder(project.folder)) == [("rewritten", "c")]


@pytest.mark.parametrize(
    ("history", "finding"),
    [("bcde", ("rewritten", "e")), ("bced", ("reordered", "e")), ("bcdx", ("removed", "e"))],
)
def test_a_head_exposes_history_that_the_key_holder_redid(project, history, finding):
    head = project.head()
    project.rewind(1).seal(history)
    assert check_log(project.records).ok
    assert found(check_log(project.records, head=head)) == [finding]


def test_a_later_seal_cannot_rewrite_the_events_of_an_earlier_one(project):
    forged = Run("b").fill(4)
    forged.sealed = project.runs["b"].sealed
    forged.seal(project.records[-1])
    forged.write(project.folder / "b.json")
    assert ("rewritten", "b") in found(check_folder(project.folder, head=project.head()))


def test_a_run_cannot_start_over_under_its_old_id(project):
    again = Run("b").fill(4).seal(project.records[-1])
    assert found(check_log([*project.records, again])) == [("rewritten", "b")]


def test_a_removed_run_cannot_pass_as_a_superseded_seal(project):
    cover = copy.copy(project.runs["e"])
    cover.sealed = project.runs["c"].sealed
    cover.seal(project.records[-1])
    assert verify_artifact(cover.write(project.folder / "c.json")).status == "tampered"


def test_the_superseded_list_is_signed(project):
    path = project.seal("bb").folder / "b.json"
    assert verify_artifact(edit(path, lambda d: d["superseded"].pop(0))).status == "tampered"


def test_a_fork_is_named(project):
    twin = Run("x").seal(project.records[1])
    assert ("rewritten", "x") in found(check_log([*project.records[:3], twin]))


def test_strangers_and_damage_are_findings(project):
    stranger = Run("x").seal(project.records[-1], signer=Ed25519PrivateKey.generate())
    report = check_log([*project.records, stranger, b"{"])
    assert found(report) == [("unverified", "x"), ("unverified", None)]
    assert not check_log([]).ok


def test_a_head_is_small_survives_being_saved_and_must_be_trusted(project):
    head, path = project.head(), project.folder / "head.json"
    assert len(head) < 1500
    path.write_bytes((head.decode().replace(",", ",\r\n")).encode("utf-16"))
    assert check_folder(project.folder, head=path).head.entry.run_id == "e"
    assert check_folder(project.folder, head=path).ok
    for bad in (sign_head(project.records[0], Ed25519PrivateKey.generate()), head[:-9], b""):
        with pytest.raises(ArtifactError, match="head cannot be used"):
            check_log(project.records, head=bad)
