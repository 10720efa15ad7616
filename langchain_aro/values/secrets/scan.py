"""One pass over a text finds every cue: a short stretch that may lead to a secret.

The rules then read only around the few places where a cue ends.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from langchain_aro.values.secrets.cues import HyperscanCues, PortableCues, cues_for
from langchain_aro.values.secrets.names import MASK, Names

Span = tuple[int, int]


class Finder(NamedTuple):
    """A cue, and the function that reads a secret where it is found."""

    cue: str
    """A pattern with no lookaround and no back reference."""
    read: Callable[[str, int, Names], Span | None]
    """Given the text and the end of the cue, where the secret lies.

    Unless it finds one, it reads a bounded stretch, so that a scan takes linear time.
    """


class Scanner:
    """Threads can share one. It is compiled when it is first used."""

    def __init__(self, finders: Iterable[Finder]) -> None:
        self._finders = tuple(finders)

    @cached_property
    def _cues(self) -> HyperscanCues | PortableCues:
        return cues_for([finder.cue.encode() for finder in self._finders])

    def spans(self, text: str, names: Names) -> list[Span]:
        """Where the secrets lie, in order."""
        # With a byte for each character, a place in the one is a place in the other.
        cues = self._cues.find(text.encode("ascii", "replace"))
        if not cues:
            return cues
        spans, done = [], 0
        for end, number in sorted(cues):
            if end > done and (span := self._finders[number].read(text, end, names)):
                spans.append(span)
                done = max(done, span[1])
        return sorted(spans)


def masked(text: str, spans: Iterable[Span]) -> str:
    """The very same text if nothing in it changes."""
    parts: list[str] = []
    done = 0
    for start, stop in spans:
        if start >= done:
            parts += text[done:start], MASK
        done = max(done, stop)
    shown = "".join([*parts, text[done:]])
    return text if shown == text else shown
