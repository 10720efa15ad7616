"""Noticing that a task's record would not hold all that it did, such as a change in place."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from copy import copy
from typing import Any

from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable

from langchain_aro.values.fields import fields_of, has_fields
from langchain_aro.values.snapshot import count_unchanged, snapshot, unchanged

_CONTAINERS = list, dict, set, deque, bytearray
_LEAVES = frozenset({str, int, float, bool, bytes, type(None)})


class InputWatch:
    """Each field of a task's input, however deep, and the surface of its graph's context."""

    def __init__(self, given: Any, context: Any, last_history: list[Any]) -> None:
        """`last_history` carries the snapshots of a conversation from each task to the next."""
        self._fields = {
            name: _FieldWatch(value, last_history)
            for name, value in _fields_of(given).items()
            if type(value) not in _LEAVES
        }
        shared = _fields_of(context)
        containers = (each for each in (shared, *shared.values()) if isinstance(each, _CONTAINERS))
        self._context = [(each, _shallow_copy(each)) for each in containers]

    def is_unchanged(self, but_for: Collection[str]) -> bool:
        """`but_for` names the fields that the task's writes replace."""
        fields = (watch for name, watch in self._fields.items() if name not in but_for)
        return all(watch.is_unchanged() for watch in fields) and all(
            unchanged(copied, live) for live, copied in self._context
        )


class _FieldWatch:
    """A shallow copy of each container in one value."""

    def __init__(self, top: Any, last_history: list[Any]) -> None:
        self._copies: dict[int, tuple[Any, Any]] = {}
        self._histories: list[tuple[list[Any], list[Any]]] = []
        self._can_tell = True
        waiting = [(top, False)]
        while waiting:
            value, is_in_object = waiting.pop()
            if id(value) in self._copies:
                continue
            if type(value) is list and value and isinstance(value[0], BaseMessage):
                self._watch_history(value, last_history)
            elif isinstance(value, (*_CONTAINERS, tuple)):
                self._copies[id(value)] = value, (copied := _shallow_copy(value))
                items = copied.values() if isinstance(copied, dict) else copied
                waiting += [(item, is_in_object) for item in items if type(item) not in _LEAVES]
            elif isinstance(value, Iterator):
                self._can_tell = self._can_tell and is_in_object
            elif hasattr(value, "__dict__") and not _is_code(value):
                # One object of the user's may be data. Beyond it lie clients, and the whole heap.
                is_record = has_fields(type(value))
                if is_record or not is_in_object:
                    waiting.append((vars(value), is_in_object or not is_record))

    def _watch_history(self, live: list[Any], last: list[Any]) -> None:
        taken = last[:]
        same = count_unchanged(taken, live)
        try:
            last[:] = taken = taken[:same] + list(map(snapshot, live[same:]))
        except RecursionError:  # a message that holds itself
            self._can_tell = False
        self._histories.append((live, taken))

    def is_unchanged(self) -> bool:
        return (
            self._can_tell
            and all(unchanged(copied, live) for live, copied in self._copies.values())
            and all(len(t) == len(live) == count_unchanged(t, live) for live, t in self._histories)
        )


def survives_storing(written: Any) -> bool:
    """The record has the items of a `defaultdict` or a bounded `deque`, but not how it behaves."""
    waiting, seen = [written], set()
    while waiting:
        value = waiting.pop()
        if type(value) in _LEAVES or id(value) in seen or isinstance(value, BaseMessage):
            continue
        seen.add(id(value))
        if isinstance(value, defaultdict) or (isinstance(value, deque) and value.maxlen):
            return False
        if isinstance(value, dict):
            waiting += value.values()
        elif isinstance(value, list | tuple | deque):
            waiting += value
        elif has_fields(type(value)):
            waiting += fields_of(value).values()
    return True


def _fields_of(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else getattr(value, "__dict__", {"": value})


def _is_code(value: Any) -> bool:
    return callable(value) or isinstance(value, Runnable)


def _shallow_copy(value: Any) -> Any:
    """A subclass may not copy well, and compares equal to its base."""
    if isinstance(value, dict | list):
        return dict(value) if isinstance(value, dict) else list(value)
    return value if isinstance(value, tuple) else copy(value)
