"""Sealing a run from outside: one that is abandoned or superseded, or whose worker died."""

from typing import Any

from langchain_aro.ledger import calls
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Approval, Fact, Run, changed, record_in
from langchain_aro.ledger.run_status import CLOSED
from langchain_aro.ledger.runs import OpenRun, private_id
from langchain_aro.store import Claim, Kind, Query, State

_OPEN_REQUEST = (State.AWAITING, State.APPROVED)


def close_run(
    project: Project, claim: Claim, status: str, values: dict[str, Any], *, withdraws: bool
) -> bool:
    """False if someone has moved the run first. Its doubts stay open.

    With `withdraws`, its requests for approval can no longer be granted or used.
    """
    project.signer  # noqa: B018 - fail now, before the run is taken
    record = record_in(claim, Run)
    run = OpenRun.take_over(project, claim, changed(record, closing=record.attempt))
    if run is None:
        return False
    for found in reversed(project.store.claims(Query(run_id=run.id))):
        if found.kind == Kind.APPROVAL:
            _note_request(run, found.id, withdraws=withdraws)
        elif found.kind in (Kind.CALL, Kind.STEP):
            entry = calls.current(project, found)
            if entry and entry.is_noteworthy:
                run.note(found.id, found.name, entry.call.args, entry.call.facts, None)
    if withdraws and record.waiting_on:  # an earlier try of the same request may have asked
        _note_request(run, record.waiting_on, withdraws=True)
    run.close(status, values, delete=[private_id(run.id, "settings")] if status in CLOSED else [])
    return True


def _note_request(run: OpenRun, request_id: str, *, withdraws: bool) -> None:
    """Journal a request as it ends up. Someone may approve it at this very moment."""
    project = run.project
    while (claim := project.store.claim(request_id)) and claim.kind == Kind.APPROVAL:
        approval = record_in(claim, Approval)
        if not (withdraws and claim.state in _OPEN_REQUEST):
            run.note(approval.call, claim.name, approval.args, approval.facts, None)
            return
        fact = Fact(action="approval_withdrawn", at=project.store.now(), request=claim.id)
        withdrawn = changed(approval, facts=[*approval.facts, fact])
        project.write([project.moved(claim, State.WITHDRAWN, withdrawn)])
