"""What we assume of PostgreSQL: when a commit is on the standby, and when deleted rows are gone."""

import threading
from contextlib import closing, contextmanager

import psycopg
import pytest
from langchain_aro_postgres.store import PostgresStore
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder, StoreError, guarded_tool
from langchain_aro.store import Batch, Sealing
from tests.store.servers import until
from tests.support import count, refund

WAITING = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@contextmanager
def standby_away(postgres):
    """Synchronous replication is on, and no commit can reach a standby."""

    def name(standby):
        postgres.sql(f"ALTER SYSTEM SET synchronous_standby_names = '{standby}'")
        postgres.sql("SELECT pg_reload_conf()")

    def a_commit_waits():
        with closing(psycopg.connect(postgres.url(), autocommit=True)) as db:
            db.pgconn.send_query(b"SELECT pg_logical_emit_message(true, 'test', '')")
            state = f"SELECT wait_event FROM pg_stat_activity WHERE pid = {db.info.backend_pid}"
            return postgres.sql(state) == [("SyncRep",)]

    name("absent")
    try:
        until(a_commit_waits)
        postgres.sql(f"SELECT pg_terminate_backend(pid, 5000) {WAITING}")
        yield
    finally:
        name("")
        until(lambda: not postgres.sql(f"SELECT 1 {WAITING}"))


@pytest.mark.parametrize(
    ("setting", "ending"),
    [
        ("local", None),
        ("off", None),
        ("on", "pg_terminate_backend"),
        ("on", "pg_cancel_backend"),
    ],
)
@pytest.mark.parametrize("write", ["claim", "seal"])
def test_a_write_that_the_standby_lacks_does_not_count(
    postgres, database, url, setting, ending, write
):
    postgres.sql(f"ALTER DATABASE {database} SET synchronous_commit = {setting}")
    with closing(PostgresStore(url)) as store:
        tool = guarded_tool(refund, key="{order_id}", recorder=ARORecorder("shop", store=store))
        tool.invoke({"order_id": "first", "amount": 1})
        writes = {
            "claim": lambda: tool.invoke({"order_id": "second", "amount": 1}),
            "seal": lambda: store.commit(Batch(sealing=Sealing("shop", "run", lambda _: b"x"))),
        }
        writer = threading.Thread(target=writes[write])

        def waiting_since():
            assert writer.is_alive()
            return postgres.sql(f"SELECT query_start {WAITING}")

        with standby_away(postgres):
            writer.start()
            first = until(waiting_since)
            if ending:
                postgres.sql(f"SELECT {ending}(pid) {WAITING}")
                until(lambda: waiting_since() not in ([], first))
            assert count("refund") == 1
        writer.join()
        assert count("refund") + len([*store.seals("shop", "run")]) == 2


def test_a_standby_that_stays_away_is_an_error(postgres, url):
    with closing(PostgresStore(url, timeout=1)) as store:
        store.commit(Batch())
        with standby_away(postgres), pytest.raises(StoreError, match="did not answer in time"):
            store.commit(Batch())


def test_an_erasure_is_pending_while_an_older_snapshot_keeps_its_rows(postgres, database, url):
    def copies():
        postgres.sql("CHECKPOINT")
        files = "SELECT pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class"
        ours = "WHERE relnamespace = 'aro'::regnamespace"
        return sum(b"Zebediah" in data for (data,) in postgres.sql(f"{files} {ours}", database))

    recorder = ARORecorder("shop", store=url)
    with closing(recorder.store):
        echo = recorder.wrap(RunnableLambda(str), "echo")
        echo.invoke("Zebediah", {"metadata": {"customer": "c-42"}})
        with psycopg.connect(url, autocommit=True) as other:
            other.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
            report = recorder.erase({"customer": "c-42"}, by="privacy")
            assert (bool(report), copies() > 0) == (False, True)
            assert "older transaction" in report.pending[0].advice
        assert recorder.erase({"customer": "c-42"}, by="privacy")
        assert copies() == 0
