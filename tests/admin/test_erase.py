import asyncio
import json
import os
import re
import shutil
import sqlite3
import threading
import uuid
from contextlib import closing, contextmanager, suppress
from itertools import count as counting
from pathlib import Path

import pytest
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    ConflictError,
    InDoubtError,
    NotExecuted,
    NotRestorableError,
    UsageError,
    hookimpl,
    verify_artifact,
)
from langchain_aro.admin.erasure.files import ExportedFiles
from langchain_aro.process.drivers import Poller
from langchain_aro.store import Batch, Chunk
from langchain_aro.store.sqlite import SQLiteStore
from tests.admin.shop import (
    agent_for,
    arguments,
    aro,
    aro_json,
    config,
    guarded,
    holding,
    record,
    refund,
    request,
    serve,
)
from tests.support import (
    count,
    die,
    happened,
    in_child,
    killed,
    stored_bytes,
    support_agent,
    with_body,
)

ZELDA = {"customer": "zelda"}
ERASE = ("erase", "--label", "customer=zelda", "--by", "privacy")


def erase(recorder, **options):
    return recorder.erase(ZELDA, by="privacy", **options)


def ids(report):
    return {run.run_id for run in report.runs}


def assert_gone():
    assert holding("zelda") == []
    aro("log", "verify")
    for path in Path("artifacts").glob("*.json"):
        assert verify_artifact(path).status == "verified"


def time_out(order_id, name):
    happened(f"refund {order_id}")
    raise TimeoutError(f"no answer about {name}")


def leave_a_doubt(recorder):
    with pytest.raises((TimeoutError, InDoubtError)):
        serve(recorder, "zelda", guarded(recorder, with_body(refund, time_out)))


def test_the_text_goes_the_evidence_stays_and_the_refund_cannot_repeat(recorder):
    other, erased = serve(recorder, "boris"), serve(recorder, "zelda")
    before = other.path.read_bytes()
    aro("export", erased.run_id, "-o", "out/zelda.jsonl")
    aro("export", erased.run_id, "-o", "part.json", "--withhold", "labels", "--by", "legal")
    assert len(holding("zelda")) >= 5

    report = erase(recorder, reason="request 17")

    assert report
    assert report.threads == ["chat-zelda"]
    assert (ids(report), len(report.calls), len(report.files)) == ({erased.run_id}, 1, 4)
    assert_gone()
    for path in report.files:
        verdict = verify_artifact(path)
        said = verdict.withholdings[-1]
        assert (verdict.status, verdict.execution_hash) == ("verified", erased.execution_hash)
        assert (said.action, said.by, said.reason) == ("erased", "privacy", "request 17")
        assert [(e.tool, e.outcome) for e in verdict.conduct.effects] == [("refund", "done")]
    assert verify_artifact(recorder.export(erased.run_id, "later.json").path).status == "verified"
    assert other.path.read_bytes() == before
    assert serve(recorder, "boris").path.read_bytes() == before
    with pytest.raises(NotRestorableError, match="erased"):
        guarded(recorder).invoke(arguments("zelda"))
    with pytest.raises(ConflictError, match="erased"):
        serve(recorder, "zelda")
    assert (count("refund order-zelda"), count("refund order-boris"), count("email")) == (1, 1, 2)


