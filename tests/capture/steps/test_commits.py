"""A wrapped run waits for the store only where a kill would otherwise lose something."""

import threading

import pytest
from langchain.agents.middleware import after_model, wrap_tool_call
from langchain_core.callbacks import BaseCallbackHandler
from langgraph.checkpoint.memory import InMemorySaver

from langchain_aro import ARORecorder, verify_artifact
from langchain_aro.capture.intercept.models.call import ModelCall
from langchain_aro.capture.upstream.stock_nodes import is_plain_agent
from langchain_aro.errors import ConflictError, ToolDisabledError
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger import soon
from langchain_aro.ledger.records import StoredCall
from langchain_aro.store import Kind, Put, Query
from tests.cli.helpers import aro, eventually
from tests.support import (
    REQUEST,
    count,
    die_once,
    email,
    happened,
    keyed,
    killed,
    support_agent,
    with_body,
)

LARGE = "a page of orders " * 2000
SCRIPT = [[("email", {"text": "one"})], [("email", {"text": "two"})], "Done."]


def done(recorder):
    steps = recorder.store.claims(Query(kind=Kind.STEP, states=("done",)))
    return [step.name for step in steps]


@pytest.fixture
def no_clock(recorder, monkeypatch):
    monkeypatch.setattr(soon, "_WAIT", 60)
    monkeypatch.setattr("langchain_aro.ledger.project._FLUSH_AFTER", 60)


def test_a_turn_of_a_plain_agent_is_two_commits(recorder, no_clock, monkeypatch):
    commits, replies, commit = [], [], recorder.store.commit
    tool = with_body(email, lambda text: replies.append(done(recorder).count("Scripted")))
    durable = recorder.wrap(support_agent(tool, script=SCRIPT), "desk")
    _ = recorder.core.identity
    monkeypatch.setattr(recorder.store, "commit", lambda b: commits.append(b) or commit(b))
    durable.invoke(REQUEST, keyed())
    assert len(commits) == 1 + 2 * 2 + 1
    assert replies == [1, 2]


def test_a_reply_is_stored_when_no_commit_follows(recorder, monkeypatch):
    monkeypatch.setattr("langchain_aro.ledger.project._FLUSH_AFTER", 60)

    class Slow(BaseCallbackHandler):
        raise_error = True

        def on_chain_end(self, outputs, **_):
            if count("model"):
                eventually(lambda: "Scripted" in done(recorder))
                happened("waited")

    durable = recorder.wrap(support_agent(script=["Done."]), "desk")
    durable.invoke(REQUEST, keyed() | {"callbacks": [Slow()]})
    assert count("waited")


def test_no_commit_stores_the_event_of_a_reply_without_its_step(recorder, no_clock, monkeypatch):
    finished, stored = ModelCall.finished, []

    def after_another_threads_commit(call, values):
        run = call._attempt.run
        (other := threading.Thread(target=run.flush)).start()
        other.join(0.2)
        stored.extend(event["type"] for event in read_events(recorder.store, run.id))
        return finished(call, values)

    monkeypatch.setattr(ModelCall, "finished", after_another_threads_commit)
    recorder.wrap(support_agent(script=["Done."]), "desk").invoke(REQUEST, keyed())
    assert "run_started" in stored
    assert "model_finished" not in stored


def test_a_node_of_the_users_starts_with_the_reply_stored(recorder, no_clock):
    seen = []
    note = after_model(lambda state, runtime: seen.append(done(recorder).count("Scripted")))
    recorder.wrap(support_agent(script=SCRIPT, middleware=[note]), "desk").invoke(REQUEST, keyed())
    assert seen == [1, 2, 3]


def test_a_streams_reader_gets_no_update_that_is_not_stored(recorder, no_clock):
    stream = recorder.wrap(support_agent(script=SCRIPT), "desk").stream(REQUEST, keyed())
    assert [done(recorder).count("Scripted") for _ in stream] == [1, 1, 2, 2, 3]


def test_no_checkpoint_gets_ahead_of_a_reply(recorder, no_clock):
    ahead = []

    class Watching(InMemorySaver):
        def put(self, config, checkpoint, *rest):
            messages = checkpoint["channel_values"].get("messages", ())
            ahead.append(sum(m.type == "ai" for m in messages) > done(recorder).count("Scripted"))
            return super().put(config, checkpoint, *rest)

    agent = support_agent(script=SCRIPT, checkpointer=Watching())
    recorder.wrap(agent, "desk").invoke(REQUEST, keyed(thread_id="t"))
    assert set(ahead) == {False}


def test_only_an_agent_with_no_middleware_is_plain():
    around = wrap_tool_call(lambda request, handler: handler(request))
    assert is_plain_agent(support_agent())
    assert not is_plain_agent(support_agent(middleware=[around]))


@pytest.mark.parametrize("safe_to_repeat", [[], ["email"]])
def test_a_large_result_is_stored_once_and_survives_a_kill(recorder, safe_to_repeat):
    def serve():
        tool = with_body(email, lambda text: happened("sent") or LARGE)
        agent = support_agent(tool, script=[SCRIPT[0], lambda _: die_once() or "Done."])
        durable = ARORecorder("shop").wrap(agent, "desk", safe_to_repeat=safe_to_repeat)
        return durable.invoke(REQUEST, keyed())

    killed(serve)
    assert (serve()["messages"][2].content, count("sent")) == (LARGE, 1)
    artifact = recorder.finalize("ticket-1")
    assert verify_artifact(artifact.path).ok
    assert artifact.path.read_text().count(LARGE) == 1
    assert "value_kept" not in aro("show", "ticket-1")
    assert max(len(claim.data) for claim in recorder.store.claims(Query())) < 5000


def test_a_large_result_that_comes_after_the_run_was_taken_is_stored_whole(recorder):
    def lose_the_run(text):
        (run,) = recorder.store.claims(Query(kind=Kind.RUN))
        recorder.core.write([Put(run._replace(owner="another", version="2"), run.version)])
        return LARGE

    agent = support_agent(with_body(email, lose_the_run), script=SCRIPT)
    with pytest.raises(ConflictError):
        recorder.wrap(agent, "desk").invoke(REQUEST, keyed())
    (step,) = recorder.store.claims(Query(kind=Kind.STEP, name="email"))
    assert StoredCall.of(step).call.result == LARGE


@pytest.mark.parametrize("checks", [True, False], ids=["in the claim", "on an older store"])
def test_the_off_switch_costs_a_turn_no_read_and_holds_at_once(recorder, monkeypatch, checks):
    reads, read, operator = [], recorder.store.claims_with_ids, ARORecorder("shop").ledger
    monkeypatch.setattr(recorder.store, "checks_requirements", checks)
    monkeypatch.setattr(recorder.store, "claims_with_ids", lambda i: reads.append(i) or read(i))
    durable = recorder.wrap(support_agent(script=SCRIPT), "desk")
    for key in "first", "second":
        operator.disable("email", by="on-call")
        with pytest.raises(ToolDisabledError):
            durable.invoke(REQUEST, keyed(key))
        operator.enable("email", by="on-call")
        durable.invoke(REQUEST, keyed(key))
    assert count("email") == 4
    reads.clear()
    durable.invoke(REQUEST, keyed("third"))
    assert len(reads) == (0 if checks else 2)
