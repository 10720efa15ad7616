"""What `Journal.keep` returns is the true value, and repeats little of the events."""

import json
import random

import pytest
from langchain_core.messages import ToolMessage
from pydantic import SecretStr

from langchain_aro import ARORecorder
from langchain_aro.journal.stored import event_lines, with_values
from langchain_aro.ledger.records import Run
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import to_json
from tests.journal.test_interner import mutate, new_item
from tests.values.kinds import spelled

KEY = "sk-" + "Zq7dummy0" * 3
LARGE = "a page of orders " * 1000


def opened(recorder):
    run = OpenRun.new(recorder.core, "job", Run())
    run.start_lazily()
    return run


def read(run, node):
    run.journal.commit()
    return restore(json.loads(with_values(run.project.store, run.id, to_json(node))))


def events_in(run):
    return b"".join(event_lines(run.project.store, run.id)).decode()


@pytest.mark.parametrize("seed", range(12))
def test_a_kept_value_is_the_true_one_whatever_the_events_hide(recorder, seed):
    rng, run, history = random.Random(seed), opened(recorder), []
    hidden = [KEY, f"{LARGE} {KEY}", {"password": "Zq7"}, ToolMessage(KEY, tool_call_id="1")]
    if seed % 2:
        run.follow_thread("chat")
    for _ in range(30):
        history += rng.choice(hidden) if rng.random() < 0.3 else new_item(rng), new_item(rng)
        mutate(rng.choice(history), rng)
        if rng.random() < 0.7:
            run.journal.add("custom", {}, {"data": history})
        value = {"messages": history[rng.randrange(2) :]}
        assert spelled(read(run, run.journal.keep(value))) == spelled(value)
    assert "Zq7" not in events_in(run)
    run.close("completed", {})


@pytest.mark.parametrize("large", [LARGE, LARGE.encode()], ids=["text", "bytes"])
def test_a_large_result_is_stored_once_even_before_its_event(recorder, large):
    run = opened(recorder)
    node = run.journal.keep({"page": large, "api_key": KEY})
    assert len(to_json(node)) < 200
    assert read(run, node) == {"page": large, "api_key": KEY}
    run.journal.add("tool_finished", {}, {"output": [large]})
    run.close("completed", {})
    assert len(events_in(run)) < 1.5 * len(large)


@pytest.mark.parametrize("value", [{"password": LARGE}, {"scan": LARGE}, SecretStr(LARGE)])
def test_a_large_secret_is_not_recorded_for_being_large(value):
    run = opened(ARORecorder("shop", redact="scan"))
    assert read(run, run.journal.keep(value)) == value
    assert "a page of orders" not in events_in(run)
    run.close("completed", {})