def test_a_dry_run_changes_nothing_and_tells_what_the_real_one_does(recorder):
    serve(recorder, "zelda")

    def everything():
        with closing(sqlite3.connect(".aro/aro.db")) as db:
            return list(db.iterdump()), [p.read_bytes() for p in Path("artifacts").iterdir()]

    before = everything()
    (plan,) = aro_json(*ERASE, "--dry-run")
    assert "Would erase 1 run, 1 guarded call and 2 files" in aro(*ERASE, code=1, typed="n").output
    aro(*ERASE, code=1)
    assert everything() == before
    # Older versions of click end the prompt with a space on stdout.
    printed = aro(*ERASE, "--json", typed="y").stdout.removeprefix(" ")
    assert json.loads(printed.removeprefix("y\n")) == [plan | {"dry_run": False}]
    assert_gone()
    assert "No run matches" in aro(*ERASE, "--yes", code=1).output


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["--by", "privacy"], "Say what to erase"),
        (["--label", "customer", "--by", "privacy"], "not KEY=VALUE"),
        (["--label", "customer=", "--by", "privacy"], "needs a name"),
        (["--label", "customer=zelda", "--by", " "], "Say who"),
        ([*ERASE[1:], "--reason", "Zelda asked"], "Leave 'zelda' out"),
        ([*ERASE[1:], "--label", "customer=boris"], "one value of a key"),
        ([*ERASE[1:], "--run", "no-such-run"], "no run"),
    ],
)
def test_a_bad_request_erases_nothing(recorder, given, cause):
    artifact = record(recorder, **ZELDA)
    code = 2 if cause in ("not KEY=VALUE", "one value of a key") else 1
    assert cause in aro("erase", *given, "--yes", code=code).output
    assert verify_artifact(artifact.path).withheld == 0
    assert len(erase(recorder, dry_run=True).runs) == 1


def test_a_run_must_have_every_label_and_every_project_is_searched(recorder):
    record(recorder, given="kept", customer="zelda", region="eu")
    record(recorder, given="hush-hush", customer="zelda", region="us")
    record(ARORecorder("bank"), given="hush-hush", customer="zelda", region="us")
    reports = aro_json(*ERASE, "--label", "region=us", "--yes")
    assert [report["project"] for report in reports] == ["bank", "shop"]
    assert holding("hush-hush") == []
    assert holding("kept")


@pytest.mark.parametrize(
    "value", ["zelda\n\x00", "zelda" * 100, "zelda \N{SNOWMAN}", 7007007, True]
)
def test_any_label_value_is_found(recorder, value):
    erased = record(recorder, given="zelda", customer=value)
    record(recorder, customer="boris")
    assert ids(recorder.erase({"customer": value}, by="privacy")) == {erased.run_id}
    assert_gone()


@pytest.mark.parametrize("redact", ["customer", re.compile(r"\S+@\S+")])
def test_a_redacted_label_finds_its_own_runs_and_no_others(redact):
    recorder = ARORecorder("shop", redact=redact)
    for name in "zelda@example.com", "boris@example.com":
        recorder.wrap(agent_for(recorder, name), "support").invoke(request(name), config(name))
    (report,) = aro_json("erase", "--label", "customer=zelda@example.com", "--by", "dpo", "--yes")
    assert len(report["runs"]) == 1
    assert not any(copy["place"].startswith("run ") for copy in report["unreached"])
    assert_gone()
    assert holding("boris")


# Runs that have not ended


def test_a_crashed_run_is_sealed_and_never_recovered(recorder):
    def crash(order_id, name):
        happened(f"refund {order_id}")
        die()

    killed(lambda: serve(recorder, "zelda", guarded(recorder, with_body(refund, crash))))
    report = erase(recorder)

    assert [run.status for run in report.runs] == ["crashed"]
    assert report.doubts == [call.id for call in recorder.ledger.in_doubt()] != []
    assert verify_artifact(recorder.finalize(report.runs[0].run_id).path).run_status == "crashed"
    assert_gone()
    assert recorder.wrap(agent_for(recorder, "zelda"), "support").recover() == []
    with pytest.raises(InDoubtError):
        guarded(recorder).invoke(arguments("zelda"))
    assert count("refund order-zelda") == 1
    assert "goes on" not in aro("resolve", *report.doubts, "--executed", "--by", "on-call").output
    aro("status", "--check")


def test_a_first_run_that_crashed_is_found():
    def crash():
        pay = with_body(refund, lambda order_id, name: die())
        record(ARORecorder("shop"), pay, arguments("zelda"), **ZELDA)

    killed(crash)
    assert holding("zelda")
    aro(*ERASE, "--yes")
    assert_gone()


def test_settling_an_erased_doubt_stores_nothing_new(recorder):
    leave_a_doubt(recorder)
    (doubt,) = erase(recorder).doubts
    assert doubt[:12] in aro("status").output
    recorder.ledger.resolve(doubt, by="finance", executed=True, result="zelda", note="zelda rang")
    assert_gone()
    with pytest.raises(NotRestorableError):
        guarded(recorder).invoke(arguments("zelda"))


