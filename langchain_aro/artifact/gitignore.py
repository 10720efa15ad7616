"""Keeping stores, artifacts and keys out of `git add .`, and hiding nothing of the user's."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_HEADING = "# Written by langchain-aro. These files hold private data."


def keep_out_of_git(folder: Path, *, names: Iterable[str] = (), globs: Iterable[str] = ()) -> None:
    """Add rules for some files of a folder to its `.gitignore`, and make the folder if need be.

    A rule that the user has turned round with `!` stays so. A folder that cannot be written is
    left for the write of the file itself to report.
    """
    patterns = [*(re.sub(r"[\\*?\[ ]", r"\\\g<0>", name) for name in names), *globs]
    file = folder / ".gitignore"
    with suppress(OSError):
        if not folder.is_dir():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            patterns.append(file.name)  # in a folder of theirs, users keep their own rules in it
        text = os.fsdecode(file.read_bytes()) if file.exists() else ""
        known = {line.removeprefix("!") for line in text.splitlines()}
        if missing := [f"/{pattern}" for pattern in patterns if f"/{pattern}" not in known]:
            lines = [*([""] if text else []), _HEADING, *missing, ""]
            with file.open("ab") as rules:
                rules.write(os.fsencode("\n".join(lines)))


def is_in_a_repository(folder: Path) -> bool:
    folder = folder.absolute()
    return any(os.path.exists(each / ".git") for each in (folder, *folder.parents))
