import difflib
import random
import re

import pytest

from langchain_aro.cli import hunks
from langchain_aro.cli.hunks import unified_diff


def patched(lines, diff):
    result, taken = [], 0
    for line in diff[2:]:
        if header := re.fullmatch(r"@@ -(\d+)(,\d+)? .*", line):
            start = int(header[1]) - (header[2] != ",0")
            result, taken = result + lines[taken:start], start
            continue
        if line[0] != "+":
            assert lines[taken] == line[1:]
            taken += 1
        if line[0] != "-":
            result.append(line[1:])
    return result + lines[taken:]


@pytest.mark.parametrize("seed", range(100))
def test_the_diff_turns_one_text_into_the_other(seed):
    rng = random.Random(seed)
    words = [str(word) for word in range(rng.choice([2, 30, 1000]))]
    a = rng.choices(words, k=rng.choice([0, 1, 60]))
    b = a.copy()
    for _ in range(rng.randrange(6)):
        place = rng.randint(0, len(b))
        b[place : place + rng.randrange(4)] = rng.choices(a or words, k=rng.randrange(4))
    diff = list(unified_diff(a, b, "a", "b"))
    assert patched(a, diff) == b
    assert bool(diff) == (a != b)


def test_a_change_in_every_turn_is_found_piece_by_piece(monkeypatch):
    a, b = ([x for n in range(100) for x in (f"{n}", *"abcdefg", f"{s}{n}")] for s in "xy")
    sizes = []

    def matcher(junk, a, b):
        sizes.append(len(a))
        return difflib.SequenceMatcher(junk, a, b)

    monkeypatch.setattr(hunks, "SequenceMatcher", matcher)
    expected = list(difflib.unified_diff(a, b, "a", "b", lineterm=""))
    assert list(unified_diff(a, b, "a", "b")) == expected
    assert max(sizes) == 9
