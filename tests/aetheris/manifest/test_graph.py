import gc

import pytest
from langgraph.types import Command

from langchain_aro import ARORecorder, replay
from langchain_aro.aetheris import (
    EmbeddedAgentManifest,
    ManifestError,
    RejectedError,
    compile_manifest,
)
from tests.aetheris.manifest import examples as parts
from tests.support import count, keyed, killed

CONFIG = keyed(thread_id="t")


def compiled(manifest, **given):
    own = {"tools": parts.tools, "models": parts.models, "workflows": parts.workflows}
    return compile_manifest(manifest, **own | given)


def counts():
    return [count(each) for each in ("load_question", "refund", "notify")]


async def test_the_documented_manifest_runs(recorder):
    graph = compiled(parts.research)
    state = recorder.wrap(graph, "research").invoke({"input": "fusion"}, keyed())
    assert state["output"] == parts.RESEARCHED
    assert list(state["results"]) == parts.research.order()
    assert replay(graph, recorder.finalize().path).ok
    assert count("search") == 1
    assert await graph.ainvoke({"input": "fusion"}) == state


def test_pauses_go_on_in_a_new_process(recorder):
    def send(input):
        return recorder.wrap(compiled(parts.payout), "payout").invoke(input, CONFIG)

    assert send({"input": "pay"})["__interrupt__"][0].value["reason"] == "approval_required"
    assert counts() == [1, 0, 0]
    assert send(Command(resume={"approved": True}))["__interrupt__"][0].value["node_id"] == "d_bank"
    assert send(Command(resume={"reference": 7}))["output"] == {"reference": 7}
    assert counts() == [1, 1, 1]


@pytest.mark.parametrize("answer", [{"approved": False}, {"approved": "no"}, "yes"])
def test_only_a_yes_passes_an_approval(answer):
    graph = compiled(parts.payout)
    graph.invoke({"input": "pay"}, CONFIG)
    with pytest.raises(RejectedError):
        graph.invoke(Command(resume=answer), CONFIG)
    assert count("refund") == 0


def test_a_kill_after_a_signal_loses_nothing():
    def durable():
        return ARORecorder("shop").wrap(compiled(parts.fragile, models=parts.dying), "fragile")

    durable().invoke({"input": "go"}, CONFIG)
    killed(lambda: durable().invoke(Command(resume={"go": True}), CONFIG))
    (recovery,) = durable().recover()
    assert (recovery.output["output"], count("load_question")) == ("back", 1)


def test_a_paused_run_takes_no_memory(recorder):
    graph = compiled(parts.payout)
    recorder.wrap(graph, "payout").invoke({"input": "pay"}, CONFIG)
    gc.collect()
    assert (len(graph.checkpointer._attempts), list(graph.checkpointer.list(None))) == (0, [])


def test_a_node_gets_what_the_runtime_would_send(recorder):
    manifest = EmbeddedAgentManifest("m", "langchain").remote_node("a", callable=lambda: 1)
    manifest.remote_node("b", callable=lambda call: call, config={"depth": 2})
    call = recorder.wrap(compiled(manifest), "m").invoke({"input": "hi"})["output"]
    job_id = recorder.finalize().run_id
    assert call == {
        "job_id": job_id,
        "node_id": "b",
        "session_id": job_id,
        "input": {"goal": "hi", "message": "hi", "depth": 2, "agent_id": "m", "session_id": job_id},
        "prior_results": {"a": {"output": 1, "metadata": None}},
        "metadata": {"framework": "langchain", "framework_agent_id": "m", "callable": "<lambda>"},
    }


@pytest.mark.parametrize(
    ("declare", "problem"),
    [
        (lambda m: m.runtime_tool("a", tool_name="mail"), "'a'.*'mail'.*knowledge.search"),
        (lambda m: m.runtime_tool("a", tool_name="refund"), "needs 'order_id'"),
        (lambda m: m.runtime_tool("a", tool_name="knowledge.search"), "needs 'query'"),
        (lambda m: m.runtime_llm("a", model="large"), "'large'.*`models`.*--using"),
        (lambda m: m.runtime_workflow("a", workflow="ingest"), "'ingest'"),
        (lambda m: m.wait("__start__"), "reserved"),
        (lambda m: [m.wait(id, config={"correlation_key": "k"}) for id in "ab"], "its own"),
    ],
)
def test_what_would_fail_halfway_is_refused(declare, problem):
    declare(manifest := EmbeddedAgentManifest("m", "langchain"))
    with pytest.raises(ManifestError, match=problem):
        compiled(manifest)


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"tools": [parts.load_question]}, "@tool"),
        ({"models": "openai:gpt"}, "model 'default' is not a Runnable"),
        ({"models": {"default": parts.load_question}}, "model 'default' is not a Runnable"),
        ({"workflows": {"notify": "finance"}}, "'notify' is not a Runnable"),
    ],
)
def test_a_part_of_the_wrong_kind_is_named(given, problem):
    manifest = EmbeddedAgentManifest("m", "langchain").runtime_llm("a")
    manifest.runtime_workflow("b", workflow="notify").runtime_tool("c", tool_name="load_question")
    with pytest.raises(ManifestError, match=problem):
        compiled(manifest, **given)
