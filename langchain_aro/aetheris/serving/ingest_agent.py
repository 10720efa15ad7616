"""The agent that answers an ingest job with the verdict on its artifact."""

import asyncio
from typing import Any

from starlette.applications import Starlette

from langchain_aro.aetheris.client.ingest import judge
from langchain_aro.aetheris.evidence.keys import trusted
from langchain_aro.aetheris.serving.access import Limits, build_app
from langchain_aro.aetheris.serving.route import agent_route
from langchain_aro.aetheris.serving.server import LOOPBACK, Server, run_app
from langchain_aro.artifact.signing.trust import TrustedKeys


def serve_ingest(
    *,
    trusted_keys: TrustedKeys | None = None,
    port: int = 9003,
    host: str = LOOPBACK,
    block: bool = True,
    auth_token: str | None = None,
    limits: Limits | None = None,
) -> Server:
    """Serve the ingest agent. `trusted_keys` replaces the user's trusted list."""
    app = create_ingest_app(trusted_keys=trusted_keys, auth_token=auth_token, limits=limits)
    return run_app(app, host=host, port=port, block=block)


def create_ingest_app(
    *,
    trusted_keys: TrustedKeys | None = None,
    auth_token: str | None = None,
    limits: Limits | None = None,
) -> Starlette:
    """The ASGI app that `serve_ingest` runs. It keeps nothing: the job's trail is the record."""
    keys = None if trusted_keys is None else list(trusted(trusted_keys).values())

    async def answer(envelope: dict[str, Any]) -> dict[str, Any]:
        verdict = await asyncio.to_thread(judge, envelope["message"], keys)
        return {"answer": verdict.model_dump_json(), "final": True, "metadata": {}}

    return build_app([agent_route(answer)], auth_token=auth_token, limits=limits)
