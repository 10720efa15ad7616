"""Black-box mode: the runtime sends a message, and an agent answers it."""

from collections.abc import Iterable
from typing import Any, TypedDict, Unpack

from starlette.applications import Starlette

from langchain_aro import ARORecorder
from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.aetheris.serving.access import Limits, build_app
from langchain_aro.aetheris.serving.adapters import (
    AetherisLangChainAdapter,
    AetherisLangGraphAdapter,
    MessageFactory,
    ThreadId,
    state_keys,
)
from langchain_aro.aetheris.serving.route import agent_route, finish_route
from langchain_aro.aetheris.serving.server import LOOPBACK, Server, run_app
from langchain_aro.aetheris.serving.wrapping import Invokable, as_runnable

Servable = Invokable | AetherisLangChainAdapter


class AdapterOptions(TypedDict, total=False):
    """The keyword arguments of `AetherisLangGraphAdapter`."""

    input_key: str
    output_key: str
    message_factory: MessageFactory | None
    recorder: ARORecorder | None
    name: str | None
    safe_to_repeat: Iterable[str]
    thread_id: ThreadId | None


def serve(
    runnable: Servable,
    *,
    port: int = 9000,
    host: str = LOOPBACK,
    block: bool = True,
    auth_token: str | None = None,
    limits: Limits | None = None,
    **options: Unpack[AdapterOptions],
) -> Server:
    """Serve a chain, an `AgentExecutor` or a graph to the runtime, over JSON and `sse_legacy`.

    Any `host` but loopback needs `auth_token`, or `ARO_SERVE_TOKEN`. With `block=False` the server
    runs in a thread, until its `stop()`.
    """
    app = create_app(runnable, auth_token=auth_token, limits=limits, **options)
    return run_app(app, host=host, port=port, block=block)


def create_app(
    runnable: Servable,
    *,
    auth_token: str | None = None,
    limits: Limits | None = None,
    **options: Unpack[AdapterOptions],
) -> Starlette:
    """The ASGI app that `serve` runs, to mount in your own."""
    adapter = adapter_for(runnable, **options)
    routes = [agent_route(adapter.ainvoke), finish_route(adapter.afinish_job)]
    return build_app(routes, auth_token=auth_token, limits=limits, agents=[adapter.agent])


def adapter_for(runnable: Servable, **options: Unpack[AdapterOptions]) -> AetherisLangChainAdapter:
    """The adapter whose defaults suit this runnable."""
    if isinstance(runnable, AetherisLangChainAdapter):
        if options:
            raise AetherisError(f"Give {min(options)} to the adapter, not to the server.")
        return runnable
    runnable = as_runnable(runnable)
    keys = state_keys(runnable)
    if keys is not None and "messages" not in keys and "input" in keys:
        options = {"input_key": "input", "output_key": "output", **options}
    if keys is not None or options.get("message_factory") or options.get("input_key") == "messages":
        return AetherisLangGraphAdapter(runnable, **options)
    rest: dict[str, Any] = {k: v for k, v in options.items() if k != "message_factory"}
    return AetherisLangChainAdapter(runnable, **rest)
