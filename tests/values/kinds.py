"""Classes of the kinds that users have, and a strategy for every value that the codec supports."""

import enum
from collections import Counter, OrderedDict, deque
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.types import Command, Send
from pydantic import BaseModel

import langchain_aro.capture  # noqa: F401 - teaches the codec LangChain's types
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder, to_json

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=list(HealthCheck),
)


def dumps(value, redactor=None):
    return to_json(Encoder(redactor).encode(value))


def loads(data):
    return restore(msgspec.json.decode(data))


class Colour(enum.StrEnum):
    RED = "red"


class Access(enum.Flag):
    READ = 1
    WRITE = 2


class Order(BaseModel, extra="allow"):
    content: Any
    total: int = 0


@dataclass(frozen=True, slots=True)
class Parcel:
    content: Any


class Pair(NamedTuple):
    left: Any
    right: Any


class Sku(str):
    pass


text = st.text(st.characters(), max_size=8) | st.sampled_from(
    ["$ref", "$order", "$seq", "\0", "\ud800", "😀", "\ufb33", "__unset__"]
)
keys = st.one_of(text, st.integers(), st.booleans(), st.none(), st.binary(max_size=4), st.uuids())
scalars = st.one_of(
    keys,
    st.floats(),
    st.sampled_from([2**53 - 1, 2**53, -(2**70), 1e-7, 2e-6, 1e20, 1e21, -0.0, 1e-4, 5e-324]),
    st.sampled_from([Colour.RED, Access.READ | Access.WRITE, Path("a/b"), Sku("A1"), 1 - 2j]),
    st.decimals(),
    st.fractions(),
    st.datetimes(timezones=st.none() | st.timezones()).map(lambda moment: moment.replace(fold=0)),
    st.dates(),
    st.times().map(lambda time: time.replace(fold=0)),
    st.timedeltas(),
    st.binary(max_size=4).map(bytearray),
    st.lists(text, max_size=3).map(Counter),
)


def _around(inner):
    lists, dicts = st.lists(inner, max_size=6), st.dictionaries(text, inner, max_size=4)
    return st.one_of(
        lists,
        dicts,
        lists.map(tuple),
        lists.map(deque),
        dicts.map(OrderedDict),
        st.dictionaries(keys, inner, max_size=3),
        st.builds(lambda kind, key: kind([key]), st.sampled_from([set, frozenset]), keys),
        st.builds(Parcel, inner),
        st.builds(Pair, inner, inner),
        inner.map(lambda value: Order(content=value, extra=value)),
        inner.map(lambda value: Command(update={"x": value}, goto=Send("node", value))),
        inner.map(lambda value: Document("page", metadata={"x": value})),
        inner.map(lambda value: HumanMessage("hi", additional_kwargs={"x": value})),
        inner.map(lambda value: ToolMessage("ok", tool_call_id="", artifact=value)),
        inner.map(lambda v: AIMessage("", tool_calls=[{"name": "t", "args": {"x": v}, "id": "1"}])),
    )


values = st.recursive(scalars, _around, max_leaves=12)


def spelled(value):
    """Equal only if types, key order, signs of zero and NaNs are the same too."""
    if isinstance(value, BaseModel):
        parts = [spelled(field) for field in value]
    elif isinstance(value, Command | Parcel):
        parts = [spelled(getattr(value, name)) for name in value.__dataclass_fields__]
    elif isinstance(value, Send):
        parts = [value.node, spelled(value.arg)]
    elif isinstance(value, dict | list | tuple | deque):
        parts = [spelled(item) for item in (value.items() if isinstance(value, dict) else value)]
    else:
        parts = repr(value)
    return type(value), parts
