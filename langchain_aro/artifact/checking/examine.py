"""The checks behind every verdict: first whether a run is intact, then who vouches for it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from langchain_aro.artifact.checking.conduct import conduct_of
from langchain_aro.artifact.checking.content import Content, Spool
from langchain_aro.artifact.checking.verdict import Status, VerificationReport
from langchain_aro.artifact.encoding.legacy import LegacyRun
from langchain_aro.artifact.encoding.read import Format, Parts, Trailer
from langchain_aro.artifact.encoding.scan import Scan
from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.seal import LogEntry, RunSeal, Statement, read_statement
from langchain_aro.artifact.signing.approvers import Approvers
from langchain_aro.artifact.signing.envelope import open_envelope
from langchain_aro.artifact.signing.trust import Trust
from langchain_aro.artifact.strict import UNREADABLE, cause, decode_quickly
from langchain_aro.artifact.transcript import Header, Transcript, canonical
from langchain_aro.artifact.withholding import open_withholding, unaccounted

if TYPE_CHECKING:
    from cryptography.x509 import Certificate


class Policy(NamedTuple):
    """What the caller requires of an artifact."""

    trust: Trust
    allow_unsigned: bool = False
    project: str | None = None
    run_id: str | None = None
    timestamp_roots: "list[Certificate] | None" = None
    approvers: Approvers | None = None


class Sealed(NamedTuple):
    """What is known of an intact artifact beside its events."""

    statement: Statement
    trailer: Trailer
    format: Format


class Examination(NamedTuple):
    """A bad artifact has only its report. `events` and `content` come with `keep_events`."""

    report: VerificationReport
    sealed: Sealed | None = None
    events: Sequence[dict[str, Any]] = ()
    content: Content | None = None


def examine(
    artifact: AbstractContextManager[Parts | LegacyRun],
    policy: Policy,
    *,
    keep_events: bool = False,
    superseded: Iterable[LogEntry] = (),
) -> Examination:
    """Check an artifact. It must still begin with the events that each of `superseded` sealed."""
    report = VerificationReport()
    try:
        with artifact as parts:
            header = parts.header
            report.project, report.run_id = header.project, header.run_id
            report.version = header.version
            if isinstance(parts, LegacyRun):
                report.event_count, report.execution_hash = len(parts.events), parts.execution_hash
                _check_pins(report, policy)
                _judge(report, None, [], policy)
                return Examination(report, None, parts.events)
            return _examine_sealed(parts, report, policy, keep_events, superseded)
    except ArtifactError as error:
        report.status, report.first_bad_event = error.status, error.event
        report.errors.append(str(error))
        return Examination(report)


def open_seal(run: RunSeal, header: Header) -> tuple[Statement, str | None]:
    """A seal's statement and signer, if all that stands beside the signature agrees with it."""
    payload, signer = open_envelope(run)
    statement = read_statement(payload)
    for name in Header.__struct_fields__:
        if (found := getattr(header, name)) != (signed := getattr(statement.header, name)):
            raise TamperedError(f"{name} is {found[:100]!r}, but {signed[:100]!r} was sealed.")
    if run.execution_hash != statement.execution_hash:
        raise TamperedError("execution_hash is not the one that was sealed.")
    links = [None, *(entry.link for entry in run.superseded)]
    if links != [entry.supersedes for entry in (*run.superseded, statement.entry)]:
        raise TamperedError("The list of superseded seals is not the one that was sealed.")
    if any((e.run_id, e.log.id) != (header.run_id, statement.entry.log.id) for e in run.superseded):
        raise TamperedError("The seal claims to supersede that of another run.")
    return statement, signer


