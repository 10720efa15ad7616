"""Giving a call its step: matching it, waiting for the rest of the run, or stopping the run."""

import asyncio
from collections.abc import Callable

from langchain_aro.capture.matching import retries
from langchain_aro.capture.matching.state import AttemptSpan, StepRequest, StepState
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.upstream import positions
from langchain_aro.errors import AROError
from langchain_aro.process.drivers import Driver


async def take_step(
    driver: Driver, attempt: Attempt, request: StepRequest, where: AttemptSpan
) -> StepState:
    """The step that a call is, once it is that step's turn."""
    attempt.vouch_for(request.parent)
    request.may_diverge = attempt.may_diverge
    # A blocking call on an event loop holds up the very code that it would wait for.
    blocks_loop = not driver.is_async and asyncio._get_running_loop() is not None
    try:
        step = await _match(driver, attempt, request, where, blocks_loop)
        if request.has_effect and not (step.took_place or attempt.may_diverge):
            attempt.matcher.refuse_repeat(step)
    except AROError as error:
        attempt.stops.halt(error, where)
    finally:
        with attempt.matcher.lock:
            while attempt.matcher.unstored:
                attempt.store(attempt.matcher.unstored.popleft())
    if not step.took_place:
        step.place.effect = request.has_effect
    if step.place.optional:  # a later try came by it, so a resumed run must too
        step.place.optional = False
        if step.is_done and step.is_task:
            retries.reopen_task(attempt.matcher.history, step, attempt.store)
            step.replayed = False
        elif step.is_done:
            attempt.store(step)
    try:
        if not blocks_loop:
            await attempt.waits.for_turn(driver, step, where)
    except BaseException:
        attempt.matcher.order.ended(step)
        raise
    return step


async def _match(
    driver: Driver, attempt: Attempt, request: StepRequest, where: AttemptSpan, blocks_loop: bool
) -> StepState:
    def is_beside(step: StepState) -> bool:
        return blocks_loop and (
            (step.place.within, step.place.branch) != (request.within, request.branch)
            or positions.are_parallel(step.place.scope, request.path)
        )

    is_spoken_for: Callable[[StepState], bool] | None = None
    while True:
        found = attempt.matcher.match(request, is_beside, is_spoken_for)
        if isinstance(found, StepState):
            return found
        if is_spoken_for:
            _diverge(attempt, request, found, where)
        has_come = await _comes_by(driver, attempt, found[0], where, request.branch)
        is_spoken_for = None if has_come else attempt.waits.busy_branches(request.branch)


async def account_for(
    driver: Driver, attempt: Attempt, frame: StepState | None, where: AttemptSpan
) -> None:
    """Before a task, a body or the run ends well: it must have come by its recorded effects."""
    while left := attempt.matcher.unaccounted(frame):
        if not await _comes_by(driver, attempt, left[0], where, None):
            _diverge(attempt, None, left, where)


async def _comes_by(
    driver: Driver, attempt: Attempt, step: StepState, where: AttemptSpan, branch: str | None
) -> bool:
    """Wait for other code to take a recorded step. False if the run stands still first."""
    history = attempt.matcher.history
    was_under_way = history.is_under_way(step.place.within)

    def is_awaited() -> bool:
        has_left = was_under_way and not history.is_under_way(step.place.within)
        return not (step in history.taken or has_left or history.is_skipped(step))

    if await attempt.waits.for_step(driver, step, is_awaited, where, branch):
        return True
    for error, span in attempt.passing_errors():
        # An error in the code that leads to the step is no divergence, and may be gone next time.
        if not attempt.may_diverge and attempt.matcher.led_to(span, step):
            attempt.stops.halt(error, where)
    return False


def _diverge(
    attempt: Attempt, request: StepRequest | None, awaited: list[StepState], where: AttemptSpan
) -> None:
    """Stop the run, or if someone has accepted that, go on without these steps for good."""
    with attempt.matcher.lock:
        # Such a reply has been handed out, so only another attempt can ask for it anew.
        holds_a_wrong_reply = bool(request and attempt.matcher.kept.unconfirmed())
        for reply in attempt.matcher.kept.refute():
            attempt.store(reply)
    if holds_a_wrong_reply or not attempt.may_diverge:
        attempt.stops.halt(attempt.matcher.divergence(request, awaited), where)
    for step in awaited:
        step.place.optional = True
        attempt.store(step)
