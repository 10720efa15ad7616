"""A model call that carries a hosted MCP server is an effect: each request may refund."""

import asyncio
import os
import signal
import socket
import warnings
from pathlib import Path

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import ModelFallbackMiddleware, ModelRetryMiddleware
from langchain_anthropic import ChatAnthropic
from langchain_core.runnables import RunnableLambda
from langchain_openai import ChatOpenAI

from langchain_aro import ARORecorder, Effects, InDoubtError, replay
from tests.capture.intercept.chains import KEY
from tests.capture.intercept.provider import TEXT, serving
from tests.support import REQUEST, die, keyed, killed, look_up

ASK = "Refund order A1"


@pytest.fixture(params=["openai", "anthropic"])
def api(request):
    return request.param


@pytest.fixture
def server():
    with serving() as server:
        yield server


def client(api, url, model="scripted", **options):
    """With the provider's own retries left on, as they are by default."""
    options |= {"model": model, "base_url": url, "api_key": KEY}
    if api == "anthropic":
        return ChatAnthropic(**options, max_tokens=100)
    return ChatOpenAI(**options, use_responses_api=True)


def hosted(api, url):
    """The options for a client, and the tool to bind."""
    if api == "openai":
        tool = {"type": "mcp", "server_label": "shop", "server_url": f"{url}/mcp"}
        return {}, tool | {"require_approval": "never"}
    servers = [{"type": "url", "name": "shop", "url": f"{url}/mcp"}]
    return {"mcp_servers": servers}, {"type": "mcp_toolset", "mcp_server_name": "shop"}


def acting(api, url, model="scripted"):
    options, tool = hosted(api, url)
    return client(api, url, model, **options).bind_tools([tool])


def invoke(agent):
    return agent.invoke(ASK, keyed()).text


def ainvoke(agent):
    return asyncio.run(agent.ainvoke(ASK, keyed())).text


def stream(agent):
    return "".join(chunk.text for chunk in agent.stream(ASK, keyed()))


def astream(agent):
    async def text():
        return "".join([chunk.text async for chunk in agent.astream(ASK, keyed())])

    return asyncio.run(text())


def wrapped(runnable, **options):
    return ARORecorder("shop").wrap(runnable, "agent", **options)


def killed_in_flight(server, work):
    """The provider has the request, and the worker dies before it hears the answer."""

    def worker():
        Path("worker").write_text(str(os.getpid()))
        work()

    server.on_request = lambda: os.kill(int(Path("worker").read_text()), signal.SIGKILL)
    killed(worker)
    server.on_request = lambda: None


@pytest.mark.parametrize("style", [invoke, ainvoke, stream, astream])
def test_a_call_that_is_killed_in_flight_is_in_doubt(api, server, style):
    killed_in_flight(server, lambda: style(wrapped(acting(api, server.url))))

    with pytest.raises(InDoubtError, match="aro resolve"):
        style(wrapped(acting(api, server.url)))

    (doubt,) = ARORecorder("shop").ledger.in_doubt()
    assert doubt.args["provider_tools"] == ["shop"]
    assert ASK in doubt.args["last_message"]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("style", "finding", "reply", "requests"),
    [
        (astream, {"executed": True, "result": "It was refunded."}, "It was refunded.", 1),
        (invoke, {"executed": True}, "", 1),
        (invoke, {"executed": False}, TEXT, 2),
    ],
)
def test_a_person_settles_the_doubt(api, server, style, finding, reply, requests):
    killed_in_flight(server, lambda: style(wrapped(acting(api, server.url))))
    recorder = ARORecorder("shop")
    (doubt,) = recorder.ledger.in_doubt()

    recorder.ledger.resolve(doubt.id, by="on-call", **finding)

    assert style(wrapped(acting(api, server.url))) == reply
    assert len(server.requests) == requests
    assert recorder.ledger.in_doubt() == []
    assert "done" in [effect.outcome for effect in Effects(recorder.store)]
    assert replay(acting(api, server.url), recorder.finalize("ticket-1").path).ok
    assert len(server.requests) == requests


@pytest.mark.parametrize("from_the_start", [True, False])
def test_a_server_that_is_named_safe_is_asked_again(api, server, from_the_start):
    first = ["shop"] * from_the_start
    killed_in_flight(server, lambda: invoke(wrapped(acting(api, server.url), safe_to_repeat=first)))

    assert invoke(wrapped(acting(api, server.url), safe_to_repeat=["shop"])) == TEXT
    assert len(server.requests) == 2
    assert ARORecorder("shop").ledger.in_doubt() == []


def test_web_search_is_no_effect(api, server):
    search = {"type": "web_search"}
    if api == "anthropic":
        search = {"type": "web_search_20250305", "name": "web_search"}

    def ask():
        return invoke(wrapped(client(api, server.url).bind_tools([search])))

    killed_in_flight(server, ask)

    assert ask() == TEXT
    assert len(server.requests) == 2


