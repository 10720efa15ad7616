"""The order of an erasure, which can be killed at any point and run again.

Its runs are marked first and unmarked last, and each step in between does nothing the second time.
"""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from langchain_aro.admin.decisions import Ledger
from langchain_aro.admin.erasure import tombstones
from langchain_aro.admin.erasure.batches import SharedBatches
from langchain_aro.admin.erasure.files import ExportedFiles
from langchain_aro.admin.erasure.report import Copy, ErasedRun, Erasure
from langchain_aro.admin.erasure.selection import Selection, Subject, calls_outside_runs
from langchain_aro.admin.export import check_signed_text, readable_events
from langchain_aro.admin.histories import sweep
from langchain_aro.admin.lookup import CALLS
from langchain_aro.artifact.amend import withhold_in_file
from langchain_aro.artifact.encoding.read import Parts, open_artifact
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.seal import record_of
from langchain_aro.artifact.signing.keys import fingerprint
from langchain_aro.artifact.strict import UNREADABLE
from langchain_aro.artifact.transcript import Header
from langchain_aro.artifact.withholding import sign_withholding
from langchain_aro.errors import ConflictError, StoreError
from langchain_aro.journal.stored import commit, event_lines, latest_seal
from langchain_aro.ledger.delivery import UNSENT, kept_copies
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Approval, Call, record_in
from langchain_aro.ledger.runs import private_id
from langchain_aro.store import Batch, Claim, Kind, Label, Put, Query, State

_DELIVERY_WAIT = 5.0
_ELSEWHERE = (
    Copy("your checkpointer", "Delete these runs' threads, or the next run records them again."),
    Copy("report pages and evidence ZIPs", "Make them again from the erased artifacts."),
    Copy("backups, logs, traces, and files that were copied or sent on", "Erase them there."),
)

log = logging.getLogger("langchain_aro")


Progress = Callable[[int, int, str], None]
"""Told how many are done, of how many, and whether each is a `run` or a `file`."""


def erase(
    project: Project,
    subject: Subject,
    *,
    by: str,
    reason: str = "",
    dry_run: bool = False,
    progress: Progress = lambda *_: None,
) -> Erasure:
    check_signed_text(by, reason, map(str, subject.labels.values()))
    report = Erasure(project=project.name, dry_run=dry_run)
    with readable_events():
        _Eraser(project, subject, by, reason, report, progress).run()
    return report


