"""Checking an evidence ZIP. Whatever the runtime's own verifier leaves unchecked is checked too."""

import io
import re
from codecs import BOM_UTF8
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypeVar, Unpack

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from langchain_aro.aetheris.evidence import layout
from langchain_aro.aetheris.evidence.keys import trusted
from langchain_aro.aetheris.evidence.translate import Trail, translate
from langchain_aro.aetheris.evidence.unpack import read_within_limit, unpack
from langchain_aro.artifact.checking.examine import Policy, examine
from langchain_aro.artifact.encoding.read import Source, open_artifact
from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.signing.envelope import from_base64
from langchain_aro.artifact.strict import UNREADABLE, cause, recanonicalize
from langchain_aro.artifact.verify import Requirements, VerificationReport, policy_of

_Record = TypeVar("_Record")


def verify_evidence_zip(
    source: Source | bytes, **requirements: Unpack[Requirements]
) -> VerificationReport:
    """Check a ZIP, with the options and the report of `verify_artifact`.

    The job is the run, and its agent the project. A key may be in the runtime's base64 form.
    """
    given = requirements.get("trusted_keys")
    keys = trusted(given)
    if given is not None:
        requirements["trusted_keys"] = list(keys.values())
    policy = policy_of(**requirements)
    report = VerificationReport()
    try:
        files = unpack(source if isinstance(source, bytes) else read_within_limit(source))
        return _examine(files, keys, policy, report)
    except ArtifactError as error:
        report.status, report.first_bad_event = error.status, error.event
        report.errors.append(str(error))
        return report


def _examine(
    files: dict[str, bytes],
    keys: dict[str, Ed25519PublicKey],
    policy: Policy,
    report: VerificationReport,
) -> VerificationReport:
    manifest = _parse(files[layout.MANIFEST], layout.Manifest, layout.MANIFEST)
    if {manifest.version, manifest.schema_version} != {layout.VERSION}:
        raise ArtifactError(f"Only evidence of version {layout.VERSION} is known.")
    proof = _parse(files[layout.PROOF], layout.Proof, layout.PROOF)
    trail = Trail(
        _parse_lines(files, layout.EVENTS, layout.Event),
        _parse_lines(files, layout.LEDGER, layout.Invocation),
        _parse(files[layout.METADATA], layout.Metadata, layout.METADATA),
    )
    report.run_id, report.project = manifest.job_id, trail.metadata.agent_id
    report.version, report.event_count = manifest.version, len(trail.events)

    _check_chain(trail.events)
    _check_files(files, manifest)
    _check_summaries(manifest, proof, trail)
    _check_ledger(trail)
    for name, found in (("project", report.project), ("run_id", report.run_id)):
        if (expected := getattr(policy, name)) not in (None, found):
            raise TamperedError(
                f"This is another job: {name} is {found[:100]!r}, not {expected!r}."
            )

    signer = _signer(manifest, proof, trail, keys)
    if proof.signature and signer is None:
        report.status = "untrusted_signer"
        report.errors.append(
            f"No trusted key made this signature (it names {proof.signer_key_id[:100]!r}). Either "
            "another key signed, or the content was changed. Get the public key from its owner, "
            "and pass --key or trusted_keys=."
        )
        return report
    if layout.ARTIFACT in files:
        report = _examine_artifact(files[layout.ARTIFACT], trail, policy)
    else:
        report.ok = report.intact = True
        report.status, report.signer = "verified", signer
        report.run_status, report.execution_hash = trail.metadata.status, proof.root_hash
        if policy.timestamp_roots:
            report.ok, report.status = False, "incomplete"
            report.errors.append("A timestamp is required, and there is none.")
        elif policy.approvers:
            report.ok, report.status = False, "unapproved"
            report.errors.append("The runtime's own evidence holds no approver's signature.")
    if report.ok and signer is None:
        report.ok, report.status = policy.allow_unsigned, "unsigned"
        if not report.ok:
            report.errors.append("The ZIP has no signature, so anyone could have written it.")
    return report


