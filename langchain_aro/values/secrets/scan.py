"""One pass over a text finds every cue: a short stretch that may lead to a secret.

Hyperscan looks for all cues at once. Python reads only around the few places where one ends.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

import hyperscan

from langchain_aro.values.secrets.names import MASK, Names

Span = tuple[int, int]


class Finder(NamedTuple):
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
        self._idle: list[hyperscan.Scratch] = []
        """Working memory, of which each scan in progress needs its own."""

    @cached_property
    def _database(self) -> hyperscan.Database:
        database = hyperscan.Database()
        cues = [finder.cue.encode() for finder in self._finders]
        database.compile(cues, ids=list(range(len(cues))))
        return database

    def spans(self, text: str, names: Names) -> list[Span]:
        """Where the secrets lie, in order."""
        cues: list[Span] = []
        try:
            scratch = self._idle.pop()
        except IndexError:
            scratch = hyperscan.Scratch(self._database)
        # With a byte for each character, a place in the one is a place in the other.
        self._database.scan(text.encode("ascii", "replace"), _note, 0, cues, scratch)
        self._idle.append(scratch)
        if not cues:
            return cues
        spans, done = [], 0
        for end, number in sorted(cues):
            if end > done and (span := self._finders[number].read(text, end, names)):
                spans.append(span)
                done = max(done, span[1])
        return sorted(spans)


def _note(number: int, start: int, end: int, flags: int, cues: object) -> None:
    assert isinstance(cues, list)
    cues.append((end, number))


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
