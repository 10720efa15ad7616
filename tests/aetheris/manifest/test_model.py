import json

import pytest

from langchain_aro.aetheris import EmbeddedAgentManifest, ManifestError


def load(input, prior_results):
    return input


def manifest(**ends):
    return EmbeddedAgentManifest("research", "langchain", **ends)


def all_kinds():
    return (
        manifest(input_node="load", output_node="ok")
        .remote_node("load", callable=load, config={"depth": 2})
        .runtime_llm("reason", prompt_key="load")
        .runtime_tool("search", tool_name="knowledge.search", config={"query": "fusion"})
        .runtime_workflow("answer", workflow="query_pipeline")
        .wait("pause")
        .approval("ok", config={"correlation_key": "finance"})
        .edge("load", "reason")
    )


def test_all_six_kinds_are_saved_in_the_runtimes_form(tmp_path):
    path = tmp_path / "configs" / "manifest.json"
    all_kinds().save(str(path))
    assert json.loads(path.read_text()) == {
        "schema_version": "aetheris.framework.v1",
        "name": "research",
        "framework": "langchain",
        "input_node": "load",
        "output_node": "ok",
        "nodes": [
            {"id": "load", "kind": "remote_callable", "callable": "load", "config": {"depth": 2}},
            {
                "id": "reason",
                "kind": "runtime_llm",
                "config": {"prompt_key": "load", "model": "default"},
            },
            {
                "id": "search",
                "kind": "runtime_tool",
                "tool_name": "knowledge.search",
                "config": {"query": "fusion"},
            },
            {
                "id": "answer",
                "kind": "runtime_workflow",
                "workflow": "query_pipeline",
                "config": {},
            },
            {"id": "pause", "kind": "wait", "config": {}},
            {"id": "ok", "kind": "approval", "config": {"correlation_key": "finance"}},
        ],
        "edges": [{"from": "load", "to": "reason"}],
    }


def test_a_saved_manifest_reads_back():
    saved = all_kinds().to_dict()
    assert EmbeddedAgentManifest.from_dict(saved).to_dict() == saved


def test_nodes_run_by_their_edges_and_then_by_id():
    graph = manifest().wait("d").wait("c").wait("b").wait("a").edge("a", "b").edge("d", "c")
    assert graph.order() == ["a", "b", "d", "c"]


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: manifest(), "has no nodes"),
        (lambda: EmbeddedAgentManifest(" ", "langchain"), "needs a name"),
        (lambda: manifest().wait("a").wait("a"), "declared twice"),
        (lambda: manifest().wait("a/b"), "only letters"),
        (lambda: manifest().wait(".."), "only letters"),
        (lambda: manifest().wait("a").edge("a", "b"), "names 'b'"),
        (lambda: manifest(output_node="b").wait("a"), "output_node names 'b'"),
        (lambda: manifest().wait("a").edge("a", "a"), "cycle: a -> a"),
        (lambda: manifest().wait("a").wait("b").edge("a", "b").edge("b", "a"), "a -> b -> a"),
        (lambda: manifest().runtime_tool("a", tool_name=" "), "tool_name: must not be blank"),
        (lambda: manifest().wait("a", config={"at": object()}), "config.at"),
        (lambda: manifest().wait("a", config={"at": float("nan")}), "finite"),
        (lambda: manifest().runtime_llm("a", prompt_key="typo"), "prompt from 'typo'"),
        (lambda: manifest().runtime_llm("a", prompt_key="b").wait("b"), "does not run before"),
        (lambda: manifest().remote_node("a", callable=load, config={"url": "x"}), "'url'"),
        (lambda: EmbeddedAgentManifest.from_dict({"schema_version": "v2"}), "schema_version"),
        (
            lambda: EmbeddedAgentManifest.from_dict(
                all_kinds().to_dict() | {"nodes": [{"id": "a", "kind": "runtime_tool"}]}
            ),
            "needs 'tool_name'",
        ),
    ],
)
def test_a_manifest_that_could_not_run_is_refused_and_not_saved(build, cause, tmp_path):
    with pytest.raises(ManifestError, match=cause):
        build().save(tmp_path / "manifest.json")
    assert not (tmp_path / "manifest.json").exists()
