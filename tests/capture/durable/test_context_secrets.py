"""A secret in the context is protected under any name, as one in `configurable` is."""

from dataclasses import dataclass
from typing import Any

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import dynamic_prompt
from langchain.tools import ToolRuntime
from langchain_core.tools import tool
from pydantic import BaseModel

from langchain_aro import ARORecorder, replay
from tests.capture.durable.test_credentials import canaries
from tests.support import REQUEST, Scripted, count, die_once, happened, keyed, killed


@dataclass
class Account:
    user_id: str
    crm: Any
    plan: str = "gold"


class Model(BaseModel):
    crm: str
    plan: str = "gold"


ACCOUNT = Account("customer-42", "CANARY-crm")


def desk(context=ACCOUNT, during=str, middleware=()):
    @tool
    def look_up(runtime: ToolRuntime[Any]) -> str:
        """Look up the account."""
        during()
        if runtime.context == context:
            happened("true context")
        return "found"

    model = Scripted(script=[[("look_up", {})], "Done."])
    agent = create_agent(model, [look_up], middleware=middleware)
    recorder = ARORecorder("shop", types=[Account, Model])
    return recorder.wrap(agent, "desk", safe_to_repeat=["look_up"])


def artifact():
    return ARORecorder("shop").finalize("k").path


@pytest.mark.parametrize(
    "context",
    [
        ACCOUNT,
        Account("customer-42", {"id": ("CANARY-nested", 2.0), 1: "CANARY-pair"}),
        Model(crm="CANARY-crm"),
        {"crm": "CANARY-crm"},
        "CANARY-bare",
    ],
)
def test_recovery_has_it_and_no_file_does(context):
    killed(lambda: desk(context, die_once).invoke(REQUEST, keyed("k"), context=context))
    assert canaries() == set()
    (recovery,) = desk(context).recover()
    assert (recovery.status, count("true context")) == ("completed", 1)
    assert replay(desk(context), artifact()).ok
    assert canaries() == set()


def test_a_replay_has_the_ordinary_entries_and_can_be_given_the_rest():
    def prompted(field):
        return desk(middleware=[dynamic_prompt(lambda ask: field(ask.runtime.context))])

    def ordinary(account):
        return f"{account.user_id} is on {account.plan}."

    def all_of_it(account):
        return f"{ordinary(account)} {account.crm}"

    prompted(ordinary).invoke(REQUEST, keyed("k"), context=ACCOUNT)
    assert replay(prompted(ordinary), artifact()).ok

    polite = Account("customer-42", "Be polite.")
    prompted(all_of_it).invoke(REQUEST, keyed("other"), context=polite)
    path = ARORecorder("shop").finalize("other").path
    assert "[REDACTED]" in replay(prompted(all_of_it), path).divergence
    assert replay(prompted(all_of_it), path, context=polite).ok
