import time

import pytest

from langchain_aro import ARORecorder
from langchain_aro.store.sqlite import SQLiteStore
from tests.capture.guard.calls import on_a_loop, sync


class StoreWithClock(SQLiteStore):
    ahead = 0.0

    def now(self):
        return time.time() + self.ahead


@pytest.fixture(autouse=True)
def recorder(isolated):
    """The only recorder, so every guard uses it. Move its clock with `store.ahead`."""
    return ARORecorder("shop", store=StoreWithClock("store.db"), wait_limit=30)


@pytest.fixture(params=[sync, on_a_loop])
def invoke(request):
    return request.param
