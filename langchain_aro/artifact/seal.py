"""The seal: a signed statement of what a run held, linked to the project's previous seal."""

from functools import lru_cache
from hashlib import sha256
from typing import Annotated

import msgspec

from langchain_aro._version import __version__
from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.signing.envelope import (
    Closed,
    Count,
    Digest,
    InToto,
    Signed,
    from_base64,
    parse_statement,
    sign,
    signed_bytes,
    statement_bytes,
)
from langchain_aro.artifact.signing.keys import Signer
from langchain_aro.artifact.transcript import MARK_BYTES, Header, Transcript, canonical, thinned


class LogPlace(Closed, frozen=True):
    """Where a seal stands in its project's log. `prev` is the link of the entry before it."""

    id: str
    seq: Count
    prev: Digest | None = None
    prev_run: str | None = None


class LogEntry(Closed, frozen=True):
    """What the log chains: small enough to stand in for a seal that a later one superseded."""

    log: LogPlace
    run_id: str
    event_count: Count
    execution_hash: Digest
    statement: Digest
    supersedes: Digest | None = None

    @property
    def link(self) -> str:
        return sha256(canonical(self)).hexdigest()


class RunPredicate(Closed, frozen=True):
    """What a seal says of its run."""

    header: Header
    status: str
    event_count: Count
    stride: Annotated[int, msgspec.Meta(ge=1, lt=2**53)]
    marks: bytes
    log: LogPlace
    producer: str
    supersedes: Digest | None = None


class Statement(msgspec.Struct, frozen=True):
    """What a seal says."""

    header: Header
    status: str
    event_count: int
    execution_hash: str
    seq: int
    stride: int
    marks: bytes
    entry: LogEntry


class RunSeal(Signed, frozen=True, kw_only=True):
    """The members of an artifact that sealing makes."""

    execution_hash: str
    superseded: tuple[LogEntry, ...] = ()


class SealedRecord(Closed, frozen=True):
    """What a store keeps of a seal."""

    header: Header
    run: RunSeal


_decode_record = msgspec.json.Decoder(SealedRecord).decode
_RUN_STATEMENT = InToto[RunPredicate]
_newest: tuple[bytes, SealedRecord, Statement] | None = None
"""The seal last made here, which is read again to export it and to chain the next to it."""


def seal(
    transcript: Transcript,
    *,
    status: str,
    signer: Signer,
    log_id: str,
    previous: bytes | None,
    supersedes: bytes | None,
) -> bytes:
    """Sign a transcript, and return the record to store.

    `previous` is the project's latest record, and `supersedes` this run's, if there is one.
    """
    place = LogPlace(log_id, 0)
    if previous is not None:
        last = statement_of(previous).entry
        place = LogPlace(log_id, last.log.seq + 1, last.link, last.run_id)
    superseded: tuple[LogEntry, ...] = ()
    if supersedes is not None:
        superseded = (*record_of(supersedes).run.superseded, statement_of(supersedes).entry)

    header, digest = transcript.header, transcript.execution_hash
    stride, marks = transcript.stride, bytes(transcript.marks)
    limit = getattr(signer, "max_message_bytes", None)
    while True:
        predicate = RunPredicate(
            header,
            status,
            transcript.count,
            stride,
            marks,
            place,
            f"langchain-aro {__version__}",
            superseded[-1].link if superseded else None,
        )
        payload = statement_bytes("run", header.run_id, digest, predicate)
        if limit is None or not marks or len(signed_bytes(payload)) <= limit:
            break
        stride, marks = stride * 2, thinned(marks)

    signed = sign(payload, signer)
    run = RunSeal(
        execution_hash=digest, public_key=signed.public_key, seal=signed.seal, superseded=superseded
    )
    record = SealedRecord(header, run)
    sealed = canonical(record)
    global _newest
    _newest = sealed, record, _statement(predicate, digest, payload)
    return sealed


@lru_cache(maxsize=2)
def record_of(sealed: bytes) -> SealedRecord:
    if (newest := _newest) and newest[0] == sealed:
        return newest[1]
    try:
        return _decode_record(sealed)
    except (ValueError, RecursionError) as error:
        raise ArtifactError(f"A stored seal is damaged: {error}.") from None


@lru_cache(maxsize=2)
def statement_of(sealed: bytes) -> Statement:
    """What a stored record says. Its signature is not checked."""
    if (newest := _newest) and newest[0] == sealed:
        return newest[2]
    return read_statement(from_base64(record_of(sealed).run.seal.payload))


@lru_cache(maxsize=1)
def read_statement(payload: bytes) -> Statement:
    statement = parse_statement(payload, "run", _RUN_STATEMENT)
    run, (subject,) = statement.predicate, statement.subject
    if len(run.marks) != run.event_count // run.stride * MARK_BYTES:
        raise ArtifactError("The seal's marks do not fit its event count.")
    if subject.name != run.header.run_id:
        raise TamperedError("The seal's subject is not its run.")
    return _statement(run, subject.digest.sha256, payload)


def _statement(run: RunPredicate, digest: str, payload: bytes) -> Statement:
    signed = sha256(payload).hexdigest()
    entry = LogEntry(run.log, run.header.run_id, run.event_count, digest, signed, run.supersedes)
    return Statement(
        run.header, run.status, run.event_count, digest, run.log.seq, run.stride, run.marks, entry
    )
