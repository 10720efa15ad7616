"""A store that cannot be used gives one clear line, and loses nothing."""

import os
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from langchain_aro.store.sqlite import SQLiteStore
from tests.cli.helpers import ARO, aro, aro_json, asked, crashed_mid_refund, desk
from tests.support import REQUEST, ROOT, count, in_child, keyed

FILE = Path(".aro/aro.db")
READS = [["status", "--check"], ["runs"], ["show", "ticket-1"], ["diff", "done", "done"]]


@pytest.fixture
def writes(recorder):
    """Commands that would each change the store."""
    desk(recorder).invoke(REQUEST, keyed("done"))
    request = asked(desk(recorder, approve=True), keyed("waits"))
    crashed_mid_refund(recorder)
    doubt, by = recorder.ledger.in_doubt()[0].id, ["--by", "on-call"]
    recorder.store.close()
    return [
        ["resolve", doubt, "--executed", *by],
        ["approve", request, *by],
        ["abandon", "ticket-1", *by],
        ["prune", "--older-than", "0s"],
    ]


def is_one_line(said, cause):
    assert (said.count("\n"), said[:7], cause in said) == (1, "Error: ", True), said


def nothing_was_lost():
    assert len(aro_json("runs")) == 3
    counts = aro_json("status")["counts"]
    assert (counts["in_doubt"], counts["awaiting_approval"], counts["crashed"]) == (1, 1, 1)


def without_privilege(*words):
    """Root ignores a file's mode, unless it gives that power up."""
    if os.geteuid() == 0 and not shutil.which("setpriv"):
        pytest.skip("root needs setpriv for this")
    drop = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
    return subprocess.run([*drop, *words], capture_output=True, text=True)


@pytest.fixture
def read_only(writes):
    FILE.chmod(0o400)
    FILE.parent.chmod(0o500)
    yield
    FILE.parent.chmod(0o700)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("missing", "There is no store"),
        ("empty", str(FILE)),
        ("text", "not a database"),
        ("cut", "malformed"),
    ],
)
def test_a_store_that_cannot_be_read_is_left_as_it_is(writes, fault, cause):
    content = {"empty": b"", "text": b"hello" * 999, "cut": FILE.read_bytes()[:5000]}.get(fault)
    shutil.rmtree(".aro")
    if content is not None:
        FILE.parent.mkdir()
        FILE.write_bytes(content)
    for words in READS + writes:
        is_one_line(aro(*words, code=1), cause)
    assert FILE.read_bytes() == content if content is not None else not FILE.parent.exists()


@pytest.mark.parametrize(
    ("damage", "command"),
    [
        ("claims SET data", ["status"]),
        ("claims SET data", ["runs"]),
        ("chunks SET lines", READS[2]),
    ],
)
def test_a_damaged_row_is_named(writes, damage, command):
    with closing(sqlite3.connect(FILE)) as db, db:
        db.execute(f"UPDATE {damage} = x'7bff'")
    is_one_line(aro(*command, code=1), "is damaged")


def test_a_locked_store_can_be_read_and_refuses_decisions(writes, monkeypatch):
    monkeypatch.setitem(SQLiteStore.__init__.__kwdefaults__, "timeout", 0.05)
    with closing(sqlite3.connect(FILE)) as db:
        db.execute("BEGIN IMMEDIATE")
        for words in writes:
            is_one_line(aro(*words, code=1), "lock")
        nothing_was_lost()


def test_a_full_disk_refuses_decisions(writes):
    def on_a_full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, -1))
        for words in writes:
            is_one_line(aro(*words, code=1), "space")

    assert in_child(on_a_full_disk) == 0
    nothing_was_lost()


def test_a_read_only_store_can_be_read(read_only):
    for words in [["status"], *READS[1:]]:
        done = without_privilege(ARO, *words)
        assert (done.returncode, done.stderr) == (0, "")


def test_a_read_only_store_refuses_decisions_and_refunds(writes, read_only):
    for words in writes:
        is_one_line(without_privilege(ARO, *words).stderr, "writable")
    refund = (
        f"import sys; sys.path.append({str(ROOT)!r})\n"
        "from tests.support import refund; from langchain_aro import guarded_tool\n"
        "guarded_tool(refund, key='{order_id}').invoke({'order_id': 'B2', 'amount': 1})"
    )
    done = without_privilege(Path(ARO).with_name("python"), "-c", refund)
    assert ("StoreError" in done.stderr, count("refund")) == (True, 2)
    nothing_was_lost()
