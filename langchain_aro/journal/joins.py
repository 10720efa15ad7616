"""A text as a join of earlier texts: a prompt that quotes documents, or a URL around an image."""

from collections import deque
from typing import NamedTuple

from langchain_aro.values.table import Node

_RECENT = 256
_PROBE = 48
_MAX_DEPTH = 8
_MAX_SEARCHED = 1 << 24


class _Text(NamedTuple):
    """A stored text that a later one may quote."""

    shown: str
    number: int
    is_masked: bool
    depth: int
    """How many joins deep it is. A reader follows them by recursion."""


class Join(NamedTuple):
    """A text that is made of earlier texts and what stands between them."""

    node: Node
    depth: int


class Texts:
    """The long texts that a run has stored last, as they are shown."""

    def __init__(self) -> None:
        self._recent: deque[_Text] = deque(maxlen=_RECENT)

    def add(self, shown: str, number: int, depth: int, *, is_masked: bool) -> None:
        if depth < _MAX_DEPTH:
            self._recent.appendleft(_Text(shown, number, is_masked, depth))

    def joined(self, shown: str, *, is_masked: bool) -> Join | None:
        """The text as a join, if it holds earlier ones."""
        found = sorted(self._within(shown, is_masked))
        if not found:
            return None
        parts: list[Node] = []
        done = 0
        for start, text in found:
            parts += shown[done:start], {"$ref": text.number}
            done = start + len(text.shown)
        node = {"$join": list(filter(None, [*parts, shown[done:]]))}
        return Join(node, 1 + max(text.depth for _, text in found))

    def _within(self, whole: str, is_masked: bool) -> list[tuple[int, _Text]]:
        """Newest first. It gives up before looking has cost more than storing would."""
        found, gaps, room = [], [(0, len(whole))], len(whole)
        misses = min(2 + room // 1024, 64, max(_MAX_SEARCHED // room, 2))
        for text in self._recent:
            size = len(text.shown)
            if size > room or (text.is_masked and not is_masked):
                continue
            # Documents mostly keep their order, so the next one lies at the end of the first gap.
            for index, (start, stop) in enumerate(gaps):
                place = _find(text.shown, whole, start, stop) if stop - start >= size else -1
                if place >= 0:
                    gaps[index : index + 1] = (start, place), (place + size, stop)
                    found.append((place, text))
                    room -= size
                    break
            else:
                if not (misses := misses - 1):
                    break
        return found


def _find(part: str, whole: str, start: int, stop: int) -> int:
    """A search for a long text is slow, so this looks for a few places where its middle is."""
    middle = len(part) // 2
    probe, last = part[middle : middle + _PROBE], stop - len(part)
    for _ in range(4):
        place = whole.rfind(probe, start + middle, last + middle + _PROBE) - middle
        if place < start:
            return -1
        if whole.startswith(part, place):
            return place
        last = place - 1
    return whole.find(part, start, stop)
