"""A cheap way to tell later that a live value has not changed."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import compress, count
from operator import attrgetter, eq, is_, not_
from typing import Any

from pydantic import BaseModel

from langchain_aro.values.fields import fields_of, has_fields

_IMMUTABLE = frozenset({str, int, float, bool, bytes, type(None)})
# Shared, so that checking a long history reads less memory.
_EMPTY_DICT: dict[Any, Any] = {}
_EMPTY_LIST: list[Any] = []


def snapshot(value: Any) -> Any:
    """A copy of the containers that shares their leaves, so it compares mostly by identity."""
    cls = type(value)
    if cls is dict:
        copy = value.copy()
        for key, item in copy.items():
            if type(item) not in _IMMUTABLE:
                copy[key] = snapshot(item)
        return copy or _EMPTY_DICT
    if cls is list:
        return list(map(snapshot, value)) or _EMPTY_LIST
    if cls in _IMMUTABLE:
        return value
    if has_fields(cls):
        return ModelSnapshot(value) if isinstance(value, BaseModel) else _Fields(value)
    if isinstance(value, tuple):
        return tuple(map(snapshot, value))
    if isinstance(value, dict | list | set | deque | bytearray | BaseException):
        return _Changed
    return _Same(value)


def unchanged(taken: Any, live: Any) -> bool:
    try:
        return bool(taken == live)
    except Exception:  # something that cannot be compared, such as an array, was put in
        return False


def count_unchanged(taken: list[Any], live: list[Any]) -> int:
    """How many items at the start of a list are as they were. They are the same objects."""
    shorter = min(len(taken), len(live))
    try:
        if shorter and type(taken[0]) is ModelSnapshot:
            # A history is checked at every event, so these loops stay out of Python.
            with suppress(AttributeError, TypeError):  # not all of them are models
                is_same = list(map(_then, taken)) == list(map(_now, taken))
                if is_same and all(map(is_, map(_fields, taken), map(_own, live))):
                    return shorter
        return first(map(not_, map(eq, taken, live)), shorter)
    except Exception:
        return 0


def first(flags: Iterable[object], otherwise: int) -> int:
    """The index of the first that is true."""
    return next(compress(count(), flags), otherwise)


_then, _now, _fields, _own = map(attrgetter, ("then", "now", "fields", "__dict__"))


_Changed = object()
"""Equal to nothing: stands for the rarer mutable types, which are simply recorded again."""


class _Same:
    """Equals only the very object that it was made from."""

    __slots__ = ("_value",)

    def __init__(self, value: Any) -> None:
        self._value = value

    def __eq__(self, live: object) -> bool:
        return live is self._value


class _Fields:
    """Equals only the very object that it was made from, while its fields are unchanged."""

    __slots__ = ("_fields", "_value")

    def __init__(self, value: Any) -> None:
        self._value = value
        self._fields = snapshot(fields_of(value))

    def __eq__(self, live: object) -> bool:
        return live is self._value and self._fields == fields_of(live)


class ModelSnapshot:
    """`now` holds the model's own dicts, which pydantic changes in place or replaces together."""

    __slots__ = ("_value", "fields", "now", "then")

    def __init__(self, value: BaseModel, then: Any = None) -> None:
        """`then` is that of an equal model, which spares the copying."""
        self._value, self.fields = value, vars(value)
        self.now = fields, extra = self.fields, value.__pydantic_extra__
        self.then: Any = then or (snapshot(fields), snapshot(extra))

    def __eq__(self, live: object) -> bool:
        return live is self._value and vars(live) is self.fields and self.then == self.now
