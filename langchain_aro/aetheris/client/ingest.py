"""Handing an artifact to the runtime, which has no import endpoint.

The artifact becomes the message of a job. An ingest agent verifies it, and its verdict is the
job's answer. So the runtime's trail holds both.
"""

import io
import json
import logging
import os
from itertools import chain
from typing import Literal, Protocol

import msgspec
from pydantic import BaseModel, ValidationError

from langchain_aro.aetheris.client.job_state import JobState
from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.aetheris.receipt import verify_receipt
from langchain_aro.aetheris.wire import encode
from langchain_aro.artifact.checking.examine import Policy, examine
from langchain_aro.artifact.checking.verdict import Status
from langchain_aro.artifact.encoding.legacy import LegacyRun
from langchain_aro.artifact.encoding.read import open_artifact
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.signing.trust import Trust, TrustedKeys
from langchain_aro.artifact.strict import UNREADABLE, cause, recanonicalize
from langchain_aro.artifact.transcript import canonical
from langchain_aro.artifact.verify import verify_artifact

logger = logging.getLogger("langchain_aro")

AGENT_ID = "aro_ingest"
MAX_REQUEST_BYTES = 4 << 20
"""The runtime's limit on a request's body."""

_RECEIPT = "aro-receipt:"


class Finalized(Protocol):
    """What `recorder.finalize()` returns."""

    @property
    def path(self) -> StrPath: ...


Source = StrPath | Finalized


class Verdict(BaseModel):
    """The ingest agent's answer. The members are those of `verify_artifact`'s report."""

    checked: Literal["artifact", "receipt"]
    """`receipt`: only the seal was sent, so the agent saw none of the events."""
    ok: bool
    status: Status
    errors: list[str]
    project: str | None
    run_id: str | None
    run_status: str | None
    execution_hash: str | None
    event_count: int
    first_bad_event: int | None
    signer: str | None
    withheld: int

    @classmethod
    def of(cls, job: JobState) -> "Verdict":
        """The verdict of an ingest job that has completed."""
        try:
            return cls.model_validate_json(job.output)
        except ValidationError:
            raise AetherisError(
                f"Job {job.id} ({job.status}) holds no verdict. Wait for it, and check that "
                f"{job.agent_id!r} is served by serve_ingest()."
            ) from None


def judge(message: str, trusted_keys: TrustedKeys | None = None) -> Verdict:
    """The verdict on a message from `pack`, or on the text of an artifact."""
    if only_seal := message.startswith(_RECEIPT):
        report = verify_receipt(message.removeprefix(_RECEIPT), trusted_keys=trusted_keys)
    else:
        report = verify_artifact(io.BytesIO(message.encode()), trusted_keys=trusted_keys)
    return Verdict(checked="receipt" if only_seal else "artifact", **msgspec.structs.asdict(report))


def pack(artifact: Source) -> str:
    """A job's message: the artifact, in one form however it was saved, or else its receipt."""
    path = artifact if isinstance(artifact, str | os.PathLike) else artifact.path
    text = _canonical_text(path)
    if text is not None and len(encode({"message": text})) <= MAX_REQUEST_BYTES:
        return text
    # The agent will not see the events, so a receipt must not stand in for damaged ones.
    report, sealed, *_ = examine(open_artifact(path), Policy(Trust(frozenset())))
    if sealed is None or report.status == "incomplete":
        problem = (
            "Its format has no seal." if sealed is None and report.intact else report.errors[0]
        )
        raise ArtifactError(f"{path} is too large to send, and has no sound receipt. {problem}")
    logger.warning("%s is too large for one request, so only its receipt is sent.", path)
    return _RECEIPT + sealed.trailer.record(sealed.statement.header).decode()


def _canonical_text(path: StrPath) -> str | None:
    """The artifact as JSON Lines, or `None` as soon as it is clearly too large."""
    with open_artifact(path) as parts:
        if isinstance(parts, LegacyRun):
            return json.dumps(msgspec.to_builtins(parts), sort_keys=True)
        text = bytearray()
        try:
            for line in chain([canonical(parts.header)], map(recanonicalize, parts.events)):
                text += line + b"\n"
                if len(text) > MAX_REQUEST_BYTES:
                    return None
        except UNREADABLE as error:
            raise ArtifactError(f"An event is damaged: {cause(error)}.") from None
        return (text + canonical(parts.trailer())).decode()
