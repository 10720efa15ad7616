"""A run as a claim: starting it, taking it over, and sealing it."""

from __future__ import annotations

import atexit
import time
import uuid
from asyncio import Task
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache, partial
from typing import Any, TypeVar
from weakref import WeakSet

import msgspec

from langchain_aro.artifact.seal import seal
from langchain_aro.artifact.transcript import Header
from langchain_aro.errors import AROError
from langchain_aro.hookspecs import Activity
from langchain_aro.journal.history import History
from langchain_aro.journal.journal import Journal, RunLostError
from langchain_aro.journal.stored import Event, commit, latest_seal
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Fact, PrivateRecord, Run, record_in
from langchain_aro.ledger.run_status import Flag, has_had_effect
from langchain_aro.process.forks import PerProcess
from langchain_aro.store import ANY, Batch, Claim, Kind, Label, Put, Sealing, State
from langchain_aro.values.encode import Recorded
from langchain_aro.values.redact import RedactionError
from langchain_aro.values.table import Node

_T = TypeVar("_T")

_RAN = ("observed", "asserted", "reconciled")


@lru_cache(maxsize=64)  # a fact is looked up by its time, several times in a row
def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="microseconds")[:-6] + "Z"


def private_id(run_id: str, name: str) -> str:
    """Of a claim that keeps what resuming needs and events must not show."""
    return f"{run_id}:{name}"


def private(project: Project, run_id: str, record: PrivateRecord) -> Put:
    claim_id = private_id(run_id, record.stored_as)
    return Put(project.claim(claim_id, Kind.PRIVATE, State.DONE, record, run_id=run_id), ANY)


