"""Every guarded effect reaches the signed log, whether or not a run records it."""

import json
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    InDoubtError,
    NotExecuted,
    guarded_tool,
    hookimpl,
    verify_artifact,
)
from langchain_aro.ledger.unsealed import queue
from langchain_aro.ledger.unsealed.batches import BatchSealer
from langchain_aro.store import Batch, Kind, Query
from tests.admin.shop import arguments, aro, aro_json, guarded, holding, record, refund, serve
from tests.store.fixtures import database, postgres, url  # noqa: F401
from tests.support import REQUEST, die, keyed, killed, support_agent, with_body


@pytest.fixture(params=["sqlite", "postgres"])
def anywhere(request, monkeypatch):
    if request.param == "postgres":
        monkeypatch.setenv("ARO_STORE", request.getfixturevalue("url"))
    return ARORecorder("shop")


def exported():
    shutil.rmtree("audit", ignore_errors=True)
    aro("export", "--all", "-o", "audit/")
    aro("log", "verify")
    aro("log", "verify", "audit")
    return sorted(
        Path("audit").glob("*.json"), key=lambda p: json.loads(p.read_text())["created_at"]
    )


def effects():
    return [effect for path in exported() for effect in verify_artifact(path).conduct.effects]


def actions():
    events = (event for path in exported() for event in json.loads(path.read_text())["events"])
    return [event["payload"]["action"] for event in events if event["type"] == "effect"]


def unsealed():
    report = aro_json("log", "verify", code=1)
    return [each["message"] for each in report["findings"] if each["kind"] == "unsealed"]


def seals(recorder):
    return len(list(recorder.store.seals("shop")))


def failing(order_id, name):
    raise TimeoutError


async def test_a_payment_through_the_middleware_is_sealed(anywhere):
    agent = support_agent(middleware=[anywhere.middleware(refund={"key": "{order_id}"}, email={})])
    await agent.ainvoke(REQUEST, keyed())
    assert [(each.tool, each.outcome, each.basis) for each in effects()] == [
        ("refund", "done", "observed"),
        ("email", "done", "observed"),
    ]
    assert effects()[0].args == {"order_id": "A1", "amount": 600}
    assert seals(anywhere) == 1


def test_a_worker_seals_by_itself(recorder, monkeypatch):
    monkeypatch.setattr(queue, "_BATCH_SECONDS", 0)
    guarded(recorder).invoke(arguments("zelda"))
    deadline = time.monotonic() + 20
    while not seals(recorder) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert aro_json("log", "verify")["pending"] == 0