def _examine_artifact(native: bytes, trail: Trail, policy: Policy) -> VerificationReport:
    report, sealed, run, _ = examine(open_artifact(io.BytesIO(native)), policy, keep_events=True)
    if report.intact and (sealed is None or translate(report, run) != trail):
        raise TamperedError(f"The ZIP's trail is not that of the {layout.ARTIFACT} in it.")
    return report


def _parse(text: bytes, shape: type[_Record], where: str) -> _Record:
    try:
        return msgspec.json.decode(recanonicalize(text.removeprefix(BOM_UTF8)), type=shape)
    except UNREADABLE as error:
        raise ArtifactError(f"{where} is damaged: {cause(error)}.") from None


def _parse_lines(files: dict[str, bytes], name: str, shape: type[_Record]) -> list[_Record]:
    lines = enumerate(re.finditer(rb"\S[^\n]*", files[name]))
    return [_parse(line[0], shape, f"Record {index} of {name}") for index, line in lines]


def _check_chain(events: list[layout.Event]) -> None:
    if not events:
        raise ArtifactError("The ZIP has no events, so it proves nothing.")
    previous = ""
    for index, event in enumerate(events):
        if event.prev_hash != previous or event.hash != event.digest():
            raise TamperedError(f"The hash chain breaks at event {index}.", index)
        previous = event.hash


def _check_files(files: dict[str, bytes], manifest: layout.Manifest) -> None:
    for name in sorted({*files, *manifest.file_hashes} - {layout.MANIFEST, layout.PROOF}):
        if name not in manifest.file_hashes:
            raise TamperedError(f"The manifest does not list {name[:100]!r}.")
        if name not in files:
            raise TamperedError(f"The manifest lists {name[:100]!r}, which is not in the ZIP.")
        if sha256(files[name]).hexdigest() != manifest.file_hashes[name]:
            raise TamperedError(f"{name[:100]!r} does not have the hash that the manifest lists.")


def _check_summaries(manifest: layout.Manifest, proof: layout.Proof, trail: Trail) -> None:
    events, ledger, metadata = trail
    records: list[Any] = [proof, metadata, *events, *ledger]
    agreements = {
        "event_count": manifest.event_count == len(events),
        "ledger_count": manifest.ledger_count == len(ledger),
        "first_event_hash": manifest.first_event_hash == events[0].hash,
        "last_event_hash": manifest.last_event_hash == events[-1].hash,
        "root_hash": proof.root_hash == events[-1].hash,
        "job_id": all(record.job_id == manifest.job_id for record in records),
    }
    for name, agrees in agreements.items():
        if not agrees:
            raise TamperedError(f"{name} does not agree with the rest of the ZIP.")


def _check_ledger(trail: Trail) -> None:
    """For a key that appears more than once, the last event and the last row count."""
    finished = {}
    for event in trail.events:
        if event.type == layout.FINISHED:
            with suppress(*UNREADABLE):
                payload = msgspec.json.decode(event.payload, type=dict[str, Any])
                if (key := payload.get("idempotency_key")) and isinstance(key, str):
                    finished[key] = payload
    rows = {row.idempotency_key: row for row in trail.ledger}
    for key, payload in finished.items():
        row = rows.get(key)
        if (
            row is None
            or (payload.get("tool_name") or row.tool_name) != row.tool_name
            or (payload.get("outcome") == "success" and not row.committed)
        ):
            raise TamperedError(f"The ledger does not agree with the events on {key[:100]!r}.")
    for row in trail.ledger:
        if row.committed and row.idempotency_key not in finished:
            raise TamperedError(f"No event finishes the committed {row.idempotency_key[:100]!r}.")


def _signer(
    manifest: layout.Manifest, proof: layout.Proof, trail: Trail, keys: dict[str, Ed25519PublicKey]
) -> str | None:
    """The fingerprint of the trusted key that signed, if one did."""
    if not proof.signature:
        return None
    signature = from_base64(proof.signature)
    content = layout.signed_content(manifest, trail.events, trail.ledger)
    for name, key in keys.items():
        with suppress(InvalidSignature):
            key.verify(signature, content)
            return name
    if proof.signer_key_id in keys:
        raise TamperedError("The content is not what its signer signed.")
    return None
