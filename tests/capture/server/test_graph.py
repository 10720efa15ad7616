"""`as_graph()`, driven as the LangGraph server drives a graph, but in this process."""

import uuid

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.runnables import RunnableConfig, RunnableLambda
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command, interrupt

from langchain_aro import (
    ApprovalRequiredError,
    Approvers,
    ConflictError,
    UsageError,
    guarded_tool,
    verify_artifact,
)
from langchain_aro.store import Kind, Query
from tests.cli.helpers import aro
from tests.support import REQUEST, count, email, happened, refund, support_agent, with_body

APPROVE = {"decisions": [{"type": "approve"}]}
TWO_REFUNDS = [
    [("refund", {"order_id": "A1", "amount": 600})],
    [("refund", {"order_id": "B2", "amount": 900})],
    "Done.",
]


def careful(**options):
    return guarded_tool(refund, key="{order_id}", approve=True, **options)


def edit(name, **args):
    return {"decisions": [{"type": "edit", "edited_action": {"name": name, "args": args}}]}


class Server:
    """Gives a copy of the graph its own checkpointer and store, and each request an id."""

    def __init__(self, recorder, graph, **options):
        self.recorder, self._graph = recorder, recorder.wrap(graph, "support", **options).as_graph()
        self._own = {"checkpointer": InMemorySaver(), "store": InMemoryStore()}

    @property
    def graph(self):
        return self._graph.copy(self._own)

    def config(self, request_id=None, user=None, **entries):
        ids = {"thread_id": "chat", "run_id": request_id or str(uuid.uuid4())}
        signed_in = {"user_id": user, "langgraph_auth_user_id": user}
        return {"configurable": ids | signed_in | entries, "metadata": ids}

    async def send(self, input, **how):
        return await self.graph.ainvoke(input, self.config(**how))

    async def answer(self, answer, **how):
        return await self.send(Command(resume=answer), **how)

    def state(self):
        return self.graph.get_state(self.config())

    def asked(self):
        (question,) = self.state().interrupts
        return question.value["action_requests"][0]

    def effects(self):
        (run,) = self.recorder.store.claims(Query(kind=Kind.RUN, name="support"))
        return verify_artifact(self.recorder.finalize(run.run_id).path).conduct.effects


async def test_an_approval_is_an_interrupt_and_its_answer_decides(recorder):
    server = Server(recorder, support_agent(careful()))
    (question,) = (await server.send(REQUEST, user="customer"))["__interrupt__"]
    assert server.state().interrupts == (question,)
    (action,), (review,) = question.value["action_requests"], question.value["review_configs"]
    assert (action["name"], action["args"]) == ("refund", {"order_id": "A1", "amount": 600})
    assert review["action_name"] == "refund"
    assert {"approve", "reject"} <= set(review["allowed_decisions"])
    assert count("refund") == 0

    done = await server.answer({question.id: APPROVE}, user="finance")
    assert done["messages"][-1].text == "Refunded and emailed."
    assert [count(each) for each in ("look_up", "refund", "email", "model")] == [1, 1, 1, 4]
    assert not server.state().next
    assert [(e.approval, e.decided_by) for e in server.effects()] == [("matched", "finance")]


def test_it_works_without_an_event_loop(recorder):
    server = Server(recorder, support_agent(careful()))
    assert server.graph.invoke(REQUEST, server.config())["__interrupt__"]
    assert "__interrupt__" not in server.graph.invoke(Command(resume=APPROVE), server.config())
    assert count("refund") == 1


@pytest.mark.parametrize("durability", ["sync", "async", "exit"])
async def test_every_stream_reports_the_interrupt(recorder, durability):
    server = Server(recorder, support_agent(careful()))
    modes = ["updates", "values", "debug"]
    stream = server.graph.astream(
        REQUEST, server.config(), stream_mode=modes, subgraphs=True, durability=durability
    )
    chunks = [(mode, chunk) async for _, mode, chunk in stream]
    assert {mode for mode, chunk in chunks if "__interrupt__" in chunk} == {"updates", "values"}
    results = [chunk["payload"] for _, chunk in chunks if chunk.get("type") == "task_result"]
    assert results[-1]["interrupts"][0]["id"] == server.state().interrupts[0].id
    await server.answer(APPROVE)
    assert (count("refund"), count("model")) == (1, 4)


