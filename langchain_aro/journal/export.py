"""From the store to a file."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from langchain_aro.artifact.encoding.read import Format
from langchain_aro.artifact.encoding.write import artifact_blocks
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import (
    BLOCK_BYTES,
    StrPath,
    regular_file,
    write_file,
    write_output,
)
from langchain_aro.artifact.gitignore import is_in_a_repository, keep_out_of_git
from langchain_aro.artifact.seal import record_of
from langchain_aro.artifact.signing.envelope import parse_signed
from langchain_aro.artifact.withholding import Ranges, null_values, open_withholding
from langchain_aro.journal.stored import sealed_chunks, sealed_lines
from langchain_aro.store import Kind, Query, Store

_RUN_ID = "????????-????-4???-????-????????????"
_OUR_FILES = f"{_RUN_ID}.json", f"{_RUN_ID}.jsonl", ".aro.????????.tmp"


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
    copy_to: Path | None = None,
    sync: bool = True,
) -> None:
    """Write a run without the values that the store's statements, or these, name."""
    run_id, path = record_of(sealed).header.run_id, Path(path)
    # A file that users name is theirs to commit, and a folder of exports may be sent on as it is.
    if copy_to or (path.stem == run_id and is_in_a_repository(path.parent)):
        keep_out_of_git(path.parent, names=[copy_to.name] if copy_to else [], globs=_OUR_FILES)
    for stored in _until_current(store, run_id):
        write_output(path, _blocks(store, sealed, [*stored, *withholdings], format), sync=sync)
        if copy_to:
            try:
                write_file(regular_file(copy_to), _blocks_in(path), sync=sync)
            except OSError as error:
                raise ArtifactError(
                    f"Wrote {path}, but cannot copy it to {copy_to}: {error}"
                ) from error


def _until_current(store: Store, run_id: str) -> Iterator[list[bytes]]:
    """An erasure that begins meanwhile may look for a file before it is there."""
    written_with, statements = None, stored_withholdings(store, run_id)
    while statements != written_with:
        yield (written_with := statements)
        statements = stored_withholdings(store, run_id)


def _blocks_in(path: Path) -> Iterator[bytes]:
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
