import json
import socket
from pathlib import Path

import pytest

from langchain_aro.aetheris import ConfigError, read_config, serve, serve_embedded
from tests.aetheris.jobs.support import eventually, write_config
from tests.aetheris.manifest import examples as manifests
from tests.aetheris.support import echo
from tests.support import count, support_agent

BOTS = """\
api:
  port: 8123
jobstore: {type: embedded}
agents:
  agents:
    customer_support_bot:
      type: external_http
      description: 客服
      external:
        url: "URL/invoke"
        timeout: "2m"
        token_env: "CUSTOMER_BOT_TOKEN"
    my_streaming_agent:
      type: "external_http"
      external:
        url: "URL/api/v1/chat/stream"
        protocol: "sse_legacy"
        agent_id: "research-agent"  # sent in the body
    summarizer_agent:
      type: "external_http"
      external: {url: "URL", framework: "LangChain"}
    research_graph:
      type: "langgraph"
      external:
        url: URL
        token_env:
"""
LOCAL = "http://127.0.0.1"
ANSWER = 200, {"answer": "ok", "final": True}


@pytest.fixture(autouse=True)
def token(monkeypatch):
    monkeypatch.setenv("CUSTOMER_BOT_TOKEN", "open-sesame")


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]
)
def test_each_kind_of_black_box_is_called(jobs, server, newline, encoding):
    Path("api.yaml").write_text(BOTS.replace("URL", server.url), encoding, newline=newline)
    config = read_config("api.yaml")
    stream = 200, b"data: Hello\n\ndata:  world\n\ndata: [DONE]\n\n"
    server.script = [ANSWER, stream, ANSWER]
    client = jobs(config.agents)
    answers = [client.run(agent_id, "帮我").wait().output for agent_id in config.agents]
    assert (answers, config.port) == (["ok", "Hello world", "ok", "ok"], 8123)
    assert [(p, h["X-Aetheris-Framework"], h["Authorization"]) for p, h, _ in server.seen] == [
        ("/invoke", "generic", "Bearer open-sesame"),
        ("/api/v1/chat/stream", "generic", None),
        ("/", "langchain", None),
        ("/", "langgraph", None),
    ]
    assert json.loads(server.seen[1][2])["agent_id"] == "research-agent"


def test_letter_case_means_nothing_but_in_an_id(jobs, server, caplog):
    external = {"URL": server.url, "Protocol": " SSE_Legacy", "mode": "BlackBox"}
    block = {"Type": "LangChain", "External": external, "description": "No\xa0break:\xa0here"}
    Path("api.yaml").write_text(json.dumps({"Agents": {"AGENTS": {"bot": block}}}))
    server.script = [(200, b"data: ok\n\ndata: [DONE]\n\n")]
    config = read_config("api.yaml")
    assert caplog.messages == []
    assert jobs(config.agents).run("bot", "hi").wait().output == "ok"
    assert server.seen[0][1]["X-Aetheris-Framework"] == "langchain"


@pytest.mark.parametrize("served", [{}, {"bot": {"type": "crewai", "external": {"url": LOCAL}}}])
def test_built_in_agents_are_named_and_skipped(served, caplog):
    blocks = {"talk": {"type": "React", "tools": []}, "flow": {"type": "workflow"}, **served}
    Path("api.yaml").write_text(json.dumps({"agents": {"agents": blocks, "llm": {}}}))
    config = read_config("api.yaml")
    assert (list(config.agents), config.skipped) == (list(served), ("talk", "flow"))
    (warning,) = caplog.messages
    assert warning.endswith("only the runtime can run: talk, flow.")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("summarizer_agent", "SupportBot", "only as supportbot"),
        ("summarizer_agent", "support.v2", "support.v2: the runtime splits an id"),
        ('protocol: "sse_legacy"', "", "my_streaming_agent.external.agent_id has no effect"),
        ("description: 客服", "timeout: 5s", "support_bot.timeout has no effect"),
        ('timeout: "2m"', 'timeout: "5m"\n        mode: embedded', "each remote node 120s"),
    ],
)
def test_what_the_runtime_would_read_differently_gets_a_warning(old, new, told, caplog):
    Path("api.yaml").write_text(BOTS.replace(old, new).replace("URL", LOCAL), encoding="utf-8")
    assert len(read_config("api.yaml").agents) == 4
    (warning,) = caplog.messages
    assert (warning.startswith("api.yaml: "), told in warning) == (True, True)


def test_one_level_of_agents_is_read_too(caplog):
    Path("a.yaml").write_text("agents:\n  base: {type: langchain, external: {url: 'http://[::1]'}}")
    assert list(read_config("a.yaml").agents) == ["base"]
    assert "Put them under agents.agents" in caplog.text


@pytest.mark.parametrize("protocol", ["json", "sse_legacy"])
def test_a_served_agent_answers_a_job(jobs, stack, recorder, protocol):
    agent = stack.enter_context(serve(echo, port=0, block=False, recorder=recorder, name="inner"))
    client = jobs(read_config(write_config(bot={"url": agent.url, "protocol": protocol})).agents)
    assert client.run("bot", " two\nlines ").wait().output == " two\nlines "


