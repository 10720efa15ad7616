import datetime
import json

import pytest

from langchain_aro.aetheris import (
    EmbeddedAgentManifest,
    ManifestError,
    create_embedded_app,
    serve_embedded,
    verify_receipt,
)
from tests.support import count, happened


def one_node(function):
    return EmbeddedAgentManifest("research", "langchain").remote_node("only", callable=function)


def call(http, job="job-1", node="only"):
    body = {"job_id": job, "input": {"goal": "fusion"}, "prior_results": {"before": {"output": 1}}}
    return http.post(f"/aetheris/nodes/{node}/invoke", json=body)


async def with_context(input, prior_results, context):
    return [context.job_id, context.node_id, context.base_url, context.token]


class Node:
    async def __call__(self, input, prior_results):
        return input["goal"]


@pytest.mark.parametrize(
    ("function", "output"),
    [
        (lambda: [datetime.date(2030, 1, 2), float("nan")], ["2030-01-02", "NaN"]),
        (lambda envelope: envelope["job_id"], "job-1"),
        (lambda input, prior: [input["goal"], prior["before"]["output"]], ["fusion", 1]),
        (with_context, ["job-1", "only", "http://127.0.0.1:8080", "outbound"]),
        (Node(), "fusion"),
    ],
)
def test_a_function_gets_what_it_has_parameters_for(served, function, output):
    options = {"base_url": "http://127.0.0.1:8080", "token": "outbound"}
    reply = call(served(one_node(function), serve_embedded, **options)).json()
    assert reply["output"] == output
    assert verify_receipt(reply["metadata"]["aro_receipt"]).ok


def test_a_node_runs_once_for_a_job_also_after_a_restart(served):
    def counted():
        happened("node")
        return count("node")

    manifest = one_node(counted).remote_node("other", callable=counted)
    http, restarted = served(manifest, serve_embedded), served(manifest, serve_embedded)
    replies = [call(http), call(restarted), call(http, node="other"), call(http, job="job-2")]
    assert [reply.json()["output"] for reply in replies] == [1, 1, 2, 3]


@pytest.mark.parametrize(("safe", "status", "runs"), [((), 409, 1), (["only"], 200, 2)])
def test_a_node_that_raised_runs_again_only_if_that_is_safe(served, safe, status, runs):
    def charge():
        happened("charge")
        if count("charge") == 1:
            raise ConnectionError

    http = served(one_node(charge), serve_embedded, safe_to_repeat=safe)
    assert call(http).status_code == 502
    assert (call(http).status_code, count("charge")) == (status, runs)


def test_the_manifest_and_its_nodes_are_behind_the_token(served):
    manifest = one_node(lambda: 1).wait("pause")
    http = served(manifest, serve_embedded, auth_token="s3cret")
    assert [http.get("/aetheris/manifest").status_code, call(http).status_code] == [401, 401]
    http.headers["Authorization"] = "Bearer s3cret"
    assert http.get("/aetheris/manifest").json() == manifest.to_dict()
    assert call(http, node="pause").status_code == 404
    assert call(http, job="").status_code == call(http, job="a\nb").status_code == 400


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        (one_node(lambda a, b, c, d: 1), "must take at most"),
        (one_node("load"), "needs a function"),
        (one_node(lambda: 1).edge("only", "only"), "cycle"),
        (EmbeddedAgentManifest.from_dict(one_node(lambda: 1).to_dict()), "has no function"),
    ],
)
def test_what_could_not_run_is_not_served(recorder, manifest, cause):
    with pytest.raises(ManifestError, match=cause):
        create_embedded_app(manifest, recorder=recorder)


def test_status_shows_a_node_in_doubt_without_the_receipts_it_was_given(served, aro):
    manifest = EmbeddedAgentManifest("pay", "langchain")
    manifest.remote_node("a", callable=lambda: "order A1").remote_node("b", callable=lambda: 1 / 0)
    http = served(manifest, serve_embedded)
    first = http.post("/aetheris/nodes/a/invoke", json={"job_id": "j"}).json()
    http.post("/aetheris/nodes/b/invoke", json={"job_id": "j", "prior_results": {"a": first}})
    shown = aro("status").stdout
    assert ("order A1" in shown, max(map(len, shown.splitlines())) < 600) == (True, True)
    (doubt,) = json.loads(aro("status", "--json").stdout)["in_doubt"]
    assert len(json.dumps(doubt["args"])) > len(first["metadata"]["aro_receipt"])
