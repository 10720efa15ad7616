"""Tools that a model's provider runs itself. A call that carries one which can act is an effect."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from langchain_aro.capture.steps.safe_to_repeat import SafeTools, Safety, name_of, safety_of
from langchain_aro.capture.upstream import copies
from langchain_aro.errors import InDoubtError
from langchain_aro.ledger import calls

_Model = TypeVar("_Model", bound=BaseModel)

_RUN_BY_THE_CALLER = (
    "function", "custom", "namespace", "bash", "text_editor", "computer", "memory", "apply_patch",
    "local_shell",
)  # fmt: skip
_ONLY_READ_OR_COMPUTE = (
    "web_search", "web_fetch", "x_search", "google_search", "url_context", "file_search",
    "tool_search", "browser_search", "retrieval", "image_generation", "code_interpreter",
    "code_execution", "advisor",
)  # fmt: skip
_REFUSALS = (400, 401, 403, 404, 413, 422, 429)
_BEFORE_SENDING = ("ConnectError", "ConnectTimeout", "PoolTimeout")
"""By name, as the providers' clients are built on different forks of httpx."""
_CLIENTS = (
    "root_client", "root_async_client", "client", "async_client", "_client", "_async_client",
)  # fmt: skip


def acting_tools(model: Any, options: Mapping[str, Any], declared: SafeTools) -> list[str]:
    """The names of those that are not declared safe. One of an unknown type counts."""
    fields = vars(model)
    sources = (
        options,
        options.get("extra_body"),
        fields,
        *map(fields.get, ("model_kwargs", "extra_body")),
    )
    names = {name for source in sources if isinstance(source, Mapping) for name in _names(source)}
    return sorted(name for name in names if safety_of(name, declared) == Safety.UNSAFE)


def _names(request: Mapping[str, Any]) -> Iterator[str]:
    yield from map(name_of, _mappings(request.get("mcp_servers") or request.get("mcpServers")))
    for tool in _mappings(request.get("tools")):
        yield from _names(tool)  # Gemini lists its servers inside a tool
        if _can_act(tool):
            yield name_of(tool)


def _can_act(tool: Mapping[str, Any]) -> bool:
    kind = tool.get("type")
    if not isinstance(kind, str) or kind == "object":  # a bare JSON schema describes a function
        return False
    if kind == "shell":  # it is hosted only if it is given a container
        return str((tool.get("environment") or {}).get("type")).startswith("container")
    return not kind.startswith((*_RUN_BY_THE_CALLER, *_ONLY_READ_OR_COMPUTE))


def _mappings(items: object) -> list[Mapping[str, Any]]:
    return [i for i in items if isinstance(i, Mapping)] if isinstance(items, list | tuple) else []


def sending_once(model: _Model) -> _Model:
    """A copy whose client does not send a request again after a timeout or a server's error."""
    clients = {name: _without_retries(getattr(model, name, None)) for name in _CLIENTS}
    members = {name: client for name, client in clients.items() if client is not None}
    if "max_retries" in vars(model):
        # Google's client counts attempts, and takes 0 for its default.
        is_googles = any(c.__module__.startswith("langchain_google") for c in type(model).__mro__)
        members["max_retries"] = 1 if is_googles else 0
    return copies.call_copy(model, members)


def _without_retries(client: Any) -> Any:
    """For a client in the style of OpenAI's, or a part of one such as `chat.completions`."""
    if hasattr(client, "with_options") and hasattr(client, "max_retries"):
        return client.with_options(max_retries=0)
    whole = getattr(client, "_client", None)
    if hasattr(client, "with_raw_response") and hasattr(whole, "with_options"):
        return type(client)(_without_retries(whole))
    return None


def was_refused(error: BaseException) -> bool:
    """Whether the request never reached the provider, or was turned down before the model began."""
    cause: BaseException | None = error
    while cause is not None and type(cause).__name__ not in _BEFORE_SENDING:
        cause = cause.__cause__
    return cause is not None or getattr(error, "status_code", None) in _REFUSALS


def doubt_after(held: calls.HeldCall, error: BaseException) -> InDoubtError:
    """No retry or fallback may send such a call again, as its tool may have acted."""
    doubt = calls.in_doubt_error(held.stored, held.stored.claim.id)
    doubt.__cause__ = error
    return doubt
