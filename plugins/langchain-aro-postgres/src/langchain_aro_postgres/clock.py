"""The server's clock, read without a round trip."""

import time

_FRESH_FOR = 5.0


class ServerClock:
    """Keeps an offset from the monotonic clock, so this machine's own time of day plays no part."""

    def __init__(self) -> None:
        self.is_set = False
        self._offset = 0.0
        self._heard_at = float("-inf")

    @property
    def is_stale(self) -> bool:
        return time.monotonic() - self._heard_at > _FRESH_FOR

    def now(self) -> float:
        return time.monotonic() + self._offset

    def hear(self, server_time: float, asked_at: float) -> None:
        """The server read its clock between `asked_at` and now.

        The offset moves only if that rules it out, so a slow answer cannot turn the clock back.
        """
        heard_at = time.monotonic()
        least, most = server_time - heard_at, server_time - asked_at
        self._offset = min(max(self._offset, least), most) if self.is_set else least
        self._heard_at, self.is_set = heard_at, True
