"""What tells one object of a plain class from another, such as two users in a context.

The encoder knows models and dataclasses. To it, all objects of any other class look alike.
"""

import inspect
import re
from collections import deque
from collections.abc import Mapping
from functools import cached_property
from types import ModuleType
from typing import Any

from langchain_aro.values.encode import MAX_DEPTH
from langchain_aro.values.fields import has_fields, per_class
from langchain_aro.values.identity import Identity, given_fields

_SERVICE_METHODS = frozenset(
    {"close", "aclose", "dispose", "__enter__", "__aenter__", "connect", "acquire"}
    | {"execute", "query", "request", "post", "put", "invoke", "__call__", "log"}
)
_NAMES_A_CALLER = re.compile(
    r"(\w+_)?(user|tenant|account|customer|org|organization|owner|workspace)(_?(id|name))?", re.I
)


def names_a_caller(name: object) -> bool:
    return bool(_NAMES_A_CALLER.fullmatch(str(name)))


def callers_in(value: Any) -> dict[str, Any]:
    """The members that name a caller, at any depth, of a value that `comparable` has given."""
    members = given_fields(value) if has_fields(type(value)) else value
    if not isinstance(members, Mapping):
        return {}
    named = {n: each if names_a_caller(n) else callers_in(each) for n, each in members.items()}
    return {str(name): each for name, each in named.items() if each not in (None, {})}


def comparable(value: Any) -> Any:
    """The value with a dict for each plain object in it. `None` if nothing in it can count."""
    return value if value is None or type(value) is str else _comparable(value, 0, {})


def attributes_of(value: Any) -> dict[str, Any]:
    """Those that are public, stand behind a property or name a caller. Failing those, all.

    It reads `__dict__` and `__slots__`, and runs no property.
    """
    state: Any = object.__getstate__(value)
    own, slots = state if isinstance(state, tuple) else (state, None)
    cls, found, private = type(value), {}, {}
    for stored, member in {**(own or {}), **(slots or {})}.items():
        is_public = not stored.startswith("_")
        name = stored if is_public else stored.rpartition("__")[2].lstrip("_")
        declared = inspect.getattr_static(cls, name, None)
        if isinstance(declared, cached_property):  # it is there only once it has been read
            continue
        if is_public:
            found[name] = member
        elif declared is not None or name == "id" or _holds_a_caller(cls, name, stored):
            found.setdefault(name, member)
        else:
            private[name] = member
    return found or ({} if _is_service(cls) else private)


def _holds_a_caller(cls: type, name: str, stored: str) -> bool:
    return names_a_caller(name) or stored in _behind_callers(cls)


@per_class
def _behind_callers(cls: type) -> set[str]:
    """The attributes that a property such as `user_id` reads."""
    declared = (pair for base in cls.__mro__ for pair in vars(base).items())
    getters = (
        each.fget for name, each in declared if isinstance(each, property) and names_a_caller(name)
    )
    return {name for each in getters if inspect.isfunction(each) for name in each.__code__.co_names}


@per_class
def _is_service(cls: type) -> bool:
    """Whether its objects do work, as a pool or a client does, and change as they are used."""
    return issubclass(cls, ModuleType) or any(
        callable(vars(base).get(name)) for base in cls.__mro__ for name in _SERVICE_METHODS
    )


def _comparable(value: Any, depth: int, walked: dict[int, tuple[Any, Any]]) -> Any:
    if Identity(value).exact:
        return value
    if id(value) not in walked and depth < MAX_DEPTH:
        walked[id(value)] = value, None  # which ends a cycle
        members = _members(value)
        shown = {name: _comparable(each, depth + 1, walked) for name, each in members.items()}
        result: Any = {name: each for name, each in shown.items() if each is not None}
        if isinstance(value, set | frozenset):  # each process has its own order
            result = sorted(result.values(), key=lambda each: Identity(each).data)
        walked[id(value)] = value, result or None
    return walked.get(id(value), (value, None))[1]


def _members(value: Any) -> Mapping[Any, Any]:
    if has_fields(type(value)):
        return given_fields(value)
    if _is_service(type(value)):
        return {n: v for n, v in attributes_of(value).items() if names_a_caller(n)}
    if isinstance(value, Mapping):
        return dict(value)  # another thread may change it meanwhile
    if isinstance(value, list | tuple | set | frozenset | deque):
        return dict(zip(getattr(value, "_fields", range(len(value))), value, strict=False))
    return attributes_of(value)
