"""Embedded mode: the runtime walks a manifest, and calls back for each remote node."""

import functools
from collections.abc import Iterable
from typing import NoReturn

from langchain_core.runnables import RunnableConfig
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from langchain_aro import ARORecorder
from langchain_aro.aetheris.client.runtime_tools import AetherisRuntimeContext
from langchain_aro.aetheris.errors import ManifestError
from langchain_aro.aetheris.manifest.model import EmbeddedAgentManifest
from langchain_aro.aetheris.manifest.nodes import node_runnable
from langchain_aro.aetheris.serving.access import Limits, build_app, json_response, read_json
from langchain_aro.aetheris.serving.route import finish_route
from langchain_aro.aetheris.serving.server import LOOPBACK, Server, run_app
from langchain_aro.aetheris.serving.wrapping import hosted, receipt_of, run_key
from langchain_aro.aetheris.wire import DEFAULT_URL, NodeCall
from langchain_aro.process.drivers import run_async
from langchain_aro.recorder import default_recorder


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
        node_id: hosted(node_runnable(node_id, call, context_of), recorder, manifest.name, safe)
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
        output, sealed = await run_async(
            lambda driver: nodes[node_id].answer(driver, call.model_dump(), config)
        )
        metadata = {"node_id": node_id, "output_node": manifest.output_node, **receipt_of(sealed)}
        return json_response({"output": output, "final": True, "metadata": metadata})

    async def finish(job_id: str) -> NoReturn:
        raise HTTPException(
            409,
            "The runtime runs a manifest's nodes, so its job cannot be finished here, and a new job"
            " runs every node again. `aro status` lists any node that is in doubt.",
        )

    routes = [
        finish_route(finish),
        Route("/aetheris/manifest", describe),
        Route("/aetheris/nodes/{node_id}/invoke", invoke, methods=["POST"]),
    ]
    return build_app(routes, auth_token=auth_token, limits=limits, agents=nodes.values())
