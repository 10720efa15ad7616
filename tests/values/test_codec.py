import io
import json
import random
import struct
import sys
import threading
from collections import OrderedDict
from dataclasses import dataclass
from decimal import Decimal

import httpx
import pytest
import rfc8785
from hypothesis import given
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.runnables import RunnableLambda
from pydantic import SecretStr, ValidationError

from langchain_aro import ARORecorder, NotRestorableError, verify_artifact
from langchain_aro.journal.interner import Interner
from langchain_aro.values import types
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import MAX_DEPTH
from langchain_aro.values.identity import Identity
from langchain_aro.values.redact import Redactor
from langchain_aro.values.table import ValueTable
from tests.support import events_of
from tests.values.kinds import Colour, Order, Pair, Parcel, dumps, loads, seeded, spelled, values


@seeded
@given(values)
def test_a_value_comes_back_with_its_types_from_rfc_8785_bytes(value):
    data = dumps(value)
    assert spelled(loads(data)) == spelled(value)
    assert data == rfc8785.dumps(json.loads(data))

    interner, table = Interner(Redactor()), ValueTable()
    node = interner.reference(value)
    table.nodes += map(json.loads, interner.fresh)
    assert spelled(restore(node, table)) == spelled(value)
    assert interner.fresh == [rfc8785.dumps(stored) for stored in table.nodes]


def test_every_float_has_rfc_8785_bytes():
    rng = random.Random(1)
    floats = [struct.unpack("d", rng.randbytes(8))[0] for _ in range(5000)]
    floats += [rng.uniform(-10, 10) * 10 ** rng.randint(-9, 23) for _ in range(20000)]
    data = dumps(floats)
    assert data == rfc8785.dumps(json.loads(data))
    assert repr(loads(data)) == repr(floats)


class Hostile:
    def __getattribute__(self, name):
        raise RuntimeError(name)

    def __repr__(self):
        raise RuntimeError

    __eq__ = __iter__ = __len__ = __hash__ = __repr__


class Slotted:
    __slots__ = ("other",)


@dataclass
class Unset:
    never_set: int


class Draining(list):
    def __iter__(self):
        while self:
            yield self.pop()


class Unprintable(Exception):
    def __str__(self):
        raise RuntimeError


def awkward():
    cycle, slotted, order = {}, Slotted(), Order(content=None)
    cycle["self"], slotted.other, order.content = cycle, slotted, order
    tangle = [[] for _ in range(40)]
    for knot in tangle:
        knot += tangle
    deep, doubled = [], [object()]
    for _ in range(5000):
        deep, doubled = [deep], [doubled, doubled]
    return {
        "cycles": [cycle, slotted, order, Parcel(cycle)],
        "tangle": tangle,
        "deep": deep,
        "doubled": doubled,
        "hostile": [Hostile(), Hostile(), object.__new__(Unset), Hostile],
        "machinery": [threading.Lock(), httpx.Client(), len, sys, RunnableLambda(len), Order],
    }


def record(recorder, value):
    RunnableLambda(lambda _: value).invoke(value, {"callbacks": [recorder.callback_handler()]})
    artifact = recorder.finalize()
    assert verify_artifact(artifact.path).ok
    return artifact


@pytest.mark.parametrize("kind", awkward())
def test_an_awkward_value_is_marked_and_breaks_nothing(recorder, kind):
    value = awkward()[kind]
    artifact = record(recorder, value)
    assert artifact.status == "completed"
    assert b'"$opaque"' in artifact.path.read_bytes()
    assert artifact.path.stat().st_size < 200_000
    with pytest.raises(NotRestorableError):
        loads(dumps(value))


def test_nothing_is_consumed(recorder):
    numbers, file, draining = iter([1, 2]), io.BytesIO(b"data"), Draining([1, 2])
    generator = (number for number in [1, 2])
    record(recorder, [numbers, file, draining, generator, Unprintable()])
    assert [*numbers, *generator, file.read(), len(draining)] == [1, 2, 1, 2, b"data", 2]


def test_many_short_lived_copies_are_not_taken_for_repeats(monkeypatch):
    monkeypatch.setattr("langchain_aro.values.encode.MAX_REPEATS", 10)
    rows = [OrderedDict(number=number) for number in range(100)]
    assert loads(dumps(rows)) == rows


