"""The off switch, for the tools and steps of a wrapped run that have no guard."""

from collections.abc import Sequence

from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.errors import AROError
from langchain_aro.ledger.limits import switches
from langchain_aro.ledger.names import column_text
from langchain_aro.process.drivers import Driver
from langchain_aro.store.reading import claims_with_ids


async def pause_if_disabled(
    driver: Driver, attempt: Attempt, span: AttemptSpan, tool_call_id: str | None
) -> None:
    """What a tool in flight calls directly is part of that call, which `--all` lets finish."""
    parent, claimed = span.parent, attempt.run.claimed_spans
    is_part = tool_call_id is None and parent is not None and parent.index in claimed
    await _pause_if_off(driver, attempt, span, [span.name, *([] if is_part else [switches.ALL])])


async def pause_if_any_disabled(
    driver: Driver, attempt: Attempt, where: AttemptSpan, tools: Sequence[str]
) -> None:
    """For a model call that carries tools which its provider runs."""
    await _pause_if_off(driver, attempt, where, [*tools, switches.ALL])


async def _pause_if_off(
    driver: Driver, attempt: Attempt, where: AttemptSpan, names: Sequence[str]
) -> None:
    project = attempt.run.project
    try:
        ids = switches.ids_for(project, map(column_text, names))
        switches.check(await driver.run(claims_with_ids, project.store, ids))
    except AROError as error:
        attempt.stops.halt(error, where)
