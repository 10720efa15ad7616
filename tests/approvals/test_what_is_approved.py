"""An approval covers the values that the tool will get, and never the approver's own request."""

from uuid import uuid4

import pytest
from langchain_core.tools import StructuredTool
from pydantic import BaseModel, model_validator

from langchain_aro import ApprovalRequiredError, UsageError, guarded_tool
from tests.capture.guard.calls import KEY, ORDER, raised_by
from tests.support import count, keyed, refund


def test_a_value_that_a_validator_fills_in_is_shown_and_must_stay(recorder):
    prices = [100]

    class Purchase(BaseModel):
        units: int
        total: int = 0
        reference: str | None = None

        @model_validator(mode="after")
        def fill(self):
            self.total, self.reference = self.units * prices[-1], str(uuid4())
            return self

    def pay(units, total=0, reference=None):
        return total

    plain = StructuredTool.from_function(pay, description="Pay.", args_schema=Purchase)
    buy = guarded_tool(plain, key="{units}", approve=True)
    for price in 100, 1000:
        prices.append(price)
        raised_by(ApprovalRequiredError, buy.invoke, {"units": 9})
        (request,) = recorder.ledger.awaiting_approval()
        assert request.args["total"] == 9 * price
        recorder.ledger.approve(request.id, by="finance")
    assert buy.invoke({"units": 9}) == 9000


def asked_by(requester):
    return keyed() | {"metadata": {"requested_by": requester}}


def test_whoever_approved_anothers_call_cannot_make_it_themselves(recorder):
    guarded = guarded_tool(refund, key=KEY, approve=True)
    pause = raised_by(ApprovalRequiredError, guarded.invoke, ORDER, asked_by("clerk"))
    recorder.ledger.approve(pause.call_id, by="finance")
    pause = raised_by(ApprovalRequiredError, guarded.invoke, ORDER, asked_by("finance"))
    assert ("finance asked for this call" in str(pause), count("refund")) == (True, 0)


def test_none_of_several_requesters_can_approve(recorder):
    guarded = guarded_tool(refund, key=KEY, approve=True)
    pause = raised_by(ApprovalRequiredError, guarded.invoke, ORDER, asked_by(["clerk", "finance"]))
    with pytest.raises(UsageError, match="asked"):
        recorder.ledger.approve(pause.call_id, by="finance")