def test_an_erased_doubt_is_not_reconciled_with_the_arguments_of_another_call(recorder):
    leave_a_doubt(recorder)
    erase(recorder)
    careful = guarded(recorder, reconcile=lambda order_id, name: "found it")
    with pytest.raises(InDoubtError):
        careful.invoke(arguments("boris"), {"configurable": {"thread_id": "chat-zelda"}})
    assert len(recorder.ledger.in_doubt()) == 1


@pytest.mark.parametrize("answer", [None, "approve", "reject"])
@pytest.mark.parametrize("asked_outside", [False, True])
def test_approvals_lose_their_content_and_allow_nothing(recorder, answer, asked_outside):
    careful = guarded(recorder, approve=True)
    if asked_outside:
        with pytest.raises(ApprovalRequiredError):
            careful.invoke(arguments("zelda"))
    with pytest.raises(ApprovalRequiredError) as asked:
        serve(recorder, "zelda", careful)
    if answer:
        getattr(recorder.ledger, answer)(asked.value.call_id, by="zelda", note="zelda rang")
    assert erase(recorder)
    assert recorder.ledger.awaiting_approval() == []
    assert not any(aro_json("status", "--check")["counts"].values())
    assert_gone()
    with pytest.raises((ApprovalRequiredError, NotExecuted)):
        careful.invoke(arguments("zelda"))
    assert count("refund order-zelda") == 0


@contextmanager
def live_run(recorder):
    inside, go_on = threading.Event(), threading.Event()

    def slow(order_id, name):
        inside.set()
        assert go_on.wait(60)
        return f"paid {name}"

    pay = guarded(recorder, with_body(refund, slow))
    worker = threading.Thread(target=serve, args=(recorder, "zelda", pay))
    worker.start()
    try:
        assert inside.wait(60)
        yield
    finally:
        go_on.set()
        worker.join()


def test_a_live_run_is_left_for_the_next_time(recorder):
    ended = record(recorder, given="an old secret", **ZELDA)
    with live_run(recorder):
        (report,) = aro_json(*ERASE, "--yes", code=1)
    assert [run["run_id"] for run in report["runs"]] == [ended.run_id]
    assert [copy["advice"] for copy in report["pending"]] == ["It is still running."]
    assert holding("an old secret") == []
    assert verify_artifact("artifacts/run.json").run_status == "completed"
    assert len(erase(recorder).runs) == 2
    assert_gone()


def test_a_caller_who_waited_for_a_run_does_not_resume_it_once_it_is_erased(recorder, monkeypatch):
    def work(name):
        refund.invoke(arguments(name))
        if count("waiting") == 0:
            inside.set()
            assert go_on.wait(60)
            raise ValueError("the first attempt fails")

    async def end_and_erase_it(self, for_what):
        happened("waiting")
        go_on.set()
        first.join()
        assert erase(recorder)

    def attempt():
        with suppress(ValueError):
            durable.invoke("zelda", config("zelda"))

    inside, go_on = threading.Event(), threading.Event()
    durable = recorder.wrap(RunnableLambda(work), "pay")
    first = threading.Thread(target=attempt)
    first.start()
    assert inside.wait(60)
    monkeypatch.setattr(Poller, "wait", end_and_erase_it)
    with pytest.raises(ConflictError, match="erased"):
        durable.invoke("zelda", config("zelda"))
    assert count("refund order-zelda") == 1


# Content that went into other runs


@pytest.mark.parametrize("first_made", ["outside", "in a run with no label", "in her run"])
def test_a_call_goes_from_every_run_that_had_it(recorder, first_made):
    pay = guarded(recorder)
    if first_made == "outside":
        pay.invoke(arguments("zelda"))
    if first_made == "in her run":
        serve(recorder, "zelda")
    batch = record(recorder, pay, arguments("zelda"))
    own, unrelated = serve(recorder, "zelda"), record(recorder, pay, arguments("boris"))

    assert ids(erase(recorder)) == {own.run_id, batch.run_id}
    assert_gone()
    assert verify_artifact(unrelated.path).withheld == 0
    assert pay.invoke(arguments("boris")) == "paid to the account of boris"
    assert count("refund order-zelda") == 1


