import pytest

from tests.approvals.finance import Finance


@pytest.fixture
def finance():
    return Finance()
