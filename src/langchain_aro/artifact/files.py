"""Writing a file so that a reader, or a crash, sees all of it or none."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from langchain_aro.artifact.faults import ArtifactError

StrPath = str | os.PathLike[str]


@contextmanager
def atomic_file(path: StrPath, *, replace: bool = True, sync: bool = True) -> Iterator[BinaryIO]:
    """A private file that takes the name `path` once it is whole.

    With `replace=False`, a file that is already there stays, and `FileExistsError` is raised.
    Without `sync` it may not survive a power cut, which will do for a copy of what a store holds.
    """
    target = _regular_file(os.fspath(path))
    name = os.path.basename(target)
    draft = f"{target.removesuffix(name)}.{name}.{os.urandom(4).hex()}.tmp"
    try:
        with open(draft, "xb", buffering=1 << 16, opener=_create) as file:
            yield file
            if sync:
                file.flush()
                os.fsync(file.fileno())
        if replace:
            os.replace(draft, target)
            return
        os.link(draft, target)
    except BaseException:
        with suppress(FileNotFoundError):
            os.unlink(draft)
        raise
    os.unlink(draft)


@contextmanager
def output_file(path: StrPath, *, sync: bool = True) -> Iterator[BinaryIO]:
    """An `atomic_file` that a user has asked for, and is told about if it cannot be written."""
    try:
        with atomic_file(path, sync=sync) as file:
            yield file
    except OSError as error:
        raise ArtifactError(f"Cannot write {path}: {error.strerror or error}.") from error


def _regular_file(path: str) -> str:
    """The name to replace: a link stays a link, and a device or a folder is left alone."""
    try:
        mode = os.lstat(path).st_mode
        if stat.S_ISLNK(mode):
            mode = os.stat(path := os.path.realpath(path)).st_mode
    except FileNotFoundError:
        return path
    if not stat.S_ISREG(mode):
        raise OSError(f"{path} is not a regular file")
    return path


def _create(path: str, flags: int) -> int:
    try:
        return os.open(path, flags, 0o600)
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        return os.open(path, flags, 0o600)