@pytest.mark.parametrize("redact", [None, "customer"])
def test_the_run_of_another_customer_is_listed_and_not_erased(redact):
    recorder = ARORecorder("shop", redact=redact)
    others = record(recorder, guarded(recorder), arguments("zelda"), customer="boris")
    own = serve(recorder, "zelda")
    report = erase(recorder)
    assert ids(report) == {own.run_id}
    assert f"--run {others.run_id}" in report.unreached[0].advice
    assert guarded(recorder).invoke(arguments("zelda")) == "paid to the account of zelda"
    aro("erase", "--run", others.run_id, "--by", "privacy", "--yes")
    assert_gone()


@pytest.mark.parametrize("redact", [None, "customer"])
@pytest.mark.parametrize("how", ["invoke", "ainvoke", "in a chain", "awaiting approval"])
def test_a_call_outside_any_run_is_found_by_its_labels(how, redact):
    recorder = ARORecorder("shop", redact=redact)
    pay = guarded(recorder, approve=lambda name: how == "awaiting approval" and name == "zelda")
    pay.invoke(arguments("boris"), {"metadata": {"customer": "boris"}})
    hers = arguments("zelda"), {"metadata": ZELDA | {"region": "north"}}
    with suppress(ApprovalRequiredError):
        if how == "ainvoke":
            asyncio.run(pay.ainvoke(*hers))
        else:
            (RunnableLambda(dict) | pay if how == "in a chain" else pay).invoke(*hers)
    recorder.flush()
    assert not recorder.erase(ZELDA | {"region": "south"}, by="privacy")
    report = erase(recorder)
    assert (bool(report), len(report.calls)) == (True, 1)
    assert_gone()
    assert not erase(recorder)  # its labels have gone too
    assert pay.invoke(arguments("boris")) == "paid to the account of boris"


def test_a_call_outside_any_run_is_counted_and_erased_by_its_id(recorder):
    with pytest.raises(TimeoutError):
        guarded(recorder, with_body(refund, time_out)).invoke(arguments("zelda"))
    record(recorder, **ZELDA)
    assert "outside any run (1)" in aro(*ERASE, "--yes").output
    aro("erase", "--call", recorder.ledger.in_doubt()[0].id[:12], "--by", "privacy", "--yes")
    assert_gone()


@pytest.mark.parametrize("wrapped", [True, False])
@pytest.mark.parametrize("later_labels", [{}, {"customer": "boris"}])
@pytest.mark.parametrize("redact", [None, ["customer", "thread_id"]])
def test_later_turns_of_the_thread_go_too(wrapped, later_labels, redact):
    recorder = ARORecorder("shop", redact=redact)
    agent = support_agent(script=["Hello."], checkpointer=InMemorySaver())

    def turn(text, metadata):
        given = {"configurable": {"thread_id": "t"}, "metadata": metadata}
        if wrapped:
            recorder.wrap(agent, "chat").invoke({"messages": [text]}, given)
        else:
            agent.invoke({"messages": [text]}, given | {"callbacks": [recorder.callback_handler()]})
        return recorder.finalize()

    earlier, own, later = turn("hi", {}), turn("I am zelda", ZELDA), turn("bye", later_labels)
    assert str(later.path.relative_to(Path.cwd())) in holding("zelda")
    assert ids(erase(recorder)) == {own.run_id, later.run_id}
    assert_gone()
    assert verify_artifact(earlier.path).withheld == 0


@pytest.mark.parametrize("redact", [None, "customer", "thread_id"])
def test_customers_who_only_share_a_thread_id_are_kept_apart(redact):
    recorder = ARORecorder("shop", redact=redact)
    reply = RunnableLambda(lambda name: AIMessage(name, id=name))
    own = record(recorder, reply, "zelda", thread_id="1", **ZELDA)
    others = record(recorder, reply, "boris", thread_id="1", customer="boris")
    report = erase(recorder)
    assert ids(report) == {own.run_id}
    assert report.unreached[0].place == f"run {others.run_id}"