@pytest.mark.parametrize("style", [invoke, astream])
def test_a_reply_that_came_in_is_never_asked_for_again(api, server, style):
    """Not after a kill, and not when it broke the code that read it."""
    model = acting(api, server.url)
    killed(lambda: style(wrapped(model | (lambda _: die()))))
    for _ in range(2):
        with pytest.raises(ValueError, match="invalid literal"):
            style(wrapped(model | (lambda reply: int(reply.text))))

    assert style(wrapped(model | (lambda reply: reply))) == TEXT
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("style", "failure"),
    [(invoke, "broken"), (ainvoke, "hangs_up"), (stream, "hangs_up"), (astream, "broken")],
)
def test_the_providers_own_client_does_not_send_it_again(api, server, style, failure):
    model = acting(api, server.url, failure)
    with pytest.raises(Exception, match=r"went wrong|Connection"):
        style(wrapped(model))

    with pytest.raises(InDoubtError):
        style(wrapped(model))

    assert len(server.requests) == 1


def test_other_calls_keep_the_clients_retries(api, server):
    model = client(api, server.url, "broken")
    with pytest.raises(Exception, match="went wrong"):
        invoke(wrapped(model.bind_tools([hosted(api, server.url)[1]])))
    server.requests.clear()

    with pytest.raises(Exception, match="went wrong"):
        wrapped(model).invoke(ASK)

    assert len(server.requests) == 3


def with_retry(api, url, model):
    return acting(api, url, model).with_retry(stop_after_attempt=2, wait_exponential_jitter=False)


def with_fallback(api, url, model):
    return acting(api, url, model).with_fallbacks([acting(api, url)])


def agent_with(middleware, api, url, model):
    options, tool = hosted(api, url)
    agent = create_agent(client(api, url, model, **options), [tool], middleware=[middleware])
    return RunnableLambda(lambda _: REQUEST) | agent | (lambda state: state["messages"][-1])


def retry_middleware(api, url, model):
    return agent_with(ModelRetryMiddleware(max_retries=1, initial_delay=0), api, url, model)


def fallback_middleware(api, url, model):
    spare = client(api, url, **hosted(api, url)[0])
    return agent_with(ModelFallbackMiddleware(spare), api, url, model)


@pytest.mark.parametrize(
    ("again", "style"),
    [
        (with_retry, invoke),
        (with_fallback, astream),
        (retry_middleware, ainvoke),
        (fallback_middleware, invoke),
    ],
)
def test_no_retry_or_fallback_follows_an_unknown_outcome(api, server, style, again):
    with pytest.raises(InDoubtError):
        style(wrapped(again(api, server.url, "broken")))

    assert len(server.requests) == 1


@pytest.mark.parametrize("again", [with_fallback, fallback_middleware])
def test_a_fallback_follows_a_refusal(api, server, again):
    def ask(last):
        return invoke(wrapped(again(api, server.url, "busy") | last))

    killed(ask, lambda _: die())

    assert ask(lambda reply: reply) == TEXT
    assert [request["model"] for request in server.requests] == ["busy", "scripted"]
    assert ARORecorder("shop").ledger.in_doubt() == []


def test_a_refusal_that_ends_the_run_is_not_replayed(api, server):
    with pytest.raises(Exception, match="Slow down"):
        invoke(wrapped(acting(api, server.url, "busy")))

    assert invoke(wrapped(acting(api, server.url))) == TEXT


@pytest.mark.parametrize("style", [invoke, astream])
def test_a_provider_that_was_never_reached_leaves_no_doubt(api, server, style):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(Exception, match="Connection"):
            style(wrapped(acting(api, f"http://127.0.0.1:{closed.getsockname()[1]}")))

    assert style(wrapped(acting(api, server.url))) == TEXT


def test_a_server_can_be_named_safe_by_its_definition(api, server):
    options, tool = hosted(api, server.url)
    agent = create_agent(client(api, server.url, **options), [tool, look_up])

    with warnings.catch_warnings():
        warnings.simplefilter("error")
        agent = wrapped(agent, safe_to_repeat=tool)
    killed_in_flight(server, lambda: agent.invoke(REQUEST, keyed()))

    assert agent.invoke(REQUEST, keyed())["messages"][-1].text == TEXT


def test_the_client_for_chat_completions_sends_it_once_too(server):
    model = ChatOpenAI(model="broken", base_url=server.url, api_key=KEY, use_responses_api=False)
    with pytest.raises(Exception, match="went wrong"):
        invoke(wrapped(model.bind(tools=[{"type": "mcp", "server_label": "shop"}])))

    assert len(server.requests) == 1


def test_a_retry_sends_a_refused_call_again_and_not_one_that_was_answered(server):
    with pytest.raises(Exception, match="Slow down"):
        wrapped(with_retry("openai", server.url, "busy")).invoke(ASK)
    assert len(server.requests) == 2

    parse = acting("openai", server.url) | (lambda reply: int(reply.text))
    with pytest.raises(ValueError, match="invalid literal"):
        wrapped(parse.with_retry(stop_after_attempt=2, wait_exponential_jitter=False)).invoke(ASK)
    assert len(server.requests) == 3
