"""Approving a call with other arguments than it asked for."""

import asyncio
from decimal import Decimal

import pytest
from langchain_core.tools import StructuredTool, Tool, tool
from pydantic import BaseModel, Field, field_validator

from langchain_aro import (
    ApprovalRequiredError,
    ARORecorder,
    Budget,
    ConflictError,
    Effects,
    InDoubtError,
    UsageError,
    guarded_tool,
    hookimpl,
)
from tests.approvals.finance import Finance, approvers, paid
from tests.support import REQUEST, die_once, happened, keyed, killed, support_agent

LESS = {"amount": 400}


@pytest.mark.parametrize("key", ["{order_id}", None])
@pytest.mark.parametrize("is_async", [False, True])
def test_the_edit_runs_once_and_the_model_is_told(key, is_async):
    finance = Finance(key=key)
    agent = finance.recorder.wrap(support_agent(finance.tool), "support")
    invoke = (lambda *args: asyncio.run(agent.ainvoke(*args))) if is_async else agent.invoke
    with pytest.raises(ApprovalRequiredError) as raised:
        invoke(REQUEST, keyed("run"))
    finance.sign(raised.value.call_id, edit=LESS)
    (told,) = [m.content for m in invoke(REQUEST, keyed("run"))["messages"] if m.name == "refund"]
    assert told.startswith("refunded 400 on A1")
    assert 'It ran with {"amount": 400}' in told
    assert paid() == ["400 on A1"]

    report = finance.report(approvers=approvers())
    effect = report.conduct.effects[-1]
    assert (report.status, report.conduct.open, report.conduct.concerns) == ("verified", [], [])
    assert (effect.approval, effect.args["amount"]) == ("matched", 400)
    assert [decision.edit for decision in effect.decisions] == [LESS, LESS]
    for listed in Effects(finance.store), Effects(finance.store).verify().effects:
        assert [(each.outcome, each.args["amount"]) for each in listed] == [("done", 400)]


@pytest.mark.parametrize("edit", [LESS, {"order_id": "B2"}])
def test_asking_again_in_either_form_gets_the_edited_call_s_result(finance, edit):
    finance.sign(finance.waits(), edit=edit)
    result = finance.call()
    assert (finance.call("again"), finance.call("as edited", **edit)) == (result, result)
    assert len(paid()) == 1


@pytest.mark.parametrize("edit", [LESS, {"order_id": "B2"}])
@pytest.mark.parametrize("executed", [True, False])
def test_a_kill_in_an_edited_call_leaves_a_doubt_about_what_ran(finance, edit, executed):
    finance.sign(finance.waits(), edit=edit)

    class Killer(list):
        pop = staticmethod(die_once)

    finance.mishaps = Killer([None])
    killed(finance.call)
    finance.mishaps = []
    with pytest.raises(InDoubtError):
        finance.call()
    (doubt,) = finance.ledger.in_doubt()
    assert edit.items() <= doubt.args.items()
    finance.settle(doubt.id, executed=executed)
    finance.call()
    assert paid() == paid()[:1] * (2 - executed)


def test_an_edit_that_passes_a_budget_s_cap_is_signed_again_with_the_reason():
    finance = Finance(budgets=[Budget("refunds", max=1000, sum="amount")])
    request = finance.waits()
    finance.sign(request, edit={"amount": 2000})
    assert (finance.waits(), paid()) == (request, [])
    assert "refunds" in finance.ledger.request(request).decisions[-1].note
    finance.sign(request, edit={"amount": 2000})
    assert finance.call() == "refunded 2000 on A1"
    assert finance.report(approvers=approvers()).ok

    small = finance.waits("over the cap", order_id="B2", amount=5)
    assert (finance.ledger.request(small).quorum, len(paid())) == (2, 1)


def test_a_quorum_must_sign_the_same_edit(finance):
    request = finance.waits()
    finance.sign(request, "controller", edit=LESS)
    finance.sign(request, "treasurer")
    assert finance.waits() == request
    finance.sign(request, "cfo", edit={"order_id": "A1", "amount": 400.0})
    with pytest.raises(ConflictError, match="with other arguments"):
        finance.sign(request, "treasurer")
    assert finance.call() == "refunded 400 on A1"