def test_a_pruned_run_is_still_erased(recorder):
    artifact = serve(recorder, "zelda")
    assert aro_json("prune", "--older-than", "0s")["runs"] == 1
    assert ids(erase(recorder)) == {artifact.run_id}
    assert_gone()
    with pytest.raises(NotRestorableError):
        guarded(recorder).invoke(arguments("zelda"))


@pytest.mark.parametrize("redact", [None, "thread_id"])
@pytest.mark.parametrize("pruned", [1, 2, 3])
def test_later_turns_go_although_the_first_ones_were_pruned(pruned, redact):
    recorder = ARORecorder("shop", redact=redact)
    chat = recorder.wrap(support_agent(script=["Hello."], checkpointer=InMemorySaver()), "chat")

    def turn(text, thread_id="t", **labels):
        labels |= {"region": "north"}
        chat.invoke(
            {"messages": [text]}, {"configurable": {"thread_id": thread_id}, "metadata": labels}
        )
        return recorder.finalize()

    turns = [turn("I am zelda", **ZELDA)]
    for number in range(1, 4):
        if number == pruned:
            assert aro_json("prune", "--older-than", "0s")["runs"] == pruned
        if number < 3:
            turns.append(turn("And then?"))
    stranger = turn("I am boris", thread_id="u")
    assert ids(erase(recorder)) == {each.run_id for each in turns}
    assert_gone()
    assert verify_artifact(stranger.path).withheld == 0


def test_a_trace_with_only_its_hidden_labels_leads_to_its_thread(recorder):
    """As release 1.0.0 left them."""
    own = record(recorder, RunnableLambda(str), "zelda", thread_id="t", **ZELDA)
    aro_json("prune", "--older-than", "0s")
    hidden = [label for label in recorder.store.labels(own.run_id) if label.key == "aro:hidden"]
    recorder.store.commit(Batch(delete_labels=[own.run_id], labels=hidden))
    later = record(recorder, RunnableLambda(str), "zelda again", thread_id="t")
    report = erase(recorder)
    assert (ids(report), report.threads) == ({own.run_id, later.run_id}, ["t"])
    assert_gone()


def test_erasing_does_not_prolong_a_key(recorder, monkeypatch):
    pay, began = guarded(recorder, ttl=100), recorder.store.now()
    record(recorder, pay, arguments("zelda"), **ZELDA)
    monkeypatch.setattr(SQLiteStore, "now", lambda _: began + 90)
    erase(recorder)
    monkeypatch.setattr(SQLiteStore, "now", lambda _: began + 160)
    assert pay.invoke(arguments("zelda")) == "paid to the account of zelda"


# Files and destinations


def test_renamed_and_reformatted_copies_and_drafts_are_reached(recorder):
    artifact = serve(recorder, "zelda")
    text = json.dumps(json.loads(artifact.path.read_text()), indent=2, sort_keys=True)
    Path("artifacts/for the auditor.json").write_text(text, "utf-16", newline="\r\n")
    shutil.copy(artifact.path, "artifacts/.run.json.abcd_123.tmp")
    Path("artifacts/notes.json").write_text("[]")
    report = erase(recorder)
    assert len(report.files) == 4
    assert verify_artifact("artifacts/for the auditor.json").withheld
    assert Path("artifacts/notes.json").read_text() == "[]"
    assert holding("zelda") == []


