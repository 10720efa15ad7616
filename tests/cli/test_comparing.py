"""`aro diff` and `aro replay`."""

import json
import random
import sys
import time
import uuid
from datetime import UTC, datetime
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda

from tests.cli.helpers import aro, aro_json, crashed_mid_refund, desk
from tests.support import REQUEST, SCRIPT, count, keyed, look_up, support_agent, with_body


def run(recorder, key, *tools, **options):
    recorder.wrap(support_agent(*tools, **options), "support").invoke(REQUEST, keyed(key))
    return recorder.finalize(key).path


def changes(a, b):
    return [line for line in aro_json("diff", a, b, code=1)["diff"][2:] if line[0] in "+-"]


def test_ids_times_and_call_style_make_no_difference(recorder):
    stamped = with_body(look_up, lambda order_id: f"{uuid.uuid4()} at {datetime.now(UTC)}")
    first = run(recorder, "a", stamped, system_prompt=f"It is {datetime.now(UTC).isoformat()}")
    agent = support_agent(stamped, system_prompt=f"It is {datetime.now(UTC).isoformat()}")
    list(recorder.wrap(agent, "support").stream(REQUEST, keyed("b"), stream_mode="messages"))
    agent.invoke(REQUEST, {"callbacks": [recorder.callback_handler("c")]})
    assert aro_json("diff", first, "b") == {"same": True, "diff": []}
    assert "are the same" in aro("diff", "c", first)


def test_a_crash_that_was_survived_makes_no_difference(recorder):
    durable = crashed_mid_refund(recorder)
    doubt = recorder.ledger.in_doubt()[0]
    recorder.ledger.resolve(doubt.id, by="on-call", executed=True, result="refunded 600 on A1")
    durable.recover()
    desk(recorder).invoke(REQUEST, keyed("clean"))
    aro("diff", "ticket-1", "clean")


def test_the_timing_of_parallel_calls_makes_no_difference(recorder):
    pauses = random.Random(1)
    jittery = with_body(look_up, lambda order_id: time.sleep(pauses.random() / 50) or order_id)
    script = [[("look_up", {"order_id": str(number)}) for number in range(12)], "Done."]
    first, *others = (run(recorder, key, jittery, script=script) for key in "abcd")
    for other in others:
        aro("diff", first, other)


def test_a_difference_names_the_member_that_has_it(recorder):
    base = run(recorder, "base", system_prompt="Be kind.\nBe brief.")
    assert changes(base, run(recorder, "prompt", system_prompt="Be kind.\nBe firm.")) == [
        '-  prompt SystemMessage: Be brief."',
        '+  prompt SystemMessage: Be firm."',
    ]
    script = [SCRIPT[0], [("refund", {"order_id": "A1", "amount": 5000})], *SCRIPT[2:]]
    found = changes(run(recorder, "usual"), run(recorder, "more", script=script))
    assert {"-  input.amount: 600", "+  input.amount: 5000"} < set(found)
    assert "-tool email" in changes("usual", run(recorder, "less", script=[*SCRIPT[:2], SCRIPT[3]]))


def test_an_id_that_a_tool_is_given_is_a_difference(recorder):
    for key in "ab":
        run(recorder, key, script=[[("look_up", {"order_id": str(uuid.uuid4())})], "Done."])
    assert [line[:17] for line in changes("a", "b")] == ["-  input.order_id", "+  input.order_id"]


@pytest.mark.parametrize(
    ("a", "b"), [(1, "1"), (None, "null"), ([], {}), ({"a": 1}, {"a": 1.0}), ({}, None)]
)
def test_plain_chains_differ_by_their_values(recorder, a, b):
    for key, value in ("a", a), ("b", b):
        recorder.wrap(RunnableLambda(lambda _, value=value: value), "job").invoke({}, keyed(key))
    assert len(changes("a", "b")) == 2


def test_files_need_no_store_and_must_be_intact(recorder, monkeypatch):
    path = run(recorder, "a")
    monkeypatch.setenv("ARO_STORE", "nowhere")
    resaved = json.dumps(json.loads(path.read_text()), indent=1).replace("\n", "\r\n")
    Path("resaved.json").write_text(resaved, encoding="utf-8-sig")
    aro("diff", path, "resaved.json")
    Path("edited.json").write_text(path.read_text().replace("refunded 600", "refunded 900"))
    assert "edited.json is tampered" in aro("diff", path, "edited.json", code=1)
    assert "missing.json" in aro("show", "missing.json", code=1)
    assert not Path("nowhere").exists()


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("shop_app.py").write_text(
        "from tests.support import support_agent\n"
        "print('starting')\n"
        "same, changed = support_agent(), support_agent(system_prompt='Be firm.\\x1b[2J')\n"
    )
    yield "shop_app"
    sys.modules.pop("shop_app", None)


def test_replay_makes_no_call_and_shows_the_first_divergence(recorder, app):
    path = run(recorder, "a")
    report = aro_json("replay", f"{app}:same", path)
    assert report == {"path": str(path), "ok": True, "steps": 7, "divergence": None}
    shown = aro("replay", f"{app}:changed", path, code=1)
    assert "diverged" in shown
    assert "\n  +system: Be firm.\\x1b[2J\n" in shown
    assert (count("model"), count("refund")) == (4, 1)


def test_replay_refuses_what_does_not_verify(recorder, app, monkeypatch):
    path = run(recorder, "a")
    Path("signer.pub").write_text(json.loads(path.read_text())["public_key"])
    monkeypatch.setenv("ARO_HOME", "stranger")
    assert "untrusted_signer" in aro("replay", f"{app}:same", path, code=1)
    reports = aro_json("replay", f"{app}:same", path, "no.json", "--key", "signer.pub", code=1)
    assert [report["ok"] for report in reports] == [True, False]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("shop_app", "module:attribute"),
        ("shop_app.py:same", "module:attribute"),
        ("absent:agent", "No module named 'absent'"),
        ("shop_app:absent", "no attribute 'absent'"),
        ("shop_app:support_agent", "is a function"),
    ],
)
def test_replay_says_why_it_has_no_agent(app, name, cause):
    assert cause in aro("replay", name, "run.json", code=1)


@pytest.mark.parametrize("width", [1, 100])
def test_what_was_withheld_is_shown_as_such_and_never_called_the_same(recorder, width):
    durable = recorder.wrap(RunnableLambda(len), "count")
    for key in "ab":
        durable.invoke({f"k{n}": f"card {key}{n}" for n in range(width)}, keyed(key))
        recorder.export(key, f"{key}.json", withhold_text="card", by="legal")
    assert 'input "[ERASED]"' in aro("show", "a.json")
    assert '-input: "[ERASED]"' in changes("a.json", "a")
    assert "cannot be compared" in aro("diff", "a.json", "b.json", code=1)
