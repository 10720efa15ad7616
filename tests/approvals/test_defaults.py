"""An argument that the caller left to its default is approved like any other."""

import asyncio
import uuid

import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import StructuredTool
from pydantic import Field, create_model

from langchain_aro import ApprovalRequiredError, InDoubtError, guarded_tool
from tests.approvals.finance import Finance, approvers, paid
from tests.support import happened, keyed


class Shop(Finance):
    """Each `configure` is a deploy."""

    def configure(self, default=100, schema="pydantic", **options):
        def refund(order_id, amount=default, **_):
            happened(f"paid {amount} on {order_id}")
            if self.mishaps:
                raise self.mishaps.pop()
            return "refunded"

        model = create_model(
            "Refund",
            order_id=str,
            amount=(int, default),
            api_key=(str, "a-secret"),
            trace=(str, Field(default_factory=lambda: uuid.uuid4().hex)),
        )
        tool = StructuredTool.from_function(
            refund,
            description="Refund an order.",
            args_schema=model if schema == "pydantic" else model.model_json_schema(),
        )
        options = {"key": "{order_id}", "approve": True} | options
        self.tool = guarded_tool(tool, recorder=self.recorder, **options)
        self.desk = self.recorder.wrap(RunnableLambda(self.tool.invoke), "desk")

    def call(self, run="run", **args):
        return self.desk.invoke({"order_id": "A1", **args}, keyed(run))


@pytest.fixture(params=[None, approvers()], ids=["unsigned", "signed"])
def who(request):
    return {"approvers": request.param}


def approve(shop, request, who, **options):
    if who["approvers"]:
        shop.sign(request, **options)
    else:
        shop.ledger.approve(request, by="finance", **options)


@pytest.mark.parametrize("schema", ["pydantic", "json"])
@pytest.mark.parametrize(("edit", "amount"), [(None, 100), ({"amount": 40}, 40)])
def test_a_default_is_shown_signed_and_recorded(who, schema, edit, amount):
    shop = Shop(schema=schema, **who)
    request = shop.waits()
    assert shop.ledger.request(request).args == {"order_id": "A1", "amount": 100}
    assert shop.waits() == request
    approve(shop, request, who, edit=edit)
    shop.call()
    assert paid() == [f"{amount} on A1"]
    report = shop.report(**who)
    (effect,) = report.conduct.effects
    assert (report.status, effect.approval, effect.args["amount"]) == (
        "verified",
        "matched",
        amount,
    )


@pytest.mark.parametrize("schema", ["pydantic", "json"])
@pytest.mark.parametrize("is_approved", [False, True])
def test_a_changed_default_needs_a_new_approval(who, schema, is_approved):
    shop = Shop(schema=schema, **who)
    old = shop.waits()
    if is_approved:
        approve(shop, old, who)
    shop.configure(default=900, schema=schema, **who)
    new = shop.waits()
    assert (paid(), shop.ledger.request(old).state) == ([], "withdrawn")
    assert [(r.id, r.args["amount"]) for r in shop.ledger.awaiting_approval()] == [(new, 900)]
    approve(shop, new, who)
    shop.call()
    assert (paid(), shop.report(**who).conduct.concerns) == (["900 on A1"], [])


@pytest.mark.parametrize(("before", "after"), [({"amount": 100}, {}), ({}, {"amount": 900})])
def test_spelling_out_a_default_does_not_get_round_that(before, after):
    shop = Shop()
    shop.ledger.approve(shop.waits(**before), by="finance")
    shop.configure(default=900)
    with pytest.raises(ApprovalRequiredError):
        asyncio.run(shop.tool.ainvoke({"order_id": "A1", **after}))
    assert paid() == []


def test_a_stored_key_still_blocks_its_repeat(who):
    shop = Shop(**who)
    approve(shop, shop.waits(), who)
    shop.call()
    shop.configure(default=900, **who)
    assert (shop.call("later"), paid()) == ("refunded", ["100 on A1"])


def test_a_doubt_is_not_sent_again_with_another_default(who):
    shop = Shop(**who)
    approve(shop, shop.waits(), who)
    shop.mishaps.append(TimeoutError())
    with pytest.raises((TimeoutError, InDoubtError)):
        shop.call()
    shop.configure(default=900, provider_dedupes_for=60, **who)
    with pytest.raises(InDoubtError, match="No approval holds"):
        shop.call()
    shop.configure(**who)
    (doubt,) = shop.ledger.in_doubt()
    if who["approvers"]:
        shop.settle(doubt.id, executed=True, result="settled")
    else:
        shop.ledger.resolve(doubt.id, by="finance", executed=True, result="settled")
    assert (shop.call(), paid()) == ("settled", ["100 on A1"])


def test_a_request_that_never_showed_the_default_still_runs():
    def as_in_1_0_0(record):
        del record["defaults"]
        record["args"] = {"order_id": "A1"}

    shop = Shop()
    request = shop.waits()
    shop.rewrite(request, change=as_in_1_0_0)
    shop.ledger.approve(request, by="finance")
    shop.call()
    assert (paid(), shop.report().conduct.effects[0].approval) == (["100 on A1"], "matched")
