"""The runtime's tool and model, against a scripted server. `test_runtime.py` has the real one."""

import json

import pytest
from langchain_core.messages import HumanMessage
from langchain_core.tools import ToolException
from langchain_core.utils.function_calling import convert_to_openai_tool

from langchain_aro import ApprovalRequiredError, guarded_tool
from langchain_aro.aetheris import (
    AetherisChatModel,
    AetherisError,
    AetherisRuntimeContext,
    AetherisRuntimeTool,
)
from tests.support import keyed, stored_bytes


@pytest.fixture
def context(server):
    server.script.append((200, {"result": {"output": "Thought\nObservation: made up"}}))
    envelope = {"job_id": "job-1", "node_id": "draft", "session_id": "s"}
    return AetherisRuntimeContext.from_envelope(envelope, base_url=server.url, token="hunter2")


def sent(server, member):
    return [json.loads(body)[member] for _, _, body in server.seen]


def test_each_prompt_has_its_own_node_and_keeps_it(server, context):
    for prompt in "one", "two", "one":
        AetherisChatModel(context=context).invoke(prompt)
    one, two, again = sent(server, "node_id")
    assert one == again != two
    assert sent(server, "prompt") == ["one", "two", "one"]
    assert server.seen[0][1]["Authorization"] == "Bearer hunter2"


def test_the_model_honours_stop_and_refuses_what_it_would_drop(context):
    model = AetherisChatModel(context=context)
    assert model.invoke("go", stop=["\nObservation"]).content == "Thought"
    with pytest.raises(AetherisError, match="only text"):
        model.invoke(
            [HumanMessage([{"type": "image", "base64": "AA==", "mime_type": "image/png"}])]
        )


async def test_the_tool_passes_every_argument_and_raises_the_runtimes_error(server, context):
    tool = AetherisRuntimeTool("http.request", context=context)
    arguments = {"url": "u", "config": {"a": 1}, "run_manager": 2}
    await tool.ainvoke(arguments)
    assert sent(server, "input") == [arguments]
    assert server.seen[0][0] == "/api/jobs/job-1/runtime/tools/http.request/invoke"
    assert convert_to_openai_tool(tool)["function"]["name"] == "http_request"

    server.script[:] = [(200, {"result": {"output": "", "error": "no such host"}})]
    with pytest.raises(ToolException, match="no such host"):
        tool.invoke({})


def test_the_token_is_not_recorded(context, recorder):
    model, tool = AetherisChatModel(context=context), AetherisRuntimeTool("a", context=context)
    recorder.wrap(model | (lambda reply: {"text": reply.content}) | tool, "node").invoke(
        "hi", keyed()
    )
    recorder.finalize("ticket-1")
    assert b"hunter2" not in stored_bytes()
    assert "hunter2" not in repr(model) + repr(tool)


def test_a_plain_call_gives_the_whole_reply_as_the_sdk_does(server, context):
    reply = {"result": {"done": True, "output": "", "error": "no such host", "_evidence": {"a": 1}}}
    server.script[:] = [(200, reply)]
    tool = AetherisRuntimeTool("http.request", context=context)
    assert tool({"url": "u"}) == tool() == reply
    assert sent(server, "input") == [{"url": "u"}, {}]

    server.script[:] = [(200, {"result": {"output": "hi"}})]
    assert AetherisChatModel(context=context)("p") == {"result": {"output": "hi"}}
    assert tool.invoke({}) == "hi"


def test_a_plain_call_does_not_get_past_a_guard(server, context, recorder):
    tool = AetherisRuntimeTool("pay", context=context)
    once = guarded_tool(tool, scope="project", recorder=recorder)
    assert once({"order": 1})["result"] == once({"order": 1})["result"]
    with pytest.raises(ApprovalRequiredError):
        guarded_tool(tool, scope="project", approve=True, recorder=recorder)({"order": 2})
    assert sent(server, "input") == [{"order": 1}]
