"""Writing a file so that a reader, or a crash, sees all of it or none."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import BinaryIO

StrPath = str | os.PathLike[str]


@contextmanager
def atomic_file(path: StrPath, *, replace: bool = True, sync: bool = True) -> Iterator[BinaryIO]:
    """A private file that takes the name `path` once it is whole.

    With `replace=False`, a file that is already there stays, and `FileExistsError` is raised.
    Without `sync` it may not survive a power cut, which will do for a copy of what a store holds.
    """
    target = os.path.realpath(path) if os.path.islink(path) else os.fspath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise OSError(f"{path} is not a regular file")
    folder, name = os.path.split(os.path.abspath(target))
    if not os.path.isdir(folder):
        os.makedirs(folder, mode=0o700, exist_ok=True)
    draft = os.path.join(folder, f".{name}.{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb", buffering=1 << 16, opener=partial(os.open, mode=0o600)) as file:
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
