"""A call whose body is running, and how its outcome is recorded."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import UNSET

from langchain_aro.journal.journal import RunLostError
from langchain_aro.ledger.calls.moves import Write, move
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Fact, StoredCall, changed
from langchain_aro.ledger.request import CallRequest
from langchain_aro.process.forks import this_process
from langchain_aro.store import Put, State
from langchain_aro.values.table import Node

log = logging.getLogger("langchain_aro")


@dataclass
class HeldCall:
    """The right to run a call's body. It ends with `finish`, `release`, `refused` or `doubt`."""

    request: CallRequest
    stored: StoredCall
    resending: bool

    def __post_init__(self) -> None:
        self._process = this_process()
        self._reference: Node | None = None
        self.request.project.leases.hold(self.stored.claim)
        self.request.note(self.stored)

    def finish(self, reference: Node | None = None, **outcome: Node) -> None:
        """A `reference` to the run's events is stored for the result, if the run takes it."""
        self._reference = reference
        self._end(State.DONE, "observed", outcome)

    def release(self, **changes: Any) -> None:
        # That a second send was refused says nothing about the first.
        if self.resending:
            self.doubt()
        else:
            self._end(State.RELEASED, "released", {"approval": "", **changes})

    def refused(self) -> None:
        """The provider said no, and would say so again to the same key."""
        self.release(needs_new_key=not self.stored.call.doubted)

    def doubt(self) -> None:
        self._end(State.IN_DOUBT, "in_doubt", {"last_sent_at": self.request.project.store.now()})

    def _end(self, state: str, action: str, changes: dict[str, Any]) -> None:
        if not self._process.is_inherited:
            self.request.project.write_or_keep_trying(partial(self._record, state, action, changes))

    def _record(self, state: str, action: str, changes: dict[str, Any]) -> None:
        request, project, held = self.request, self.request.project, self.stored
        try:
            fact = Fact(action=action, at=project.store.now(), run_id=request.run_id)
            ended = self._end_by_reference(fact, changes)
            if ended := ended or _end_attempt(project, held, state, fact, self._write, changes):
                self.stored = ended
                request.note(ended)
        finally:
            project.leases.drop(held.claim)

    def _end_by_reference(self, fact: Fact, outcome: dict[str, Any]) -> StoredCall | None:
        """Only with the event that it refers to. To a later attempt it would mean another value."""
        run, project = self.request.run, self.request.project
        if self._reference and run and not run.closed:
            with suppress(RunLostError):
                write = run.journal.commit
                if ended := move(
                    project, self.stored, State.DONE, fact, write, result=self._reference
                ):
                    return StoredCall(ended.claim, changed(ended.call, **outcome))
        return None

    def _write(self, puts: list[Put]) -> bool:
        """An outcome is recorded even if its run has ended or gone to another worker."""
        run = self.request.run
        if run and not run.closed:
            try:
                return self.request.write(puts)
            except RunLostError:
                pass
        return self.request.project.write(puts)


def _end_attempt(
    project: Project,
    held: StoredCall,
    state: str,
    fact: Fact,
    write: Write,
    changes: dict[str, Any],
) -> StoredCall | None:
    """Record how the attempt that `held` began ended."""
    stored: StoredCall | None = held
    while stored and held.call.provider_key in (stored.call.provider_key, stored.call.previous_key):
        ours = stored.claim.owner == held.claim.owner and stored.state in (
            State.RUNNING,
            State.IN_DOUBT,
        )
        if ours and state != State.DONE and stored.call.result is not UNSET:
            state = State.DONE  # an earlier attempt's late result came in meanwhile
        elif not ours:
            if state != State.DONE:
                return None
            log.warning(
                "Call %s returned after its doubt was settled. Check that its effect did not"
                " happen twice.",
                held.claim.id,
            )
        target = stored.state if not ours and stored.state == State.RUNNING else state
        told, how = (fact, write) if ours else (changed(fact, action="late_result"), None)
        if moved := move(project, stored, target, told, how, **changes):
            return moved
        claim = project.store.claim(held.claim.id)
        stored = StoredCall.of(claim) if claim else None
    return None
