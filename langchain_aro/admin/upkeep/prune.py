"""Retention: deleting old runs, and the calls that nothing needs to remember any more.

Seals always stay, so that the log can still be checked. So do calls whose key is live, and what a
later erasure needs: a trace of each run, and the receipts of its deliveries.
"""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from langchain_aro.admin import limits, lookup
from langchain_aro.admin.erasure.traces import trace_of
from langchain_aro.admin.histories import released, sweep
from langchain_aro.journal.stored import commit
from langchain_aro.ledger.delivery import UNSENT
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Approval, RecentCalls, Run, StoredCall, record_in
from langchain_aro.ledger.run_status import CLOSED
from langchain_aro.ledger.unsealed.batches import BatchSealer
from langchain_aro.ledger.unsealed.coverage import Coverage, History
from langchain_aro.ledger.unsealed.queue import WITH_FACTS
from langchain_aro.plugins import Plugins
from langchain_aro.store import Batch, Claim, Kind, Put, Query, State, Store

_ENDED = (State.COMPLETED, State.RESUMED, *CLOSED)
_PART_OF_A_RUN = (Kind.STEP, Kind.PRIVATE, Kind.MARKER, Kind.WITHHOLDING, Kind.QUOTE)
_RETRY_WINDOW = 24 * 60 * 60
_PER_COMMIT = 200

log = logging.getLogger("langchain_aro")


@dataclass
class Pruned:
    """How much was deleted, and why the rest stayed."""

    runs: int = 0
    calls: int = 0
    kept: Counter[str] = field(default_factory=Counter)
    """How many runs were old enough and stayed, by the reason."""


class _Removal(NamedTuple):
    """Claims that go together, unless one of them has changed since it was read."""

    claims: list[Claim]
    run: Claim | None = None


def prune(
    store: Store,
    plugins: Plugins,
    project: str | None,
    older_than: float,
    *,
    dry_run: bool = False,
    progress: Callable[[Pruned], None] = lambda _: None,
) -> Pruned:
    """Delete what ended more than `older_than` seconds ago. `store.compact()` frees its space."""
    planner = _Planner(store, project, older_than)
    pruned = Pruned(kept=planner.kept)
    delete = partial(_delete, store, cache(lambda name: Project(name, store, plugins, BatchSealer)))
    # Pauses go first, while the runs that picked them up are there to show it.
    runs = planner.runs(paused=True), planner.runs(paused=False)
    for removals in *runs, planner.calls(), planner.tallies():
        while group := list(islice(removals, _PER_COMMIT)):
            if not (dry_run or delete(group)):
                group = [removal for removal in group if delete([removal])]
            kinds = Counter(claim.kind for removal in group for claim in removal.claims)
            pruned.runs += kinds["run"]
            pruned.calls += kinds["call"]
            progress(pruned)
    if not dry_run:
        sweep(store, project)
        log.info("Pruned %d runs and %d calls", pruned.runs, pruned.calls)
    return pruned


def _delete(store: Store, named: Callable[[str], Project], removals: list[_Removal]) -> bool:
    runs = [removal.run for removal in removals if removal.run]
    traces = [trace_of(named(run.project), run) for run in runs]
    unsealed = _copies_of_unsealed(store, named, [c for each in removals for c in each.claims])
    uses = (c for run in runs for c in store.claims(Query(run_id=run.run_id, kind=Kind.USE)))
    batch = Batch(
        delete_claims=[(c.id, c.version) for removal in removals for c in removal.claims],
        delete_events=[run.run_id for run in runs],
        delete_labels=[run.run_id for run in runs],
        puts=[*(put for put, _ in traces), *unsealed, *released(uses, erased=False)],
        labels=[label for _, labels in traces for label in labels],
    )
    return commit(store, batch) is None


def _copies_of_unsealed(
    store: Store, named: Callable[[str], Project], claims: list[Claim]
) -> list[Put]:
    """An effect must not leave the ledger without having been in the log."""
    coverage = cache(partial(Coverage, store))
    return [
        copy
        for claim in claims
        if claim.kind in WITH_FACTS and coverage(claim.project).lacking(History.of(claim))
        for copy in named(claim.project).unsealed.copies_of([claim])
    ]


