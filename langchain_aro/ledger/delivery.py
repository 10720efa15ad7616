"""Sending sealed runs to destinations, off the request path, until each has arrived.

A delivery is a claim written in the same commit as its seal, so neither an outage nor a crash can
lose one. Any process of the project that has the destination's plugin carries it out.

    pending --> running --> done, or `kept` if the destination cannot remove an erased copy
"""

import atexit
import logging
import tempfile
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar
from weakref import WeakSet

import msgspec

from langchain_aro.artifact.seal import statement_of
from langchain_aro.errors import StoreError
from langchain_aro.journal.export import export_run
from langchain_aro.journal.stored import commit, latest_seal
from langchain_aro.ledger.leases import Leases, new_owner, owner_is_gone, token
from langchain_aro.plugins import Plugins
from langchain_aro.process.background import Ticker
from langchain_aro.process.forks import PerProcess
from langchain_aro.store import ANY, Batch, Claim, Kind, Put, Query, State, Store

UNSENT = (State.PENDING, State.RUNNING)

_LEASE = 30.0
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 60.0
_FAILURES_PER_PASS = 3
_WAIT_AT_EXIT = 10.0
_PAGE = 100

log = logging.getLogger("langchain_aro")


@dataclass
class _Route:
    """When a destination is next tried, and the pause after its next failure."""

    due: float = 0.0
    pause: float = _FIRST_PAUSE


class Sender(ABC):
    """A thread that sends a project's claims of one kind, each to the place that it names."""

    kind: ClassVar[str]
    noun: ClassVar[str]

    def __init__(self, project: str, store: Store, places: Iterable[str]) -> None:
        self._project, self._store = project, store
        self._routes = {name: _Route() for name in places}
        self._leases = Leases(store, _LEASE)
        self._thread_name = f"aro-delivery-{id(self):x}"
        self._ticker = Ticker(self._thread_name, 0.1, self._tick)
        self._flushes_asked = self._flushes_done = 0
        self._is_behind = False

    def wake(self) -> None:
        if self._routes:
            _senders.get().add(self)
            self._ticker.wake()

    def flush(self, timeout: float) -> bool:
        """Wait for the background thread to send everything. False if time ran out first."""
        deadline = time.monotonic() + timeout
        while not self._await_pass(deadline):
            if time.monotonic() >= deadline:
                return False
            time.sleep(min(_FIRST_PAUSE, timeout))
        return True

    def _await_pass(self, deadline: float) -> bool:
        """Have the background thread make one whole pass now. Whether nothing is left after it."""
        if not self._routes:
            return True
        self._flushes_asked = asked = self._flushes_asked + 1
        self.wake()
        while self._flushes_done < asked and time.monotonic() < deadline:
            time.sleep(0.01)
        return self._flushes_done >= asked and not self._is_behind

    def _tick(self) -> bool:
        asked, is_behind = self._flushes_asked, True
        try:
            is_behind = bool(self.send(when_due=asked == self._flushes_done))
        finally:
            self._is_behind, self._flushes_done = is_behind, asked
        return is_behind

    def send(self, *, when_due: bool = False, states: Sequence[str] = UNSENT) -> int:
        """Send what is waiting. Returns how many destinations still have runs to come."""
        behind = 0
        for name, route in self._routes.items():
            if when_due and time.monotonic() < route.due:
                behind += 1
                continue
            failures, elsewhere = self._send_to(name, states)
            behind += bool(failures or elsewhere)
            if failures:
                route.due = time.monotonic() + route.pause
                route.pause = min(route.pause * 2, _LONGEST_PAUSE)
            else:
                route.due, route.pause = 0.0, _FIRST_PAUSE
        return behind

    def _send_to(self, name: str, states: Sequence[str]) -> tuple[int, int]:
        """How many runs failed, and how many are with another worker or were queued again."""
        failed: set[str] = set()
        elsewhere = 0
        for claim in self._waiting(name, states):
            try:
                elsewhere += claim.id in failed or not self._deliver(claim)
            except Exception as error:
                log.warning(
                    "%s has not reached %s yet: %s", self._subject(claim), claim.name, error
                )
                failed.add(claim.id)
                if len(failed) == _FAILURES_PER_PASS:
                    break
        return len(failed), elsewhere

    def _waiting(self, name: str, states: Sequence[str]) -> Iterator[Claim]:
        query = Query(project=self._project, kind=self.kind, states=states, name=name, limit=_PAGE)
        while page := self._store.claims(query):
            yield from page
            query = msgspec.structs.replace(query, before=(page[-1].created_at, page[-1].id))

    def _deliver(self, claim: Claim) -> bool:
        now = self._store.now()
        if claim.state == State.RUNNING and not owner_is_gone(claim, now):
            return False
        held = claim._replace(
            state=State.RUNNING, owner=new_owner(), lease_until=now + _LEASE, version=token()
        )
        if not self._write(held, claim.version):
            return False
        self._leases.hold(held)
        # A run that is refused goes to the back of the queue, which is served newest first.
        outcome = held._replace(state=State.PENDING, created_at=-now)
        try:
            kept = self._transfer(claim)
            outcome = held._replace(state=State.DONE, data=b"")
            if kept:
                log.warning("Erased content of run %s is still in %s", claim.run_id, kept)
                outcome = held._replace(state=State.KEPT, data=msgspec.json.encode(kept))
        finally:
            self._leases.drop(held)
            is_current = self._write(outcome._replace(version=token()), held.version)
            if not is_current:
                self._queue_again(held)
        return is_current

    @abstractmethod
    def _transfer(self, claim: Claim) -> list[str]:
        """Send it, or raise. Returns the copies of erased content that the other side keeps."""

    @abstractmethod
    def _subject(self, claim: Claim) -> str:
        """What a warning calls it."""

    def _queue_again(self, held: Claim) -> None:
        """The run changed during our send, which may have landed on top of a newer one."""
        while claim := self._store.claim(held.id):
            # Another sender keeps its hold, and comes here in turn when it sees the new version.
            state = (
                State.RUNNING
                if claim.state == State.RUNNING and claim.owner != held.owner
                else State.PENDING
            )
            if self._write(claim._replace(state=state, version=token()), claim.version):
                return

    def _write(self, claim: Claim, replaces: str) -> bool:
        return commit(self._store, Batch(puts=[Put(claim, replaces)])) is None

    def _finish(self, deadline: float) -> None:
        # The thread outlives its work, so without one there is nothing to send.
        name = self._thread_name
        if all(each.name != name for each in threading.enumerate()) or self._await_pass(deadline):
            return
        log.warning(
            "Some %s of %s have not reached %s. They are safe in %s: the project's next process"
            " sends them, and so does `aro store send`.",
            self.noun,
            self._project,
            " or ".join(self._routes),
            self._store,
        )


