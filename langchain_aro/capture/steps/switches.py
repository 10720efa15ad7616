"""The off switch, for the tools and steps of a wrapped run that have no guard."""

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
    parent, run = span.parent, attempt.run
    is_part = tool_call_id is None and parent is not None and parent.index in run.claimed_spans
    names = [column_text(span.name)] if is_part else [column_text(span.name), switches.ALL]
    try:
        ids = switches.ids_for(run.project, names)
        switches.check(await driver.run(claims_with_ids, run.project.store, ids))
    except AROError as error:
        attempt.stops.halt(error, span)
