"""Reading back the steps that earlier attempts left."""

from collections.abc import Sequence
from functools import partial

from msgspec import UNSET

from langchain_aro.capture.matching.state import StepState
from langchain_aro.journal.stored import read_events, with_shared_values
from langchain_aro.ledger.records import StoredCall
from langchain_aro.store import Kind, Query, State, Store
from langchain_aro.values.table import ValueTable, is_reference


def stored_steps(store: Store, run_id: str) -> list[StoredCall]:
    """With each large result, which is stored as a reference to the run's events."""
    claims = store.claims(Query(run_id=run_id, kind=Kind.STEP))
    entries = list(map(StoredCall.of, map(partial(with_shared_values, store), claims)))
    if referring := [entry.call for entry in entries if is_reference(entry.call.result)]:
        table = ValueTable(read_events(store, run_id))
        for call in referring:
            call.result = table.inline(call.result)
    return entries


def load_steps(store: Store, run_id: str) -> list[StepState]:
    entries = stored_steps(store, run_id)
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
