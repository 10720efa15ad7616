"""Finding every place in a text where one of many short patterns ends."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from typing import Any

Cue = tuple[int, int]
"""Where a match ends, and the number of its pattern."""

REACH = 96
"""How far back from its end a cue is read."""


class HyperscanCues:
    """Looks for all the patterns in one pass. Threads can share one."""

    def __init__(self, patterns: Sequence[bytes]) -> None:
        import hyperscan

        self._database = hyperscan.Database()
        self._database.compile(patterns, ids=list(range(len(patterns))))
        self._new_scratch = partial(hyperscan.Scratch, self._database)
        self._idle: list[Any] = []
        """Working memory, of which each scan in progress needs its own."""

    def find(self, text: bytes) -> list[Cue]:
        cues: list[Cue] = []
        try:
            scratch = self._idle.pop()
        except IndexError:
            scratch = self._new_scratch()
        self._database.scan(text, _note, 0, cues, scratch)
        self._idle.append(scratch)
        return cues


def _note(number: int, start: int, end: int, flags: int, cues: object) -> None:
    assert isinstance(cues, list)
    cues.append((end, number))


class PortableCues:
    """Finds the same with a pass for each pattern, on platforms that Hyperscan has no wheel for."""

    def __init__(self, patterns: Sequence[bytes]) -> None:
        # A repeat with no bound would take `re` quadratic time.
        self._patterns = [re.compile(each.replace(b"]*", b"]{0,%d}" % REACH)) for each in patterns]

    def find(self, text: bytes) -> list[Cue]:
        patterns = enumerate(self._patterns)
        return [*{(end, number) for number, pattern in patterns for end in _ends(pattern, text)}]


def _ends(pattern: re.Pattern[bytes], text: bytes) -> Iterator[int]:
    """Of every match: those that overlap, and the shorter ones that start at the same place."""
    start = -1
    while found := pattern.search(text, start + 1):
        start = found.start()
        while found:
            yield found.end()
            found = pattern.match(text, start, found.end() - 1)


def cues_for(patterns: Sequence[bytes]) -> HyperscanCues | PortableCues:
    return (HyperscanCues if find_spec("hyperscan") else PortableCues)(patterns)
