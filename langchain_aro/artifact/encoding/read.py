"""Splitting an artifact, however it was saved, into its header, its events and its trailer."""

import codecs
import io
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

import msgspec

from langchain_aro.artifact.encoding.legacy import LEGACY_VERSION, LegacyRun, read_legacy
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.seal import RunSeal, SealedRecord
from langchain_aro.artifact.signing.envelope import Signed, parse_signed
from langchain_aro.artifact.strict import UNREADABLE, cause, recanonicalize, unique
from langchain_aro.artifact.transcript import Header, canonical

MAX_DOCUMENT_BYTES = 1 << 30
MAX_LINE_BYTES = 1 << 27
_CHUNK_BYTES = 1 << 18

Format = Literal["json", "jsonl"]
_Part = TypeVar("_Part")


class Readable(Protocol):
    """A source of bytes, such as an open file."""

    def read(self, size: int, /) -> bytes: ...


Source = StrPath | Readable


class Trailer(RunSeal, frozen=True, kw_only=True):
    """The members of an artifact beside its header and events."""

    withholdings: tuple[Signed, ...] = ()
    timestamps: tuple[str, ...] = ()

    def record(self, header: Header) -> bytes:
        """The seal as a store keeps it."""
        run = RunSeal(**{name: getattr(self, name) for name in RunSeal.__struct_fields__})
        return canonical(SealedRecord(header, run))


def trailer_of(
    run: RunSeal, withholdings: Iterable[bytes], timestamps: Iterable[str] = ()
) -> Trailer:
    return Trailer(
        **msgspec.structs.asdict(run),
        withholdings=tuple(map(parse_signed, dict.fromkeys(withholdings))),
        timestamps=tuple(timestamps),
    )


class Parts(NamedTuple):
    """An artifact, unchecked. `trailer` can be called once `events` has been read to its end."""

    header: Header
    events: Iterable[bytes]
    trailer: Callable[[], Trailer]
    format: Format = "jsonl"


@contextmanager
def open_artifact(source: Source) -> Iterator[Parts | LegacyRun]:
    """Open a path, or read a binary stream, which is left open."""
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                yield _split(file, os.fstat(file.fileno()).st_size)
        elif hasattr(source, "read") and not isinstance(source, io.TextIOBase):
            yield _split(source, 0)
        else:
            raise TypeError(f"Give a path or a binary stream, not {type(source).__name__}.")
    except OSError as error:
        raise ArtifactError(f"Cannot read the file: {error.strerror or error}.") from error
    except UnicodeError as error:
        raise ArtifactError(f"The file is not valid text: {cause(error)}.") from None


def _split(stream: Readable, size: int) -> Parts | LegacyRun:
    chunks = _utf8_chunks(stream)
    start = next(chunks, b"").lstrip()
    if not start.startswith(b"{"):
        found = "does not start with a JSON object" if start else "is empty"
        raise ArtifactError(f"The file {found}, so it is not an artifact.")
    if _opens_json_lines(start):
        return _from_lines(_lines(chain([start], chunks)), "jsonl")

    too_large = ArtifactError(
        f"A JSON artifact is at most {MAX_DOCUMENT_BYTES:,} bytes. Export the run as JSON Lines."
    )
    if size > MAX_DOCUMENT_BYTES:
        raise too_large
    text = bytearray(start)
    for chunk in chunks:
        text += chunk
        if len(text) > MAX_DOCUMENT_BYTES:
            raise too_large
    return _from_document(text)


def _utf8_chunks(stream: Readable) -> Iterator[bytes]:
    start = bytearray()
    while len(start) < _CHUNK_BYTES and (more := stream.read(_CHUNK_BYTES)):
        start += more
    chunks = chain([bytes(start)], iter(lambda: stream.read(_CHUNK_BYTES), b""))
    encoding = json.detect_encoding(start)
    return chunks if encoding == "utf-8" else map(str.encode, codecs.iterdecode(chunks, encoding))


