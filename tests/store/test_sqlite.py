"""The default store, on files as they are really found."""

import errno
import os
import random
import resource
import signal
import sqlite3
import stat
import subprocess
import tempfile
import threading
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path

import pytest

from langchain_aro import ARORecorder, StoreError, guarded_tool
from langchain_aro.ledger import leases
from langchain_aro.plugins import Plugins
from langchain_aro.store import Batch, Chunk, Claim, Put, Query, Sealing, schema
from langchain_aro.store.encryption.store import HEADER_ID
from langchain_aro.store.sqlite import SQLiteStore
from langchain_aro.store.sqlite_file import SCHEMA_VERSION, StoreFile
from langchain_aro.testing.workers import in_processes, in_threads
from tests.support import count, refund

ORDER = {"order_id": "A1", "amount": 5}


def put(store, claim_id, data=b"", **parts):
    claim = Claim(claim_id, "shop", "call", "done", version=claim_id, data=data)
    assert store.commit(Batch(puts=[Put(claim, None)], **parts)) is None


def sql(statement, path="aro.db"):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def filled(path="aro.db"):
    with closing(SQLiteStore(path)) as store:
        for n in range(50):
            put(store, f"old{n}", b"x" * 2000)
    return Path(path)


def refund_on(store):
    return guarded_tool(refund, key="{order_id}", recorder=ARORecorder("shop", store=store))


def assert_refuses_the_refund(store, cause):
    with pytest.raises(StoreError, match=cause):
        refund_on(store).invoke(ORDER)
    assert count("refund") == 0


@pytest.mark.parametrize("turn", range(5))
def test_eight_processes_start_on_an_empty_database(turn):
    in_processes(lambda n: put(SQLiteStore("new/folder/aro.db"), str(n)), 8)
    assert len(SQLiteStore("new/folder/aro.db").claims(Query())) == 8
    assert sql("PRAGMA user_version", "new/folder/aro.db") == [(SCHEMA_VERSION,)]
    assert len(schema.migrations.applied(schema.Database("new/folder/aro.db"))) == SCHEMA_VERSION


def test_eight_writers_and_a_reader_lose_nothing():
    store = SQLiteStore("aro.db")

    def write(writer):
        for n in range(50):
            put(store, f"{writer}/{n}", chunks=[Chunk(f"run{writer}", n, b"x")], durable=n % 2 == 0)

    def read():
        seen = 0
        while seen < 400:
            claims = store.claims(Query())
            assert len(claims) >= seen
            seen = len(claims)
            assert sum(len([*store.chunks(f"run{writer}")]) for writer in range(8)) >= seen

    in_processes(lambda n: write(n) if n < 8 else read(), 9)
    assert len(store.claims(Query())) == 400
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_forks_among_busy_threads_lose_and_repeat_nothing():
    store = SQLiteStore("aro.db")

    def seal(name):
        for n in range(25):
            store.commit(Batch(sealing=Sealing("shop", f"{name}/{n}", lambda _: b"x")))

    def fork():
        for turn in range(4):
            in_processes(lambda _, turn=turn: in_threads(lambda t: seal(f"f{turn}/{t}"), 4), 1)

    in_threads(lambda thread: seal(thread) if thread else fork(), 9)
    names = [each.run_id for each in store.seals("shop")]
    assert len(names) == len(set(names)) == 25 * (8 + 16)


@pytest.mark.soak
def test_a_fork_while_a_store_is_collected_leaves_the_child_able_to_open_one():
    def drop_stores():
        while not done.is_set():
            SQLiteStore("dropped.db").claim("a")

    def open_in_child():
        if child := os.fork():
            return os.waitpid(child, 0)[1]
        try:
            signal.alarm(10)
            SQLiteStore("child.db").claim("a")
            os._exit(0)
        finally:
            os._exit(1)

    done = threading.Event()
    SQLiteStore("child.db").claim("a")
    (dropping := threading.Thread(target=drop_stores)).start()
    try:
        assert not any(open_in_child() for _ in range(150))
    finally:
        done.set()
        dropping.join()
    assert not Path("dropped.db-wal").exists()


def test_threads_that_start_together_know_each_other_as_alive():
    def work(_):
        owners = in_threads(lambda _: leases.new_owner(), 8)
        claims = [Claim("a", "shop", "call", "running", owner=o, lease_until=9) for o in owners]
        return [leases.owner_is_gone(claim, now=0) for claim in claims]

    assert in_processes(work, 4) == [[False] * 8] * 4


