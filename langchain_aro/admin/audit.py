"""Checking a store's log, and the runs that it seals."""

from collections.abc import Callable, Container, Iterator, Sequence

from langchain_aro.admin.lookup import paged
from langchain_aro.admin.unsealed import Gaps, gaps_in
from langchain_aro.artifact.checking.examine import Policy
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.log import Finding, LogReport, check_log, kind_of
from langchain_aro.artifact.signing.trust import TrustedKeys
from langchain_aro.artifact.verify import policy_of, verify_stored
from langchain_aro.journal.export import stored_withholdings
from langchain_aro.journal.stored import latest_seal, sealed_chunks
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.ledger.unsealed.coverage import History
from langchain_aro.store import Kind, Query, Seal, State, Store

_UNSEALED = (State.RUNNING, State.PARKED)


class StoreReport(LogReport, frozen=True):
    """The verdict on a store's log."""

    pruned: int
    """How many runs have only their seals left."""
    pending: int
    """How many calls a live worker has yet to seal."""
    resumable: int
    """How many calls are in wrapped runs that crashed, which are sealed once they are resumed."""


def check_store(
    store: Store,
    projects: Sequence[str],
    *,
    head: bytes | StrPath | None = None,
    trusted_keys: TrustedKeys | None = None,
    progress: Callable[[int, int], None] = lambda done, runs: None,
) -> StoreReport:
    """Check the chain of each project, each run against its seal, and the ledger against both."""
    runs = _Runs(store, projects, policy_of(trusted_keys))
    chain = check_log(runs.records(progress), head=head, trusted_keys=trusted_keys)
    named = {finding.run_id for finding in chain.findings}
    findings, pruned, pending, resumable = list(chain.findings), 0, 0, 0
    for (_, run_id), finding in runs.findings.items():
        if run_id in named:
            continue
        if _was_pruned(store, run_id):
            pruned += 1
        else:
            findings.append(finding)
    for project in projects:
        lost = _lost_seals(store, project, runs.newest)
        findings += (each for each in lost if each.run_id not in named)
        gaps = gaps_in(store, project, runs.with_effects[project])
        named = {finding.run_id for finding in findings} - {None}
        for finding in _unsealed(project, gaps):
            if finding.run_id and _awaits_recovery(store, project, finding.run_id):
                resumable += 1
            elif finding.run_id not in named:
                findings.append(finding)
        pending += gaps.pending
    counts = chain.seals, chain.runs
    return StoreReport(not findings, findings, *counts, chain.head, pruned, pending, resumable)


def _unsealed(project: str, gaps: Gaps) -> Iterator[Finding]:
    fix = "Run `aro log seal` where the project's signing key is."
    for call, history in {each.call: each for each in map(History.of, gaps.claims)}.items():
        where = f" in run {history.run_id}" if history.run_id else ""
        message = f"No seal covers all of call {call} of {history.tool}{where}. {fix}"
        yield Finding("unsealed", message, project, history.run_id or None)
    for kind in gaps.events:
        yield Finding("unsealed", f"No seal covers a {kind} event. {fix}", project)


def _awaits_recovery(store: Store, project: str, run_id: str) -> bool:
    runs = store.claims(Query(project=project, kind=Kind.RUN, run_id=run_id))
    return any(run.state in _UNSEALED and record_in(run, Run).wrapped for run in runs)


class _Runs:
    """Checks each run just after its newest seal, whose signature is then not checked again."""

    def __init__(self, store: Store, projects: Sequence[str], policy: Policy) -> None:
        self._store, self._projects, self._policy = store, projects, policy
        self.newest = {(p, seal.run_id): seal.seq for p in projects for seal in store.seals(p)}
        self.findings: dict[tuple[str, str], Finding] = {}
        self.with_effects: dict[str, set[str]] = {project: set() for project in projects}
        self._withheld = {claim.run_id for claim in store.claims(Query(kind=Kind.WITHHOLDING))}

    def records(self, progress: Callable[[int, int], None]) -> Iterator[bytes]:
        done = 0
        for project in self._projects:
            for seal in self._store.seals(project):
                yield seal.record
                if seal.seq >= self.newest.setdefault((project, seal.run_id), seal.seq):
                    progress(done, len(self.newest))
                    done += 1
                    if finding := self._check(project, seal):
                        self.findings[project, seal.run_id] = finding
                        self.with_effects[project].add(seal.run_id)  # for all that is known

    def _check(self, project: str, seal: Seal) -> Finding | None:
        store, run_id = self._store, seal.run_id
        policy = self._policy._replace(project=project, run_id=run_id)
        statements = stored_withholdings(store, run_id) if run_id in self._withheld else []
        checked_with = None
        # An erasure that begins meanwhile leaves gaps which only its own statement accounts for.
        while statements != checked_with:
            lines = self._lines(project, seal)
            report = verify_stored(seal.record, lines, withholdings=statements, policy=policy)
            if report.ok:
                return None
            checked_with, statements = statements, stored_withholdings(store, run_id)
        if next(store.chunks(run_id), None) is None:
            return Finding("removed", f"The events of run {run_id} are missing.", project, run_id)
        message = f"Run {run_id} is {report.status}. {report.errors[0]}"
        return Finding(kind_of(report.status), message, project, run_id)

    def _lines(self, project: str, seal: Seal) -> Iterator[bytes]:
        for lines in sealed_chunks(self._store, seal.record):
            if b'"type":"effect"' in lines:
                self.with_effects[project].add(seal.run_id)
            yield from lines.split(b"\n")


def _was_pruned(store: Store, run_id: str) -> bool:
    has_events = next(store.chunks(run_id), None) is not None
    return not has_events and bool(store.claims(Query(kind=Kind.PRUNED, run_id=run_id)))


def _lost_seals(
    store: Store, project: str, sealed: Container[tuple[str, str]]
) -> Iterator[Finding]:
    """A run that has ended has a seal. This shows a careless cut of the log without a head."""
    for run in paged(store, Query(project=project, kind=Kind.RUN)):
        if run.state in _UNSEALED or (project, run.run_id) in sealed:
            continue
        if latest_seal(store, project, run.run_id) is None:
            message = f"Run {run.run_id} is {run.state}, and its seal is missing."
            yield Finding("removed", message, project, run.run_id)
