"""A stream whose reader has gone without closing it, as a web server's may.

Such a stream cannot be told from one with a slow reader, so it is not ended. Its run is flagged
instead: a retry may take the run over, and a reader who comes back before that just reads on.
"""

import threading
import time
from weakref import WeakSet

from langchain_aro.capture.recording.spans import Recording
from langchain_aro.journal.journal import RunLostError
from langchain_aro.ledger.run_status import Flag
from langchain_aro.process.background import Ticker
from langchain_aro.process.drivers import Driver
from langchain_aro.process.forks import PerProcess

_SHARE_OF_LEASE = 0.2
"""How long a chunk may lie unread: 3 s by default."""


class Reader:
    """Whoever reads one run's stream."""

    def __init__(self, recording: Recording) -> None:
        self._recording, self._run = recording, recording.run
        self._away_since: float | None = None
        self._deciding, self._writing = threading.Lock(), threading.Lock()
        with _listing.get():
            _readers.get().add(self)

    def is_given_a_chunk(self) -> None:
        self._away_since = time.monotonic()
        _ticker.wake()

    async def asks_for_more(self, driver: Driver) -> None:
        with self._deciding:
            was_flagged, self._run.is_idle, self._away_since = self._run.is_idle, False, None
        if was_flagged and not self._run.is_handed_back and not await driver.run(self._write_flag):
            raise RunLostError(
                f"Run {self._run.id} was taken over or closed while nobody read this stream."
                " Call again with the same run_key for its outcome."
            )
        driver.raise_if_cancelled()

    def flag_if_gone(self) -> bool:
        """Whether it is worth looking again."""
        run = self._run
        with self._deciding:
            if self._away_since is None or run.ending or run.closed or run.is_idle:
                return False
            away_for = time.monotonic() - self._away_since
            if away_for < run.project.leases.seconds * _SHARE_OF_LEASE or self._recording.is_busy:
                return True
            run.is_idle = True
        try:
            self._write_flag()
        except BaseException:
            run.is_idle = False
            raise
        return False

    def _write_flag(self) -> bool:
        with self._writing:
            return self._run.flag(Flag.UNREAD if self._run.is_idle else None)


def _flag_unread() -> bool:
    with _listing.get():
        readers = list(_readers.get())
    return sum(reader.flag_if_gone() for reader in readers) > 0


_readers = PerProcess[WeakSet[Reader]](WeakSet)
_listing = PerProcess(threading.RLock)
_ticker = Ticker("aro-streams", 0.1, _flag_unread)
