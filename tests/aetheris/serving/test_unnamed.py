"""Agents that are served with no name never answer for each other."""

import sys

import pytest
from langchain.agents import create_agent
from langchain_core.language_models import FakeListChatModel
from langchain_core.prompts import ChatPromptTemplate

from langchain_aro import ConflictError
from langchain_aro.aetheris.serving.agent import adapter_for
from langchain_aro.capture.hosting import unnamed
from tests.aetheris.support import ask
from tests.support import Scripted, count, email, happened, look_up, support_agent


def chain(answer):
    return ChatPromptTemplate([("human", "{input}")]) | FakeListChatModel(responses=[answer])


def with_prompt(prompt):
    return create_agent(Scripted(script=["Done."]), [], system_prompt=prompt)


def with_tool(tool):
    return create_agent(Scripted(script=["Done."]), [tool])


class Desk:
    def __init__(self, team):
        self.team = team

    def invoke(self, input):
        happened("desk")
        return self.team


def answer(agent, **options):
    return adapter_for(agent, **options).invoke({"message": "hi"}, idempotency_key="t1")["answer"]


@pytest.fixture
def new_process(monkeypatch):
    def start(*argv):
        monkeypatch.setattr(unnamed, "_served", {})
        monkeypatch.setattr(sys, "argv", list(argv))

    return start


def test_the_second_agent_is_told_to_take_a_name(served):
    billing, shipping = served(chain("billing")), served(chain("shipping"))
    assert ask(billing).json()["answer"] == "billing"
    refusal = ask(shipping)
    assert refusal.status_code == 409
    assert "billing" not in refusal.text
    assert ask(shipping, key="key-2").json()["answer"] == "shipping"
    assert ask(served(chain("shipping"), name="shipping")).json()["answer"] == "shipping"
    assert ask(billing).json()["answer"] == "billing"


@pytest.mark.parametrize("second_program", [None, "shipping.py"])
@pytest.mark.parametrize(
    ("make", "one", "other"),
    [(chain, "a", "b"), (with_prompt, "a", "b"), (with_tool, look_up, email), (Desk, "a", "b")],
)
def test_another_agent_is_refused(recorder, new_process, second_program, make, one, other):
    new_process("billing.py")
    answer(make(one))
    if second_program:
        new_process(second_program)
    with pytest.raises(ConflictError, match="Give each agent a name="):
        answer(make(other))


def test_an_agent_keeps_its_runs_when_it_is_moved(recorder, new_process):
    new_process("agent.py", "--port", "9000")
    first, made = answer(support_agent()), count("model")
    new_process("agent.py", "--port", "9001")
    assert (answer(support_agent()), count("model"), count("refund")) == (first, made, 1)


def test_an_agent_keeps_its_runs_when_it_is_edited_or_given_its_old_name(recorder, new_process):
    new_process("agent.py")
    answer(Desk("old"))
    new_process("agent.py")
    assert answer(Desk("new")) == "old"
    new_process("moved.py")
    assert (answer(Desk("new"), name="Desk"), count("desk")) == ("old", 1)


def test_a_run_that_noted_no_signs_is_found(recorder):
    """As are those of release 1.0.0."""
    answer(Desk("old"), name="Desk")
    assert (answer(Desk("old")), count("desk")) == ("old", 1)
