"""What keeps a wrapped run from going on, whatever retries or handles errors."""

import asyncio
from typing import NoReturn

from langchain_aro.capture.recording.spans import Recording, Span
from langchain_aro.capture.upstream.stop_signals import Halt, cause_of
from langchain_aro.errors import InDoubtError, ShutdownError, UnsettledCallError


class Stops:
    """Once one of these is set, no further model or tool call of the attempt starts."""

    def __init__(self, recording: Recording) -> None:
        self.halted: BaseException | None = None
        self._cut_short: BaseException | None = None
        """The caller has left, or the worker drains. A tool in flight still takes its own steps."""
        self._recording = recording
        self._doubts: dict[str, tuple[InDoubtError, Span]] = {}
        self._halted_in: set[Span] = set()

    def halt(self, cause: BaseException, where: Span) -> NoReturn:
        self.halted = self.halted or cause
        self._halted_in.update(where.lineage())
        raise Halt(self.halted)

    def add_doubt(self, doubt: InDoubtError, where: Span) -> None:
        """For a guarded call whose exception is on its way, to a retry that may yet settle it."""
        self._doubts[doubt.call_id] = doubt, where

    def drop_doubt(self, call_id: str) -> None:
        self._doubts.pop(call_id, None)

    @property
    def has_doubts(self) -> bool:
        return bool(self._doubts)

    def obstacle(self) -> BaseException | None:
        doubts = list(self._doubts.values())
        return self.halted or self._recording.failure or (doubts[0][0] if doubts else None)

    def check(self, where: Span, *, settling: str = "") -> None:
        """Before anything goes live. `settling` names a doubt that this very call may end."""
        self.drop_doubt(settling)
        if cause := self.obstacle():
            self.halt(cause, where)
        run = self._recording.run
        if run.is_draining:
            self._cut_short = self._cut_short or handed_back(run.id)
        elif run.ending:
            self._cut_short = asyncio.CancelledError("The run that this call belongs to has ended.")
        if self._cut_short and (run.closed or not self._is_in_claimed_body(where)):
            self._halted_in.update(where.lineage())
            raise Halt(self._cut_short)

    def _is_in_claimed_body(self, where: Span) -> bool:
        return any(span.index in self._recording.run.claimed_spans for span in where.lineage())

    def swallowed_in(self, task: Span) -> BaseException | None:
        """The stop that something in this task caught and went on from."""
        doubted = any(span.is_inside(task) for _, span in list(self._doubts.values()))
        if not (doubted or task in self._halted_in):
            return None
        self.halted = self.obstacle()
        self._halted_in.update(task.lineage())
        return self.halted or self._cut_short

    def verdict(self, error: BaseException | None) -> BaseException | None:
        """What the caller gets: the reason for the stop, whatever it became on the way."""
        if error is not None:
            error = cause_of(error)
            if not isinstance(error, Exception | BaseExceptionGroup):
                return error
            made_a_doubt = any(is_same(d.__cause__, error) for d, _ in self._doubts.values())
            if made_a_doubt and not (self.halted or self._recording.failure):
                return error
        obstacle = self.obstacle()
        if self._cut_short and self._halted_in and not isinstance(obstacle, UnsettledCallError):
            return self._cut_short
        return obstacle or error


def handed_back(run_id: str) -> ShutdownError:
    return ShutdownError(
        f"This worker is shutting down, so it has handed run {run_id} back. Recovery on another"
        " worker finishes it, and the same request sent there gets its outcome."
    )


def is_same(raised: BaseException | None, caught: BaseException) -> bool:
    """asyncio copies a few errors, `TimeoutError` among them, as they leave a thread."""
    return raised is caught or (type(raised) is type(caught) and repr(raised) == repr(caught))