@pytest.mark.parametrize("source", ["file", "service"])
def test_an_embedded_agent_runs_its_manifest(jobs, stack, recorder, source):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        port = held.getsockname()[1]
        external = {"mode": "embedded", "url": f"http://127.0.0.1:{port}"}
        if source == "file":
            manifests.research.save(external.setdefault("manifest_path", "./configs/m.json"))
        path = write_config(research=external)
        client = jobs(read_config(path, tools=manifests.tools, models=manifests.models).agents)
        if source == "service":
            early = client.http.post("/api/agents/research/message", json={"message": "fusion"})
            assert (early.status_code, "not ready" in early.text) == (503, True)
    stack.enter_context(
        serve_embedded(manifests.research, port=port, block=False, recorder=recorder)
    )
    job = client.run("research", "fusion").wait()
    assert (job.output, count("load_question")) == (manifests.RESEARCHED, 1)
    assert [s["node_id"] for s in client.trace(job.id)["steps"]] == manifests.research.order()


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("CUSTOMER_BOT_TOKEN", "UNSET", r"support_bot.external.token_env: .*UNSET .*Export"),
        ('"2m"', "120", r"support_bot.external.timeout: .*\"120s\""),
        ('"2m"', "0s", "timeout: Write a positive"),
        ('"2m"', "2 minutes", "timeout: Write a positive"),
        ("timeout", "timeuot", r"external.timeuot is not a known key"),
        ("URL/invoke", "bot:9000", r"external.url: .*http://host"),
        ('url: "URL/invoke"', "", r"external.url is missing"),
        ("type: external_http", "type: react", r"support_bot.type: .*'langchain'"),
        ('timeout: "2m"', "manifest_path: m.json", r"external.mode must be embedded"),
        ("{url", "{mode: embedded, manifest_path: no.json, url", "manifest_path: no.json: cannot"),
        ("{url", "{mode: embedded, manifest_path: api.yaml, url", "manifest_path: .* not JSON"),
        ("summarizer_agent", "research_graph", r"line 22 .*duplicate key"),
        ("summarizer_agent", "a/b", r"agents.agents.a/b: name it"),
        ("  port", "\tport", "line 2 is not valid YAML.*not tabs"),
        ("8123", "!!python/name:os.system", "line 2 is not valid YAML"),
        ("8123", "[" * 99, "32 levels"),
        ("8123", "#" * (1 << 20), "over the limit"),
        ("agents:\n  agents", "other:\n  agents", "agents is missing"),
        (BOTS, "agents: {agents: {}}", "agents.agents names no agent"),
        (BOTS, "", "is empty"),
        (BOTS, "# nothing yet\n", "is empty"),
        (BOTS, "- a list", "the file must be a block"),
        ("  port", "\xa0\xa0port", r"line 2 has a no-break .*U\+00A0"),
        ("        timeout", "\xa0" * 8 + "timeout", "line 11 has a no-break"),
        ("        timeout", "       \xa0timeout", "line 11 has a no-break"),
        ("timeout: ", "timeout:\xa0", "line 11 has a no-break"),
        ("  agents:", "\u3000agents:", r"line 5 has .*U\+3000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_config_names_the_file_the_key_and_the_fix(old, new, told):
    text = BOTS.replace(old, new).replace("URL", "http://127.0.0.1")
    Path("api.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(ConfigError, match=rf"^api\.yaml: .*{told}"):
        read_config("api.yaml")


def test_the_command_says_what_is_wrong(aro):
    Path("locked.yaml").write_text(
        BOTS.replace("URL", "http://127.0.0.1").replace("port: 8123", "middleware: {auth: true}"),
        encoding="utf-8",
    )
    for args, told in [
        ([], "--config"),
        (["--config", "none.yaml"], "none.yaml: cannot be read"),
        (["--config", "locked.yaml"], "ARO_SERVE_TOKEN"),
        (["app.py"], "module:attribute"),
        (["json:loads"], "is a function"),
    ]:
        result = aro("serve", *args)
        assert (bool(result.exit_code), told in result.output) == (True, True), result.output


agent = support_agent()


@pytest.mark.soak
def test_the_command_serves_python_agents(aro_serve, monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
    names = f"support={__name__}:agent", "tests.aetheris.manifest.examples:payout"
    first = aro_serve(*names)
    assert first.client.run("support", "Refund").wait().output == "Refunded and emailed."
    job = first.client.run("payout", "Pay")
    eventually(lambda: first.client.get_job(job.id).is_waiting)
    job.signal({"approved": True})
    eventually(lambda: first.client.get_job(job.id).raw.get("wait_node_id") == "d_bank")
    first.terminate()
    first.wait(60)

    job = aro_serve(*names).client.get_job(job.id)
    job.signal({"reference": 7})
    assert job.wait().output == {"reference": 7}
    assert [count(each) for each in ("load_question", "refund", "notify")] == [1, 2, 1]
