"""Reading effects from a store, a run at a time, without checking any seal."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import chain

import msgspec
from msgspec.structs import replace

from langchain_aro.admin.effects.record import ASKED, EffectRecord, records_of
from langchain_aro.admin.effects.selection import Selection
from langchain_aro.admin.lookup import paged
from langchain_aro.admin.open_calls import decisions_in
from langchain_aro.artifact.checking.conduct import conduct_of
from langchain_aro.artifact.checking.content import Content
from langchain_aro.artifact.encoding.scan import Noted, Scan
from langchain_aro.artifact.transcript import Header
from langchain_aro.journal.stored import event_lines
from langchain_aro.ledger.leases import owner_is_gone
from langchain_aro.ledger.names import TOOL
from langchain_aro.ledger.records import Approval, StoredCall, record_in
from langchain_aro.ledger.runs import timestamp
from langchain_aro.ledger.unsealed.batches import BATCH
from langchain_aro.store import Claim, Kind, Query, State, Store

Place = tuple[float, str]
"""A run's place in the order of runs."""

EFFECT_EVENT = b'"type":"effect"'


def runs_to_read(store: Store, wanted: Selection, before: Place | None) -> Iterator[Claim]:
    """Newest first. A run that began before the period may have been resumed within it."""
    labels = [*wanted.labels.items(), *([(TOOL, wanted.tool)] if wanted.tool else [])]
    query = Query(project=wanted.project, kind=Kind.RUN, labels=labels[:1], before=before, limit=64)
    query = replace(query, active_since=wanted.since and wanted.since.timestamp())
    queries = [query]
    if wanted.until:  # calls outside a run are sealed later, in a run of their own
        until = wanted.until.timestamp()
        earlier = replace(query, before=min(before or (until, ""), (until, "")))
        queries = [replace(query, name=BATCH, since=until), earlier]
    for run in chain.from_iterable(paged(store, each) for each in queries):
        ended = None if run.state == State.RUNNING else datetime.fromtimestamp(run.updated_at, UTC)
        if wanted.since is None or ended is None or ended >= wanted.since:
            yield run


def effects_in(store: Store, run: Claim) -> list[EffectRecord]:
    """The calls that this run started or asked approval for, as they stand now."""
    lines = list(event_lines(store, run.run_id))
    is_open = run.state in (State.RUNNING, State.PARKED)
    if not (is_open or any(EFFECT_EVENT in line for line in lines)):
        return []
    scan = Scan(Header(run.project, run.run_id, ""))
    values: list[msgspec.Raw] = []
    scan.read(lines, values.extend)
    noted = scan.noted + (_unjournaled_starts(store, run, scan.noted) if is_open else [])
    conduct = conduct_of(noted, Content(values, scan.size), run.project)
    records = records_of(conduct, run.project, run.run_id)
    return [each for each in records if _brought_up_to_date(store, each)]


def _unjournaled_starts(store: Store, run: Claim, noted: list[Noted]) -> list[Noted]:
    """A call's start is stored in its claim first, so a run that was killed in it has no event."""
    known = {(e.payload.get("call"), e.payload.get("at")) for e in noted if e.type == "effect"}
    starts, now = [], store.now()
    for kind in Kind.CALL, Kind.STEP:
        for claim in store.claims(Query(kind=kind, run_id=run.run_id)):
            stored = StoredCall.of(claim)
            is_cut_off = claim.state == State.RUNNING and owner_is_gone(claim, now)
            times = [timestamp(fact.at) for fact in stored.call.facts if fact.action == "started"]
            if (
                (stored.is_noteworthy or is_cut_off)
                and times
                and (claim.id, times[-1]) not in known
            ):
                told = {"call": claim.id, "tool": claim.name, "args": stored.call.args}
                starts.append(Noted(0, "effect", "", told | {"action": "started", "at": times[-1]}))
    return starts


def _brought_up_to_date(store: Store, record: EffectRecord) -> bool:
    """The ledger knows what was decided after the run ended. False if another run lists it."""
    if record.attempts:
        if record.outcome == "in_doubt" and (claim := store.claim(record.call)):
            _settle(record, StoredCall.of(claim), store.now())
        return True
    if record.outcome not in ASKED:
        return False
    if record.request and (claim := store.claim(record.request)):
        facts = record_in(claim, Approval).facts
        record.outcome = "awaiting_approval" if claim.state == State.AWAITING else claim.state
        if claim.state == State.APPROVED:
            signers = [each.predicate.by for each in facts[-1].signatures]
            record.approvers = signers or [facts[-1].by or ""]
        record.decisions = decisions_in(facts)
        is_asker = claim.run_id == record.run_id or (
            not claim.run_id and abs(facts[0].at - record.time.timestamp()) < 1e-5
        )
        return is_asker and claim.state != State.USED
    claim = store.claim(record.call)
    return record.outcome == "rejected" or claim is None or claim.state == State.RELEASED


def _settle(record: EffectRecord, stored: StoredCall, now: float) -> None:
    later = [fact for fact in stored.call.facts if fact.at > record.time.timestamp() + 1e-5]
    for place, action in enumerate(fact.action for fact in later):
        if [fact.action for fact in later[place + 1 : place + 2]] == ["settling_refused"]:
            continue
        if action == "started":
            record.outcome = "sent_again"
        elif action == "released" or action.endswith("not_executed"):
            record.outcome = "not_executed"
        elif action in ("asserted", "reconciled", "observed", "late_result"):
            record.outcome = "done"
        else:
            continue
        known = {decision.at for decision in record.decisions}
        record.decisions += [d for d in decisions_in(later[: place + 1]) if d.at not in known]
        return
    if stored.state == State.RUNNING and not owner_is_gone(stored.claim, now):
        record.outcome = "running"
