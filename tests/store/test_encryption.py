"""An encrypted store holds no content in the clear, and everything else works as before."""

import base64
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder, InDoubtError, StoreError, UsageError, guarded_tool
from langchain_aro.admin.upkeep.encrypt import encrypt_store
from langchain_aro.cli import main
from langchain_aro.errors import ConflictError
from langchain_aro.plugins import Plugins
from langchain_aro.store import ANY, Batch, Chunk, Claim, Label, Put, Query
from langchain_aro.store.encryption import EncryptingStore, parse_keys
from langchain_aro.store.encryption import store as layer
from langchain_aro.store.memory import MemoryStore
from langchain_aro.store.sqlite import SQLiteStore
from langchain_aro.testing import StoreConformance, crash_test
from tests.released import shop
from tests.released import test_releases as released
from tests.support import count, die, in_child, keyed, killed, refund, with_body

OLD, NEW = (base64.b64encode(bytes([n]) * 32).decode() for n in (1, 251))
ORDER = {"order_id": "zelda-order", "amount": 5}
CONTENT = b"zelda", b"refund", b"Refund order", b"support"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(layer, "RECHECK_SECONDS", 0)


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, monkeypatch):
    place = ".aro" if request.param == "sqlite" else request.getfixturevalue("url")
    monkeypatch.setenv("ARO_STORE", place)
    return place


def aro(*arguments, key=None, code=0):
    result = CliRunner().invoke(main, arguments, env={"ARO_ENCRYPTION_KEY": key} if key else {})
    assert result.exit_code == code, result.output
    return result.output


def opened(key=None):
    return closing(Plugins().open_store(None, create=True, encryption_key=key))


def rows(store):
    claims = store.claims(Query(after_id=""))
    runs = sorted({claim.run_id for claim in claims})
    return [*claims, *(row for run in runs for row in (*store.chunks(run), *store.labels(run)))]


def in_the_clear():
    with opened() as store:
        files = b"".join(path.read_bytes() for path in Path().glob(".aro/aro*"))
        stored = files + repr([*rows(store.inner), *store.seals("shop")]).encode()
    return [word for word in CONTENT if word in stored]


def fill():
    def fail(order_id, amount):
        raise TimeoutError(f"no answer for {order_id}")

    recorder = ARORecorder("shop")
    with closing(recorder.store):
        shop.fill(recorder)
        shop.echo(recorder).invoke("zelda", keyed("zelda-key") | {"metadata": {"to": "zelda"}})
        with pytest.raises((TimeoutError, InDoubtError)):
            guarded_tool(with_body(refund, fail), key="{order_id}", recorder=recorder).invoke(ORDER)


class TestConformance(StoreConformance):
    shared_between_processes = False

    @pytest.fixture
    def store(self):
        return EncryptingStore(MemoryStore(), parse_keys([NEW, OLD]))


def test_no_content_reaches_the_store_and_the_commands_work(location, monkeypatch):
    monkeypatch.setenv("ARO_ENCRYPTION_KEY", OLD)
    fill()
    assert in_the_clear() == []
    (found,) = json.loads(aro("runs", "--label", "to=zelda", "--json"))
    assert found["run_key"] == "zelda-key"
    assert "zelda" in aro("show", "zelda-key")
    assert "zelda-order" in aro("status")
    aro("export", "zelda-key", "-o", "out.json")
    aro("verify", "out.json")
    aro("abandon", "asking", "--by", "on-call")
    aro("erase", "--label", "to=zelda", "--by", "privacy", "--yes")
    aro("log", "verify")
    aro("store", "copy", location, "copy.db")
    assert aro("runs", "--store", "copy.db") == aro("runs")
    assert b"zelda" not in Path("copy.db").read_bytes() + Path("out.json").read_bytes()
    aro("prune", "--older-than", "1s")
    assert in_the_clear() == []


