"""Putting a served runnable under `wrap()`, and getting the receipt of its run."""

from collections.abc import Iterable
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig

from langchain_aro import ARORecorder, DurableRunnable, UsageError
from langchain_aro.aetheris.errors import PausedError, RequestError
from langchain_aro.aetheris.receipt import receipt_metadata
from langchain_aro.capture.durable.hosting import HostedAgent, checked_key
from langchain_aro.process.drivers import Driver
from langchain_aro.recorder import default_recorder


def hosted(
    runnable: Runnable[Any, Any],
    recorder: ARORecorder | None,
    name: str | None,
    safe_to_repeat: Iterable[str] = (),
) -> HostedAgent:
    """A runnable that is already wrapped keeps its own recorder and name."""
    if isinstance(runnable, DurableRunnable):
        if recorder or name or safe_to_repeat:
            raise UsageError("Give recorder, name and safe_to_repeat to wrap(), or do not wrap.")
        return HostedAgent(runnable)
    name = name or (runnable.get_name() if isinstance(runnable, Runnable) else "agent")
    recorder = recorder or default_recorder()
    return HostedAgent(recorder.wrap(runnable, name, safe_to_repeat=safe_to_repeat))


async def output_and_receipt(
    agent: HostedAgent, driver: Driver, input: Any, config: RunnableConfig
) -> tuple[Any, dict[str, str]]:
    """Of the run that the config's `run_key` names."""
    output, sealed = await agent.answer(driver, input, config)
    if sealed is None:
        key = config["configurable"]["run_key"]
        raise PausedError(f"The run has paused. Resume it by its run key, {key!r}.")
    return output, receipt_metadata(sealed)


def run_key(key: object) -> str:
    """A caller's key, if a run can have it."""
    try:
        return str(checked_key(key))
    except UsageError as error:
        raise RequestError(f"The request's key cannot name a run. {error}") from None
