"""The agents of a runtime's configuration file."""

import json
import logging
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import httpx
from langchain_core.runnables import Runnable

from langchain_aro.aetheris.errors import AetherisError, ConfigError, ManifestError
from langchain_aro.aetheris.jobs.agents import Deferred
from langchain_aro.aetheris.jobs.config_file import AgentBlock, load, read_capped
from langchain_aro.aetheris.manifest.graph import Models, Tools, Workflows, compile_manifest
from langchain_aro.aetheris.manifest.model import EmbeddedAgentManifest
from langchain_aro.aetheris.remote.agent import ExternalAgent
from langchain_aro.aetheris.remote.endpoint import Endpoint, Refusal, whole
from langchain_aro.artifact.files import StrPath

logger = logging.getLogger("langchain_aro")


@dataclass(frozen=True)
class Config:
    """What a configuration file asks to be served."""

    agents: dict[str, Runnable[Any, Any] | Deferred]
    port: int
    wants_auth: bool
    skipped: tuple[str, ...] = ()
    """The ids of the runtime's built-in agents, which only it can run."""


def read_config(
    path: StrPath,
    *,
    tools: Tools = (),
    models: Models | None = None,
    workflows: Workflows | None = None,
) -> Config:
    """Read a runtime's configuration, and log a warning for what the runtime reads differently.

    The other arguments are for the manifests of embedded agents.
    """
    compile = partial(compile_manifest, tools=tools, models=models, workflows=workflows)
    try:
        file = load(Path(path))
        agents = {
            id: _agent(each, f"{file.where}.{id}.external", compile)
            for id, each in file.agents.items()
        }
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from None
    for warning in file.warnings():
        logger.warning("%s: %s", path, warning)
    return Config(agents, file.api.port, file.api.middleware.auth, file.built_in)


def _agent(agent: AgentBlock, key: str, compile: Any) -> Runnable[Any, Any] | Deferred:
    given = agent.external
    has_manifest = given.manifest_path or given.manifest_url
    if has_manifest and given.mode != "embedded":
        raise ConfigError(f"{key}.mode must be embedded for an agent with a manifest. Set it.")
    if not (given.url or has_manifest):
        raise ConfigError(f"{key}.url is missing. Add the agent's URL.")
    label = "generic" if agent.type == "external_http" else agent.type
    options: dict[str, Any] = {
        "token_env": given.token_env or None,
        "timeout": given.timeout,
        "framework": given.framework.lower() or label,
        "deduplicates_for": given.deduplicates_for,
    }
    if given.mode == "blackbox":
        agent_id = given.agent_id if given.protocol == "sse_legacy" else None
        return ExternalAgent(
            given.url, protocol=given.protocol, agent_id=agent_id or None, **options
        )

    def graph_of(text: bytes) -> Runnable[Any, Any]:
        try:
            document = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise ManifestError(f"is not JSON ({error}). Write it with manifest.save().") from None
        service = Endpoint(given.url, **options) if given.url else None
        graph: Runnable[Any, Any] = compile(
            EmbeddedAgentManifest.from_dict(document), service=service
        )
        return graph

    if given.manifest_path:
        try:
            return graph_of(read_capped(Path(given.manifest_path)))
        except AetherisError as error:
            raise ConfigError(f"{key}.manifest_path: {given.manifest_path}: {error}") from None
    url = given.manifest_url or f"{given.url.rstrip('/')}/aetheris/manifest"

    async def fetch() -> Runnable[Any, Any]:
        return graph_of(await _get(Endpoint(url, **options)))

    return Deferred(fetch)


async def _get(endpoint: Endpoint) -> bytes:
    try:
        async with endpoint.request("GET", headers=endpoint.headers()) as response:
            if not response.is_success:
                raise Refusal(f"HTTP {response.status_code}")
            return await whole(endpoint.capped(response))
    except (httpx.RequestError, Refusal) as error:
        cause = error if isinstance(error, Refusal) else type(error).__name__
        raise ManifestError(f"Cannot get the manifest from {endpoint}: {cause}.") from None
