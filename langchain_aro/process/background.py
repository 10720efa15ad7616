"""A background thread that exists only while it has work."""

import logging
import os
import threading
import time
from collections.abc import Callable

log = logging.getLogger("langchain_aro")

_LINGER = 2.0


class Ticker:
    """Calls `tick` every `interval` seconds, until it has long said that nothing is left to do.

    Being a thread, it goes on under a blocked event loop.
    """

    def __init__(self, name: str, interval: float, tick: Callable[[], bool]) -> None:
        self._name, self._interval, self._tick = name, interval, tick
        self._running_in: int | None = None
        self._woken = False

    def wake(self) -> None:
        self._woken = True
        if self._running_in != os.getpid():
            with _starting:
                if self._running_in != os.getpid():
                    self._running_in = os.getpid()
                    threading.Thread(target=self._run, name=self._name, daemon=True).start()

    def _run(self) -> None:
        busy_at, failing = time.monotonic(), False
        while True:
            time.sleep(self._interval)
            woken, self._woken = self._woken, False
            try:
                busy, failing = self._tick(), False
            except Exception as error:
                if not failing:
                    log.warning("%s will try again: %s", self._name, error)
                busy = failing = True
            if busy or woken:
                busy_at = time.monotonic()
            elif time.monotonic() - busy_at > _LINGER:
                with _starting:
                    self._running_in = None
                    if not self._woken:
                        return
                    self._running_in = os.getpid()


_starting = threading.RLock()


def _forget_lock() -> None:
    global _starting
    _starting = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_lock)
