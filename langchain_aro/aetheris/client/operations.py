"""Each call of the runtime's job API, written once for the sync and the async client."""

import time
import uuid
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from langchain_aro.aetheris.client import job_state
from langchain_aro.aetheris.client.ingest import AGENT_ID, Source, pack
from langchain_aro.aetheris.client.job_state import JobState
from langchain_aro.aetheris.errors import (
    AetherisConnectionError,
    AetherisError,
    JobFailedError,
    JobTimeoutError,
)
from langchain_aro.aetheris.transport import Connection, path_of, segment
from langchain_aro.aetheris.wire import (
    FINISH_PATH,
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
_STABLE_KEYS = 4

J = TypeVar("J", bound=JobState)


class Operations(Generic[J]):
    """The calls of a client. `new_job` makes the kind of job that suits it."""

    def __init__(self, connection: Connection, new_job: Callable[..., J]) -> None:
        self._connection = connection
        self._new_job = new_job

    async def run(self, agent_id: str, message: str, *, idempotency_key: str | None = None) -> J:
        """Submit a job. The same `idempotency_key` again gives the same job, even a failed one."""
        if not message.strip():
            raise AetherisError(
                "The message is blank. The runtime would accept it, then fail. Give it some text."
            )
        key = idempotency_key or str(uuid.uuid4())
        path = path_of("agents", agent_id, "message")
        try:
            accepted = await self._connection.fetch(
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

    async def get_job(self, job_id: str) -> J:
        """A job's present state, with its output or its error once it has ended."""
        job = self._new_job(job_id, "", JobStatus.UNKNOWN)
        await self._refresh(job)
        return job

    async def list_jobs(
        self, agent_id: str, *, status: str | None = None, limit: int = 20
    ) -> list[J]:
        """Up to 100 of an agent's jobs, without their outputs."""
        query = urlencode({"limit": limit} | ({"status": status} if status else {}))
        path = f"{path_of('agents', agent_id, 'jobs')}?{query}"
        found = await self._connection.fetch(JobList, "GET", path)
        return [
            self._new_job(job.id, job.agent_id, job.status, job.goal, raw=job.model_dump())
            for job in found.jobs or ()
        ]

    async def events(self, job_id: str) -> list[JobEvent]:
        """The job's trail, oldest first."""
        path = path_of("jobs", job_id, "events")
        return (await self._connection.fetch(EventList, "GET", path)).events or []

    async def trace(self, job_id: str) -> dict[str, Any]:
        """The job's timeline and execution tree."""
        return await self._get(path_of("jobs", job_id, "trace"))

    async def replay(self, job_id: str, *, step_node_id: str = "") -> dict[str, Any]:
        """The job's state, rebuilt from its trail. Nothing runs."""
        query = f"?{urlencode({'step_node_id': step_node_id})}" if step_node_id else ""
        return await self._get(path_of("jobs", job_id, "replay") + query)

    async def verify(self, job_id: str) -> dict[str, Any]:
        """Digests that the runtime computes from the trail as it is now. They prove no past."""
        return await self._get(path_of("jobs", job_id, "verify"))

    async def signal_job(
        self, job_id: str, payload: Mapping[str, Any], *, correlation_key: str = ""
    ) -> None:
        """Continue a waiting job. The key defaults to the one that it waits on now."""
        key = correlation_key or job_state.awaited_key(await self.events(job_id))
        if not key:
            raise AetherisError(
                f"Job {job_id} has not paused, so nothing takes a signal. Wait until it pauses."
            )
        body = {"correlation_key": key, "payload": dict(payload)}
        await self._connection.request("POST", path_of("jobs", job_id, "signal"), body)

    async def finish_job(
        self, job_id: str, agent_url: str, *, token: str | None = None, timeout: float = 300.0
    ) -> dict[str, Any]:
        """Have an agent finish the run that it began for a job, and give the agent's reply.

        It never starts a run, so it is safe to repeat. `agent_url` is the agent's `external.url`,
        and `token` is the agent's. The runtime's own record of the job does not change.
        """
        path, driver = FINISH_PATH.format(job_id=segment(job_id)), self._connection.driver
        async with Connection(driver, agent_url, token, timeout, is_ours=True) as agent:
            return (await agent.fetch(Message, "PUT", path)).model_dump()

    async def stop(self, job_id: str) -> None:
        """Ask for a job to be cancelled. Only a runtime with a worker acts on it."""
        await self._connection.request("POST", path_of("jobs", job_id, "stop"))

    async def export(self, job_id: str) -> bytes:
        """The job's evidence ZIP."""
        path = path_of("jobs", job_id, "export")
        return (await self._connection.request("POST", path)).content

    async def login(self, username: str, password: str) -> str:
        """Get a token, and use it from now on. By default it lasts an hour."""
        body = {"username": username, "password": password}
        granted = await self._connection.fetch(Login, "POST", path_of("login"), body)
        self._connection.token = granted.token
        return granted.token

    async def health(self) -> bool:
        """Whether the runtime answers, and says that it is well."""
        try:
            return (await self._get(path_of("health"))).get("status") == "ok"
        except AetherisError:
            return False

    async def ingest(self, artifact: Source, *, agent_id: str = AGENT_ID) -> J:
        """Hand an artifact to the ingest agent. The job's `output` will be its verdict."""
        message = await self._connection.driver.call(lambda: pack(artifact))
        # Not the execution_hash that the file claims: the runtime compares only keys, so a forged
        # copy would be handed the verdict on the original.
        digest = sha256(message.encode()).hexdigest()
        # A key keeps its job for good, even one that failed because the ingest agent was down.
        for attempt in range(_STABLE_KEYS):
            key = f"{digest}.{attempt}" if attempt else digest
            job = await self.run(agent_id, message, idempotency_key=key)
            job = await self.get_job(job.id)
            if job.status is JobStatus.COMPLETED or not job.is_terminal:
                return job
        return await self.run(agent_id, message)

    async def close(self) -> None:
        await self._connection.close()

    async def _wait(self, job: J, timeout: float, poll_interval: float, output_node: str) -> J:
        deadline = time.monotonic() + timeout
        pause = _FIRST_POLL
        while True:
            await self._refresh(job, output_node)
            if job.status is JobStatus.COMPLETED:
                return job
            if job.is_terminal:
                raise JobFailedError(job.id, job.status, job.error)
            if (left := deadline - time.monotonic()) <= 0:
                raise JobTimeoutError(
                    f"Job {job.id} is still {job.status} after {timeout:g} s. {_advice_on(job)}"
                )
            pause = min(pause * 1.5, poll_interval)
            await self._connection.driver.sleep(min(pause, left))

    async def _refresh(self, job: JobState, output_node: str = "") -> None:
        record = await self._connection.fetch(JobRecord, "GET", path_of("jobs", job.id))
        output, metadata, error = None, dict[str, Any](), ""
        extra = record.model_extra or {}
        if "answer" in extra and not output_node:  # `aro serve` says it; the runtime does not
            output, metadata = extra.get("output"), extra.get("metadata") or {}
        elif record.status is JobStatus.COMPLETED:
            output, metadata = job_state.answer_of(await self.events(job.id), output_node)
        elif extra.get("error"):
            error = str(extra["error"])
        elif record.status.is_terminal:
            error = job_state.failure_of(await self.events(job.id))
        job.agent_id, job.goal, job.raw = record.agent_id, record.goal, record.model_dump()
        job.output, job.metadata, job.error, job.status = output, metadata, error, record.status

    async def _get(self, path: str) -> dict[str, Any]:
        return (await self._connection.fetch(Message, "GET", path)).model_dump()


def _advice_on(job: JobState) -> str:
    if job.error or job.is_waiting:
        return job.error or "It needs a signal."
    return (
        "You can wait again, but the runtime never ends a job that was running when it was killed."
        f" In that case, call client.finish_job({job.id!r}, agent_url) for the agent's answer."
    )