@pytest.mark.parametrize("key", [None, NEW], ids=["missing", "wrong"])
@pytest.mark.parametrize("project", ["shop", "another"])
def test_a_wrong_or_missing_key_starts_nothing(location, key, project):
    with opened(OLD) as store:
        shop.echo(ARORecorder("shop", store=store)).invoke(1)
        before = rows(store.inner)
    needed = f"encrypted with the key whose id is {parse_keys(OLD)[0].id}.*ARO_ENCRYPTION_KEY"

    def worker():
        recorder = ARORecorder(project, encryption_key=key)
        for attempt in (
            lambda: guarded_tool(refund, key="a", recorder=recorder).invoke(ORDER),
            lambda: recorder.wrap(RunnableLambda(refund.invoke), "desk").invoke(ORDER),
            lambda: refund.invoke(ORDER, {"callbacks": [recorder.callback_handler()]}),
        ):
            with pytest.raises(StoreError, match=needed):
                attempt()

    assert in_child(worker) == 0
    with opened() as store:
        assert (count("refund"), rows(store.inner)) == (0, before)
    assert "ARO_ENCRYPTION_KEY" in aro("runs", key=key, code=1)


def test_a_key_for_a_plain_store_is_refused(recorder):
    shop.echo(recorder).invoke(1)
    with pytest.raises(StoreError, match=r"not encrypted.*aro store encrypt"):
        shop.echo(ARORecorder("shop", encryption_key=OLD)).invoke(1)
    assert "no key to encrypt with" in aro("store", "encrypt", code=1)


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE claims SET state = 'approved' WHERE id = 'a'",
        "UPDATE claims SET data = (SELECT data FROM claims WHERE id = 'b') WHERE id = 'a'",
        "UPDATE claims SET name = scope WHERE id = 'a'",
        "UPDATE claims SET data = substr(data, 1, 15) WHERE id = 'a'",
        "UPDATE chunks SET first = 1",
        "UPDATE labels SET key = 'other'",
        "UPDATE claims SET data = CAST('{}' AS BLOB) WHERE id = 'a'",
        "UPDATE chunks SET lines = CAST('{}' AS BLOB)",
        "UPDATE labels SET value = 'plain'",
    ],
)
def test_a_row_that_is_edited_moved_or_plain_is_refused(edit):
    with opened(OLD) as store:
        claims = [Claim(id, "shop", "novel", "awaiting", "n", "r", "s", data=b"x") for id in "ab"]
        puts = [Put(claim, None) for claim in claims]
        store.commit(Batch(puts=puts, chunks=[Chunk("r", 0, b"x")], labels=[Label(*"kvr", 0)]))
        assert len(rows(store)) == 4
        with closing(sqlite3.connect(".aro/aro.db", isolation_level=None)) as db:
            db.execute(edit)
        with pytest.raises(StoreError, match=r"does not decrypt|is not, so it is refused"):
            rows(store)


def test_plain_rows_are_taken_in_only_when_asked():
    stray = Claim("a", "shop", "call", "done", data=b"zelda")
    with opened(OLD) as store:
        store.commit(Batch())
        store.inner.commit(Batch(puts=[Put(stray, ANY)]))
        assert "--adopt-plain-rows" in aro("store", "encrypt", key=OLD, code=1)
        aro("store", "encrypt", "--adopt-plain-rows", key=OLD)
        assert (rows(store), in_the_clear()) == ([stray], [])


@pytest.mark.parametrize("text", [f"{NEW},{OLD}", f'\ufeff"{NEW}", {OLD}\r\n', [NEW.encode(), OLD]])
def test_keys_as_people_write_them(text):
    assert [key.id for key in parse_keys(text)] == [parse_keys(k)[0].id for k in (NEW, OLD)]


@pytest.mark.parametrize("text", ["", [], "hunter2", OLD[4:], "ab" * 32, bytes(range(32)), 7])
def test_what_is_no_key_is_refused_and_not_shown(text):
    with pytest.raises(UsageError, match="openssl rand -base64 32") as refusal:
        ARORecorder("shop", encryption_key=text)
    assert "hunter2" not in str(refusal.value)


def test_a_store_is_encrypted_and_moved_to_a_new_key(location, monkeypatch):
    assert in_child(fill) == 0
    assert len(in_the_clear()) > 3
    with opened() as store:
        before = rows(store)
    for keys in OLD, f"{NEW},{OLD}":
        assert json.loads(aro("store", "encrypt", "--json", key=keys))["rewritten"] == len(before)
        with opened(keys[:44]) as store:
            assert (rows(store), in_the_clear()) == (before, [])
    assert "Rewrote 0 rows" in aro("store", "encrypt", key=NEW)
    aro("runs", key=OLD, code=1)
    monkeypatch.setenv("ARO_ENCRYPTION_KEY", NEW)
    Path("happened.log").unlink()
    recorder = ARORecorder("shop")
    with closing(recorder.store):
        recorder.ledger.resolve(recorder.ledger.in_doubt()[0].id, by="on-call", executed=False)
        released.test_what_was_done_is_not_done_again(recorder)


