"""The head of a project's log: a small signed note of its newest seal, to keep somewhere else."""

import os
from pathlib import Path

from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.seal import LogEntry, statement_of
from langchain_aro.artifact.signing.envelope import (
    Closed,
    InToto,
    now,
    open_envelope,
    parse_signed,
    parse_statement,
    sign,
    statement_bytes,
)
from langchain_aro.artifact.signing.keys import Signer
from langchain_aro.artifact.signing.trust import Trust
from langchain_aro.artifact.transcript import canonical

_MAX_HEAD_BYTES = 1 << 16


class Head(Closed, frozen=True):
    """What the note says: a project's newest log entry, and when it was that."""

    project: str
    entry: LogEntry
    at: str


def sign_head(sealed: bytes, signer: Signer) -> bytes:
    """The head for a project's latest sealed record, as one line of ASCII JSON."""
    statement = statement_of(sealed)
    entry = statement.entry
    head = Head(statement.header.project, entry, now())
    return canonical(sign(statement_bytes("log-head", entry.log.id, entry.link, head), signer))


def open_head(head: bytes | StrPath, trust: Trust) -> Head:
    """Read a head, or the file that holds one. Raises unless a trusted key signed it."""
    try:
        if isinstance(head, str | os.PathLike):
            with Path(head).open("rb") as file:
                head = file.read(_MAX_HEAD_BYTES)
        payload, signer = open_envelope(parse_signed(head))
        statement = parse_statement(payload, "log-head", InToto[Head])
        if statement.subject[0].digest.sha256 != statement.predicate.entry.link:
            raise TamperedError("Its subject is not its entry.")
        if objection := trust.objection(signer):
            raise ArtifactError(objection)
    except OSError as error:
        raise ArtifactError(f"Cannot read the head: {error.strerror}.") from None
    except ArtifactError as error:
        raise type(error)(f"The head cannot be used. {error}") from None
    return statement.predicate
