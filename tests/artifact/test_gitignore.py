"""`git add .` picks up the user's own files, and none of ours."""

import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder
from langchain_aro.cli import main as aro
from tests.support import keyed


def added():
    subprocess.run(["git", "init", "-q"], check=True)
    listed = subprocess.check_output(["git", "ls-files", "-oz", "--exclude-standard"], text=True)
    return set(listed.split("\0")[:-1])


def record(*place, **store):
    recorder = ARORecorder("shop", *place, **store)
    recorder.wrap(RunnableLambda(str), "echo").invoke("private", keyed())
    recorder.finalize("ticket-1")
    return recorder


def test_the_default_folders_hide_nothing_that_users_put_there():
    record().export("ticket-1", "artifacts/chosen.json")
    assert not any(name.startswith((".aro/", "artifacts/r")) for name in added())
    exported = CliRunner().invoke(aro, ["export", "--all", "--format", "jsonl", "-o", "all"])
    assert exported.exit_code == 0, exported.output
    Path(".aro/notes.txt").touch()
    ours = {name for name in added() if not name.startswith("home/trusted/")}
    assert ours == {"artifacts/chosen.json", ".aro/notes.txt"}


@pytest.mark.parametrize("folder", [".", "data"])
@pytest.mark.parametrize("rules", [None, b"*.log", b"\xef\xbb\xbf# \xe9\r\n*.log\r\n"])
@pytest.mark.parametrize("name", ["aro.db", "#a [b]*.db"])
def test_a_folder_that_was_there_keeps_its_files_and_rules(folder, rules, name):
    (folder := Path(folder)).mkdir(exist_ok=True)
    theirs = {folder / each for each in ("report.json", "other.db", "#a b.db", ".gitignore")}
    for path in theirs - {folder / ".gitignore"}:
        path.touch()
    if rules:
        (folder / ".gitignore").write_bytes(rules)
        (folder / "debug.log").touch()
    recorder = record(folder, store=folder / name)
    once = (folder / ".gitignore").read_bytes()
    record(folder, store=folder / name)
    assert {Path(each) for each in added() if not each.startswith("home/")} == theirs
    assert (folder / ".gitignore").read_bytes() == once
    assert once.startswith(rules or b"")
    recorder.store.close()


def test_a_rule_that_the_user_has_turned_round_stays_so():
    Path("artifacts").mkdir()
    Path("artifacts/.gitignore").write_text("!/run.json\n")
    record()
    assert "artifacts/run.json" in added()
