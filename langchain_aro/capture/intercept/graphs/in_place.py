"""Noticing that a task has changed its input in place, which none of its writes would show."""

from collections import deque
from copy import copy
from typing import Any

from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable

from langchain_aro.values.fields import has_fields
from langchain_aro.values.snapshot import count_unchanged, snapshot, unchanged

_CONTAINERS = list, dict, set, deque, bytearray
_LEAVES = frozenset({str, int, float, bool, bytes, type(None)})


class InputWatch:
    """A shallow copy of each container in a task's input, however deep it lies."""

    def __init__(self, given: Any, last_history: list[Any]) -> None:
        """`last_history` carries the snapshots of a conversation from each task to the next."""
        self._copies: dict[int, tuple[Any, Any]] = {}
        self._histories: list[tuple[list[Any], list[Any]]] = []
        # A node gets a dict of its own, so only what is in it can reach the next one.
        tops = given.values() if type(given) is dict else _fields_or_itself(given)
        waiting = [(value, False) for value in tops]
        while waiting:
            value, is_in_object = waiting.pop()
            if type(value) in _LEAVES or id(value) in self._copies:
                continue
            if type(value) is list and value and isinstance(value[0], BaseMessage):
                self._watch_history(value, last_history)
            elif isinstance(value, (*_CONTAINERS, tuple)):
                self._copies[id(value)] = value, (copied := _shallow_copy(value))
                items = copied.values() if isinstance(copied, dict) else copied
                waiting += [(item, is_in_object) for item in items if type(item) not in _LEAVES]
            elif hasattr(value, "__dict__") and not (
                callable(value) or isinstance(value, Runnable)
            ):
                # One object of the user's may be data. Beyond it lie clients, and the whole heap.
                is_record = has_fields(type(value))
                if is_record or not is_in_object:
                    waiting.append((vars(value), is_in_object or not is_record))

    def _watch_history(self, live: list[Any], last: list[Any]) -> None:
        taken = last[:]
        same = count_unchanged(taken, live)
        try:
            last[:] = taken = taken[:same] + list(map(snapshot, live[same:]))
        except RecursionError:  # a message that holds itself cannot be watched
            taken = [object()]
        self._histories.append((live, taken))

    def is_unchanged(self) -> bool:
        return all(unchanged(copied, live) for live, copied in self._copies.values()) and all(
            len(taken) == len(live) == count_unchanged(taken, live)
            for live, taken in self._histories
        )


def _fields_or_itself(given: Any) -> Any:
    return getattr(given, "__dict__", {"": given}).values()


def _shallow_copy(value: Any) -> Any:
    """A subclass may not copy well, and compares equal to its base."""
    if isinstance(value, dict):
        return dict(value)
    return (
        list(value)
        if isinstance(value, list)
        else value
        if isinstance(value, tuple)
        else copy(value)
    )
