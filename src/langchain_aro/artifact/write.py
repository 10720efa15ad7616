"""Writing an artifact, an event per line, as one JSON document or as JSON Lines."""

from collections.abc import Iterable, Iterator

from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath, write_output
from langchain_aro.artifact.read import MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, Format, trailer_of
from langchain_aro.artifact.seal import record_of, statement_of
from langchain_aro.artifact.transcript import canonical


def write_artifact(
    path: StrPath,
    sealed: bytes,
    lines: Iterable[bytes],
    *,
    format: Format = "json",
    withholdings: Iterable[bytes] = (),
    timestamps: Iterable[str] = (),
    sync: bool = True,
) -> None:
    """Write the run that `sealed` covers, atomically and in constant memory.

    `lines` are its canonical event lines. `withholdings` account for any values in them that are
    null; they are read after the last line. `timestamps` are tokens from `request_timestamp`.
    """
    if format not in ("json", "jsonl"):
        raise ArtifactError(f"The format is 'json' or 'jsonl', not {format!r}.")
    parts = _parts(sealed, lines, format == "json", withholdings, timestamps)
    write_output(path, parts, sync=sync)


def _parts(
    sealed: bytes,
    lines: Iterable[bytes],
    is_document: bool,
    withholdings: Iterable[bytes],
    timestamps: Iterable[str],
) -> Iterator[bytes]:
    record, expected = record_of(sealed), statement_of(sealed).event_count
    header = canonical(record.header)
    yield (part := header[:-1] + b',"events":[' if is_document else header)
    size, count, separator, later = len(part), 0, b"\n", b",\n" if is_document else b"\n"
    for line in lines:
        if not is_document and len(line) > MAX_LINE_BYTES:
            raise ArtifactError(f"Event {count} is too long for JSON Lines. Use 'json'.")
        yield (part := separator + line)
        size, count, separator = size + len(part), count + 1, later
    if count != expected:
        raise ArtifactError(f"The seal covers {expected} events, but {count} were given.")
    is_plain = not (withholdings or timestamps)
    trailer = canonical(
        record.run if is_plain else trailer_of(record.run, withholdings, timestamps)
    )
    yield (part := b"\n],%b\n" % trailer[1:] if is_document else b"\n%b\n" % trailer)
    if is_document and size + len(part) > MAX_DOCUMENT_BYTES:
        raise ArtifactError("The run is too large for one JSON document. Use 'jsonl'.")
