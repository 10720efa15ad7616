"""A run as the runtime's API shows a job. Everything here reads the store, and so blocks."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from langchain_aro.admin import lookup
from langchain_aro.aetheris.jobs.agents import Agent
from langchain_aro.aetheris.jobs.history import History
from langchain_aro.aetheris.wire import JobStatus
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.ledger.runs import timestamp
from langchain_aro.store import Claim, Kind, Query, State

_STATUSES = {
    "running": JobStatus.RUNNING,
    "crashed": JobStatus.RETRYING,
    "completed": JobStatus.COMPLETED,
    "failed": JobStatus.FAILED,
    "cancelled": JobStatus.CANCELLED,
    "abandoned": JobStatus.CANCELLED,
    "parked": JobStatus.PARKED,
}
_PAUSES = {
    "answer": JobStatus.WAITING,
    "doubt": JobStatus.PARKED,
    "approval": JobStatus.PARKED,
    "worker": JobStatus.RETRYING,
}
_UNFINISHED = (State.CRASHED, State.INTERRUPTED, State.PARKED)
_STORED_AS = {
    JobStatus.RETRYING: ("running", "crashed", "interrupted"),
    JobStatus.PARKED: ("parked", "interrupted"),
    JobStatus.WAITING: ("interrupted",),
    JobStatus.CANCELLED: ("cancelled", "abandoned", *_UNFINISHED),
}
_KILLS_WORKERS = "Its server died on each attempt. Find the cause, then call recover(), or stop it."


@dataclass
class Job:
    agent: Agent
    claim: Claim

    @property
    def id(self) -> str:
        return self.claim.run_id

    @cached_property
    def status(self) -> JobStatus:
        store = self.agent.project.store
        if self.claim.state in _UNFINISHED and record_in(self.claim, Run).erased:
            return JobStatus.CANCELLED  # nothing can resume it
        if self.claim.state == State.INTERRUPTED:
            return _PAUSES.get(lookup.waits_for(store, self.claim) or "", JobStatus.UNKNOWN)
        return _STATUSES.get(status_of(self.claim, store.now()), JobStatus.UNKNOWN)

    @cached_property
    def history(self) -> History:
        return History(self.agent, self.id)

    def summary(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "agent_id": self.agent.id,
            "goal": self.agent.goal_of(self.id),
            "status": self.status,
            "cursor": "",
            "retry_count": record_in(self.claim, Run).attempt - 1,
            "created_at": timestamp(self.claim.created_at),
            "updated_at": timestamp(self.claim.updated_at),
        }

    def details(self) -> dict[str, Any]:
        return self.summary() | self._outcome()

    def _outcome(self) -> dict[str, Any]:
        if self.status is JobStatus.COMPLETED:
            return self.agent.reply_of(self.id)
        if self.status is JobStatus.WAITING and self.history.pending:
            wait = self.history.pending[0]
            return {"wait_correlation_key": wait.key, "wait_node_id": wait.node_id}
        if self.status is JobStatus.FAILED:
            return {"error": self.history.error}
        if self.status is JobStatus.PARKED:
            if call_id := record_in(self.claim, Run).waiting_on:
                return {"error": self.history.error, "call_id": call_id}
            return {"error": _KILLS_WORKERS}
        return {}


def list_jobs(agent: Agent, status: JobStatus | None, limit: int) -> list[dict[str, Any]]:
    """Newest first."""
    states = status and _STORED_AS.get(status, (status.value,))
    query = Query(
        project=agent.project.name, kind=Kind.RUN, name=agent.name, states=states, limit=limit
    )
    jobs = (Job(agent, claim) for claim in lookup.paged(agent.project.store, query))
    chosen = (job for job in jobs if is_job(job.claim) and status in (None, job.status))
    return [job.summary() for job in islice(chosen, limit)]


def is_job(claim: Claim) -> bool:
    return record_in(claim, Run).wrapped