@pytest.mark.parametrize(
    "damage", [lambda b: b[: len(b) // 2], lambda b: b.replace(b"Dear", b"Hi")]
)
def test_a_damaged_file_is_pending_until_it_is_dealt_with(recorder, damage):
    serve(recorder, "zelda")
    newest = Path("artifacts/run.json")
    newest.write_bytes(damage(newest.read_bytes()))
    for _ in range(2):
        assert [copy.place for copy in erase(recorder).pending] == [str(newest.absolute())]
        assert holding("zelda") == [str(newest)]
    newest.unlink()
    assert erase(recorder)
    assert erase(recorder).found_nothing


def test_an_artifact_that_was_moved_and_linked_back_is_reached(recorder):
    artifact = serve(recorder, "zelda")
    artifact.path.symlink_to(artifact.path.rename("archived.json").absolute())
    recorder.finalize(artifact.run_id)
    erase(recorder)
    assert_gone()


def test_a_file_that_is_named_like_another_run_is_reached(recorder):
    recorder.export(serve(recorder, "zelda").run_id, f"{uuid.uuid4()}.json")
    erase(recorder)
    assert_gone()


def test_the_draft_of_a_worker_who_is_writing_another_run_stays(recorder):
    other, draft = serve(recorder, "boris"), Path("artifacts/.run.json.abcd_123.tmp")
    serve(recorder, "zelda")
    shutil.copy(other.path, draft)
    assert erase(recorder)
    assert draft.read_bytes() == other.path.read_bytes()


def test_zips_and_moved_files_are_listed(recorder):
    for name in "zelda", "boris":
        serve(recorder, name)
    aro("export", "ticket-zelda", "-o", "hers.zip")
    aro("export", "ticket-boris", "-o", "his.zip")
    recorder.export("ticket-zelda", "sent.json").path.unlink()
    places = {Path(copy.place).name for copy in erase(recorder).unreached}
    assert {"hers.zip", "sent.json", "your checkpointer"} <= places
    assert "his.zip" not in places


def test_an_export_that_an_erasure_overtakes_holds_nothing(recorder, monkeypatch):
    artifact, replace = serve(recorder, "zelda"), os.replace

    def erase_first(draft, target):
        monkeypatch.setattr(os, "replace", replace)
        written = Path(draft).read_bytes()
        assert erase(recorder)
        Path(target).write_bytes(written)

    monkeypatch.setattr(os, "replace", erase_first)
    recorder.export(artifact.run_id, "late.json")
    assert verify_artifact("late.json").ok
    assert_gone()


def test_a_worker_that_dies_over_run_json_during_an_erasure_leaves_no_copy(recorder, monkeypatch):
    serve(recorder, "zelda")
    search = ExportedFiles.__init__

    def replace_and_die():
        rename = os.replace
        os.replace = lambda draft, path: rename(draft, path) or ("run.json" in path and die())
        serve(recorder, "boris")

    def search_first(*arguments):
        search(*arguments)
        killed(replace_and_die)

    monkeypatch.setattr(ExportedFiles, "__init__", search_first)
    erase(recorder)
    assert_gone()


class Archive:
    name = "archive"

    def __init__(self, keeps=()):
        self.keeps = keeps

    @hookimpl
    def aro_destination(self):
        return self

    def send(self, artifact, statement):
        shutil.copy(artifact, "archived.json")
        return self.keeps if verify_artifact(artifact).withheld else ()


def test_a_destination_gets_the_erased_artifact_and_what_it_keeps_is_listed():
    recorder = ARORecorder("shop", plugins=[Archive(keeps=["locked/version-1"])])
    serve(recorder, "zelda")
    assert recorder.core.deliveries.flush(30)
    assert "archived.json" in holding("zelda")
    assert erase(recorder).unreached[0].place == "locked/version-1"
    assert_gone()


def test_a_destination_that_is_not_configured_here_is_pending():
    def worker():
        recorder = ARORecorder("shop", plugins=[Archive()])
        serve(recorder, "zelda")
        assert recorder.flush()

    assert in_child(worker) == 0
    assert "in archive: The erased artifact is queued" in aro(*ERASE, "--yes", code=1).output
    assert ARORecorder("shop", plugins=[Archive()]).flush()
    aro(*ERASE, "--yes")
    assert_gone()


def test_another_signing_key_is_pointed_out(recorder):
    record(recorder, **ZELDA)
    assert erase(recorder, dry_run=True).warnings == []
    aro("keys", "rotate")
    assert "must trust both" in aro(*ERASE, "--yes").output
    assert_gone()


def test_no_command_makes_up_a_key_and_a_wrong_one_can_be_put_right(recorder, monkeypatch):
    leave_a_doubt(recorder)
    artifact = recorder.finalize()
    with monkeypatch.context() as laptop:
        laptop.setenv("ARO_HOME", "laptop")
        abandon = ("abandon", artifact.run_id, "--by", "on-call")
        for command in (*ERASE, "--dry-run"), (*ERASE, "--yes"), abandon, ("log", "head"):
            assert "needs a signing key" in aro(*command, code=1).output
        assert not Path("laptop").exists()
        aro("keys", "create")
        aro(*ERASE, "--yes")
    assert verify_artifact(artifact.path).status == "incomplete"
    aro("erase", "--run", artifact.run_id, "--by", "privacy", "--yes")
    assert_gone()


# Interruptions and other processes


@pytest.mark.parametrize("selector", [ERASE[1:3], ("--run", "ticket-zelda")])
def test_it_can_be_killed_before_any_write_and_run_again(tmp_path, monkeypatch, selector):
    def prepare():
        recorder = ARORecorder("shop")
        serve(recorder, "zelda")
        if "--label" in selector:
            record(recorder, given="zelda again", thread_id="chat-zelda")
        serve(recorder, "boris")
        recorder.export("ticket-zelda", "artifacts/zelda.jsonl")

    def erase_until(last):
        writes = counting()

        def fatal(write):
            return lambda *given: die() if next(writes) == last else write(*given)

        SQLiteStore.commit, SQLiteStore.compact = map(
            fatal, (SQLiteStore.commit, SQLiteStore.compact)
        )
        os.replace = fatal(os.replace)
        aro("erase", *selector, "--by", "privacy", "--yes")

    work, saved = tmp_path / "work", tmp_path / "saved"
    work.mkdir()
    monkeypatch.chdir(work)
    assert in_child(prepare) == 0
    shutil.copytree(work, saved)
    for last in counting():
        for folder in ".aro", "artifacts":
            shutil.rmtree(folder)
            shutil.copytree(saved / folder, folder)
        if in_child(erase_until, last) == 0:
            break
        aro("erase", *selector, "--by", "privacy", "--yes")
        assert_gone()
        assert len(holding("boris")) == 3
    assert last > 8


def test_a_reader_that_pins_old_pages_makes_it_pending():
    recorder = ARORecorder("shop", store=SQLiteStore(".aro/aro.db", timeout=0.2))
    serve(recorder, "zelda")
    with closing(sqlite3.connect(".aro/aro.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM labels").fetchall()
        assert "keeps reading" in erase(recorder).pending[0].advice
        reader.execute("COMMIT")
        assert erase(recorder)
        assert_gone()


def test_workers_go_on_meanwhile(recorder):
    serve(recorder, "zelda")
    worker = threading.Thread(
        target=lambda: [serve(recorder, f"boris{number}") for number in range(8)]
    )
    worker.start()
    assert in_child(lambda: aro(*ERASE, "--yes")) == 0
    worker.join()
    assert_gone()
    assert aro_json("log", "verify")["runs"] == 9


def test_a_run_key_names_every_run_that_has_it():
    recorder = ARORecorder("shop", store="memory://")
    for _ in range(2):
        RunnableLambda(str.upper).invoke("zelda", {"callbacks": [recorder.callback_handler("t-1")]})
    report = recorder.erase(runs="t-1", by="privacy")
    assert [verify_artifact(recorder.finalize(run).path).ok for run in ids(report)] == [True] * 2
    assert holding("zelda") == []


def test_damaged_events_are_a_clear_error(recorder):
    run_id = record(recorder, **ZELDA).run_id
    recorder.store.commit(Batch(chunks=[Chunk(run_id, 0, b"{")]))
    assert "damaged" in aro(*ERASE, "--yes", code=1).output


def test_labels_are_a_mapping_of_scalars(recorder):
    for labels in {"customer": None}, {"customer": ["zelda"]}, "customer=zelda":
        with pytest.raises(UsageError):
            recorder.erase(labels, by="privacy")


def test_a_uuid_can_be_the_label_that_a_customer_is_erased_by(recorder):
    customer = uuid.uuid4()
    recorder.wrap(RunnableLambda(str), "s").invoke("a secret", {"metadata": {"customer": customer}})
    recorder.erase({"customer": customer}, by="privacy")
    assert b"a secret" not in stored_bytes()
