"""Different requests never share a key, and one request never gets two."""

import random
from dataclasses import dataclass
from datetime import datetime
from inspect import isfunction
from types import SimpleNamespace
from typing import Annotated, Any

import pytest
from langchain.agents import AgentState, create_agent
from langchain.tools import ToolRuntime
from langchain_core.runnables import RunnableConfig, RunnableLambda
from langchain_core.tools import InjectedToolArg, StructuredTool, tool
from langgraph.runtime import get_runtime

from langchain_aro import (
    ApprovalRequiredError,
    ConflictError,
    InDoubtError,
    NotExecuted,
    UsageError,
    guarded_tool,
)
from langchain_aro.capture.guard.renames import guarded_here
from tests.capture.guard.calls import KEY, ORDER, PAID, call, raised_by, refund_then
from tests.support import (
    REQUEST,
    Scripted,
    count,
    die_once,
    email,
    happened,
    keyed,
    killed,
    refund,
    support_agent,
    with_body,
)

CHAT = {"configurable": {"thread_id": "chat"}}


def named(name, description="Refund an order.", body=lambda order_id: happened("effect")):
    return StructuredTool.from_function(body, name=name, description=description)


@pytest.mark.parametrize("given", [{}, {"order_id": None}, {"order_id": ""}, {"order_id": " \n"}])
def test_an_empty_field_is_refused(invoke, given):
    @guarded_tool(key=KEY)
    def refund(order_id: str | None = None):
        happened("refund")

    raised_by(UsageError, invoke, refund, given)
    told = invoke(refund, call(args=given))
    assert (told.status, count("refund")) == ("error", 0)
    assert "order_id is part of its key, and is empty" in told.content


def test_spaces_do_not_count_and_other_letter_case_does_not_run(invoke):
    guarded = guarded_tool(refund, key=KEY)
    assert {invoke(guarded, ORDER | {"order_id": id}) for id in ("A1", " A1", "A1\t")} == {PAID}
    told = invoke(guarded, call(args=ORDER | {"order_id": "a1"}))
    assert (told.status, count("refund")) == ("error", 1)
    assert "differs only in letter case" in told.content


def test_a_key_function_is_exact_and_shares_the_keys_of_a_format_string():
    by_format = guarded_tool(refund, key=KEY)
    by_function = guarded_tool(refund, key=lambda order_id: f"refund:{order_id}")
    by_format.invoke(ORDER)
    for order_id in "A1", "a1", " A1", "B2":
        by_function.invoke(ORDER | {"order_id": order_id})
    by_format.invoke(ORDER | {"order_id": "B2"})
    assert count("refund") == 4


def test_however_an_id_is_spelled_it_has_one_effect():
    chance, guarded = random.Random(7), guarded_tool(refund, key=KEY)
    for _ in range(200):
        letters = "".join(chance.choice([c, c.upper()]) for c in chance.choice(["ab", "éa", "c"]))
        spelled = chance.choice(["", " "]) + letters + chance.choice(["", "\u00a0"])
        guarded.invoke(call(args=ORDER | {"order_id": spelled}))
    assert count("refund") == 3


@pytest.mark.parametrize(("second", "says"), [("a", "amount was 600"), ("b", "amount differs")])
def test_a_model_is_told_which_arguments_differ(invoke, second, says):
    guarded = guarded_tool(refund, key=KEY)
    invoke(guarded, ORDER, keyed("a"))
    told = invoke(guarded, call(args=ORDER | {"amount": 5}), keyed(second))
    assert (told.status, count("refund")) == ("error", 1)
    assert f"other arguments ({says}" in told.content
    assert ("600" in told.content) is (second == "a")


def test_a_refusal_is_the_same_after_a_crash(recorder):
    script = [[("refund", ORDER | {"amount": n})] for n in (1, 2)] + [
        [("email", {"text": ""})],
        ".",
    ]
    tools = guarded_tool(refund, key=KEY), with_body(email, lambda text: die_once())
    durable = recorder.wrap(support_agent(*tools, script=script), "s", safe_to_repeat=["email"])
    killed(durable.invoke, REQUEST, keyed())
    told = durable.invoke(REQUEST, keyed())["messages"][4]
    assert (told.status, count("refund"), count("model")) == ("error", 1, 4)


# Callers


@dataclass
class Caller:
    user_id: str
    api_key: str = ""