def test_a_newer_schema_is_refused_and_left_alone():
    path = filled()
    sql(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = path.read_bytes()
    assert_refuses_the_refund(path, "newer than this release.*Upgrade")
    assert path.read_bytes() == before


@pytest.mark.parametrize("mark", ["CREATE TABLE claims (policy)", "PRAGMA application_id = 7"])
def test_the_database_of_another_program_is_left_alone(mark):
    sql(mark)
    before = Path("aro.db").read_bytes()
    assert_refuses_the_refund("aro.db", "another program's database")
    assert Path("aro.db").read_bytes() == before


@pytest.mark.parametrize("locked", ["file", "folder"])
def test_a_read_only_store_stops_the_effect(locked):
    def attempt(_):
        with tempfile.TemporaryDirectory() as folder:
            recorder = ARORecorder("shop", store=folder)
            calls = []
            tool = guarded_tool(
                refund.model_copy(update={"func": lambda **_: calls.append(1)}),
                key="{order_id}",
                recorder=recorder,
            )
            tool.invoke({**ORDER, "order_id": "first"})
            recorder.store.close()
            os.chmod(f"{folder}/aro.db", 0o444 if locked == "file" else 0o666)
            os.chmod(folder, 0o777 if locked == "file" else 0o555)
            user = os.geteuid()
            os.seteuid(user or 65534)  # modes do not bind root
            try:
                with pytest.raises(StoreError, match=r"writable|permissions"):
                    tool.invoke(ORDER)
            finally:
                os.seteuid(user)
            return len(calls)

    assert in_processes(attempt, 1) == [1]


def test_a_store_in_a_read_only_folder_is_read_for_as_long_as_nobody_writes(monkeypatch):
    path = filled()
    monkeypatch.setattr(os, "access", lambda *_: False)
    reader = SQLiteStore(path, create=False)
    assert reader.claim("old0")
    assert not Path("aro.db-shm").exists()
    in_processes(lambda _: put(SQLiteStore(path), "new"), 1)
    with pytest.raises(StoreError, match="changed while it was being read"):
        reader.claim("new")


def test_a_full_disk_stops_the_effect_until_there_is_room():
    def attempt(_):
        tool = refund_on("aro.db")
        tool.invoke({**ORDER, "order_id": "first"})
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        room = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, room[1]))
        with pytest.raises(StoreError, match="space"):
            tool.invoke(ORDER)
        assert count("refund") == 1
        resource.setrlimit(resource.RLIMIT_FSIZE, room)
        tool.invoke(ORDER)

    in_processes(attempt, 1)
    assert count("refund") == 2
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_a_locked_store_stops_the_effect_and_can_still_be_read():
    store = SQLiteStore(filled(), timeout=0.1)
    with closing(sqlite3.connect("aro.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert_refuses_the_refund(store, "holds its lock")
        assert store.claim("old0")
    refund_on(store).invoke(ORDER)
    assert count("refund") == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"a,b\n1,2\n" * 200,
        lambda data: data[: len(data) // 3],
        lambda data: data[:4096] + random.Random(0).randbytes(len(data) - 4096),
        lambda data: b"x",
    ],
    ids=["other file", "cut off", "overwritten", "one byte"],
)
def test_a_corrupt_file_stops_the_effect_and_is_left_alone(damage):
    path = filled()
    path.write_bytes(broken := damage(path.read_bytes()))
    assert_refuses_the_refund(path, "backup")
    assert path.read_bytes() == broken


def test_a_store_that_is_deleted_under_a_worker_is_not_started_afresh():
    store = SQLiteStore("aro.db")
    tool = refund_on(store)
    tool.invoke(ORDER)
    store.close()
    os.remove("aro.db")
    with pytest.raises(StoreError, match="no store"):
        tool.invoke(ORDER)
    assert count("refund") == 1


def test_files_are_private_and_out_of_git():
    umask = os.umask(0)
    try:
        refund_on(None).invoke(ORDER)
    finally:
        os.umask(umask)
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in Path().glob(".aro/aro*")}
    assert modes == dict.fromkeys(["aro.db", "aro.db-wal", "aro.db-shm"], 0o600)
    assert stat.S_IMODE(Path(".aro").stat().st_mode) == 0o700
    subprocess.run(["git", "init", "-q"], check=True)
    assert b".aro" not in subprocess.check_output(["git", "add", "-n", "."])


def test_compacting_leaves_no_copy():
    store = SQLiteStore("data/aro.db")
    put(store, "a", b"card-4111" * 1000, chunks=[Chunk("run", 0, b"card-4111")])
    store.commit(Batch(delete_claims=[("a", "a")], chunks=[Chunk("run", 0, b"null")]))
    store.compact()
    assert not any(b"card-4111" in path.read_bytes() for path in Path("data").iterdir())


@pytest.mark.parametrize(
    ("location", "file"),
    [
        ("data", "data/aro.db"),
        ("data/", "data/aro.db"),
        ("data.v2/", "data.v2/aro.db"),
        ("sqlite:///data/runs.db", "data/runs.db"),
        ("a b?#%é/runs.db", "a b?#%é/runs.db"),
    ],
)
def test_locations(location, file):
    put(Plugins().open_store(location, create=True), "a")
    assert SQLiteStore(file, create=False).claim("a")


