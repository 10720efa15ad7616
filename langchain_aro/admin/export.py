"""Exporting a run to a file that erasure can find again."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from langchain_aro.admin.decisions import Ledger
from langchain_aro.admin.withholding import Choice
from langchain_aro.artifact.encoding.read import Format
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.seal import statement_of
from langchain_aro.artifact.withholding import sign_withholding
from langchain_aro.errors import ConflictError, StoreError, UsageError
from langchain_aro.journal.export import export_run
from langchain_aro.journal.stored import sealed_lines
from langchain_aro.ledger.project import Project


class Export(msgspec.Struct, frozen=True):
    """A file that was written. `withheld` counts the values that were chosen and left out."""

    path: Path
    run_id: str
    status: str
    execution_hash: str
    event_count: int
    withheld: int


class Exporter(msgspec.Struct, frozen=True):
    """What to leave out, and who says so."""

    choice: Choice
    by: str = ""
    reason: str = ""

    def __post_init__(self) -> None:
        if self.choice:
            check_signed_text(self.by, self.reason, self.choice.texts)

    def export(self, project: Project, run: str, path: StrPath, format: Format) -> Export:
        sealed = Ledger(project).seal_of(run)
        # First, so that no kill leaves a file that erasure does not know of.
        project.note_export(Path(path))
        return self.write(project, sealed, Path(path), format)

    def write(self, project: Project, sealed: bytes, path: Path, format: Format) -> Export:
        """The caller notes the file for erasure, or deletes it again."""
        statement = statement_of(sealed)
        store, header = project.store, statement.header
        if next(store.chunks(header.run_id), None) is None:
            raise ConflictError(
                f"The store has only the seal of run {header.run_id}: its events were pruned."
                " Look for an artifact that was exported earlier."
            )
        values: set[int] = set()
        withholdings = []
        if self.choice:
            with readable_events():
                events = [msgspec.json.decode(line) for line in sealed_lines(store, sealed)]
            values = self.choice.values_in(events)
        if values:
            signed = sign_withholding(
                header,
                values,
                action="withheld",
                by=self.by,
                reason=self.reason,
                signer=project.signer,
            )
            withholdings.append(signed)
        export_run(store, sealed, path, format=format, withholdings=withholdings)
        return Export(
            path,
            header.run_id,
            statement.status,
            statement.execution_hash,
            statement.event_count,
            len(values),
        )


@contextmanager
def readable_events() -> Iterator[None]:
    try:
        yield
    except msgspec.DecodeError as error:
        raise StoreError(f"A stored run is damaged: {error}. `aro log verify` names it.") from None


def format_for(path: StrPath) -> Format:
    return "jsonl" if Path(path).suffix.lower() == ".jsonl" else "json"


def check_signed_text(by: str, reason: str, hidden: Iterable[str]) -> None:
    """`by` and `reason` go into a signed statement, which can never be erased."""
    if not isinstance(by, str) or not by.strip():
        raise UsageError("Say who leaves this content out: give --by NAME, or by= in Python.")
    said = f"{by}\n{reason}"
    if said != said.encode(errors="replace").decode():
        raise UsageError("The name or the reason is not valid text. Type it again.")
    for text in hidden:
        if len(text) > 3 and re.search(rf"(?<!\w){re.escape(text)}(?!\w)", said, re.IGNORECASE):
            raise UsageError(
                f"The name and the reason stay in the artifact. Leave {text!r} out of them."
            )