class OpenRun:
    """One attempt at a run, held by this process."""

    def __init__(self, project: Project, claim: Claim, record: Run) -> None:
        self.project, self.claim, self.record = project, claim, record
        self.id = claim.run_id
        self.history: list[Event] = []
        """The events of earlier attempts."""
        self.sealed: bytes | None = None
        self.ending = False
        """Its caller has left, and it closes when the last tool body does."""
        self.closed = False
        self.began = time.monotonic()
        self.is_idle = False
        """It waits for its turn or for a reader, so a drain need not wait for it."""
        self.is_handed_back = False
        self.given_up_on = WeakSet["Task[Any]"]()
        """Claimed async bodies that go on although the code that awaited them was cancelled."""
        self.claimed_spans: set[int | None] = set()
        """Those whose bodies are running under a claim, and would be in doubt if they were cut."""
        header = Header(project.name, self.id, timestamp(claim.created_at))
        on_commit = partial(_announce, project, self.id)
        self.journal = Journal(
            project.timed_store, header, project.redactor, project.flusher.wake, on_commit
        )
        self._activity: Activity | None = None
        self._before = claim
        self._labelled: set[tuple[str, str]] = set()
        self._noted: set[tuple[str, str, str]] = set()

    @property
    def is_inherited(self) -> bool:
        """Whether this is a forked child's copy, through which nothing is stored."""
        return self.journal.process.is_inherited

    @property
    def is_draining(self) -> bool:
        return self.is_handed_back or self.project.drain.covers(self.claim.name)

    @classmethod
    def new(cls, project: Project, name: str, record: Run, claim_id: str | None = None) -> OpenRun:
        """A run that is not in the store yet: follow with `start` or `start_lazily`."""
        run_id = str(uuid.uuid4())
        claim = project.claim(
            claim_id or run_id, Kind.RUN, State.RUNNING, record, name=name, run_id=run_id
        )
        return cls(project, claim, record)

    def start(self, puts: Sequence[Put], *, durable: bool = False) -> bool:
        """False if another worker has just started a run under the same key."""
        started = self.journal.commit([Put(self.claim, None), *puts], durable=durable)
        if started:
            self._hold()
        return started

    def start_lazily(self) -> None:
        """Nobody can contend for a run that has no key, so its claim waits for the first commit."""
        self.journal.stage(self.claim)
        self._hold()

    @classmethod
    def take_over(
        cls,
        project: Project,
        claim: Claim,
        record: Run,
        puts: Sequence[Put] = (),
        *,
        durable: bool = False,
    ) -> OpenRun | None:
        """`None` if another worker was quicker."""
        put = project.moved(claim._replace(scope=""), State.RUNNING, record)
        if not project.write([put, *puts], durable=durable):
            return None
        run = cls(project, put.claim, record)
        run._hold()
        run._before = claim
        if claim.state == State.INTERRUPTED and project.activities.are_watched:
            ago = put.claim.updated_at - claim.updated_at
            pause = project.activities.begin("wait", ago=ago, on="pause", run_id=run.id)
            project.activities.end(pause, "ended")
        run.sealed = run.or_let_go(lambda: latest_seal(project.store, project.name, run.id))
        run.history = run.or_let_go(lambda: run.journal.reload(run.sealed))
        effects = (event["payload"] for event in run.history if event["type"] == "effect")
        run._noted = {(effect["call"], effect["action"], effect["at"]) for effect in effects}
        return run

    def or_let_go(self, load: Callable[[], _T]) -> _T:
        """If a run that was taken over cannot be read, leave it as it was found."""
        try:
            return load()
        except BaseException:
            self._let_go()
            with suppress(AROError):
                self.project.write([Put(self._before, self.claim.version)])
            raise

    def leave(self) -> None:
        """Hand the run to recovery, as a death would. This worker can add nothing more to it."""
        if self.is_inherited:
            return
        with suppress(AROError):
            self.flush()
        self._let_go()
        left = self.project.moved(self.claim, State.RUNNING, self.record).claim
        with suppress(AROError):  # then the lease runs out by itself
            self._rewrite(left._replace(lease_until=0))

    def hand_back(self) -> None:
        """Leave the run because this worker is stopping, which is no fault of the run's."""
        self.is_handed_back, self.record.recoveries = True, 0
        self.leave()

    def flag(self, flag: Flag | None) -> bool:
        """Flag the run while this worker goes on holding it. False if it holds it no more."""
        if not (is_held := self._rewrite(self._renewed()._replace(scope=flag or ""))):
            self._let_go()
        return is_held

    def sync(self) -> None:
        """Have what is stored of the run survive a power cut."""
        self._rewrite(self._renewed(), durable=True)

    def _renewed(self) -> Claim:
        claim = self.project.moved(self.claim, State.RUNNING, self.record).claim
        return claim._replace(owner=self.claim.owner)

    def _rewrite(self, claim: Claim, *, durable: bool = False) -> bool:
        fence = self.claim.id, self.claim.owner
        batch = Batch(puts=[Put(claim, ANY)], fence=fence, durable=durable)
        return commit(self.project.store, batch) is None

    def _hold(self) -> None:
        self.journal.fence = self.claim.id, self.claim.owner
        self.project.leases.hold(self.claim)
        self.project.open_runs.add(self)
        self.project.flusher.wake()
        _held.get().add(self)
        self._activity = self.project.activities.begin(
            "attempt", run_id=self.id, name=self.claim.name, attempt=self.record.attempt
        )

    def _let_go(self) -> None:
        self.project.activities.end(self._activity, "left")
        self.closed = True
        self.project.leases.drop(self.claim)
        self.project.open_runs.discard(self)

    def follow_thread(self, thread_id: str) -> None:
        """Store the conversation that it carries over once, for all the runs of that thread."""
        project, claim = self.project, self.claim

        def history_for(kind: str, count: int, *, anew: bool = False) -> History:
            thread = project.digest("history", kind, claim.name, thread_id)
            return History(project.store, claim, thread, count, anew)

        self.journal.follow_thread(history_for)

    def label(self, values: Mapping[str, Any]) -> None:
        new = {self.project.label(*pair) for pair in values.items()} - self._labelled
        self._labelled |= new
        self.journal.label([Label(*pair, self.id, self.claim.created_at) for pair in new])

    def note(
        self, call_id: str, tool: str, args: Node, facts: Sequence[Fact], span: int | None
    ) -> None:
        """Journal what is new among a call's facts: this run's own, and anyone's decisions."""
        for fact in facts:
            key = call_id, fact.action, timestamp(fact.at)
            if key in self._noted or fact.run_id not in ("", self.id):
                continue
            self._noted.add(key)
            payload: dict[str, Any] = {
                "call": call_id,
                "tool": tool,
                "action": fact.action,
                "at": key[2],
            }
            if span is not None:
                payload["span"] = span
            if fact.undoes:
                payload["undoes"] = fact.undoes
            values = {"args": Recorded(args), "by": fact.by, "note": fact.note}
            if fact.request or fact.signatures:
                plain, nodes = fact.as_event()
                payload |= plain
                values |= {name: Recorded(node) for name, node in nodes.items()}
            self.journal.add("effect", payload, {k: v for k, v in values.items() if v is not None})

    def flush(self) -> None:
        if self.journal.pending and not self.closed:
            try:
                self.journal.commit()
            except RunLostError:
                self._let_go()

    def close(
        self,
        status: str,
        values: Mapping[str, Any],
        puts: Sequence[Put] = (),
        delete: Sequence[str] = (),
        resumes: str | None = None,
        flag: Flag | None = None,
    ) -> None:
        """End the attempt and seal the run, in one commit."""
        if self.is_inherited:
            return
        payload = {"status": status}
        if self.record.waiting_on and status == State.INTERRUPTED:
            payload["waiting_on"] = self.record.waiting_on
        if resumes:
            payload["resumes"] = resumes
        try:
            self.journal.add("run_finished", payload, values)
        except RedactionError:
            self.journal.add("run_finished", payload, {})
        self.journal.close()
        if self._activity and status == State.FAILED:
            self._activity.details["error"] = type(values.get("error")).__name__
        self.project.write_or_keep_trying(partial(self._seal, status, flag, puts, delete))
        if resumes:
            self._mark_resumed(resumes)
        self.project.plugins.notify(
            "aro_run_sealed", project=self.project.name, run_id=self.id, status=status
        )

    def _mark_resumed(self, run_id: str) -> None:
        """A callback-only run that paused is over once another has picked up its thread."""
        with suppress(AROError):
            claim = self.project.store.claim(run_id)
            if claim and claim.state == State.INTERRUPTED:
                self.project.write(
                    [self.project.moved(claim, State.RESUMED, record_in(claim, Run))]
                )

    def _flag_for(self, status: str) -> Flag | None:
        if status not in (State.FAILED, State.CANCELLED):
            return None
        if not self.record.wrapped:  # nothing can resume it
            return Flag.UNLISTED
        ran = (call for call, action, _ in self._noted.copy() if action in _RAN)
        self.record.had_effect |= any(self.project.store.claim(call) is None for call in ran)
        is_unfinished = has_had_effect(self.project.store, self.id, self.record)
        return Flag.UNFINISHED if is_unfinished else Flag.UNLISTED

    def _seal(
        self, status: str, flag: Flag | None, puts: Sequence[Put], delete: Sequence[str]
    ) -> None:
        project = self.project
        try:
            signer, log_id, supersedes = project.signer, project.identity.log_id, self.sealed

            def sign(previous: bytes | None) -> bytes:
                self.sealed = seal(
                    self.journal.transcript,
                    status=status,
                    signer=signer,
                    log_id=log_id,
                    previous=previous,
                    supersedes=supersedes,
                )
                return self.sealed

            flagged = self.claim._replace(scope=flag or self._flag_for(status) or "")
            ended = project.moved(flagged, status, self.record, owner="").claim
            try:
                self.journal.commit(
                    [Put(ended, ANY), *puts, *project.deliveries.for_run(self.id)],
                    durable=True,
                    sealing=Sealing(project.name, self.id, sign),
                    delete=[(claim_id, ANY) for claim_id in delete],
                )
            except BaseException:
                self.sealed = supersedes
                raise
            project.activities.end(self._activity, status)
        finally:
            self._let_go()
        project.deliveries.wake()


def _announce(project: Project, run_id: str, lines: list[bytes]) -> None:
    plugins = project.plugins
    if plugins.hook.aro_events_committed.get_hookimpls():
        events = [msgspec.json.decode(line) for line in lines]
        plugins.notify("aro_events_committed", project=project.name, run_id=run_id, events=events)


_held = PerProcess[WeakSet[OpenRun]](WeakSet)


@atexit.register
def _flush_open_runs() -> None:
    for run in list(_held.get()):
        with suppress(AROError):
            run.flush()
