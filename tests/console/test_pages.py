"""Runs, effects, budgets and evidence, and pages that keep up with the store."""

import csv
import re
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from langchain_aro_console import waiting
from langchain_aro_console.pages import effects, inbox, runs

from langchain_aro import Budget, Ledger, Projects, StoreError, verify_artifact
from tests.console.shop import Shop, client_of, text_of


def tickets(response):
    return re.findall(r"<bdi>ticket-(\w+)</bdi>", response.text)


def test_runs_are_searched_filtered_and_paged(shop, monkeypatch):
    monkeypatch.setattr(runs, "_PAGE", 2)
    shop.ask("A1", 10)
    shop.ask("A2", 600, by="sales")
    shop.ask("A3", 30)
    client, today = client_of("auditor"), datetime.now(UTC).date()
    for query, found in {
        "": ["A3", "A2"],
        f"after={shop.run_id('A2')}": ["A1"],
        "q=ticket-A1": ["A1"],
        f"q={shop.run_id('A3')[:8]}": ["A3"],
        "status=interrupted": ["A2"],
        "label=requested_by%3Dsupport&tool=refund": ["A3", "A1"],
        f"status=completed&to={today}": ["A3", "A1"],
        "to=2020-01-01": [],
    }.items():
        assert tickets(client.get(f"/runs?{query}")) == found, query
    assert f"after={shop.run_id('A2')}" in client.get("/runs").text


def test_the_inbox_is_paged(shop, monkeypatch):
    monkeypatch.setattr(inbox, "_PAGE", 1)
    shop.ask("A1", 600)
    shop.ask("A2", 10, slow=True)
    client = client_of("auditor")
    pages = [tickets(client.get(f"/?{query}")) for query in ("", "page=9", "kind=doubts")]
    assert pages == [["A1"], ["A2"], ["A2"]]


@pytest.mark.parametrize("value", ["\x00", "'\"<b>%", "9" * 5000, "9999-12-31", "٣", "a=\u202e"])
def test_odd_filters_get_a_page_and_no_crash(shop, value):
    shop.ask("A1", 600)
    client = client_of("auditor")
    for path, names in {
        "/": "page kind project",
        "/runs": "q status label tool from to after",
        "/effects": "tool value test label from to after",
    }.items():
        for name in names.split():
            given = {"argument": "amount", "value": "1", name: value}
            answer = client.get(path, params=given)
            assert answer.status_code in (200, 404, 422), (path, name)
            assert '"<b>' not in answer.text


def test_an_auditor_asks_which_large_refunds_went_out_and_who_approved(shop, monkeypatch):
    monkeypatch.setattr(effects, "_PAGE", 1)
    shop.ask("A1", 100)
    for order in "A2", "A3":
        shop.ask(order, 700)
        client_of("controller").decide("approve")
    shop.desk.recover()
    client, query = client_of("auditor"), "argument=amount&test=%3E&value=500"
    shown = text_of(client.get(f"/effects?{query}&verify=1"))
    assert "The list is complete. The signed log holds 2 matching effects" in shown
    assert "2 effects for each minute" in shown
    assert re.search(r"Went out Order id A3 Amount 700.* controller", shown)
    monkeypatch.setattr(effects, "_MOST_RUNS", 1)
    assert (
        "None in the runs searched so far" in client.get("/effects?argument=amount&value=100").text
    )
    assert "Order id A1" in text_of(client.get("/effects?argument=amount&value=100&all=1"))
    assert "3 effects for each" in text_of(client.get("/effects?all=1"))
    rows = list(csv.DictReader(client.get(f"/effects.csv?{query}").text.splitlines()))
    assert [row["approvers"] for row in rows] == ["controller"] * 2
    assert "They have amount" in client.get("/effects?argument=amont&value=5&all=1").text
    assert "Give both a detail and a value" in client.get("/effects?value=5").text


def test_budgets_show_their_use():
    shop = Shop(budgets=[Budget("refunds", max=1500, sum="amount", per="memo")])
    shop.ask("A1", 450.25, memo="C-1")
    shop.ask("A2", 20, memo="C-2")
    client = client_of("auditor")
    assert "C-1 450.25 of 1,500 used C-2 20" in text_of(client.get("/controls"))
    assert "C-1" not in client.get("/controls?subject=c-2").text


