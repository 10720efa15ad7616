"""Embedded mode: the runtime walks a manifest, and calls back for each remote node."""

import functools
import inspect
import json
from collections.abc import Callable, Iterable
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from langchain_aro.aetheris.bridge import AetherisRuntimeContext
from langchain_aro.aetheris.durable import DurableAgent, default_recorder, run_key
from langchain_aro.aetheris.errors import ManifestError
from langchain_aro.aetheris.gate import Limits, build_app, json_response, read_json
from langchain_aro.aetheris.manifest import EmbeddedAgentManifest
from langchain_aro.aetheris.server import LOOPBACK, Server, run_app
from langchain_aro.aetheris.wire import DEFAULT_URL, NodeCall
from langchain_aro.capture.step import step
from langchain_aro.recorder import ARORecorder

ContextOf = Callable[[dict[str, Any]], AetherisRuntimeContext]


def serve_embedded(
    manifest: EmbeddedAgentManifest,
    *,
    port: int = 9000,
    host: str = LOOPBACK,
    base_url: str = DEFAULT_URL,
    token: str | None = None,
    block: bool = True,
    auth_token: str | None = None,
    limits: Limits | None = None,
    recorder: ARORecorder | None = None,
    safe_to_repeat: Iterable[str] = (),
) -> Server:
    """Serve a manifest and its remote nodes. Each node runs once for a job.

    `base_url` and `token` are how a node calls the runtime; `auth_token` is how the runtime calls
    us. A node that raises, or dies midway, is in doubt unless its id is in `safe_to_repeat`.
    """
    app = create_embedded_app(
        manifest,
        base_url=base_url,
        token=token,
        auth_token=auth_token,
        limits=limits,
        recorder=recorder,
        safe_to_repeat=safe_to_repeat,
    )
    return run_app(app, host=host, port=port, block=block)


def create_embedded_app(
    manifest: EmbeddedAgentManifest,
    *,
    base_url: str = DEFAULT_URL,
    token: str | None = None,
    auth_token: str | None = None,
    limits: Limits | None = None,
    recorder: ARORecorder | None = None,
    safe_to_repeat: Iterable[str] = (),
) -> Starlette:
    """The ASGI app that `serve_embedded` runs, to mount in your own."""
    document = manifest.to_dict()
    for node in manifest.nodes.values():
        if node.kind == "remote_callable" and node.id not in manifest.callables:
            raise ManifestError(f"Node {node.id!r} has no function. Declare it with remote_node().")
    context_of = functools.partial(
        AetherisRuntimeContext.from_envelope, base_url=base_url, token=token
    )
    recorder = recorder or default_recorder()
    safe = [safe_to_repeat] if isinstance(safe_to_repeat, str) else list(safe_to_repeat)
    nodes = {
        node_id: DurableAgent(
            node_runnable(node_id, call, context_of), recorder, manifest.name, safe
        )
        for node_id, call in manifest.callables.items()
    }

    async def describe(request: Request) -> Response:
        return json_response(document)

    async def invoke(request: Request) -> Response:
        node_id = request.path_params["node_id"]
        if node_id not in nodes:
            raise HTTPException(404, "The manifest has no remote node with this id.")
        call = await read_json(request, NodeCall)
        call.node_id = node_id
        config = RunnableConfig(
            configurable={"run_key": run_key(f"{call.job_id}/{node_id}")},
            metadata={"aetheris_job_id": call.job_id, "aetheris_node_id": node_id},
        )
        output, receipt = await nodes[node_id].ainvoke(call.model_dump(), config)
        metadata = {"node_id": node_id, "output_node": manifest.output_node, **receipt}
        return json_response({"output": output, "final": True, "metadata": metadata})

    routes = [
        Route("/aetheris/manifest", describe),
        Route("/aetheris/nodes/{node_id}/invoke", invoke, methods=["POST"]),
    ]
    return build_app(routes, auth_token=auth_token, limits=limits)


def node_runnable(
    node_id: str, function: Callable[..., Any], context_of: ContextOf
) -> Runnable[dict[str, Any], Any]:
    """A remote node's function as one journaled step, from a `NodeCall`'s members to plain JSON."""
    count = _argument_count(node_id, function)

    def arguments(call: dict[str, Any]) -> tuple[Any, ...]:
        if count == 1:
            return (call,)
        return (call["input"], call["prior_results"], context_of(call))[:count]

    def run(call: dict[str, Any]) -> Any:
        return _plain(function(*arguments(call)))

    async def arun(call: dict[str, Any]) -> Any:
        return _plain(await function(*arguments(call)))

    is_async = any(map(inspect.iscoroutinefunction, (function, type(function).__call__)))
    return RunnableLambda(step(name=node_id)(arun if is_async else run), name=node_id)


def _argument_count(node_id: str, function: Callable[..., Any]) -> int:
    """The most that it takes of `(input, prior_results, context)`. One means the whole call."""
    if not callable(function):
        raise ManifestError(f"Node {node_id!r} needs a function, not {type(function).__name__}.")
    for count in (3, 2, 1, 0):
        try:
            inspect.signature(function).bind(*[None] * count)
        except TypeError:
            continue
        return count
    raise ManifestError(f"Node {node_id!r} must take at most (input, prior_results, context).")


def _plain(output: Any) -> Any:
    return json.loads(to_json(output, inf_nan_mode="strings"))
