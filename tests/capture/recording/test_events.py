import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import UUID

import pytest
from langchain_classic.agents import AgentExecutor, create_tool_calling_agent
from langchain_core.callbacks import dispatch_custom_event
from langchain_core.documents import Document
from langchain_core.language_models import FakeListLLM
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command, interrupt

from langchain_aro import AROError, ConflictError, UsageError, verify_artifact
from langchain_aro.ledger.runs import timestamp
from tests.support import (
    REQUEST,
    SCRIPT,
    Scripted,
    email,
    events_of,
    keyed,
    look_up,
    refund,
    support_agent,
    with_body,
)

echo = RunnableLambda(lambda value: value, name="echo")


async def drained(stream):
    return [chunk async for chunk in stream]


STYLES = {
    "invoke": lambda agent, config: agent.invoke(REQUEST, config),
    "ainvoke": lambda agent, config: asyncio.run(agent.ainvoke(REQUEST, config)),
    "batch": lambda agent, config: agent.batch([REQUEST], config),
    "stream": lambda agent, config: list(agent.stream(REQUEST, config, stream_mode="messages")),
    "astream": lambda agent, config: asyncio.run(drained(agent.astream(REQUEST, config))),
    "events": lambda agent, config: asyncio.run(drained(agent.astream_events(REQUEST, config))),
}


@pytest.mark.parametrize("style", STYLES)
def test_an_agent_is_one_tree_in_every_call_style(recorder, style):
    STYLES[style](support_agent(), {"callbacks": [recorder.callback_handler()]})
    artifact = recorder.finalize()
    events = events_of(artifact)
    assert (artifact.status, verify_artifact(artifact.path).ok) == ("completed", True)
    assert [events[0]["type"], events[-1]["type"]] == ["run_started", "run_finished"]
    starts = [place for place, event in enumerate(events) if event["type"].endswith("_started")]
    assert sorted(event["span"] for event in events if "span" in event) == starts[1:]
    assert all(events[place]["parent"] in starts[1:] for place in starts[2:])
    assert [(event["tool"], event["input"]) for event in events_of(artifact, "tool_started")] == [
        turn[0] for turn in SCRIPT[:3]
    ]
    replies = events_of(artifact, "model_finished")
    assert [reply["usage"]["total_tokens"] for reply in replies] == [15] * 4
    assert replies[-1]["output"]["content"] == "Refunded and emailed."


def test_retrievers_text_models_and_custom_events(recorder):
    class Shelf(BaseRetriever):
        def _get_relevant_documents(self, query):
            return [Document("a page")]

    def prompt(documents):
        dispatch_custom_event("found", {"count": len(documents)})
        return documents[0].page_content

    chain = Shelf() | prompt | FakeListLLM(responses=["read"])
    chain.invoke("query", {"callbacks": [recorder.callback_handler()]})
    events = {event["type"]: event for event in events_of(recorder.finalize())}
    assert events["retriever_finished"]["output"][0]["page_content"] == "a page"
    assert (events["custom"]["name"], events["custom"]["data"]) == ("found", {"count": 1})
    assert (events["model_started"]["input"], events["model_finished"]["output"]) == (
        "a page",
        "read",
    )


def test_an_agent_executor(recorder):
    prompt = ChatPromptTemplate([("user", "{input}"), ("placeholder", "{agent_scratchpad}")])
    tools = [look_up, refund, email]
    agent = create_tool_calling_agent(Scripted(script=SCRIPT), tools, prompt)
    config = {"callbacks": [recorder.callback_handler()]}
    AgentExecutor(agent=agent, tools=tools).invoke({"input": "Refund A1"}, config)
    artifact = recorder.finalize()
    *actions, finish = events_of(artifact, "agent_action", "agent_finish")
    assert [action["data"]["tool"] for action in actions] == ["look_up", "refund", "email"]
    assert finish["data"]["return_values"] == {"output": "Refunded and emailed."}
    assert "$opaque" not in artifact.path.read_text()


def test_scalar_metadata_becomes_labels(recorder):
    metadata = {"customer": "c\0-1", "vip": True, "visits": 3, "nested": {}, "huge": 10**5000}
    echo.invoke(1, {"callbacks": [recorder.callback_handler("ticket-1")], "metadata": metadata})
    artifact = recorder.finalize("ticket-1")
    assert {label.key: label.value for label in recorder.store.labels(artifact.run_id)} == {
        "customer": "c\\x00-1", "vip": "true", "visits": "3", "run_key": "ticket-1"
    }  # fmt: skip
    assert events_of(artifact)[0]["labels"]["customer"] == "c\0-1"


@pytest.mark.parametrize("run_key", ["", "a\0b", "\ud800", "k" * 2000, 1.5])
def test_a_bad_run_key_is_refused_up_front(recorder, run_key):
    with pytest.raises(UsageError, match="run_key"):
        recorder.callback_handler(run_key)


def test_a_failure_is_sealed_with_its_error(recorder):
    with pytest.raises(ZeroDivisionError):
        (echo | (lambda n: 1 / n)).invoke(0, {"callbacks": [recorder.callback_handler()]})
    assert len(list(recorder.store.seals("shop"))) == 1
    last = events_of(recorder.finalize())[-1]
    assert (last["status"], last["error"]) == ("failed", "ZeroDivisionError: division by zero")


