"""A background thread that exists only while it has work."""

import logging
import threading
import time
from collections.abc import Callable

from langchain_aro.process.forks import PerProcess, Process, this_process

log = logging.getLogger("langchain_aro")

_LINGER = 2.0
_STARTER_INTERVAL = 0.04


class Ticker:
    """Calls `tick` every `interval` seconds, until it has long said that nothing is left to do.

    Being a thread, it goes on under a blocked event loop. Given `has_work`, which must not block,
    it starts that thread only if there is still work when the first tick is due.
    """

    def __init__(
        self,
        name: str,
        interval: float,
        tick: Callable[[], bool],
        has_work: Callable[[], bool] | None = None,
    ) -> None:
        self._name, self._interval, self._tick, self._has_work = name, interval, tick, has_work
        self._running_in: Process | None = None
        self._woken = False

    def wake(self) -> None:
        self._woken = True
        if self._running_in == this_process():
            return
        if self._has_work is None:
            self._start(self._interval)
        elif self not in (waiting := _waiting.get()):
            waiting[self] = time.monotonic() + self._interval
            _starter.wake()

    def _start(self, delay: float) -> None:
        with _starting.get():
            if self._running_in != this_process():
                threading.Thread(
                    target=self._run, args=[delay], name=self._name, daemon=True
                ).start()
                self._running_in = this_process()

    def _run(self, delay: float) -> None:
        busy_at, failing = time.monotonic(), False
        while True:
            time.sleep(delay)
            delay = self._interval
            woken, self._woken = self._woken, False
            try:
                busy, failing = self._tick(), False
            except Exception as error:
                if not failing:
                    log.warning("%s will try again: %s", self._name, error)
                busy = failing = True
            if busy or woken:
                busy_at = time.monotonic()
            elif time.monotonic() - busy_at > _LINGER or (self._has_work and not self._has_work()):
                with _starting.get():
                    self._running_in = None
                    if not self._woken:
                        return
                    self._running_in = this_process()


def _start_those_due() -> bool:
    waiting, now = _waiting.get(), time.monotonic()
    for ticker, due in waiting.copy().items():
        if due - now <= _STARTER_INTERVAL:
            del waiting[ticker]  # first, so that a wake which comes meanwhile is not lost
            try:
                if ticker._has_work and ticker._has_work():
                    ticker._start(max(due - now, 0))
            except RuntimeError:  # no thread is to be had just now
                waiting[ticker] = due
                raise
    return bool(waiting)


_starting = PerProcess(threading.RLock)
_waiting = PerProcess[dict[Ticker, float]](dict)
"""The tickers that were woken and have no thread yet, and when each is due."""
_starter = Ticker("aro-starter", _STARTER_INTERVAL, _start_those_due)
