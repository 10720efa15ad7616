"""The facts that wait in the store for a seal, and the thread that seals them."""

import atexit
import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol
from weakref import WeakSet

from msgspec import Raw

from langchain_aro.errors import AROError
from langchain_aro.journal.stored import commit
from langchain_aro.ledger.leases import new_owner, token
from langchain_aro.ledger.records import Record, StoredCall, record_in
from langchain_aro.process.background import Ticker
from langchain_aro.process.forks import PerProcess
from langchain_aro.store import ANY, Batch, Claim, Kind, Put, Query, State, Store
from langchain_aro.values.encode import Encoder
from langchain_aro.values.redact import Redactor
from langchain_aro.values.table import Node

WITH_FACTS = (Kind.CALL, Kind.APPROVAL, Kind.STEP)

_PREFIX = "unsealed:"
_BATCH_SECONDS = 5.0
_BATCH_SIZE = 500
_OVERDUE_AFTER = 60.0
_WAIT_AT_EXIT = 10.0

log = logging.getLogger("langchain_aro")


class Copy(Record, tag="copy"):
    """A claim as it was written, whose facts outlast whatever is written over it."""

    id: str
    kind: str
    state: str
    run_id: str
    version: str
    data: Raw


class Announcement(Record, tag="event"):
    """An event that is about no call."""

    kind: str
    payload: dict[str, Any]
    values: dict[str, Node]


class Sealer(Protocol):
    """Turns pages of the queue into sealed runs, for which it needs the whole project."""

    def has_the_logs_key(self) -> bool: ...

    def seal(
        self, entries: Sequence[Claim], ended: Mapping[str, Claim], *, leave_to_runs: bool
    ) -> bool: ...


class _Project(Protocol):
    """What the queue needs of the project that has it."""

    name: str
    store: Store
    timed_store: Store
    redactor: Redactor


