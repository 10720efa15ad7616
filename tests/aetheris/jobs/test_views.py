"""The replies that show one job, or one of its nodes."""

from langchain_aro.aetheris import ExternalAgent
from tests.aetheris.manifest import examples
from tests.aetheris.manifest.test_graph import compiled
from tests.aetheris.support import echo


def test_a_job_is_found_under_its_own_agent_only(jobs):
    client = jobs({"echo": echo, "other": echo})
    job = client.run("echo", "hi").wait()
    assert client.http.get(f"/api/agents/echo/jobs/{job.id}").json() == job.raw
    for path in f"other/jobs/{job.id}", f"nobody/jobs/{job.id}", "echo/jobs/none":
        assert client.http.get(f"/api/agents/{path}").status_code == 404


def test_the_timeline_names_its_nodes_and_each_has_its_events(jobs):
    client = jobs({"research": compiled(examples.research)})
    job = client.run("research", "fusion").wait()
    timeline = client.trace(job.id)["timeline"]
    started = [entry["node_id"] for entry in timeline if entry["type"] == "node_started"]
    assert (started, "node_id" in timeline[0]) == (examples.research.order(), False)
    node = client.http.get(f"/api/jobs/{job.id}/nodes/reason").json()
    assert (node["job_id"], node["node_id"]) == (job.id, "reason")
    assert [event["type"] for event in node["events"]] == ["node_started", "node_finished"]
    assert client.http.get(f"/api/jobs/{job.id}/nodes/none").json()["events"] == []


def test_the_trace_page_shows_a_running_job_and_keeps_text_as_text(jobs, agents):
    agents.gate.clear()
    client = jobs({"bot": ExternalAgent(agents.url)})
    job = client.run("bot", "<script>订单</script>")
    page = client.http.get(f"/api/jobs/{job.id}/trace/page")
    agents.gate.set()
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    assert (": running" in page.text, "<script>" in page.text) == (True, False)
    assert "&lt;script&gt;订单" in page.text
