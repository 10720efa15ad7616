"""Agents as libraries build them, with many nodes and tools that nobody has told us about."""

from deepagents import create_deep_agent
from langchain.agents import create_agent
from langchain.agents.middleware import (
    ContextEditingMiddleware,
    ModelCallLimitMiddleware,
    ModelFallbackMiddleware,
    ModelRetryMiddleware,
    PIIMiddleware,
    TodoListMiddleware,
    ToolCallLimitMiddleware,
)
from langgraph_supervisor import create_supervisor

from tests.agents import REFUND, Kind, model, plain_agent, refund
from tests.support import REQUEST

NOTE = {"file_path": "/note.md"}
PLAN = [("write_todos", {"todos": [{"content": "Refund A1", "status": "in_progress"}]})]


def deep_agent(checkpointer=None):
    billing = {"name": "billing", "description": "Refunds orders.", "runnable": plain_agent()}
    script = model(
        [("write_file", {**NOTE, "content": "A1 arrived broken"})],
        [("task", {"subagent_type": "billing", "description": "Refund A1"})],
        [("read_file", NOTE)],
        lambda messages: f"My note says: {messages[-1].text}",
    )
    return create_deep_agent(script, subagents=[billing], checkpointer=checkpointer)


def supervisor(checkpointer=None):
    def bill(messages):
        return "Refunded." if messages[-1].name == "refund" else REFUND

    billing = create_agent(model(bill), [refund], name="billing")
    script = model([("transfer_to_billing", {})], "Billing has it.")
    return create_supervisor([billing], model=script).compile(checkpointer)


def usual_middleware(checkpointer=None):
    middleware = [
        PIIMiddleware("email"),
        TodoListMiddleware(),
        ContextEditingMiddleware(),
        ModelCallLimitMiddleware(run_limit=3, exit_behavior="error"),
        ToolCallLimitMiddleware(tool_name="refund", run_limit=1, exit_behavior="error"),
        ModelFallbackMiddleware(model("The spare model was asked.")),
        ModelRetryMiddleware(initial_delay=0, jitter=False),
    ]
    script = model(PLAN, REFUND, "All done.")
    return create_agent(script, [refund], middleware=middleware, checkpointer=checkpointer)


LIBRARY_AGENTS = {
    build.__name__: Kind(build, REQUEST) for build in (deep_agent, supervisor, usual_middleware)
}
