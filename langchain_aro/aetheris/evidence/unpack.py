"""Reading a ZIP's files within bounds, and only if it has one reading."""

import io
import os
import zipfile
import zlib
from contextlib import nullcontext

from langchain_aro.aetheris.evidence import layout
from langchain_aro.artifact.encoding.read import Source
from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.strict import cause

_MAX_FILES = 64
_REQUIRED = (layout.MANIFEST, layout.PROOF, layout.EVENTS, layout.LEDGER, layout.METADATA)


def read_within_limit(source: Source) -> bytes:
    data = bytearray()
    try:
        with (
            open(source, "rb")
            if isinstance(source, str | os.PathLike)
            else nullcontext(source) as f
        ):
            while len(data) <= layout.MAX_BYTES and (more := f.read(1 << 20)):
                data += more
    except OSError as error:
        raise ArtifactError(f"Cannot read the file: {error.strerror or error}.") from error
    if len(data) > layout.MAX_BYTES:
        raise ArtifactError(f"The file is over an evidence ZIP's {layout.MAX_BYTES:,} bytes.")
    return bytes(data)


def unpack(data: bytes) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            if len(entries) > _MAX_FILES or sum(e.file_size for e in entries) > layout.MAX_BYTES:
                raise ArtifactError(
                    f"An evidence ZIP holds at most {_MAX_FILES} files and "
                    f"{layout.MAX_BYTES:,} bytes."
                )
            for entry in entries:
                if entry.filename in files:
                    raise TamperedError(f"The ZIP holds {entry.filename[:100]!r} twice.")
                # Other methods unpack without a bound.
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ArtifactError("The ZIP uses a compression other than deflate.")
                with archive.open(entry) as file:
                    files[entry.filename] = file.read(entry.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise ArtifactError(f"The file is not a whole, plain ZIP: {cause(error)}.") from None
    for name in _REQUIRED:
        if name not in files:
            raise ArtifactError(f"The ZIP has no {name} at its top level.")
    return files
