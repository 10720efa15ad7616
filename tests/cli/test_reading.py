"""`aro runs` and `aro show`, and what holds for every command that only reads."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder
from tests.cli.helpers import aro, aro_json, asked, crashed_mid_refund, desk, pass_time
from tests.support import REQUEST, SCRIPT, keyed, support_agent


def keys(*words):
    return [run["run_key"] for run in aro_json("runs", *words)]


@pytest.mark.parametrize("few", [1, 1000], ids=["by label", "by state"])
def test_runs_are_filtered(recorder, monkeypatch, few):
    monkeypatch.setattr("langchain_aro.admin.browse.search._FEW", few)
    desk(recorder).invoke(REQUEST, keyed("done") | {"metadata": {"tier": "a=b", "vip": True}})
    crashed_mid_refund(recorder, keyed("dead"))
    pass_time(monkeypatch, 7200)
    asked(desk(recorder, approve=True), keyed("waits") | {"metadata": {"tier": "a=b"}})
    ARORecorder("travel").wrap(RunnableLambda(str), "echo").invoke(1, keyed("other"))

    assert keys() == ["other", "waits", "dead", "done"]
    assert keys("--status", "crashed") == ["dead"]
    assert keys("--status", "running") == []
    assert keys("--status", "paused") == keys("--status", "interrupted") == ["waits"]
    assert keys("--status", "completed", "--status", "crashed") == ["other", "dead", "done"]
    assert keys("--project", "travel") == ["other"]
    assert keys("--label", "tier=a=b") == ["waits", "done"]
    assert keys("--label", "tier=a=b", "--label", "vip=true") == ["done"]
    assert keys("--tool", "email") == ["done"]
    assert keys("--tool", "email", "--status", "paused", "--status", "completed") == ["done"]
    assert keys("--tool", "refund", "--label", "run_key=dead") == ["dead"]
    assert (keys("--since", "1h"), keys("--until", "1h")) == (["other", "waits"], ["dead", "done"])
    waits = aro_json("runs", "--status", "paused")[0]
    assert keys("--since", waits["created_at"][:19]) == ["other", "waits"]
    assert waits["waiting_on"] == recorder.ledger.awaiting_approval()[0].id
    assert (waits["tools"], waits["labels"]) == (["look_up", "refund"], {"tier": "a=b"})


def test_a_redacted_label_or_run_key_is_found_and_not_shown():
    for name, redact in ("careful", re.compile(r"\S+@\S+")), ("careless", None):
        recorder = ARORecorder(name, redact=redact)
        for customer in "a@example.com", "b@example.com":
            config = keyed(f"{name}:{customer}") | {"metadata": {"who": customer, "tier": 1}}
            recorder.wrap(RunnableLambda(str), "echo").invoke(1, config)
        assert recorder.finalize(f"{name}:a@example.com").status == "completed"
    careless, careful = aro_json("runs", "--label", "tier=1", "--label", "who=a@example.com")
    assert (careless["labels"]["who"], careful["labels"]) == ("a@example.com", {"tier": "1"})
    assert aro_json("show", "careful:a@example.com")["run_id"] == careful["run_id"]


@pytest.mark.parametrize("same_instant", [False, True])
def test_pages_cover_every_run_once(recorder, monkeypatch, same_instant):
    if same_instant:
        now = recorder.store.now()
        monkeypatch.setattr(recorder.store, "now", lambda: now)
    durable = recorder.wrap(RunnableLambda(str), "echo")
    for number in range(7):
        durable.invoke(number, keyed(str(number)))
    seen, after = [], []
    while True:
        seen += keys("--limit", 3, *after)
        hint = re.search(r"add (--after \S+)", aro("runs", "--limit", 3, *after))
        if not hint:
            break
        after = hint[1].split()
    assert seen == keys()
    assert sorted(seen) == list("0123456")


@pytest.mark.parametrize(
    "words", [("--since", "yesterday"), ("--label", "x"), ("--limit", 0), ("--status", "odd")]
)
def test_a_bad_filter_is_named(words):
    assert words[0] in aro("runs", *words, code=2)


def test_show_marks_attempts_replays_repeats_and_counts_tokens_once(recorder):
    twice = {"script": [*SCRIPT[:2], *SCRIPT[1:]]}
    durable = crashed_mid_refund(recorder, agent=twice)
    assert "tool refund  [unfinished]" in aro("show", "ticket-1")
    recorder.ledger.resolve(recorder.ledger.in_doubt()[0].id, by="on-call", executed=True)
    (recovered,) = durable.recover()

    shown = aro("show", recovered.run_id[:8])
    assert "scripted: 5 calls, 50 tokens in, 25 out" in shown
    assert re.search(r"Attempt 2, .*: completed", shown)
    assert re.search(r"│  ├─ tools  [\d.]+ m?s  \[replayed\]", shown)
    assert re.search(r"│  │  └─ tool refund  [\d.]+ m?s  \[replayed\]  input", shown)
    assert re.search(r"tool refund .*\[repeat\]", shown)
    assert re.search(r'asserted  call \w+ of refund  by "on-call"', shown)
    assert aro("show", recorder.finalize("ticket-1").path) == shown

    data = aro_json("show", "ticket-1")
    tools = [step for step in data["attempts"][1]["steps"] if step["kind"] == "tool"]
    assert [step["status"] for step in tools] == ["replayed", "repeat", "finished"]
    assert tools[0]["values"]["input"] == {"order_id": "A1", "amount": 600}
    assert (data["status"], data["tokens"]["total_tokens"]) == ("completed", 75)


def test_parallel_steps_hang_under_their_own_parents(recorder):
    calls = [("look_up", {"order_id": str(number)}) for number in range(6)]
    recorder.wrap(support_agent(script=[calls, "Done."]), "support").invoke(REQUEST, keyed())
    steps = aro_json("show", "ticket-1")["attempts"][0]["steps"]
    assert [(s["name"], s["depth"]) for s in steps[4:16]] == [("tools", 1), ("look_up", 2)] * 6


def test_recorded_text_cannot_steer_the_terminal_or_forge_a_line():
    text = "\x1b]0;x\x07\x9b2J\r\nIn doubt\u202e[bold red]x[/]\ud800"
    printable = "\u202e\x9b[bold]shop"
    recorder = ARORecorder(printable)
    script = [[("look_up", {"order_id": text})], [("refund", {"order_id": text, "amount": 1})]]
    config = keyed(printable) | {"metadata": {text: text}, "run_name": text}
    request = asked(desk(recorder, approve=True, agent={"script": script}), config)
    desk(recorder).invoke(REQUEST, keyed())
    shown = aro("status") + aro("runs") + aro("show", printable) + aro("show", text, code=1)
    shown += aro("reject", request, "--by", text, "--note", text)
    shown += aro("approve", request, "--by", "finance", code=1)
    shown += aro("diff", printable, "ticket-1", code=1)
    assert "[bold red]x[/]" in shown
    assert "\\x9b2J" in shown
    assert "\nIn doubt" not in shown
    assert all(character.isprintable() for character in shown.replace("\n", ""))
    for words in ["status"], ["runs"], ["show", printable]:
        assert aro(*words, "--json").isascii()


def test_secrets_in_arguments_are_masked(recorder):
    secret = "sk-" + "a1B2" * 12
    script = [[("refund", {"order_id": secret, "amount": 1})]]
    asked(desk(recorder, approve=True, agent={"script": script}))
    shown = aro("status") + aro("status", "--json") + aro("show", "ticket-1")
    assert ("order_id" in shown, secret in shown) == (True, False)


SPY = """
import json, sys
from langchain_aro.cli import main
for words in json.loads(sys.argv[1]):
    try:
        main(words)
    except SystemExit as end:
        assert not end.code, words
loaded = {"langchain", "langchain_core", "langgraph"} & sys.modules.keys()
assert not loaded, loaded
"""


def test_reading_loads_no_langchain_makes_no_key_and_writes_nothing(recorder):
    desk(recorder).invoke(REQUEST, keyed("done"))
    path = str(recorder.finalize("done").path)
    crashed_mid_refund(recorder)
    request = asked(desk(recorder, approve=True), keyed("waits"))
    recorder.store.close()
    shutil.rmtree("home")
    before = Path(".aro/aro.db").read_bytes()

    def run(*commands):
        subprocess.run([sys.executable, "-c", SPY, json.dumps(commands)], check=True)
        assert not Path("home").exists()

    dry_run = ["prune", "--older-than", "0s", "--dry-run"]
    run(["status"], ["runs"], ["show", "ticket-1"], ["diff", "done", path], dry_run)
    assert Path(".aro/aro.db").read_bytes() == before
    resolve = ["resolve", recorder.ledger.in_doubt()[0].id, "--executed", "--by", "on-call"]
    run(resolve, ["approve", request, "--by", "finance"], dry_run[:-1])
