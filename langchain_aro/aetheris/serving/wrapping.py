"""Putting a served runnable under `wrap()`, and getting the receipt of its run."""

import inspect
from collections.abc import Iterable
from typing import Any, Protocol

from langchain_core.runnables import Runnable, RunnableLambda

from langchain_aro import ARORecorder, DurableRunnable, UsageError, step
from langchain_aro.aetheris.errors import PausedError, RequestError
from langchain_aro.aetheris.receipt import receipt_metadata
from langchain_aro.capture.hosting import HostedAgent, as_unnamed, checked_key
from langchain_aro.recorder import default_recorder


class Invokable(Protocol):
    """A `Runnable`, or any other object that answers an input."""

    def invoke(self, input: Any, /) -> Any: ...


def as_runnable(agent: Invokable) -> Runnable[Any, Any]:
    """A plain object may have effects that no journal sees, so its whole call is one step."""
    if isinstance(agent, Runnable):
        return agent
    name = type(agent).__name__
    if not callable(getattr(agent, "invoke", None)):
        raise UsageError(
            f"A {name} has no invoke(). Give a Runnable, a compiled graph, or an object with one."
        )

    def invoke(input: Any) -> Any:
        return agent.invoke(input)

    async def ainvoke(input: Any) -> Any:
        return await agent.invoke(input)

    body = ainvoke if inspect.iscoroutinefunction(agent.invoke) else invoke
    return RunnableLambda(step(name=name)(body), name=name)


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
    recorder = recorder or default_recorder()
    durable = recorder.wrap(runnable, name or runnable.get_name(), safe_to_repeat=safe_to_repeat)
    return HostedAgent(durable if name else as_unnamed(durable))


def receipt_of(sealed: bytes | None) -> dict[str, str]:
    """For the seal that a `HostedAgent` gives with an output."""
    if sealed is None:
        raise PausedError(
            "The run has paused. Find it with `aro status`, and resume it by its key."
        )
    return receipt_metadata(sealed)


def run_key(key: object) -> str:
    """A caller's key, if a run can have it."""
    try:
        return str(checked_key(key))
    except UsageError as error:
        raise RequestError(f"The request's key cannot name a run. {error}") from None
