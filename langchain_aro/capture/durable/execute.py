"""Carrying out a request: decide what it gets, run that, and seal the run."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any, NamedTuple

from langchain_aro.capture.durable.begin.decide import Decision, Stored, decide
from langchain_aro.capture.durable.begin.start import HeldRun
from langchain_aro.capture.durable.finish import finish, output_at_breakpoint
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.runner import Runner
from langchain_aro.capture.durable.unread import Reader
from langchain_aro.capture.upstream.preloaded import preloaded
from langchain_aro.process import shutdown
from langchain_aro.process.drivers import Driver


class Result(NamedTuple):
    """What came of a request."""

    output: Any
    seal: bytes | None = None
    """The run's seal, if this very request completed the run."""


async def invoke(request: RunRequest) -> Result:
    decision = await _decide(request)
    if isinstance(decision, Stored):
        return Result(decision.output)
    return await _invoke(request.driver, decision)


async def carry_out(held: HeldRun) -> Result:
    """As `invoke`, for a run that was stored earlier and has waited its turn."""
    held.run.is_idle = False
    return await _invoke(held.request.driver, held)


async def stream(request: RunRequest) -> AsyncGenerator[Any, None]:
    driver, decision = request.driver, await _decide(request)
    if isinstance(decision, Stored):
        yield decision.output
        return
    runner, output, error = _runner_of(decision), None, None
    reader = Reader(runner.attempt.recording) if isinstance(decision, HeldRun) else None
    try:
        driver.raise_if_cancelled()
        if isinstance(decision, HeldRun) and decision.breakpoint:
            output = output_at_breakpoint(decision)
        else:
            async with aclosing(runner.stream(driver)) as chunks:
                async for chunk in chunks:
                    if reader:
                        reader.is_given_a_chunk()
                    yield chunk
                    if reader:
                        await reader.asks_for_more(driver)
    except BaseException as raised:
        error = raised
    await _end(driver, decision, output, error)


async def _decide(request: RunRequest) -> Decision:
    """A cancellation that comes meanwhile is held back if there is now a run to seal."""
    shutdown.watch_signals()
    try:
        decision = await decide(request)
    except Exception:
        request.driver.raise_if_cancelled()
        raise
    if isinstance(decision, Stored):
        request.driver.raise_if_cancelled()
    elif isinstance(decision, HeldRun) and decision.loaded:  # it runs now, so that is still current
        decision.runner.runnable = preloaded(decision.runner.runnable, decision.loaded)
    return decision


async def _invoke(driver: Driver, work: HeldRun | Runner) -> Result:
    output, error = None, None
    try:
        driver.raise_if_cancelled()
        if isinstance(work, HeldRun) and work.breakpoint:
            output = output_at_breakpoint(work)
        else:
            output = await _runner_of(work).invoke(driver)
    except BaseException as raised:
        error = raised
    return await _end(driver, work, output, error)


async def _end(
    driver: Driver, work: HeldRun | Runner, output: Any, error: BaseException | None
) -> Result:
    """Raises what the caller should hear, once the run is sealed."""
    error, seal = _runner_of(work).attempt.stops.verdict(error), None
    if isinstance(work, HeldRun):
        seal = await finish(work, output, error)
    else:
        work.close()
    driver.raise_if_cancelled()
    if error is not None:
        raise error
    return Result(output, seal)


def _runner_of(work: HeldRun | Runner) -> Runner:
    return work.runner if isinstance(work, HeldRun) else work
