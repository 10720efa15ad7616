"""A run that diverges after a deploy is listed, can be foreseen, and has a way out."""

import sys
import time
from types import SimpleNamespace

import pytest
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.runnables import RunnableLambda

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    ConflictError,
    DivergenceError,
    UsageError,
    guarded_tool,
    verify_artifact,
)
from langchain_aro.journal.stored import read_events
from langchain_aro.store import Query
from tests.cli.helpers import aro, aro_json, desk, eventually, pasted
from tests.support import (
    REQUEST,
    count,
    die_once,
    email,
    events_of,
    happened,
    keyed,
    killed,
    refund,
    support_agent,
)
from tests.wrapper.graphs import line, saver

ORDER = {"order_id": "A1", "amount": 600}


def release(version, text, kind=None):
    """It refunds and emails in one piece of code, and its first worker dies after both."""

    def work(_=None):
        guarded_tool(refund, key="{order_id}").invoke(ORDER)
        email.invoke({"text": text() if callable(text) else text})
        die_once()
        return "done"

    runnable = line(work, checkpointer=saver(kind)) if kind else RunnableLambda(work)
    return ARORecorder("shop").wrap(runnable, "s", version=version)


def stranded(kind=None):
    killed(lambda: release("v1", "Refunded", kind).invoke({"log": []}, keyed(thread_id="t")))


def diverged(kind=None):
    stranded(kind)
    (recovery,) = (new := release("v2", "Paid back", kind)).recover()
    assert (recovery.status, type(recovery.error)) == ("diverged", DivergenceError)
    assert f"aro accept {recovery.run_id}" in str(recovery.error)
    return new


def journal(recorder):
    return read_events(recorder.store, recorder.ledger.find_run("ticket-1").run_id)


KINDS = pytest.mark.parametrize(
    "kind", [None, pytest.param("memory", marks=pytest.mark.soak), "sqlite"]
)


def test_it_is_listed_with_its_diff_and_its_version(recorder):
    diverged()
    shown = aro("status", "--check", code=1)
    assert all(part in shown for part in ("Diverged", "version v2", "Refunded", "Paid back"))
    assert [run.reason for run in recorder.ledger.stuck_runs()] == ["diverged"]
    for status in "diverged", "failed":
        assert [run["status"] for run in aro_json("runs", "--status", status)] == ["diverged"]


@KINDS
def test_recovery_adds_nothing_while_it_diverges_and_finishes_it_after_a_rollback(recorder, kind):
    new, before = diverged(kind), journal(recorder)
    assert [each.status for _ in range(3) for each in new.recover()] == ["diverged"] * 3
    assert journal(recorder) == before
    assert [each.status for each in release("v1", "Refunded", kind).recover()] == ["completed"]
    attempts = events_of(recorder.finalize("ticket-1"), "run_started", "run_resumed")
    assert [each["version"] for each in attempts] == ["v1", "v2", "v1"]
    assert (count("refund"), count("email")) == (1, 1)
    aro("status", "--check")


@pytest.mark.soak
def test_the_service_rests_longer_and_longer_and_sees_a_fix_that_needs_no_deploy(recorder):
    stranded()
    texts = ["Paid back"]
    durable = release(None, lambda: happened("tried") or texts[-1])
    with durable.recovering(every=0.005, backoff=0.05):
        eventually(lambda: count("tried") >= 2)
        began = time.monotonic()
        eventually(lambda: count("tried") >= 5)
        assert time.monotonic() - began > 0.2
        texts.append("Refunded")
        eventually(lambda: recorder.ledger.find_run("ticket-1").state == "completed")
    assert len(events_of(recorder.finalize("ticket-1"), "run_resumed")) == 2


def test_code_that_passes_every_rehearsal_and_then_diverges_is_not_tried_for_ever(recorder):
    stranded()
    fickle = release("v2", lambda: happened("try") or ("Refunded", "Paid back")[count("try") % 2])
    for _ in range(6):
        fickle.recover()
    assert aro_json("runs")[0]["attempts"] == 4
    assert [each.status for each in release("v3", "Refunded").recover()] == ["completed"]


@KINDS
def test_once_accepted_it_goes_on_under_the_new_code_and_guards_still_hold(recorder, kind):
    new = diverged(kind)
    accept = aro_json("status")["diverged"][0]["commands"][1]
    assert "is accepted" in pasted(f"{accept} --note 'New wording'")
    assert "Nothing changed" in pasted(accept)
    assert [each.status for each in new.recover()] == ["completed"]
    assert (count("refund"), count("email")) == (1, 2)
    artifact = recorder.finalize("ticket-1")
    (decided,) = events_of(artifact, "run_decided")
    assert [decided[key] for key in ("action", "by", "note")] == [
        "accepted",
        "on-call",
        "New wording",
    ]
    assert verify_artifact(artifact.path).ok
    assert not recorder.ledger.accept("ticket-1", by="on-call")


