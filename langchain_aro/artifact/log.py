"""Checking the chain of a project's seals, to notice runs that were removed, moved or rewritten."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal

import msgspec

from langchain_aro.artifact.checking.examine import Policy, examine, open_seal
from langchain_aro.artifact.encoding.read import open_artifact
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.head import Head, open_head
from langchain_aro.artifact.seal import LogEntry, record_of
from langchain_aro.artifact.signing.trust import TrustedKeys, load_trust

Kind = Literal["removed", "reordered", "rewritten", "unverified", "unsealed"]


class Finding(msgspec.Struct, frozen=True):
    """One fault in a log. `run_id` is None where nothing that is left names the run."""

    kind: Kind
    message: str
    project: str | None = None
    run_id: str | None = None
    seq: int | None = None


def kind_of(status: str) -> Kind:
    """The finding for a run or a seal that has this status."""
    return "rewritten" if status == "tampered" else "unverified"


class LogReport(msgspec.Struct, frozen=True):
    """The verdict on a log. Without a head, the loss of the newest runs cannot show."""

    ok: bool
    findings: list[Finding]
    seals: int
    runs: int
    head: Head | None

    def __bool__(self) -> bool:
        return self.ok


def check_log(
    records: Iterable[bytes],
    *,
    head: bytes | StrPath | None = None,
    trusted_keys: TrustedKeys | None = None,
) -> LogReport:
    """Check sealed records, of one project or of several, in the order in which they are stored.

    This needs no events, so pruning cannot break it. `verify_stored` checks a run's events.
    """
    trust = load_trust(trusted_keys)
    log = _Log(open_head(head, trust) if head is not None else None)
    newest: dict[tuple[str, str], int] = {}
    for sealed in records:
        project = run_id = None
        try:
            record = record_of(sealed)
            project, run_id = record.header.project, record.header.run_id
            statement, signer = open_seal(record.run, record.header)
        except ArtifactError as error:
            log.refuse(f"The seal of run {run_id or '(unknown)'}", error, project, run_id)
            continue
        entry, seq = statement.entry, statement.seq
        if objection := trust.objection(signer):
            log.refuse(f"The seal of run {run_id}", ArtifactError(objection), project, run_id)
        if seq < (before := newest.get((project, entry.log.id), 0)):
            message = f"Run {run_id} (seal {seq}) is stored after seal {before}."
            log.findings.append(Finding("reordered", message, project, run_id, seq))
        newest[project, entry.log.id] = seq
        log.add(project, [entry])
    return log.report()


def check_folder(
    folder: StrPath,
    *,
    head: bytes | StrPath | None = None,
    trusted_keys: TrustedKeys | None = None,
    project: str | None = None,
    first_seq: int = 0,
    progress: Callable[[int, int], None] = lambda done, files: None,
) -> LogReport:
    """Verify each `.json` and `.jsonl` file under a folder, and the chains that they form.

    `project` leaves other projects' runs out. `first_seq` is the oldest seal that the folder should
    still hold, if older files were pruned.
    """
    paths = artifacts_in(folder)
    policy = Policy(load_trust(trusted_keys))
    log = _Log(open_head(head, policy.trust) if head is not None else None, first_seq)
    for done, path in enumerate(paths):
        progress(done, len(paths))
        if head is not None and not isinstance(head, bytes) and path.samefile(head):
            continue
        report, sealed, *_ = examine(open_artifact(path), policy)
        if sealed and sealed.trailer.superseded:
            earlier = sealed.trailer.superseded
            report, sealed, *_ = examine(open_artifact(path), policy, superseded=earlier)
        if project is not None and report.project not in (None, project):
            continue
        if not report.ok:
            message = f"{path} is {report.status}. {report.errors[0]}"
            log.findings.append(
                Finding(kind_of(report.status), message, report.project, report.run_id)
            )
        if sealed:
            entries = [*sealed.trailer.superseded, sealed.statement.entry]
            log.add(sealed.statement.header.project, entries)
    return log.report()


def artifacts_in(folder: StrPath) -> list[Path]:
    if not Path(folder).is_dir():
        raise ArtifactError(f"{folder} is not a folder. Give the folder that holds the artifacts.")
    return [
        path
        for path in sorted(Path(folder).rglob("*.json*"))
        if path.suffix in (".json", ".jsonl") and not (path.name.startswith(".") or path.is_dir())
    ]


class _Log:
    """Gathers entries in any order, and then checks each chain."""

    def __init__(self, head: Head | None, first_seq: int = 0) -> None:
        self.findings: list[Finding] = []
        self._head = head
        self._first_seq = first_seq
        self._chains: dict[tuple[str, str], dict[int, LogEntry]] = defaultdict(dict)
        if head:
            self._chains[head.project, head.entry.log.id] = {}

    def refuse(
        self, what: str, error: ArtifactError, project: str | None, run_id: str | None
    ) -> None:
        message = f"{what} does not verify. {error}"
        self.findings.append(Finding(kind_of(error.status), message, project, run_id))

    def add(self, project: str, entries: Iterable[LogEntry]) -> None:
        for entry in entries:
            seq = entry.log.seq
            other = self._chains[project, entry.log.id].setdefault(seq, entry)
            if other != entry:
                message = f"Seal {seq} exists twice: for run {other.run_id} and {entry.run_id}."
                self.findings.append(Finding("rewritten", message, project, entry.run_id, seq))

    def report(self) -> LogReport:
        # A file that is there but bad has been named once, and is not also missing.
        named = {(finding.project, finding.run_id) for finding in self.findings if finding.run_id}
        for (project, log_id), chain in self._chains.items():
            self.findings += _restarted_runs(project, chain)
            for finding in self._check_chain(project, log_id, chain):
                if finding.kind != "removed" or (project, finding.run_id) not in named:
                    self.findings.append(finding)
        entries = [entry for chain in self._chains.values() for entry in chain.values()]
        if not entries and not self.findings:
            self.findings.append(Finding("unverified", "There are no sealed runs to check."))
        runs = len({entry.run_id for entry in entries})
        return LogReport(not self.findings, self.findings, len(entries), runs, self._head)

    def _check_chain(
        self, project: str, log_id: str, chain: dict[int, LogEntry]
    ) -> Iterator[Finding]:
        # What each witness, the next seal or the head, says stood at a place: its link and run.
        claims = {
            (seq - 1, entry.log.prev, entry.log.prev_run): f"seal {seq}"
            for seq, entry in chain.items()
            if seq
        }
        if (head := self._head) and (head.project, head.entry.log.id) == (project, log_id):
            claims[head.entry.log.seq, head.entry.link, head.entry.run_id] = "the head"
        runs = {entry.run_id for entry in chain.values()}

        places = sorted({*chain, *(seq for seq, _, _ in claims)})
        below = dict(zip(places, [-1, *places], strict=False))
        for (seq, link, run_id), witness in sorted(claims.items(), key=lambda claim: claim[0][0]):
            found = chain.get(seq)
            if found is None and seq >= self._first_seq:
                first = max(below[seq] + 1, self._first_seq)
                if first < seq:
                    which = (
                        f"Seal {first} is" if first + 1 == seq else f"Seals {first}-{seq - 1} are"
                    )
                    yield Finding("removed", f"{which} missing.", project, None, first)
                message = f"Run {run_id} (seal {seq}) is missing, and {witness} names it."
                yield Finding("removed", message, project, run_id, seq)
            elif found is not None and found.link != link:
                kind, message = _mismatch(found, run_id, witness, runs)
                yield Finding(kind, message, project, run_id, seq)


def _restarted_runs(project: str, chain: dict[int, LogEntry]) -> Iterator[Finding]:
    """A run's later seal must supersede its earlier one, or it could hold other events."""
    latest: dict[str, LogEntry] = {}
    for seq, entry in sorted(chain.items()):
        if seq - 1 not in chain:
            latest.clear()  # The missing seal may be the one in between.
        earlier, latest[entry.run_id] = latest.get(entry.run_id), entry
        if earlier and entry.supersedes != earlier.link:
            message = f"Run {entry.run_id} (seal {seq}) does not go on from seal {earlier.log.seq}."
            yield Finding("rewritten", message, project, entry.run_id, seq)


def _mismatch(
    found: LogEntry, run_id: str | None, witness: str, runs: set[str]
) -> tuple[Kind, str]:
    seq = found.log.seq
    if found.run_id == run_id:
        return "rewritten", (
            f"Run {run_id} (seal {seq}), or a run before it, was sealed anew: "
            f"{witness} names another version."
        )
    return "reordered" if run_id in runs else "removed", (
        f"Seal {seq} was run {run_id}, as {witness} shows, and is now run {found.run_id}."
    )
