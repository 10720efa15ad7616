"""What is particular to PostgreSQL: its clock, its schema, and connections that fail."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
from contextlib import closing, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from langchain_aro_postgres.clock import ServerClock
from langchain_aro_postgres.connection import Connection
from langchain_aro_postgres.store import PostgresStore

from langchain_aro import ARORecorder, Budget, StoreError, guarded_tool, verify_artifact
from langchain_aro.artifact.log import check_log
from langchain_aro.cli import main
from langchain_aro.plugins import Plugins
from langchain_aro.store import ANY, Batch, Chunk, Claim, Label, Put, Query, Sealing
from langchain_aro.testing.workers import in_processes, in_threads
from tests.store.proxy import Proxy
from tests.store.servers import PASSWORD, free_port
from tests.support import (
    REQUEST,
    count,
    die_once,
    email,
    happened,
    keyed,
    killed,
    refund,
    stored_bytes,
    support_agent,
    with_body,
)

ORDER = {"order_id": "A1", "amount": 5}


def write(store, data, **parts):
    claim = Claim("a", "shop", "call", "done", version=data, data=data.encode())
    return store.commit(Batch(puts=[Put(claim, ANY)], **parts))


@pytest.fixture
def store(url):
    with closing(PostgresStore(url)) as opened:
        yield opened


@pytest.fixture(params=["direct", "pgbouncer"])
def port(request, postgres):
    return postgres.port if request.param == "direct" else request.getfixturevalue("pgbouncer").port


@pytest.fixture
def proxy(port):
    with Proxy(port) as running:
        yield running


@pytest.fixture
def relayed(postgres, database, proxy):
    with closing(PostgresStore(postgres.url(database, proxy.port))) as opened:
        yield opened


def test_a_killed_run_resumes_and_the_cli_reads_it(postgres, database, port, caplog):
    url = postgres.url(database, port)

    def run():
        recorder = ARORecorder("shop", store=url)
        body = with_body(email, lambda text: die_once() or "sent")
        durable = recorder.wrap(support_agent(body), "support", safe_to_repeat=["email"])
        durable.invoke(REQUEST, keyed())
        return recorder.finalize("ticket-1")

    caplog.set_level(logging.DEBUG)
    killed(run)
    artifact = run()
    assert verify_artifact(artifact.path).ok
    assert (count("refund"), count("model")) == (1, 4)
    for command in ["runs"], ["show", artifact.run_id], ["status"]:
        result = CliRunner().invoke(main, [*command, "--store", url])
        assert result.exit_code == 0, result.output
        assert PASSWORD not in result.output
    assert artifact.run_id in CliRunner().invoke(main, ["runs", "--json", "--store", url]).output
    assert PASSWORD not in caplog.text + stored_bytes().decode()
    assert not Path(".aro").exists()


def test_eight_processes_start_on_an_empty_database(postgres, database, port):
    in_processes(lambda n: write(PostgresStore(postgres.url(database, port)), str(n)), 8)
    assert postgres.sql("SELECT count(*) FROM aro.aro_migrations", database) == [(2,)]


@pytest.mark.parametrize("budgets", [[], [Budget("b", 10**6, sum="amount", per="order_id")]])
def test_a_guarded_call_is_four_round_trips(relayed, proxy, monkeypatch, budgets):
    monkeypatch.setattr(ServerClock, "is_stale", False)
    recorder = ARORecorder("shop", store=relayed, lease=3600)
    tool = guarded_tool(refund, key="{order_id}", budgets=budgets, recorder=recorder)
    trips = []
    for n in range(20):
        before = proxy.requests
        tool.invoke({**ORDER, "order_id": str(n)}, {"configurable": {"thread_id": "t"}})
        trips.append(proxy.requests - before)
    assert trips[-10:] == [4] * 10


@pytest.mark.parametrize("fault", ["lost", "applied"])
def test_a_connection_that_drops_at_any_request_repeats_and_loses_nothing(relayed, proxy, fault):
    recorder = ARORecorder("shop", store=relayed)
    script = [[("look_up", {"order_id": "A1"})], [("refund", ORDER)], "Done."]
    guarded = guarded_tool(refund, recorder=recorder)
    durable = recorder.wrap(support_agent(guarded, script=script), "support")
    durable.invoke(REQUEST, keyed("first"))
    runs = 1
    while proxy.fault is None:
        # A new connection has more to say, so every run gets one.
        relayed.close()
        relayed.claim("a")
        proxy.arm(fault, skip=runs - 1)
        assert durable.invoke(REQUEST, keyed(f"t{runs}"))["messages"][-1].content == "Done."
        runs += 1
    proxy.fault = None
    assert runs > 6  # at least the start, two commits for each tool, and the seal
    assert count("refund") == runs
    assert recorder.ledger.in_doubt() == []
    report = check_log(seal.record for seal in relayed.seals("shop"))
    assert (report.ok, report.seals) == (True, runs)
    assert all(verify_artifact(recorder.finalize(f"t{n}").path).ok for n in range(1, runs))


def test_threads_that_share_commits_each_get_their_own_outcome(relayed, proxy):
    def take_all(thread):
        won = []
        for n in range(60):
            if thread == 0 and n % 5 == 0:
                proxy.arm("applied" if n % 2 else "lost", b"checks")
            claim_id = f"{n}/{thread // 2}"  # each has one rival
            claim = Claim(claim_id, "shop", "call", "done", version=str(thread))
            conflict = relayed.commit(Batch(puts=[Put(claim, None)]))
            assert conflict in (None, claim_id)
            won += [] if conflict else [claim]
        return won

    relayed.claim("a")
    won = [claim for wins in in_threads(take_all, 8) for claim in wins]
    assert len(won) == 240
    assert sorted(won) == sorted(relayed.claims(Query()))


@pytest.mark.parametrize("fault", ["lost", "applied"])
@pytest.mark.parametrize("state", [b"running", b"done"])
def test_a_call_outside_a_run_survives_a_drop_at_either_commit(relayed, proxy, fault, state):
    recorder = ARORecorder("shop", store=relayed)
    tool = guarded_tool(refund, key="{order_id}", recorder=recorder)
    tool.invoke({**ORDER, "order_id": "first"})
    proxy.arm(fault, state)
    assert tool.invoke(ORDER) == tool.invoke(ORDER)
    assert (proxy.fault, count("refund"), recorder.ledger.in_doubt()) == (None, 2, [])
    assert not any(b"late_result" in claim.data for claim in relayed.claims(Query()))


def test_a_commit_that_arrives_late_does_not_undo_the_next(relayed, proxy):
    write(relayed, "first")
    proxy.arm("late", b"delayed")
    assert write(relayed, "delayed") is None
    write(relayed, "newest")
    proxy.resume.set()
    assert proxy.late_one_answered.wait(60)
    assert relayed.claim("a").data == b"newest"


@pytest.mark.parametrize("fault", ["lost", "applied"])
def test_the_last_record_signed_is_the_one_stored(relayed, proxy, fault):
    signed = []

    def sign(previous):
        signed.append(os.urandom(8))
        return signed[-1]

    relayed.claim("a")
    proxy.arm(fault, b"COMMIT\0")
    assert relayed.commit(Batch(sealing=Sealing("shop", "run", sign))) is None
    assert proxy.fault is None
    assert [seal.record for seal in relayed.seals("shop")] == signed[-1:]


def test_connections_that_are_cut_during_a_slow_step(postgres, database, port):
    def body(order_id, amount):
        happened("refund")
        postgres.sql(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{database}'"
        )
        return "refunded"

    recorder = ARORecorder("shop", store=postgres.url(database, port))
    tool = guarded_tool(with_body(refund, body), key="{order_id}", recorder=recorder)
    assert [tool.invoke(ORDER), tool.invoke(ORDER), count("refund")] == ["refunded", "refunded", 1]


@pytest.mark.soak
def test_a_crash_of_the_database_forgets_no_commit(postgres, database, url):
    postgres.sql(f"ALTER DATABASE {database} SET synchronous_commit = off")
    with closing(PostgresStore(url)) as store:
        for n in range(50):
            write(store, str(n), chunks=[Chunk("run", n, b"x")])
        postgres.stop()
        postgres.start()
        swapped = Claim("b", "shop", "call", "running", version="1")
        store.commit(Batch(puts=[Put(swapped, None)]))
        postgres.stop()
        postgres.start()
        assert store.claim("b") == swapped
        assert (store.claim("a").data, len([*store.chunks("run")])) == (b"49", 50)


def test_a_crash_of_the_database_forgets_no_result_of_a_call_outside_a_run(postgres, store):
    recorder = ARORecorder("shop", store=store)
    tool = guarded_tool(refund, key="{order_id}", recorder=recorder)
    result = tool.invoke(ORDER)
    postgres.stop()
    postgres.start()
    assert [claim.state for claim in store.claims(Query(kind="call"))] == ["done"]
    assert (tool.invoke(ORDER), count("refund"), recorder.ledger.in_doubt()) == (result, 1, [])


def test_an_outage_stops_the_effect_until_it_ends(postgres, url):
    with closing(PostgresStore(url, timeout=2)) as store:
        tool = guarded_tool(refund, key="{order_id}", recorder=ARORecorder("shop", store=store))
        tool.invoke({**ORDER, "order_id": "first"})
        postgres.stop()
        try:
            with pytest.raises(StoreError, match="Cannot use the store postgresql://127"):
                tool.invoke(ORDER)
        finally:
            postgres.start()
        assert count("refund") == 1
        tool.invoke(ORDER)
        assert count("refund") == 2


def test_a_server_that_does_not_answer_is_not_waited_for(postgres, database, url):
    with closing(PostgresStore(url, timeout=1, pool_size=1)) as store:
        ((backend,),) = store.rows("SELECT pg_backend_pid()", ())
        os.kill(backend, signal.SIGSTOP)
        try:
            with pytest.raises(StoreError, match="did not answer in time"):
                store.claim("a")
        finally:
            os.kill(backend, signal.SIGCONT)


def test_a_worker_that_freezes_while_sealing_does_not_block_the_log(url, store):
    frozen, thaw = threading.Event(), threading.Event()

    def freeze(previous):
        frozen.set()
        thaw.wait(60)
        return (previous or b"") + b"slow "

    def seal(worker):
        if worker == 0:
            with closing(PostgresStore(url, timeout=3)) as slow, suppress(StoreError):
                return slow.commit(Batch(sealing=Sealing("shop", "slow", freeze)))
            return None
        frozen.wait(60)
        store.commit(Batch(sealing=Sealing("shop", "quick", lambda previous: b"quick ")))
        return thaw.set()

    store.claim("a")
    in_threads(seal, 2)
    assert [seal.record for seal in store.seals("shop")] in (
        [b"quick "],
        [b"quick ", b"quick slow "],
    )


def test_leases_use_the_clock_of_the_server(postgres, url, monkeypatch):
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 86400)
    before = real()
    with closing(PostgresStore(url)) as store:
        assert before - 30 < store.now() <= real() + 0.01


def test_a_slow_answer_does_not_turn_the_clock_back_and_a_step_is_followed():
    clock = ServerClock()
    clock.hear(1000, asked_at=time.monotonic())
    clock.hear(950, asked_at=time.monotonic() - 100)
    assert clock.now() >= 1000
    clock.hear(5000, asked_at=time.monotonic())
    assert clock.now() >= 5000
    clock.hear(100, asked_at=time.monotonic())
    assert clock.now() < 1000


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("INSERT INTO aro.aro_migrations VALUES ('999')", "newer than this release"),
        ("DROP TABLE aro.aro_migrations", "another program's"),
        ("ALTER DATABASE {} SET default_transaction_read_only = on", "read-only"),
    ],
)
def test_a_database_that_cannot_be_used_stops_the_effect(
    postgres, database, url, store, statement, cause
):
    store.claim("a")
    store.close()
    postgres.sql(statement.format(database), database)
    with pytest.raises(StoreError, match=cause):
        guarded_tool(refund, key="a", recorder=ARORecorder("shop", store=url)).invoke(ORDER)
    assert count("refund") == 0


def test_another_encoding_is_refused(postgres):
    name = postgres.new_database("TEMPLATE template0 ENCODING LATIN1")
    with pytest.raises(StoreError, match="encoded as LATIN1"):
        PostgresStore(postgres.url(name)).claim("a")


def test_reading_does_not_create_a_store(postgres, database, url):
    with pytest.raises(StoreError, match="no store"):
        PostgresStore(url, create=False).claims(Query())
    assert postgres.sql("SELECT 1 FROM pg_namespace WHERE nspname = 'aro'", database) == []


def test_a_user_needs_only_a_schema_of_its_own(postgres, database, url):
    postgres.sql(f"CREATE USER {database} PASSWORD '{PASSWORD}'")
    postgres.sql(f"CREATE SCHEMA aro AUTHORIZATION {database}", database)
    with closing(PostgresStore(url.replace("//aro:", f"//{database}:"))) as store:
        assert write(store, "x") is None
        store.compact()


def test_compacting_leaves_no_copy_in_the_tables(postgres, database, store):
    secret = "card-4111"
    write(
        store, secret, chunks=[Chunk("r", 0, secret.encode())], labels=[Label("k", secret, "r", 0)]
    )
    postgres.sql("ANALYZE", database)
    ((oid,),) = postgres.sql(f"SELECT oid FROM pg_database WHERE datname = '{database}'")

    def copies():
        postgres.sql("CHECKPOINT")
        files = (postgres.folder / f"data/base/{oid}").iterdir()
        return sum(secret.encode() in file.read_bytes() for file in files)

    assert copies()
    write(store, "null", delete_events=["r"], delete_labels=["r"])
    store.compact()
    assert not copies()


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://aro:hunter3@127.0.0.1:{port}/postgres",
        "postgres://aro@127.0.0.1:{port}/postgres?password=hunter3",
        "postgresql+psycopg://aro:hunter3@127.0.0.1:{closed}/postgres",
        "postgresql://aro:a@hunter3@127.0.0.1:{port}/postgres",
        "postgresql://aro:a/hunter3@127.0.0.1:{port}/postgres",
        "postgresql://aro:%zzhunter3@127.0.0.1:{port}/postgres",
        "postgresql://aro:hunter3@[::1/postgres",
        "postgresql://aro@127.0.0.1:{port}/postgres?password=a&hunter3",
        "mysql://aro:hunter3@127.0.0.1:{closed}/db",
    ],
)
def test_no_error_shows_the_password(postgres, address, caplog):
    caplog.set_level(logging.DEBUG)
    url = address.format(port=postgres.port, closed=free_port())
    with pytest.raises(StoreError) as refusal:
        Plugins().open_store(url, create=True).claim("a")
    assert "hunter3" not in "".join(traceback.format_exception(refusal.value)) + caplog.text


def test_a_script_exits_quietly_and_loads_no_driver_that_it_does_not_use(url):
    code = """
