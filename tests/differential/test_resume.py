"""After kills, errors, cancellations and deploys, a run ends as the undisturbed run does."""

from collections import Counter

import pytest

from tests.differential.trial import mismatch


def check(seeds):
    tally = Counter()
    assert [found for seed in seeds if (found := mismatch(seed, tally))] == []
    assert tally["kill"] + tally["error"] + tally["cancel"] >= len(seeds) // 2


@pytest.mark.parametrize("first", range(0, 30, 10))
def test_generated_programs(first):
    check(range(first, first + 10))


def test_programs_that_once_showed_a_fault():
    check([64, 966, 1102, 1582, 1869, 2360, 3336, 3638, 3641, 3990, 4016, 4199, 4521])


@pytest.mark.soak
@pytest.mark.parametrize("first", range(30, 180, 25))
def test_more_generated_programs(first):
    check(range(first, first + 25))
