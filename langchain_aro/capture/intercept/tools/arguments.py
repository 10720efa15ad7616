"""A tool's arguments as a model sees them."""

import inspect
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cached_property, partial
from operator import itemgetter
from types import FunctionType
from typing import Any
from weakref import WeakKeyDictionary

from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, Tool
from langchain_core.utils.pydantic import get_fields
from pydantic import PydanticUserError, TypeAdapter, ValidationError

from langchain_aro.capture.intercept.tools.json_schema import JsonSchema
from langchain_aro.capture.intercept.tools.reads_config import reads_config
from langchain_aro.capture.upstream import bodies
from langchain_aro.errors import UsageError
from langchain_aro.values.types import hints_of

_NO_DEFAULT = object()
_PLAIN = str | int | float
_SCALAR = _PLAIN | None
_MAPPING_NAMES = ("args", "arguments", "kwargs", "kw", "params", "inputs", "a", "d", "x", "_")
_MAPPING_TYPE = re.compile(r"(?:dict|Dict|Mapping)\b")
_signatures: WeakKeyDictionary[object, Mapping[str, inspect.Parameter]] = WeakKeyDictionary()


def body_of(tool: BaseTool) -> Callable[..., Any]:
    return getattr(tool, "func", None) or getattr(tool, "coroutine", None) or bodies.run_of(tool)


def _bodies_of(tool: BaseTool) -> list[Callable[..., Any]]:
    functions = [each for name in ("func", "coroutine") if (each := getattr(tool, name, None))]
    return functions or [bodies.run_of(tool), bodies.arun_of(tool)]


