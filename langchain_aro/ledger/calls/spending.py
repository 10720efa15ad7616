"""What a call's budgets say before it is claimed."""

from langchain_aro.ledger.calls.moves import MAX_FACTS
from langchain_aro.ledger.limits.budgets import Accounts, OverBudget
from langchain_aro.ledger.records import Call, Fact, StoredCall
from langchain_aro.ledger.request import CallRequest
from langchain_aro.store import Put, State


def check(request: CallRequest, call: Call, earlier: StoredCall | None, accounts: Accounts) -> bool:
    """Refuse a call that is over a budget, or give it a reason to ask. False if it lost a race."""
    now = call.first_sent_at
    exceeded = accounts.exceeded(request.costs, now)
    refusals = " ".join(why for cost, why in exceeded if cost.terms.over == "refuse")
    if not refusals:
        request.reasons |= {f"budget {cost.charge.budget}": why for cost, why in exceeded}
        return True
    fact = Fact(action="over_budget", at=now, run_id=request.run_id, note=refusals)
    if earlier and earlier.state == State.DONE:  # its result stands until the call is made again
        put = earlier.amended(facts=[*earlier.call.facts[-MAX_FACTS:], fact])
    else:
        call.facts = [*call.facts, fact]
        put = Put(request.claim(State.RELEASED, call), earlier and earlier.claim.version)
    if not request.write([put]):
        return False
    if request.run:
        request.run.note(request.id, request.tool, call.args, [fact], request.span)
    accounts.show(request.id)
    raise OverBudget(f"This call of {request.tool} did not run. {refusals}")