import sys
from langchain_aro import ARORecorder
from langchain_core.runnables import RunnableLambda
recorder = ARORecorder("shop", store=sys.argv[1])
recorder.wrap(RunnableLambda(str), "echo").invoke(1)
print(*{"psycopg", "boto3", "botocore"} & set(sys.modules))
"""
    for store, drivers in (url, "psycopg"), ("aro.db", ""):
        done = subprocess.run([sys.executable, "-c", code, store], capture_output=True, text=True)
        assert (done.returncode, done.stdout.strip()) == (0, drivers), done.stderr
        assert [line for line in done.stderr.splitlines() if "key" not in line] == []


def test_many_threads_that_claim_at_once_form_no_long_queue_for_connections(url, monkeypatch):
    queues, ask = [], Connection.ask

    def slowly(*arguments):
        queues.append(store._database._pools[os.getpid()].get_stats()["requests_waiting"])
        time.sleep(0.01)
        return ask(*arguments)

    def claim(thread):
        for n in range(5):
            put = Put(Claim(f"{thread}-{n}", "shop", "call", "done", version="1"), None)
            assert store.commit(Batch(puts=[put], durable=True)) is None

    with closing(PostgresStore(url)) as store:
        store.now()
        monkeypatch.setattr(Connection, "ask", slowly)
        in_threads(claim, 64)
        assert len(store.claims(Query(kind="call"))) == 320
    assert max(queues) < 16


def test_a_recorder_for_each_request_takes_no_connections_of_its_own(postgres, database, url):
    recorders = [ARORecorder("shop", store=url) for _ in range(30)]
    for number, recorder in enumerate(recorders):
        guarded_tool(refund, key=str(number), recorder=recorder).invoke(ORDER)
    assert len(postgres.sql(f"SELECT 1 FROM pg_stat_activity WHERE datname = '{database}'")) <= 8
    recorders[0].store.close()
    assert len(recorders[1].store.claims(Query(kind="call"))) == 30
    recorders[1].store.close()


def test_a_seal_is_one_round_trip_until_another_worker_seals(relayed, proxy, store):
    def seal(through):
        before = proxy.requests
        through.commit(Batch(sealing=Sealing("shop", "run", lambda last: (last or b"") + b"x")))
        return proxy.requests - before

    assert [seal(relayed) for _ in range(30)][-5:] == [1] * 5
    seal(store)
    assert seal(relayed) > 1
    assert [each.record for each in store.seals("shop")] == [b"x" * n for n in range(1, 33)]


def test_a_seal_never_follows_one_that_a_restored_database_lacks(postgres, database, store):
    seal = Batch(sealing=Sealing("shop", "run", lambda last: (last or b"") + b"x"))
    for _ in range(3):
        store.commit(seal)
    postgres.sql("UPDATE aro.seals SET record = 'other ' WHERE seq = 2", database)
    store.commit(seal)
    assert store.last_seal("shop").record == b"other x"


@pytest.mark.parametrize("analyzed", [False, True])
def test_a_read_that_was_planned_on_a_small_table_uses_its_index(postgres, database, analyzed):
    with closing(PostgresStore(postgres.url(database), pool_size=1)) as store:
        write(store, "1")
        if analyzed:
            postgres.sql("ANALYZE aro.claims", database)
        for _ in range(10):  # after five uses the server keeps one plan
            store.claim("a")
            store.claims_with_ids(["a", "b", "c", "d"])
        sql = "SELECT name, cardinality(parameter_types) FROM pg_prepared_statements"
        prepared = store.rows(f"{sql} WHERE statement LIKE ?", ("SELECT c.id%",))
        assert len(prepared) == 2
        for name, size in prepared:
            explain = f"EXPLAIN EXECUTE {name}({', '.join(['$$a$$'] * size)})"
            assert "claims_pkey" in str(store.rows(explain, ()))
