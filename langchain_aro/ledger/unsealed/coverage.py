"""Which facts in the ledger a seal covers."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.journal.stored import latest_seal, sealed_lines
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.records import Approval, Fact, StoredCall, record_in
from langchain_aro.ledger.runs import timestamp
from langchain_aro.store import Claim, Kind, Query, State, Store
from langchain_aro.values.table import Node

OF_CALL, OF_RUN = "aro:call", "aro:run"
"""The labels that a batch has for each call in it, and for each run that made one of them."""


class History(NamedTuple):
    """What a call, a step or a request for approval says has happened to a call."""

    call: str
    tool: str
    args: Node
    facts: list[Fact]
    run_id: str
    approval: str = ""

    @classmethod
    def of(cls, claim: Claim) -> "History":
        if claim.kind == Kind.APPROVAL:
            request = record_in(claim, Approval)
            return cls(request.call, claim.name, request.args, request.facts, claim.run_id)
        entry = StoredCall.of(claim)
        facts = entry.call.facts if entry.is_noteworthy else []
        return cls(claim.id, claim.name, entry.call.args, facts, claim.run_id, entry.call.approval)


class Coverage:
    """Reads each run that it needs once, so it does not see the seals that are made after that."""

    def __init__(self, store: Store, project: str) -> None:
        self._store, self._project = store, project
        self._facts: set[int] = set()
        self._read: set[str] = set()

    def lacking(self, history: History) -> list[Fact]:
        """The facts that no seal covers. A run that was pruned answers for those before its end."""
        if not (facts := self.not_seen(history)):
            return []
        pruned_at = 0.0
        for run in self._runs_that_may_hold(history):
            if run.kind == Kind.PRUNED:
                pruned_at = max(pruned_at, run.updated_at)
            elif run.run_id not in self._read:
                self.read(run.run_id)
        return [fact for fact in facts if fact.at > pruned_at and not self._has(history.call, fact)]

    def not_seen(self, history: History) -> list[Fact]:
        """The facts that are in none of the runs that have been read."""
        return [fact for fact in history.facts if not self._has(history.call, fact)]

    def add(self, call: str, facts: Iterable[Fact]) -> None:
        self._facts.update(_key(call, fact) for fact in facts)

    def read(self, run_id: str) -> None:
        self._read.add(run_id)
        sealed = latest_seal(self._store, self._project, run_id)
        try:
            for line in sealed_lines(self._store, sealed) if sealed else ():
                if b'"type":"effect"' in line:
                    told = msgspec.json.decode(line)["payload"]
                    self._facts.add(hash((told.get("call"), told.get("action"), told.get("at"))))
        except (ArtifactError, msgspec.DecodeError, LookupError, TypeError):
            pass  # A damaged run covers nothing more, and the check of the log names it.

    def is_with_a_worker(self, run_id: str) -> bool:
        """Whether the run goes on, and so has a seal to come."""
        now = self._store.now()
        return any(status_of(run, now) == State.RUNNING for run in self._claims_of(run_id))

    def _has(self, call: str, fact: Fact) -> bool:
        return bool(self._facts) and _key(call, fact) in self._facts

    def _runs_that_may_hold(self, history: History) -> list[Claim]:
        run_ids = {history.run_id, *(fact.run_id for fact in history.facts)}
        own = [run for run_id in run_ids for run in self._claims_of(run_id)]
        return own + batches_with(self._store, self._project, (OF_CALL, history.call))

    def _claims_of(self, run_id: str) -> list[Claim]:
        for kind in (Kind.RUN, Kind.PRUNED) if run_id else ():
            if found := self._store.claims(Query(project=self._project, kind=kind, run_id=run_id)):
                return found
        return []


def batches_with(store: Store, project: str, label: tuple[str, str]) -> list[Claim]:
    """Also the traces of those that were pruned."""
    kept = Query(project=project, kind=Kind.RUN, labels=[label])
    pruned = Query(project=project, kind=Kind.PRUNED, states=(State.PRUNED,), labels=[label])
    return [*store.claims(kept), *store.claims(pruned)]


def _key(call: str, fact: Fact) -> int:
    return hash((call, fact.action, timestamp(fact.at)))
