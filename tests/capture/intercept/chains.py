"""Chains on the providers' own clients. As a program, it resumes them and prints their outputs."""

import asyncio
import json
import sys

import anthropic
import openai
from langchain.agents import create_agent
from langchain.agents.structured_output import ProviderStrategy
from langchain_anthropic import ChatAnthropic
from langchain_openai import ChatOpenAI

from langchain_aro import ARORecorder
from tests.agents import PROMPT, Decision, refund
from tests.support import keyed

KEY = "dummy-key-for-loopback"


def client(api, url, model="scripted"):
    options = {"model": model, "base_url": url, "api_key": KEY, "max_retries": 0}
    if api == "anthropic":
        return ChatAnthropic(**options, max_tokens=100)
    return ChatOpenAI(**options, use_responses_api=api == "responses", stream_usage=True)


def as_state(prompt):
    return {"messages": prompt.to_messages()}


def tool_agent(api, url):
    return PROMPT | as_state | create_agent(client(api, url), [refund]).bind(stream_mode="values")


def structured_agent(api, url):
    agent = create_agent(client(api, url), [refund], response_format=ProviderStrategy(Decision))
    return PROMPT | as_state | agent.bind(stream_mode="values")


def structured_output(api, url):
    return PROMPT | client(api, url).with_structured_output(Decision)


def fallbacks(api, url):
    handled = (anthropic.RateLimitError, openai.RateLimitError)
    spares = [client(api, url)]
    return PROMPT | client(api, url, "busy").with_fallbacks(spares, exceptions_to_handle=handled)


CHAINS = [tool_agent, structured_agent, structured_output, fallbacks]


def invoke(chain, given, config):
    return chain.invoke(given, config)


def stream(chain, given, config):
    return list(chain.stream(given, config))[-1]


def astream_events(chain, given, config):
    async def output():
        return [event async for event in chain.astream_events(given, config)][-1]["data"]["output"]

    return asyncio.run(output())


STYLES = [invoke, stream, astream_events]


def essence(output):
    """What a caller would use, with its type."""
    if isinstance(output, dict):
        return {key: essence(value) for key, value in output.items()}
    if isinstance(output, list):
        return [essence(item) for item in output]
    if hasattr(output, "text"):
        usage = getattr(output, "usage_metadata", None) or {}
        calls = [call["args"] for call in getattr(output, "tool_calls", ())]
        return [str(output.text), calls, usage.get("total_tokens")]
    return repr(output)


def run(chain, recorded_as, style, api, url, last=essence):
    agent = ARORecorder("shop").wrap(chain(api, url) | last, chain.__name__)
    return style(agent, {"order_id": "A1"}, keyed(recorded_as.__name__))


if __name__ == "__main__":
    api, url = sys.argv[1:]
    pairs = list(zip(STYLES, [*STYLES[1:], STYLES[0]], strict=True))
    json.dump([run(chain, *pair, api, url) for chain in CHAINS for pair in pairs], sys.stdout)
