"""The warning for a call that escaped its wrapped run."""

import logging
import warnings
from functools import lru_cache

log = logging.getLogger("langchain_aro")


class UnjournaledCallWarning(RuntimeWarning):
    """A call was made that a resumed run would make again."""


@lru_cache(maxsize=256)
def _log_once(message: str) -> None:
    log.warning("%s", message)


def warn_unjournaled(message: str) -> None:
    _log_once(message)
    warnings.warn(message, UnjournaledCallWarning, stacklevel=3)
