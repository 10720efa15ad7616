"""A rejection holds for the run that asked, and for no other."""

import pytest

from langchain_aro import NotExecuted, guarded_tool
from tests.capture.guard.calls import KEY, ORDER, PAID
from tests.cli.helpers import aro, asked, desk
from tests.support import REQUEST, count, keyed, refund

REJECTED = "This call was rejected by finance and did not run: no receipt yet"


def reject(recorder, request):
    recorder.ledger.reject(request, by="finance", note="no receipt yet")


@pytest.mark.parametrize("approve_now", [True, False])
def test_a_later_run_asks_again_whatever_the_predicate_says(recorder, approve_now):
    first = asked(desk(recorder, key=KEY, approve=True), keyed("a"))
    reject(recorder, first)
    durable = desk(recorder, key=KEY, approve=approve_now)
    second = asked(durable, keyed("b"))
    assert second != first
    assert "earlier: rejected by finance: no receipt yet" in aro("status")
    recorder.ledger.approve(second, by="finance")
    assert durable.invoke(REQUEST, keyed("a"))["messages"][4].content == REJECTED
    assert count("refund") == 0
    assert durable.invoke(REQUEST, keyed("b"))["messages"][4].content == PAID


def test_every_run_that_waited_for_a_request_hears_its_rejection(recorder):
    durable = desk(recorder, key=KEY, approve=True)
    (request,) = {asked(durable, keyed(key)) for key in "ab"}
    reject(recorder, request)
    assert [each.output["messages"][4].content for each in durable.recover()] == [REJECTED] * 2


def test_with_no_wrapper_it_holds_for_the_run_key(recorder):
    tool = guarded_tool(refund, key=KEY, approve=True, recorder=recorder)
    reject(recorder, asked(tool, keyed("a"), ORDER))
    asked(tool, keyed("b"), ORDER)
    for _ in range(2):
        with pytest.raises(NotExecuted, match="no receipt yet"):
            tool.invoke(ORDER, keyed("a"))


def test_a_caller_with_no_name_hears_it_once(recorder):
    tool = guarded_tool(refund, key=KEY, approve=True, recorder=recorder)
    first = asked(tool, {"tags": []}, ORDER)
    reject(recorder, first)
    with pytest.raises(NotExecuted, match="no receipt yet"):
        tool.invoke(ORDER)
    assert asked(tool, {"tags": []}, ORDER) != first
    assert count("refund") == 0