@pytest.mark.parametrize(
    ("edit", "refusal"),
    [
        ({"amount": "a lot"}, "amount: 'a lot' is not of type 'number'"),
        ({"amount": True}, "not of type"),
        ({"amount": float("nan")}, "only what JSON can"),
        ({"amuont": 4}, "no argument 'amuont'"),
        ({"order_id": "sk-proj-" + "aB3" * 16}, "secret"),
        ([400], "names the arguments"),
    ],
)
def test_an_edit_that_does_not_fit_is_refused(finance, edit, refusal):
    with pytest.raises(UsageError, match=refusal):
        finance.sign(finance.waits(), edit=edit)


class Transfer(BaseModel):
    to: str
    amount: Decimal

    @field_validator("to")
    @classmethod
    def known(cls, to):
        if to == "nobody":
            raise ValueError("there is no such account")
        return to


class Aliased(BaseModel):
    to: str
    amount: int = Field(alias="sum")


def approved_with(edit, made, given, recorder):
    guarded = guarded_tool(made, scope="project", approve=True, recorder=recorder)
    with pytest.raises(ApprovalRequiredError) as raised:
        guarded.invoke(given)
    recorder.ledger.approve(raised.value.call_id, by="finance", edit=edit)
    return guarded.invoke(given)


def transfer(schema):
    return StructuredTool.from_function(
        lambda **args: args, None, "transfer", "Pay.", args_schema=schema
    )


def test_the_tool_s_own_schema_types_and_checks_an_edit(recorder):
    given = {"to": "a", "amount": 9}
    assert approved_with({"amount": "0.10"}, transfer(Transfer), given, recorder) == {
        "to": "a",
        "amount": Decimal("0.10"),
    }
    with pytest.raises(ApprovalRequiredError, match="no such account"):
        approved_with({"to": "nobody"}, transfer(Transfer), given | {"to": "b"}, recorder)
    assert len(recorder.ledger.awaiting_approval()) == 1


def test_other_shapes_of_tool(recorder):
    schema = {"type": "object", "properties": {"amount": {"type": "integer", "maximum": 9}}}
    assert approved_with({"amount": 4}, transfer(schema), {"amount": 9}, recorder) == {"amount": 4}
    with pytest.raises(UsageError, match="maximum"):
        approved_with({"amount": 10}, transfer(schema), {"amount": 8}, recorder)
    given = {"to": "a", "sum": 9}
    assert approved_with({"amount": 4}, transfer(Aliased), given, recorder)["amount"] == 4
    shout = Tool("shout", str.upper, "Shout.")
    assert approved_with({"tool_input": "bye"}, shout, "hello", recorder) == "BYE"


def test_a_coroutine_and_every_middleware_get_the_edited_arguments():
    seen = []

    class Policy:
        @hookimpl
        def aro_tool_middleware(self):
            return self

        def wrap_tool_call(self, call, proceed):
            raise NotImplementedError

        async def awrap_tool_call(self, call, proceed):
            seen.append(call.args["amount"])
            return await proceed()

    @tool
    async def pay(amount: int) -> int:
        """Pay."""
        happened("pay")
        return amount

    recorder = ARORecorder("shop", plugins=[Policy()])
    guarded = guarded_tool(pay, scope="project", approve=True, recorder=recorder)
    with pytest.raises(ApprovalRequiredError) as raised:
        asyncio.run(guarded.ainvoke({"amount": 9}))
    recorder.ledger.approve(raised.value.call_id, by="finance", edit={"amount": 4})
    assert (asyncio.run(guarded.ainvoke({"amount": 9})), seen[-1]) == (4, 4)


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        ({"amount": -5}, "not negative"),
        ({"order_id": " "}, "is empty"),
        ({"order_id": "B2"}, "other arguments"),
    ],
)
def test_an_edit_that_a_key_or_budget_refuses_is_put_to_the_approvers_again(edit, why):
    finance = Finance(budgets=[Budget("refunds", max=5000, sum="amount")])
    finance.call("earlier", order_id="B2", amount=5)
    request = finance.waits()
    finance.sign(request, edit=edit)

    with pytest.raises(ApprovalRequiredError, match=f"refused the edit.*{why}"):
        finance.call()

    finance.sign(request, edit=LESS)
    finance.call()
    assert paid() == ["5 on B2", "400 on A1"]