class PlainCaller:
    def __init__(self, user_id, api_key=""):
        self.user_id, self.api_key = user_id, api_key


def by_runtime(number: str, runtime: ToolRuntime[Any]) -> str:
    return happened("pay") or f"paid for {runtime.context.user_id}"


def by_lookup(number: str) -> str:
    return happened("pay") or f"paid for {get_runtime().context.user_id}"


def by_a_helper(number: str) -> str:
    return Bank().pay(number)


class Bank:
    def pay(self, number):
        return next(by_lookup(number) for _ in "1")


CHAIN = RunnableLambda(by_lookup)


def by_a_chain(number: str) -> str:
    return CHAIN.invoke(number)


by_a_chain_as_a_tool = RunnableLambda(lambda given: by_lookup("")).as_tool(
    arg_types={"number": str}
)


def paying(body, key):
    plain = named("pay", body=body) if isfunction(body) else body.model_copy(update={"name": "pay"})
    guarded = guarded_tool(plain, key=key)
    agent = create_agent(Scripted(script=[[("pay", {"number": "1"})], "Done."]), [guarded])
    return lambda context: agent.invoke(REQUEST, context=context)["messages"][2].content


@pytest.mark.parametrize(
    "body", [by_runtime, by_lookup, by_a_helper, by_a_chain, by_a_chain_as_a_tool]
)
@pytest.mark.parametrize("kind", [Caller, PlainCaller])
def test_another_caller_gets_neither_an_effect_nor_the_result(body, kind):
    pay = paying(body, "{number}")
    assert pay(kind("first", "sk-live-4f9a8b7c6d5e4f3a2b1c")) == "paid for first"
    assert "the caller was not the same" in pay(kind("second"))
    assert pay(kind("first", "sk-live-0a1b2c3d4e5f6a7b8c9d")).startswith("paid for first")
    assert count("pay") == 1


@pytest.mark.parametrize(
    "key", ["pay:{context.user_id}:{number}", lambda context, number: (context.user_id, number)]
)
def test_a_key_can_name_the_caller(key):
    pay = paying(by_runtime, key)
    for user_id in "first", "second", "first":
        assert pay(Caller(user_id)).startswith(f"paid for {user_id}")
    assert count("pay") == 2
    raised_by(UsageError, pay, None)


@pytest.mark.parametrize(
    "key",
    [
        "{context.tenant}:{number}",
        "{context.user_id}:{number}",
        lambda context, number: (context.tenant, number),
    ],
)
def test_a_key_that_names_part_of_the_caller_leaks_nothing_to_the_rest(key):
    def pay(number: str, runtime: ToolRuntime[Any]) -> str:
        return happened("pay") or f"paid for {runtime.context.tenant} {runtime.context.user_id}"

    ask = paying(pay, key)
    for number, (tenant, user_id) in enumerate(["n1", "n2", "s1", "n1"]):
        told = ask(SimpleNamespace(tenant=tenant, user_id=user_id, request=number))
        assert told.startswith(f"paid for {tenant} {user_id}") or "was not the same" in told
    assert (told.startswith("paid for n 1"), count("pay")) == (True, 2)


@pytest.mark.parametrize("place", ["state", "metadata"])
def test_a_caller_may_be_named_in_the_state_or_in_metadata(place):
    class State(AgentState):
        user_id: str

    def pay(number: str, runtime: ToolRuntime[Any]) -> str:
        return f"paid for {(runtime.state | runtime.config['metadata'])['user_id']}"

    model = Scripted(script=[[("pay", {"number": "1"})], "Done."])
    agent = create_agent(
        model, [guarded_tool(named("pay", body=pay), key="{number}")], state_schema=State
    )

    def ask(user_id):
        given = {"state": {}, "metadata": {}, place: {"user_id": user_id}}
        state = agent.invoke(REQUEST | given["state"], {"metadata": given["metadata"]})
        return state["messages"][2].content

    assert ask("first") == "paid for first"
    assert "the caller was not the same" in ask("second")
    assert ask("first").startswith("paid for first")


