"""Taking jobs in, giving each its turn, and handing them on when the server stops."""

import asyncio
import logging
import uuid
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from langgraph.types import Command
from starlette.applications import Starlette
from starlette.exceptions import HTTPException

from langchain_aro import ARORecorder
from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.aetheris.jobs.agents import Agent, Deferred
from langchain_aro.aetheris.jobs.history import Wait
from langchain_aro.aetheris.jobs.job import Job
from langchain_aro.aetheris.serving.access import Limits, time_to_stop
from langchain_aro.aetheris.serving.agent import Servable
from langchain_aro.aetheris.serving.wrapping import run_key
from langchain_aro.aetheris.wire import JOB_PREFIX, JobStatus
from langchain_aro.capture.hosting import HostedRuns, RunLostError, Submission
from langchain_aro.errors import ConflictError, ShutdownError, StoreError, UnsettledCallError
from langchain_aro.process.drivers import Async, run_async

logger = logging.getLogger("langchain_aro")

T = TypeVar("T")

MAX_BACKLOG = 2000
"""Jobs of one agent that a server holds, running or waiting their turn."""

_RETRY_SECONDS = 1.0


async def off_loop(work: Callable[..., T], *args: Any) -> T:
    """On the store's own threads: slow agents can fill the loop's."""
    return await Async().run(work, *args)


class JobQueue:
    """The jobs that one server holds. Each is on disk before it is accepted."""

    def __init__(
        self,
        agents: Mapping[str, Servable | Deferred],
        recorder: ARORecorder,
        limits: Limits,
    ) -> None:
        self._recorder, self._limits = recorder, limits
        self._deferred = {id: each for id, each in agents.items() if isinstance(each, Deferred)}
        self._agents = {
            id: Agent(id, each, recorder)
            for id, each in agents.items()
            if not isinstance(each, Deferred)
        }
        names = {(each.runs.project_name, each.name) for each in self._agents.values()}
        if len(names) < len(self._agents):
            raise AetherisError("Two agents are wrapped under one name. Give each its own.")
        self._turns = {id: asyncio.Semaphore(limits.max_concurrency) for id in agents}
        self._held: dict[str, set[asyncio.Task[None]]] = defaultdict(set)
        self._closing = asyncio.Event()

    @asynccontextmanager
    async def open(self, app: Starlette) -> AsyncIterator[None]:
        """Recovers jobs while it is open. What is unfinished at the end goes to the next server."""
        recoveries = {asyncio.create_task(self._recover(id)) for id in self._turns}
        try:
            yield
        finally:
            self._closing.set()
            tasks = recoveries.union(*self._held.values())
            await asyncio.wait(tasks, timeout=time_to_stop(app))
            for agent in list(self._agents.values()):
                await agent.hosted.drain(0)

    async def agent(self, id: str) -> Agent:
        if id in self._agents:
            return self._agents[id]
        if id not in self._deferred:
            raise HTTPException(404, "No agent has this id.")
        try:
            graph = await self._deferred[id].load()
        except AetherisError as error:
            raise HTTPException(503, f"Agent {id} is not ready. {error}") from None
        return self._agents.setdefault(id, Agent(id, graph, self._recorder))

    def job(self, id: str) -> Job:
        """This blocks."""
        agents = {(agent.runs, agent.name): agent for agent in list(self._agents.values())}
        stores = {runs for runs, _ in agents}
        if self._deferred:
            stores.add(HostedRuns(self._recorder.core))
        for runs in stores:
            if (run := runs.with_id(id)) is None:
                continue
            if agent := agents.get((runs, run.name)):
                return Job(agent, run)
            if any(run.name == JOB_PREFIX + each for each in self._deferred):
                raise HTTPException(503, "The agent of this job is not ready.")
        raise HTTPException(404, "No job has this id.")

    async def submit(self, agent: Agent, message: str, key: str | None) -> str:
        """The job's id, once it is on disk."""
        # A guard's scope is the run key alone, so two agents must not share one.
        key = run_key(f"{agent.id}/{key or uuid.uuid4()}")
        envelope = {"message": message, "metadata": {"agent_id": agent.id}}
        input, config, _ = agent.adapter.call_for(envelope, key)
        has_room = len(self._held[agent.id]) < MAX_BACKLOG
        if has_room and (submission := await agent.hosted.submit(input, config, message)):
            self._hold(agent, submission)
            return submission.run_id
        return await off_loop(_earlier_job, agent, key, message)

    async def signal(self, job_id: str, key: str, payload: dict[str, Any]) -> JobStatus:
        """End the pause that `key` names. The same signal again changes nothing."""
        while True:
            job = await off_loop(self.job, job_id)
            if (wait := await off_loop(_open_wait, job, key, payload)) is None:
                return job.status
            reply: Any = Command(resume={wait.interrupt_id: payload}) if wait.interrupt_id else None
            if submission := await job.agent.hosted.reply(job.run, reply):
                self._hold(job.agent, submission)
                return JobStatus.RUNNING
            if (await off_loop(self.job, job_id)).run.version == job.run.version:
                raise HTTPException(409, "The job did not take this signal.")

    async def finish(self, job_id: str) -> dict[str, Any]:
        """Give a failed job another attempt, which repeats no finished step. Gives the reply."""
        job = await off_loop(self.job, job_id)
        if job.agent.is_external:
            raise HTTPException(409, "This job's agent runs elsewhere. Give its external.url.")
        async with self._turns[job.agent.id]:
            outcome = await run_async(lambda driver: job.agent.hosted.resume(driver, job.run))
        return job.agent.adapter.reply_for(job.id, *outcome)

    def stop(self, job: Job) -> None:
        """This blocks. The job may be running on any server."""
        if not job.status.is_terminal:
            with suppress(ConflictError):
                job.run.abandon(by="job API", note="It was stopped through the job API.")
                return
        raise HTTPException(400, "The job has ended already.")

    def _hold(self, agent: Agent, submission: Submission) -> None:
        task = asyncio.create_task(self._carry_out(agent, submission))
        self._held[agent.id].add(task)
        task.add_done_callback(self._held[agent.id].discard)

    async def _carry_out(self, agent: Agent, submission: Submission) -> None:
        turn = self._turns[agent.id]
        must_wait = turn.locked()
        try:
            async with turn:
                if self._closing.is_set() or (must_wait and await off_loop(_is_lost, submission)):
                    return
                await submission.carry_out()
        except UnsettledCallError as error:
            logger.warning("Job %s is parked on call %s", submission.run_id, error.call_id)
        except (RunLostError, ShutdownError):
            logger.info("Job %s was stopped, or went to another server", submission.run_id)
        except Exception as error:
            logger.error("Job %s ended with %s", submission.run_id, type(error).__name__)

    async def _recover(self, id: str) -> None:
        has_warned = False
        while not self._closing.is_set():
            try:
                agent = await self.agent(id)
            except HTTPException as error:
                if not has_warned:
                    logger.warning("%s Trying again.", error.detail)
                has_warned = True
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), _RETRY_SECONDS)
                continue
            async with agent.hosted.durable.recovering(
                workers=self._limits.max_concurrency, drain_timeout=self._limits.shutdown_timeout
            ):
                await self._closing.wait()