def test_a_script_seals_as_it_exits():
    script = (
        "from langchain_aro import guarded_tool;"
        "guarded_tool(lambda n: n, key='{n}').invoke({'n': 1})"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    assert aro_json("log", "verify")["seals"] == 1


def test_what_a_live_worker_will_seal_is_pending(recorder):
    record(recorder)
    guarded(recorder).invoke(arguments("zelda"))
    assert "1 call, which a live worker will seal" in aro("log", "verify").output
    recorder.flush()
    assert aro_json("log", "verify")["pending"] == 0


@pytest.mark.parametrize("fix", ["aro log seal", "another worker"])
def test_a_kill_loses_nothing(anywhere, fix):
    def work():
        guarded(anywhere).invoke(arguments("zelda"))
        guarded(anywhere, with_body(refund, lambda **_: die())).invoke(arguments("link"))

    killed(work)
    assert ["aro log seal" in message for message in unsealed()] == [True, True]
    aro("log", "seal") if fix == "aro log seal" else anywhere.flush()
    aro("log", "verify")
    assert [(e.args["name"], e.outcome) for e in effects()] == [
        ("zelda", "done"),
        ("link", "in_doubt"),
    ]
    assert actions() == ["started", "observed", "started", "in_doubt"]


def test_a_crashed_run_is_reported_and_sealed(recorder):
    def pay_and_die(name):
        guarded(recorder).invoke(arguments(name))
        die()

    killed(record, recorder, RunnableLambda(pay_and_die), "zelda")
    assert " in run " in unsealed()[0]
    assert "1 new seal." in aro("log", "seal").output
    assert [verify_artifact(path).run_status for path in exported()] == ["crashed"]
    assert actions() == ["started", "observed"]


def test_a_crashed_wrapped_run_is_counted_until_it_is_sealed(recorder):
    record(recorder)
    killed(serve, recorder, "zelda", guarded(recorder, with_body(refund, lambda **_: die())))
    assert "1 call of crashed runs" in aro("log", "verify").output
    aro("log", "seal")
    assert aro_json("log", "verify")["resumable"] == 0
    assert actions() == ["started", "in_doubt"]


def test_a_call_that_is_written_over_keeps_its_place_in_the_log(recorder):
    brief = guarded(recorder, ttl=1e-6)
    killed(lambda: (brief.invoke(arguments("zelda")), die()))
    brief.invoke(arguments("zelda"))
    assert Counter(actions()) == {"started": 2, "observed": 2}


def test_a_running_call_waits_for_its_end(recorder):
    def slow(order_id, name):
        ARORecorder("shop").flush()
        return seals(recorder)

    assert guarded(recorder, with_body(refund, slow)).invoke(arguments("zelda")) == 0
    assert actions() == ["started", "observed"]


def test_a_settlement_after_its_run_was_sealed(anywhere):
    with pytest.raises(TimeoutError):
        record(anywhere, guarded(anywhere, with_body(refund, failing)), arguments("zelda"))
    anywhere.ledger.resolve(anywhere.ledger.in_doubt()[0].id, by="on-call", executed=True)
    assert actions() == ["started", "in_doubt", "asserted"]
    assert (effects()[-1].outcome, effects()[-1].settled_by) == ("done", "on-call")


def test_a_batch_shows_the_approval_of_its_calls(recorder):
    careful = guarded(recorder, approve=True)
    with pytest.raises(ApprovalRequiredError) as asked:
        careful.invoke(arguments("zelda"))
    recorder.ledger.approve(asked.value.call_id, by="finance")
    assert effects()[-1].outcome == "approved"
    careful.invoke(arguments("zelda"))
    last = effects()[-1]
    assert (last.outcome, last.approval, last.decided_by) == ("done", "matched", "finance")


def test_what_a_resumed_run_has_sealed_needs_no_batch(recorder):
    careful = guarded(recorder, approve=True)
    with pytest.raises(ApprovalRequiredError) as asked:
        serve(recorder, "zelda", careful)
    recorder.ledger.approve(asked.value.call_id, by="finance")
    serve(recorder, "zelda", careful)
    assert len(exported()) == 1
    assert not recorder.store.claims(Query(kind=Kind.UNSEALED))


def test_a_call_in_another_projects_run_is_in_its_own_log(recorder):
    record(ARORecorder("other"), guarded(recorder), arguments("zelda"))
    recorder.flush()
    assert aro_json("log", "verify", "--project", "shop")["seals"] == 1


def test_calls_of_a_release_that_had_no_queue(recorder):
    record(recorder)
    guarded(recorder).invoke(arguments("zelda"))
    entries = recorder.store.claims(Query(kind=Kind.UNSEALED))
    recorder.store.commit(Batch(delete_claims=[(each.id, each.version) for each in entries]))
    assert len(unsealed()) == 1
    assert "1 new seal." in aro("log", "seal").output
    assert "0 new seals." in aro("log", "seal").output
    assert actions() == ["started", "observed"]


def test_an_operators_own_key_seals_nothing(recorder, monkeypatch):
    record(recorder)
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("ARO_HOME", "laptop")
        operator = ARORecorder("shop")
        operator.core.unsealed.announce("note", {"tool": "refund"}, {"by": "risk"}, [])
    assert seals(recorder) == 1
    recorder.core.unsealed.announce("note", {"tool": "email"}, {"by": "risk"}, [])
    assert seals(recorder) == 2
    events = json.loads(exported()[-1].read_text())["events"]
    assert [each["payload"]["tool"] for each in events[1:-1]] == ["refund", "email"]


@pytest.mark.parametrize("state", ["queued", "sealed", "pruned"])
def test_erasing_a_call_keeps_the_rest_of_its_batch(recorder, state):
    def pay(name):
        with pytest.raises(ApprovalRequiredError) as asked:
            guarded(recorder, approve=True).invoke(arguments(name))
        recorder.ledger.approve(asked.value.call_id, by="finance")
        guarded(recorder, approve=True).invoke(arguments(name))
        return recorder.store.claims(Query(kind=Kind.CALL))[0].id

    calls = {name: pay(name) for name in ("zelda", "sheik", "ganon")}
    if state != "queued":
        recorder.flush()
        aro("export", recorder.store.last_seal("shop").run_id, "-o", "batch.json")
    if state == "pruned":
        aro("prune", "--older-than", "0s")
    for name in "zelda", "ganon":
        assert recorder.erase(calls=calls[name], by="legal")
        assert holding(name) == []
    aro("log", "verify")
    report = verify_artifact(exported()[0] if state == "queued" else "batch.json")
    assert report.status == "verified"
    kept = report.conduct.effects[1]
    assert (kept.args, kept.decided_by) == (arguments("sheik"), "finance")


def test_erasing_a_run_reaches_its_later_settlement(recorder):
    tool = guarded(recorder, with_body(refund, failing))
    with pytest.raises(TimeoutError):
        record(recorder, tool, arguments("zelda"), customer="c-1")
    doubt = recorder.ledger.in_doubt()[0]
    recorder.ledger.resolve(doubt.id, by="on-call", executed=True, note="zelda has it")
    guarded(recorder).invoke(arguments("sheik"))
    exported()
    assert len(recorder.erase({"customer": "c-1"}, by="legal").runs) == 1
    assert holding("zelda") == []
    assert effects()[-1].args == arguments("sheik")


def test_pruning_neither_loses_an_effect_nor_uncovers_one(recorder):
    guarded(recorder).invoke(arguments("zelda"))
    recorder.flush()
    guarded_tool(refund, recorder=recorder).invoke(arguments("sheik"), keyed())
    assert aro_json("prune", "--older-than", "0s")["calls"] == 1
    assert [(each.args["name"], each.outcome) for each in effects_left()] == [("sheik", "done")]
    assert aro_json("log", "verify")["pruned"] == 1


def effects_left():
    aro("export", "--all", "-o", "left/")
    return [
        e for path in Path("left").glob("*.json") for e in verify_artifact(path).conduct.effects
    ]


def test_a_batch_is_delivered():
    class Archive:
        name, sent = "archive", []

        @hookimpl
        def aro_destination(self):
            return self

        def send(self, artifact, statement):
            self.sent += verify_artifact(artifact).conduct.effects

    recorder = ARORecorder("shop", plugins=[Archive()])
    guarded(recorder).invoke(arguments("zelda"))
    assert recorder.flush()
    assert [each.args for each in Archive.sent] == [arguments("zelda")]


def test_workers_that_race_to_seal_record_each_fact_once(anywhere, monkeypatch):
    monkeypatch.setattr(queue, "_BATCH_SIZE", 7)

    def work(seed):
        chance, recorder, made = random.Random(seed), ARORecorder("shop"), Counter()

        def body(order_id, name):
            made["started"] += 1
            ending = chance.choice(["observed", "observed", "released", "in_doubt"])
            made[ending] += 1
            if ending != "observed":
                raise NotExecuted if ending == "released" else TimeoutError

        tool = guarded(recorder, with_body(refund, body))
        for _ in range(30):
            with suppress(NotExecuted, TimeoutError, InDoubtError):
                tool.invoke(arguments(f"{seed}-{chance.randrange(15)}"))
            if chance.random() < 0.2:
                recorder.flush()
        return made

    with ThreadPoolExecutor(3) as pool:
        made = sum(pool.map(work, range(3)), Counter())
    assert Counter(actions()) == made


@pytest.mark.parametrize("at_once", [False, True])
def test_a_calls_entries_may_be_sealed_out_of_order(recorder, at_once):
    refusals = [NotExecuted()]

    def body(order_id, name):
        if refusals:
            raise refusals.pop()

    tool = guarded(recorder, with_body(refund, body))
    for _ in range(2):
        with suppress(NotExecuted):
            tool.invoke(arguments("A1"))
    ((first, *later),) = queue.pages(recorder.store, "shop")

    def seal(entries):
        BatchSealer(recorder.core).seal(entries, {}, leave_to_runs=True)

    def overtaken(batch):
        del recorder.store.commit
        seal(later)
        return recorder.store.commit(batch)

    if at_once:
        recorder.store.commit = overtaken
    else:
        seal(later)
    seal([first])
    assert actions() == ["started", "released", "started", "observed"]