class _Planner:
    """Chooses what can be deleted."""

    def __init__(self, store: Store, project: str | None, older_than: float) -> None:
        self._store, self._project = store, project
        self._now = store.now()
        self._cutoff = self._now - older_than
        self.kept: Counter[str] = Counter()
        self._approvals: dict[str, list[Claim]] = defaultdict(list)
        # The calls of any project can go with a run, and a call's approvals go only with it.
        for claim in self._every(Kind.APPROVAL, None):
            self._approvals[record_in(claim, Approval).call].append(claim)

    def runs(self, *, paused: bool) -> Iterator[_Removal]:
        states = (State.INTERRUPTED,) if paused else None
        query = Query(
            project=self._project, kind=Kind.RUN, states=states, before=(self._cutoff, "")
        )
        for run in lookup.paged(self._store, query):
            if run.updated_at >= self._cutoff or (run.state == State.INTERRUPTED) != paused:
                continue
            claims = self._store.claims(Query(run_id=run.run_id))
            calls = [StoredCall.of(claim) for claim in claims if claim.kind == Kind.CALL]
            bound = [stored for stored in calls if stored.call.lasts_as_its_run]
            if reason := self._keeps(run, claims) or self._keeps_calls(run, bound):
                self.kept[reason] += 1
                continue
            # The run as it was judged, so that a resume in the meantime stops the deletion.
            own = [run, *(claim for claim in claims if claim.kind in _PART_OF_A_RUN)]
            yield _Removal(own + [c for stored in bound for c in self._whole(stored)], run)

    def calls(self) -> Iterator[_Removal]:
        for claim in self._every(Kind.CALL, self._project):
            if claim.state not in (State.DONE, State.RELEASED) or claim.updated_at >= self._cutoff:
                continue
            stored = StoredCall.of(claim)
            if stored.call.lasts_as_its_run:
                is_over = not claim.run_id and not self._is_undecided(stored)
            else:
                is_over = self._has_expired(stored) and not self._may_be_asked_again(claim)
            if is_over:
                yield _Removal(self._whole(stored))

    def tallies(self) -> Iterator[_Removal]:
        """Budgets' accounts and threads' lists of calls, once nothing in them counts."""
        for claim in limits.spent_accounts(self._store, self._project, self._cutoff):
            yield _Removal([claim])
        query = Query(project=self._project, kind=Kind.RECENT, states=(State.NOTED,))
        for claim in lookup.paged(self._store, query):
            ids = record_in(claim, RecentCalls).ids
            if claim.updated_at < self._cutoff and not any(map(self._store.claim, ids)):
                yield _Removal([claim])

    def _keeps(self, run: Claim, claims: list[Claim]) -> str | None:
        for claim in claims:
            if claim.kind in lookup.CALLS and claim.state in (State.RUNNING, State.IN_DOUBT):
                return "open_call"
            if claim.state == State.AWAITING:
                return "awaiting_approval"
            if claim.kind == Kind.DELIVERY and claim.state in UNSENT:
                return "undelivered"
        if self._can_go_on(run):
            return "resumable"
        # Its markers are all that tells a retry with no run_key from a new request.
        markers = (c for c in claims if c.kind == Kind.MARKER and run.state != State.COMPLETED)
        if any(self._now < marker.created_at + _RETRY_WINDOW for marker in markers):
            return "may_be_retried"
        return None

    def _keeps_calls(self, run: Claim, bound: list[StoredCall]) -> str | None:
        """Runs with one run_key share their calls, whichever of them made each."""
        if any(map(self._is_undecided, bound)):
            return "awaiting_approval"
        for label in lookup.labels_for(self._store, run.run_id, "run_key") if bound else ():
            query = Query(project=run.project, kind=Kind.RUN, labels=[label])
            for other in lookup.paged(self._store, query):
                if other.updated_at >= self._cutoff or self._can_go_on(other):
                    return "run_key_in_use"
        return None

    def _can_go_on(self, run: Claim) -> bool:
        if run.state in _ENDED:
            return False
        record = record_in(run, Run)
        if run.state == State.RUNNING or record.wrapped:
            return run.state == State.RUNNING or not record.erased
        return run.state == State.INTERRUPTED and lookup.waits_for(self._store, run) is not None

    def _may_be_asked_again(self, call: Claim) -> bool:
        """The run that made a call gets its result on resuming, however long ago it expired."""
        runs = self._store.claims(Query(kind=Kind.RUN, run_id=call.run_id)) if call.run_id else []
        return any(map(self._can_go_on, runs))

    def _has_expired(self, stored: StoredCall) -> bool:
        """A rejection counts from when it was given."""
        ttl, latest = stored.call.ttl, max(claim.updated_at for claim in self._whole(stored))
        return ttl is not None and self._now >= latest + ttl and not self._is_undecided(stored)

    def _is_undecided(self, stored: StoredCall) -> bool:
        return any(
            claim.state == State.AWAITING or claim.updated_at >= self._cutoff
            for claim in self._approvals.get(stored.claim.id, ())
        )

    def _whole(self, stored: StoredCall) -> list[Claim]:
        """A call's requests for approval are numbered, so none of them may go alone."""
        return [stored.claim, *self._approvals.get(stored.claim.id, ())]

    def _every(self, kind: str, project: str | None) -> Iterator[Claim]:
        """By the start of the id, as no store has to index finished calls by their time."""
        for start in range(256):
            query = Query(project=project, kind=kind, id_prefix=f"{start:02x}")
            yield from self._store.claims(query)
