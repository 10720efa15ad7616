"""Erasure on PostgreSQL, from the agent's run to the bytes in the server's tables."""

from pathlib import Path

import pytest

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    ConflictError,
    InDoubtError,
    NotRestorableError,
    verify_artifact,
)
from tests.admin.shop import arguments, aro, aro_json, guarded, holding, refund, serve
from tests.support import count, die, happened, killed, with_body

ERASE = ("erase", "--label", "customer=zelda", "--by", "privacy", "--yes")


@pytest.fixture(params=["postgres", "pgbouncer"])
def recorder(request, postgres, database, monkeypatch):
    port = request.getfixturevalue(request.param).port
    monkeypatch.setenv("ARO_STORE", postgres.url(database, port))
    recorder = ARORecorder("shop")
    yield recorder
    recorder.store.close()


@pytest.fixture
def tables_hold(postgres, database):
    """Whether the database's files have a text: in a live row, a dead one, or a statistic."""
    ((oid,),) = postgres.sql(f"SELECT oid FROM pg_database WHERE datname = '{database}'")

    def hold(text):
        postgres.sql("CHECKPOINT")
        files = (postgres.folder / f"data/base/{oid}").iterdir()
        return any(text.encode() in file.read_bytes() for file in files)

    return hold


def assert_gone(tables_hold):
    assert (tables_hold("zelda"), holding("zelda")) == (False, [])
    aro("log", "verify")
    assert {verify_artifact(path).status for path in Path("artifacts").glob("*.json")} == {
        "verified"
    }


def test_the_text_goes_the_evidence_stays_and_the_refund_cannot_repeat(
    recorder, postgres, database, tables_hold
):
    other, erased = serve(recorder, "boris"), serve(recorder, "zelda")
    before = other.path.read_bytes()
    postgres.sql("ANALYZE", database)
    assert tables_hold("zelda")

    (report,) = aro_json(*ERASE)

    assert [run["run_id"] for run in report["runs"]] == [erased.run_id]
    assert_gone(tables_hold)
    verdict = verify_artifact(recorder.export(erased.run_id, "later.json").path)
    assert (verdict.status, verdict.execution_hash) == ("verified", erased.execution_hash)
    assert verdict.withholdings[-1].by == "privacy"
    assert tables_hold("boris")
    assert serve(recorder, "boris").path.read_bytes() == before
    with pytest.raises(NotRestorableError, match="erased"):
        guarded(recorder).invoke(arguments("zelda"))
    with pytest.raises(ConflictError, match="erased"):
        serve(recorder, "zelda")
    assert (count("refund order-zelda"), count("refund order-boris"), count("email")) == (1, 1, 2)


def test_a_crashed_run_is_sealed_and_its_doubt_stays(recorder, tables_hold):
    def crash(order_id, name):
        happened(f"refund {order_id}")
        die()

    killed(lambda: serve(recorder, "zelda", guarded(recorder, with_body(refund, crash))))
    assert tables_hold("zelda")

    report = recorder.erase({"customer": "zelda"}, by="privacy")

    assert report
    assert report.doubts == [call.id for call in recorder.ledger.in_doubt()] != []
    assert recorder.finalize(report.runs[0].run_id).status == "crashed"
    assert_gone(tables_hold)
    with pytest.raises(InDoubtError):
        guarded(recorder).invoke(arguments("zelda"))
    assert count("refund order-zelda") == 1


def test_a_waiting_approval_is_withdrawn(recorder, tables_hold):
    with pytest.raises(ApprovalRequiredError):
        serve(recorder, "zelda", guarded(recorder, approve=True))
    recorder.finalize()
    assert tables_hold("zelda")
    aro(*ERASE)
    assert recorder.ledger.awaiting_approval() == []
    assert_gone(tables_hold)