@pytest.mark.parametrize("style", STYLES)
def test_a_pause_is_no_error_and_its_resume_is_linked(recorder, style):
    asking = with_body(refund, lambda order_id, amount: interrupt("Sure?"))
    agent = support_agent(asking, checkpointer=InMemorySaver())
    config = {"callbacks": [recorder.callback_handler()], "configurable": {"thread_id": "t"}}
    STYLES[style](agent, config)
    paused = recorder.finalize()
    assert (paused.status, events_of(paused, "tool_failed", "chain_failed")) == ("interrupted", [])
    assert events_of(paused)[-1]["interrupts"][0]["value"] == "Sure?"
    agent.invoke(Command(resume="yes"), config)
    last = events_of(recorder.finalize())[-1]
    assert (last["status"], last["resumes"]) == ("completed", paused.run_id)


def test_finalize_writes_the_run_and_a_copy_of_the_newest(recorder):
    for value in range(2):
        handler = recorder.callback_handler()
        echo.invoke(value, {"callbacks": [handler]})
        artifact = recorder.finalize()
        assert artifact.path == Path(f"artifacts/{artifact.run_id}.json").absolute()
        assert Path("artifacts/run.json").read_bytes() == artifact.path.read_bytes()
        assert json.loads(artifact.path.read_text())["execution_hash"] == artifact.execution_hash
        assert recorder.finalize(handler) == recorder.finalize(artifact.run_id) == artifact
    assert len(list(Path("artifacts").glob("*"))) == 4  # with .gitignore


@pytest.mark.parametrize("size", [10, 100_000], ids=["short", "long"])
def test_the_newest_copy_is_always_whole_and_a_file_of_its_own(recorder, size):
    def finalized():
        echo.invoke(os.urandom(size).hex(), {"callbacks": [handler := recorder.callback_handler()]})
        return recorder.finalize(handler).path.read_bytes()

    newest, written = Path("artifacts/run.json"), {finalized()}
    with ThreadPoolExecutor(3) as threads:
        writing, seen = [threads.submit(finalized) for _ in range(30)], set()
        while not all(each.done() for each in writing):
            seen.add(newest.read_bytes())
    written.update(each.result() for each in writing)
    assert seen | {newest.read_bytes()} <= written
    newest.write_text("edited")
    others = [path for path in Path("artifacts").glob("*.json") if path != newest]
    assert sorted(path.read_bytes() for path in others) == sorted(written)


def test_finalize_says_which_file_it_cannot_write_and_can_be_asked_again(recorder):
    echo.invoke(1, {"callbacks": [recorder.callback_handler()]})
    Path("artifacts").touch()
    with pytest.raises(AROError, match=r"Cannot write .*artifacts/.*: Not a directory"):
        recorder.finalize()
    Path("artifacts").unlink()
    Path("artifacts/run.json").mkdir(parents=True)
    with pytest.raises(AROError, match=r"Wrote .*run\.json is not a regular file"):
        recorder.finalize()
    Path("artifacts/run.json").rmdir()
    assert verify_artifact(recorder.finalize().path).ok
    assert len(list(Path("artifacts").glob("*"))) == 3  # with .gitignore


def test_a_traceback_with_locals_shows_no_input_through_a_span(recorder):
    handler = recorder.callback_handler()
    look = RunnableLambda(lambda _: repr(list(handler.spans.values())), name="look")
    assert look.invoke({"api_key": "hush"}, {"callbacks": [handler]}) == "[<Span chain look>]"


def test_run_json_is_a_copy_of_the_newest_artifact(recorder):
    for value in range(2):
        echo.invoke(value, {"callbacks": [recorder.callback_handler()]})
        assert recorder.finalize().path.read_bytes() == Path("artifacts/run.json").read_bytes()


def test_a_run_id_is_a_uuid_of_version_4(recorder):
    echo.invoke(1, {"callbacks": [recorder.callback_handler()]})
    run_id = recorder.finalize().run_id
    assert (str(UUID(run_id)), UUID(run_id).version) == (run_id, 4)


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(0, "1970-01-01T00:00:00.000000Z"), (1800000000.5, "2027-01-15T08:00:00.500000Z")],
)
def test_the_time_in_a_header_always_has_six_decimals(seconds, text):
    assert timestamp(seconds) == text


def test_a_run_key_in_the_config_names_the_run(recorder):
    echo.invoke(1, keyed("ticket-7") | {"callbacks": [recorder.callback_handler()]})
    assert events_of(recorder.finalize("ticket-7"))[0]["run_key"] == "ticket-7"


def test_finalize_never_guesses(recorder):
    with pytest.raises(UsageError, match="No run"):
        recorder.finalize()
    handler = recorder.callback_handler()
    echo.batch([0, 1], {"callbacks": [handler]})
    for run in None, handler:
        with pytest.raises(UsageError, match=r"2 runs .* handler\.run_ids"):
            recorder.finalize(run)
    first, second = handler.run_ids
    recorder.finalize(first)
    assert recorder.finalize(handler).run_id == second
    with pytest.raises(UsageError, match="no run 'nonesuch'"):
        recorder.finalize("nonesuch")


def test_a_live_run_cannot_be_finalized(recorder):
    with pytest.raises(ConflictError, match="still running"):
        RunnableLambda(lambda _: recorder.finalize()).invoke(
            1, {"callbacks": [recorder.callback_handler()]}
        )
