"""The classes that recorded data may name.

Data never causes an import: a name is revived only if the live program has put its class here.
"""

import builtins
import collections
import dataclasses
import enum
import typing
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

from pydantic import BaseModel


class Builtin(typing.NamedTuple):
    """A framework class with a short, stable name. Fields at their default are left out."""

    name: str
    defaults: Mapping[str, Any]
    shared: bool = False
    """Whether one instance turns up in many events, as a message does."""


BUILTIN: dict[type, Builtin] = {}
PLAIN: dict[type, type] = {}
"""Subclasses that add nothing worth keeping, and the class that they are recorded as."""
OPAQUE: list[type] = []
"""Bases of objects that are machinery and not data, such as a model with its credentials."""

_by_name: WeakValueDictionary[str, type] = WeakValueDictionary()


def name_of(cls: type) -> str:
    if builtin := BUILTIN.get(cls):
        return builtin.name
    if cls.__module__ == "builtins":
        return cls.__qualname__
    if stored_as := vars(cls).get("_aro_stored_as"):  # one of our own classes that has moved
        return str(stored_as)
    # A spawned worker imports the main script under another name.
    return f"{cls.__module__.replace('__mp_main__', '__main__')}.{cls.__qualname__}"


def learn(cls: type) -> str:
    name = name_of(cls)
    _by_name[name] = cls
    return name


def lookup(name: str) -> type | None:
    return _by_name.get(name)


def add_builtin(cls: type, defaults: Mapping[str, Any], *, shared: bool = False) -> None:
    BUILTIN[cls] = Builtin(cls.__name__, defaults, shared)
    learn(cls)


def learn_annotation(annotation: object) -> None:
    """Learn each class that an annotation names, and the classes of their fields."""
    for cls in _classes_in(annotation):
        learn(cls)


def learn_return_type(function: Callable[..., Any]) -> None:
    plain = getattr(function, "__func__", getattr(function, "func", function))
    for cls in _returned_by(plain) if isinstance(plain, Hashable) else ():
        learn(cls)


@lru_cache(maxsize=512)
def _returned_by(function: Callable[..., Any]) -> set[type]:
    """Without `Any` and plain JSON, which most functions return and no stored value names."""
    return _classes_in(hints_of(function).get("return")) - {Any, str, int, dict, list}


def _classes_in(annotation: object) -> set[type]:
    pending, found = [annotation], set()
    while pending:
        item = pending.pop()
        pending += typing.get_args(item)
        if isinstance(item, typing.ParamSpec | typing.TypeVar):
            continue
        item = typing.get_origin(item) or item
        if isinstance(item, enum.Enum):  # from a Literal
            item = type(item)
        if isinstance(item, type) and item not in found:
            found.add(item)
            pending += _field_annotations(item)
    return found


def hints_of(thing: object) -> dict[str, Any]:
    try:
        return typing.get_type_hints(thing)
    except (NameError, TypeError):  # names imported for type checkers alone
        return dict(getattr(thing, "__annotations__", {}))


def _field_annotations(cls: type) -> list[Any]:
    if issubclass(cls, BaseModel):
        return [field.annotation for field in cls.model_fields.values()]
    if dataclasses.is_dataclass(cls) or issubclass(cls, dict | tuple):
        return list(hints_of(cls).values())
    return []


for _cls in (collections.OrderedDict, collections.defaultdict, collections.Counter):
    learn(_cls)
for _cls in vars(builtins).values():
    if isinstance(_cls, type) and issubclass(_cls, Exception):
        learn(_cls)
