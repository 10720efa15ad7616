"""Running a body under a claim. Guarded calls and the effects of a wrapped run both come here."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from langgraph.errors import ParentCommand
from langgraph.types import Command
from msgspec import UNSET

from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.context import providing
from langchain_aro.capture.steps.current import attempt_for
from langchain_aro.capture.upstream.tasks import without_task_ids
from langchain_aro.errors import AROError, NotRestorableError
from langchain_aro.ledger.calls import HeldCall
from langchain_aro.ledger.records import Call
from langchain_aro.ledger.request import CallRequest
from langchain_aro.process.drivers import Driver, run_async
from langchain_aro.process.shutdown import StubbornTask
from langchain_aro.store import Kind
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import private_copy
from langchain_aro.values.table import Node

Body = Callable[[], Awaitable[Any]]
Ending = Callable[[], None]
"""One of a held call's `finish`, `release` and `doubt`."""


async def run_claimed(
    driver: Driver,
    held: HeldCall,
    body: Body,
    *,
    ending_for: Callable[[BaseException], Ending],
    on_store_error: Callable[[AROError], None],
) -> Any:
    """Run the body, and record its outcome before anyone hears of it.

    `ending_for` says what an exception means for the effect. An async body runs in a task of its
    own, so that it finishes although its caller is cancelled, as one in a thread does.
    """
    logic = partial(
        _run, held=held, body=body, ending_for=ending_for, on_store_error=on_store_error
    )
    if not driver.is_async:
        return await logic(driver)
    attempt, run = attempt_for(None), held.request.run
    task = StubbornTask(
        run_async(partial(_keeping_open, attempt, logic)),
        unless=lambda: run is not None and run.is_handed_back,  # a drain has waited for it already
    )
    if attempt:
        attempt.recording.hold(task)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        _let_finish(task, held.request.project.wait_limit)
        if run:
            run.given_up_on.add(task)
        raise


async def _keeping_open(
    attempt: Attempt | None, logic: Callable[[Driver], Awaitable[Any]], driver: Driver
) -> Any:
    try:
        return await logic(driver)
    finally:
        if attempt and (close := attempt.recording.release(asyncio.current_task())):
            await driver.run(close)


def _let_finish(task: "asyncio.Task[Any]", limit: float) -> None:
    """The timer also keeps the task from the garbage collector."""
    timer = task.get_loop().call_later(limit, task.cancel)

    def forget(_: object) -> None:
        timer.cancel()
        if not task.cancelled():
            task.exception()  # it is on record, and nobody else is left to hear it

    task.add_done_callback(forget)


async def _run(
    driver: Driver,
    *,
    held: HeldCall,
    body: Body,
    ending_for: Callable[[BaseException], Ending],
    on_store_error: Callable[[AROError], None],
) -> Any:
    async def end(ending: Ending) -> None:
        try:
            await driver.run(ending)
        except AROError as error:
            on_store_error(error)
            raise

    with _in_flight(held.request):
        try:
            with providing(held.stored.call.provider_key):
                result = await body()
        except ParentCommand as signal:
            await end(partial(held.finish, error=private_copy(without_task_ids(signal))))
            raise
        except BaseException as error:
            await end(ending_for(error))
            raise
        # A guarded call outlives its run, so only a step can refer to the run's events.
        run = held.request.run if held.request.kind == Kind.STEP else None
        reference = run and run.journal.keep_large(result)
        await end(partial(held.finish, reference, result=private_copy(result)))
        return result


@contextmanager
def _in_flight(request: CallRequest) -> Iterator[None]:
    """A drain waits for the body, and stops no step inside it."""
    spans = request.run.claimed_spans if request.run and request.span is not None else set()
    spans.add(request.span)
    try:
        with request.project.drain.waiting_for():
            yield
    finally:
        spans.discard(request.span)


def outcome_of(
    call: Call, what: str, revive: Callable[[Node], Any] = restore
) -> tuple[Any, BaseException | None]:
    """What a finished call returned, or what it raised."""
    try:
        if call.erased:
            raise NotRestorableError("it was erased")
        value = restore(call.result) if call.error is UNSET else revive(call.error)
    except NotRestorableError as error:
        raise NotRestorableError(
            f"This call of {what} has run, and will not run again, but its result cannot be given"
            f" back: {error}."
        ) from None
    if call.error is UNSET:
        return value, None
    return None, ParentCommand(value) if isinstance(value, Command) else value
