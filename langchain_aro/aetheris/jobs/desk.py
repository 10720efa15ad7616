"""Taking jobs in, giving each its turn, and handing them on when the server stops."""

import asyncio
import logging
import uuid
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command
from starlette.exceptions import HTTPException

from langchain_aro.admin.decisions import Ledger
from langchain_aro.aetheris.blackbox import Servable
from langchain_aro.aetheris.durable import run_key
from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.aetheris.gate import Limits
from langchain_aro.aetheris.jobs.agents import Agent, Deferred, Ticket
from langchain_aro.aetheris.jobs.history import Wait
from langchain_aro.aetheris.jobs.job import Job, is_job
from langchain_aro.aetheris.wire import JOB_PREFIX, JobStatus
from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.hosting import Submission
from langchain_aro.capture.durable.interrupts import Interrupts
from langchain_aro.errors import ConflictError, StoreError, UnsettledCallError
from langchain_aro.journal.journal import RunLostError
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.process.drivers import Async
from langchain_aro.recorder import ARORecorder
from langchain_aro.store import Kind, Query

logger = logging.getLogger("langchain_aro")

T = TypeVar("T")

MAX_BACKLOG = 2000
"""Jobs of one agent that a server holds, running or waiting their turn."""

_RETRY_SECONDS = 1.0


async def off_loop(work: Callable[..., T], *args: Any) -> T:
    """On the store's own threads: slow agents can fill the loop's."""
    return await Async().run(work, *args)


class Desk:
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
        names = {(each.project.name, each.name) for each in self._agents.values()}
        if len(names) < len(self._agents):
            raise AetherisError("Two agents are wrapped under one name. Give each its own.")
        self._turns = {id: asyncio.Semaphore(limits.max_concurrency) for id in agents}
        self._held: dict[str, set[asyncio.Task[None]]] = defaultdict(set)
        self._closing = asyncio.Event()

    @asynccontextmanager
    async def open(self, _: object = None) -> AsyncIterator[None]:
        """Recovers jobs while it is open. What is unfinished at the end goes to the next server."""
        recoveries = {asyncio.create_task(self._recover(id)) for id in self._turns}
        try:
            yield
        finally:
            self._closing.set()
            tasks = recoveries.union(*self._held.values())
            await asyncio.wait(tasks, timeout=self._limits.shutdown_timeout)
            await off_loop(self._leave_runs)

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
        agents = list(self._agents.values())
        projects = {agent.project for agent in agents}
        if self._deferred:
            projects.add(self._recorder.core)
        for project in projects if id.isprintable() else ():
            for claim in project.store.claims(
                Query(project=project.name, kind=Kind.RUN, run_id=id)
            ):
                for agent in agents:
                    if (agent.project, agent.name) == (project, claim.name) and is_job(claim):
                        return Job(agent, claim)
                if any(claim.name == JOB_PREFIX + each for each in self._deferred):
                    raise HTTPException(503, "The agent of this job is not ready.")
        raise HTTPException(404, "No job has this id.")

    async def submit(self, agent: Agent, message: str, key: str | None) -> str:
        """The job's id, once it is on disk."""
        # A guard's scope is the run key alone, so two agents must not share one.
        key = run_key(f"{agent.id}/{key or uuid.uuid4()}")
        envelope = {"message": message, "metadata": {"agent_id": agent.id}}
        input, config, _ = agent.adapter.call_for(envelope, key)
        has_room, ticket = len(self._held[agent.id]) < MAX_BACKLOG, Ticket(goal=message)
        if has_room and (submission := await self._take(agent, input, config, ticket=ticket)):
            return submission.run_id
        return await off_loop(_earlier_job, agent, key, message)

    async def signal(self, job_id: str, key: str, payload: dict[str, Any]) -> JobStatus:
        """End the pause that `key` names. The same signal again changes nothing."""
        while True:
            job = await off_loop(self.job, job_id)
            if (wait := await off_loop(_open_wait, job, key, payload)) is None:
                return job.status
            config = await off_loop(_config_of, job)
            reply: Any = Command(resume={wait.interrupt_id: payload}) if wait.interrupt_id else None
            if config and await self._take(job.agent, reply, config, replying_to=job.claim):
                return JobStatus.RUNNING
            if (await off_loop(self.job, job_id)).claim.version == job.claim.version:
                raise HTTPException(409, "The job did not take this signal.")

    def stop(self, job: Job) -> None:
        """This blocks. The job may be running on any server."""
        if not job.status.is_terminal:
            with suppress(ConflictError):
                ledger, note = Ledger(job.agent.project), "It was stopped through the job API."
                ledger.abandon(job.id, by="job API", note=note, even_if_running=True)
                return
        raise HTTPException(400, "The job has ended already.")

    async def _take(
        self, agent: Agent, input: Any, config: RunnableConfig, **how: Any
    ) -> Submission | None:
        blocking = not await agent.adapter.agent.runs_async(config)
        submission = await agent.durable.asubmit(input, config, blocking=blocking, **how)
        if submission:
            task = asyncio.create_task(self._carry_out(agent, submission))
            self._held[agent.id].add(task)
            task.add_done_callback(self._held[agent.id].discard)
        return submission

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
        except RunLostError:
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
            async with agent.durable.recovering(workers=self._limits.max_concurrency):
                await self._closing.wait()

    def _leave_runs(self) -> None:
        for agent in self._agents.values():
            for run in list(agent.project.open_runs):
                if run.claim.name == agent.name:
                    run.record.recoveries = 0  # it has not killed this server
                    run.leave()


def _is_lost(submission: Submission) -> bool:
    """In an outage the job goes ahead, or nothing would ever run it. Its writes are fenced."""
    with suppress(StoreError):
        return submission.drop_if_lost()
    return False


def _earlier_job(agent: Agent, key: str, message: str) -> str:
    claim = agent.project.store.claim(agent.project.run_claim_id(agent.name, key))
    if claim is None:
        busy = "This agent has too many unfinished jobs, so this one was not taken."
        raise HTTPException(429, busy, {"Retry-After": "1"})
    if record_in(claim, Run).erased:  # never advise a new key: the job's effects would repeat
        raise HTTPException(409, f"This key has had its job, {claim.run_id}, which was erased.")
    if agent.goal_of(claim.run_id) != message:
        raise HTTPException(
            409, "This Idempotency-Key was used for another message. Use a new one."
        )
    return claim.run_id


def _config_of(job: Job) -> RunnableConfig | None:
    """`None` if the job has just ended."""
    settings = resume_data.load(job.agent.project.store, job.id, resume_data.Settings)
    config: RunnableConfig | None = resume_data.restored(settings.config, "config", job.id)
    return config


def _open_wait(job: Job, key: str, payload: dict[str, Any]) -> Wait | None:
    """`None` if this very signal has been given before."""
    pending = job.history.pending if job.status is JobStatus.WAITING else []
    if wait := next((wait for wait in pending if wait.key == key), None):
        if wait.is_approval and not isinstance(payload.get("approved"), bool):
            raise HTTPException(400, 'An approval takes "approved": true or false in its payload.')
        return wait
    answers = resume_data.load(job.agent.project.store, job.id, Interrupts).answers
    for wait in job.history.waits():
        if wait.key != key:
            continue
        if not wait.interrupt_id and job.status is not JobStatus.CANCELLED:
            return None
        if given := next((each for each in answers if wait.interrupt_id in each.ids), None):
            if not given.equals(payload):
                raise HTTPException(409, "This pause has had a signal with another payload.")
            return None
    raise HTTPException(400, f"The job is {job.status}, and does not wait on this correlation_key.")
