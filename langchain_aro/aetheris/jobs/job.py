"""A run as the runtime's API shows a job. Everything here reads the store, and so blocks."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from langchain_aro.aetheris.jobs.agents import Agent
from langchain_aro.aetheris.jobs.history import History
from langchain_aro.aetheris.wire import JobStatus
from langchain_aro.capture.hosting import HostedRun

_KILLS_WORKERS = "Its server died on each attempt. Find the cause, then call recover(), or stop it."


@dataclass
class Job:
    """A run of one of the served agents. The job's id is the run's."""

    agent: Agent
    run: HostedRun

    @property
    def id(self) -> str:
        return self.run.id

    @property
    def status(self) -> JobStatus:
        return JobStatus(self.run.status)

    @cached_property
    def history(self) -> History:
        return History(self.agent, self.run)

    def summary(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "agent_id": self.agent.id,
            "goal": self.run.message(),
            "status": self.status,
            "cursor": "",
            "retry_count": self.run.attempt - 1,
            "created_at": self.run.created_at,
            "updated_at": self.run.updated_at,
        }

    def details(self) -> dict[str, Any]:
        return self.summary() | self._outcome()

    def _outcome(self) -> dict[str, Any]:
        if self.status is JobStatus.COMPLETED:
            return self.agent.reply_of(self.run)
        if self.status is JobStatus.WAITING and self.history.pending:
            wait = self.history.pending[0]
            return {"wait_correlation_key": wait.key, "wait_node_id": wait.node_id}
        if self.status is JobStatus.FAILED:
            return {"error": self.history.error}
        if self.status is JobStatus.PARKED:
            if call_id := self.run.unsettled_call:
                return {"error": self.history.error, "call_id": call_id}
            return {"error": _KILLS_WORKERS}
        return {}


def list_jobs(agent: Agent, status: JobStatus | None, limit: int) -> list[dict[str, Any]]:
    """Newest first."""
    runs = agent.runs.newest(agent.name, status, page=limit)
    return [Job(agent, run).summary() for run in islice(runs, limit)]
