"""Each call of the runtime's job API, as steps that a sync or an async client drives."""

import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from langchain_aro.aetheris import trail
from langchain_aro.aetheris.errors import (
    AetherisConnectionError,
    AetherisError,
    JobFailedError,
    JobTimeoutError,
)
from langchain_aro.aetheris.transport import Connection, Steps, path_of
from langchain_aro.aetheris.wire import (
    Accepted,
    EventList,
    JobEvent,
    JobList,
    JobRecord,
    JobStatus,
    Login,
    Message,
)

_FIRST_POLL = 0.01
_UNSUCCESSFUL = (JobStatus.FAILED, JobStatus.CANCELLED)


@dataclass
class JobState:
    """A job as last seen. `output` and `metadata` are its reply, and `error` why it failed."""

    id: str
    agent_id: str
    status: JobStatus
    goal: str = ""
    output: Any = None
    metadata: dict[str, Any] = field(default_factory=dict, repr=False)
    error: str = ""
    raw: dict[str, Any] = field(default_factory=dict, repr=False)

    @property
    def is_terminal(self) -> bool:
        return self.status is JobStatus.COMPLETED or self.status in _UNSUCCESSFUL

    @property
    def is_waiting(self) -> bool:
        return self.status in (JobStatus.WAITING, JobStatus.PARKED)


J = TypeVar("J", bound=JobState)


class Operations(Generic[J]):
    """`new_job` makes the kind of job that suits the client."""

    def __init__(self, connection: Connection, new_job: Callable[..., J]) -> None:
        self.connection = connection
        self._new_job = new_job

    def run(self, agent_id: str, message: str, *, idempotency_key: str | None = None) -> Steps[J]:
        """Submit a job. The same `idempotency_key` again gives the same job, even a failed one."""
        if not message.strip():
            raise AetherisError("The message is blank. The runtime would accept it, then fail.")
        key = idempotency_key or str(uuid.uuid4())
        path = path_of("agents", agent_id, "message")
        try:
            accepted = yield from self.connection.fetch(
                Accepted, "POST", path, {"message": message}, {"Idempotency-Key": key}
            )
        except AetherisConnectionError as error:
            if not error.sent:
                raise
            # Not retried here: the runtime can make two jobs of one key if both are in flight.
            raise AetherisConnectionError(
                f"{error} The job may exist. To find out, submit it again later with "
                f"idempotency_key={key!r}."
            ) from None
        return self._new_job(
            accepted.job_id, agent_id, JobStatus.PENDING, message, raw=accepted.model_dump()
        )

    def get_job(self, job_id: str) -> Steps[J]:
        """A job's present state, with its output or its error once it has ended."""
        job = self._new_job(job_id, "", JobStatus.UNKNOWN)
        yield from self._refresh(job)
        return job

    def list_jobs(
        self, agent_id: str, *, status: str | None = None, limit: int = 20
    ) -> Steps[list[J]]:
        """Up to 100 of an agent's jobs, without their outputs."""
        query = urlencode({"limit": limit} | ({"status": status} if status else {}))
        path = f"{path_of('agents', agent_id, 'jobs')}?{query}"
        found = yield from self.connection.fetch(JobList, "GET", path)
        return [
            self._new_job(job.id, job.agent_id, job.status, job.goal, raw=job.model_dump())
            for job in found.jobs or ()
        ]

    def wait(self, job: J, timeout: float, poll_interval: float, output_node: str) -> Steps[J]:
        deadline = time.monotonic() + timeout
        pause = _FIRST_POLL
        while True:
            yield from self._refresh(job, output_node)
            if job.status in _UNSUCCESSFUL:
                raise JobFailedError(job.id, job.status, job.error)
            if job.is_terminal:
                return job
            if (left := deadline - time.monotonic()) <= 0:
                advice = "It needs a signal." if job.is_waiting else "It goes on: wait again."
                advice = job.error or advice
                raise JobTimeoutError(
                    f"Job {job.id} is still {job.status} after {timeout:g} s. {advice}"
                )
            pause = min(pause * 1.5, poll_interval)
            yield min(pause, left)

    def events(self, job_id: str) -> Steps[list[JobEvent]]:
        """The job's trail, oldest first."""
        path = path_of("jobs", job_id, "events")
        return (yield from self.connection.fetch(EventList, "GET", path)).events or []

    def trace(self, job_id: str) -> Steps[dict[str, Any]]:
        """The job's timeline and execution tree."""
        return self._get(path_of("jobs", job_id, "trace"))

    def replay(self, job_id: str, *, step_node_id: str = "") -> Steps[dict[str, Any]]:
        """The job's state, rebuilt from its trail. Nothing runs."""
        query = f"?{urlencode({'step_node_id': step_node_id})}" if step_node_id else ""
        return self._get(path_of("jobs", job_id, "replay") + query)

    def verify(self, job_id: str) -> Steps[dict[str, Any]]:
        """Digests that the runtime computes from the trail as it is now. They prove no past."""
        return self._get(path_of("jobs", job_id, "verify"))

    def signal_job(
        self, job_id: str, payload: Mapping[str, Any], *, correlation_key: str = ""
    ) -> Steps[None]:
        """Continue a waiting job. The key defaults to the one that it waits on now."""
        key = correlation_key or trail.awaited_key((yield from self.events(job_id)))
        if not key:
            raise AetherisError(f"Job {job_id} has not paused, so nothing takes a signal.")
        body = {"correlation_key": key, "payload": dict(payload)}
        yield from self.connection.request("POST", path_of("jobs", job_id, "signal"), body)

    def stop(self, job_id: str) -> Steps[None]:
        """Ask for a job to be cancelled. Only a runtime with a worker acts on it."""
        yield from self.connection.request("POST", path_of("jobs", job_id, "stop"))

    def export(self, job_id: str) -> Steps[bytes]:
        """The job's evidence ZIP."""
        path = path_of("jobs", job_id, "export")
        return (yield from self.connection.request("POST", path)).content

    def login(self, username: str, password: str) -> Steps[str]:
        """Get a token, and use it from now on. By default it lasts an hour."""
        body = {"username": username, "password": password}
        granted = yield from self.connection.fetch(Login, "POST", path_of("login"), body)
        self.connection.token = granted.token
        return granted.token

    def health(self) -> Steps[bool]:
        """Whether the runtime answers, and says that it is well."""
        try:
            return (yield from self._get(path_of("health"))).get("status") == "ok"
        except AetherisError:
            return False

    def _refresh(self, job: JobState, output_node: str = "") -> Steps[None]:
        record = yield from self.connection.fetch(JobRecord, "GET", path_of("jobs", job.id))
        output, metadata, error = None, dict[str, Any](), ""
        extra = record.model_extra or {}
        if "answer" in extra and not output_node:  # `aro serve` says it; the runtime does not
            output, metadata = extra.get("output"), extra.get("metadata") or {}
        elif record.status is JobStatus.COMPLETED:
            output, metadata = trail.answer_of((yield from self.events(job.id)), output_node)
        elif extra.get("error"):
            error = str(extra["error"])
        elif record.status in _UNSUCCESSFUL:
            error = trail.failure_of((yield from self.events(job.id)))
        job.agent_id, job.goal, job.raw = record.agent_id, record.goal, record.model_dump()
        job.output, job.metadata, job.error, job.status = output, metadata, error, record.status

    def _get(self, path: str) -> Steps[dict[str, Any]]:
        return (yield from self.connection.fetch(Message, "GET", path)).model_dump()