@pytest.mark.parametrize("first_key", [None, OLD])
def test_a_kill_at_any_commit_loses_nothing_and_searches_still_find(first_key, monkeypatch):
    def work(run):
        metadata = {"to": "zelda", "shop": "north"}
        shop.echo(ARORecorder("shop", encryption_key=first_key)).invoke(run, {"metadata": metadata})

    def encrypt_and_die_after(commits):
        commit, left = SQLiteStore.commit, iter(range(commits))
        SQLiteStore.commit = lambda *args: die() if next(left, None) is None else commit(*args)
        with opened([NEW, OLD]) as store:
            encrypt_store(store)

    for commits in range(1, 7):
        monkeypatch.setenv("ARO_STORE", f"store{commits}")
        work(1), work(2)
        query = Query(kind="run", name="echo", labels=[("to", "zelda"), ("shop", "north")])
        with opened(first_key) as store:
            before, runs = rows(store), store.claims(query)
        killed(encrypt_and_die_after, commits)
        with opened([OLD, NEW]) as store:
            assert (rows(store), store.claims(query), len(runs)) == (before, runs, 2)
        aro("store", "encrypt", key=f"{NEW},{OLD}")
        with opened(NEW) as store:
            assert (rows(store), store.claims(query)) == (before, runs)


def test_a_worker_goes_on_while_the_key_changes():
    def change_key(_):
        shop.echo(recorder).invoke("meanwhile")
        refund.invoke(ORDER)
        with opened([NEW, OLD]) as store, pytest.raises(ConflictError, match="still running"):
            encrypt_store(store, wait=0)
        return refund.invoke(ORDER)

    recorder = ARORecorder("shop", encryption_key=[NEW, OLD])
    with opened(OLD) as store:
        store.commit(Batch())
    recorder.wrap(RunnableLambda(change_key), "desk").invoke(1, keyed())
    assert "encrypted with the key" in aro("runs", key=NEW, code=1)
    aro("store", "encrypt", key=f"{NEW},{OLD}")
    aro("log", "verify", key=NEW)
    assert "completed" in aro("show", "ticket-1", key=NEW)


def test_a_worker_without_the_key_is_stopped_first(recorder):
    def encrypt(_):
        return aro("store", "encrypt", key=OLD, code=1)

    assert "Stop the workers" in recorder.wrap(RunnableLambda(encrypt), "desk").invoke(1)
    aro("store", "encrypt", key=OLD)
    with pytest.raises(StoreError, match="this process has no key"):
        guarded_tool(refund, key="a", recorder=recorder).invoke(ORDER)
    assert count("refund") == 0


def test_an_erasure_during_a_change_of_key_stays_erased(monkeypatch):
    recorder = ARORecorder("shop", encryption_key=[OLD, NEW])
    shop.echo(recorder).invoke("zelda", keyed())
    commit, erased = SQLiteStore.commit, []

    def erase_first(store, batch):
        if batch.chunks and not erased:
            erased.append(None)
            assert recorder.erase(runs="ticket-1", by="privacy")
        return commit(store, batch)

    monkeypatch.setattr(SQLiteStore, "commit", erase_first)
    aro("store", "encrypt", key=f"{NEW},{OLD}")
    with opened(NEW) as store:
        assert (erased, "zelda" in repr(rows(store))) == ([None], False)


def test_the_crash_tester_works_where_the_key_is_set(monkeypatch):
    monkeypatch.setenv("ARO_ENCRYPTION_KEY", OLD)
    report = crash_test(
        lambda recorder: recorder.wrap(RunnableLambda(refund.invoke), "desk"), ORDER
    )
    assert report.ok


def test_an_empty_variable_does_not_make_a_plain_store(monkeypatch):
    monkeypatch.setenv("ARO_ENCRYPTION_KEY", "")
    with pytest.raises(UsageError, match="ARO_ENCRYPTION_KEY does not hold a key"):
        ARORecorder("shop")