def test_a_caller_may_come_from_the_config_or_an_injected_argument(recorder):
    def by_config(number: str, config: RunnableConfig):
        return config["configurable"]["user"]["id"]

    def injected(number: str, user_id: Annotated[str, InjectedToolArg]):
        return user_id

    def user(id, token="Zx81Lq0aB7c6D5e4F3g2H1"):
        return keyed(token, user={"id": id, "password": token})

    guarded = guarded_tool(by_config, scope="project")
    assert guarded.invoke({"number": "1"}, user("first")) == "first"
    assert guarded.invoke({"number": "1"}, user("first", "Qw12Er34Ty56Ui78Op90As")) == "first"
    raised_by(ConflictError, guarded.invoke, {"number": "1"}, user("second"))
    guarded = guarded_tool(by_config, key="{configurable.user.id}:{number}")
    assert [guarded.invoke({"number": "1"}, user(id)) for id in "ab"] == ["a", "b"]
    guarded = guarded_tool(injected, key="{number}")
    guarded.invoke({"number": "1", "user_id": "first"})
    raised_by(ConflictError, guarded.invoke, {"number": "1", "user_id": "second"})


@pytest.mark.parametrize(("varies", "is_given"), [((), False), (["request_id"], True)])
def test_an_entry_that_varies_does_not_make_another_caller(recorder, varies, is_given):
    def pay(number: str, config: RunnableConfig):
        return happened("pay") or "paid"

    durable = recorder.wrap(guarded_tool(pay, key="{number}"), "s", varies=varies)
    for n in "12":
        told = durable.invoke(call("pay", {"number": "1"}), keyed(n, user_id="u", request_id=n))
    assert (told.content.startswith("paid"), count("pay")) == (is_given, 1)


def test_one_callers_approval_is_not_anothers(recorder):
    pay = guarded_tool(named("pay", body=by_runtime), key="{number}", approve=True)
    agent = create_agent(Scripted(script=[[("pay", {"number": "1"})], "Done."]), [pay])

    def ask(user_id):
        return agent.invoke(REQUEST, context=Caller(user_id))

    recorder.ledger.approve(raised_by(ApprovalRequiredError, ask, "first").call_id, by="finance")
    raised_by(ApprovalRequiredError, ask, "second")
    assert ask("first")["messages"][2].content == "paid for first"


# A tool that sets a state


def card_desk(recorder, made, **options):
    def set_frozen(frozen: bool):
        if frozen is None:
            raise NotExecuted
        made.append(frozen)

    guarded = guarded_tool(set_frozen, **options)
    durable = recorder.wrap(RunnableLambda(lambda frozen: guarded.invoke({"frozen": frozen})), "s")
    return lambda frozen: durable.invoke(frozen, CHAT), durable


@pytest.mark.parametrize("is_approved", [True, False])
def test_a_repeat_after_a_different_call_asks_a_person(recorder, is_approved):
    set_frozen, durable = card_desk(recorder, made := [])
    for frozen in True, True, False, False:
        set_frozen(frozen)
    pause = raised_by(ApprovalRequiredError, set_frozen, True)
    assert "a different one has been made since" in str(pause)
    (recorder.ledger.approve if is_approved else recorder.ledger.reject)(
        pause.call_id, by="support"
    )
    recorder.store.ahead = 2 * 86_400  # by when the first call is forgotten
    durable.recover()
    assert made == [True, False, True][: 2 + is_approved]


def test_a_different_call_that_did_not_happen_does_not_count():
    guarded = guarded_tool(refund_then(lambda: None, NotExecuted()))
    guarded.invoke(ORDER, CHAT)
    raised_by(NotExecuted, guarded.invoke, ORDER | {"amount": 1}, CHAT)
    assert guarded.invoke(ORDER, CHAT) == PAID
    for amount in range(2, 12):
        guarded.invoke(ORDER | {"amount": amount}, CHAT)
    raised_by(ApprovalRequiredError, guarded.invoke, ORDER, CHAT)


def test_with_the_scope_of_a_run_each_run_sets_the_state(recorder):
    set_frozen, _ = card_desk(recorder, made := [], scope="run")
    for frozen in True, False, True, True:
        set_frozen(frozen)
    assert made == [True, False, True, True]


# Renaming


