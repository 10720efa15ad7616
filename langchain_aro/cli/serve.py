"""`aro serve`."""

import os
from typing import Any

import click

from langchain_aro.cli.loading import load
from langchain_aro.errors import UsageError

_PARTS = ("tools", "models", "workflows")


@click.command()
@click.argument("agents", nargs=-1, metavar="[MODULE:AGENT]...")
@click.option("--config", metavar="FILE", help="An Aetheris config, whose agents are served.")
@click.option(
    "--using",
    metavar="MODULE",
    help="The module that defines the `tools`, `models` and `workflows` of manifests."
    " Default: the manifest's own module.",
)
@click.option(
    "--host",
    default="127.0.0.1",
    help="The address to listen on. Any but loopback needs $ARO_SERVE_TOKEN.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), help="Default: the config's api.port, or else 8080."
)
@click.option(
    "--store",
    metavar="PATH|URL",
    help="The store. Default: $ARO_STORE, or else .aro in the working directory.",
)
@click.option("--project", metavar="NAME", help="The project that jobs are recorded under.")
def serve(
    agents: tuple[str, ...],
    config: str | None,
    using: str | None,
    host: str,
    port: int | None,
    store: str | None,
    project: str | None,
) -> None:
    """Serve the Aetheris job API, with no runtime.

    A Python agent's id is its attribute's name. Write ID=MODULE:AGENT for another.
    """
    try:
        from langchain_aro.aetheris import read_config, serve_jobs
    except ModuleNotFoundError as error:
        raise UsageError(str(error)) from None
    from langchain_aro.aetheris.serving.access import TOKEN_VARIABLE
    from langchain_aro.guarding import DEFAULT_PROJECT
    from langchain_aro.recorder import ARORecorder

    if not (agents or config):
        raise click.UsageError("Give --config FILE, or an agent as MODULE:AGENT.")
    served: dict[str, Any] = {}
    if config:
        found = read_config(config, **(_parts_in(using) if using else {}))
        if found.wants_auth and TOKEN_VARIABLE not in os.environ:
            raise UsageError(
                f"{config}: api.middleware.auth is true, but there is no login here. Set"
                f" {TOKEN_VARIABLE} to the token that callers must send."
            )
        served |= found.agents
        port = found.port if port is None else port
    for given in agents:
        agent_id, _, name = given.rpartition("=")
        agent_id = agent_id or name.partition(":")[2]
        if agent_id in served:
            raise UsageError(f"Two agents have the id {agent_id}. Write ID={name} for this one.")
        served[agent_id] = _agent(name, using)
    recorder = ARORecorder(project or DEFAULT_PROJECT, store=store) if project or store else None
    if recorder and (own := [id for id, agent in served.items() if _has_recorder(agent)]):
        raise UsageError(f"{own[0]} has a recorder of its own. Give the store and project to that.")
    serve_jobs(served, host=host, port=8080 if port is None else port, recorder=recorder)


def _agent(name: str, using: str | None) -> Any:
    from langchain_aro.aetheris.manifest.graph import compile_manifest
    from langchain_aro.aetheris.manifest.model import EmbeddedAgentManifest

    found = load(name)
    if isinstance(found, EmbeddedAgentManifest):
        return compile_manifest(found, **_parts_in(using or name.partition(":")[0]))
    if isinstance(found, type) or not hasattr(found, "invoke"):
        raise UsageError(
            f"{name} is a {type(found).__name__}. Name a Runnable, a compiled graph, an adapter"
            " or a manifest."
        )
    return found


def _has_recorder(agent: object) -> bool:
    from langchain_aro import DurableRunnable
    from langchain_aro.aetheris.serving.adapters import AetherisLangChainAdapter

    return isinstance(agent, DurableRunnable | AetherisLangChainAdapter)


def _parts_in(module: str) -> dict[str, Any]:
    members = load(f"{module}:__dict__")
    return {part: members[part] for part in _PARTS if part in members}
