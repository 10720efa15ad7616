"""A tool's arguments as a model sees them."""

import inspect
from collections.abc import Callable, Collection, Mapping
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.pydantic import get_fields

_NO_DEFAULT = object()


def body_of(tool: BaseTool) -> Callable[..., Any]:
    return getattr(tool, "func", None) or getattr(tool, "coroutine", None) or tool._run


class Parameters:
    def __init__(self, tool: BaseTool) -> None:
        schema = tool.tool_call_schema
        fields: Mapping[str, Any] = {} if isinstance(schema, dict) else get_fields(schema)
        self.names = list(fields or tool.args)
        self.is_closed = bool(fields) and not {"args", "kwargs"} & fields.keys()
        """Whether `names` are all the arguments that there can be."""
        self._declared = set(inspect.signature(body_of(tool)).parameters)
        self._validated = isinstance(tool.args_schema, type)
        full: Mapping[str, Any] = (
            get_fields(tool.args_schema) if isinstance(tool.args_schema, type) else {}
        )
        self._declared.update(full)
        self._aliased = {
            n for n, f in full.items() if f.alias or getattr(f, "validation_alias", None)
        }
        self._defaults = {name: field.default for name, field in fields.items()}

    def visible(
        self, args: tuple[Any, ...], kwargs: Mapping[str, Any], given: Any
    ) -> dict[str, Any]:
        """What the body is called with, less all that LangChain or LangGraph injected."""
        named = dict(zip(self.names or ["input"], args, strict=False))
        keys: Collection[str] = given if isinstance(given, dict) else ()
        return named | {k: v for k, v in kwargs.items() if self._is_visible(k, v, keys)}

    def _is_visible(self, name: str, value: Any, given: Collection[str]) -> bool:
        if name in self.names:
            return True
        # An extra argument counts, or two different calls would look alike.
        plain = not self._validated and isinstance(value, str | int | float)
        return name in given and (plain or name not in self._declared)

    def supplied(self, visible: Mapping[str, Any], given: Any) -> dict[str, Any]:
        """Without those that the schema filled in, which may differ each time."""
        if not isinstance(given, dict) or len(given) == 1 == len(visible):
            return dict(visible)
        return {k: v for k, v in visible.items() if k in given or k in self._aliased}

    def essential(self, supplied: Mapping[str, Any]) -> dict[str, Any]:
        """Spelling out a default asks for nothing different."""
        return {k: v for k, v in supplied.items() if not self._is_default(k, v)}

    def _is_default(self, name: str, value: Any) -> bool:
        default = self._defaults.get(name, _NO_DEFAULT)
        return (
            isinstance(default, str | int | float | None)
            and isinstance(value, str | int | float | None)
            and value == default
        )


def call_with(function: Callable[..., Any], arguments: Mapping[str, Any]) -> Any:
    """Give a function the arguments that it names, or all of them as one mapping."""
    parameters = inspect.signature(function).parameters
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
        return function(**arguments)
    if (
        len(parameters) == 1
        and parameters.keys() <= {"args", "arguments", "a", "_"} - arguments.keys()
    ):
        return function(dict(arguments))
    return function(**{name: value for name, value in arguments.items() if name in parameters})
