"""The ledger as an operator sees it, and the decisions about runs."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from langchain_aro.admin import lookup
from langchain_aro.admin.deciding.call_decisions import CallDecisions
from langchain_aro.admin.deciding.decider import Decider
from langchain_aro.admin.deciding.limit_decisions import LimitDecisions
from langchain_aro.admin.runs import replies, stuck
from langchain_aro.admin.runs.closing import close_run
from langchain_aro.admin.runs.stuck import StuckRun
from langchain_aro.errors import ConflictError
from langchain_aro.journal.stored import latest_seal
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Fact, Run, record_in
from langchain_aro.ledger.run_status import CLOSED, Flag
from langchain_aro.process.drivers import BLOCKING, Poller, run_blocking
from langchain_aro.store import Claim, State

log = logging.getLogger("langchain_aro")


class Ledger(CallDecisions, LimitDecisions):
    """One project's calls and runs. An id may be shortened to any prefix that is unique."""

    def stuck_runs(self) -> list[StuckRun]:
        """The runs that are neither running nor over, oldest first. Reading changes nothing."""
        return stuck.stuck_runs(self._store, self._project.name)

    def answer(
        self,
        run: str,
        answer: Any,
        *,
        by: str,
        interrupt: str | None = None,
        note: str | None = None,
    ) -> bool:
        """Store the answer to a run's interrupt, for recovery to give it. False if it was already.

        `answer` is what `Command(resume=...)` takes, and `interrupt` is the id of a `Question`.
        """
        reply = partial(replies.answer, value=answer, interrupt=interrupt)
        return self._reply(run, reply, "answered", Decider(self._project, by, note))

    def accept(self, run: str, *, by: str, note: str | None = None) -> bool:
        """Let a diverged run go on under the new code. False if it had been accepted already.

        Effects on its record that the new code does not come by are passed over. Guards still hold.
        """
        return self._reply(run, replies.accept, "accepted", Decider(self._project, by, note))

    def retry(self, run: str, *, by: str, note: str | None = None) -> bool:
        """Have recovery resume a run that failed or was cancelled. False if it will already."""
        return self._reply(run, replies.retry, "retried", Decider(self._project, by, note))

    def _reply(
        self, run: str, reply: Callable[[Project, Claim, Fact], bool], action: str, who: Decider
    ) -> bool:
        fact = Fact(action=action, at=self._store.now(), by=who.by, note=who.note)
        poller = Poller(BLOCKING, self._project.wait_limit)
        while True:
            claim = self.find_run(run)
            with suppress(replies.Moved):
                if is_new := reply(self._project, claim, fact):
                    log.info("Run %s %s by %s", claim.run_id, action, who.by)
                return is_new
            run_blocking(poller.wait(f"run {claim.run_id}"))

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
            if status in CLOSED:
                return False
            is_in_use = status == State.RUNNING and not (even_if_running or self._is_left(claim))
            if status == State.COMPLETED or is_in_use:
                raise ConflictError(
                    f"Run {claim.run_id} is {status}, so it cannot be abandoned."
                    " Only a run that has stopped without completing can be."
                )
            if close_run(self._project, claim, State.ABANDONED, values, withdraws=True):
                log.info("Run %s abandoned by %s", claim.run_id, decider.by)
                return True

    def seal_of(self, run: str) -> bytes:
        """A run's newest seal. One whose worker died is first sealed as crashed."""
        while True:
            claim, status = self._once_closed(run)
            if status == State.RUNNING:
                raise ConflictError(f"Run {claim.run_id} is still running. Ask again when it ends.")
            if claim.state in (State.RUNNING, State.PARKED):
                close_run(self._project, claim, State.CRASHED, {}, withdraws=False)
            elif sealed := latest_seal(self._store, self._project.name, claim.run_id):
                return sealed
            else:
                raise ConflictError(
                    f"The seal of run {claim.run_id} is missing from the store."
                    " Restore the store from a backup."
                )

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

    def _is_left(self, claim: Claim) -> bool:
        """Whether its caller has gone, and only a tool or an unread stream keeps it open."""
        is_ending = any(r.ending and r.id == claim.run_id for r in list(self._project.open_runs))
        return is_ending or claim.scope == Flag.UNREAD
