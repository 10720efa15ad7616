"""Verifying an artifact: a file, a stream, or a run as a store holds it."""

import os
from collections.abc import Iterable
from contextlib import nullcontext
from typing import Any, TypedDict, Unpack

from langchain_aro.artifact.checking.examine import Examination, Policy, examine
from langchain_aro.artifact.checking.verdict import VerificationReport
from langchain_aro.artifact.encoding.read import Parts, Source, open_artifact, trailer_of
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.seal import record_of
from langchain_aro.artifact.signing.approvers import Approvers
from langchain_aro.artifact.signing.trust import TrustedKeys, load_trust

__all__ = [
    "Requirements",
    "VerificationReport",
    "examine_stored",
    "policy_of",
    "read_verified",
    "verify_artifact",
    "verify_stored",
]


class Requirements(TypedDict, total=False):
    """The keyword arguments of `verify_artifact`."""

    trusted_keys: TrustedKeys | None
    allow_unsigned: bool
    project: str | None
    run_id: str | None
    timestamp_roots: StrPath | Iterable[StrPath]
    approvers: Approvers | None


def verify_artifact(
    path: Source,
    *,
    trusted_keys: TrustedKeys | None = None,
    allow_unsigned: bool = False,
    project: str | None = None,
    run_id: str | None = None,
    timestamp_roots: StrPath | Iterable[StrPath] = (),
    approvers: Approvers | None = None,
) -> VerificationReport:
    """Check a file or an open binary stream. A bad or missing file gets a report, not an error.

    `trusted_keys` (paths or keys) replaces the user's trusted list. `project` and `run_id` pin the
    run, so that no other genuine artifact passes for it. `timestamp_roots` (PEM certificate files)
    requires a timestamp from one of those authorities. `approvers` requires their signatures on
    each approval and settled doubt that the run acted on.
    """
    policy = policy_of(trusted_keys, allow_unsigned, project, run_id, timestamp_roots, approvers)
    return examine(open_artifact(path), policy).report


def read_verified(
    path: Source, **requirements: Unpack[Requirements]
) -> tuple[VerificationReport, list[dict[str, Any]]]:
    """`verify_artifact`, and the very events that it checked: none unless the report is ok."""
    report, _, events, _ = examine(open_artifact(path), policy_of(**requirements), keep_events=True)
    return report, list(events) if report.ok else []


def verify_stored(
    sealed: bytes,
    lines: Iterable[bytes],
    *,
    withholdings: Iterable[bytes] = (),
    policy: Policy | None = None,
) -> VerificationReport:
    """Check what `artifact_blocks` would give, and that it extends the run's earlier seals."""
    return examine_stored(sealed, lines, withholdings, policy or policy_of()).report


def examine_stored(
    sealed: bytes,
    lines: Iterable[bytes],
    withholdings: Iterable[bytes],
    policy: Policy,
    *,
    keep_events: bool = False,
) -> Examination:
    try:
        record = record_of(sealed)
    except ArtifactError as error:
        return Examination(VerificationReport(errors=[str(error)]))
    parts = Parts(record.header, lines, lambda: trailer_of(record.run, withholdings))
    return examine(
        nullcontext(parts), policy, keep_events=keep_events, superseded=record.run.superseded
    )


def policy_of(
    trusted_keys: TrustedKeys | None = None,
    allow_unsigned: bool = False,
    project: str | None = None,
    run_id: str | None = None,
    timestamp_roots: StrPath | Iterable[StrPath] = (),
    approvers: Approvers | None = None,
) -> Policy:
    """Load the keys and certificates that these requirements name."""
    roots = None
    if timestamp_roots:
        from langchain_aro.artifact.signing.timestamps import load_roots

        if isinstance(timestamp_roots, str | os.PathLike):
            timestamp_roots = [timestamp_roots]
        roots = load_roots(timestamp_roots)
    return Policy(load_trust(trusted_keys), allow_unsigned, project, run_id, roots, approvers)
