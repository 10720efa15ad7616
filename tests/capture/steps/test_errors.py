"""A replayed error reaches the same `except` clause."""

import json
import sys
from pathlib import Path

import httpx
import pytest
from langchain_core.runnables import RunnableLambda
from pydantic import TypeAdapter, ValidationError

from langchain_aro import NotRestorableError, step
from tests.support import count, die_once, happened, keyed, killed


class OutOfStock(Exception):
    def __init__(self, *, item):
        super().__init__(f"no {item}")
        self.item = item


class Declined(Exception):
    __slots__ = ("code",)

    def __init__(self, *, code):
        self.code = code


def throw(error):
    raise error


def not_found():
    httpx.Response(404, request=httpx.Request("GET", "http://localhost")).raise_for_status()


def wrapping_its_cause():
    try:
        not_found()
    except httpx.HTTPError as cause:
        raise OutOfStock(item="ink") from cause


CASES = {
    "a cause": (
        wrapping_its_cause,
        OutOfStock,
        lambda e: type(e.__cause__).__name__,
        "HTTPStatusError",
    ),
    "the user's": (lambda: throw(OutOfStock(item="ink")), OutOfStock, lambda e: e.item, "ink"),
    "a library's": (not_found, httpx.HTTPError, lambda e: e.response.status_code, 404),
    "slots": (lambda: throw(Declined(code=51)), Declined, lambda e: e.code, 51),
    "json": (lambda: json.loads("{"), json.JSONDecodeError, lambda e: e.pos, 1),
    "os": (lambda: open("missing"), FileNotFoundError, lambda e: e.errno, 2),  # noqa: SIM115
    "unicode": (b"\xff".decode, UnicodeDecodeError, lambda e: e.start, 0),
    "pydantic": (
        lambda: TypeAdapter(int).validate_python("x"),
        ValidationError,
        lambda e: e.errors()[0]["type"],
        "int_parsing",
    ),
    "group": (
        lambda: throw(ExceptionGroup("both", [OutOfStock(item="ink"), KeyError()])),
        ExceptionGroup,
        lambda e: e.subgroup(OutOfStock).exceptions[0].item,
        "ink",
    ),
}


def catching(recorder, fail, caught, read):
    @step
    def order():
        happened("order")
        fail()

    def flow(_):
        try:
            order()
        except caught as error:
            answer = read(error)
        except Exception:
            answer = "another clause"
        return die_once() or answer

    durable = recorder.wrap(RunnableLambda(flow), "s")
    killed(durable.invoke, "", keyed())
    return durable


@pytest.mark.parametrize(("fail", "caught", "read", "expected"), CASES.values(), ids=CASES)
def test_an_error_comes_back_as_its_own_class(recorder, fail, caught, read, expected):
    assert catching(recorder, fail, caught, read).invoke("", keyed()) == expected
    assert count("order") == 1


def test_a_class_that_is_not_loaded_is_never_imported_and_stops_the_run(recorder, monkeypatch):
    Path("vendor_errors.py").write_text("class Declined(Exception): pass")
    monkeypatch.syspath_prepend(".")
    durable = catching(
        recorder, lambda: throw(__import__("vendor_errors").Declined()), KeyError, str
    )
    with pytest.raises(NotRestorableError, match=r"vendor_errors\.Declined.*Import it"):
        durable.invoke("", keyed())
    assert "vendor_errors" not in sys.modules
    __import__("vendor_errors")
    assert durable.invoke("", keyed()) == "another clause"
    del sys.modules["vendor_errors"]


def test_reading_what_was_not_recorded_stops_the_run(recorder):
    durable = catching(recorder, not_found, httpx.HTTPError, lambda error: error.response.text)
    with pytest.raises(NotRestorableError, match=r"`text` of a httpx\.Response"):
        durable.invoke("", keyed())