@pytest.mark.parametrize(
    ("options", "description", "is_gone", "stops"),
    [
        ({"key": KEY}, "Refund an order.", False, True),
        ({"key": KEY}, "Give money back.", False, True),
        ({"key": "order:{order_id}"}, "Give money back.", True, True),
        ({"key": lambda order_id: f"order:{order_id}"}, "Give money back.", True, True),
        ({"key": "{order_id}"}, "Refund an order.", True, True),
        ({"scope": "project"}, "Refund an order.", True, True),
        ({"key": "{order_id}"}, "Refund an order.", False, False),
        ({"key": "{order_id}"}, "Ship an order.", True, False),
        ({"key": "order:{order_id}"}, "Ship an order.", False, False),
    ],
)
def test_a_renamed_tool_stops_and_another_tool_runs(options, description, is_gone, stops):
    order, new = {"order_id": "A1"}, named("give_back", description)
    guarded_tool(named("refund"), **options).invoke(order)
    if is_gone:
        guarded_here.discard("refund")
    if stops:
        with pytest.raises(ConflictError, match=r"formerly='refund'.*distinct_from='refund'"):
            guarded_tool(new, **options).invoke(order)
        guarded_tool(new, formerly="refund", **options).invoke(order)
        assert count("effect") == 1
    guarded_tool(new, distinct_from=["refund"] * stops, **options).invoke(order)
    assert count("effect") == 2


def test_a_key_that_was_renamed_with_its_tool_carries_over():
    guarded_tool(refund, key=KEY).invoke(ORDER)
    new = guarded_tool(
        tool("give_back")(refund.func), key="give_back:{order_id}", formerly="refund"
    )
    assert (new.invoke(ORDER), count("refund")) == (PAID, 1)


def test_a_former_name_shares_keys_both_ways_and_its_doubts_still_block():
    old = guarded_tool(refund_then(lambda: None, TimeoutError()), key=KEY)
    new = guarded_tool(tool("give_back")(refund.func), key=KEY, formerly="refund")
    assert new.invoke(ORDER) == old.invoke(ORDER)
    raised_by(TimeoutError, old.invoke, ORDER | {"order_id": "B2"}, CHAT)
    raised_by(InDoubtError, new.invoke, ORDER | {"order_id": "C3"}, CHAT)
    assert count("refund") == 2


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        (str, "A1", "A1\u200b"),
        (str, "Zo\u00eb", "Zoe\u0308"),
        (datetime, "2027-01-01T13:00+01:00", "2027-01-01T12:00Z"),
        (set[int], [0, 8], [8, 0]),
    ],
)
def test_another_spelling_of_a_field_is_the_same_request(invoke, kind, first, second):
    def pay(ref: kind):
        return happened("pay") or "paid"

    guarded = guarded_tool(pay, key="pay:{ref}")
    assert [invoke(guarded, {"ref": ref}) for ref in (first, second)] == ["paid"] * 2
    assert count("pay") == 1


@pytest.mark.parametrize("ref", [(), set(), b"", "\u200b ", object()])
def test_a_field_that_identifies_nothing_is_refused(ref):
    def pay(ref: Any):
        happened("pay")

    raised_by(UsageError, guarded_tool(pay, key="pay:{ref}").invoke, {"ref": ref})
    assert count("pay") == 0


@dataclass
class Account:
    id: str


@pytest.mark.parametrize("record", [Account, dict, SimpleNamespace])
def test_an_injected_record_tells_callers_apart(record):
    def pay(number: str, user: Annotated[Any, InjectedToolArg]):
        return happened("pay") or "paid"

    guarded = guarded_tool(pay, key="{number}")
    for _ in range(2):
        assert guarded.invoke({"number": "1", "user": record(id="first")}) == "paid"
    raised_by(ConflictError, guarded.invoke, {"number": "1", "user": record(id="second")})
    assert count("pay") == 1


@pytest.mark.parametrize("between", ["-", ""])
def test_two_callers_whose_fields_join_to_one_text_share_no_result(recorder, between):
    @guarded_tool(key="{configurable.org}" + between + "{configurable.user}:{number}")
    def pay(number: str, config: RunnableConfig) -> str:
        """Pay an invoice."""
        happened("pay")
        return config["configurable"]["org"]

    def paid_by(org, user):
        return pay.invoke({"number": "1"}, {"configurable": {"org": org, "user": user}})

    first = f"acme{between}eu"
    assert paid_by(first, "bo") == paid_by(f" {first}", "bo") == first
    with pytest.raises(ConflictError, match="the caller was not the same"):
        paid_by("acme", f"eu{between}bo")
    assert count("pay") == 1
