"""A copy of a tool, model or retriever for one call, with another body.

LangChain then runs the copy as it would the original, callbacks and all, and the user's object is
never changed.
"""

import inspect
import typing
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel

Method = Callable[..., Any]

_M = TypeVar("_M", bound=BaseModel)
_MARK = "_aro_call_copy"


def call_copy(original: _M, members: dict[str, Any], cls: type | None = None) -> _M:
    copy: _M = object.__new__(cls or type(original))
    object.__setattr__(copy, "__dict__", {**vars(original), **members, _MARK: True})
    for name in "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__":
        object.__setattr__(copy, name, getattr(original, name))
    return copy


def is_call_copy(thing: object) -> bool:
    return _MARK in getattr(thing, "__dict__", ())


def keep_caches(original: BaseModel, copy: BaseModel, members: Iterable[str]) -> None:
    """Give the original the cached properties that LangChain worked out on its copy."""
    own, its = vars(original), vars(copy)
    for name in set(its).difference(own, members, [_MARK]):
        own[name] = its[name]


def like(method: Callable[..., Any], replacement: Callable[..., Any]) -> Callable[..., Any]:
    """LangChain reads a body's signature to know what to inject."""
    function = getattr(method, "__func__", None)
    signature, hints = (
        _declared(function) if function else (inspect.signature(method), _hints(method))
    )
    vars(replacement).update(__signature__=signature, __wrapped__=method)
    replacement.__annotations__ = hints
    return replacement


@lru_cache(maxsize=512)
def _declared(function: Callable[..., Any]) -> tuple[inspect.Signature, dict[str, Any]]:
    signature = inspect.signature(function)
    parameters = list(signature.parameters.values())
    if parameters and parameters[0].kind is not inspect.Parameter.VAR_POSITIONAL:
        del parameters[0]
    return signature.replace(parameters=parameters), _hints(function)


def _hints(function: Callable[..., Any]) -> dict[str, Any]:
    """Only those that can ask for an injection, as LangChain resolves them again at each call."""
    try:
        hints = typing.get_type_hints(function, include_extras=True)
    except (NameError, TypeError):
        return dict(getattr(function, "__annotations__", {}))  # so that it fails there too
    return {
        name: hint
        for name, hint in hints.items()
        if hint is not Any and name not in ("return", "run_manager")
    }
