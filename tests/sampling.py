"""Splitting a long matrix of cases between `make test` and `make soak`."""

import pytest


def sampled(cases, sample):
    """All the cases as parameters. Those that are not in the sample are left to `make soak`."""
    assert sample
    assert set(sample) <= set(cases)
    return [pytest.param(*case, marks=() if case in sample else pytest.mark.soak) for case in cases]