async def test_an_edit_is_checked_and_then_runs(recorder):
    server = Server(recorder, support_agent(careful()))
    await server.send(REQUEST)
    await server.answer(edit("refund", order_id="A1", amount="a lot"))
    assert "That answer was not taken." in server.asked()["description"]
    done = await server.answer(edit("refund", order_id="A1", amount=400))
    assert any("refunded 400 on A1" in message.text for message in done["messages"])
    assert count("refund") == 1


async def test_no_answer_gets_round_the_approvers(recorder):
    key = Ed25519PrivateKey.generate()
    finance = Approvers({"controller": key.public_key()})
    server = Server(recorder, support_agent(careful(approvers=finance)))
    await server.send(REQUEST)
    assert "controller" in server.asked()["description"]
    for answer in APPROVE, edit("refund", order_id="A1", amount=1):
        await server.answer(answer, user="controller")
        assert (server.asked()["name"], count("refund")) == ("refund", 0)
    recorder.ledger.approve(recorder.ledger.awaiting_approval()[0].id, by="controller", key=key)
    await server.answer(APPROVE)
    assert count("refund") == 1


async def test_a_new_message_withdraws_the_question(recorder):
    server = Server(recorder, support_agent(careful(), script=[TWO_REFUNDS[0], "As you wish."]))
    await server.send(REQUEST)
    done = await server.send({"messages": ["Never mind"]})
    assert [message.type for message in done["messages"]] == ["human", "ai", "tool", "human", "ai"]
    assert (recorder.ledger.awaiting_approval(), server.state().interrupts) == ([], ())
    assert count("refund") == 0


async def test_the_run_goes_on_as_its_requester(recorder):
    @tool
    def email(text: str, config: RunnableConfig) -> str:
        """Email the customer."""
        return f"sent to {config['configurable']['user_id']}"

    server = Server(recorder, support_agent(careful(), email))
    await server.send(REQUEST, user="customer")
    done = await server.answer(APPROVE, user="finance")
    assert done["messages"][-2].text == "sent to customer"


async def test_a_rejection_reaches_the_model(recorder):
    server = Server(recorder, support_agent(careful()))
    await server.send(REQUEST)
    done = await server.answer({"decisions": [{"type": "reject", "message": "too much"}]})
    assert any("too much" in message.text for message in done["messages"])
    assert count("refund") == 0


@pytest.mark.parametrize(
    "answer",
    [
        True,
        "approve",
        {"decisions": []},
        {"decisions": [{"type": "approve"}] * 2},
        {"decisions": [{"type": "respond", "message": "paid"}]},
        edit("email", text="hello"),
    ],
)
async def test_an_answer_that_does_not_fit_is_asked_for_again(recorder, answer):
    server = Server(recorder, support_agent(careful()))
    await server.send(REQUEST)
    for _ in range(2):
        await server.answer(answer)
    assert server.asked()["description"].count("That answer was not taken.") == 1
    assert count("refund") == 0
    await server.answer(APPROVE)
    assert count("refund") == 1


async def test_the_retry_of_an_answer_does_not_reach_the_next_question(recorder):
    server = Server(recorder, support_agent(careful(), script=TWO_REFUNDS))
    await server.send(REQUEST)
    at_first = server.state().config["configurable"]["checkpoint_id"]
    for _ in range(2):
        await server.answer(APPROVE, request_id="first answer", checkpoint_id=at_first)
        assert (server.asked()["args"]["order_id"], count("refund")) == ("B2", 1)
    await server.answer(APPROVE)
    assert (count("refund"), count("model")) == (2, 3)
    assert len(server.effects()) == 2


