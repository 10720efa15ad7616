"""Results that the server has committed, but may not have on its disk yet.

The worker keeps each one until it knows. So a result survives a crash of the worker or of the
server, and only a crash of both within the moment leaves its call in doubt.
"""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence

from langchain_aro import StoreError
from langchain_aro.store import Claim

_DELAY = 0.2

log = logging.getLogger("langchain_aro")


class Unsynced:
    """`sync` has the server sync its log, and then gives the versions of some claims."""

    def __init__(self, sync: Callable[[Sequence[str]], Mapping[str, str]]) -> None:
        self._sync = sync
        self._waiting: deque[tuple[Claim, Callable[[Claim], object]]] = deque()
        self._is_watched = False
        self._lock, self._securing = threading.Lock(), threading.Lock()

    def add(self, claim: Claim, redo: Callable[[Claim], object]) -> None:
        with self._lock:
            self._waiting.append((claim, redo))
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
            waiting = self._waiting.copy()
            versions = self._sync([claim.id for claim, _ in waiting]) if waiting else {}
            for claim, redo in waiting:
                if versions.get(claim.id) != claim.version:
                    redo(claim)
                self._waiting.popleft()

    def _watch(self) -> None:
        while True:
            time.sleep(_DELAY)
            try:
                self.secure()
            except StoreError as error:
                log.warning(
                    "%d results may not be on the server's disk: %s", len(self._waiting), error
                )
                gives_up = not threading.main_thread().is_alive()
            else:
                gives_up = False
            with self._lock:
                if gives_up or not self._waiting:
                    self._is_watched = False
                    return
