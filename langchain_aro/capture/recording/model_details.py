"""What is recorded about a model call. Its settings are an allowlist: the rest can hold secrets."""

from collections.abc import Mapping
from typing import Any

from langchain_core.outputs import LLMResult

_SETTINGS = frozenset({
    "frequency_penalty", "max_completion_tokens", "max_output_tokens", "max_tokens", "n",
    "parallel_tool_calls", "presence_penalty", "reasoning", "reasoning_effort", "response_format",
    "seed", "stop", "stop_sequences", "temperature", "thinking", "tool_choice", "tools", "top_k",
    "top_p",
})  # fmt: skip


def model_name(params: Mapping[str, Any], metadata: Mapping[str, Any]) -> str | None:
    name = metadata.get("ls_model_name") or params.get("model") or params.get("model_name")
    return name if isinstance(name, str) else None


def settings(params: Mapping[str, Any], metadata: Mapping[str, Any]) -> dict[str, Any]:
    found = {
        key: params[key] for key in sorted(params.keys() & _SETTINGS) if params[key] is not None
    }
    if (temperature := metadata.get("ls_temperature")) is not None:
        found.setdefault("temperature", temperature)
    return found


def replies(response: LLMResult) -> list[Any]:
    """A message or a text for each candidate."""
    candidates = response.generations[0] if response.generations else []
    return [getattr(candidate, "message", candidate.text) for candidate in candidates]


def usage(reply: object, response: LLMResult) -> dict[str, int]:
    counts: Mapping[str, Any] | None = getattr(reply, "usage_metadata", None)
    if counts:
        cached = (counts.get("input_token_details") or {}).get("cache_read")
        found = {key: counts.get(key) for key in ("input_tokens", "output_tokens", "total_tokens")}
        found["cached_tokens"] = cached
    elif isinstance(counts := (response.llm_output or {}).get("token_usage"), Mapping):
        found = {
            "input_tokens": counts.get("prompt_tokens"),
            "output_tokens": counts.get("completion_tokens"),
            "total_tokens": counts.get("total_tokens"),
        }
    else:
        return {}
    return {key: count for key, count in found.items() if type(count) is int and 0 <= count < 2**53}
