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


def write_output(path: StrPath, blocks: Iterable[bytes]) -> None:
    """A file that a user has asked for, and is told about if it cannot be written."""
    try:
        write_file(regular_file(path), blocks)
    except OSError as error:
        raise cannot_write(path, error) from error


def cannot_write(path: StrPath, error: OSError) -> ArtifactError:
    return ArtifactError(f"Cannot write {path}: {error.strerror or error}.")


def write_file(
    path: str,
    blocks: Iterable[bytes],
    *,
    rename: Callable[[str, str], None] | None = None,
    sync: bool = True,
) -> None:
    """Write a private file, which replaces `path` once it is whole, or goes there by `rename`.

    Without `sync` it may not survive a power cut, which will do for a copy of what a store holds.
    """
    draft = f"{path.removesuffix(os.path.basename(path))}.aro.{os.urandom(4).hex()}.tmp"
    descriptor = _create(draft)
    try:
        try:
            for block in blocks:
                while block:
                    block = block[os.write(descriptor, block) :]
            if sync:
                os.fsync(descriptor)
        finally:
            os.close(descriptor)
        (rename or os.replace)(draft, path)
    except BaseException:
        _remove(draft)
        raise


def regular_file(path: StrPath) -> str:
    """The name to replace. A link stays a link, and a device is left alone."""
    name = os.fspath(path)
    try:
        mode = os.lstat(name).st_mode
        if stat.S_ISLNK(mode):
            mode = os.stat(name := os.path.realpath(name)).st_mode
    except FileNotFoundError:
        return name
    if not stat.S_ISREG(mode):
        raise OSError(f"{name} is not a regular file")
    return name


def rename_if_new(draft: str, path: str) -> None:
    """A file that is already there stays, and `FileExistsError` is raised."""
    os.link(draft, path)
    _remove(draft)


def rename_by_swap(draft: str, path: str) -> None:
    """As atomic as a rename over a file, at which ext4 would stop to write the new one out.

    So a power cut may leave neither the old content nor the new.
    """
    swap, names = _renameat2(), (_AT_FDCWD, os.fsencode(draft), _AT_FDCWD, os.fsencode(path))
    if swap and swap(*names, _RENAME_EXCHANGE) == 0:
        _remove(draft)
    else:
        os.replace(draft, path)


def _remove(draft: str) -> None:
    with suppress(FileNotFoundError):  # an erasure was quicker
        os.unlink(draft)


def _create(path: str) -> int:
    try:
        return os.open(path, _NEW_FILE, 0o600)
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        return os.open(path, _NEW_FILE, 0o600)


@cache
def _renameat2() -> Callable[..., int] | None:
    with suppress(ImportError, OSError, AttributeError):  # not every Python or C library has it
        if sys.platform == "linux":
            import ctypes

            return ctypes.CDLL(None).renameat2
    return None
