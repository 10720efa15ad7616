"""`ChatOpenAI` and `ChatAnthropic`, over HTTP."""

import json
import os
import re
import subprocess
import sys
import threading

import pytest
from langchain_core.callbacks import UsageMetadataCallbackHandler

from langchain_aro import replay
from tests.agents import ORDER, PROMPT
from tests.capture.intercept import chains
from tests.capture.intercept.chains import CHAINS, STYLES, essence
from tests.capture.intercept.provider import TEXT, serving
from tests.support import ROOT, count, die, keyed, killed, stored_bytes

pytestmark = [
    pytest.mark.parametrize("api", ["chat", "responses", "anthropic"]),
    pytest.mark.filterwarnings("error::langchain_aro.UnjournaledCallWarning"),
]


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.mark.soak
def test_killed_runs_resume_in_a_fresh_process_with_no_request(api, server):
    runs = [(chain, style) for chain in CHAINS for style in STYLES]
    expected = [style(chain(api, server.url) | essence, ORDER, {}) for chain, style in runs]
    requests, refunds = len(server.requests), count("refund A1")
    for chain, style in runs:
        killed(chains.run, chain, style, style, api, server.url, lambda _: die())
    assert len(server.requests) == 2 * requests

    resumed = subprocess.run(
        [sys.executable, "-m", chains.__name__, api, server.url],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )

    assert resumed.returncode == 0, resumed.stderr
    assert json.loads(resumed.stdout) == expected
    assert (len(server.requests), count("refund A1")) == (2 * requests, 2 * refunds)
    assert chains.KEY.encode() not in stored_bytes()


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("chain", CHAINS)
def test_a_run_replays_with_no_request(api, server, recorder, chain, style):
    runnable = chain(api, server.url) | essence
    output = style(recorder.wrap(runnable, "agent"), ORDER, keyed())
    assert output == style(runnable, ORDER, {})
    server.requests.clear()

    report = replay(runnable, recorder.finalize().path)

    assert report.ok, report.divergence
    assert (report.output, server.requests) == (output, [])


@pytest.mark.parametrize("style", STYLES)
def test_after_a_resume_the_provider_gets_the_history_that_it_would_have(api, server, style):
    """Its own ids included, or it would refuse the request."""

    def first_attempt():
        server_side = chains.refund.func
        chains.refund.func = lambda order_id: (server_side(order_id), die())
        run()

    def run():
        agent = chains.ARORecorder("shop").wrap(
            chains.tool_agent(api, server.url), "agent", safe_to_repeat=["refund"]
        )
        style(agent, ORDER, keyed())

    style(chains.tool_agent(api, server.url), ORDER, {})
    killed(first_attempt)
    run()

    _, expected, _, sent = (json.dumps(request) for request in server.requests)
    assert numbered_ids(sent) == numbered_ids(expected)


def numbered_ids(text):
    seen = {}
    return re.sub("[0-9a-f]{32}", lambda id_: str(seen.setdefault(id_[0], len(seen))), text)


def test_a_token_arrives_before_the_provider_has_sent_the_rest(api, server, recorder):
    arrived, waits = threading.Event(), []
    server.midway = lambda: waits.append(arrived.wait(20))
    agent, text = recorder.wrap(PROMPT | chains.client(api, server.url), "agent"), ""

    for chunk in agent.stream(ORDER):
        text += chunk.text
        if text:
            arrived.set()

    assert text == TEXT
    assert waits
    assert all(waits)


@pytest.mark.parametrize("style", STYLES)
def test_usage_is_counted_once(api, server, recorder, style):
    usage = UsageMetadataCallbackHandler()
    agent = recorder.wrap(chains.tool_agent(api, server.url), "agent")
    style(agent, ORDER, keyed() | {"callbacks": [usage]})
    list(agent.stream(ORDER, keyed() | {"callbacks": [usage]}))

    assert usage.usage_metadata["scripted"]["total_tokens"] == 30


def test_an_http_error_that_ends_the_run_is_not_replayed(api, server, recorder):
    with pytest.raises(Exception, match="Slow down"):
        recorder.wrap(chains.client(api, server.url, "busy"), "agent").invoke("Hello", keyed())

    reply = recorder.wrap(chains.client(api, server.url), "agent").invoke("Hello", keyed())

    assert reply.text == TEXT
