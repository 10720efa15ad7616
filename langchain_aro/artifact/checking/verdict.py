"""What verification reports."""

from typing import Literal

import msgspec

from langchain_aro.artifact.checking.conduct import Conduct
from langchain_aro.artifact.withholding import Withholding

Status = Literal[
    "verified", "untrusted_signer", "unsigned", "incomplete", "unapproved", "tampered", "malformed"
]


class VerificationReport(msgspec.Struct, kw_only=True):
    """The verdict on one artifact. It is true exactly when `ok` is."""

    ok: bool = False
    status: Status = "malformed"
    errors: list[str] = []
    """Why it is not ok, and what to do."""
    intact: bool = False
    """Whether the content is what its seal says, whoever made that seal."""
    signer: str | None = None
    """The fingerprint of the key that signed, trusted or not."""
    project: str | None = None
    run_id: str | None = None
    version: str | None = None
    run_status: str | None = None
    execution_hash: str | None = None
    event_count: int = 0
    """How many events were read from the file."""
    first_bad_event: int | None = None
    withheld: int = 0
    """How many values are null."""
    withholdings: list[Withholding] = []
    timestamps: int = 0
    """How many timestamps the file carries, checked or not."""
    sealed_before: str | None = None
    """The time that a checked timestamp proves."""
    conduct: Conduct = msgspec.field(default_factory=Conduct)
    """What the run did. It is empty unless the artifact is intact."""

    def __bool__(self) -> bool:
        return self.ok