async def test_a_thread_that_was_lost_is_made_again(recorder):
    server = Server(recorder, support_agent(careful(), script=["Hello.", *TWO_REFUNDS]))
    await server.send({"messages": ["Hello"]})
    (question,) = (await server.send(REQUEST))["__interrupt__"]
    server.graph.checkpointer.delete_thread("chat")
    await server.answer({question.id: APPROVE})
    assert (server.asked()["args"]["order_id"], count("refund")) == ("B2", 1)

    server.graph.checkpointer.delete_thread("chat")
    await server.answer(APPROVE)  # Nothing shows which question it means.
    assert (server.asked()["args"]["order_id"], count("refund")) == ("B2", 1)
    done = await server.answer(APPROVE)
    assert (len(done["messages"]), count("refund"), count("model")) == (8, 2, 4)


async def test_an_answer_to_an_old_question_is_refused(recorder):
    server = Server(recorder, support_agent(careful(), script=TWO_REFUNDS))
    (first,) = (await server.send(REQUEST))["__interrupt__"]
    await server.answer(APPROVE)
    with pytest.raises(ConflictError, match=first.id):
        await server.answer({first.id: APPROVE})
    assert count("refund") == 1


async def test_parallel_calls_are_asked_about_in_turn(recorder):
    script = [[*TWO_REFUNDS[0], *TWO_REFUNDS[1], ("email", {"text": "hello"})], "Done."]
    server = Server(recorder, support_agent(careful(), script=script))
    await server.send(REQUEST)
    asked = []
    while server.state().next:
        asked.append(server.asked()["args"]["order_id"])
        await server.answer(APPROVE)
    assert (sorted(asked), count("refund"), count("email")) == (["A1", "B2"], 2, 1)


async def test_a_decision_from_elsewhere_stands(recorder):
    server = Server(recorder, support_agent(careful()))
    await server.send(REQUEST)
    recorder.ledger.reject(recorder.ledger.awaiting_approval()[0].id, by="risk")
    await server.answer(APPROVE)
    assert "by risk" in server.asked()["description"]
    assert "__interrupt__" not in await server.send(None)
    assert count("refund") == 0


async def test_the_graphs_own_interrupts_are_answered_as_ever(recorder):
    reviewing = HumanInTheLoopMiddleware({"look_up": True, "email": True})
    server = Server(recorder, support_agent(careful(), middleware=[reviewing]))
    await server.send(REQUEST)
    for name in "look_up", "refund", "email":
        assert server.asked()["name"] == name
        await server.answer(APPROVE)
    assert [count(each) for each in ("look_up", "refund", "email", "model")] == [1, 1, 1, 4]


async def test_an_interrupt_of_the_graphs_own_cannot_approve(recorder):
    with pytest.raises(ApprovalRequiredError) as asked:
        careful(recorder=recorder).invoke({"order_id": "A1", "amount": 600})
    lookalike = {"aro": {"kind": "approval", "id": asked.value.call_id}}
    graph = StateGraph(MessagesState).add_node("ask", lambda _: interrupt(lookalike) and {})
    server = Server(recorder, graph.add_edge(START, "ask").compile())
    await server.send(REQUEST)
    await server.answer(APPROVE)
    assert len(recorder.ledger.awaiting_approval()) == 1


def in_a_subgraph(agent):
    return StateGraph(MessagesState).add_node("agent", agent).add_edge(START, "agent").compile()


def in_an_entrypoint(agent):
    async def main(request):
        return await agent.ainvoke(request)

    return entrypoint()(main)


@pytest.mark.parametrize("nest", [in_a_subgraph, in_an_entrypoint])
async def test_an_approval_deep_inside(recorder, nest):
    server = Server(recorder, nest(support_agent(careful())))
    await server.send(REQUEST)
    assert server.asked()["name"] == "refund"
    assert (await server.answer(APPROVE))["messages"][-1].text == "Refunded and emailed."
    assert [count(each) for each in ("look_up", "refund", "model")] == [1, 1, 4]


