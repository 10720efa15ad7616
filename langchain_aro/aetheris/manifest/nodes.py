"""Calling a remote node's function, for the runtime or for a graph that runs here."""

import inspect
import json
from collections.abc import Callable
from typing import Any

from langchain_core.runnables import Runnable, RunnableLambda
from pydantic_core import to_json

from langchain_aro import step
from langchain_aro.aetheris.client.runtime_tools import AetherisRuntimeContext
from langchain_aro.aetheris.errors import ManifestError

ContextOf = Callable[[dict[str, Any]], AetherisRuntimeContext]


def node_runnable(
    node_id: str,
    function: Callable[..., Any],
    context_of: ContextOf,
    complete: Callable[[dict[str, Any]], dict[str, Any]] = dict,
) -> Runnable[dict[str, Any], Any]:
    """A remote node's function as one journaled step, from a `NodeCall`'s members to plain JSON.

    `complete` adds the members that must stay out of the journal.
    """
    count = _argument_count(node_id, function)

    def arguments(call: dict[str, Any]) -> tuple[Any, ...]:
        call = complete(call)
        if count == 1:
            return (call,)
        return (call["input"], call["prior_results"], context_of(call))[:count]

    def run(call: dict[str, Any]) -> Any:
        return plain(function(*arguments(call)))

    async def arun(call: dict[str, Any]) -> Any:
        return plain(await function(*arguments(call)))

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


def plain(output: Any) -> Any:
    return json.loads(to_json(output, inf_nan_mode="strings"))
