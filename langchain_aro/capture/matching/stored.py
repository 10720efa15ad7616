"""Reading back the steps that earlier attempts left."""

from langchain_aro.capture.matching.state import StepState
from langchain_aro.ledger.records import StoredCall
from langchain_aro.store import Kind, Query, State, Store


def load_steps(store: Store, run_id: str) -> list[StepState]:
    entries = map(StoredCall.of, store.claims(Query(run_id=run_id, kind=Kind.STEP)))
    steps = [
        StepState(c.id, c.name, c.state, call, call.step, c) for c, call in entries if call.step
    ]
    guarded = map(StoredCall.of, store.claims(Query(run_id=run_id, kind=Kind.CALL)))
    sent = {entry.call.origin for entry in guarded if entry.state != State.RELEASED}
    for step in steps:
        step.was_sent = step.id in sent
    return steps