class Parameters:
    """What a tool's schema and body say of its arguments."""

    def __init__(self, tool: BaseTool) -> None:
        schema = tool.tool_call_schema
        fields: Mapping[str, Any] = {}
        if isinstance(schema, dict) or (isinstance(tool, Tool) and not tool.args_schema):
            self.names = list(tool.args)
        else:
            # A schema that is inferred from `_run` may list the config, which no model gives.
            hints = {} if tool.args_schema else hints_of(bodies.run_of(tool))
            fields = {n: f for n, f in get_fields(schema).items() if hints.get(n) != RunnableConfig}
            self.names = list(fields)
        self.is_closed = bool(fields) and not {"args", "kwargs"} & fields.keys()
        """Whether `names` are all the arguments that there can be."""
        self._declared = set(inspect.signature(body_of(tool)).parameters)
        self._validated = isinstance(tool.args_schema, type)
        full: Mapping[str, Any] = (
            get_fields(tool.args_schema) if isinstance(tool.args_schema, type) else {}
        )
        self._declared.update(full)
        optional = {n: f for n, f in full.items() if n in fields and not _is_required_field(f)}
        self._fillable = {
            name
            for name, field in optional.items()
            if field.alias in (None, name) and not getattr(field, "validation_alias", None)
        }
        self._defaults = {name: field.default for name, field in fields.items()}
        self._fixed_defaults = {
            name: field.default for name, field in optional.items() if field.default_factory is None
        }
        self._tool, self._bodies, self._fields = tool.name, _bodies_of(tool), fields
        self.schema = JsonSchema(schema) if isinstance(schema, dict) else None
        if self.schema:
            self._fixed_defaults = self.schema.defaults
            self._fillable = set(self.schema.defaults)

    @cached_property
    def reads_config(self) -> bool:
        """Not asked before the first call, as a helper may be defined below the tool."""
        return any(map(reads_config, self._bodies))

    def typed(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """Another tool's arguments as this one would have got them, with its defaults."""
        typed = self.with_defaults(self.schema.coerced(arguments) if self.schema else arguments)
        for name in arguments.keys() & self._fields.keys():
            with suppress(ValidationError, PydanticUserError):  # then no call had such a value
                typed[name] = TypeAdapter(self._fields[name].annotation).validate_python(
                    typed[name]
                )
        return typed

    def check(self, option: str, function: Callable[..., Any], also: Collection[str] = ()) -> None:
        """Refuse a function that `call_with` could not call, long before it is needed."""
        advice = (
            f"{option}= takes any arguments of {self._tool} by name ({', '.join(self.names)}),"
            " or **kwargs, or all of them as one mapping named `args`."
        )
        try:
            if _takes_mapping(function, self.names):
                return
            parameters = inspect.signature(function).parameters.values()
        except ValueError:
            raise UsageError(f"{function!r} has no signature to go by. {advice}") from None
        has_keywords = any(each.kind is each.VAR_KEYWORD for each in parameters)
        for each in parameters:
            is_unnamed = each.kind is each.POSITIONAL_ONLY or (
                each.kind is each.VAR_POSITIONAL and not has_keywords
            )
            is_unknown = (
                _is_required(each) and self.is_closed and each.name not in (*self.names, *also)
            )
            if is_unnamed or is_unknown:
                raise UsageError(f"Nothing can be given to the parameter `{each.name}`. {advice}")

    def with_defaults(self, supplied: Mapping[str, Any]) -> dict[str, Any]:
        return {**self._fixed_defaults, **supplied}

    def visible(
        self, args: tuple[Any, ...], kwargs: Mapping[str, Any], given: Any
    ) -> dict[str, Any]:
        """What the body is called with, less all that LangChain or LangGraph injected."""
        named = dict(zip(self.names or ["input"], args, strict=False))
        keys: Collection[str] = given if isinstance(given, dict) else ()
        for name, value in kwargs.items():
            if name in self.names or (name in keys and self._is_extra(name, value)):
                named[name] = value
        return named

    def _is_extra(self, name: str, value: Any) -> bool:
        """An extra argument counts, or two different calls would look alike."""
        plain = not self._validated and isinstance(value, _PLAIN)
        return plain or name not in self._declared

    def supplied(self, visible: Mapping[str, Any], given: Any) -> dict[str, Any]:
        """Without those that the schema filled in, which may differ each time."""
        if not isinstance(given, dict):
            return dict(visible)
        return {k: v for k, v in visible.items() if k in given or k not in self._fillable}

    def essential(self, supplied: Mapping[str, Any]) -> dict[str, Any]:
        """Spelling out a default asks for nothing different."""
        return {k: v for k, v in supplied.items() if not self._is_default(k, v)}

    def _is_default(self, name: str, value: Any) -> bool:
        default = self._defaults.get(name, _NO_DEFAULT)
        return isinstance(default, _SCALAR) and isinstance(value, _SCALAR) and value == default


def call_with(function: Callable[..., Any], arguments: Mapping[str, Any]) -> Any:
    """Give a function the arguments that it names, or all of them as one mapping."""
    if _takes_mapping(function, arguments):
        return function(dict(arguments))
    parameters = _signature_of(function)
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
        return function(**arguments)
    return function(**{name: value for name, value in arguments.items() if name in parameters})


def parameters_of(function: Callable[..., Any]) -> Collection[str]:
    """The names that a function which has passed `Parameters.check` asks for."""
    return () if isinstance(function, itemgetter) else _signature_of(function)


def _signature_of(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    """A guard's functions are called with every call, and reading a signature is slow."""
    if not isinstance(function, FunctionType | partial):  # it may have no hash
        return inspect.signature(function).parameters
    if function not in _signatures:
        _signatures[function] = inspect.signature(function).parameters
    return _signatures[function]


def _takes_mapping(function: Callable[..., Any], names: Collection[str]) -> bool:
    """Only by a telling name: a misspelt `order_id` must not quietly get all the arguments."""
    if isinstance(function, itemgetter):
        return True
    parameters = list(_signature_of(function).values())
    if not parameters or any(_is_required(other) for other in parameters[1:]):
        return False
    first = parameters[0]
    is_mapping = first.name in _MAPPING_NAMES or _MAPPING_TYPE.match(_annotation(first))
    is_positional = first.kind in (first.POSITIONAL_ONLY, first.POSITIONAL_OR_KEYWORD)
    return bool(is_mapping) and is_positional and _is_required(first) and first.name not in names


def _is_required_field(field: Any) -> bool:
    return bool(field.is_required() if hasattr(field, "is_required") else field.required)


def _is_required(parameter: inspect.Parameter) -> bool:
    is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    return parameter.default is parameter.empty and not is_variadic


def _annotation(parameter: inspect.Parameter) -> str:
    return str(getattr(parameter.annotation, "__name__", parameter.annotation))
