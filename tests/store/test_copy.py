"""`aro store copy`, from SQLite to PostgreSQL."""

import json
from contextlib import closing

import pytest
from click.testing import CliRunner
from langchain_aro_postgres.store import PostgresStore

from langchain_aro import ARORecorder, InDoubtError, StoreError, guarded_tool, verify_artifact
from langchain_aro.admin.upkeep.copy import copy_project
from langchain_aro.artifact.log import check_log
from langchain_aro.cli import main
from langchain_aro.store import Batch, Claim, Label, Put, Query
from langchain_aro.store.sqlite import SQLiteStore
from tests.store.servers import PASSWORD
from tests.support import (
    REQUEST,
    SCRIPT,
    count,
    die,
    die_once,
    keyed,
    killed,
    refund,
    support_agent,
    with_body,
)

PAID, UNKNOWN = {"order_id": "P", "amount": 1}, {"order_id": "U", "amount": 1}


def copy(*words, code=0):
    result = CliRunner().invoke(main, ["store", "copy", *words])
    assert result.exit_code == code, result.output
    assert PASSWORD not in result.output
    return result.output


def guarded(recorder, tool=refund):
    return guarded_tool(tool, key="{order_id}", recorder=recorder)


def agent(recorder):
    script = [*SCRIPT[:2], lambda _: die_once() or "Refunded."]
    return recorder.wrap(support_agent(script=script), "support")


@pytest.fixture
def shop(recorder):
    """A crashed run, a finished one, a key that is spent and one that is in doubt."""
    killed(lambda: agent(recorder).invoke(REQUEST, keyed("crashed")))
    agent(recorder).invoke(REQUEST, {**keyed("finished"), "metadata": {"customer": "c-7"}})
    guarded(recorder).invoke(PAID)
    killed(lambda: guarded(recorder, with_body(refund, lambda **_: die())).invoke(UNKNOWN))
    return recorder


def assert_goes_on_in(url):
    moved, refunds = ARORecorder("shop", store=url), count("refund")
    guarded(moved).invoke(PAID)
    with pytest.raises(InDoubtError):
        guarded(moved).invoke(UNKNOWN)
    for run_key in "crashed", "finished":
        agent(moved).invoke(REQUEST, keyed(run_key))
        assert verify_artifact(moved.finalize(run_key).path).ok
    assert count("refund") == refunds
    assert len(moved.store.claims(Query(kind="run", labels=[("customer", "c-7")]))) == 1
    report = check_log(seal.record for seal in moved.store.seals("shop"))
    assert (report.ok, report.seals) == (True, 2)


def test_keys_doubts_runs_and_the_chain_move(shop, url):
    before = shop.store.claims(Query())
    assert "shop: copied 2 runs" in copy(".aro", url)
    assert shop.store.claims(Query()) == before
    assert_goes_on_in(url)
    assert "already has a project named shop" in copy(".aro", url, code=1)
    copy(url, "back.db")
    assert_goes_on_in("back.db")


def test_one_project_of_several_with_many_claims_and_a_pruned_run(shop):
    guarded(ARORecorder("bank")).invoke(PAID)
    many = [Put(Claim(str(n), "bank", "pruned", "pruned", run_id="r"), None) for n in range(500)]
    shop.store.commit(Batch(puts=many, labels=[label := Label("k", "v", "r", 0)]))
    (copied,) = json.loads(copy(".aro", "bank.db", "--project", "bank", "--json"))
    but_its_own = len(shop.store.claims(Query(project="bank"))) - 1
    assert copied == {"project": "bank", "runs": 0, "claims": but_its_own, "seals": 0}
    assert but_its_own > len(many)
    target = SQLiteStore("bank.db")
    assert target.claims(Query()) == shop.store.claims(Query(project="bank"))
    assert target.labels("r") == [label]
    assert "no project named mall" in copy(".aro", "mall.db", "--project", "mall", code=1)


@pytest.mark.parametrize("commits", range(1, 6))
def test_a_copy_that_is_killed_cannot_be_used_and_can_be_finished(shop, url, commits):
    class Dying(PostgresStore):
        left = commits

        def commit(self, batch):
            super().commit(batch)
            self.left -= 1
            if not self.left:
                die()

    (identity,) = shop.store.claims(Query(kind="project"))
    killed(copy_project, shop.store, Dying(url), identity)
    with pytest.raises(StoreError, match="aro store copy"):
        guarded(ARORecorder("shop", store=url)).invoke(PAID)
    assert "unfinished copy" in copy(url, "other.db", code=1)
    copy(".aro", url)
    assert_goes_on_in(url)


def test_a_live_worker_or_a_change_meanwhile_stops_the_copy(shop):
    said = guarded(shop, with_body(refund, lambda **_: copy(".aro", "new.db", code=1)))
    assert "Stop the workers" in said.invoke({**PAID, "order_id": "live"})

    class Overtaken(SQLiteStore):
        def commit(self, batch):
            if batch.sealing:
                guarded(shop).invoke({**PAID, "order_id": "late"})
            return super().commit(batch)

    (identity,) = shop.store.claims(Query(kind="project"))
    with closing(Overtaken("new.db")) as target, pytest.raises(StoreError, match="copy again"):
        copy_project(shop.store, target, identity)
    copy(".aro", "new.db")
    assert_goes_on_in("new.db")


def test_a_store_is_not_copied_onto_itself_or_from_nowhere(shop):
    assert "already has a project" in copy(".aro", ".aro/aro.db", code=1)
    assert "There is no store" in copy("missing.db", "new.db", code=1)
    assert "is empty" in copy(".aro", "", code=1)
