"""Writing a file so that a reader, or a crash, sees all of it or none."""

import os
import stat
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache

from langchain_aro.artifact.faults import ArtifactError

StrPath = str | os.PathLike[str]

BLOCK_BYTES = 1 << 16
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def write_file(
    path: StrPath,
    blocks: Iterable[bytes],
    *,
    replace: bool = True,
    sync: bool = True,
    swap: bool = False,
) -> None:
    """Write a private file that takes the name `path` once it is whole.

    With `replace=False`, a file that is already there stays, and `FileExistsError` is raised.
    Without `sync` it may not survive a power cut, which will do for a copy of what a store holds.
    With `swap`, which is quicker, the file that it replaces may not survive one either.
    """
    target, exists = _regular_file(os.fspath(path))
    name = os.path.basename(target)
    draft = f"{target.removesuffix(name)}.{name}.{os.urandom(4).hex()}.tmp"
    try:
        descriptor = _create(draft)
        try:
            for block in blocks:
                while block:
                    block = block[os.write(descriptor, block) :]
            if sync:
                os.fsync(descriptor)
        finally:
            os.close(descriptor)
        if not replace:
            os.link(draft, target)
        elif not (swap and exists and _swap(draft, target)):
            os.replace(draft, target)
            return
    except BaseException:
        with suppress(FileNotFoundError):
            os.unlink(draft)
        raise
    with suppress(FileNotFoundError):  # an erasure was quicker
        os.unlink(draft)


def write_output(path: StrPath, blocks: Iterable[bytes], *, sync: bool = True) -> None:
    """A file that a user has asked for, and is told about if it cannot be written."""
    try:
        write_file(path, blocks, sync=sync)
    except OSError as error:
        raise ArtifactError(f"Cannot write {path}: {error.strerror or error}.") from error


def _regular_file(path: str) -> tuple[str, bool]:
    """The name to replace, and if it is taken. A link stays a link, and a device is left alone."""
    try:
        mode = os.lstat(path).st_mode
        if stat.S_ISLNK(mode):
            mode = os.stat(path := os.path.realpath(path)).st_mode
    except FileNotFoundError:
        return path, False
    if not stat.S_ISREG(mode):
        raise OSError(f"{path} is not a regular file")
    return path, True


def _create(path: str) -> int:
    try:
        return os.open(path, _NEW_FILE, 0o600)
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        return os.open(path, _NEW_FILE, 0o600)


def _swap(one: str, other: str) -> bool:
    """As atomic as a rename over a file, at which ext4 would stop to write the new one out."""
    rename, names = _renameat2(), (_AT_FDCWD, os.fsencode(one), _AT_FDCWD, os.fsencode(other))
    return rename is not None and rename(*names, _RENAME_EXCHANGE) == 0


@cache
def _renameat2() -> Callable[..., int] | None:
    with suppress(ImportError, OSError, AttributeError):  # not every Python or C library has it
        if sys.platform == "linux":
            import ctypes

            return ctypes.CDLL(None).renameat2
    return None
