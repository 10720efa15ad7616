"""Typing and checking the arguments of a tool that has a JSON schema, as MCP tools do.

LangChain passes such arguments on as they come, where pydantic would coerce or refuse them.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from enum import Enum, auto
from functools import cached_property
from itertools import islice
from typing import Any
from uuid import UUID

from pydantic import ConfigDict, TypeAdapter, ValidationError

_FINITE = ConfigDict(allow_inf_nan=False)
_COERCIONS: list[tuple[set[str], TypeAdapter[Any]]] = [
    ({"integer", "number"}, TypeAdapter(int)),
    ({"number"}, TypeAdapter(float, config=_FINITE)),
    ({"boolean"}, TypeAdapter(bool)),
]
_SHOWN_PROBLEMS = 5
_SHOWN_LENGTH = 300

_Schemas = list[Mapping[str, Any]]


class _Aim(Enum):
    """What the typed arguments are for."""

    CALL = auto()
    KEY = auto()
    COMPARISON = auto()


class JsonSchema:
    """The schema of one tool."""

    def __init__(self, schema: Mapping[str, Any]) -> None:
        self._root = schema
        self.defaults = {
            name: each["default"]
            for name, each in self._properties(self._branches([schema]))
            if "default" in each
        }

    def coerced(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """With `"600"` as `600` where the schema wants a number, and so on."""
        typed: dict[str, Any] = self._typed(dict(arguments), [self._root], _Aim.CALL)
        return typed

    def for_a_key(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """Also with one spelling of each time and UUID."""
        typed: dict[str, Any] = self._typed(dict(arguments), [self._root], _Aim.KEY)
        return typed

    def essential(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """For comparing: as for a key, and with no default spelled out."""
        typed: dict[str, Any] = self._typed(dict(arguments), [self._root], _Aim.COMPARISON)
        return typed

    def problems(self, arguments: Mapping[str, Any]) -> list[str]:
        """Empty also if the schema itself is broken, which is no fault of the call."""
        try:
            errors = list(islice(self._validator.iter_errors(dict(arguments)), _SHOWN_PROBLEMS))
        except Exception:
            return []
        return [
            f"{'.'.join(map(str, error.path)) or 'arguments'}: {error.message[:_SHOWN_LENGTH]}"
            for error in errors
        ]

    @cached_property
    def _validator(self) -> Any:
        # Here, as they are slow to import.
        from jsonschema import validators  # type: ignore[import-untyped]
        from referencing import Registry

        cls = validators.validator_for(self._root, default=validators.Draft202012Validator)
        cls.check_schema(dict(self._root))
        return cls(self._root, registry=Registry())  # an empty one, so no reference is fetched

    def _typed(self, value: Any, schemas: list[Any], aim: _Aim) -> Any:
        branches = self._branches(schemas)
        if not branches:
            return value
        if type(value) is list:
            items = [each.get("items") for each in branches]
            return [self._typed(item, items, aim) for item in value]
        if type(value) is not dict:
            return _scalar(value, branches, aim)
        typed, properties = {}, list(self._properties(branches))
        for name, item in value.items():
            own = [each for its_name, each in properties if its_name == name]
            others = [each.get("additionalProperties") for each in branches]
            item = self._typed(item, own or others, aim)
            if not (
                aim is _Aim.COMPARISON and own and all(_is_default(item, each) for each in own)
            ):
                typed[name] = item
        return typed

    def _branches(self, schemas: list[Any]) -> _Schemas:
        """Every schema that may describe a value, through references and unions."""
        found: _Schemas = []
        seen, waiting = set(), list(schemas)
        while waiting:
            schema = waiting.pop()
            if not isinstance(schema, Mapping) or id(schema) in seen:
                continue
            seen.add(id(schema))
            inner = [self._referenced(schema["$ref"])] if "$ref" in schema else []
            for word in "anyOf", "oneOf", "allOf":
                inner += schema[word] if isinstance(schema.get(word), list) else []
            waiting += inner
            if not inner or "type" in schema or "properties" in schema:
                found.append(schema)
        return found

    def _referenced(self, reference: object) -> object:
        found: object = self._root
        for name in str(reference).split("/")[1:]:
            found = found.get(name) if isinstance(found, Mapping) else None
        return found if str(reference).startswith("#") else None

    def _properties(self, branches: _Schemas) -> Iterator[tuple[str, Mapping[str, Any]]]:
        for branch in branches:
            if isinstance(properties := branch.get("properties"), Mapping):
                yield from (
                    (n, each) for n, each in properties.items() if isinstance(each, Mapping)
                )


def _scalar(value: Any, branches: _Schemas, aim: _Aim) -> Any:
    declared = [each.get("type", "string") for each in branches]
    types = {
        str(name) for each in declared for name in (each if isinstance(each, list) else [each])
    }
    if type(value) is str and "string" in types:
        return (
            value
            if aim is _Aim.CALL
            else _one_spelling(value, [each.get("format") for each in branches])
        )
    if type(value) is str or (type(value) in (int, float) and "number" not in types):
        for wanted, adapter in _COERCIONS:
            if wanted & types:
                with suppress(ValidationError):
                    return adapter.validate_python(value)
    return value


def _one_spelling(text: str, formats: list[object]) -> str:
    with suppress(ValueError, OverflowError):
        if "uuid" in formats:
            return str(UUID(text))
        if "date-time" in formats:
            time = datetime.fromisoformat(text)
            return (time.astimezone(UTC) if time.tzinfo else time).isoformat()
    return text


def _is_default(value: Any, schema: Mapping[str, Any]) -> bool:
    default = schema.get("default", ...)
    return value == default and isinstance(value, bool) == isinstance(default, bool)
