"""One tool reverses another."""

import random
import threading
from contextlib import suppress
from datetime import datetime

import pytest
from langchain.agents import create_agent
from langchain_core.runnables import RunnableLambda

from langchain_aro import (
    ConflictError,
    InDoubtError,
    NotExecuted,
    UsageError,
    guarded_tool,
    idempotency_key,
)
from tests.capture.guard.calls import raised_by
from tests.support import REQUEST, Scripted, count, die, events_of, happened, keyed, killed, refund

SEAT = {"seat": "7A"}


class Airline:
    """Each call first runs the next of `mishaps`, if there is one."""

    def __init__(self, **options):
        self.made, self.keys, self.mishaps = [], [], []

        def book(seat: str, meal: str = "none") -> str:
            return self._act("book")

        def cancel(seat: str) -> str:
            return self._act("cancel")

        self.book = guarded_tool(book, key="seat:{seat}")
        self.cancel = guarded_tool(cancel, key="seat:{seat}", undoes=self.book, **options)

    def _act(self, what):
        mishap = self.mishaps.pop(0) if self.mishaps else None
        if mishap is not NotExecuted:
            happened(what)
            self.made.append(what)
            self.keys.append(idempotency_key())
        if isinstance(mishap, type):
            raise mishap
        if mishap:
            mishap()
        return f"{what} {len(self.made)}"


def test_each_frees_the_others_key_and_the_record_links_them(recorder, invoke):
    air = Airline()
    tools = [air.book, air.book, air.cancel, air.cancel] * 2
    chain = RunnableLambda(lambda _: [invoke(each, SEAT) for each in tools])
    told = chain.invoke(None, {"callbacks": [recorder.callback_handler()]})
    assert told[::2] == told[1::2] == ["book 1", "cancel 2", "book 3", "cancel 4"]
    assert len(set(air.keys)) == 4
    started = [e for e in events_of(recorder.finalize(), "effect") if e["action"] == "started"]
    assert [each.get("undoes") for each in started] == [None, started[0]["call"]] * 2
    assert air.book.invoke(SEAT | {"meal": "fish"}) == "book 5"


def test_a_cancellation_that_found_no_booking_is_freed_by_one():
    air = Airline()
    for each in air.cancel, air.cancel, air.book, air.book, air.cancel:
        each.invoke(SEAT)
    assert air.made == ["cancel", "book", "cancel"]


@pytest.mark.parametrize("executed", [True, False])
def test_while_a_cancellation_is_in_doubt_nobody_is_told_that_the_seat_is_booked(
    recorder, executed
):
    air = Airline()
    air.book.invoke(SEAT)
    air.mishaps = [die]
    killed(air.cancel.invoke, SEAT)
    air.mishaps = []
    doubt = raised_by(InDoubtError, air.book.invoke, SEAT)
    recorder.ledger.resolve(doubt.call_id, by="on-call", executed=executed)
    air.book.invoke(SEAT)
    assert count("book") == 1 + executed


def test_a_booking_in_doubt_is_settled_before_it_is_cancelled(recorder):
    air = Airline(reconcile=lambda: "not about the booking")
    air.mishaps = [TimeoutError]
    raised_by(TimeoutError, air.book.invoke, SEAT)
    doubt = raised_by(InDoubtError, air.cancel.invoke, SEAT)
    recorder.ledger.resolve(doubt.call_id, by="on-call", executed=True)
    assert [air.cancel.invoke(SEAT), air.book.invoke(SEAT)] == ["cancel 2", "book 3"]


def test_a_booking_waits_for_a_cancellation_that_is_running():
    air, told = Airline(), []
    air.book.invoke(SEAT)
    again = threading.Thread(target=lambda: told.append(air.book.invoke(SEAT)))
    air.mishaps = [lambda: again.start() or again.join(0.1)]
    air.cancel.invoke(SEAT)
    again.join()
    assert told == ["book 3"]


def test_a_run_that_resumes_does_not_book_what_was_cancelled_meanwhile(recorder):
    air = Airline()
    durable = recorder.wrap(
        RunnableLambda(lambda a: [air.book.invoke(a), count("up") or die()]), "s"
    )
    killed(durable.invoke, SEAT, keyed())
    air.cancel.invoke(SEAT)
    happened("up")
    assert (durable.invoke(SEAT, keyed())[0], count("book")) == ("book 1", 1)


def test_whatever_goes_wrong_effects_alternate_and_the_last_answer_is_true(recorder):
    chance, air = random.Random(3), Airline()
    for _ in range(150):
        air.mishaps = [chance.choice([None, None, NotExecuted, TimeoutError])]
        chosen = chance.choice([air.book, air.cancel])
        with suppress(NotExecuted, TimeoutError, InDoubtError):
            chosen.invoke(SEAT)
            assert air.made[-1] == chosen.name
        for doubt in recorder.ledger.in_doubt() if chance.random() < 0.5 else ():
            recorder.ledger.resolve(doubt.id, by="on-call", executed=True)
    assert len(air.made) > 20
    assert all(one != other for one, other in zip(air.made, air.made[1:], strict=False))


def test_what_cannot_work_is_refused():
    air = Airline()
    with pytest.raises(UsageError, match=r"\['seat'\]"):
        guarded_tool(refund, undoes=air.book)
    for unfit in refund, guarded_tool(refund), "book":
        with pytest.raises(UsageError, match="with a key="):
            guarded_tool(refund, undoes=unfit)
    air.mishaps = [lambda: air.cancel.invoke(SEAT)]
    with pytest.raises(ConflictError, match="wait for itself"):
        air.book.invoke(SEAT)


def test_the_middleware_takes_the_name_of_the_tool_that_is_undone(recorder, invoke):
    def book(seat: str) -> None:
        """Book a seat."""
        happened("book")

    def cancel(seat: str) -> None:
        """Cancel a booking."""
        happened("cancel")

    undoes = {"key": "seat:{seat}", "undoes": "book"}
    guard = recorder.middleware(book={"key": "seat:{seat}"}, cancel=undoes)
    script = [[(name, SEAT)] for name in ("book", "book", "cancel", "cancel", "book")] + ["Done."]

    invoke(create_agent(Scripted(script=script), [book, cancel], middleware=[guard]), REQUEST)

    assert (count("book"), count("cancel")) == (2, 1)
    with pytest.raises(UsageError, match="must guard that too"):
        recorder.middleware(cancel=undoes)


@pytest.mark.parametrize(("kind", "given"), [(datetime, "2027-03-01T10:00:00"), (int, "09")])
def test_the_two_tools_may_type_an_argument_differently(kind, given):
    @guarded_tool(key="slot:{at}")
    def book(at: kind) -> None:
        happened("book")

    @guarded_tool(key="slot:{at}", undoes=book)
    def cancel(at: str) -> None:
        happened("cancel")

    for tool in book, cancel, book, cancel:
        tool.invoke({"at": given})
    assert (count("book"), count("cancel")) == (2, 2)
