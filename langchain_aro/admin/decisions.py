"""The ledger as an operator sees it, and closing runs."""

import logging
from typing import Any

from langchain_aro.admin import lookup
from langchain_aro.admin.call_decisions import CallDecisions
from langchain_aro.admin.decider import Decider
from langchain_aro.admin.limit_decisions import LimitDecisions
from langchain_aro.errors import ConflictError
from langchain_aro.journal.stored import latest_seal
from langchain_aro.ledger import calls
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.records import Approval, Run, changed, record_in
from langchain_aro.ledger.runs import OpenRun, private_id
from langchain_aro.process.drivers import BLOCKING, Poller, run_blocking
from langchain_aro.store import Claim, Kind, Query, State

log = logging.getLogger("langchain_aro")


class Ledger(CallDecisions, LimitDecisions):
    """One project's calls and runs. An id may be shortened to any prefix that is unique."""

    def abandon(
        self, run: str, *, by: str, note: str | None = None, even_if_running: bool = False
    ) -> bool:
        """Close a run for good, given its id or run key. Its doubts stay open.

        A worker that is running it, on any host, ends the call in flight and starts no other tool.
        """
        decider = Decider(self._project, by, note)
        values = {"by": decider.by} | ({"note": decider.note} if decider.note else {})
        while True:
            claim, status = self._once_closed(run)
            if status == State.ABANDONED:
                return False
            if status == State.COMPLETED or (status == State.RUNNING and not even_if_running):
                raise ConflictError(f"Run {claim.run_id} is {status}, so it cannot be abandoned.")
            if self._close(claim, State.ABANDONED, values):
                log.info("Run %s abandoned by %s", claim.run_id, decider.by)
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
