"""Writing a file so that a reader, or a crash, sees all of it or none."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from langchain_aro.artifact.faults import ArtifactError

StrPath = str | os.PathLike[str]

_BLOCK = 1 << 16
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL


def write_file(
    path: StrPath, parts: Iterable[bytes], *, replace: bool = True, sync: bool = True, size: int = 0
) -> None:
    """Write a private file that takes the name `path` once it is whole.

    With `replace=False`, a file that is already there stays, and `FileExistsError` is raised.
    Without `sync` it may not survive a power cut, which will do for a copy of what a store holds.
    If `size` is known, it is reserved, or ext4 would write the file out as it replaces another.
    """
    target = _regular_file(os.fspath(path))
    folder, slash, name = target.rpartition(os.sep)
    draft = f"{folder}{slash}.{name}.{os.urandom(4).hex()}.tmp"
    try:
        with open(_create(draft), "wb", _BLOCK) as file:
            if size:
                with suppress(AttributeError, OSError):  # not every system can
                    os.posix_fallocate(file.fileno(), 0, size)
            file.writelines(parts)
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


def write_output(path: StrPath, parts: Iterable[bytes], *, sync: bool = True) -> None:
    """A file that a user has asked for, and is told about if it cannot be written."""
    try:
        write_file(path, parts, sync=sync)
    except OSError as error:
        raise ArtifactError(f"Cannot write {path}: {error.strerror or error}.") from error


def copy_file(path: str, copy: str) -> None:
    source = os.open(path, os.O_RDONLY)
    try:
        blocks = iter(partial(os.read, source, _BLOCK), b"")
        write_file(copy, blocks, sync=False, size=os.fstat(source).st_size)
    finally:
        os.close(source)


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


def _create(path: str) -> int:
    try:
        return os.open(path, _NEW_FILE, 0o600)
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        return os.open(path, _NEW_FILE, 0o600)
