"""Decisions that let a run go on. They are stored with it, and its next attempt records them."""

from typing import Any

from langchain_aro.errors import ConflictError, UsageError
from langchain_aro.journal.questions import is_review, open_questions, reviews
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Fact, PrivateRecord, Record, Run, changed, record_in
from langchain_aro.ledger.run_status import Flag, run_status
from langchain_aro.ledger.runs import private, private_id
from langchain_aro.store import Claim, State, Store
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.identity import Identity
from langchain_aro.values.table import Node


class StoredAnswer(Record):
    """An answer to an interrupt that came through the ledger, and who gave it."""

    value: Node
    fact: Fact


class Decisions(PrivateRecord):
    """What operators have told a run, for its next attempt to act on."""

    stored_as = "decisions"

    answers: dict[str, StoredAnswer] = {}
    """By the interrupt's id."""
    facts: list[Fact] = []
    """Those that are not answers."""

    @classmethod
    def of(cls, store: Store, run: Claim) -> "Decisions":
        claim = store.claim(private_id(run.run_id, cls.stored_as))
        return record_in(claim, cls) if claim else cls()


class Moved(Exception):
    """The run is on the move, so look at it again."""


def accept(project: Project, claim: Claim, fact: Fact) -> bool:
    record, status = record_in(claim, Run), run_status(claim, project.store.now())
    if status == Flag.DIVERGED and not record.erased:
        return _make_ready(project, claim, fact, changed(record, may_diverge=True))
    if _was_decided(project, claim, fact):
        return False
    raise ConflictError(
        f"Run {claim.run_id} has not diverged, so there is nothing to accept. It is {status}."
    )


def retry(project: Project, claim: Claim, fact: Fact) -> bool:
    record = record_in(claim, Run)
    can_resume = record.wrapped and not record.erased and claim.scope != Flag.READY
    if can_resume and claim.state in (State.FAILED, State.CANCELLED):
        return _make_ready(project, claim, fact, record)
    if claim.scope == Flag.READY or _was_decided(project, claim, fact):
        return False
    raise ConflictError(
        f"Run {claim.run_id} is {run_status(claim, project.store.now())}. Only a wrapped run that"
        " failed or was cancelled can be retried."
    )


def _was_decided(project: Project, claim: Claim, fact: Fact) -> bool:
    return any(each.action == fact.action for each in Decisions.of(project.store, claim).facts)


def _make_ready(project: Project, claim: Claim, fact: Fact, record: Run) -> bool:
    decisions = Decisions.of(project.store, claim)
    _store(project, claim, Flag.READY, record, changed(decisions, facts=[*decisions.facts, fact]))
    return True


def answer(project: Project, claim: Claim, fact: Fact, value: Any, interrupt: str | None) -> bool:
    encoder = Encoder()
    node = encoder.encode(value)
    if value is None or not encoder.exact:
        raise UsageError("That answer cannot be stored. Give plain data, such as a dict or text.")
    answers = (decisions := Decisions.of(project.store, claim)).answers
    record, status = record_in(claim, Run), run_status(claim, project.store.now())
    questions = {} if record.erased else open_questions(read_events(project.store, claim.run_id))
    is_asking = status == State.INTERRUPTED and record.wrapped and not record.waiting_on
    if is_asking and claim.scope != Flag.ANSWERED:  # the run has refused any answer to these
        answers = {id: each for id, each in answers.items() if id not in questions}
    open_ids = [id for id in questions if id not in answers]
    same = [id for id, each in answers.items() if _equals(each, value)]

    if interrupt in same or (interrupt is None and same and not (is_asking and open_ids)):
        return False
    if interrupt in answers:
        by = answers[interrupt].fact.by
        raise ConflictError(
            f"The interrupt {interrupt} has had another answer, from {by}. The first answer stands."
        )
    if status == State.RUNNING and record.wrapped and open_ids:
        raise Moved  # it has resumed with one answer, and will ask for the others again
    if not (is_asking and open_ids):
        raise ConflictError(f"Run {claim.run_id} waits for no answer. It is {status}.")
    if interrupt is None and len(open_ids) == 1 and not same:
        interrupt = open_ids[0]
    if interrupt not in open_ids:
        raise ConflictError(f"Say what this answers: interrupt= is one of {open_ids}.")
    if b"[REDACTED" in Identity(value).data:
        raise UsageError("That answer holds a mask in place of a secret. Give the true value.")
    if is_review(questions[interrupt]) and not any(reviews(questions[interrupt], value)):
        raise UsageError(
            "That answer does not fit the request. HumanInTheLoopMiddleware takes an allowed"
            ' decision for each call, as {"decisions": [{"type": "approve"}]}, or for a request of'
            ' the type tool_approval as {"type": "approve"}.'
        )
    answers = answers | {interrupt: StoredAnswer(value=node, fact=fact)}
    _store(project, claim, Flag.ANSWERED, record, changed(decisions, answers=answers))
    return True


def _equals(stored: StoredAnswer, value: Any) -> bool:
    return Identity(restore(stored.value, lossy=True)).data == Identity(value).data


def _store(project: Project, claim: Claim, flag: Flag, record: Run, decisions: Decisions) -> None:
    flagged = project.moved(claim._replace(scope=flag), claim.state, record)
    if not project.write([flagged, private(project, claim.run_id, decisions)], durable=True):
        raise Moved
