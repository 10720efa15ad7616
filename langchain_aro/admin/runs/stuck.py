"""The runs that have not finished, and why. Nothing here writes to the store.

A run that has had an effect either finishes, or stays on this list until someone closes it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, cast

from langchain_aro.admin import lookup
from langchain_aro.journal.questions import is_review, last_ending, open_questions
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.ledger.run_status import Flag, is_unfinished, run_status
from langchain_aro.store import Claim, Kind, Query, State, Store

Reason = Literal[
    "crashed", "parked", "diverged", "unfinished", "ready", "asking", "paused", "running"
]

_OPEN = (State.RUNNING, State.CRASHED, State.PARKED, State.INTERRUPTED)
_ENDED_EARLY = (State.FAILED, State.CANCELLED)
_MAY_BE_LISTED = (Flag.UNFINISHED, Flag.DIVERGED, Flag.READY, "")  # 1.0.0 flagged no run


@dataclass(frozen=True)
class Question:
    """An interrupt that waits for an answer. Its `value` is plain JSON, with secrets masked."""

    id: str
    value: Any

    @property
    def is_review(self) -> bool:
        """Whether it is a request of `HumanInTheLoopMiddleware` to approve tool calls."""
        return is_review(self.value)


@dataclass(frozen=True)
class StuckRun:
    """A run that no worker holds, and that has neither completed nor been closed."""

    run_id: str
    project: str
    name: str
    run_key: str | None
    version: str | None
    """What `wrap()` was told of the code that made its newest attempt."""
    since: datetime
    reason: Reason
    waiting_on: str | None
    """The doubt or approval request that a `paused` run waits for."""
    error: str | None
    """What ended an `unfinished` run, or the diff of a `diverged` one."""
    questions: list[Question]
    """What an `asking` run asks."""


def stuck_runs(store: Store, project: str | None) -> list[StuckRun]:
    """Oldest first."""
    found = open_runs(store, project)
    return [described(store, claim, reason) for reason, claim in found if reason != "running"]


def open_runs(store: Store, project: str | None) -> list[tuple[Reason, Claim]]:
    """Oldest first, with those that are running. Unlike `described`, it reads no events."""
    now = store.now()
    found = [(_reason(store, claim, now), claim) for claim in _candidates(store, project)]
    listed = [(reason, claim) for reason, claim in found if reason]
    return sorted(listed, key=lambda pair: (pair[1].created_at, pair[1].id))


def _candidates(store: Store, project: str | None) -> Iterator[Claim]:
    for state in _OPEN:
        yield from store.claims(Query(project=project, kind=Kind.RUN, states=(state,)))
    for flag in _MAY_BE_LISTED:
        query = Query(project=project, kind=Kind.RUN, states=_ENDED_EARLY, scope=flag)
        yield from store.claims(query)


def _reason(store: Store, claim: Claim, now: float) -> Reason | None:
    status, record = run_status(claim, now), record_in(claim, Run)
    can_resume = record.wrapped and not record.erased
    if claim.scope in (Flag.READY, Flag.ANSWERED):
        return "ready" if can_resume else None
    if status in _ENDED_EARLY:
        if is_unfinished(store, claim):
            return "unfinished"
        return "running" if claim.state == State.RUNNING else None
    if status == State.INTERRUPTED:
        waits_for = lookup.waits_for(store, claim)
        if waits_for == "answer" and record.wrapped:
            return "asking"
        return "ready" if waits_for == "worker" else "paused" if waits_for else None
    is_over = claim.state in (State.CRASHED, State.FAILED) and not can_resume  # and it is sealed
    return None if is_over else cast(Reason, status)


def described(store: Store, claim: Claim, reason: Reason) -> StuckRun:
    run_id, record, error, questions = claim.run_id, record_in(claim, Run), None, {}
    if reason in ("unfinished", "diverged") and claim.state == State.FAILED:
        error = last_ending(read_events(store, run_id), "error")
    if reason == "asking":
        questions = open_questions(read_events(store, run_id))
    return StuckRun(
        run_id=run_id,
        project=claim.project,
        name=claim.name,
        run_key=next((each.value for each in store.labels(run_id) if each.key == "run_key"), None),
        version=record.version,
        since=datetime.fromtimestamp(claim.updated_at, UTC),
        reason=reason,
        waiting_on=record.waiting_on if reason == "paused" else None,
        error=error if isinstance(error, str) else None,
        questions=[Question(*each) for each in questions.items()],
    )
