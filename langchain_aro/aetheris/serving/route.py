"""The routes of a black-box agent: one that answers a job, and one that finishes a failed one."""

from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from langchain_aro.aetheris.serving.access import json_response, read_json
from langchain_aro.aetheris.sse import event_stream
from langchain_aro.aetheris.wire import FINISH_PATH, Envelope

_SSE = "text/event-stream"
_HEADERS = {
    "idempotency_key": "idempotency-key",
    "job_id": "x-aetheris-job-id",
    "agent_id": "x-aetheris-agent-id",
    "framework": "x-aetheris-framework",
}


def agent_route(answer: Callable[[dict[str, Any]], Awaitable[dict[str, Any]]]) -> Route:
    """Posts to any path are answered, since the runtime uses `external.url` as it is written."""

    async def respond(request: Request) -> Response:
        envelope = await read_json(request, Envelope)
        # `sse_legacy` sends these only as headers.
        sent = {name: request.headers.get(header) for name, header in _HEADERS.items()}
        envelope.metadata |= {name: value for name, value in sent.items() if value}
        reply = await answer(envelope.model_dump())
        if _SSE in request.headers.get("accept", ""):
            # Sent whole: the protocol cannot take back a token, nor report a failure after one.
            return Response(event_stream(reply["answer"]), media_type=_SSE)
        return json_response(reply)

    return Route("/{path:path}", respond, methods=["POST"])


def finish_route(finish: Callable[[str], Awaitable[dict[str, Any]]]) -> Route:
    """It is found under any path, as the agent is."""

    async def respond(request: Request) -> Response:
        return json_response(await finish(request.path_params["job_id"]))

    return Route("/{path:path}" + FINISH_PATH.removeprefix("/"), respond, methods=["PUT"])
