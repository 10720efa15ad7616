"""One project in one store: what its runs and calls share."""

import os
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from hashlib import blake2b, sha256
from pathlib import Path
from typing import Protocol

from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.signing.keys import Signer, SigningKey
from langchain_aro.errors import StoreError
from langchain_aro.journal.journal import Journal
from langchain_aro.ledger.activity import Activities
from langchain_aro.ledger.delivery import Deliveries
from langchain_aro.ledger.drain import Drain
from langchain_aro.ledger.leases import Leases, new_owner, token
from langchain_aro.ledger.names import HIDDEN, column_text, searchable
from langchain_aro.ledger.records import Record, Run, record_in
from langchain_aro.ledger.unfinalized import UnfinalizedRuns
from langchain_aro.ledger.unsealed.queue import Sealer, Unsealed
from langchain_aro.plugins import Plugins
from langchain_aro.process.background import Ticker
from langchain_aro.process.drivers import Driver
from langchain_aro.process.forks import PerProcess
from langchain_aro.store import ANY, Claim, Kind, Put, State, Store
from langchain_aro.values.redact import Rule, redactor_for

LEASE = 15.0
WAIT_LIMIT = 600.0
_FLUSH_INTERVAL = 0.04
_FLUSH_AFTER = 0.15
"""Most events ride with a step's own commit before they are this old."""


class ProjectSecret(Record):
    """Made at random when a project first uses a store, and kept there."""

    secret: bytes
    """Keys every digest, so that an id does not give away a guessable key or argument."""
    log_id: str


class _OpenRun(Protocol):
    """What a project needs of a run that this process holds."""

    id: str
    claim: Claim
    record: Run
    ending: bool
    is_idle: bool
    journal: Journal

    def flush(self) -> None: ...

    def hand_back(self) -> None: ...


class Project:
    """A project's store, plugins, keys and background threads, and how it builds a claim."""

    def __init__(
        self,
        name: str,
        store: Store,
        plugins: Plugins,
        sealer: Callable[["Project"], Sealer],
        *,
        signing_key: SigningKey | None = None,
        rules: Sequence[Rule] = (),
        reveal: Sequence[str] = (),
        lease: float = LEASE,
        wait_limit: float = WAIT_LIMIT,
    ) -> None:
        self.name, self.store, self.plugins = name, store, plugins
        self.wait_limit = wait_limit
        self.leases = Leases(store, lease)
        self.redactor = redactor_for([*rules, *plugins.redaction_rules], reveal)
        self.activities = Activities(name, plugins)
        self.timed_store = self.activities.timed(store)
        self.monitoring: object = None
        """Only kept alive here."""
        self.deliveries = Deliveries(name, store, plugins)
        self.unsealed = Unsealed(self, sealer(self))
        self.unfinalized = UnfinalizedRuns()
        self._open_runs = PerProcess[set[_OpenRun]](set)
        self.drain = Drain(self._open_runs.get)
        self.flusher = Ticker("aro-journal", _FLUSH_INTERVAL, self._flush, self._has_unwritten)
        self._signing_key = signing_key
        self._identity: ProjectSecret | None = None
        self._unwritten = PerProcess[list[Callable[[], object]]](list)

    @property
    def open_runs(self) -> set[_OpenRun]:
        """The runs that this process holds."""
        return self._open_runs.get()

    @cached_property
    def signer(self) -> Signer:
        return load_signer(self._signing_key)

    @property
    def identity(self) -> ProjectSecret:
        # Python 3.11's cached_property has one lock, at which a slow store would stop every other.
        self._identity = self._identity or self._read_identity()
        return self._identity

    def _read_identity(self) -> ProjectSecret:
        claim_id = sha256(f"project {self.name}".encode()).hexdigest()[:32]
        while (claim := self.store.claim(claim_id)) is None:
            identity = ProjectSecret(secret=os.urandom(32), log_id=token())
            self.write(
                [Put(self.claim(claim_id, Kind.PROJECT, State.DONE, identity), None)], durable=True
            )
        if claim.state == State.COPYING:
            raise StoreError(
                f"{self.store} holds only part of {self.name}. Run `aro store copy` again."
            )
        return record_in(claim, ProjectSecret)

    async def load_identity(self, driver: Driver) -> None:
        """After this, `digest` does not wait for the store."""
        if self._identity is None:
            await driver.run(getattr, self, "identity")

    def is_same(self, other: "Project") -> bool:
        return other is self or (other.name, str(other.store)) == (self.name, str(self.store))

    def digest(self, *parts: str | bytes) -> str:
        keyed = blake2b(key=self.identity.secret, digest_size=16)
        for part in parts:
            data = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
            keyed.update(b"%d:%b" % (len(data), data))
        return keyed.hexdigest()

    def run_claim_id(self, wrapper: str, run_key: str) -> str:
        return self.digest("run", wrapper, run_key)

    def label(self, key: str, value: object) -> tuple[str, str]:
        """A label as it is stored. One that redaction would change is found by its digest."""
        plain = column_text(key), column_text(value)
        if searchable({key: value}, self.redactor) == [plain]:
            return plain
        return self.hidden_label(*plain)

    def hidden_label(self, key: str, value: str) -> tuple[str, str]:
        return HIDDEN, self.digest("label", key, value)

    def claim(
        self,
        claim_id: str,
        kind: str,
        state: str,
        record: Record | bytes,
        *,
        name: str = "",
        run_id: str = "",
        scope: str = "",
        owner: str = "",
        created_at: float | None = None,
    ) -> Claim:
        now, until = self.store.now(), 0.0
        if state == State.RUNNING:
            owner, until = new_owner(), now + self.leases.seconds
        data = record if isinstance(record, bytes) else record.encoded()
        place = claim_id, self.name, kind, state, name, run_id, scope
        began = now if created_at is None else created_at
        return Claim._make((*place, owner, until, began, now, token(), data))

    def moved(self, claim: Claim, state: str, record: Record, *, owner: str | None = None) -> Put:
        """The write that takes a claim to another state, unless someone else moves it first."""
        moved = self.claim(
            claim.id,
            claim.kind,
            state,
            record,
            name=claim.name,
            run_id=claim.run_id,
            scope=claim.scope,
            owner=claim.owner if owner is None else owner,
            created_at=claim.created_at,
        )
        return Put(moved, claim.version)

    def write(self, puts: Sequence[Put], *, durable: bool = False) -> bool:
        """False if someone else has changed one of the claims first.

        No run records this write, so the facts in it are queued for the signed log.
        """
        return self.unsealed.write(puts, durable=durable)

    def note_export(self, path: Path) -> None:
        """Remember a file or folder that holds artifacts, so that erasure can reach it."""
        location = os.fsencode(path.absolute())
        self.write(
            [
                Put(
                    self.claim(self.digest("export", location), Kind.EXPORT, State.NOTED, location),
                    ANY,
                )
            ]
        )

    def write_or_keep_trying(self, write: Callable[[], object]) -> None:
        """For an outcome that only this process knows: the caller hears, but it is not lost."""
        try:
            write()
        except StoreError:
            self._unwritten.get().append(write)
            self.flusher.wake()
            raise

    def _has_unwritten(self) -> bool:
        return bool(self.open_runs or self._unwritten.get())

    def _flush(self) -> bool:
        due = time.monotonic() - _FLUSH_AFTER
        waiting = [run for run in list(self.open_runs) if run.journal.pending]
        for run in waiting:
            if run.journal.pending_since <= due:
                run.flush()
        while unwritten := self._unwritten.get():
            self.write_or_keep_trying(unwritten.pop(0))
        return bool(waiting)
