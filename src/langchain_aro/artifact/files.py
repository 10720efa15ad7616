"""Writing a file so that a reader, or a crash, sees all of it or none."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

StrPath = str | os.PathLike[str]


@contextmanager
def atomic_file(path: StrPath, *, replace: bool = True) -> Iterator[BinaryIO]:
    """A private file that takes the name `path` once it is whole and on disk.

    With `replace=False`, a file that is already there stays, and `FileExistsError` is raised.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(f"{path} is not a regular file")
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(prefix=f".{target.name}.", suffix=".tmp", dir=target.parent)
    try:
        with open(handle, "wb", buffering=1 << 18) as file:
            yield file
            file.flush()
            os.fsync(handle)
        (os.replace if replace else os.link)(draft, target)
    finally:
        Path(draft).unlink(missing_ok=True)