class Unsealed:
    """One project's queue. Any of its workers seals what any other has left there."""

    def __init__(self, project: _Project, sealer: Sealer) -> None:
        self._project, self._sealer = project, sealer
        self._ticker = Ticker("aro-sealing", 0.05, self._tick)
        self._due: float | None = None
        self._is_worker = self._is_exiting = False
        self._started = PerProcess[dict[str, Claim | None]](dict)
        """By its version, each call that this process queued as running, and how it ended."""

    def write(self, puts: Sequence[Put], *, durable: bool) -> bool:
        """Commit claims, and queue the facts that they hold. False if one of them lost a race.

        The copy of a call that has started stays queued until the call ends, so its end needs none.
        """
        started = self._started.get()
        copied = [
            put.claim
            for put in puts
            if put.claim.kind in WITH_FACTS and put.replaces not in started
        ]
        batch = Batch(puts=[*puts, *self.copies_of(copied)] if copied else puts, durable=durable)
        if commit(self._project.timed_store, batch) is not None:
            return False
        for claim, replaces in puts:
            if replaces is not None and replaces in started:
                started[replaces] = claim
            elif claim.kind == Kind.CALL and claim.state == State.RUNNING:
                started[claim.version] = None
        if copied:
            self._seal_soon()
        return True

    def before_call(self, earlier: StoredCall | None) -> None:
        """A new call is written over an earlier one, whose facts may have no seal yet."""
        if earlier and earlier.call.facts:
            commit(self._project.store, Batch(puts=self.copies_of([earlier.claim])))
        self._is_worker = True
        self._seal_soon()

    def announce(
        self, kind: str, payload: dict[str, Any], values: Mapping[str, Any], puts: Sequence[Put]
    ) -> bool:
        """Commit `puts` with an event for the signed log. False if one of them lost a race.

        `payload` stays in the log for good, while an export can withhold `values`.
        """
        encoder = Encoder(self._project.redactor)
        nodes = {name: encoder.encode(value) for name, value in values.items() if value is not None}
        entry = self._entry(Announcement(kind=kind, payload=payload, values=nodes), "", 0)
        if not self.write([*puts, entry], durable=True):
            return False
        self._seal_if_able()
        return True

    def copies_of(self, claims: Sequence[Claim]) -> list[Put]:
        """The writes that queue these claims' facts. Any that have a seal are not sealed again."""
        return [
            self._entry(
                Copy(
                    id=claim.id,
                    kind=claim.kind,
                    state=claim.state,
                    run_id=claim.run_id,
                    version=claim.version,
                    data=Raw(claim.data),
                ),
                claim.name,
                place,
            )
            for place, claim in enumerate(claims)
        ]

    def _entry(self, record: Record, name: str, place: int) -> Put:
        """Ids sort by time. The owner and lease tell whether anyone is about to seal it."""
        now, version = self._project.store.now(), token()
        entry_id = f"{_PREFIX}{now:017.6f}:{place:03}:{version[:12]}"
        head = entry_id, self._project.name, Kind.UNSEALED, State.DONE, name, "", "", new_owner()
        return Put(Claim(*head, now + _OVERDUE_AFTER, now, now, version, record.encoded()), ANY)

    def seal(self, *, leave_to_runs: bool = True) -> bool:
        """Seal the queue now. Whether some of it has to wait, for a call or a run that goes on."""
        started, is_behind = self._started.get(), False
        ended = {version: claim for version, claim in started.copy().items() if claim}
        for entries in pages(self._project.store, self._project.name):
            is_behind |= self._sealer.seal(entries, ended, leave_to_runs=leave_to_runs)
        for version in ended:
            started.pop(version, None)
        return is_behind

    def _seal_soon(self) -> None:
        if self._due is None:
            self._due = time.monotonic() + _BATCH_SECONDS
        _active.get().add(self)
        self._ticker.wake()

    def _tick(self) -> bool:
        if self._due is not None and (self._is_exiting or time.monotonic() >= self._due):
            self._due, is_last = None, self._is_exiting
            try:
                self._seal_if_able()
            finally:
                if is_last:
                    self._is_exiting = False
        return self._due is not None

    def _seal_if_able(self) -> None:
        """An operator's own key would put a seal in the log that no auditor trusts."""
        try:
            if (self._is_worker or self._sealer.has_the_logs_key()) and self.seal():
                self._seal_soon()
        except AROError as error:
            log.warning(
                "Some effects of %s are not in its signed log yet: %s They are safe in the store:"
                " the project's next guarded call seals them, and so does `aro log seal`.",
                self._project.name,
                error,
            )

    def _finish(self, deadline: float) -> None:
        """On the thread, so that a store that does not answer cannot hold up the exit."""
        if self._due is not None:
            self._is_exiting = True
            while self._is_exiting and time.monotonic() < deadline:
                time.sleep(0.005)


def pages(store: Store, project: str) -> Iterator[list[Claim]]:
    """A project's queue as it is now, oldest first, in pages of one batch."""
    after, now = "", store.now()
    while page := store.claims(
        Query(
            project=project,
            kind=Kind.UNSEALED,
            id_prefix=_PREFIX,
            after_id=after,
            limit=_BATCH_SIZE,
        )
    ):
        yield page
        if len(page) < _BATCH_SIZE or page[-1].created_at > now:
            return
        after = page[-1].id


def content_of(entry: Claim) -> Claim | Announcement:
    """The claim that an entry of the queue copied, or its event."""
    either: Any = Copy | Announcement
    found: Copy | Announcement = record_in(entry, either)
    if isinstance(found, Announcement):
        return found
    place = found.id, entry.project, found.kind, found.state, entry.name, found.run_id
    return Claim(*place, version=found.version, data=bytes(found.data))


_active = PerProcess[WeakSet[Unsealed]](WeakSet)


@atexit.register
def _finish_sealing() -> None:
    """A short script ends before its batch is due."""
    deadline = time.monotonic() + _WAIT_AT_EXIT
    for queue in list(_active.get()):
        queue._finish(deadline)
