"""Calling a served runnable under `wrap()`, and getting the receipt of its run."""

import asyncio
from collections.abc import Iterable
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver

from langchain_aro.aetheris.errors import PausedError, RequestError
from langchain_aro.aetheris.receipt import receipt_metadata
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.runnable import DurableRunnable
from langchain_aro.capture.upstream.checkpoints import unbound
from langchain_aro.errors import StoreError, UsageError
from langchain_aro.guarding import DEFAULT_PROJECT, live_recorders
from langchain_aro.journal.stored import latest_seal
from langchain_aro.ledger.names import checked_key
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking
from langchain_aro.recorder import ARORecorder

Outcome = tuple[Any, dict[str, str]]


class DurableAgent:
    """A runnable that is already wrapped keeps its own recorder and name."""

    def __init__(
        self,
        runnable: Runnable[Any, Any],
        recorder: ARORecorder | None,
        name: str | None,
        safe_to_repeat: Iterable[str] = (),
    ) -> None:
        if isinstance(runnable, DurableRunnable):
            if recorder or name or safe_to_repeat:
                raise UsageError(
                    "Give recorder, name and safe_to_repeat to wrap(), or do not wrap."
                )
            self.durable = runnable
        else:
            name = name or (runnable.get_name() if isinstance(runnable, Runnable) else "agent")
            recorder = recorder or default_recorder()
            self.durable = recorder.wrap(runnable, name, safe_to_repeat=safe_to_repeat)
        saver = getattr(head_of(runnable), "checkpointer", None)
        self.checkpointer = saver if isinstance(saver, BaseCheckpointSaver) else None
        self._is_async = None if self.checkpointer else True

    def invoke(self, input: Any, config: RunnableConfig) -> Outcome:
        """The output of the run that the config's `run_key` names, and its receipt."""
        return run_blocking(self._answer(BLOCKING, input, config))

    async def ainvoke(self, input: Any, config: RunnableConfig) -> Outcome:
        if not await self.runs_async(config):
            return await asyncio.to_thread(self.invoke, input, config)
        return await run_async(lambda driver: self._answer(driver, input, config))

    async def runs_async(self, config: RunnableConfig) -> bool:
        """All do but a graph whose checkpointer is sync only, as `SqliteSaver` is."""
        if self._is_async is None and self.checkpointer:
            try:
                await self.checkpointer.aget_tuple(config)
                self._is_async = True
            except NotImplementedError:
                self._is_async = False
        return bool(self._is_async)

    async def _answer(self, driver: Driver, input: Any, config: RunnableConfig) -> Outcome:
        call = RunRequest(self.durable.wrapped, driver, input, config, {})
        output = await self.durable.answer(call)
        return output, receipt_metadata(call.sealed or await driver.run(self._stored_seal, config))

    def _stored_seal(self, config: RunnableConfig) -> bytes:
        project, name = self.durable.wrapped.project, self.durable.wrapped.name
        claim = project.store.claim(project.run_claim_id(name, config["configurable"]["run_key"]))
        if claim and claim.state != "completed":
            raise PausedError(f"Run {claim.run_id} has paused. Resume it by its run key.")
        sealed = claim and latest_seal(project.store, project.name, claim.run_id)
        if not sealed:
            raise StoreError("The run has ended, but the store holds no seal for it.")
        return sealed


def head_of(runnable: Runnable[Any, Any]) -> Runnable[Any, Any]:
    """What the input goes to first, inside any wrapper, binding or sequence."""
    return unbound(
        runnable.wrapped.runnable if isinstance(runnable, DurableRunnable) else runnable
    )[0]


def run_key(key: object) -> str:
    """A caller's key, if a run can have it."""
    try:
        return str(checked_key(key))
    except UsageError as error:
        raise RequestError(f"The request's key cannot name a run. {error}") from None


def default_recorder() -> ARORecorder:
    """The process's own recorder if it has one, so that its ledger and redaction apply."""
    live = [each for each in list(live_recorders) if isinstance(each, ARORecorder)]
    if len({(each.project, str(each.store)) for each in live}) > 1:
        raise UsageError("This process has several recorders. Say which one, with recorder=.")
    return live[0] if live else ARORecorder(DEFAULT_PROJECT)
