"""The guard's decision as an activity that plugins can watch."""

from collections.abc import Awaitable

from langchain_aro.errors import (
    ApprovalRequiredError,
    ConflictError,
    InDoubtError,
    NotExecuted,
    UnsettledCallError,
)
from langchain_aro.ledger.calls import claiming
from langchain_aro.ledger.calls.held import HeldCall
from langchain_aro.ledger.records import StoredCall
from langchain_aro.ledger.request import CallRequest
from langchain_aro.process.drivers import Driver
from langchain_aro.store import Kind

_OUTCOMES = {
    ApprovalRequiredError: "awaiting_approval",
    InDoubtError: "in_doubt",
    UnsettledCallError: "paused",
    NotExecuted: "refused",
    ConflictError: "refused",
    Exception: "error",
    BaseException: "cancelled",
}


def acquire(driver: Driver, request: CallRequest) -> Awaitable[HeldCall | StoredCall]:
    """The right to run the body, or the finished call whose result stands for it."""
    is_watched = request.project.activities.are_watched and request.kind == Kind.CALL
    return (_acquire_watched if is_watched else claiming.acquire)(driver, request)


async def _acquire_watched(driver: Driver, request: CallRequest) -> HeldCall | StoredCall:
    activities, run_id = request.project.activities, request.run_id
    decision = activities.begin(
        "guard", run_id=run_id, tool=request.tool, tool_call_id=request.call.tool_call_id
    )
    try:
        with activities.waits_of(driver, on="call", run_id=run_id) as watched:
            found = await claiming.acquire(watched, request)
    except BaseException as error:
        outcome = next(name for kind, name in _OUTCOMES.items() if isinstance(error, kind))
        failure = type(error).__name__ if outcome == "error" else None
        activities.end(decision, outcome, call_id=request.id, error=failure)
        raise
    outcome = "allowed" if isinstance(found, HeldCall) else "repeat"
    activities.end(decision, outcome, call_id=request.id)
    return found
