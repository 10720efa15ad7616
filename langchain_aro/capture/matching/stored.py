"""Reading back the steps that earlier attempts left."""

from collections.abc import Sequence

from msgspec import UNSET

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


def drop_unanswered_errors(steps: Sequence[StepState]) -> None:
    """A failed model call is made again, unless the run went on from that failure."""
    last = max((s.place.ordinal for s in steps if s.took_place and not s.failed), default=-1)
    finished = {step.place.ordinal for step in steps if step.is_done}
    for step in steps:
        went_on = step.place.ordinal < last or step.place.within in finished
        if step.failed and step.place.kind != "tool" and not (went_on or step.has_effect):
            step.state, step.call.error = State.RELEASED, UNSET
