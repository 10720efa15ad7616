"""Running a body under a claim. Guarded calls and the effects of a wrapped run both come here."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from langgraph.errors import ParentCommand
from langgraph.types import Command
from msgspec import UNSET

from langchain_aro.capture.steps.context import providing
from langchain_aro.capture.upstream.tasks import without_task_ids
from langchain_aro.errors import AROError, NotRestorableError
from langchain_aro.ledger.calls import HeldCall
from langchain_aro.ledger.records import Call
from langchain_aro.process.drivers import Driver
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import private_copy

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

    `ending_for` says what an exception means for the effect.
    """

    async def end(ending: Ending) -> None:
        try:
            await driver.run(ending)
        except AROError as error:
            on_store_error(error)
            raise

    try:
        with providing(held.entry.call.provider_key):
            result = await body()
    except ParentCommand as signal:
        await end(partial(held.finish, error=private_copy(without_task_ids(signal))))
        raise
    except BaseException as error:
        await end(ending_for(error))
        raise
    await end(partial(held.finish, result=private_copy(result)))
    return result


def outcome_of(call: Call, what: str) -> tuple[Any, BaseException | None]:
    """What a finished call returned, or what it raised."""
    try:
        if call.erased:
            raise NotRestorableError("it was erased")
        value = restore(call.result if call.error is UNSET else call.error)
    except NotRestorableError as error:
        raise NotRestorableError(
            f"This call of {what} has run, and will not run again, but its result cannot be given"
            f" back: {error}."
        ) from None
    if call.error is UNSET:
        return value, None
    return None, ParentCommand(value) if isinstance(value, Command) else value
