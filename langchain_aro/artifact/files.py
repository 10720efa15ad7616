"""Writing a file so that a reader, or a crash, sees all of it or none."""

import errno
import os
import stat
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress

from langchain_aro.artifact.faults import ArtifactError

StrPath = str | os.PathLike[str]

BLOCK_BYTES = 1 << 16
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


def write_output(path: StrPath, blocks: Iterable[bytes], *, sync: bool = True) -> None:
    """A file that a user has asked for, and is told about if it cannot be written."""
    try:
        write_file(regular_file(path), blocks, sync=sync)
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
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # FAT, and many network and container mounts, have no hard links
        _rename_under_lock(draft, path)
    _remove(draft)


def _rename_under_lock(draft: str, path: str) -> None:
    if sys.platform == "win32":
        os.rename(draft, path)  # which never replaces a file there
        return
    import fcntl

    folder = os.open(os.path.dirname(path) or ".", os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), path)
        os.rename(draft, path)
    finally:
        os.close(folder)


def _remove(draft: str) -> None:
    with suppress(FileNotFoundError):  # an erasure was quicker
        os.unlink(draft)


def _create(path: str) -> int:
    try:
        return os.open(path, _NEW_FILE, 0o600)
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        return os.open(path, _NEW_FILE, 0o600)
