"""Finding the exported files that hold some runs."""

import os
import re
import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path

from langchain_aro.admin.erasure.report import Copy
from langchain_aro.artifact.amend import header_of
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.ledger.project import Project
from langchain_aro.store import Claim, Kind, Query, State

_RUN_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_HEADER = re.compile(rb'\{"created_at":"[^"]*","project":"[^"]*","run_id":"([0-9a-f-]{36})",')
_OPENING_BYTES = 4096


class ExportedFiles:
    """The exported files that hold any of the given runs."""

    def __init__(self, project: Project, run_ids: Collection[str]) -> None:
        self._run_ids = run_ids
        self.artifacts: dict[Path, str] = {}
        """The run that each holds."""
        self.drafts: set[Path] = set()
        """What writers of these runs left when they were killed."""
        self.notes: dict[Path, Claim] = {}
        """The records of single files among these. A file's name can be personal too."""
        self.unreadable: list[Copy] = []
        self.unreached: list[Copy] = []
        noted = project.store.claims(
            Query(project=project.name, kind=Kind.EXPORT, states=(State.NOTED,))
        )
        places = {Path(os.fsdecode(note.data)): note for note in noted}
        for place, note in places.items():
            self._search(place)
            if place in self.artifacts:
                self.notes[place] = note
        for folder in {place.parent for place in places} - places.keys():
            self._search_drafts(folder)

    def still_holds(self, path: Path) -> bool:
        """A worker may just have put another run in `run.json`."""
        self.artifacts.pop(path, None)
        self._consider(path)
        return path in self.artifacts

    def _search(self, place: Path) -> None:
        try:
            if place.is_dir():
                self._search_drafts(place)
                for path in _files_in(place):
                    self._consider(path)
            elif place.exists():
                self._consider(place)
            elif place.stem in self._run_ids or not _RUN_ID.fullmatch(place.stem):
                advice = "Runs were exported there, but it has been moved, or is on another host."
                self.unreached.append(Copy(str(place), advice))
        except OSError as error:
            self._cannot_read(place, error)

    def _search_drafts(self, folder: Path) -> None:
        for path in folder.glob(".*.????????.tmp"):
            self._consider(path, is_draft=True)

    def _consider(self, path: Path, *, is_draft: bool = False) -> None:
        try:
            with path.open("rb") as file:
                opening = file.read(_OPENING_BYTES)
            if is_draft:
                if self._run_named_in(opening):
                    self.drafts.add(path)
            elif opening.startswith(b"PK"):
                self._consider_zip(path)
            elif run_id := self._run_in(path, opening):
                self.artifacts[path] = run_id
        except FileNotFoundError:
            pass
        except OSError as error:
            self._cannot_read(path, error)

    def _run_in(self, path: Path, opening: bytes) -> str | None:
        """A damaged file counts by its name or its first words, so that it gets reported."""
        as_written = _HEADER.match(opening)  # which saves reading all of it
        try:
            run_id = as_written[1].decode() if as_written else header_of(path).run_id
        except ArtifactError:
            return self._run_named_in(os.fsencode(path.name) + b" " + opening)
        return run_id if run_id in self._run_ids else None

    def _consider_zip(self, path: Path) -> None:
        try:
            with zipfile.ZipFile(path) as archive:
                openings = b" ".join(_opening(archive, name) for name in archive.namelist())
        except (zipfile.BadZipFile, RuntimeError):
            return
        if run_id := self._run_named_in(openings):
            advice = f"This ZIP holds run {run_id}. Delete it, or export the run over it again."
            self.unreached.append(Copy(str(path), advice))

    def _run_named_in(self, text: bytes) -> str | None:
        found = _RUN_ID.findall(text.decode(errors="replace"))
        return next((run_id for run_id in found if run_id in self._run_ids), None)

    def _cannot_read(self, path: Path, error: OSError) -> None:
        self.unreadable.append(Copy(str(path), f"It cannot be read: {error.strerror}."))


def _opening(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(_OPENING_BYTES)


def _files_in(folder: Path) -> Iterator[Path]:
    """Not its subfolders: we never wrote there, and the folder may be someone's home."""
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in (".json", ".jsonl", ".zip") and path.is_file():
            yield path
