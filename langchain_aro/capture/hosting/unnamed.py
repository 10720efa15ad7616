"""Telling apart served agents that were given no name.

Such an agent goes by its type's name, so all chains in a project share their run keys. A better
default name is no cure: a deploy that changed it would start every open run again. So a run notes
two signs of the agent that began it, and an agent that shows neither is refused that run.
"""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from hashlib import sha256
from types import FunctionType, MethodType
from typing import Any

from langchain_core.runnables import Runnable
from langgraph.prebuilt import ToolNode
from pydantic import BaseModel

from langchain_aro.capture.durable.runnable import DurableRunnable

_served: dict[str, list[str]] = {}
"""By name, the definitions that this process has served, in order."""


def as_unnamed(durable: DurableRunnable[Any, Any]) -> DurableRunnable[Any, Any]:
    """Its definition outlasts a move to another program, and its place outlasts an edit."""
    wrapped = durable.wrapped
    definition = sha256(ascii(sorted(_words_in(wrapped.runnable))).encode()).hexdigest()
    served = _served.setdefault(wrapped.name, [])
    if definition not in served:
        served.append(definition)
    place = ascii([sys.argv, served.index(definition)])
    return DurableRunnable(replace(wrapped, signs=(definition, place)))


def _words_in(runnable: Runnable[Any, Any]) -> set[str]:
    """The names of its classes and functions, and its texts, such as prompts and model names."""
    words: set[str] = set()
    walked: dict[int, Any] = {}
    left: list[Any] = [runnable]
    while left:
        value = left.pop()
        if isinstance(value, str):
            words.add(value)
        elif id(value) not in walked and not isinstance(value, int | float | None):
            walked[id(value)] = value
            left += _parts_of(value)
    return words


def _parts_of(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple):
        yield from value
    elif isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, partial):
        yield from (value.func, value.args, value.keywords)
    elif isinstance(value, MethodType):
        yield from (value.__func__, value.__self__)
    elif isinstance(value, FunctionType):
        code = value.__code__
        yield from (value.__qualname__, code.co_names, code.co_consts, value.__defaults__)
        # A list or dict that a function closes over is more often its state than its definition.
        yield from (each for each in _closed_over(value) if not isinstance(each, list | dict))
    else:
        yield type(value).__qualname__
        attributes = _attributes_of(value)
        if isinstance(value, ToolNode):
            yield value.tools_by_name
        if isinstance(value, Runnable | BaseModel):
            yield from attributes.values()
        else:  # a graph's node, or a client or store, whose insides change as it works
            yield from (each for each in attributes.values() if isinstance(each, str | Runnable))


def _closed_over(function: FunctionType) -> Iterator[Any]:
    for cell in function.__closure__ or ():
        try:
            yield cell.cell_contents
        except ValueError:  # it has not been assigned yet
            continue


def _attributes_of(value: Any) -> Mapping[str, Any]:
    return {
        name: member
        for name, member in [*getattr(value, "__dict__", {}).items()]
        if not name.startswith("_")
        and not isinstance(getattr(type(value), name, None), cached_property)
    }
