"""From the store to a file."""

from collections.abc import Sequence

from langchain_aro.artifact.envelope import parse_signed
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.read import Format
from langchain_aro.artifact.seal import record_of
from langchain_aro.artifact.withholding import Ranges, null_values, open_withholding
from langchain_aro.artifact.write import write_artifact
from langchain_aro.journal.stored import sealed_lines
from langchain_aro.store import Query, Store


def stored_withholdings(store: Store, run_id: str) -> list[bytes]:
    """The statements that go with every export of a run, oldest first."""
    claims = store.claims(Query(run_id=run_id, kind="withholding"))
    return [claim.data for claim in reversed(claims)]


def export_run(
    store: Store,
    sealed: bytes,
    path: StrPath,
    *,
    format: Format = "json",
    withholdings: Sequence[bytes] = (),
    sync: bool = True,
) -> None:
    """Write a run without the values that the store's statements, or these, name."""
    header, written_with = record_of(sealed).header, None
    # An erasure that begins meanwhile may look for this file before it is there.
    while (stored := stored_withholdings(store, header.run_id)) != written_with:
        lines, statements = sealed_lines(store, sealed), [*stored, *withholdings]
        if statements:
            opened = [open_withholding(parse_signed(each), header) for each in statements]
            lines = null_values(lines, Ranges(span for each in opened for span in each.values))
        write_artifact(path, sealed, lines, format=format, withholdings=statements, sync=sync)
        written_with = stored
