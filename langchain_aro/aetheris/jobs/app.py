"""The routes of the job API."""

import functools
import time
from collections.abc import Callable, Mapping
from typing import Any

from langchain_core.runnables import RunnableLambda
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from langchain_aro import ARORecorder
from langchain_aro.aetheris.client import ingest
from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.aetheris.jobs import views
from langchain_aro.aetheris.jobs.agents import AGENT_ID, Deferred
from langchain_aro.aetheris.jobs.job import Job, list_jobs
from langchain_aro.aetheris.jobs.queue import JobQueue, off_loop
from langchain_aro.aetheris.serving.access import Limits, build_app, json_response, read_json
from langchain_aro.aetheris.serving.agent import Servable
from langchain_aro.aetheris.serving.server import LOOPBACK, Server, run_app
from langchain_aro.aetheris.wire import FINISH_PATH, JobStatus, Message, Object, Text
from langchain_aro.recorder import default_recorder

_MOST_JOBS = 100


class _Submit(Message):
    """The body of a submission."""

    message: Text


class _Signal(Message):
    """The body of a signal."""

    correlation_key: Text
    payload: Object = {}


def serve_jobs(
    agents: Mapping[str, Servable | Deferred],
    *,
    port: int = 8080,
    host: str = LOOPBACK,
    block: bool = True,
    auth_token: str | None = None,
    limits: Limits | None = None,
    recorder: ARORecorder | None = None,
) -> Server:
    """Serve the job API for these agents, by id, and recover their unfinished jobs.

    Binding, tokens and limits are those of `serve()`.
    """
    app = jobs_app(agents, auth_token=auth_token, limits=limits, recorder=recorder)
    return run_app(app, host=host, port=port, block=block)


def jobs_app(
    agents: Mapping[str, Servable | Deferred],
    *,
    auth_token: str | None = None,
    limits: Limits | None = None,
    recorder: ARORecorder | None = None,
) -> Starlette:
    """Not for mounting: recovery runs in its lifespan, which a mounted app does not get."""
    for agent_id in agents:
        if not AGENT_ID.fullmatch(agent_id):
            raise AetherisError(f"Name an agent with letters, digits, '_' and '-': {agent_id!r}.")
    limits = limits or Limits()
    recorder = recorder or default_recorder()
    queue = JobQueue({ingest.AGENT_ID: RunnableLambda(_judge), **agents}, recorder, limits)
    app = build_app(
        _routes(queue),
        auth_token=auth_token,
        limits=limits,
        health_paths=["/api/health"],
        health_facts=lambda: {"service": "langchain-aro", "timestamp": int(time.time())},
    )
    app.router.lifespan_context = queue.open
    return app


def _judge(input: dict[str, str]) -> str:
    return ingest.judge(input["input"]).model_dump_json()


def _routes(queue: JobQueue) -> list[Route]:
    async def submit(request: Request) -> Response:
        agent = await queue.agent(request.path_params["id"])
        message = (await read_json(request, _Submit)).message
        job_id = await queue.submit(agent, message, request.headers.get("idempotency-key"))
        run = {"job_id": job_id, "run_id": job_id, "run_status": "created"}
        accepted = {"status": "accepted", "agent_id": agent.id, "job_id": job_id}
        return json_response(accepted | {"runtime_submission": run}, 202)

    async def listing(request: Request) -> Response:
        agent = await queue.agent(request.path_params["id"])
        status, limit = request.query_params.get("status"), request.query_params.get("limit", "20")
        if status and JobStatus(status) != status:
            raise HTTPException(400, f"status is one of: {', '.join(JobStatus)}.")
        if not (limit.isdecimal() and len(limit) < 10 and int(limit)):
            raise HTTPException(400, "limit is a whole number, 1 or more.")
        wanted = JobStatus(status) if status else None
        jobs = await off_loop(list_jobs, agent, wanted, min(int(limit), _MOST_JOBS))
        return json_response({"jobs": jobs, "total": len(jobs)})

    async def signal(request: Request) -> Response:
        job_id, sent = request.path_params["id"], await read_json(request, _Signal)
        status = await queue.signal(job_id, sent.correlation_key, sent.payload)
        return json_response({"job_id": job_id, "status": status, "message": "It has its signal."})

    async def finish(request: Request) -> Response:
        return json_response(await queue.finish(request.path_params["job_id"]))

    def stop(job: Job) -> dict[str, Any]:
        queue.stop(job)
        return {"job_id": job.id, "status": "cancelling", "message": "No further tool starts."}

    async def replay(request: Request) -> Response:
        node_id = request.query_params.get("step_node_id", "")
        return await show(functools.partial(views.replay, step_node_id=node_id), "", request)

    async def node(request: Request) -> Response:
        view = functools.partial(views.node, node_id=request.path_params["node_id"])
        return await show(view, "", request)

    async def agents_job(request: Request) -> Response:
        def details(job: Job) -> dict[str, Any]:
            if job.agent.id != request.path_params["agent_id"]:
                raise HTTPException(404, "This agent has no job with this id.")
            return job.details()

        return await show(details, "", request)

    async def show(view: Callable[[Job], Any], media_type: str, request: Request) -> Response:
        def respond() -> Response:
            body = view(queue.job(request.path_params["id"]))
            return Response(body, media_type=media_type) if media_type else json_response(body)

        return await off_loop(respond)

    def of_job(
        path: str, view: Callable[[Job], Any], method: str = "GET", media_type: str = ""
    ) -> Route:
        endpoint = functools.partial(show, view, media_type)
        return Route(f"/api/jobs/{{id}}{path}", endpoint, methods=[method])

    return [
        of_job("", Job.details),
        Route("/api/agents/{id}/message", submit, methods=["POST"]),
        Route("/api/agents/{id}/jobs", listing),
        Route("/api/jobs/{id}/signal", signal, methods=["POST"]),
        Route("/api/jobs/{id}/replay", replay),
        Route("/api/agents/{agent_id}/jobs/{id}", agents_job),
        Route("/api/jobs/{id}/nodes/{node_id}", node),
        of_job("/trace/page", views.trace_page, media_type="text/html"),
        of_job("/events", views.events),
        of_job("/trace", views.trace),
        of_job("/verify", views.verify),
        of_job("/report", views.report, media_type="text/html"),
        of_job("/export", views.export, "POST", "application/zip"),
        of_job("/stop", stop, "POST"),
        Route(FINISH_PATH, finish, methods=["PUT"]),
    ]
