"""A background thread that exists only while it has work."""

import logging
import threading
import time
from collections.abc import Callable

from langchain_aro.process.forks import PerProcess, Process, this_process

log = logging.getLogger("langchain_aro")

_LINGER = 2.0


class Ticker:
    """Calls `tick` every `interval` seconds, until it has long said that nothing is left to do.

    Being a thread, it goes on under a blocked event loop.
    """

    def __init__(self, name: str, interval: float, tick: Callable[[], bool]) -> None:
        self._name, self._interval, self._tick = name, interval, tick
        self._running_in: Process | None = None
        self._woken = False

    def wake(self) -> None:
        self._woken = True
        if self._running_in != this_process():
            with _starting.get():
                if self._running_in != this_process():
                    self._running_in = this_process()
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
                with _starting.get():
                    self._running_in = None
                    if not self._woken:
                        return
                    self._running_in = this_process()


_starting = PerProcess(threading.RLock)
