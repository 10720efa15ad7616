"""Fresh processes that need not import LangChain again."""

import multiprocessing
import os
import tempfile
import traceback
from collections.abc import Callable
from contextlib import chdir
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

T = TypeVar("T")

PATIENCE = 300


class Fork:
    """Runs `work(send)` in a child, which then ends at once, with no clean-up."""

    def __init__(self, work: Callable[[Callable[[Any], None]], None]) -> None:
        context = multiprocessing.get_context("fork")
        self._inbox, outbox = context.Pipe(duplex=False)
        self.process: BaseProcess = context.Process(target=_child, args=(work, outbox))
        self.process.start()
        outbox.close()

    def __enter__(self) -> "Fork":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.join()
        self._inbox.close()

    def receive(self, poller: float = PATIENCE) -> Any:
        if not self._inbox.poll(poller):
            raise TimeoutError(f"A child process sent nothing for {poller} s.")
        return self._inbox.recv()


def _child(work: Callable[[Callable[[Any], None]], None], outbox: Connection) -> None:
    try:
        work(outbox.send)
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def in_fork(work: Callable[..., T], *args: Any) -> T:
    """What `work` returns in a fresh process and an empty directory."""
    with (
        tempfile.TemporaryDirectory(dir=".") as folder,
        chdir(folder),
        Fork(lambda send: send(work(*args))) as child,
    ):
        return child.receive()
