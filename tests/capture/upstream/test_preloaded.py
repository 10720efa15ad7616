"""A wrapped graph loads its thread no more often than a bare one, and saves the same."""

import pytest
from langgraph.checkpoint.memory import InMemorySaver

from tests.support import support_agent


class Counting(InMemorySaver):
    loads = saves = 0

    def get_tuple(self, config):
        self.loads += 1
        return super().get_tuple(config)

    def put(self, *args):
        self.saves += 1
        return super().put(*args)


@pytest.mark.parametrize("is_async", [False, True])
async def test_a_thread_is_loaded_once_for_a_run(recorder, is_async):
    async def chat(wrap):
        agent = support_agent(script=["Noted."], checkpointer=(saver := Counting()))
        config = {"configurable": {"thread_id": 7}}
        for turn in range(3):
            saver.loads, request = 0, {"messages": [("user", f"Message {turn}")]}
            runnable = wrap(agent)
            await runnable.ainvoke(request, config) if is_async else runnable.invoke(
                request, config
            )
        counts = saver.loads, saver.saves
        assert agent.checkpointer is saver
        return counts, [
            ([message.text for message in state.values["messages"]], state.metadata["step"])
            for state in agent.get_state_history(config)
        ]

    assert await chat(lambda agent: recorder.wrap(agent, "chat")) == await chat(lambda agent: agent)
