"""The fields of the objects that are recorded one by one: models, dataclasses and messages."""

import dataclasses
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from langchain_aro.values import types

_T = TypeVar("_T")


def per_class(function: Callable[[type], _T]) -> Callable[[type], _T]:
    return cast("Callable[[type], _T]", lru_cache(maxsize=1024)(function))


@per_class
def has_fields(cls: type) -> bool:
    """Whether instances are recorded field by field."""
    if issubclass(cls, tuple(types.OPAQUE)):
        return False
    return cls in types.BUILTIN or issubclass(cls, BaseModel) or dataclasses.is_dataclass(cls)


def fields_of(value: Any) -> dict[str, Any]:
    """The fields of an object, which may be its own `__dict__`: do not change them."""
    names = field_names(type(value))
    if not isinstance(value, BaseModel):
        return {name: getattr(value, name) for name in names}
    fields = value.__dict__
    if len(fields) != len(names):  # a cached property lives there too
        fields = {name: fields[name] for name in names if name in fields}
    extra = value.__pydantic_extra__
    return {**fields, **extra} if extra else fields


def without_defaults(fields: dict[str, Any], builtin: types.Builtin) -> dict[str, Any]:
    given, default_of = {}, builtin.defaults.get
    for key, field in fields.items():
        default = default_of(key, ...)
        if default is not field and (type(field) is not type(default) or field != default):
            given[key] = field
    return given


@per_class
def field_names(cls: type) -> tuple[str, ...]:
    if issubclass(cls, BaseModel):
        return tuple(cls.model_fields)
    if dataclasses.is_dataclass(cls):
        return tuple(field.name for field in dataclasses.fields(cls))
    return tuple(getattr(cls, "__slots__", ()))