def _examine_sealed(
    parts: Parts,
    report: VerificationReport,
    policy: Policy,
    keep_events: bool,
    superseded: Iterable[LogEntry],
) -> Examination:
    scan, lines = Scan(parts.header), parts.events
    if keep_events:
        lines = kept = list(lines)
    prefixes = {(entry.event_count, entry.execution_hash) for entry in superseded}
    if prefixes:
        lines = _crossing_off(prefixes, lines, scan.transcript)

    in_memory: list[msgspec.Raw] = []
    with Spool() as spool:
        values = in_memory if keep_events or parts.format == "json" else spool
        try:
            scan.read(lines, values.extend)
        finally:
            report.event_count = scan.transcript.count
        trailer = parts.trailer()
        statement, report.signer = open_seal(trailer, parts.header)
        scan.compare(statement)
        if prefixes:
            raise TamperedError(
                f"Its first {min(prefixes)[0]} events differ from an earlier seal's."
            )
        report.withholdings = [open_withholding(w, parts.header) for w in trailer.withholdings]
        if len(set(map(canonical, trailer.withholdings))) < len(trailer.withholdings):
            raise TamperedError("A withholding statement appears twice.")
        events = [_parsed(line, index) for index, line in enumerate(kept)] if keep_events else []

        _check_pins(report, policy)
        shown = Content(values, scan.size)
        report.conduct = conduct_of(scan.noted, shown, parts.header.project, policy.approvers)
        _judge(report, trailer, scan.missing, policy)
        report.withheld = sum(stop - start for start, stop in scan.missing)
        report.run_status, report.execution_hash = statement.status, statement.execution_hash
    content = Content(in_memory, scan.size) if keep_events else None
    return Examination(report, Sealed(statement, trailer, parts.format), events, content)


def _crossing_off(
    prefixes: set[tuple[int, str]], lines: Iterable[bytes], transcript: Transcript
) -> Iterator[bytes]:
    """Pass lines on, and remove from `prefixes` each count and hash that the transcript reaches."""
    for line in lines:
        prefixes.discard((transcript.count, transcript.execution_hash))
        yield line
    prefixes.discard((transcript.count, transcript.execution_hash))


def _check_pins(report: VerificationReport, policy: Policy) -> None:
    for name in ("project", "run_id"):
        found, expected = getattr(report, name), getattr(policy, name)
        if expected is not None and found != expected:
            raise TamperedError(
                f"This is another run: {name} is {found[:100]!r}, not {expected!r}."
            )


def _judge(
    report: VerificationReport, trailer: Trailer | None, missing: list[list[int]], policy: Policy
) -> None:
    """Give a run whose content is as it was sealed the status of the gravest objection to it."""
    if trailer and trailer.timestamps:
        report.timestamps = len(trailer.timestamps)
        if policy.timestamp_roots:
            from langchain_aro.artifact.signing.timestamps import earliest_time

            report.sealed_before = earliest_time(
                trailer, trailer.timestamps, policy.timestamp_roots
            )
    report.intact = True

    trust, statements = policy.trust, report.withholdings
    objections: list[tuple[Status, str]] = []
    # Trusting the seal's own signer would clear these too, so that is the one thing to report.
    vouchers = (trust.trusted | {report.signer}) - {None}
    if count := unaccounted(missing, (w for w in statements if w.signer in vouchers)):
        gap = f"Values are missing ({count}) that no trusted signature accounts for."
        strangers = dict.fromkeys(w.signer for w in statements if w.signer not in vouchers)
        objections += [("incomplete", gap)]
        objections += [("incomplete", f"Withholding: {trust.objection(s)}") for s in strangers]
    if policy.timestamp_roots and report.timestamps and not report.sealed_before:
        advice = "Give its authority's root, and any intermediate certificate that it leaves out."
        objections.append(("incomplete", f"No timestamp can be traced to a given root. {advice}"))
    elif policy.timestamp_roots and not report.sealed_before:
        objections.append(("incomplete", "A timestamp is required, and there is none."))
    if objection := trust.objection(report.signer):
        objections.append(("untrusted_signer" if report.signer else "unsigned", objection))
    objections += [("unapproved", gap) for gap in report.conduct.unproved]

    report.status = objections[0][0] if objections else "verified"
    report.ok = all(status == "unsigned" and policy.allow_unsigned for status, _ in objections)
    if not report.ok:
        report.errors += [message for _, message in objections]


def _parsed(line: bytes, index: int) -> dict[str, Any]:
    """An event with its keys in canonical order, however the file had them."""
    try:
        event: dict[str, Any] = decode_quickly(canonical(decode_quickly(line)))
    except UNREADABLE as error:
        raise ArtifactError(f"Event {index} is damaged: {cause(error)}.", index) from None
    return event
