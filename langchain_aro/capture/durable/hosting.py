"""Storing a run now and carrying it out later, for a caller who does not wait for its outcome."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from langchain_aro.capture.durable.decide import Admission, Taken
from langchain_aro.capture.durable.finish import StartedAttempt
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.start import start
from langchain_aro.errors import UsageError
from langchain_aro.process.drivers import run_blocking

_T = TypeVar("_T")

Execute = Callable[[RunRequest, StartedAttempt], AsyncIterator[Any]]


@dataclass(frozen=True)
class Submission:
    """An attempt that is on disk and held by this process. Recovery gets it if the process dies."""

    _call: RunRequest
    _attempt: StartedAttempt
    _execute: Execute

    @property
    def run_id(self) -> str:
        return self._attempt.run.id

    async def carry_out(self) -> None:
        """Raises what `invoke` would. The output stays with the run."""
        await _in_its_style(self._call, self._run)

    def drop_if_lost(self) -> bool:
        """Whether the run was abandoned, or went to another worker, while it waited its turn."""
        run = self._attempt.run
        stored = run.project.store.claim(run.claim.id)
        if is_lost := stored is None or stored.owner != run.claim.owner:
            run.leave()
        return is_lost

    async def _run(self) -> None:
        async for _ in self._execute(self._call, self._attempt):
            pass


async def submit(call: RunRequest, execute: Execute) -> Submission | None:
    """`None` if the key has a run already, or if the paused run has moved on."""
    if not call.run_key:
        raise UsageError("A run that nobody waits for needs a run_key.")
    begin = _reply if call.replying_to else _begin
    started = await _in_its_style(call, lambda: begin(call))
    return Submission(call, started, execute) if started else None


async def _begin(call: RunRequest) -> StartedAttempt | None:
    await call.project.load_identity(call.driver)
    return await start(call, call.project.run_claim_id(call.wrapped.name, call.run_key or ""))


async def _reply(call: RunRequest) -> StartedAttempt | None:
    with suppress(Taken):
        if isinstance(started := await Admission(call).decide(), StartedAttempt):
            run = started.run
            await call.driver.run(run.or_let_go, lambda: run.journal.commit(durable=True))
            return started
    return None


async def _in_its_style(call: RunRequest, logic: Callable[[], Awaitable[_T]]) -> _T:
    if call.driver.is_async:
        return await logic()
    return await asyncio.to_thread(lambda: run_blocking(logic()))
