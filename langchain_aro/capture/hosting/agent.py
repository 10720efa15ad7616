"""Answering a request with a wrapped runnable, or storing it now to carry it out later."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver

from langchain_aro.capture.durable import execute, resume_data
from langchain_aro.capture.durable.begin.decide import Taken, decide
from langchain_aro.capture.durable.begin.start import HeldRun, start
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.runnable import DurableRunnable
from langchain_aro.capture.hosting.runs import HostedRun, HostedRuns, Ticket
from langchain_aro.capture.upstream.checkpoints import unbound
from langchain_aro.errors import StoreError, UsageError
from langchain_aro.process.drivers import BLOCKING, Async, Driver, run_async, run_blocking

_T = TypeVar("_T")


class HostedAgent:
    """A wrapped runnable, as a server drives it."""

    def __init__(self, durable: DurableRunnable[Any, Any]) -> None:
        self.durable, self.name = durable, durable.wrapped.name
        self._project = durable.wrapped.project
        self.runs = HostedRuns(self._project)
        saver = getattr(head_of(durable), "checkpointer", None)
        self.checkpointer = saver if isinstance(saver, BaseCheckpointSaver) else None
        self._is_async = None if self.checkpointer else True

    async def answer(
        self, driver: Driver, input: Any, config: RunnableConfig
    ) -> tuple[Any, bytes | None]:
        """The output of the run that the config's `run_key` names, and its seal unless it paused.

        An async `driver` is used only if the runnable can run that way.
        """
        request = await self._request(driver, input, config)
        output, seal = await _in_its_style(driver, request, lambda: execute.invoke(request))
        key = config["configurable"]["run_key"]
        return output, seal or await driver.run(self._seal_if_completed, key)

    async def submit(self, input: Any, config: RunnableConfig, message: str) -> "Submission | None":
        """Sync a new run to disk, and run nothing yet. `None` if its key has a run already."""
        driver = Async()
        request = await self._request(driver, input, config, ticket=Ticket(goal=message))
        if not (key := request.run_key):
            raise UsageError(
                "A run in the background needs a run_key, so that it can be found again. Put one"
                " in the config's `configurable`."
            )

        async def begin() -> HeldRun | None:
            await self._project.load_identity(request.driver)
            return await start(request, self._project.run_claim_id(self.name, key))

        started = await _in_its_style(driver, request, begin)
        return Submission(started) if started else None

    async def reply(self, run: "HostedRun", input: Any) -> "Submission | None":
        """Sync the reply to a pause, and run nothing yet. `None` if the run has moved on."""
        driver = Async()
        if not (config := await driver.run(run._config)):
            return None
        request = await self._request(driver, input, config, replying_to=run._claim)

        async def take_over() -> HeldRun | None:
            with suppress(Taken):
                if isinstance(started := await decide(request), HeldRun):
                    held = started.run
                    await request.driver.run(
                        held.or_let_go, lambda: held.journal.commit(durable=True)
                    )
                    return started
            return None

        started = await _in_its_style(driver, request, take_over)
        return Submission(started) if started else None

    async def resume(self, driver: Driver, run: "HostedRun") -> tuple[Any, bytes | None]:
        """As `answer`, for the request that began this run."""
        key = (await driver.run(run._load, resume_data.FirstRequest)).run_key
        if not (config := await driver.run(run._config)):  # it has completed
            return await self.answer(driver, None, {"configurable": {"run_key": key}})
        config["configurable"] = config.get("configurable", {}) | {"run_key": key}
        return await self.answer(driver, await driver.run(run._input), config)

    async def drain(self, timeout: float) -> None:
        """Let the tools in flight finish, and hand this process's runs back for recovery."""
        await run_async(lambda driver: self._project.drain.run(driver, timeout, self.name))

    async def _request(
        self, driver: Driver, input: Any, config: RunnableConfig, **how: Any
    ) -> RunRequest:
        if driver.is_async and not await self._runs_async(config):
            driver = BLOCKING
        return RunRequest.of(self.durable.wrapped, driver, input, config, {}, **how)

    async def _runs_async(self, config: RunnableConfig) -> bool:
        """All do but a graph whose checkpointer is sync only, as `SqliteSaver` is."""
        if self._is_async is None and self.checkpointer:
            try:
                await self.checkpointer.aget_tuple(config)
                self._is_async = True
            except NotImplementedError:
                self._is_async = False
        return bool(self._is_async)

    def _seal_if_completed(self, key: str) -> bytes | None:
        run = self.runs.with_key(self.name, key)
        if run and run.status != "completed":
            return None
        if sealed := run and run.seal():
            return sealed
        raise StoreError(
            "The run has ended, but the store holds no seal for it."
            " `aro log verify` shows what is missing."
        )


@dataclass(frozen=True)
class Submission:
    """An attempt that is on disk and held by this process. Recovery gets it if the process dies."""

    _held: HeldRun

    def __post_init__(self) -> None:
        self._held.run.is_idle = True

    @property
    def run_id(self) -> str:
        return self._held.run.id

    async def carry_out(self) -> None:
        """Raises what `invoke` would, or `RunLostError`. The output stays with the run."""
        await _in_its_style(Async(), self._held.request, lambda: execute.carry_out(self._held))

    def drop_if_lost(self) -> bool:
        """Whether the run was abandoned, or went to another worker, while it waited its turn."""
        run = self._held.run
        stored = run.project.store.claim(run.claim.id)
        if is_lost := stored is None or stored.owner != run.claim.owner:
            run.leave()
        return is_lost


def head_of(runnable: Runnable[Any, Any]) -> Runnable[Any, Any]:
    """What the input goes to first, inside any wrapper, binding or sequence."""
    inner = runnable.wrapped.runnable if isinstance(runnable, DurableRunnable) else runnable
    return unbound(inner)[0]


async def _in_its_style(
    caller: Driver, request: RunRequest, logic: Callable[[], Awaitable[_T]]
) -> _T:
    """Blocking logic gets a thread if its caller is on an event loop."""
    if caller.is_async and not request.driver.is_async:
        return await asyncio.to_thread(lambda: run_blocking(logic()))
    return await logic()
