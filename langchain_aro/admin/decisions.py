"""What an operator can see and decide. A decision takes effect once, however often given."""

import logging
from typing import Any

from msgspec import UNSET

from langchain_aro.admin import lookup
from langchain_aro.admin.lookup import OpenCall
from langchain_aro.errors import ConflictError, UsageError
from langchain_aro.journal.stored import latest_seal
from langchain_aro.ledger import calls
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.names import column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Approval, Fact, Run, StoredCall, changed, record_in
from langchain_aro.ledger.runs import OpenRun, private_id
from langchain_aro.process.drivers import BLOCKING, Poller, run_blocking
from langchain_aro.process.durations import Duration, seconds
from langchain_aro.store import Claim, Kind, Query, State
from langchain_aro.values.encode import Encoder

log = logging.getLogger("langchain_aro")


class Ledger:
    """One project's calls and runs. An id may be shortened to any prefix that is unique."""

    def __init__(self, project: Project) -> None:
        self._project, self._store = project, project.store

    def in_doubt(self) -> list[OpenCall]:
        """Oldest first. Reading changes nothing in the store."""
        return lookup.in_doubt(self._store, self._project.name)

    def awaiting_approval(self) -> list[OpenCall]:
        return lookup.awaiting_approval(self._store, self._project.name)

    def resolve(
        self,
        id: str,
        *,
        by: str,
        executed: bool,
        result: Any = None,
        note: str | None = None,
        new_key: bool = False,
    ) -> bool:
        """Settle a doubt. False if it had been settled that way already.

        With `executed`, `result` is what the caller gets. Without, the call runs when next asked,
        with the same `idempotency_key()` unless `new_key` is true.
        """
        if type(executed) is not bool or (result is not None and not executed):
            raise UsageError("executed= is True or False, and a result goes only with True.")
        if new_key and executed:
            raise UsageError("new_key= goes only with executed=False.")
        encoder = Encoder()
        node = encoder.encode(result) if executed else UNSET
        if not encoder.exact:
            raise UsageError(
                "That result cannot be stored. Give plain data, such as a dict or text."
            )
        state, action = (
            (State.DONE, "asserted") if executed else (State.RELEASED, "asserted_not_executed")
        )
        fact = self._decision(action, by, note)
        while True:
            claim = lookup.find_call(self._store, self._project.name, id)
            entry = calls.current(self._project, claim)
            assert entry is not None
            # A provider may go on replaying a refusal after the doubt has been settled.
            lacks_key = new_key and entry.state == State.RELEASED and not entry.call.needs_new_key
            if lacks_key and self._project.write([entry.amended(needs_new_key=True)], durable=True):
                log.info("Call %s was given a new provider key by %s", entry.claim.id, fact.by)
                return True
            if lacks_key:
                continue
            if entry.state != State.IN_DOUBT:
                return _settled_before(entry, executed)
            newest = calls.doubt_id(entry)
            if not executed and str(id).partition(".")[2] != newest.partition(".")[2]:
                raise ConflictError(
                    f"Call {claim.id} is in doubt now as {newest}. A number after the id means"
                    " that the call was sent again. Check with the provider, and give that id."
                )
            if calls.move(self._project, entry, state, fact, result=node, needs_new_key=new_key):
                log.info("Call %s resolved as %s by %s", entry.claim.id, action, fact.by)
                return True

    def approve(
        self, id: str, *, by: str, note: str | None = None, expires_in: Duration | None = None
    ) -> bool:
        """Allow the call once. False if it had been approved already."""
        expires_at = (
            None if expires_in is None else self._store.now() + seconds(expires_in, "expires_in")
        )
        return self._answer(id, self._decision("approved", by, note), expires_at)

    def reject(self, id: str, *, by: str, note: str | None = None) -> bool:
        """Refuse the call. The model is told so, with the note."""
        return self._answer(id, self._decision("rejected", by, note), None)

    def abandon(
        self, run: str, *, by: str, note: str | None = None, even_if_running: bool = False
    ) -> bool:
        """Close a run for good, given its id or run key. Its doubts stay open.

        A worker that is running it, on any host, ends the call in flight and starts no other tool.
        """
        fact = self._decision("abandoned", by, note)
        values = {"by": fact.by} | ({"note": fact.note} if fact.note else {})
        while True:
            claim, status = self._once_closed(run)
            if status == State.ABANDONED:
                return False
            if status == State.COMPLETED or (status == State.RUNNING and not even_if_running):
                raise ConflictError(f"Run {claim.run_id} is {status}, so it cannot be abandoned.")
            if self._close(claim, State.ABANDONED, values):
                log.info("Run %s abandoned by %s", claim.run_id, fact.by)
                return True

    def seal_of(self, run: str) -> bytes:
        """A run's newest seal. One whose worker died is first sealed as crashed."""
        while True:
            claim, status = self._once_closed(run)
            if status == State.RUNNING:
                raise ConflictError(f"Run {claim.run_id} is still running. Ask again when it ends.")
            if claim.state in (State.RUNNING, State.PARKED):
                self._close(claim, State.CRASHED, {})
            elif sealed := latest_seal(self._store, self._project.name, claim.run_id):
                return sealed
            else:
                raise ConflictError(f"The seal of run {claim.run_id} is missing from the store.")

    def find_run(self, run: str) -> Claim:
        return lookup.find_run(self._store, self._project.name, run, [self._project])

    def _once_closed(self, run: str) -> tuple[Claim, str]:
        """The run and its status, after waiting for anyone else who is sealing it."""
        poller = Poller(BLOCKING, self._project.wait_limit)
        while True:
            claim = self.find_run(run)
            status, record = status_of(claim, self._store.now()), record_in(claim, Run)
            if status != State.RUNNING or record.closing != record.attempt:
                return claim, status
            run_blocking(poller.wait(f"the sealing of run {claim.run_id}"))

    def _decision(self, action: str, by: str, note: str | None) -> Fact:
        if not isinstance(by, str) or not by.strip():
            raise UsageError("Say who decides: by= is empty.")
        if not isinstance(note, str | None):
            raise UsageError(f"note= is text, not a {type(note).__name__}.")
        note = note and self._project.redactor.text(note).encode(errors="backslashreplace").decode()
        return Fact(action=action, at=self._store.now(), by=column_text(by), note=note or None)

    def _answer(self, id: str, fact: Fact, expires_at: float | None) -> bool:
        while True:
            claim = lookup.find_approval(self._store, self._project.name, id)
            approval = record_in(claim, Approval)
            if claim.state == State.WITHDRAWN:
                raise ConflictError(
                    f"Request {claim.id} was withdrawn when its run was abandoned or erased."
                )
            if claim.state != State.AWAITING:
                earlier = approval.facts[-1]
                if earlier.action == fact.action:
                    return False
                raise ConflictError(
                    f"Request {claim.id} was already {earlier.action} by {earlier.by}."
                )
            answered = changed(approval, facts=[*approval.facts, fact], expires_at=expires_at)
            if self._project.write(
                [self._project.moved(claim, fact.action, answered)], durable=True
            ):
                log.info("Request %s %s by %s", claim.id, fact.action, fact.by)
                return True

    def _close(self, claim: Claim, status: str, values: dict[str, Any]) -> bool:
        project = self._project
        project.signer  # noqa: B018 - fail now, before the run is taken
        record = record_in(claim, Run)
        run = OpenRun.take_over(project, claim, changed(record, closing=record.attempt))
        if run is None:
            return False
        for found in reversed(self._store.claims(Query(run_id=run.id))):
            if found.kind == Kind.APPROVAL:
                approval = record_in(found, Approval)
                run.note(approval.call, found.name, approval.args, approval.facts, None)
                if status == State.ABANDONED and found.state in (State.AWAITING, State.APPROVED):
                    project.write([project.moved(found, State.WITHDRAWN, approval)])
            elif found.kind in (Kind.CALL, Kind.STEP):
                entry = calls.current(project, found)
                if entry and entry.is_noteworthy:
                    run.note(found.id, found.name, entry.call.args, entry.call.facts, None)
        settings = [private_id(run.id, "settings")] if status == State.ABANDONED else []
        run.close(status, values, delete=settings)
        return True


def _settled_before(entry: StoredCall, executed: bool) -> bool:
    """False where the decision is a repeat; an error where it contradicts the record."""
    verdicts = [
        fact for fact in entry.call.facts if fact.action.startswith(("asserted", "reconciled"))
    ]
    if verdicts and verdicts[-1].action.endswith("not_executed") != executed:
        return False
    if entry.state == (State.DONE if executed else State.RELEASED):
        return False
    known = {
        "running": "still running",
        "done": "known to have run",
        "released": "known not to have run",
    }
    last = entry.call.facts[-1] if entry.call.facts else None
    source = f", on the word of {last.by}" if last and last.by else ""
    raise ConflictError(
        f"Call {entry.claim.id} is not in doubt: it is {known[entry.state]}{source}."
    )
