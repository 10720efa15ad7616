"""Provider keys for the steps inside a guarded tool."""

import hashlib
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from langchain_aro.errors import NotExecuted
from langchain_aro.values.identity import Identity


class KeyFamily:
    """A provider key, from which each step inside its body derives one.

    A step's key follows from its name and arguments, so a body that is sent again gives each step
    the key that it had, in whatever order they come. Equal calls are numbered.
    """

    def __init__(self, own: str, endings: list[BaseException | None] | None = None) -> None:
        self.own = own
        self.endings = [] if endings is None else endings
        """What each step with an effect has raised, at any depth. `None` if it returned."""
        self._taken: dict[bytes, set[int]] = defaultdict(set)
        self._lock = threading.Lock()

    @contextmanager
    def child(self, name: str, arguments: Any, *, has_effect: bool) -> Iterator["KeyFamily"]:
        identity = Identity([name, arguments])
        call = identity.data if identity.exact else Identity(name).data
        with self._lock:
            number = next(n for n in count() if n not in self._taken[call])
            self._taken[call].add(number)
        digest = hashlib.sha256(b"%b:%d:%b" % (self.own.encode(), number, call))
        endings = self.endings if has_effect else []
        try:
            yield KeyFamily(digest.hexdigest()[:32], self.endings)
        except BaseException as error:
            endings.append(error)
            # Its outcome is unknown, so a retry must carry the same key.
            if not isinstance(error, NotExecuted):
                with self._lock:
                    self._taken[call].remove(number)
            raise
        endings.append(None)