@pytest.mark.parametrize(
    "around",
    [
        lambda inner: {1: inner},
        lambda inner: Order(content=0, **{"$": inner}),
        lambda inner: Pair(inner, 0),
        lambda inner: OrderedDict({1: inner}),
        lambda inner: ValueError(inner),
        lambda inner: ["a", "b", "c", inner],
    ],
)
def test_the_deepest_values_verify_even_when_reformatted(recorder, around):
    value = 1.0
    for _ in range(MAX_DEPTH + 5):
        value = around(value)
    path = record(recorder, value).path
    path.write_text(json.dumps(json.loads(path.read_text()), indent=1))
    assert verify_artifact(path).ok


def test_values_that_json_would_change_are_exact_in_the_artifact(recorder):
    value = [float("nan"), float("inf"), -0.0, 1e-7, 2**53 + 1, 2**70, "a\0b", b"\xff", {"😀": 1}]
    artifact = record(recorder, value)
    table = ValueTable(artifact.events)
    assert repr(restore(artifact.events[1]["payload"]["input"], table)) == repr(value)


def test_data_never_causes_an_import_or_a_call():
    for name in "this.Thing", "os.system", "subprocess.Popen", "eval":
        for tag in "$object", "$enum", "$subclass":
            with pytest.raises(NotRestorableError, match="types="):
                restore({tag: [name, {}]})
    assert "this" not in sys.modules


@pytest.mark.parametrize("named", [list[Order], Order])
def test_a_class_is_revived_once_the_program_names_it(monkeypatch, named):
    data = dumps(Order(content=1))
    monkeypatch.delitem(types._by_name, types.name_of(Order))
    with pytest.raises(NotRestorableError, match="Order is not known"):
        loads(data)
    ARORecorder("shop", types=named if named is Order else [named])
    assert loads(data) == Order(content=1)
    assert loads(data).model_fields_set == {"content"}


class Declined(Exception):
    def __init__(self, *, code):
        super().__init__(f"declined with {code}")
        self.code = code


def _validation_error():
    with pytest.raises(ValidationError) as raised:
        Order()
    return raised.value


@pytest.mark.parametrize(
    "error",
    [
        Declined(code=51),
        KeyError("A1"),
        FileNotFoundError(2, "No such file", "a.txt"),
        UnicodeDecodeError("utf-8", b"\xff", 0, 1, "bad"),
        ExceptionGroup("both", [ValueError(1), KeyError(2)]),
        httpx.ReadTimeout("slow", request=httpx.Request("GET", "http://localhost")),
        _validation_error(),
    ],
    ids=lambda error: type(error).__name__,
)
@pytest.mark.parametrize("known", [True, False])
def test_an_error_keeps_its_name_and_text(monkeypatch, error, known):
    data = dumps(error)
    if not known:
        monkeypatch.delitem(types._by_name, types.name_of(type(error)))
    back = loads(data)
    assert (type(back).__name__, str(back)) == (type(error).__name__, str(error))
    assert isinstance(back, type(error))
    if type(error) is Declined:
        assert (type(back), back.code) == (Declined, 51)


def test_a_class_is_recorded_by_name(recorder):
    (event,) = events_of(record(recorder, Colour), "chain_finished")
    assert event["output"] == "<the class tests.values.kinds.Colour>"


def test_a_private_copy_keeps_a_secret():
    assert loads(dumps({"password": SecretStr("hunter2")})) == {"password": SecretStr("hunter2")}


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ({"a": 600, "b": [1]}, {"b": (1.0,), "a": 600.0}, True),
        (Decimal("600.00"), Decimal("6E+2"), True),
        (HumanMessage("hi"), HumanMessage("hi"), True),
        (HumanMessage("hi"), AIMessage("hi"), False),
        (HumanMessage("hi"), HumanMessage("hi", name="finance"), False),
        (1, True, False),
        (1, "1", False),
        ([1, 2], [2, 1], False),
        (2**53, 2**53 + 1, False),
        (SecretStr("a"), SecretStr("b"), False),
    ],
)
def test_identity_ignores_spelling_alone(one, other, same):
    assert (Identity(one).data == Identity(other).data) is same
