import random
import tracemalloc

import pytest

from langchain_aro.values import table as module
from langchain_aro.values.table import UNSHOWN, ValueTable


def table_of(lists):
    return ValueTable([{"values": [["", {"$seq": parts}] for parts in lists]}])


@pytest.mark.parametrize("seed", range(20))
def test_lists_unfold_the_same_in_any_order_however_few_are_kept(seed, monkeypatch):
    rng, lists, expected = random.Random(seed), [], []
    monkeypatch.setattr(module, "_KEPT_ITEMS", rng.choice([0, 20, 10_000]))
    for number in range(60):
        parts, items = [number], [number]
        for source in rng.choices(range(number), k=rng.randrange(4)) if number else ():
            start, stop = sorted(rng.choices(range(len(expected[source]) + 1), k=2))
            parts.append({"$slice": [source, start, stop]})
            items += expected[source][start:stop]
        lists.append(parts)
        expected.append(items)
    table = table_of(lists)
    for number in rng.choices(range(60), k=200):
        assert table.resolve({"$ref": number}) == expected[number]


@pytest.mark.parametrize("asked", [range(4000), [3999]], ids=["each", "last"])
def test_a_long_history_is_not_held_once_for_each_turn(asked):
    table = table_of([[0], *([{"$slice": [n - 1, 0, n]}, n] for n in range(1, 4000))])
    tracemalloc.start()
    lengths = [len(table.resolve({"$ref": number})) for number in asked]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lengths == [number + 1 for number in asked]
    assert peak < 10_000_000  # All of the lists take 64 MB.


def test_a_range_of_references_reaches_only_values_that_exist():
    def shown(*ranges):
        nodes = ["a", "b", {"$seq": [{"$refs": list(each)} for each in ranges]}]
        return ValueTable([{"values": [["", node] for node in nodes]}]).readable({"$ref": 2})

    assert shown((0, 2), (1, 2)) == ["a", "b", "b"]
    assert {shown((0, 4_000_000)), shown((-1, 1)), shown((0, 10**12))} == {UNSHOWN}
