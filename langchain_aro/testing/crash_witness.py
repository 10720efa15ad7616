"""What really happens in a process under test, noted in a file that outlives the kill."""

import os
import signal
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from langgraph.errors import GraphInterrupt
from msgspec import UNSET, Struct

from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.context import idempotency_key
from langchain_aro.capture.steps.running import decorator
from langchain_aro.capture.steps.running.claimed import Body
from langchain_aro.capture.steps.running.execute import BodyStep
from langchain_aro.errors import NotExecuted
from langchain_aro.hookspecs import ToolCall, hookimpl
from langchain_aro.ledger.records import StoredCall
from langchain_aro.store import Batch, Kind, State
from langchain_aro.store.sqlite import SQLiteStore
from langchain_aro.testing.crash_report import Boundary, call_text
from langchain_aro.values.encode import private_copy
from langchain_aro.values.table import Node

_witness: "Witness | None" = None


def effect(description: str) -> None:
    """Tell a crash test that something happened which must happen once. Elsewhere, a no-op."""
    if _witness:
        _witness.note(Effect(str(description)))


class Effect(Struct, tag=True):
    """The note of an effect that really took place."""

    description: str


class Kill(Struct, tag=True):
    """The note of the commit at which the process was killed."""

    commit: str


class BodyRun(Struct, tag=True):
    """One run of a tool's or a step's body. It is noted as it starts, and again as it ends."""

    id: str
    call: str
    key: str
    may_repeat: bool
    end: str = ""
    """`returned`, `refused` or `raised`, and empty if the kill came first."""
    result: Node = UNSET


Note = Effect | Kill | BodyRun


class Witness:
    """A plugin, whose middleware stands inside the guard and so sees only bodies that run."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "witness.jsonl"
        self.claimed: set[str] = set()
        """The provider keys of calls that were claimed as not yet made."""

    def install(self) -> None:
        """For the rest of this process's life."""
        global _witness
        _witness = self
        vars(decorator)["BodyStep"] = self._watched_step  # middleware does not see `step()`

    def note(self, note: Note) -> None:
        with self._path.open("ab", buffering=0) as file:
            file.write(msgspec.json.encode(note) + b"\n")

    def notes(self) -> list[Note]:
        data = self._path.read_bytes() if self._path.exists() else b""
        notes: list[Note] = msgspec.json.Decoder(Note).decode_lines(data)
        return notes

    def bodies(self) -> list[BodyRun]:
        return list({note.id: note for note in self.notes() if isinstance(note, BodyRun)}.values())

    @contextmanager
    def _watching(self, name: str, args: Any) -> Iterator[Callable[[Any], Any]]:
        key = idempotency_key()
        run = BodyRun(os.urandom(8).hex(), call_text(name, args), key, key not in self.claimed)
        self.claimed.discard(key)

        def returned(result: Any) -> Any:
            run.end, run.result = "returned", private_copy(result)
            return result

        self.note(run)
        try:
            yield returned
        except BaseException as error:
            run.end = "refused" if isinstance(error, NotExecuted | GraphInterrupt) else "raised"
            raise
        finally:
            self.note(run)

    @hookimpl(trylast=True)
    def aro_tool_middleware(self) -> "Witness":
        return self

    def wrap_tool_call(self, call: ToolCall, proceed: Callable[[], Any]) -> Any:
        with self._watching(call.tool, dict(call.args)) as returned:
            return returned(proceed())

    async def awrap_tool_call(self, call: ToolCall, proceed: Callable[[], Awaitable[Any]]) -> Any:
        with self._watching(call.tool, dict(call.args)) as returned:
            return returned(await proceed())

    def _watched_step(
        self, attempt: Attempt, span: AttemptSpan, body: Body, *args: Any, **kwargs: Any
    ) -> BodyStep:
        async def watched() -> Any:
            with self._watching(span.name, span.request) as returned:
                return returned(await body())

        return BodyStep(attempt, span, watched, *args, **kwargs)


class MortalStore(SQLiteStore):
    """Kills its process at a boundary, if it is given one."""

    def __init__(self, path: Path, witness: Witness, fatal: Boundary | None) -> None:
        super().__init__(path)
        self.commits = 0
        self.fatal, self._witness = fatal, witness
        self._one_at_a_time = threading.Lock()

    def commit(self, batch: Batch) -> str | None:
        if batch.puts and all(put.claim.kind == Kind.PROJECT for put in batch.puts):
            return super().commit(batch)
        with self._one_at_a_time:
            self.commits += 1
            self._note_claims(batch)
            self._die_at("before", batch)
            conflict = super().commit(batch)
            self._die_at("after", batch)
            return conflict

    def _note_claims(self, batch: Batch) -> None:
        for claim, _ in batch.puts:
            if claim.kind in (Kind.CALL, Kind.STEP) and claim.state == State.RUNNING:
                earlier = self.claim(claim.id)
                if not (
                    earlier and earlier.state == State.IN_DOUBT
                ):  # else the provider dedupes it
                    self._witness.claimed.add(StoredCall.of(claim).call.provider_key)

    def _die_at(self, side: str, batch: Batch) -> None:
        if self.fatal == (self.commits, side):
            self._witness.note(Kill(_described(batch)))
            os.kill(os.getpid(), signal.SIGKILL)


def _described(batch: Batch) -> str:
    moves = [
        f"{'the run' if claim.kind == Kind.RUN else claim.name} {_MOVES[claim.state]}"
        for claim, _ in batch.puts
        if claim.kind in (Kind.RUN, Kind.CALL, Kind.STEP) and claim.state in _MOVES
    ]
    return ", ".join(moves) or "events"


_MOVES = {
    "running": "starts",
    "done": "has finished",
    "in_doubt": "is in doubt",
    "completed": "has completed",
    "interrupted": "pauses",
    "failed": "has failed",
}
