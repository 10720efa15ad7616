"""Turning a page of the queue into a sealed run."""

from collections.abc import Mapping, Sequence

from langchain_aro.artifact.seal import record_of, seal
from langchain_aro.artifact.signing.keys import KeyLoadError, fingerprint
from langchain_aro.journal.stored import commit
from langchain_aro.ledger import calls
from langchain_aro.ledger.names import TOOL
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Fact, Record, Run, record_in
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.ledger.unsealed.coverage import OF_CALL, OF_RUN, Coverage, History
from langchain_aro.ledger.unsealed.queue import Announcement, content_of
from langchain_aro.store import Batch, Claim, Kind, Label, Put, Sealing, State
from langchain_aro.values.encode import Recorded

BATCH = "(outside any run)"
"""The name of every batch. It is stored, so it never changes."""

_CLOCKS_DIFFER_BY = 1.0


class LastBatch(Record):
    """Each batch replaces it, so none lands that has not seen what the one before it sealed."""

    repeats_until: float = 0.0
    """A first entry that was queued before this may have been sealed through a later one."""


class BatchSealer:
    """Seals what one project has in its queue."""

    def __init__(self, project: Project) -> None:
        self._project = project

    def has_the_logs_key(self) -> bool:
        """Whether this process signs with the key of the project's newest seal, if there is one."""
        last = self._project.store.last_seal(self._project.name)
        try:
            ours = fingerprint(self._project.signer.public_key())
        except KeyLoadError:
            return False
        return not last or any(s.keyid == ours for s in record_of(last.record).run.seal.signatures)

    def seal(
        self, entries: Sequence[Claim], ended: Mapping[str, Claim], *, leave_to_runs: bool
    ) -> bool:
        """Seal these entries and take them off the queue, in one commit. True if some must wait.

        `ended` tells how calls that were running have ended, which spares reading them.
        """
        while True:
            batch = _Batch(self._project, ended, leave_to_runs)
            taken = [entry for entry in entries if batch.take(entry)]
            if batch.commit(taken):
                return len(taken) < len(entries)
            # Another worker has sealed a batch, perhaps with some of them.
            entries = [found for entry in entries if (found := self._project.store.claim(entry.id))]


class _Batch:
    """One run, whose events are the facts that it takes from the queue."""

    def __init__(self, project: Project, ended: Mapping[str, Claim], leave_to_runs: bool) -> None:
        self._project, self._ended, self._leave_to_runs = project, ended, leave_to_runs
        self._coverage = Coverage(project.store, project.name)
        self._run = OpenRun.new(project, BATCH, Run())
        self._labels: set[tuple[str, str]] = set()
        self._is_empty = True
        self._last = project.store.claim(project.digest(Kind.LAST_BATCH))
        self._repeats_until = record_in(self._last, LastBatch).repeats_until if self._last else 0.0

    def take(self, entry: Claim) -> bool:
        """False if it has to wait."""
        content = content_of(entry)
        if isinstance(content, Announcement):
            self._begin_part()
            values = {name: Recorded(node) for name, node in content.values.items()}
            self._run.journal.add(content.kind, content.payload, values)
            return True
        if self._leave_to_runs and self._coverage.is_with_a_worker(content.run_id):
            return False
        history = History.of(content)
        is_first_start = content.state == State.RUNNING and len(history.facts) == 1
        if content.state == State.RUNNING and content.kind == Kind.CALL:
            end = self._ended.get(content.version) or self._as_it_stands(content)
            if end and end.version == content.version:
                return False
            later = History.of(end).facts if end else []
            if history.facts[-1] in later:  # else another call has been written over it
                history = history._replace(facts=later)
        # Nothing else can have sealed a call whose first entry this is, and most calls are such.
        is_new = is_first_start and not content.run_id and entry.created_at > self._repeats_until
        if not is_first_start:
            self._repeats_until = max(self._repeats_until, entry.created_at + _CLOCKS_DIFFER_BY)
        self._add(history, (self._coverage.not_seen if is_new else self._coverage.lacking)(history))
        return True

    def _as_it_stands(self, claim: Claim) -> Claim | None:
        entry = calls.current(self._project, self._project.store.claim(claim.id))
        return entry.claim if entry else None

    def _add(self, history: History, facts: list[Fact]) -> None:
        if not facts:
            return
        self._begin_part()
        self._coverage.add(history.call, facts)
        self._labels.update([(OF_CALL, history.call), (TOOL, history.tool)])
        if history.run_id:
            self._labels.add((OF_RUN, history.run_id))
            self._run.journal.add("call_of_run", {"call": history.call, "run": history.run_id}, {})
        # With its approval, so that one artifact shows whether the call was allowed.
        is_approved = history.approval and any(fact.action == "started" for fact in facts)
        if is_approved and (request := self._project.store.claim(history.approval)):
            self._note(History.of(request))
        is_request = history.facts[0].action == "approval_requested"  # told whole, so in order
        self._note(history if is_request else history._replace(facts=facts))

    def _note(self, history: History) -> None:
        for fact in history.facts:
            fact.run_id = ""  # a run leaves out the facts of other runs
        self._run.note(history.call, history.tool, history.args, history.facts, None)

    def _begin_part(self) -> None:
        """Parts share no value, so that one can be erased and the others kept."""
        if self._is_empty:
            self._is_empty = False
            self._run.journal.add("run_started", {"name": BATCH}, {})
        self._run.journal.stop_sharing()

    def commit(self, entries: Sequence[Claim]) -> bool:
        project, run, journal = self._project, self._run, self._run.journal
        taken = [(entry.id, entry.version) for entry in entries]
        if self._is_empty:
            return not taken or commit(project.store, Batch(delete_claims=taken)) is None
        journal.add("run_finished", {"status": State.COMPLETED}, {})
        journal.label([Label(*label, run.id, run.claim.created_at) for label in self._labels])
        signer, log_id = project.signer, project.identity.log_id

        def sign(previous: bytes | None) -> bytes:
            return seal(
                journal.transcript,
                status=State.COMPLETED,
                signer=signer,
                log_id=log_id,
                previous=previous,
                supersedes=None,
            )

        claim = project.moved(run.claim, State.COMPLETED, run.record, owner="").claim
        puts = [Put(claim, None), self._as_the_last(), *project.deliveries.for_run(run.id)]
        sealing = Sealing(project.name, run.id, sign)
        if not journal.commit(puts, durable=True, sealing=sealing, delete=taken):
            return False
        project.deliveries.wake()
        project.plugins.notify(
            "aro_run_sealed", project=project.name, run_id=run.id, status=State.COMPLETED
        )
        return True

    def _as_the_last(self) -> Put:
        project, record = self._project, LastBatch(repeats_until=self._repeats_until)
        claim = project.claim(project.digest(Kind.LAST_BATCH), Kind.LAST_BATCH, State.NOTED, record)
        return Put(claim, self._last.version if self._last else None)
