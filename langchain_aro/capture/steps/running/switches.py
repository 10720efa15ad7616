"""The off switch, for the tools and steps of a wrapped run that have no guard."""

from collections.abc import Sequence

from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.errors import AROError
from langchain_aro.ledger.limits import switches
from langchain_aro.ledger.names import column_text
from langchain_aro.process.drivers import Driver
from langchain_aro.store.reading import claims_with_ids


def switches_of_tool(attempt: Attempt, span: AttemptSpan, tool_call_id: str | None) -> list[str]:
    """What a tool in flight calls directly is part of that call, which `--all` lets finish."""
    parent, claimed = span.parent, attempt.run.claimed_spans
    is_part = tool_call_id is None and parent is not None and parent.index in claimed
    return switches.ids_for(attempt.run.project, [span.name, *([] if is_part else [switches.ALL])])


def switches_of_model(attempt: Attempt, tools: Sequence[str]) -> list[str]:
    """For a model call that carries tools which its provider runs."""
    return switches.ids_for(attempt.run.project, [*map(column_text, tools), switches.ALL])


async def pause_if_off(
    driver: Driver, attempt: Attempt, where: AttemptSpan, ids: Sequence[str]
) -> None:
    """For a step with no claim. Taking a claim checks them too."""
    project = attempt.run.project
    try:
        switches.check(project, await driver.run(claims_with_ids, project.store, ids))
    except AROError as error:
        attempt.stops.halt(error, where)
