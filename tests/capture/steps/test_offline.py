"""A completed graph that is streamed again, on a scratch thread."""

from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.graph import START, StateGraph

from tests.support import keyed


class Notes(TypedDict):
    text: str


def test_a_node_that_reads_its_own_thread_sees_what_it_saw(recorder):
    model = FakeListChatModel(responses=["first", "second", "live again"])

    def draft(state):
        return {"text": model.invoke("Draft.").content}

    def review(state, config):
        thread = {
            key: config["configurable"][key] for key in ("thread_id", CONFIG_KEY_CHECKPOINTER)
        }
        return {
            "text": model.invoke(graph.get_state({"configurable": thread}).values["text"]).content
        }

    builder = StateGraph(Notes).add_sequence([draft, review]).add_edge(START, "draft")
    graph = builder.compile(InMemorySaver())
    durable = recorder.wrap(graph, "notes")
    for _ in range(2):
        chunks = durable.stream({"text": ""}, keyed(thread_id="t"), durability="sync")
        assert list(chunks) == [{"draft": {"text": "first"}}, {"review": {"text": "second"}}]