def test_an_acceptance_outlasts_a_kill_and_is_recorded_once(recorder):
    diverged()
    recorder.ledger.accept("ticket-1", by="on-call")
    new = release("v2", lambda: die_once("died again") or "Paid back")
    killed(new.recover)
    assert [each.status for each in new.recover()] == ["completed"]
    assert len(events_of(recorder.finalize("ticket-1"), "run_decided")) == 1


def test_an_acceptance_does_not_cover_a_later_version(recorder, preflight):
    diverged()
    recorder.ledger.accept("ticket-1", by="on-call")
    later = release("v3", "Something else")
    assert "would diverge" in preflight(later, code=1)
    assert ([each.status for each in later.recover()], count("email")) == (["diverged"], 1)
    assert "Something else" in aro("status")
    assert recorder.ledger.accept("ticket-1", by="on-call")
    assert ([each.status for each in later.recover()], count("email")) == (["completed"], 2)


@KINDS
def test_every_effect_that_an_acceptance_would_cover_is_named(recorder, kind):
    def wrapped(text):
        def work(_=None):
            email.invoke({"text": text})
            refund.invoke(ORDER)
            die_once()

        runnable = line(work, checkpointer=saver(kind)) if kind else RunnableLambda(work)
        return ARORecorder("shop").wrap(runnable, "s")

    killed(lambda: wrapped("Refunded").invoke({"log": []}, keyed(thread_id="t")))
    wrapped("Paid back").recover()
    (run,) = recorder.ledger.stuck_runs()
    assert "covers 2 effects on record, and not only the one shown: email, refund." in run.error


def test_only_a_run_that_has_diverged_can_be_accepted_and_by_someone(recorder):
    stranded()
    with pytest.raises(ConflictError, match="has not diverged"):
        recorder.ledger.accept("ticket-1", by="on-call")
    with pytest.raises(UsageError, match="Say who"):
        recorder.ledger.accept("ticket-1", by="")


@pytest.fixture
def preflight(monkeypatch):
    def run(agent, *words, code=0):
        monkeypatch.setitem(sys.modules, "app", SimpleNamespace(agent=agent))
        return (aro_json if words else aro)("preflight", "app:agent", code=code)

    return run


def all_that_is_stored(recorder, kind):
    checkpoints = list(saver(kind).list(None)) if kind else []
    return recorder.store.claims(Query()), journal(recorder), checkpoints


@KINDS
def test_preflight_foresees_a_divergence_and_changes_nothing(recorder, preflight, kind):
    stranded(kind)
    before = all_that_is_stored(recorder, kind)
    assert "1 open run of s" in preflight(release("v1", "Refunded", kind))
    shown = preflight(release("v2", "Paid back", kind), code=1)
    assert all(part in shown for part in ("would diverge", "Refunded", "Paid back"))
    (run,) = preflight(release("v2", lambda: {}["text"], kind), "json", code=1)["runs"]
    assert (run["verdict"], run["error"]) == ("fails", "KeyError: 'text'")
    assert all_that_is_stored(recorder, kind) == before
    assert (count("refund"), count("email")) == (1, 1)


@KINDS
def test_it_passes_a_new_prompt_with_no_model_call_even_for_an_approved_run(
    recorder, preflight, kind
):
    def agent(prompt):
        options = {"system_prompt": prompt, "checkpointer": kind and saver(kind)}
        return desk(recorder, approve=True, agent=options)

    with pytest.raises(ApprovalRequiredError) as pause:
        agent("Be brief.").invoke(REQUEST, keyed(thread_id="t"))
    recorder.ledger.approve(pause.value.call_id, by="finance")
    assert "none would stop" in preflight(agent("Be kind."))
    assert (count("model"), count("refund")) == (2, 0)
    assert [each.status for each in agent("Be kind.").recover()] == ["completed"]


async def test_it_rehearses_an_async_run_that_asks(recorder, preflight):
    review = HumanInTheLoopMiddleware({"refund": True})
    durable = recorder.wrap(support_agent(middleware=[review], checkpointer=saver("memory")), "s")
    await durable.ainvoke(REQUEST, keyed(thread_id="t"))
    before = list(durable.checkpointer.list(None))
    assert [run["verdict"] for run in preflight(durable, "json")["runs"]] == ["ok"]
    assert (list(durable.checkpointer.list(None)), count("model")) == (before, 2)


def test_it_takes_only_a_wrapper(preflight):
    assert "Name what wrap() returned" in preflight(support_agent(), code=1)