@pytest.mark.parametrize(
    "location", [Path("postgresql://aro:hunter2@db/x"), "host=db password=hunter2", "sqlite://x.db"]
)
def test_a_mangled_address_does_not_become_a_file(location):
    with pytest.raises(StoreError, match=r"postgresql://|sqlite:///") as refusal:
        Plugins().open_store(location, create=True)
    assert "hunter2" not in str(refusal.value)


def test_reading_does_not_create_a_store():
    with pytest.raises(StoreError, match="no store"):
        Plugins().open_store(None, create=False).claims(Query())
    assert not Path(".aro").exists()


def test_the_wal_gives_back_every_commit_after_a_kill():
    def write_and_die(number):
        store = SQLiteStore("aro.db")
        for n in range(150):
            put(store, f"{number}-{n}", os.urandom(n * 10), durable=n % 3 != 1)
        put(store, f"{number}-last", durable=True)
        os.kill(os.getpid(), signal.SIGKILL)

    SQLiteStore("aro.db").close()
    workers = [get_context("fork").Process(target=write_and_die, args=[n]) for n in range(2)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [-signal.SIGKILL] * 2
    assert len(SQLiteStore("aro.db").claims(Query())) == 2 * 151
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_the_wal_stays_short_and_nobody_can_commit_during_a_checkpoint(monkeypatch):
    """Those are the conditions of SQLite's WAL-reset bug."""
    connect, refusals = StoreFile.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            try:
                rival.execute("BEGIN IMMEDIATE").execute("ROLLBACK")
                refusals.append(None)
            except sqlite3.OperationalError as error:
                refusals.append(error.sqlite_errorname)

    def watched(file):
        connection = connect(file)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(StoreFile, "connect", watched)
    store, sizes = SQLiteStore(filled()), []
    with closing(sqlite3.connect("aro.db", timeout=0, isolation_level=None)) as rival:
        for n in range(40):
            put(store, str(n), bytes(500_000))
            sizes.append(os.path.getsize("aro.db-wal"))
    assert max(sizes) < 5_000_000
    assert refusals == ["SQLITE_BUSY"] * 4
    assert store.rows("PRAGMA wal_autocheckpoint", ()) == [(0,)]


def test_syncs_reach_the_drive_on_macos():
    assert SQLiteStore("aro.db").rows("PRAGMA fullfsync", ()) == [(1,)]


def test_first_use_needs_no_hard_links(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    def start(n):
        recorder = ARORecorder("shop")
        guarded_tool(refund, key="{order_id}", recorder=recorder).invoke(ORDER)
        return recorder.core.signer.public_key().public_bytes_raw()

    monkeypatch.setattr(os, "link", refuse)
    monkeypatch.setenv("ARO_HOME", "new-home")
    assert (len(set(in_processes(start, 4))), count("refund")) == (1, 1)


@pytest.mark.parametrize(
    "query",
    [
        Query(run_id="r"),
        Query(run_id_prefix="r", kind="run"),
        Query(run_id="", kind="approval"),
        Query(kind="run", labels=[("customer", "7")]),
        Query(kind="run", states=["failed"], limit=5),
        Query(kind="run", states=["completed"], limit=5),
        Query(kind="call", states=["running", "in_doubt"], scope="s"),
    ],
)
def test_a_search_never_reads_every_claim(query):
    store = SQLiteStore("aro.db")
    statement, values = store.select(query)
    plan = [row[-1] for row in store.rows(f"EXPLAIN QUERY PLAN {statement}", values)]
    reads = [step for step in plan if step.startswith(("SCAN", "SEARCH"))]
    assert reads
    assert all(step.startswith("SEARCH") or "runs_by_time" in step for step in reads), plan


def test_a_call_outside_any_run_is_found_by_its_empty_run_id():
    put(store := SQLiteStore("aro.db"), "loose")
    for query in Query(run_id=""), Query(run_id="", kind="call"), Query(run_id_prefix=""):
        assert [claim.id for claim in store.claims(query)] == ["loose"]


def test_owners_and_versions_never_repeat_across_threads_and_forks():
    def make(_):
        return [new() for _ in range(2000) for new in (leases.new_owner, leases.token)]

    made = [each for some in [*in_threads(make, 4), *in_processes(make, 4)] for each in some]
    assert len(set(made)) == 8 * 4000


def test_a_store_that_does_not_answer_holds_up_no_other():
    asked, answer = threading.Event(), threading.Event()

    class Frozen(SQLiteStore):
        def claim(self, claim_id):
            if claim_id != HEADER_ID:
                asked.set()
                assert answer.wait(20)
            return super().claim(claim_id)

    def work(thread):
        if thread:
            return refund_on(Frozen("frozen.db")).invoke(ORDER)
        asked.wait(20)
        refund_on("aro.db").invoke(ORDER)
        return answer.set()

    in_threads(work, 2)
    assert count("refund") == 2
