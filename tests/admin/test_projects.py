"""A store that is opened with no agent code."""

from contextlib import suppress

import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import (
    ARORecorder,
    ConflictError,
    Projects,
    RunPage,
    StoreError,
    UsageError,
    verify_artifact,
)
from langchain_aro.admin.browse import search
from langchain_aro.store import Query
from tests.support import REQUEST, Scripted, keyed


def converse(project, key, **metadata):
    agent = RunnableLambda(lambda request: request["messages"]) | Scripted(script=["Done."])
    ARORecorder(project).wrap(agent, "desk").invoke(REQUEST, keyed(key) | {"metadata": metadata})


def test_it_makes_no_store():
    with pytest.raises(StoreError):
        Projects().names()


def test_runs_are_searched_and_paged_within_the_named_projects():
    for number, project in enumerate(["shop", "payroll", "depot", "shop"]):
        converse(project, f"t-{number}", customer=f"c-{number % 3}")
    projects = Projects()
    assert projects.names() == ["depot", "payroll", "shop"]
    first = projects.runs(["shop", "depot"], limit=2)
    rest = projects.runs(["shop", "depot"], after=first[-1].run_id)
    assert [run.run_key for run in first + rest] == ["t-3", "t-2", "t-0"]
    found = projects.runs(projects.names(), labels={"customer": "c-0"})
    assert [run.run_key for run in found] == ["t-3", "t-0"]
    assert projects.runs([]) == []
    with pytest.raises(UsageError, match="no run"):
        projects.run("shop", "t-1")


def test_reading_a_run_and_the_log_writes_nothing():
    converse("shop", "t-1")
    projects = Projects()
    before = projects.store.claims(Query())
    said = [(message.role, message.parts) for message in projects.conversation("shop", "t-1")]
    assert said == [("user", ["Refund order A1"]), ("model", ["Done."])]
    projects.export("shop", "t-1", "run.json")
    page = projects.page("shop", "t-1")
    assert page.report == verify_artifact("run.json")
    assert page.html == RunPage.of("run.json").html
    assert [tag for tag in (" style=", "<html", "<h1", "<main") if tag in page.html] == []
    state = projects.log_state("shop")
    assert (state.seals, state.signer, state.objection) == (1, page.report.signer, None)
    assert projects.check_log("shop", head=projects.head("shop")).ok
    assert projects.runs(["misspelt"], labels={"a": "b"}) == []
    assert projects.store.claims(Query()) == before


def test_a_run_that_is_under_way_has_a_page_and_no_artifact(recorder):
    def look(_):
        for run in list(recorder.core.open_runs):
            run.flush()
        with pytest.raises(ConflictError, match="not sealed"):
            Projects().export("shop", "t-1", "run.json")
        pages.append(Projects().page("shop", "t-1"))

    pages = []
    recorder.wrap(Scripted(script=["Done."]) | look, "desk").invoke("Hello", keyed("t-1"))
    assert pages[0].report is None
    assert "Done." in pages[0].html
    assert "Malformed" not in pages[0].html


@pytest.mark.parametrize(("sample", "few"), [(1, 1), (1, 2), (1, 1000), (1000, 1000)])
def test_every_way_of_searching_by_status_and_label_finds_the_same(monkeypatch, sample, few):
    monkeypatch.setattr(search, "_SAMPLE", sample)
    monkeypatch.setattr(search, "_FEW", few)
    desk = ARORecorder("shop").wrap(RunnableLambda(lambda divisor: 1 / divisor), "desk")
    for number, (divisor, tier) in enumerate([(0, "a"), (1, "a"), (0, "b"), (0, "a"), (1, "a")]):
        with suppress(ZeroDivisionError):
            desk.invoke(divisor, keyed(f"t-{number}") | {"metadata": {"tier": tier}})
    found = Projects().runs(["shop"], statuses=["failed"], labels={"tier": "a"})
    assert [run.run_key for run in found] == ["t-3", "t-0"]
