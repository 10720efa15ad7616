"""An existing store, opened with no agent code."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path

from langchain_aro.admin import lookup
from langchain_aro.admin.audit import StoreReport, check_store
from langchain_aro.admin.browse.recorded import from_store
from langchain_aro.admin.browse.search import RunSummary, search_runs
from langchain_aro.admin.browse.visited import VisitedProject
from langchain_aro.admin.decisions import Ledger
from langchain_aro.admin.export import Exporter, format_for
from langchain_aro.admin.withholding import Choice
from langchain_aro.artifact.checking.examine import open_seal
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.head import sign_head
from langchain_aro.artifact.page.conversation import Message, conversation
from langchain_aro.artifact.page.embed import RunPage, sealed_page, unsealed_page
from langchain_aro.artifact.page.timeline import Timeline
from langchain_aro.artifact.seal import record_of
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.signing.keys import Signer, SigningKey
from langchain_aro.artifact.signing.trust import load_trust
from langchain_aro.artifact.verify import examine_stored, policy_of
from langchain_aro.errors import ConflictError
from langchain_aro.journal.export import stored_withholdings
from langchain_aro.journal.stored import event_lines, latest_seal, sealed_lines
from langchain_aro.ledger.names import column_text
from langchain_aro.ledger.run_status import run_status
from langchain_aro.ledger.unsealed.batches import BatchSealer
from langchain_aro.plugins import Plugins
from langchain_aro.store import Claim, Kind, Query, State, Store

_MESSAGE_LENGTH = 4_000


@dataclass(frozen=True)
class LogState:
    """The end of a project's log. Only `check_log` reads what comes before it."""

    project: str
    seals: int
    run_id: str
    """The run that was sealed last."""
    signer: str | None
    objection: str | None
    """Why this machine does not trust that signer, if it does not."""


class Projects:
    """The projects of a store that exists already. Only a `ledger` writes to it.

    `store` is as for `ARORecorder`. A `run` is an id, the start of an id, or a run key.
    """

    def __init__(self, store: StrPath | Store | None = None) -> None:
        plugins = Plugins()
        self.store = plugins.open_store(store, create=False)
        self._project = cache(lambda name: VisitedProject(name, self.store, plugins, BatchSealer))

    def names(self) -> list[str]:
        return lookup.project_names(self.store)

    def ledger(self, project: str) -> Ledger:
        return Ledger(self._project(project))

    @staticmethod
    def signer(key: SigningKey | None = None) -> Signer:
        """The signer for `key`, else `ARO_SIGNING_KEY`, else the user's own key. None is made."""
        return load_signer(key, create=False)

    def runs(
        self,
        projects: Sequence[str],
        *,
        statuses: Collection[str] = (),
        labels: Mapping[str, str] | None = None,
        tools: Sequence[str] = (),
        since: datetime | None = None,
        until: datetime | None = None,
        after: str | None = None,
        limit: int = 20,
    ) -> list[RunSummary]:
        """Newest first. `after` is the id of the last run on the page before."""
        last = None if after is None else lookup.find_run(self.store, None, after)
        found = [
            run
            for name in projects
            for run in search_runs(
                self.store,
                name,
                self._keyed(name),
                statuses=statuses,
                labels=[(column_text(k), column_text(v)) for k, v in (labels or {}).items()],
                tools=tools,
                since=since.timestamp() if since else None,
                until=until.timestamp() if until else None,
                after=last,
                limit=limit,
            )
        ]
        return sorted(found, key=lambda run: run.created_at, reverse=True)[:limit]

    def run(self, project: str, run: str) -> RunSummary:
        claim = self._find(project, run)
        return RunSummary.of(self.store, claim, run_status(claim, self.store.now()))

    def conversation(self, project: str, run: str) -> list[Message]:
        """What the run's models were told and what they answered, so far."""
        recorded = from_store(self.store, self._find(project, run))
        attempts = Timeline(recorded.events).attempts
        return list(conversation(attempts, recorded.content, _MESSAGE_LENGTH))

    def page(self, project: str, run: str) -> RunPage:
        """What `aro report` shows of the run. One that is not sealed yet has no verdict."""
        claim = self._find(project, run)
        sealed = latest_seal(self.store, project, claim.run_id)
        if sealed is None or claim.state in (State.RUNNING, State.PARKED):
            return unsealed_page(project, claim.run_id, event_lines(self.store, claim.run_id))
        if next(self.store.chunks(claim.run_id), None) is None:
            raise ConflictError(
                f"The store has only the seal of run {claim.run_id}, as its events were pruned."
                " Look for an artifact that was exported earlier."
            )
        withholdings = stored_withholdings(self.store, claim.run_id)
        lines = sealed_lines(self.store, sealed)
        policy = policy_of(project=project, run_id=claim.run_id)
        return sealed_page(examine_stored(sealed, lines, withholdings, policy, keep_events=True))

    def export(self, project: str, run: str, path: StrPath) -> None:
        """Write the run's artifact for handing out. Erasure does not learn of the file."""
        run_id = self._find(project, run).run_id
        if (sealed := latest_seal(self.store, project, run_id)) is None:
            raise ConflictError(f"Run {run_id} is not sealed yet. Ask again when it ends.")
        Exporter(Choice((), ())).write(self._project(project), sealed, Path(path), format_for(path))

    def log_state(self, project: str) -> LogState | None:
        """`None` until the project has sealed a run."""
        if (seal := self.store.last_seal(project)) is None:
            return None
        record = record_of(seal.record)
        _, signer = open_seal(record.run, record.header)
        objection = load_trust(None).objection(signer)
        return LogState(project, seal.seq + 1, seal.run_id, signer, objection)

    def head(self, project: str) -> bytes:
        """What `aro log head` prints."""
        if (seal := self.store.last_seal(project)) is None:
            raise ConflictError(
                f"{project} has sealed no run, so it has no head. Ask again when a run has ended."
            )
        return sign_head(seal.record, self._project(project).signer)

    def check_log(self, project: str, *, head: bytes | None = None) -> StoreReport:
        """What `aro log verify` does. It reads every run."""
        return check_store(self.store, [project], head=head)

    def _find(self, project: str, run: str) -> Claim:
        return lookup.find_run(self.store, project, run, self._keyed(project))

    def _keyed(self, name: str) -> list[VisitedProject]:
        """The project if it has its secret already, since asking for one would write it."""
        has_one = self.store.claims(Query(project=name, kind=Kind.PROJECT, run_id=""))
        return [self._project(name)] if has_one else []
