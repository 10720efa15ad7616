"""Results that the server has committed, but may not have on its disk yet.

The worker keeps each one until it knows. So a result survives a crash of the worker or of the
server, and only a crash of both within the moment leaves its call in doubt.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from langchain_aro import StoreError
from langchain_aro.store import Put

_DELAY = 0.2

log = logging.getLogger("langchain_aro")


class Unsynced:
    """`secure` has the server sync its log, and writes again whatever it has forgotten."""

    def __init__(self, secure: Callable[[Sequence[Put]], None]) -> None:
        self._secure = secure
        self._puts: list[Put] = []
        self._is_watched = False
        self._lock, self._securing = threading.Lock(), threading.Lock()

    def add(self, put: Put) -> None:
        with self._lock:
            self._puts.append(put)
            if self._is_watched:
                return
            self._is_watched = True
        try:
            # Not a daemon, so a script that has ended waits for it.
            threading.Thread(target=self._watch, name="aro-sync", daemon=False).start()
        except RuntimeError:  # the interpreter is exiting
            self._watch()

    def secure(self) -> None:
        with self._securing:
            if puts := self._puts.copy():
                self._secure(puts)
                del self._puts[: len(puts)]

    def _watch(self) -> None:
        while True:
            time.sleep(_DELAY)
            try:
                self.secure()
            except StoreError as error:
                log.warning(
                    "%d results may not be on the server's disk: %s", len(self._puts), error
                )
                gives_up = not threading.main_thread().is_alive()
            else:
                gives_up = False
            with self._lock:
                if gives_up or not self._puts:
                    self._is_watched = False
                    return
