"""Which tools run again after a crash that left their outcome unknown."""

import asyncio
import warnings

import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import StructuredTool

from langchain_aro import InDoubtError, UsageError, read_only, step
from tests.support import count, die_once, email, happened, keyed, killed, support_agent

HINTED = {"mcp": {"tool": {"annotations": {"read_only_hint": True}}}}


def look_up(text: str) -> str:
    """Look something up, and die in the first call."""
    happened("look_up")
    die_once()
    return text


def tool_with(metadata=None):
    return StructuredTool.from_function(look_up, metadata=metadata)


def runs_again(durable):
    killed(durable.invoke, {"text": "a"}, keyed())
    try:
        durable.invoke({"text": "a"}, keyed())
    except InDoubtError:
        assert count("look_up") == 1
    return count("look_up") == 2


@pytest.mark.parametrize(
    ("tool", "options", "expected"),
    [
        (tool_with(), {}, False),
        (tool_with(), {"safe_to_repeat": tool_with()}, True),
        (tool_with(), {"safe_to_repeat": [look_up]}, True),
        (read_only(tool_with()), {"trust_mcp_hints": False}, True),
        (tool_with(HINTED), {}, True),
        (tool_with(HINTED), {"trust_mcp_hints": False}, False),
        (tool_with({"idempotentHint": True}), {"trust_mcp_hints": False}, False),
        (tool_with({"read_only": "no"}), {}, False),
    ],
)
def test_what_makes_a_tool_safe(recorder, tool, options, expected):
    assert runs_again(recorder.wrap(tool, "s", **options)) is expected


@pytest.mark.parametrize(
    "mcp", [True, None, "github", ["a"], {"tool": "create"}, {"tool": {"annotations": [1]}}]
)
def test_no_metadata_breaks_a_run(recorder, mcp):
    tool = email.model_copy(update={"metadata": {"mcp": mcp}})
    assert recorder.wrap(tool, "s").invoke({"text": "a"}) == email.invoke({"text": "a"})


async def at_each_chunk(stream, action):
    return [action() async for _ in stream]


@pytest.mark.parametrize(
    "use",
    [
        lambda inner, then: [inner.invoke(1), then()],
        lambda inner, then: [then() for _ in inner.stream(1)],
        lambda inner, then: asyncio.run(at_each_chunk(inner.astream(1), then)),
    ],
)
def test_an_inner_wrappers_list_does_not_hold_outside_it(recorder, use):
    inner = recorder.wrap(RunnableLambda(str), "inner", safe_to_repeat=["look_up"])
    outer = RunnableLambda(lambda args: use(inner, lambda: tool_with().invoke(args)))
    assert not runs_again(recorder.wrap(outer, "outer"))


def test_an_inner_wrappers_list_holds_inside_its_stream(recorder):
    inner = recorder.wrap(tool_with(), "inner", safe_to_repeat=["look_up"])
    assert runs_again(recorder.wrap(RunnableLambda(lambda a: list(inner.stream(a))), "outer"))


def test_a_name_that_matches_no_tool_is_reported(recorder):
    with pytest.warns(UserWarning, match=r"names \['emial'\].*'email'"):
        recorder.wrap(support_agent(), "s", safe_to_repeat=["emial", "refund"])
    named = step(name="rate")(lambda: 1)
    with warnings.catch_warnings(action="error"):
        recorder.wrap(support_agent(), "s", safe_to_repeat=["rate", named, tool_with()])
        recorder.wrap(RunnableLambda(str), "s", safe_to_repeat=["unseen"])
    with pytest.raises(UsageError, match="tools, steps or their names"):
        recorder.wrap(support_agent(), "s", safe_to_repeat=[3])
