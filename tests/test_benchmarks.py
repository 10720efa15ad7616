"""The benchmark still runs, and judges rightly. Nothing here asserts a time or needs a peer."""

import pytest

from benchmarks import page
from benchmarks.harness import Bench, Cost, Growth, Limit, Row, Table, interleave
from benchmarks.isolation import run_apart
from benchmarks.tables import figure, markdown, verdict

SMOKE = Bench(quick=True, peers=False)
LONG = ["documents", "chat", "wrapping", "crowds", "latency", "commands"]


@pytest.mark.parametrize(
    "name",
    ["recording", "guarding", *(pytest.param(name, marks=pytest.mark.soak) for name in LONG)],
)
def test_a_workload_passes_its_own_checks(name):
    results = run_apart(name, SMOKE)
    assert results
    assert all(result.work in markdown(name, results) for result in results)


@pytest.mark.soak
def test_the_console_workload_passes_its_own_checks():
    [table] = run_apart("console", SMOKE)
    assert "Inbox" in markdown("console", [table])


@pytest.mark.soak
def test_random_kills_repeat_and_lose_nothing():
    [table] = run_apart("kills", SMOKE)
    assert len(table.rows) == 2
    assert table.note.endswith(": met.")


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (Row("time", 1, theirs=4, target=4), "met"),
        (Row("time", 1, theirs=3.9, target=4), "MISSED"),
        (Row("rate", 500, "/s", theirs=100, target=5), "met"),
        (Row("rate", 100, "/s", theirs=500, target=5), "MISSED"),
        (Row("time", -1, theirs=4, target=4), "lost in noise"),
        (Row("time", 1, target=4), "peer not run"),
    ],
)
def test_verdicts(row, expected):
    assert verdict(row) == expected


def test_only_growth_beyond_the_input_stands_out():
    assert "FASTER" not in markdown("", [Growth("job", 1, 11)])
    assert "FASTER THAN INPUT |" in markdown("", [Growth("job", 1, 40, bare=(1, 10))])
    assert "as is bare" in markdown("", [Growth("job", 1, 40, bare=(1, 30))])


def test_a_limit_is_a_multiple_of_its_yardstick():
    assert "MISSED" not in markdown("", [Limit("size", 30, "B", "before", 2, most=15)])
    assert "MISSED" in markdown("", [Limit("size", 31, "B", "before", 2, most=15)])


def test_figures_have_units():
    shown = [figure(0.00123, "s"), figure(1_800_000, "B"), figure(2020, "/s"), figure(0, "x")]
    assert shown == ["1.23 ms", "1.8 MB", "2,020/s", "0x"]


def test_variants_take_turns_and_the_warm_up_is_dropped():
    order, costs = [], iter([99, 99, 1, 2, 4, 3])

    def variant(name):
        return lambda: order.append(name) or Cost(next(costs))

    medians = interleave({name: variant(name) for name in "ab"}, rounds=2)
    assert "".join(order) == "baabba"
    assert (medians["a"].wall, medians["b"].wall) == (2, 3)


def test_writing_replaces_only_the_rows_that_the_page_has_and_were_run(tmp_path):
    path = tmp_path / "performance.md"
    path.write_text("Before\n| a | | | | |\n| b | old |\n| c | | | | |\nAfter\n")
    results = [Row("a", 1, "s", "peer", 3, target=4), Limit("c", 6, "B", "before", 2, most=3)]
    others = [Row("no headline", 1, theirs=2), Table(["Work", "Round trips"], [["a", 24]])]
    page.write([*results, *others], path)
    assert path.read_text().splitlines() == [
        "Before",
        "| a | 1 s | peer | 3x | ≥4x, **missed** |",
        "| b | old |",
        "| c | 6 B | before | 3x | ≤3x |",
        "After",
    ]
