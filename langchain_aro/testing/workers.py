"""Starting several workers at the same moment."""

import multiprocessing
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar

_T = TypeVar("_T")
_PATIENCE = 300


def in_threads(work: Callable[[int], _T], count: int) -> list[_T]:
    """What `work(0)`, `work(1)` and so on return."""
    start = threading.Barrier(count)

    def run(number: int) -> _T:
        start.wait(_PATIENCE)
        return work(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def in_processes(work: Callable[[int], _T], count: int) -> list[_T]:
    """The same in forked processes. An error in one is an `AssertionError` here."""
    context = multiprocessing.get_context("fork")
    start = context.Barrier(count)

    def run(number: int, pipe: Connection) -> None:
        try:
            start.wait(_PATIENCE)
            pipe.send((None, work(number)))
        except BaseException:
            pipe.send((traceback.format_exc(), None))

    children = []
    results: list[Any] = []
    try:
        for number in range(count):
            ours, theirs = context.Pipe(duplex=False)
            child = context.Process(target=run, args=(number, theirs))
            child.start()
            theirs.close()
            children.append((child, ours))
        for _, pipe in children:
            failure, result = pipe.recv() if pipe.poll(_PATIENCE) else ("It hangs.", None)
            if failure:
                raise AssertionError(f"A worker process failed. {failure}")
            results.append(result)
        return results
    finally:
        for child, pipe in children:
            child.kill()
            child.join()
            pipe.close()