@dataclass
class _Eraser:
    """Carries out one erasure."""

    project: Project
    subject: Subject
    by: str
    reason: str
    report: Erasure
    progress: Progress

    def __post_init__(self) -> None:
        self._store, self._mark = self.project.store, self.subject.mark(self.project)
        self._is_real = not self.report.dry_run
        self._statements: dict[str, bytes] = {}
        self._calls: dict[str, None] = {}
        self._doubts: dict[str, None] = {}
        self._batches = SharedBatches(self.project)

    @cached_property
    def _key(self) -> str:
        return fingerprint(self.project.signer.public_key())

    def run(self) -> None:
        report, selection = self.report, Selection(self.project, self.subject)
        runs = [run for run, _ in selection.runs.values()]
        if not (runs or selection.calls):
            return
        if runs:
            report.warnings += self._key_warnings(runs)
        labels = (label for run in runs for label in self._store.labels(run.run_id))
        report.threads = sorted({label.value for label in labels if label.key == "thread_id"})
        if self._is_real:
            marks = [Label(*self._mark, run.run_id, run.created_at) for run in runs]
            commit(self._store, Batch(labels=marks, durable=True))
        for done, (run, because) in enumerate(selection.runs.values()):
            self.progress(done, len(runs), "run")
            status = status_of(run, self._store.now())
            if self._attempt(f"run {run.run_id}", run):
                report.runs.append(ErasedRun(run.run_id, status, because))
        for call in selection.calls:
            self._attempt(f"call {call.id}", call)
        report.calls, report.doubts = list(self._calls), list(self._doubts)
        erased = {run.run_id for run in report.runs}
        changed = erased | self._erase_in_batches(erased)
        self._erase_files(changed)
        report.unreached += [
            *selection.spared.values(),
            *self._destinations(changed),
            *self._calls_outside_runs(),
            *_ELSEWHERE,
        ]
        if self._is_real:
            self._finish(erased)

    def _finish(self, erased: set[str]) -> None:
        try:
            sweep(self._store, self.project.name)
            self._store.compact()
        except StoreError as error:
            self.report.pending.append(Copy(f"the free space of {self._store}", str(error)))
        if not self.report.pending:
            for run_id in erased:
                tombstones.drop_labels(self._store, run_id, finished=self._mark)
            for call_id in self._calls:
                tombstones.drop_call_labels(self._store, call_id)
        log.info("Erased %d runs for %s", len(erased), self.by)

    def _attempt(self, place: str, claim: Claim) -> bool:
        try:
            buried = self._erase_call(claim) if claim.kind in CALLS else self._erase_run(claim)
        except (ConflictError, StoreError, ArtifactError) as error:
            self.report.pending.append(Copy(place, str(error)))
            return False
        self._batches.add(buried)
        for each in buried:
            if each.kind == Kind.CALL:
                self._calls[each.id] = None
            if each.kind in CALLS and each.state in (State.RUNNING, State.IN_DOUBT):
                self._doubts[each.id] = None
        return True

    def _erase_run(self, run: Claim) -> list[Claim]:
        store, run_id = self._store, run.run_id
        while True:
            claims = self._with_approvals(tombstones.claims_of(store, run_id))
            tombstones.refuse_if_running(store, claims)
            if not self._is_real:
                return claims
            # Sealing a crashed run moves its claims, so that takes a second turn.
            sealed = Ledger(self.project).seal_of(run_id) if run.kind == Kind.RUN else None
            statement = self._statement(record_of(sealed).header) if sealed else []
            if tombstones.bury(store, claims, statement):
                break
        tombstones.empty_events(store, run_id)
        tombstones.drop_labels(store, run_id)
        return claims

    def _erase_call(self, call: Claim) -> list[Claim]:
        while found := self._store.claim(call.id):
            claims = self._with_approvals([found])
            tombstones.refuse_if_running(self._store, claims)
            if not self._is_real or tombstones.bury(self._store, claims):
                return claims
        return []

    def _erase_in_batches(self, run_ids: set[str]) -> set[str]:
        """Returns the ids of those batches. The queue has copies too, so it is sealed first."""
        store = self._store
        if self._is_real:
            self.project.unsealed.seal(leave_to_runs=False)
        batches = self._batches.find(run_ids)
        for batch in batches if self._is_real else ():
            if batch.kind == Kind.RUN and (sealed := latest_seal(store, batch.project, batch.id)):
                # It fails if another erasure has just stored the same statement.
                self.project.write(self._statement(record_of(sealed).header), durable=True)
                values = self._values(batch.run_id, event_lines(store, batch.run_id))
                tombstones.empty_events(store, batch.run_id, values)
        return {batch.run_id for batch in batches}

    def _values(self, run_id: str, lines: Iterable[bytes]) -> Collection[int]:
        if run_id in self._batches:
            return self._batches.values_in(lines)
        return range(tombstones.count_values(lines))

    def _with_approvals(self, claims: list[Claim]) -> list[Claim]:
        """An approval that was asked for outside any run is known only by its call."""
        calls = [claim for claim in claims if claim.kind == Kind.CALL]
        asked = {claim.id for claim in calls if record_in(claim, Call).approval_asked}
        loose = self._store.claims(Query(kind=Kind.APPROVAL, run_id="")) if asked else []
        return [*claims, *(each for each in loose if record_in(each, Approval).call in asked)]

    def _statement(self, header: Header) -> list[Put]:
        """The writes that account for a run's erased values and send it anew, the first time."""
        values = self._values(header.run_id, event_lines(self._store, header.run_id))
        if not values:
            return []
        which = len(values) if type(values) is range else self.project.digest(str(sorted(values)))
        # By key too, so that an erasure under the wrong one can be signed again under the right.
        claim_id = private_id(header.run_id, f"erased:{which}:{self._key}")
        if stored := self._store.claim(claim_id):
            self._statements[header.run_id] = stored.data
            return []
        signed = self._statements[header.run_id] = self._sign(header, values)
        claim = self.project.claim(
            claim_id, Kind.WITHHOLDING, State.DONE, signed, run_id=header.run_id
        )
        return [Put(claim, None), *self.project.deliveries.again(header.run_id)]

    def _sign(self, header: Header, values: Iterable[int]) -> bytes:
        return sign_withholding(
            header,
            values,
            action="erased",
            by=self.by,
            reason=self.reason,
            signer=self.project.signer,
        )

    def _erase_files(self, run_ids: set[str]) -> None:
        if not run_ids:
            return
        report, found = self.report, ExportedFiles(self.project, run_ids)
        report.pending += found.unreadable
        report.unreached += found.unreached
        paths = sorted({*found.artifacts, *found.drafts})
        for done, path in enumerate(paths):
            self.progress(done, len(paths), "file")
            self._erase_file(path, found)
        if self._is_real:
            # The next erasure has to find the file of a batch again.
            emptied = (
                path for path in report.files if found.artifacts.get(path) not in self._batches
            )
            notes = [found.notes[path] for path in emptied if path in found.notes]
            commit(self._store, Batch(delete_claims=[(n.id, n.version) for n in notes]))

    def _erase_file(self, path: Path, found: ExportedFiles) -> None:
        try:
            if self._is_real and path in found.drafts:
                path.unlink(missing_ok=True)
            elif self._is_real:
                statement = self._statements.get(found.artifacts[path])
                withhold_in_file(path, statement or self._statement_for(path))
            self.report.files.append(path)
        except (ArtifactError, OSError, *UNREADABLE) as error:
            if path in found.drafts or found.still_holds(path):
                self.report.pending.append(Copy(str(path), f"{error} Repair or delete it."))

    def _statement_for(self, path: Path) -> bytes:
        """Of a run that was pruned, only the file knows how many values there are."""
        with open_artifact(path) as parts:
            assert isinstance(parts, Parts)
            return self._sign(parts.header, self._values(parts.header.run_id, parts.events))

    def _destinations(self, run_ids: set[str]) -> Iterator[Copy]:
        """Have each destination replace its copies, and list those that it has not."""
        deliveries = self.project.deliveries
        if self._statements and deliveries.send():
            deliveries.flush(_DELIVERY_WAIT)  # another thread or worker may be sending it
        for run_id in sorted(run_ids):
            for claim in self._store.claims(Query(run_id=run_id, kind=Kind.DELIVERY)):
                place = f"run {run_id} in {claim.name}"
                if not self._is_real:
                    yield Copy(place, "It will be replaced, as far as the destination allows.")
                elif run_id not in self._statements:
                    yield Copy(place, "It was pruned here, so it cannot be replaced. Delete it.")
                elif claim.state in UNSENT:
                    advice = "The erased artifact is queued. `aro store send` sends it."
                    self.report.pending.append(Copy(place, advice))
                else:
                    advice = "The destination keeps this version. Delete it when it lets you."
                    yield from (Copy(address, advice) for address in kept_copies(claim))

    def _calls_outside_runs(self) -> Iterator[Copy]:
        loose = calls_outside_runs(self.project)
        if count := sum(not (c.id in self._calls or record_in(c, Call).erased) for c in loose):
            advice = "Their labels, if any, did not match. Erase one with --call ID."
            yield Copy(f"guarded calls that were made outside any run ({count})", advice)

    def _key_warnings(self, runs: list[Claim]) -> list[str]:
        ours = self._key  # A key that cannot sign fails here, before anything has changed.
        seals = (latest_seal(self._store, self.project.name, run.run_id) for run in runs)
        signatures = (record_of(sealed).run.seal.signatures for sealed in seals if sealed)
        return [
            f"The erasure is signed with {ours}, and runs were sealed with {theirs}. Whoever"
            " verifies them must trust both. ARO_SIGNING_KEY chooses the key."
            for theirs in sorted({each.keyid for found in signatures for each in found} - {ours})
        ]
