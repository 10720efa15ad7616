"""Tools from a real MCP server, over stdio."""

import asyncio
import os
import sys
from pathlib import Path

import pytest
from langchain.agents import create_agent

from langchain_aro import ARORecorder, InDoubtError, replay
from tests.agents import ORDER, model
from tests.support import REQUEST, count, keyed, killed

TOOLS = ["look_up", "refund", "close_ticket", "email"]

pytestmark = pytest.mark.filterwarnings("ignore:.*is in beta")


@pytest.fixture
def run(monkeypatch):
    """Runs an agent that calls each of the server's tools, and gives it back with its output."""
    monkeypatch.setenv("FASTMCP_CHECK_FOR_UPDATES", "off")
    monkeypatch.setenv("FASTMCP_TELEMETRY_MODE", "off")
    from fastmcp.client.transports import StdioTransport
    from langchain.mcp import MCPAdapter

    async def session(recorder):
        arguments = [str(Path(__file__).with_name("shop_server.py"))]
        transport = StdioTransport(
            sys.executable, arguments, keep_alive=False, log_file=Path("server.log")
        )
        async with MCPAdapter(transport) as adapter:
            script = model(*([(name, ORDER)] for name in TOOLS), "All done.")
            agent = create_agent(script, await adapter.list_tools())
            try:
                return agent, await recorder.wrap(agent, "agent").ainvoke(REQUEST, keyed())
            except InDoubtError as doubt:
                return agent, doubt

    return lambda recorder: asyncio.run(session(recorder))


def kill_during(tool, run):
    def attempt():
        Path("kill").write_text(f"{tool} {os.getpid()}")
        run(ARORecorder("shop"))

    killed(attempt)


def results(output):
    return [(m.text, m.artifact) for m in output["messages"] if m.type == "tool"]


def test_a_tool_with_a_safe_hint_is_called_again_and_the_run_replays(run, recorder):
    kill_during("look_up", run)
    kill_during("close_ticket", run)

    agent, output = run(recorder)
    report = replay(agent, recorder.finalize("ticket-1").path)

    assert [text for text, _ in results(output)] == [f"{name} is done" for name in TOOLS]
    assert all(artifact for _, artifact in results(output))
    assert report.ok, report.divergence
    assert results(report.output) == results(output)
    assert [count(name) for name in [*TOOLS, "model"]] == [2, 1, 2, 1, 5]


@pytest.mark.parametrize("tool", ["refund", "email"])
def test_a_tool_without_one_is_in_doubt(run, recorder, tool):
    kill_during(tool, run)

    _, outcome = run(recorder)

    assert isinstance(outcome, InDoubtError)
    assert [call.tool for call in recorder.ledger.in_doubt()] == [tool]
    assert count(tool) == 1
