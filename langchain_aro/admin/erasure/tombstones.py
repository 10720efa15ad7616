"""Emptying a run in the store. What stays is what verifying it, and refusing a repeat, need."""

from collections.abc import Collection, Container, Iterable, Iterator
from itertools import islice, tee

from msgspec import UNSET

from langchain_aro.admin.erasure.selection import ERASING, calls_of
from langchain_aro.admin.histories import released
from langchain_aro.artifact.encoding.scan import decode_event
from langchain_aro.artifact.withholding import null_values
from langchain_aro.errors import ConflictError
from langchain_aro.journal.history import emptied
from langchain_aro.journal.stored import commit
from langchain_aro.ledger.leases import owner_is_gone, token
from langchain_aro.ledger.names import TOOL
from langchain_aro.ledger.records import Approval, Call, Fact, Record, Run, changed, record_in
from langchain_aro.ledger.unsealed.coverage import OF_CALL, OF_RUN
from langchain_aro.store import Batch, Chunk, Claim, Kind, Put, Query, State, Store
from langchain_aro.store.batching import batches_of
from langchain_aro.values.table import ERASED

_LASTING = (TOOL, OF_CALL, OF_RUN, ERASING)

# Not `None`, which would tell `reconcile` to use the arguments of the call that is asking.
_NO_ARGS = {"arguments": ERASED}


def count_values(lines: Iterable[bytes]) -> int:
    return sum(len(decode_event(line).digests or ()) for line in lines)


def claims_of(store: Store, run_id: str) -> list[Claim]:
    """A run's own claims, and the calls that it repeated which no other run answers for."""
    own = store.claims(Query(run_id=run_id))
    others = calls_of(store, run_id).keys() - {claim.id for claim in own}
    found = (claim for call_id in sorted(others) if (claim := store.claim(call_id)))
    return [*own, *(claim for claim in found if not _has_a_run(store, claim))]


def _has_a_run(store: Store, claim: Claim) -> bool:
    runs = store.claims(Query(kind=Kind.RUN, run_id=claim.run_id))
    return any(not record_in(run, Run).erased for run in runs)


def refuse_if_running(store: Store, claims: Iterable[Claim]) -> None:
    for claim in claims:
        is_work = claim.kind in (Kind.RUN, Kind.CALL, Kind.STEP) and claim.state == State.RUNNING
        if is_work and not owner_is_gone(claim, store.now()):
            raise ConflictError("It is still running.")


def bury(store: Store, claims: Collection[Claim], statement: Iterable[Put] = ()) -> bool:
    """Replace claims with tombstones, all or none. False if one of them has just moved."""
    refuse_if_running(store, claims)
    puts = [put for claim in claims if (put := _tombstone(claim))]
    private = [(claim.id, claim.version) for claim in claims if claim.kind == Kind.PRIVATE]
    batch = Batch(puts=[*puts, *statement], delete_claims=private, durable=True)
    return commit(store, batch) is None


def _tombstone(claim: Claim) -> Put | None:
    record: Record
    state = claim.state
    if claim.kind in (Kind.RUN, Kind.PRUNED):
        run = record_in(claim, Run)
        record = changed(run, input="", thread="", context="", first_checkpoint=None, erased=True)
    elif claim.kind in (Kind.CALL, Kind.STEP):
        call = record_in(claim, Call)
        record = changed(
            call,
            args=_NO_ARGS,
            result=UNSET,
            error=UNSET,
            tool_call_id=None,
            step=None,
            terms=None,
            charges=[changed(charge, subject=None) for charge in call.charges],
            facts=_anonymous(call.facts),
            erased=True,
        )
    elif claim.kind == Kind.APPROVAL:
        approval = record_in(claim, Approval)
        record = changed(
            approval, args=_NO_ARGS, facts=_anonymous(approval.facts), terms=None, labels={}
        )
        state = State.WITHDRAWN if state in (State.AWAITING, State.APPROVED) else state
    else:
        return None
    # `updated_at` stays, as a call's time to live counts from it.
    return Put(claim._replace(state=state, data=record.encoded(), version=token()), claim.version)


def _anonymous(facts: list[Fact]) -> list[Fact]:
    return [
        changed(fact, by=fact.by and "[ERASED]", note=None, edit=None, signatures=[])
        for fact in facts
    ]


def empty_events(store: Store, run_id: str, values: Container[int] | None = None) -> None:
    """Of all their values, or of only these in a run that has no thread."""
    for batch in batches_of(_emptied(store.chunks(run_id), values)):
        commit(store, batch)
    if uses := released(store.claims(Query(run_id=run_id, kind=Kind.USE)), erased=True):
        commit(store, Batch(puts=uses))


def _emptied(chunks: Iterable[Chunk], values: Container[int] | None) -> Iterator[Chunk]:
    """Those that change. Values are numbered through the whole run."""
    chunks, again = tee(chunks)
    stored = (line for chunk in again for line in chunk.lines.split(b"\n"))
    lines = map(emptied, stored) if values is None else null_values(stored, values)
    for chunk in chunks:
        left = b"\n".join(islice(lines, chunk.lines.count(b"\n") + 1))
        if left != chunk.lines:
            yield chunk._replace(lines=left)


def drop_labels(store: Store, run_id: str, *, finished: tuple[str, str] | None = None) -> None:
    """Tools' names and ids stay, as in the events, and so does an unfinished erasure's mark."""
    kept = [x for x in store.labels(run_id) if x.key in _LASTING and x[:2] != finished]
    commit(store, Batch(delete_labels=[run_id], labels=kept))


def drop_call_labels(store: Store, call_id: str) -> None:
    """The last step, as an erasure that was cut short finds the call by them."""
    claim = store.claim(call_id)
    if claim and (call := record_in(claim, Call)).erased and call.labels:
        bare = claim._replace(data=changed(call, labels=[]).encoded(), version=token())
        commit(store, Batch(puts=[Put(bare, claim.version)]))
