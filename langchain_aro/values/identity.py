"""When two values ask for the same thing, however they are spelled."""

import dataclasses
from decimal import Decimal
from typing import Any

from pydantic import BaseModel

from langchain_aro.values import types
from langchain_aro.values.encode import MAX_DEPTH, MAX_REPEATS, Encoder, to_json
from langchain_aro.values.fields import fields_of, has_fields, without_defaults


class Identity:
    """A value's canonical bytes, blind to key order, `600` against `600.0`, and message ids.

    `exact` is false if the value holds something unknown, so that unequal values may look alike.
    """

    exact = True

    def __init__(self, value: Any) -> None:
        if type(value) is str and value.isascii():
            self.data = to_json(value)
            return
        self._seen: set[int] = set()
        self._repeats = 0
        encoder = Encoder()
        self.data = to_json(encoder.encode(self._essence(value, 0)))
        self.exact = encoder.exact

    def _essence(self, value: Any, depth: int) -> Any:
        cls = type(value)
        if cls is str or cls is int or value is None:
            return value
        if cls is float:
            return int(value) if value.is_integer() else value
        if cls is Decimal and value.is_finite():
            sign, digits, exponent = value.as_tuple()
            kept = bytes(digits).rstrip(b"\0")
            return Decimal((sign, tuple(kept), exponent + len(digits) - len(kept))) if kept else 0
        if has_fields(cls):
            content: Any = given_fields(value)
        elif isinstance(value, dict | list | tuple):
            content = value
        else:
            return value
        if id(value) in self._seen:
            self._repeats += len(content)
        self._seen.add(id(value))
        if depth >= MAX_DEPTH or self._repeats > MAX_REPEATS:
            return object()
        if isinstance(content, dict):
            return {k: self._essence(content[k], depth + 1) for k in sorted(content, key=repr)}
        return [self._essence(item, depth + 1) for item in content]


def given_fields(value: Any) -> dict[str, Any]:
    """The fields of a model or dataclass that tell it from another."""
    fields, builtin = fields_of(value), types.BUILTIN.get(type(value))
    if builtin:  # a field that a later LangChain adds must not make it another value
        given = {"type": builtin.name, **without_defaults(fields, builtin)}
        if builtin.shared and "id" not in builtin.defaults:
            given.pop("id", None)
        return given
    if dataclasses.is_dataclass(value):
        return fields
    assert isinstance(value, BaseModel)
    # A default factory may give each instance a new id or time.
    declared = type(value).model_fields
    return {
        name: field
        for name, field in fields.items()
        if name in value.model_fields_set
        or name not in declared
        or declared[name].default_factory is None
    }
