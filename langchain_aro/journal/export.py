"""From the store to a file."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice

from langchain_aro.artifact.encoding.read import Format
from langchain_aro.artifact.encoding.write import artifact_blocks
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import (
    BLOCK_BYTES,
    StrPath,
    cannot_write,
    regular_file,
    write_file,
    write_output,
)
from langchain_aro.artifact.seal import record_of
from langchain_aro.artifact.signing.envelope import parse_signed
from langchain_aro.artifact.withholding import Ranges, null_values, open_withholding
from langchain_aro.journal.stored import sealed_chunks, sealed_lines
from langchain_aro.store import Kind, Query, Store


def stored_withholdings(store: Store, run_id: str) -> list[bytes]:
    """The statements that go with every export of a run, oldest first."""
    claims = store.claims(Query(run_id=run_id, kind=Kind.WITHHOLDING))
    return [claim.data for claim in reversed(claims)]


def export_run(
    store: Store,
    sealed: bytes,
    path: StrPath,
    *,
    format: Format = "json",
    withholdings: Sequence[bytes] = (),
) -> None:
    """Write a run without the values that the store's statements, or these, name."""
    header = record_of(sealed).header
    for stored in _until_current(store, header.run_id, stored_withholdings(store, header.run_id)):
        write_output(path, _blocks(store, sealed, [*stored, *withholdings], format))


def finalize_run(store: Store, sealed: bytes, path: str, copy: str, *, is_fresh: bool) -> None:
    """Export a run and copy the file, syncing neither.

    One that `is_fresh` has only just ended, so it has no file yet.
    """
    run_id = record_of(sealed).header.run_id
    for stored in _until_current(
        store, run_id, [] if is_fresh else stored_withholdings(store, run_id)
    ):
        blocks = _blocks(store, sealed, stored, "json")
        start = list(islice(blocks, 2))
        try:
            write_file(path if is_fresh else regular_file(path), chain(start, blocks), sync=False)
        except OSError as error:
            raise cannot_write(path, error) from error
        try:
            again = start if len(start) == 1 else _blocks_in(path)
            write_file(regular_file(copy), again, sync=False)
        except OSError as error:
            raise ArtifactError(f"Wrote {path}, but cannot copy it to {copy}: {error}") from error


def _until_current(store: Store, run_id: str, statements: list[bytes]) -> Iterator[list[bytes]]:
    """An erasure that begins meanwhile may look for a file before it is there."""
    written_with = None
    while statements != written_with:
        yield (written_with := statements)
        statements = stored_withholdings(store, run_id)


def _blocks_in(path: str) -> Iterator[bytes]:
    with open(path, "rb") as file:
        yield from iter(partial(file.read, BLOCK_BYTES), b"")


def _blocks(
    store: Store, sealed: bytes, statements: list[bytes], format: Format
) -> Iterator[bytes]:
    if not statements:
        return artifact_blocks(sealed, sealed_chunks(store, sealed), format=format)
    header = record_of(sealed).header
    opened = [open_withholding(parse_signed(each), header) for each in statements]
    withheld = Ranges(span for each in opened for span in each.values)
    lines = null_values(sealed_lines(store, sealed), withheld)
    return artifact_blocks(sealed, lines, format=format, withholdings=statements)
