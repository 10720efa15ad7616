"""Stored runs, as a server finds and shows them. All of this reads the store, and so blocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar

from langchain_core.runnables import RunnableConfig
from msgspec import UNSET

from langchain_aro.admin import lookup
from langchain_aro.admin.decisions import Ledger
from langchain_aro.artifact.signing.keys import Signer
from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.interrupts import Interrupts
from langchain_aro.journal.export import export_run
from langchain_aro.journal.stored import event_lines, latest_seal
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import PrivateRecord, Run, record_in
from langchain_aro.ledger.run_status import CLOSED
from langchain_aro.ledger.runs import timestamp
from langchain_aro.store import Claim, Kind, Query, State
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.table import ValueTable

_R = TypeVar("_R", bound=PrivateRecord)

Status = Literal["running", "retrying", "waiting", "parked", "completed", "failed", "cancelled"]
"""`retrying` needs a worker, `waiting` a reply, and `parked` a person's decision."""

_STATUSES: dict[str | None, Status] = {
    State.RUNNING: "running",
    State.CRASHED: "retrying",
    State.PARKED: "parked",
    State.COMPLETED: "completed",
    State.FAILED: "failed",
    # What an interrupted run waits for.
    "answer": "waiting",
    "doubt": "parked",
    "approval": "parked",
    "switch": "parked",
    "worker": "retrying",
}
_UNFINISHED = (State.CRASHED, State.INTERRUPTED, State.PARKED)
_STATES_OF: dict[str, tuple[str, ...]] = {
    "retrying": (State.RUNNING, State.CRASHED, State.INTERRUPTED),
    "waiting": (State.INTERRUPTED,),
    "parked": (State.PARKED, State.INTERRUPTED),
    "cancelled": (State.CANCELLED, *CLOSED, *_UNFINISHED),
}


class Ticket(PrivateRecord):
    """The message that a run was submitted with."""

    stored_as = "ticket"

    goal: str = ""


@dataclass(frozen=True)
class HostedRuns:
    """The wrapped runs of one recorder, whose `core` it takes. `name` is always a wrapper's."""

    _project: Project

    @property
    def project_name(self) -> str:
        return self._project.name

    @property
    def signer(self) -> Signer:
        return self._project.signer

    def with_id(self, run_id: str) -> "HostedRun | None":
        return next(self._matching(run_id=run_id), None) if run_id.isprintable() else None

    def with_key(self, name: str, key: str) -> "HostedRun | None":
        claim = self._project.store.claim(self._project.run_claim_id(name, key))
        return HostedRun(self._project, claim) if claim else None

    def with_label(self, name: str, key: str, value: str) -> list["HostedRun"]:
        """Those whose config's `metadata` had this entry, newest first."""
        return list(self._matching(name=name, labels=[self._project.label(key, value)]))

    def newest(self, name: str, status: str | None, page: int) -> Iterator["HostedRun"]:
        """All with this status, or with any, read a `page` at a time."""
        states = _STATES_OF.get(status, (status,)) if status else None
        runs = self._matching(name=name, states=states, limit=page)
        return (run for run in runs if status in (None, run.status))

    def redacted(self, value: Any) -> Any:
        """As plain JSON, and as an event would show it."""
        return ValueTable().readable(Encoder(self._project.redactor).encode(value))

    def _matching(self, **conditions: Any) -> Iterator["HostedRun"]:
        query = Query(project=self._project.name, kind=Kind.RUN, **conditions)
        runs = (HostedRun(self._project, c) for c in lookup.paged(self._project.store, query))
        return (run for run in runs if run._record.wrapped)


class HostedRun:
    """A stored run, as it stood when it was found. `version` changes whenever the run does."""

    def __init__(self, project: Project, claim: Claim) -> None:
        self._project, self._store, self._claim = project, project.store, claim
        self._record = record_in(claim, Run)
        self.id, self.name, self.version = claim.run_id, claim.name, claim.version
        self.created_at, self.updated_at = timestamp(claim.created_at), timestamp(claim.updated_at)
        self.attempt, self.is_erased = self._record.attempt, bool(self._record.erased)
        self.unsettled_call = self._record.waiting_on

    @cached_property
    def status(self) -> Status:
        """One that nothing can resume is `cancelled`, be it abandoned or erased."""
        if self.is_erased and self._claim.state in _UNFINISHED:
            return "cancelled"
        if self._claim.state == State.INTERRUPTED:
            return _STATUSES.get(lookup.waits_for(self._store, self._claim), "cancelled")
        return _STATUSES.get(status_of(self._claim, self._store.now()), "cancelled")

    def message(self) -> str:
        """What `submit` was given."""
        return self._load(Ticket).goal

    def output(self) -> Any:
        stored = self._load(resume_data.Outcome).output
        return None if stored is UNSET else restore(stored, lossy=True)

    def was_answered_with(self, interrupt_id: str, answer: Any) -> bool | None:
        """`None` if that interrupt has had no answer."""
        answers = self._load(Interrupts).answers
        return next((each.equals(answer) for each in answers if interrupt_id in each.ids), None)

    def event_lines(self) -> list[bytes]:
        return list(event_lines(self._store, self.id))

    def seal(self) -> bytes | None:
        return latest_seal(self._store, self._project.name, self.id)

    def export(self, path: Path) -> None:
        """Write its artifact, or raise `ConflictError` while it runs."""
        export_run(self._store, Ledger(self._project).seal_of(self.id), path)

    def abandon(self, *, by: str, note: str) -> None:
        """End it for good, on whichever worker it runs. `ConflictError` if it has ended."""
        Ledger(self._project).abandon(self.id, by=by, note=note, even_if_running=True)

    def _config(self) -> RunnableConfig | None:
        """`None` once it has completed."""
        config: RunnableConfig | None = self._load(resume_data.Settings).restored("config", self.id)
        return config

    def _input(self) -> Any:
        return resume_data.restored(self._load(resume_data.FirstRequest).input, "input", self.id)

    def _load(self, kind: type[_R]) -> _R:
        return resume_data.load(self._store, self.id, kind)
