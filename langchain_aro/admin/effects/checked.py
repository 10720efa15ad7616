"""Reading effects from sealed runs alone, and saying whether any could be missing."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from langchain_aro.admin.audit import check_store
from langchain_aro.admin.effects.record import EffectRecord, joined, records_of
from langchain_aro.admin.effects.selection import Selection
from langchain_aro.admin.effects.sieve import Sieve
from langchain_aro.admin.effects.stored import EFFECT_EVENT
from langchain_aro.admin.lookup import project_names
from langchain_aro.artifact.checking.decisions import time_in
from langchain_aro.artifact.checking.examine import Policy, examine
from langchain_aro.artifact.checking.verdict import VerificationReport
from langchain_aro.artifact.encoding.read import open_artifact
from langchain_aro.artifact.encoding.scan import decode_event
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.log import LogReport, artifacts_in, check_folder
from langchain_aro.artifact.seal import record_of
from langchain_aro.artifact.signing.approvers import Approvers
from langchain_aro.artifact.signing.trust import TrustedKeys
from langchain_aro.artifact.verify import policy_of, verify_stored
from langchain_aro.journal.export import stored_withholdings
from langchain_aro.journal.stored import sealed_lines
from langchain_aro.store import Kind, Query, State, Store


class EffectsReport(msgspec.Struct, frozen=True, kw_only=True):
    """A list of effects that rests on signed records alone. It is true exactly when `ok` is."""

    ok: bool
    """The list is complete, and none of its effects has a concern."""
    complete: bool
    """No effect that the question asks for can be missing from the signed log, or from the list."""
    problems: list[str]
    """Why it is not complete."""
    hints: list[str]
    """The names in the question that match nothing, and so may be misspelt."""
    effects: list[EffectRecord]
    log: LogReport

    def __bool__(self) -> bool:
        return self.ok


def check_effects(
    source: Store | Path,
    wanted: Selection,
    trusted_keys: TrustedKeys | None,
    head: bytes | StrPath | None,
    approvers: Approvers | None,
) -> EffectsReport:
    policy = policy_of(trusted_keys, approvers=approvers)
    problems: list[str] = []
    log: LogReport
    if isinstance(source, Path):
        log = check_folder(source, head=head, trusted_keys=trusted_keys, project=wanted.project)
        reports = runs_in_folder(source, policy, unreadable=[])  # the log's findings name them
    else:
        projects = [wanted.project] if wanted.project else project_names(source)
        log = check_store(source, projects, head=head, trusted_keys=trusted_keys)
        reports = (r for name in projects for r in _sealed(source, name, wanted, policy, problems))
        problems += _unsealed(source, wanted, log.pending)
    sieve = Sieve(wanted)
    signed = effects_of(r for r in reports if r.status in ("verified", "unapproved"))
    effects = list(filter(sieve.keeps, signed))
    problems = [*(finding.message for finding in log.findings), *problems, *sieve.gaps()]
    is_ok = not problems and not any(effect.concerns for effect in effects)
    return EffectsReport(
        ok=is_ok,
        complete=not problems,
        problems=problems,
        hints=sieve.hints(),
        effects=effects,
        log=log,
    )


def effects_of(reports: Iterator[VerificationReport]) -> list[EffectRecord]:
    return joined(
        record
        for report in reports
        for record in records_of(report.conduct, report.project or "", report.run_id or "")
    )


def runs_in_folder(
    folder: Path, policy: Policy, unreadable: list[str]
) -> Iterator[VerificationReport]:
    """The fullest copy of each run. A file that is not intact joins `unreadable`."""
    fullest: dict[tuple[str | None, str | None], VerificationReport] = {}
    for path in artifacts_in(folder):
        report = examine(open_artifact(path), policy).report
        if not report.intact:
            unreadable.append(f"{path} is {report.status}. {report.errors[0]}")
        elif report.conduct.effects:
            other = fullest.setdefault((report.project, report.run_id), report)
            fullest[report.project, report.run_id] = max(other, report, key=_fullness)
    return iter(fullest.values())


def _fullness(report: VerificationReport) -> tuple[bool, int, int]:
    return report.status in ("verified", "unapproved"), report.event_count, -report.withheld


def _sealed(
    store: Store, project: str, wanted: Selection, policy: Policy, problems: list[str]
) -> Iterator[VerificationReport]:
    """By the log and not by the store's index of runs, which nobody has signed."""
    newest: dict[str, bytes] = {}
    for seal in store.seals(project):
        newest.pop(seal.run_id, None)
        newest[seal.run_id] = seal.record
    gone: list[str] = []
    for run_id, sealed in newest.items():
        try:
            began, lines = record_of(sealed).header.created_at, list(sealed_lines(store, sealed))
        except ArtifactError:
            continue  # the log's findings name it
        if not lines and wanted.overlaps(time_in(began) or datetime.min.replace(tzinfo=UTC), None):
            gone.append(run_id)
        if lines and (gone or any(EFFECT_EVENT in line for line in lines)):
            statements = stored_withholdings(store, run_id)
            report = verify_stored(sealed, lines, withholdings=statements, policy=policy)
            yield report
            # Runs are sealed in the log's order, so those before this one had ended by its end.
            ended = report.ok and time_in(decode_event(lines[-1]).timestamp)
            if ended and wanted.since and ended < wanted.since:
                gone.clear()
    if gone:
        problems.append(
            f"The events of runs that may fall in the period are gone ({len(gone):,}, such as"
            f" {gone[-1]}). If they were pruned, ask again on a folder of their artifacts."
        )


def _unsealed(store: Store, wanted: Selection, pending: int) -> Iterator[str]:
    query = Query(project=wanted.project, kind=Kind.RUN, states=(State.RUNNING, State.PARKED))
    for run in store.claims(query):
        if wanted.overlaps(datetime.fromtimestamp(run.created_at, UTC), None):
            yield f"Run {run.run_id} has not ended, so it is not sealed. `aro status` shows it."
    if pending and wanted.overlaps(datetime.fromtimestamp(store.now(), UTC), None):
        yield f"A worker has yet to seal calls ({pending:,}). Ask again in a moment."
