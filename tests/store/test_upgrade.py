"""A store that release 1.0.0 wrote is upgraded whole, and that release's workers are shut out."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import psycopg
import pytest
from click.testing import CliRunner

from langchain_aro import ARORecorder, guarded_tool
from langchain_aro.cli import main as aro
from langchain_aro.plugins import Plugins
from langchain_aro.store import Batch, Claim, Put, Query
from langchain_aro.testing.workers import in_processes
from tests.released import test_releases as released
from tests.support import ROOT, refund


class OldStore(NamedTuple):
    location: str
    sql: Callable
    version_query: str
    claims: str

    @property
    def version(self):
        return self.sql(self.version_query)[0][0]

    def open(self):
        return closing(Plugins().open_store(self.location, create=False))


@pytest.fixture(params=["sqlite", "postgres"])
def old(request):
    """Its `sql` stays connected, as a worker of 1.0.0 does."""
    shutil.copytree(ROOT / "tests/released/1.0.0", ".", dirs_exist_ok=True)
    if request.param == "sqlite":
        db = sqlite3.connect("aro.db", isolation_level=None)
        place = "aro.db", "PRAGMA user_version", "claims"
    else:
        db = psycopg.connect(url := request.getfixturevalue("url"), autocommit=True)
        db.execute((Path(__file__).parent / "released/postgres-1.0.0.sql").read_bytes())
        place = url, "SELECT count(*) FROM aro.aro_migrations", "aro.claims"

    def sql(statement):
        cursor = db.execute(statement)
        return cursor.fetchall() if cursor.description else None

    with closing(db):
        yield OldStore(place[0], sql, *place[1:])


def everything(store):
    claims = store.claims(Query(after_id=""))
    runs = sorted({claim.run_id for claim in claims})
    return claims, [([*store.chunks(r)], store.labels(r)) for r in runs], [*store.seals("shop")]


def test_the_first_write_upgrades_it_and_keeps_every_row(old):
    with old.open() as store:
        before = everything(store)
        assert (old.version, len(before[0]) > 20) == (1, True)
        in_processes(lambda _: store.commit(Batch()), 4)
        assert (old.version, everything(store)) == (2, before)


@pytest.mark.parametrize("command", ["runs", "log verify", "show completed"])
def test_reading_it_shuts_out_no_worker(old, command):
    result = CliRunner().invoke(aro, [*command.split(), "--store", old.location])
    assert (result.exit_code, old.version) == (0, 1), result.output


@pytest.mark.parametrize(
    "check", [released.test_what_was_done_is_not_done_again, released.test_open_runs_carry_on]
)
def test_its_runs_carry_on(old, check):
    recorder = ARORecorder("shop", store=old.location)
    with closing(recorder.store):
        check(recorder)
    verified = CliRunner().invoke(aro, ["log", "verify", "--store", old.location])
    assert (verified.exit_code, old.version) == (0, 2), verified.output


@pytest.mark.parametrize(
    "check", [released.test_what_was_done_is_not_done_again, released.test_open_runs_carry_on]
)
@pytest.mark.parametrize("release", released.RELEASES[1:], ids=lambda folder: folder.name)
def test_the_runs_of_each_later_release_carry_on_in_postgresql(release, url, check):
    shutil.copytree(release, ".", dirs_exist_ok=True)
    with psycopg.connect(url, autocommit=True) as db:
        db.execute((Path(__file__).parent / f"released/postgres-{release.name}.sql").read_bytes())
    recorder = ARORecorder("shop", store=url)
    with closing(recorder.store):
        check(recorder)


def test_a_running_worker_of_1_0_can_end_its_call_and_start_no_other(old):
    def insert(claim_id):
        values = f"'{claim_id}', 'shop', 'call', 'running', '', '', '', 'old', 0, 0, 0, 'v1', ''"
        old.sql(f"INSERT INTO {old.claims} ({', '.join(Claim._fields)}) VALUES ({values})")

    def move(claim_id, state, owner):
        changes = f"state = '{state}', owner = '{owner}', version = version || '+'"
        old.sql(f"UPDATE {old.claims} SET {changes} WHERE id = '{claim_id}'")

    insert("in flight")
    with old.open() as store:
        new = Claim("new", "shop", "call", "running", owner="new", version="v1")
        store.commit(Batch(puts=[Put(new, None)]))
        old.sql(f"UPDATE {old.claims} SET lease_until = 9 WHERE id = 'in flight'")
        refusal = pytest.raises((sqlite3.Error, psycopg.Error), match="Upgrade langchain-aro")
        with refusal:
            insert("next")
        for write in ("in flight", "running", "other"), ("new", "in_doubt", "new"):
            with refusal:
                move(*write)
        move("in flight", "done", "old")
        with refusal:
            move("in flight", "running", "old")
        assert (store.claim("in flight").state, store.claim("new")) == ("done", new)
        tool = guarded_tool(refund, key="b", recorder=ARORecorder("shop", store=store))
        assert tool.invoke({"order_id": "B", "amount": 1}) == "refunded 1 on B"
