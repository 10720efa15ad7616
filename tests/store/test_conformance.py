"""Every store passes the suite, and the suite fails stores that are broken on purpose."""

import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest
from langchain_aro_postgres.store import PostgresStore
from msgspec.structs import replace

from langchain_aro.store import ANY, Batch, Put
from langchain_aro.store.memory import MemoryStore
from langchain_aro.store.sqlite import SQLiteStore
from langchain_aro.testing import StoreConformance


class TestMemory(StoreConformance):
    shared_between_processes = False

    @pytest.fixture
    def store(self):
        return MemoryStore()


class TestSQLite(StoreConformance):
    @pytest.fixture
    def store(self):
        with closing(SQLiteStore("aro.db")) as store:
            yield store


class TestPostgres(StoreConformance):
    @pytest.fixture
    def store(self, url):
        with closing(PostgresStore(url)) as store:
            yield store


class TestPostgresWithOtherDefaults(StoreConformance):
    @pytest.fixture
    def store(self, postgres):
        name = postgres.new_database("TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'")
        for setting in (
            "default_transaction_isolation = 'repeatable read'",
            "extra_float_digits = -5",
            "bytea_output = escape",
            "search_path = ''",
        ):
            postgres.sql(f"ALTER DATABASE {name} SET {setting}")
        with closing(PostgresStore(postgres.url(name))) as store:
            yield store


class TestPgBouncer(StoreConformance):
    @pytest.fixture
    def store(self, postgres, pgbouncer, database):
        with closing(PostgresStore(postgres.url(database, pgbouncer.port))) as store:
            yield store


def committing(change):
    class Broken(SQLiteStore):
        def commit(self, batch):
            return super().commit(change(self, batch))

    return Broken


def unconditional(batch):
    return replace(batch, puts=[Put(claim, ANY) for claim, _ in batch.puts])


class LocksOnlyItsThreads(SQLiteStore):
    """Checks and then writes, under a lock that other processes do not see."""

    lock = threading.Lock()

    def commit(self, batch):
        with self.lock:
            conflict = batch.conflict(lambda id_: (c := self.claim(id_)) and (c.version, c.owner))
            time.sleep(0.01)
            return conflict or super().commit(unconditional(batch))


class RenewsForAnyone(SQLiteStore):
    def renew(self, owners, until):
        super().renew({id_: c.owner for id_ in owners if (c := self.claim(id_))}, until)


class SortsEventsAsText(SQLiteStore):
    def chunks(self, run_id):
        return iter(sorted(super().chunks(run_id), key=lambda chunk: str(chunk.first)))


class IgnoresCase(SQLiteStore):
    def claims(self, query):
        return super().claims(replace(query, run_id=query.run_id and query.run_id.lower()))


def signs_before_locking(store, batch):
    if not batch.sealing:
        return batch
    last = store.last_seal(batch.sealing.project)
    record = batch.sealing.sign(last and last.record)
    time.sleep(0.002)
    return replace(batch, sealing=batch.sealing._replace(sign=lambda _: record))


def writes_events_first(store, batch):
    SQLiteStore.commit(store, Batch(chunks=batch.chunks))
    return batch


def drops_nul(_, batch):
    chunks = [chunk._replace(lines=chunk.lines.replace(b"\0", b"")) for chunk in batch.chunks]
    return replace(batch, chunks=chunks)


BROKEN = {
    "a_put_needs_the_version_that_it_names": committing(lambda _, batch: unconditional(batch)),
    "one_worker_wins_each_claim": LocksOnlyItsThreads,
    "no_update_is_lost": LocksOnlyItsThreads,
    "a_stale_owner_writes_nothing": committing(lambda _, batch: replace(batch, fence=None)),
    "only_the_owner_renews_a_lease": RenewsForAnyone,
    "events_come_back_in_order": SortsEventsAsText,
    "seals_form_one_chain": committing(signs_before_locking),
    "a_refused_batch_changes_nothing": committing(writes_events_first),
    "bytes_come_back_exactly": committing(drops_nul),
    "queries_select_and_order": IgnoresCase,
    "erasure_replaces_and_deletes": committing(lambda _, batch: replace(batch, delete_labels=())),
    "both_sides_of_a_fork_go_on": lambda _: MemoryStore(),
}


@pytest.mark.parametrize("rule", BROKEN)
def test_the_suite_fails_a_store_that_breaks(rule):
    with pytest.raises(AssertionError):
        getattr(StoreConformance(), f"test_{rule}")(BROKEN[rule]("aro.db"))


def test_the_suite_loads_no_agent_framework_or_driver():
    code = "from langchain_aro.testing import StoreConformance; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"langchain_core", "hypothesis", "psycopg"} & set(loaded)
