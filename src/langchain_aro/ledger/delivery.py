"""Sending sealed runs to destinations, off the request path, until each has arrived.

A delivery is a claim written in the same commit as its seal, so neither an outage nor a crash can
lose one. Any process of the project that has the destination's plugin carries it out.
"""

import logging
import tempfile
import time
from pathlib import Path

from langchain_aro.artifact.seal import statement_of
from langchain_aro.hookspecs import Destination
from langchain_aro.journal.export import export_run
from langchain_aro.journal.stored import latest_seal
from langchain_aro.journal.ticker import Ticker
from langchain_aro.ledger.leases import Leases, new_owner, owner_is_gone, token
from langchain_aro.plugins import Plugins
from langchain_aro.store import ANY, Batch, Claim, Put, Query, Store

_LONGEST_PAUSE = 60.0
_PAGE = 100

log = logging.getLogger("langchain_aro")


class Deliveries:
    def __init__(self, project: str, store: Store, plugins: Plugins) -> None:
        self._project, self._store = project, store
        self._destinations: list[Destination] = plugins.hook.aro_destination()
        self._leases = Leases(store, 30)
        self._retry: dict[str, tuple[float, float]] = {}
        self._ticker = Ticker("aro-delivery", 0.1, lambda: bool(self.send(when_due=True)))

    def for_run(self, run_id: str) -> list[Put]:
        """The claims to commit with a seal. Each replaces one that a resumed run left waiting."""
        now = self._store.now()
        return [
            Put(
                Claim(
                    f"{run_id}:to:{destination.name}",
                    self._project,
                    "delivery",
                    "pending",
                    name=destination.name,
                    run_id=run_id,
                    created_at=now,
                    updated_at=now,
                    version=token(),
                ),
                ANY,
            )
            for destination in self._destinations
        ]

    def wake(self) -> None:
        if self._destinations:
            self._ticker.wake()

    def send(self, *, when_due: bool = False) -> int:
        """Send what is waiting. Returns how many destinations still have runs to come."""
        behind = 0
        for destination in self._destinations:
            due, pause = self._retry.get(destination.name, (0.0, 0.25))
            if when_due and time.monotonic() < due:
                behind += 1
            elif self._send_to(destination):
                self._retry.pop(destination.name, None)
            else:
                behind += 1
                self._retry[destination.name] = (
                    time.monotonic() + pause,
                    min(pause * 2, _LONGEST_PAUSE),
                )
        return behind

    def _send_to(self, destination: Destination) -> bool:
        """Whether everything has arrived. One run that is refused does not hold up the others."""
        failures, left, before = 0, 0, None
        while failures < 3:
            page = self._store.claims(
                Query(
                    project=self._project,
                    kind="delivery",
                    states=("pending", "running"),
                    name=destination.name,
                    before=before,
                    limit=_PAGE,
                )
            )
            for claim in page:
                try:
                    left += not self._deliver(claim, destination)
                except Exception as error:
                    log.warning(
                        "Run %s has not reached %s yet: %s", claim.run_id, claim.name, error
                    )
                    failures += 1
                    if failures == 3:
                        break
            if len(page) < _PAGE:
                break
            before = page[-1].created_at, page[-1].id
        return not (failures or left)

    def _deliver(self, claim: Claim, destination: Destination) -> bool:
        now = self._store.now()
        if claim.state == "running" and not owner_is_gone(claim, now):
            return False
        held = claim._replace(
            state="running",
            owner=new_owner(),
            lease_until=now + self._leases.seconds,
            version=token(),
        )
        if self._store.commit(Batch(puts=[Put(held, claim.version)])):
            return False
        self._leases.hold(held)
        try:
            sealed = latest_seal(self._store, self._project, claim.run_id)
            assert sealed is not None
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, f"{claim.run_id}.json")
                export_run(self._store, sealed, path)
                destination.send(path, statement_of(sealed))
        except Exception:
            # To the back of the queue, which is served newest first.
            failed = claim._replace(state="pending", created_at=-now, version=token())
            self._store.commit(Batch(puts=[Put(failed, held.version)]))
            raise
        finally:
            self._leases.drop(held)
        return self._store.commit(Batch(delete_claims=[(held.id, held.version)])) is None
