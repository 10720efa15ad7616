"""The step that ended a run must not be replayed into the same failure."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from msgspec import UNSET

from langchain_aro.capture.matching.state import StepState
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.stops import is_same
from langchain_aro.errors import AROError
from langchain_aro.ledger import calls
from langchain_aro.ledger.records import Fact, StoredCall
from langchain_aro.store import State


def failed_steps(attempt: Attempt, error: BaseException) -> bool:
    """Undo the record of each step whose own error ended the run. Whether there was one."""
    causes = {id(each) for each in _causes(error)}
    culprits = [step for raised, step in attempt.step_errors if id(raised) in causes]
    if not culprits:
        pairs = product(attempt.step_errors, _causes(error))
        culprits = [step for (raised, step), cause in pairs if is_same(raised, cause)][-1:]
    for step in culprits:
        if step.failed and step.is_claimed:
            _doubt(attempt, step)
        elif step.failed:
            attempt.write(step, State.RELEASED)
    return bool(culprits)


def last_reply(attempt: Attempt, error: BaseException) -> None:
    """Have the model asked again, if its reply broke the code that read it and nothing used it."""
    causes = {id(each) for each in _causes(error)}
    origin = next((span for raised, span in attempt.errors if id(raised) in causes), None)
    if origin is None or attempt.stops.has_doubts or isinstance(error, AROError):
        return
    history = attempt.matcher.history
    taken = [step for step in history.taken if step.is_done or not step.is_task]
    for span in origin.lineage():
        steps = [step for step in taken if step.parent and step.parent.is_inside(span)]
        if not steps:
            continue
        last = steps[-1]
        assert last.parent is not None
        # A later node may fail for reasons of its own, so it gets the same reply once more.
        is_consumer = last.parent.task is origin.task or last.replayed
        is_fact = any(frame.is_done for frame in history.frames_of(last))
        is_used = last.has_effect or is_fact or history.effects_after(last)
        if last.place.kind == "model" and last.is_done and is_consumer and not is_used:
            attempt.write(last, State.RELEASED)
        return


def _doubt(attempt: Attempt, step: StepState) -> None:
    run, now = attempt.run, attempt.run.project.store.now()
    assert step.claim is not None
    with suppress(AROError):  # the error is then replayed, and ends the next attempt too
        run.journal.commit()
        fact = Fact(action="in_doubt", at=now, run_id=run.id)
        stored = StoredCall(step.claim, step.call)
        if moved := calls.move(
            run.project, stored, State.IN_DOUBT, fact, error=UNSET, last_sent_at=now
        ):
            run.note(step.id, step.name, moved.call.args, moved.call.facts, step.place.event)


def _causes(error: BaseException) -> Iterator[BaseException]:
    pending, seen = [error], set()
    while pending:
        each = pending.pop()
        if id(each) not in seen:
            seen.add(id(each))
            yield each
            pending += filter(None, (each.__cause__, each.__context__))
            pending += each.exceptions if isinstance(each, BaseExceptionGroup) else ()
