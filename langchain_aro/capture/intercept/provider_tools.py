"""Tools that a model's provider runs itself. A call that carries one which can act is an effect."""

from collections.abc import Iterator, Mapping
from typing import Any

from langchain_aro.capture.steps.safe_to_repeat import SafeTools, Safety, safety_of
from langchain_aro.errors import InDoubtError
from langchain_aro.ledger import calls

_RUN_BY_THE_CALLER = (
    "function", "custom", "namespace", "bash", "text_editor", "computer", "memory", "apply_patch",
    "local_shell",
)  # fmt: skip
_ONLY_READ_OR_COMPUTE = (
    "web_search", "web_fetch", "x_search", "google_search", "url_context", "file_search",
    "tool_search", "browser_search", "retrieval", "image_generation", "code_interpreter",
    "code_execution", "advisor",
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
    for server in _mappings(request.get("mcp_servers")):
        yield str(server.get("name") or "mcp")
    for tool in _mappings(request.get("tools")):
        yield from _names(tool)  # Gemini lists its servers inside a tool
        if _can_act(tool):
            label = tool.get("server_label") or tool.get("mcp_server_name") or tool.get("name")
            yield str(label or tool["type"])


def _can_act(tool: Mapping[str, Any]) -> bool:
    kind = tool.get("type")
    if not isinstance(kind, str) or kind == "object":  # a bare JSON schema describes a function
        return False
    if kind == "shell":  # it is hosted only if it is given a container
        return str((tool.get("environment") or {}).get("type")).startswith("container")
    return not kind.startswith((*_RUN_BY_THE_CALLER, *_ONLY_READ_OR_COMPUTE))


def _mappings(items: object) -> list[Mapping[str, Any]]:
    return [i for i in items if isinstance(i, Mapping)] if isinstance(items, list | tuple) else []


def was_refused(error: BaseException) -> bool:
    """Whether the provider turned the request down before the model began on it."""
    return getattr(error, "status_code", None) in (400, 401, 403, 404, 413, 422, 429)


def doubt_after(held: calls.HeldCall, error: BaseException) -> InDoubtError:
    """No retry or fallback may send such a call again, as its tool may have acted."""
    doubt = calls.in_doubt_error(held.entry, held.entry.claim.id)
    doubt.__cause__ = error
    return doubt