class Deliveries(Sender):
    """One project's queue of sealed runs for each destination."""

    kind = Kind.DELIVERY
    noun = "runs"

    def __init__(self, project: str, store: Store, plugins: Plugins) -> None:
        self._destinations = {each.name: each for each in plugins.hook.aro_destination()}
        super().__init__(project, store, self._destinations)

    def for_run(self, run_id: str) -> list[Put]:
        """The claims to commit with a seal."""
        return [self._queued(run_id, name) for name in self._routes]

    def again(self, run_id: str) -> list[Put]:
        """Those for a run that has changed: also to destinations that only other processes have."""
        earlier = self._store.claims(Query(run_id=run_id, kind=Kind.DELIVERY))
        names = {*self._routes, *(claim.name for claim in earlier)}
        return [self._queued(run_id, name) for name in sorted(names)]

    def _queued(self, run_id: str, name: str) -> Put:
        now = self._store.now()
        claim = Claim(
            f"{run_id}:to:{name}", self._project, Kind.DELIVERY, State.PENDING, name, run_id
        )
        return Put(claim._replace(created_at=now, updated_at=now, version=token()), ANY)

    def _transfer(self, claim: Claim) -> list[str]:
        run_id, destination = claim.run_id, self._destinations[claim.name]
        sealed = latest_seal(self._store, self._project, run_id)
        if sealed is None:
            raise StoreError("Its seal is missing from the store.")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"{run_id}.json")
            export_run(self._store, sealed, path)
            return list(destination.send(path, statement_of(sealed)) or ())

    def _subject(self, claim: Claim) -> str:
        return f"Run {claim.run_id}"


def kept_copies(claim: Claim) -> list[str]:
    """The copies of erased content that a delivery's destination could not remove."""
    return msgspec.json.decode(claim.data, type=list[str]) if claim.data else []


_senders = PerProcess[WeakSet[Sender]](WeakSet)


@atexit.register
def _finish_sending() -> None:
    """A short script ends before the background thread has had its turn."""
    deadline = time.monotonic() + _WAIT_AT_EXIT
    for sender in list(_senders.get()):
        sender._finish(deadline)
