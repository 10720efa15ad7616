"""No shape of tool gets round the guard or the journal unnoticed."""

import asyncio

import pytest
from langchain_core.tools import BaseTool, StructuredTool

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    NotExecuted,
    UsageError,
    guarded_tool,
    hookimpl,
)
from tests.capture.guard.calls import KEY, ORDER, PAID, call, raised_by
from tests.support import REQUEST, count, die_once, email, keyed, killed, refund, support_agent
from tests.support import with_body as replaced


async def arefund(order_id: str, amount: float) -> str:
    return refund.func(order_id, amount)


class OwnRun(StructuredTool):
    def _run(self, *args, config=None, run_manager=None, **kwargs):
        return asyncio.run(self.coroutine(*args, **kwargs))


class OwnArun(StructuredTool):
    async def _arun(self, *args, config=None, run_manager=None, **kwargs):
        return self.func(*args, **kwargs)


class PassesOn(StructuredTool):
    def invoke(self, *args, **kwargs):
        return super().invoke(*args, **kwargs)


def of(cls, **bodies):
    return cls.from_function(name="refund", description="Refund.", **bodies)


SHAPES = [
    of(OwnRun, coroutine=arefund),
    of(OwnArun, func=refund.func),
    of(PassesOn, func=refund.func),
]


@pytest.mark.parametrize("tool", SHAPES, ids=lambda tool: type(tool).__name__)
def test_a_subclass_is_guarded(invoke, tool):
    assert [invoke(guarded_tool(tool, key=KEY), ORDER) for _ in range(3)] == [PAID] * 3
    approved = guarded_tool(tool, key=KEY, approve=True)
    raised_by(ApprovalRequiredError, invoke, approved, ORDER | {"order_id": "B2"})
    assert count("refund") == 1


@pytest.mark.parametrize("tool", SHAPES, ids=lambda tool: type(tool).__name__)
def test_a_subclass_is_journaled(recorder, tool):
    agent = support_agent(tool, replaced(email, lambda text: die_once()))
    durable = recorder.wrap(agent, "s", safe_to_repeat=["email"])
    killed(durable.invoke, REQUEST, keyed())
    durable.invoke(REQUEST, keyed())
    assert count("refund") == 1


@pytest.mark.parametrize("method", ["invoke", "run", "ainvoke", "arun"])
def test_a_call_that_returns_without_its_guard_fails_loudly(method):
    async def later(self, *args, **kwargs):
        return "paid"

    own = later if method.startswith("a") else lambda self, *args, **kwargs: "paid"
    cls = type("Own", (BaseTool,), {method: own, "_run": lambda self, order_id: None})
    guarded = guarded_tool(cls(name="refund", description="Refund."), key=KEY)
    with pytest.raises(UsageError, match="without passing its guard"):
        asyncio.run(guarded.ainvoke(ORDER)) if own is later else guarded.invoke(ORDER)


def test_a_handled_validation_error_is_no_bypass(invoke):
    tool = refund.model_copy(update={"handle_validation_error": True})
    assert invoke(guarded_tool(tool, key=KEY), call(args={})).status == "error"


class Policy:
    @hookimpl
    def aro_tool_middleware(self):
        return self

    def wrap_tool_call(self, call, proceed):
        if call.tool == "refund":
            raise NotExecuted("refunds are closed")
        return proceed()

    async def awrap_tool_call(self, call, proceed):
        return await self.wrap_tool_call(call, proceed)


def test_a_middlewares_refusal_of_an_unguarded_tool_is_a_tool_error(invoke):
    agent = support_agent(replaced(email, lambda text: die_once()))
    durable = ARORecorder("shop", plugins=[Policy()]).wrap(agent, "s", safe_to_repeat=["email"])
    killed(invoke, durable, REQUEST, keyed())
    told = invoke(durable, REQUEST, keyed())["messages"][4]
    assert (told.status, told.content, count("refund")) == ("error", "refunds are closed", 0)
