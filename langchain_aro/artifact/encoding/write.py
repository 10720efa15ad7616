"""The bytes of an artifact, an event per line, as one JSON document or as JSON Lines."""

from collections.abc import Iterable, Iterator

from langchain_aro.artifact.encoding.read import (
    MAX_DOCUMENT_BYTES,
    MAX_LINE_BYTES,
    Format,
    trailer_of,
)
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import BLOCK_BYTES
from langchain_aro.artifact.seal import record_of, statement_of
from langchain_aro.artifact.transcript import canonical


def artifact_blocks(
    sealed: bytes,
    lines: Iterable[bytes],
    *,
    format: Format = "json",
    withholdings: Iterable[bytes] = (),
    timestamps: Iterable[str] = (),
) -> Iterator[bytes]:
    """The file of the run that `sealed` covers, in constant memory.

    `lines` are its canonical event lines, alone or joined by line feeds. `withholdings` account for
    any values in them that are null; they are read after the last line. `timestamps` are tokens
    from `request_timestamp`.
    """
    if format not in ("json", "jsonl"):
        raise ArtifactError(f"The format is 'json' or 'jsonl', not {format!r}.")
    record, expected = record_of(sealed), statement_of(sealed).event_count
    document = format == "json"
    header = canonical(record.header)
    block = bytearray(header[:-1] + b',"events":[' if document else header)
    size, count, separator, later = 0, 0, b"\n", b",\n" if document else b"\n"
    for text in lines:
        if not document and len(text) > MAX_LINE_BYTES:
            _refuse_long_lines(text, count)
        block += separator
        block += text.replace(b"\n", later)
        count, separator = count + text.count(b"\n") + 1, later
        if len(block) >= BLOCK_BYTES:
            size += len(block)
            yield bytes(block)
            block.clear()
    if count != expected:
        raise ArtifactError(f"The seal covers {expected} events, but {count} were given.")
    is_plain = not (withholdings or timestamps)
    trailer = canonical(
        record.run if is_plain else trailer_of(record.run, withholdings, timestamps)
    )
    block += b"\n],%b\n" % trailer[1:] if document else b"\n%b\n" % trailer
    if document and size + len(block) > MAX_DOCUMENT_BYTES:
        raise ArtifactError("The run is too large for one JSON document. Use 'jsonl'.")
    yield bytes(block)


def _refuse_long_lines(text: bytes, first: int) -> None:
    for index, line in enumerate(text.split(b"\n"), first):
        if len(line) > MAX_LINE_BYTES:
            raise ArtifactError(f"Event {index} is too long for JSON Lines. Use 'json'.")
