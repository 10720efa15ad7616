"""Checking a store's log, and the runs that it seals."""

from collections.abc import Callable, Iterator, Sequence

from langchain_aro.admin.lookup import paged
from langchain_aro.admin.unsealed import Gaps, gaps_in
from langchain_aro.artifact.checking.examine import Policy
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.log import Finding, LogReport, check_log, kind_of
from langchain_aro.artifact.signing.trust import TrustedKeys
from langchain_aro.artifact.verify import policy_of, verify_stored
from langchain_aro.journal.export import stored_withholdings
from langchain_aro.journal.stored import latest_seal, sealed_lines
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.ledger.unsealed.coverage import History
from langchain_aro.store import Kind, Query, State, Store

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
    newest: dict[tuple[str, str], None] = {}

    def records() -> Iterator[bytes]:
        for project in projects:
            for seal in store.seals(project):
                newest[project, seal.run_id] = None
                yield seal.record

    chain = check_log(records(), head=head, trusted_keys=trusted_keys)
    policy = policy_of(trusted_keys)
    named = {finding.run_id for finding in chain.findings}
    findings, pruned, pending, resumable = list(chain.findings), 0, 0, 0
    for done, (project, run_id) in enumerate(newest):
        progress(done, len(newest))
        if run_id not in named and (finding := _check_run(store, project, run_id, policy)):
            if _was_pruned(store, run_id):
                pruned += 1
            else:
                findings.append(finding)
    for project in projects:
        findings += (each for each in _lost_seals(store, project) if each.run_id not in named)
        gaps = gaps_in(store, project, (run_id for name, run_id in newest if name == project))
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


def _check_run(store: Store, project: str, run_id: str, policy: Policy) -> Finding | None:
    if next(store.chunks(run_id), None) is None:
        return Finding("removed", f"The events of run {run_id} are missing.", project, run_id)
    policy = policy._replace(project=project, run_id=run_id)
    sealed, checked_with = latest_seal(store, project, run_id) or b"", None
    # An erasure that begins meanwhile leaves gaps which only its own statement accounts for.
    while (statements := stored_withholdings(store, run_id)) != checked_with:
        try:
            lines = sealed_lines(store, sealed)
        except ArtifactError as error:
            return Finding("unverified", f"Run {run_id}: {error}", project, run_id)
        report = verify_stored(sealed, lines, withholdings=statements, policy=policy)
        if report.ok:
            return None
        checked_with = statements
    message = f"Run {run_id} is {report.status}. {report.errors[0]}"
    return Finding(kind_of(report.status), message, project, run_id)


def _was_pruned(store: Store, run_id: str) -> bool:
    has_events = next(store.chunks(run_id), None) is not None
    return not has_events and bool(store.claims(Query(kind=Kind.PRUNED, run_id=run_id)))


def _lost_seals(store: Store, project: str) -> Iterator[Finding]:
    """A run that has ended has a seal. This shows a careless cut of the log without a head."""
    for run in paged(store, Query(project=project, kind=Kind.RUN)):
        if run.state not in _UNSEALED and latest_seal(store, project, run.run_id) is None:
            message = f"Run {run.run_id} is {run.state}, and its seal is missing."
            yield Finding("removed", message, project, run.run_id)