def _opens_json_lines(start: bytes) -> bool:
    """Whether the first line is a whole object that holds no events, as a header line is."""
    try:
        return "events" not in msgspec.json.decode(
            re.split(rb"[\r\n]", start, maxsplit=1)[0], type=dict[str, msgspec.Raw]
        )
    except UNREADABLE:
        return False


def _lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The lines that are not blank. JSON cannot hold a raw line break inside a string."""
    partial = bytearray()
    for chunk in chunks:
        first, *rest = (chunk + b".").splitlines()  # The dot keeps a last line, even an empty one.
        partial += first if rest else first[:-1]
        if len(partial) > MAX_LINE_BYTES:
            raise ArtifactError(f"A line of JSON Lines is at most {MAX_LINE_BYTES:,} bytes.")
        if rest:
            whole, partial = [bytes(partial), *rest], bytearray(rest.pop()[:-1])
            yield from filter(None, map(bytes.strip, whole[:-1]))
    if last := bytes(partial).strip():
        yield last


def _from_lines(lines: Iterator[bytes], format: Format) -> Parts:
    header = _header(next(lines))
    last = next(lines, b"{}")

    def events() -> Iterator[bytes]:
        nonlocal last
        for line in lines:
            yield last
            last = line

    return Parts(header, events(), lambda: _trailer(last), format)


class _Name:
    """A member's name. No two are equal, so a repeated member is kept, and can be refused."""

    def __init__(self, text: str) -> None:
        self.text = text


_decode_objects = msgspec.json.Decoder(
    dict[_Name, msgspec.Raw], dec_hook=lambda _, text: _Name(text)
).decode_lines


def _from_document(text: bytearray) -> Parts | LegacyRun:
    try:
        objects = _decode_objects(text)
        if len(objects) > 1 and not any(name.text == "events" for name in objects[0]):
            # JSON Lines that a tool such as jq has spread over many lines.
            lines = msgspec.json.Decoder(msgspec.Raw).decode_lines(text)
            return _from_lines(map(bytes, lines), "jsonl")
        if len(objects) > 1:
            raise ValueError("something follows the artifact")
        members = unique([(name.text, value) for name, value in objects[0].items()])
        if "events" not in members or "version" not in members:
            raise ArtifactError(
                "The file is JSON, but not an artifact: it lacks events or version."
            )
        if msgspec.json.decode(members["version"]) != LEGACY_VERSION:
            events = msgspec.json.decode(members.pop("events"), type=list[msgspec.Raw])
            own = {name: members.pop(name) for name in Header.__struct_fields__ if name in members}
            header = _header(msgspec.json.encode(own))
            trailer = _trailer(msgspec.json.encode(members))
            return Parts(header, map(bytes, events), lambda: trailer, "json")
    except UNREADABLE as error:
        # The earlier format allowed NaN, which is not JSON.
        if not re.search(rb'"version"\s*:\s*"0\.1\.0"', text):
            raise ArtifactError(
                f"The file is cut off or damaged: {_located(error, text)}."
            ) from None
    return read_legacy(text)


def _located(error: BaseException, text: bytearray) -> str:
    def line(match: re.Match[str]) -> str:
        return f"(line {text.count(10, 0, int(match[1])) + 1})"

    return re.sub(r"\(byte (\d+)\)", line, cause(error))


def _header(text: bytes) -> Header:
    version = _parse(text, dict[str, Any], "header").get("version")
    if not isinstance(version, str):
        raise ArtifactError("The file is JSON, but not an artifact: it has no version.")
    if not version.startswith("1."):
        raise ArtifactError(f"Format version {version[:20]!r} is unknown. Upgrade langchain-aro.")
    return _parse(text, Header, "header")


def _trailer(text: bytes) -> Trailer:
    if "seal" not in _parse(text, dict[str, msgspec.Raw], "seal"):
        raise ArtifactError("The file does not end with a seal: it is cut off, or was added to.")
    return _parse(text, Trailer, "seal")


def _parse(text: bytes, shape: type[_Part], name: str) -> _Part:
    try:
        return msgspec.json.decode(recanonicalize(text), type=shape)
    except UNREADABLE as error:
        raise ArtifactError(f"The {name} is cut off or damaged: {cause(error)}.") from None