@pytest.mark.parametrize(("executed", "refunds"), [(True, 1), ("false", 2)])
async def test_a_doubt_is_an_interrupt_that_no_plain_yes_settles(recorder, executed, refunds):
    def times_out_once(order_id, amount):
        happened("refund")
        if count("refund") == 1:
            raise TimeoutError
        return "refunded"

    flaky = guarded_tool(with_body(refund, times_out_once), key="{order_id}")
    server = Server(recorder, support_agent(flaky))
    await server.send(REQUEST)
    assert "We do not know whether refund" in server.asked()["description"]
    for unsure in APPROVE, edit("settle_doubt", **server.asked()["args"]):
        await server.answer(unsure)
        assert (server.asked()["name"], count("refund")) == ("settle_doubt", 1)
    await server.send(None)
    assert (server.asked()["name"], count("refund")) == ("settle_doubt", 1)

    done = await server.answer(
        edit("settle_doubt", executed=executed, result="refunded"), user="ops"
    )
    assert [m.text for m in done["messages"] if m.name == "refund"] == ["refunded"]
    assert (count("refund"), count("email")) == (refunds, 1)
    assert server.effects()[0].settled_by == "ops"


async def test_a_tool_that_is_switched_off_is_an_interrupt(recorder):
    server = Server(recorder, support_agent())
    recorder.ledger.disable("refund", by="risk")
    await server.send(REQUEST)
    await server.answer(APPROVE)
    assert (server.asked()["name"], count("refund")) == ("try_again", 0)
    recorder.ledger.enable("refund", by="risk")
    await server.answer(APPROVE)
    assert (count("refund"), count("model")) == (1, 4)


async def test_a_retry_resumes_and_a_new_request_does_not(recorder):
    def fails_once(messages):
        happened("last turn")
        if count("last turn") == 1:
            raise ConnectionError
        return "Done."

    server = Server(recorder, support_agent(script=[*TWO_REFUNDS[:1], fails_once]))
    with pytest.raises(ConnectionError):
        await server.send(REQUEST, request_id="1", langgraph_request_id="a")
    for _ in range(2):
        done = await server.send(REQUEST, request_id="1", langgraph_request_id="b")
        assert (len(done["messages"]), count("refund"), count("last turn")) == (4, 1, 2)
    assert len((await server.send(REQUEST))["messages"]) == 6


async def test_a_guard_with_no_key_covers_the_thread(recorder):
    write = [("email", {"text": "hello"})]
    script = [write, "Sent.", write, "Sent."]
    server = Server(recorder, support_agent(guarded_tool(email), script=script))
    await server.send(REQUEST)
    await server.send(REQUEST)
    assert (count("model"), count("email")) == (4, 1)


async def test_with_no_thread_to_wait_on_the_caller_gets_the_error(recorder):
    with pytest.raises(ApprovalRequiredError):
        await recorder.wrap(support_agent(careful()), "support").as_graph().ainvoke(REQUEST)


def test_only_a_graph_can_be_served(recorder):
    with pytest.raises(UsageError, match="needs a compiled graph"):
        recorder.wrap(RunnableLambda(str.upper), "shout").as_graph()


@pytest.mark.parametrize("own_saver", [None, InMemorySaver])
async def test_only_the_server_resumes_a_run_whose_thread_it_has(recorder, own_saver):
    agent = support_agent(careful(), checkpointer=own_saver and own_saver())
    server, beside = Server(recorder, agent), recorder.wrap(agent, "support")
    (question,) = (await server.send(REQUEST, run_key="ticket-1"))["__interrupt__"]
    recorder.ledger.approve(question.value["aro"]["id"], by="finance")

    assert await beside.arecover() == []
    with pytest.raises(ConflictError, match="began on the LangGraph server"):
        await beside.ainvoke(
            REQUEST, {"configurable": {"run_key": "ticket-1", "thread_id": "chat"}}
        )
    assert "on its thread in the LangGraph server" in aro("status", "--check", code=1)

    done = await server.send(None)
    assert (done["messages"][-1].text, server.state().next) == ("Refunded and emailed.", ())
    assert (count("refund"), count("email")) == (1, 1)
