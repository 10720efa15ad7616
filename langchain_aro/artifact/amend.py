"""Rewriting an exported file in place: to erase values from it, or to add a timestamp."""

from collections.abc import Iterable

from langchain_aro.artifact.checking.examine import Policy, Sealed, examine
from langchain_aro.artifact.encoding.legacy import LegacyRun
from langchain_aro.artifact.encoding.read import open_artifact
from langchain_aro.artifact.encoding.write import artifact_blocks
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath, write_output
from langchain_aro.artifact.signing.envelope import parse_signed
from langchain_aro.artifact.signing.trust import Trust
from langchain_aro.artifact.strict import recanonicalize
from langchain_aro.artifact.transcript import Header, canonical
from langchain_aro.artifact.withholding import Ranges, null_values, open_withholding


def header_of(path: StrPath) -> Header:
    """Which run a file says that it holds. Nothing is checked."""
    with open_artifact(path) as parts:
        return parts.header


def withhold_in_file(path: StrPath, withholding: bytes) -> None:
    """Null the values that a statement from `sign_withholding` names, and attach it.

    Doing it again changes nothing. A file that is not intact, or holds another run, raises
    `ArtifactError` and stays as it is: its values cannot be told apart by number.
    """
    sealed = _intact(path)
    values = open_withholding(parse_signed(withholding), sealed.statement.header).values
    _rewrite(path, sealed, Ranges(values), withholdings=[withholding])


def timestamp_file(path: StrPath, authority: str) -> None:
    """Have the RFC 3161 authority at this URL date a file's signature, and attach its reply."""
    from langchain_aro.artifact.signing.timestamps import request_timestamp

    sealed = _intact(path)
    _rewrite(path, sealed, Ranges(()), timestamps=[request_timestamp(sealed.trailer, authority)])


def _intact(path: StrPath) -> Sealed:
    report, sealed, *_ = examine(open_artifact(path), Policy(Trust(frozenset())))
    if sealed is None:
        raise ArtifactError(f"{path} was left as it is. {report.errors[0]}")
    return sealed


def _rewrite(
    path: StrPath,
    sealed: Sealed,
    values: Ranges,
    *,
    withholdings: Iterable[bytes] = (),
    timestamps: Iterable[str] = (),
) -> None:
    header, trailer = sealed.statement.header, sealed.trailer

    def lines() -> Iterable[bytes]:
        # Closed before the new file takes its name, which Windows insists on.
        with open_artifact(path) as parts:
            if not isinstance(parts, LegacyRun) and parts.header == header:
                yield from null_values(map(recanonicalize, parts.events), values)
                if parts.trailer() == trailer:
                    return
        raise ArtifactError(f"{path} changed while it was being rewritten. Try again.")

    blocks = artifact_blocks(
        trailer.record(header),
        lines(),
        format=sealed.format,
        withholdings=[*map(canonical, trailer.withholdings), *withholdings],
        timestamps=[*trailer.timestamps, *timestamps],
    )
    write_output(path, blocks)
