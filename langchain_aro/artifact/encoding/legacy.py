"""Format 0.1.0: one unsigned hash over the whole file."""

import json
from hashlib import sha256
from typing import Any, Literal

import msgspec

from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.strict import UNREADABLE, cause, unique
from langchain_aro.artifact.transcript import Header

LEGACY_VERSION = "0.1.0"


class LegacyRun(msgspec.Struct, forbid_unknown_fields=True):
    """A whole file of format 0.1.0."""

    version: Literal["0.1.0"]
    project: str
    run_id: str
    created_at: str
    events: list[dict[str, Any]]
    execution_hash: str

    @property
    def header(self) -> Header:
        return Header(self.project, self.run_id, self.created_at, self.version)


def read_legacy(text: bytearray) -> LegacyRun:
    """The run in `text`, if its hash holds."""
    try:
        members = json.loads(text, object_pairs_hook=unique)
        run = msgspec.convert(members, LegacyRun)
        del members["execution_hash"]
        hashed = json.dumps(members, sort_keys=True, separators=(",", ":"))
    except UNREADABLE as error:
        raise ArtifactError(f"The file is cut off or damaged: {cause(error)}.") from None
    if sha256(hashed.encode()).hexdigest() != run.execution_hash:
        raise TamperedError(
            "The content does not match execution_hash. Format 0.1.0 cannot tell where, "
            "and to it 1.0 and 1 differ."
        )
    return run
