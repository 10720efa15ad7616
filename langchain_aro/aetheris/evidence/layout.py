"""What an evidence ZIP holds, and the exact bytes that Go hashes and signs.

The order of each struct's fields is the order in which they are signed.
"""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated

import msgspec

MANIFEST = "manifest.json"
PROOF = "proof.json"
EVENTS = "events.ndjson"
LEDGER = "ledger.ndjson"
METADATA = "metadata.json"
ARTIFACT = "artifact.json"
"""The run's own artifact, in a ZIP that this package wrote."""

VERSION = "2.0"
FINISHED = "tool_invocation_finished"
MAX_BYTES = 256 << 20
"""The most that a ZIP may hold, packed or unpacked."""

_TIME = r"\A(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?(Z|[+-]\d\d:\d\d)\Z"
_GO_ESCAPES = [(c.encode(), b"\\u%04x" % ord(c)) for c in "<>&\u2028\u2029"]

Time = Annotated[str, msgspec.Meta(pattern=_TIME)]


class _Record(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A JSON object of the ZIP, with its members in the order that is signed."""


class Manifest(_Record, kw_only=True):
    """`manifest.json`."""

    version: str
    job_id: str
    exported_at: Time
    event_count: int
    ledger_count: int
    first_event_hash: str
    last_event_hash: str
    file_hashes: dict[str, str]
    runtime_version: str
    schema_version: str


class Event(_Record, kw_only=True):
    """A line of `events.ndjson`."""

    id: str
    job_id: str
    type: str
    payload: str
    created_at: Time
    prev_hash: str
    hash: str

    def digest(self) -> str:
        parts = (self.job_id, self.type, self.payload, go_time(self.created_at), self.prev_hash)
        return sha256("|".join(parts).encode()).hexdigest()


class Invocation(_Record, kw_only=True):
    """A line of `ledger.ndjson`."""

    id: str
    job_id: str
    idempotency_key: str
    step_id: str
    tool_name: str
    args_hash: str
    status: str
    result: str
    committed: bool
    timestamp: str
    external_id: str = ""


class Metadata(_Record, kw_only=True):
    """`metadata.json`."""

    job_id: str
    agent_id: str
    goal: str
    status: str
    created_at: Time
    updated_at: Time
    retry_count: int


class Proof(_Record, kw_only=True):
    """`proof.json`."""

    job_id: str
    root_hash: str
    chain_validated: bool
    ledger_validated: bool
    generated_by: str
    signature: str = ""
    signed_at: str = ""
    signer_key_id: str = ""


def go_time(text: str) -> str:
    """An RFC 3339 time as Go prints it again. This works on text, to keep nanoseconds."""
    found = re.match(_TIME, text)
    if found is None:
        raise ValueError(f"{text[:40]!r} is not an RFC 3339 time")
    seconds, fraction, zone = found.groups("")
    return seconds + f".{fraction}".rstrip("0").rstrip(".") + ("Z" if zone[1:] == "00:00" else zone)


def ndjson(records: Iterable[_Record]) -> bytes:
    return _as_go_escapes(msgspec.json.Encoder().encode_lines(records))


def signed_content(manifest: Manifest, events: list[Event], ledger: list[Invocation]) -> bytes:
    """Go signs these three as it serialises them again, not as the files have them."""
    manifest = msgspec.structs.replace(
        manifest,
        exported_at=go_time(manifest.exported_at),
        file_hashes=dict(sorted(manifest.file_hashes.items())),
    )
    events = [msgspec.structs.replace(e, created_at=go_time(e.created_at)) for e in events]
    return _as_go_escapes(msgspec.json.encode(manifest)) + ndjson(events) + ndjson(ledger)


def _as_go_escapes(text: bytes) -> bytes:
    for raw, escaped in _GO_ESCAPES:
        text = text.replace(raw, escaped)
    return text
