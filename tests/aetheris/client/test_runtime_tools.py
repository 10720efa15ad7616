"""The runtime's tool and model, against a scripted server. `test_runtime.py` has the real one."""

import json

import pytest
from langchain_core.messages import HumanMessage
from langchain_core.tools import ToolException
from langchain_core.utils.function_calling import convert_to_openai_tool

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
