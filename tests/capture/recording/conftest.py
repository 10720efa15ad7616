import threading

import pytest

from langchain_aro import ARORecorder
from langchain_aro.store.sqlite import SQLiteStore


class WatchedStore(SQLiteStore):
    """Notes which threads use it, and calls `before_commit`, which may block or raise."""

    def __init__(self, path):
        super().__init__(path)
        self.threads = set()
        self.before_commit = lambda batch: None

    def commit(self, batch):
        self.threads.add(threading.current_thread())
        self.before_commit(batch)
        return super().commit(batch)

    def rows(self, sql, parameters):
        self.threads.add(threading.current_thread())
        return super().rows(sql, parameters)


@pytest.fixture
def watched():
    return ARORecorder("shop", store=WatchedStore("store.db"), wait_limit=10)
