"""The one answer to "is this a forked child?".

A child starts with a copy of its parent's runs, claims and locks, and none of its threads. It must
neither use nor end any of them.
"""

import os
from collections.abc import Callable
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Process:
    """Keep the result of `this_process()` with an object, to know later whose object it is."""

    def __init__(self) -> None:
        self.pid = os.getpid()

    @property
    def is_inherited(self) -> bool:
        """Whether the code that asks runs in a child of this process."""
        return self is not _processes.get(os.getpid())


_processes: dict[int, Process] = {}
if hasattr(os, "register_at_fork"):  # a descendant can get an ancestor's process id
    os.register_at_fork(after_in_child=_processes.clear)


def this_process() -> Process:
    # By process id, as a server that forks in C may not tell Python.
    return _processes.get(os.getpid()) or _processes.setdefault(os.getpid(), Process())


class PerProcess(Generic[_T]):
    """A value that each process makes for itself on first use, such as a lock or a pool."""

    def __init__(self, make: Callable[[], _T]) -> None:
        self._make = make
        self._values: dict[Process, _T] = {}

    def get(self) -> _T:
        try:
            return self._values[_processes[os.getpid()]]
        except KeyError:
            pass
        return self._values.setdefault(this_process(), self._make())  # threads that race agree
