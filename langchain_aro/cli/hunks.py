"""A unified diff of two long runs, on which difflib alone takes the square of their length."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from difflib import Match, SequenceMatcher


def unified_diff(a: list[str], b: list[str], a_name: str, b_name: str) -> Iterator[str]:
    if a == b:
        return
    yield from (f"--- {a_name}", f"+++ {b_name}")
    for hunk in _Anchored(a, b).get_grouped_opcodes():
        first, last = hunk[0], hunk[-1]
        yield f"@@ -{_span(first[1], last[2])} +{_span(first[3], last[4])} @@"
        for tag, a_start, a_stop, b_start, b_stop in hunk:
            yield from (f"{' ' if tag == 'equal' else '-'}{line}" for line in a[a_start:a_stop])
            if tag != "equal":
                yield from (f"+{line}" for line in b[b_start:b_stop])


def _span(start: int, stop: int) -> str:
    return str(stop) if stop - start == 1 else f"{start + (stop > start)},{stop - start}"


class _Anchored(SequenceMatcher[str]):
    """Patience diff: lines that each text has once go together, and difflib does the rest."""

    def __init__(self, a: list[str], b: list[str]) -> None:
        super().__init__()
        self._a, self._b = a, b

    def get_matching_blocks(self) -> list[Match]:
        a, b = self._a, self._b
        blocks: list[Match] = []
        starts = [(0, 0), *_anchors(a, b)]
        for (i, j), (a_stop, b_stop) in zip(starts, [*starts[1:], (len(a), len(b))], strict=True):
            for x, y, size in SequenceMatcher(None, a[i:a_stop], b[j:b_stop]).get_matching_blocks():
                last = blocks[-1] if blocks else None
                if last and (last.a + last.size, last.b + last.size) == (i + x, j + y):
                    blocks[-1] = last._replace(size=last.size + size)
                elif size:
                    blocks.append(Match(i + x, j + y, size))
        return [*blocks, Match(len(a), len(b), 0)]


def _anchors(a: list[str], b: list[str]) -> list[tuple[int, int]]:
    """The places of the most such lines that stand in the same order in both."""
    in_a, in_b = Counter(a), Counter(b)
    places = {line: j for j, line in enumerate(b) if in_a[line] == 1 == in_b[line]}
    ends: list[int] = []  # For each length, the least place in `b` at which a series of it ends.
    found = []
    for i, line in enumerate(a):
        if (j := places.get(line)) is not None:
            rank = bisect_left(ends, j)
            ends[rank : rank + 1] = [j]
            found.append((rank, i, j))
    series: list[tuple[int, int]] = []
    for rank, i, j in reversed(found):
        if rank == len(ends) - len(series) - 1:
            series.append((i, j))
    return series[::-1]
