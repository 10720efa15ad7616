"""A power cut loses what the store has not synced, and may spare the checkpointer's writes."""

import pytest

from langchain_aro import ARORecorder
from langchain_aro.store.memory import MemoryStore
from tests.support import REQUEST, keyed, support_agent
from tests.wrapper.graphs import saver, texts


class UnsyncedStore(MemoryStore):
    """Keeps each batch, to tell what a disk would hold."""

    def __init__(self):
        super().__init__()
        self.batches, self.synced = [], 0

    def commit(self, batch):
        if (conflict := super().commit(batch)) is None:
            self.batches.append(batch)
            self.synced = len(self.batches) if batch.durable else self.synced
        return conflict

    def after_a_power_cut(self):
        disk = MemoryStore()
        for batch in self.batches[: self.synced]:
            disk.commit(batch)
        return disk


def test_the_input_is_not_added_to_the_thread_twice():
    store, disks = UnsyncedStore(), []

    def reply(_):
        if not disks:
            disks.append(store.after_a_power_cut())
            raise ConnectionError("The lights go out")
        return "Done."

    def invoke(store):
        agent = support_agent(script=[reply], checkpointer=saver("sqlite"))
        durable = ARORecorder("shop", store=store, lease=0.1).wrap(agent, "s")
        return durable.invoke(REQUEST, keyed(thread_id="t"))

    with pytest.raises(ConnectionError):
        invoke(store)
    assert texts(invoke(disks[0])) == ["Refund order A1", "Done."]


def test_a_thread_in_memory_costs_no_sync_before_the_seal():
    store = UnsyncedStore()
    agent = support_agent(script=["Done."], checkpointer=saver("memory"))
    ARORecorder("shop", store=store).wrap(agent, "s").invoke(REQUEST, keyed(thread_id="t"))
    _project, seal = (batch for batch in store.batches if batch.durable)
    assert seal.sealing
