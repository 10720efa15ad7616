import json
import multiprocessing
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import ApprovalRequiredError, ARORecorder
from tests.admin.shop import aro, aro_json, guarded, record, serve


@pytest.fixture
def runs(recorder):
    """The ids of four runs, whose head is in head.json."""
    ids = [record(recorder).run_id for _ in range(4)]
    Path("head.json").write_text(aro("log", "head").stdout)
    return ids


def sql(*statements, **values):
    with closing(sqlite3.connect(".aro/aro.db")) as db, db:
        for statement in statements:
            db.execute(statement, values)


def delete(run, *tables):
    sql(*(f"DELETE FROM {table} WHERE run_id = :run" for table in tables), run=run)


def findings(*arguments):
    report = aro_json("log", "verify", *arguments, code=1)
    return {(finding["kind"], finding["run_id"]) for finding in report["findings"]}


@pytest.mark.parametrize("place", [(), ("artifacts",)])
def test_an_honest_log_verifies_against_an_older_head(recorder, runs, place):
    careful = guarded(recorder, approve=True)
    with pytest.raises(ApprovalRequiredError) as asked:
        serve(recorder, "zelda", careful)
    recorder.ledger.approve(asked.value.call_id, by="finance")
    serve(recorder, "zelda", careful)
    assert Path("head.json").stat().st_size < 2000
    said = aro("log", "verify", *place, "--head", "head.json").output
    assert "verified: 5 runs under 6 seals" in said
    assert "seal 3 of shop" in said


def test_a_removed_run_is_named(runs):
    delete(runs[1], "seals", "chunks", "claims")
    Path(f"artifacts/{runs[2]}.json").unlink()
    assert findings() == {("removed", runs[1])}
    assert findings("artifacts") == {("removed", runs[2])}


def test_a_run_that_was_deleted_does_not_pass_for_pruned(runs):
    delete(runs[1], "chunks", "claims", "labels")
    assert findings() == {("removed", runs[1])}


def test_the_newest_run_is_missed_only_with_a_head(runs):
    delete(runs[3], "seals")
    assert findings() == {("removed", runs[3])}
    delete(runs[3], "chunks", "claims")
    assert "none given" in aro("log", "verify").output
    assert findings("--head", "head.json") == {("removed", runs[3])}


def test_a_whole_project_is_missed_with_a_head(runs):
    record(ARORecorder("bank"))
    sql("DELETE FROM seals WHERE project = 'shop'", "DELETE FROM claims WHERE project = 'shop'")
    assert ("removed", runs[3]) in findings("--head", "head.json")


def test_reordered_runs_are_named(runs):
    sql("UPDATE seals SET seq = 9 WHERE seq = 1")
    assert findings() == {("reordered", runs[1])}


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        ("UPDATE chunks SET lines = CAST(replace(lines, 'HELLO', 'JELLO') AS BLOB)", "rewritten"),
        ("UPDATE chunks SET lines = CAST('{' AS BLOB)", "unverified"),
        ("DELETE FROM chunks", "removed"),
    ],
)
def test_changed_events_are_named(runs, change, kind):
    sql(f"{change} WHERE run_id = :run", run=runs[2])
    assert findings() == {(kind, runs[2])}


def test_a_damaged_seal_is_named(runs):
    sql("UPDATE seals SET record = CAST('{' AS BLOB) WHERE seq = 3")
    assert ("unverified", None) in findings()
    assert "damaged" in aro("log", "head", code=1).output


def test_a_run_that_was_sealed_anew_shows_against_the_head(recorder, runs):
    delete(runs[3], "seals", "chunks", "claims")
    record(recorder)
    aro("log", "verify")
    assert findings("--head", "head.json") == {("removed", runs[3])}


def test_pruning_breaks_nothing(recorder, runs):
    aro("prune", "--older-than", "0s")
    record(recorder)
    report = aro_json("log", "verify", "--head", "head.json")
    assert (report["runs"], report["pruned"]) == (5, 4)
    for run in runs[:2]:
        Path(f"artifacts/{run}.json").unlink()
    aro("log", "verify", "artifacts", code=1)
    aro("log", "verify", "artifacts", "--first-seal", 2, "--head", "head.json")


def test_many_workers_make_one_chain():
    context = multiprocessing.get_context("fork")
    start = context.Barrier(6)

    def work():
        start.wait(60)
        durable = ARORecorder("shop").wrap(RunnableLambda(str.upper), "shout")
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(durable.invoke, ["hello"] * 15))

    workers = [context.Process(target=work) for _ in range(6)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join(120)
    assert [worker.exitcode for worker in workers] == [0] * 6
    aro("log", "head", "-o", "head.json")
    report = aro_json("log", "verify", "--head", "head.json")
    assert (report["seals"], report["head"]["entry"]["log"]["seq"]) == (90, 89)


def test_only_the_given_keys_count(runs):
    aro("keys", "create", "other")
    Path("own.pub").write_text(aro("keys", "show").stdout)
    aro("log", "verify", "--key", "own.pub", "--head", "head.json")
    assert findings("--key", "other.pub") == {("unverified", run) for run in runs}
    refusal = aro("log", "verify", "--key", "other.pub", "--head", "head.json", code=1)
    assert "The head cannot be used" in refusal.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_head_as_a_shell_saves_it(runs, encoding):
    text = json.dumps(json.loads(Path("head.json").read_text()), indent=2)
    Path("head.json").write_text(text, encoding, newline="\r\n")
    assert aro_json("log", "verify", "--head", "head.json")["head"]["entry"]["run_id"] == runs[3]


def test_what_cannot_be_checked_never_passes(recorder):
    assert "no store" in aro("log", "verify", "--store", "nowhere", code=1).output
    assert "not a folder" in aro("log", "verify", "nowhere", code=1).output
    record(recorder)
    assert "no sealed runs" in aro("log", "verify", "--project", "shpo", code=1).output
    assert "no project" in aro("log", "head", "--project", "shpo", code=1).output
    assert "Cannot read the head" in aro("log", "verify", "--head", "none", code=1).output
    record(ARORecorder("bank"))
    assert "--project: bank, shop" in aro("log", "head", code=1).output
    assert aro_json("log", "verify")["runs"] == 2