def test_a_downloaded_artifact_verifies_and_an_edited_one_does_not(shop):
    shop.ask("A1", 100)
    client = client_of("auditor")
    artifact = client.get(f"/runs/{shop.run_id('A1')}/artifact").content
    Path("run.json").write_bytes(artifact)
    assert verify_artifact("run.json").ok
    csrf = {"csrf": client.form("/evidence")[1]["csrf"]}
    for content, verdict in (
        (artifact, "Verified"),
        (b"\xef\xbb\xbf" + artifact.replace(b"\n", b"\r\n"), "Verified"),
        (artifact.replace(b"Please refund", b"Never refund"), "Tampered"),
        (b"%PDF-1.7", "Malformed"),
    ):
        answer = client.post("/evidence/artifact", data=csrf, files={"artifact": ("a", content)})
        assert f"<h2>{verdict}</h2>" in answer.text
        assert ("refund A1" in answer.text) == (verdict == "Verified")
    assert "Choose a file" in client.post("/evidence/artifact", data=csrf).text
    huge = client.post("/evidence/artifact", headers={"content-length": str(1 << 30)})
    assert (huge.status_code, "up to 64 MiB" in huge.text) == (413, True)


def test_a_damaged_run_hides_no_other_and_is_not_left_out_in_silence(shop):
    shop.ask("A1", 600)
    shop.ask("A2", 700)
    with closing(sqlite3.connect(".aro/aro.db")) as database, database:
        damage = "UPDATE chunks SET lines = CAST('{' || lines AS BLOB) WHERE run_id = ?"
        database.execute(damage, [shop.run_id("A1")])
    client = client_of("auditor")
    assert tickets(client.get("/")) == ["A1", "A2"]
    assert "This list may be missing something" in client.get("/effects").text
    assert "We cannot vouch" in client.get("/effects?verify=1").text
    assert client.get("/effects.csv").status_code == 409
    page = client.get(f"/runs/{shop.run_id('A1')}").text
    assert ("Verified" in page, "Please refund" in page) == (False, False)


def test_the_log_is_checked_against_a_saved_head(shop):
    shop.ask("A1", 100)
    shop.ask("A2", 100)
    client = client_of("auditor")
    address, fields = client.form("/evidence", project="shop")
    head = {"head": ("head.json", client.get("/evidence/head?project=shop").content)}
    assert "Nothing was changed or removed" in client.post(address, data=fields, files=head).text
    with closing(sqlite3.connect(".aro/aro.db")) as database, database:
        database.execute("DELETE FROM seals WHERE seq = 1")
    assert "The log has" in client.post(address, data=fields, files=head).text
    assert client.post(address, data=fields, files={"head": ("h", b"{}")}).status_code == 422


def test_a_page_is_sent_again_only_when_it_has_changed(shop, monkeypatch):
    monkeypatch.setattr(waiting, "_REST", 0)
    monkeypatch.setattr(waiting, "_QUICK", 60)
    shop.ask("A1", 600)
    client = client_of("auditor")

    def version():
        return {"x-shown-version": re.search(r'data-version="(\w+)"', client.get("/").text)[1]}

    # A new minute also changes the page, but not twice in a row.
    assert 204 in [client.get("/", headers=version()).status_code for _ in range(2)]
    shown = version()
    shop.ask("A2", 700)
    assert tickets(client.get("/", headers=shown)) == ["A1", "A2"]


def test_a_long_list_is_read_while_the_page_goes_ahead(shop, monkeypatch):
    monkeypatch.setattr(waiting, "_REST", 0)
    monkeypatch.setattr(waiting, "_QUICK", 0)
    shop.ask("A1", 600)
    shop.ask("A2", 600)
    listed, go_on, read = waiting.Waiting(Projects()), threading.Event(), Ledger.in_doubt
    first, second = listed.items(["shop"])
    monkeypatch.setattr(Ledger, "in_doubt", lambda self: go_on.wait() and read(self))
    listed.decided(first.id)
    try:
        assert listed.items(["shop"]) == [second]
    finally:
        go_on.set()
    listed.read()
    assert listed.items(["shop"]) == [first, second]  # nobody did decide it


def test_a_store_that_fails_is_explained_without_its_address(shop, monkeypatch):
    def fail(self):
        raise StoreError("Cannot reach db.internal.")

    client = client_of("auditor")
    monkeypatch.setattr(Projects, "names", fail)
    answer = client.get("/")
    assert (answer.status_code, "db.internal" in answer.text) == (503, False)
    assert "We cannot reach the records just now" in answer.text