def _is_lost(submission: Submission) -> bool:
    """In an outage the job goes ahead, or nothing would ever run it. Its writes are fenced."""
    with suppress(StoreError):
        return submission.drop_if_lost()
    return False


def _earlier_job(agent: Agent, key: str, message: str) -> str:
    run = agent.runs.with_key(agent.name, key)
    if run is None:
        busy = "This agent has too many unfinished jobs, so this one was not taken."
        raise HTTPException(429, busy, {"Retry-After": "1"})
    if run.is_erased:  # never advise a new key: the job's effects would repeat
        raise HTTPException(409, f"This key has had its job, {run.id}, which was erased.")
    if run.message() != message:
        raise HTTPException(
            409, "This Idempotency-Key was used for another message. Use a new one."
        )
    return run.id


def _open_wait(job: Job, key: str, payload: dict[str, Any]) -> Wait | None:
    """`None` if this very signal has been given before."""
    pending = job.history.pending if job.status is JobStatus.WAITING else []
    if wait := next((wait for wait in pending if wait.key == key), None):
        if wait.is_approval and not isinstance(payload.get("approved"), bool):
            raise HTTPException(400, 'An approval takes "approved": true or false in its payload.')
        return wait
    for wait in job.history.waits():
        if wait.key != key:
            continue
        if not wait.interrupt_id and job.status is not JobStatus.CANCELLED:
            return None
        is_same = job.run.was_answered_with(wait.interrupt_id, payload)
        if is_same:
            return None
        if is_same is not None:
            raise HTTPException(409, "This pause has had a signal with another payload.")
    raise HTTPException(400, f"The job is {job.status}, and does not wait on this correlation_key.")
