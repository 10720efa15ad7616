"""Each decision, from the page's own form to what the tool then does."""

import base64
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from decimal import Decimal

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_aro_console import editing
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel, Field

from langchain_aro import (
    ApprovalRequiredError,
    Approvers,
    Budget,
    DivergenceError,
    Projects,
    ToolDisabledError,
    UsageError,
    guarded_tool,
    step,
)
from tests.console.shop import Shop, client_of, text_of
from tests.support import keyed


class Payee(BaseModel, extra="forbid"):
    name: str
    iban: str = Field(repr=False)


def test_the_inbox_has_all_that_waits_oldest_first_with_what_led_to_it():
    shop = Shop(budgets=[Budget("refunds", max=2000, sum="amount", window=timedelta(days=1))])
    shop.ask("A0", 300)
    shop.ask("A1", 120, slow=True)
    shop.ask("A2", 600, text="The teapot arrived in pieces.")
    shown = text_of(client_of("controller").get("/"))
    doubt = shown.index("We do not know whether this refund went out")
    approval = shown[shown.index("This refund needs approval") :]
    assert doubt < shown.index(approval)
    for part in "Requested by support", "Order id A2 Amount 600", "The teapot arrived in pieces.":
        assert part in approval
    assert "of 2,000 used This would leave 980" in approval


def test_an_approval_is_signed_for_the_person_and_never_for_a_name_in_the_form():
    key = Ed25519PrivateKey.generate()
    trusted = Approvers({"controller": None}, services={"console": key.public_key()})
    shop = Shop(approvers=trusted)
    shop.ask("A1", 600)
    (request,) = shop.ledger.awaiting_approval()
    assert client_of("controller").decide("approve").status_code == 422  # some other key
    assert client_of("treasurer", key=key).decide("approve", by="controller").status_code == 422
    answer = client_of("controller", key=key).decide("approve", by="treasurer", note="Checked.")
    assert "You approved the refund." in text_of(answer)
    (decision,) = shop.ledger.request(request.id).decisions
    assert (decision.by, decision.signed, decision.note) == ("controller", "service", "Checked.")
    shop.desk.recover()
    assert shop.paid == [("A1", 600)]


def test_a_decision_is_bound_to_the_arguments_that_were_shown(shop):
    shop.ask("A1", 600)
    shop.ask("A2", 9000)
    client = client_of("controller")
    _, seen = client.form("/", action="approve")
    other = f"/approvals/{shop.ledger.awaiting_approval()[1].id}"
    assert client.submit((other, seen)).status_code == 409
    assert client.submit((other, seen), shown="").status_code == 422
    assert len(shop.ledger.awaiting_approval()) == 2


def test_an_edit_changes_only_what_was_typed(shop):
    memo, secret = "\nFirst line\r\n\tsecond", "sk-live-4f9a8b7c6d5e4f3a2b1c"
    shop.ask("A1", 600, memo=memo, api_key=secret)
    client = client_of("controller")
    assert secret not in client.get("/").text
    assert "You changed nothing" in client.decide("edit").text
    refused = client.decide("edit", arg_1="1,5")
    assert "Amount must be a number" in refused.text
    assert 'value="1,5"' in refused.text
    client.decide("edit", arg_1="400.50")
    shop.desk.recover()
    assert shop.paid == [("A1", 400.5, memo, secret)]


def test_typed_arguments_are_shown_whole_and_edited(recorder):
    @guarded_tool(key="{due}", approve=True)
    def pay_invoice(amount: Decimal, due: date, payee: Payee, extra: dict) -> None:
        """Pay an invoice."""
        paid.append((amount, due, payee))

    paid, desk = [], recorder.wrap(RunnableLambda(pay_invoice.invoke), "desk")
    payee, extra = {"name": "Supplier", "iban": "DE89"}, {"$type": "seen"}
    with pytest.raises(ApprovalRequiredError):
        desk.invoke({"amount": "1250.10", "due": "2027-02-01", "payee": payee, "extra": extra})
    client = client_of("controller")
    shown = text_of(client.get("/"))
    assert "This “pay invoice” action needs approval" in shown
    assert "Amount 1250.10 Due 2027-02-01 Payee Iban DE89 Name Supplier Extra $type seen" in shown
    form = client.form("/", action="edit")
    other = form[1]["arg-2"].replace("DE89", "FR14")
    client.submit(form, arg_0="99.90", arg_1="2027-03-01", arg_2=other)
    desk.recover()
    assert paid == [(Decimal("99.90"), date(2027, 3, 1), Payee(name="Supplier", iban="FR14"))]


def test_fields_keep_their_types():
    draw = random.Random(7)
    makers = [
        lambda: draw.randint(-(10**20), 10**20),
        lambda: round(draw.uniform(-1e6, 1e6), 2),
        lambda: str(draw.randint(0, 999)),
        lambda: draw.random() < 0.5,
        lambda: [draw.randint(0, 9), {"a": None}],
    ]
    for make in makers * 40:
        before, after = make(), make()
        if before != after:
            (field,) = editing.fields({"x": after})
            changed = editing.changes({"x": before}, {field.name: field.text}.get)["x"]
            assert (changed, type(changed)) == (after, type(after))
    assert editing.changes({"x": Decimal(1)}, lambda _: "0.10") == {"x": "0.10"}
    for text in "nan", "1e999", "", "12 euros", "0.1234567890123456789012":
        with pytest.raises(UsageError, match="must be a number"):
            editing.changes({"x": 1.5}, lambda _, text=text: text)


def test_a_quorum_can_second_an_edit():
    key = Ed25519PrivateKey.generate()
    people = dict.fromkeys(["controller", "treasurer"])
    shop = Shop(approvers=Approvers(people, quorum=2, services={"console": key.public_key()}))
    shop.ask("A1", 900)
    first, second = client_of("controller", key=key), client_of("treasurer", key=key)
    assert "Someone else must still agree" in first.decide("edit", arg_1="700").text
    assert "controller approved it" in text_of(second.get("/"))
    assert first.decide("second").status_code == 409
    second.decide("second")
    shop.desk.recover()
    assert shop.paid == [("A1", 700)]


def test_a_rejection_tells_the_agent_why(shop):
    shop.ask("A1", 600)
    client = client_of("controller")
    client.decide("reject", note="Outside the warranty.")
    shop.desk.recover()
    assert shop.paid == []
    assert "Outside the warranty." in text_of(client.get("/")).partition("The agent replied")[2]


@pytest.mark.parametrize("other", ["approve", "reject"])
def test_of_two_people_at_once_one_decides_and_the_other_is_told(shop, other):
    shop.ask("A1", 600)
    (request,) = shop.ledger.awaiting_approval()
    clients = {name: client_of(name) for name in ("controller", "treasurer")}
    actions = dict(zip(clients, ["approve", other], strict=True))
    forms = {name: clients[name].form("/", action=actions[name]) for name in clients}
    with ThreadPoolExecutor() as pool:
        sent = {name: pool.submit(clients[name].submit, forms[name]) for name in clients}
    (decision,) = shop.ledger.request(request.id).decisions
    assert sent.pop(decision.by).result().status_code == 200
    (told,) = [answer.result() for answer in sent.values()]
    assert told.status_code == 409
    assert f"{decision.by} already {decision.action} it. That decision stands." in told.text


@pytest.mark.parametrize(("action", "paid"), [("executed", []), ("not_executed", [("A1", 120)])])
def test_a_doubt_is_settled_from_the_link_in_a_notification(shop, action, paid):
    shop.ask("A1", 120, slow=True)
    path = f"/doubts/{shop.ledger.in_doubt()[0].id}"
    client, late = client_of("on-call"), client_of("controller")
    stale = late.form(path, action="executed")
    assert client.decide(action, path, result="Paid, reference 8841").status_code == 200
    assert "Someone else got there first" in late.submit(stale).text
    assert "This is not waiting for anyone" in client.get(path).text
    shop.desk.recover()
    assert shop.paid == paid
    assert ("reference 8841" in client.get("/").text) == (action == "executed")


@pytest.mark.parametrize("mode", ["batched", "per_call"])
@pytest.mark.parametrize(
    ("typed", "paid"),
    [
        ({"choice_0": "approve"}, [("A1", 80)]),
        ({"choice_0": "edit", "arg_0_1": "60"}, [("A1", 60)]),
        ({"choice_0": "reject", "message_0": "Too late."}, []),
    ],
)
def test_a_request_of_the_middleware_is_answered(mode, typed, paid):
    middleware = HumanInTheLoopMiddleware({"refund": True}, interrupt_mode=mode)
    shop = Shop(agent={"middleware": [middleware], "checkpointer": InMemorySaver()})
    shop.ask("A1", 80)
    client = client_of("controller")
    assert "Choose what to do" in client.decide("answer").text
    assert "You answered the agent." in client.decide("answer", **typed).text
    shop.desk.recover()
    assert shop.paid == paid
    assert Projects().run("shop", "ticket-A1").status == "completed"


@pytest.mark.parametrize(
    ("typed", "given"), [({"as": "no"}, False), ({"as": "text", "answer": "12"}, "12")]
)
def test_any_other_interrupt_is_answered(recorder, typed, given):
    heard = []
    graph = StateGraph(dict).add_node("ask", lambda _: heard.append(interrupt("How many?")))
    desk = recorder.wrap(graph.add_edge(START, "ask").compile(InMemorySaver()), "desk")
    desk.invoke({}, keyed(thread_id="t"))
    client = client_of("controller")
    assert "It asks How many?" in text_of(client.get("/"))
    client.decide("answer", **typed)
    desk.recover()
    assert heard == [given]


@pytest.mark.parametrize(("action", "status"), [("accept", "completed"), ("abandon", "abandoned")])
def test_a_diverged_run_is_accepted_or_abandoned(shop, action, status):
    def work(order_id):
        shop.refund.invoke({"order_id": order_id, "amount": 100})
        if order_id == "A1":
            step(int)("not a number")

    orders = iter(["A1", "A2", "A2"])
    desk = shop.recorder.wrap(RunnableLambda(lambda _: work(next(orders))), "changing")
    for error in ValueError, DivergenceError:
        with pytest.raises(error):
            desk.invoke({}, keyed())
    client = client_of("on-call")
    assert "This run no longer matches its record" in client.get("/").text
    assert client.decide(action, shown="something else").status_code == 409
    assert client.decide(action, note="Expected.").status_code == 200
    desk.recover()
    assert Projects().run("shop", "ticket-1").status == status


def test_a_run_that_failed_after_an_effect_is_retried(shop):
    def work(_):
        shop.refund.invoke({"order_id": "A1", "amount": 100})
        return 1 / next(divisors)

    divisors = iter([0, 1])
    desk = shop.recorder.wrap(RunnableLambda(work), "flaky")
    with pytest.raises(ZeroDivisionError):
        desk.invoke({}, keyed())
    client = client_of("on-call")
    assert "This run did part of its work" in client.get("/").text
    page = client.decide("retry").text
    assert "Nothing is waiting for you" in page
    assert ("Waits for a worker" in page, "Failed" in page) == (True, False)
    desk.recover()
    assert (Projects().run("shop", "ticket-1").status, shop.paid) == ("completed", [("A1", 100)])


def test_a_paused_run_is_abandoned_from_its_page(shop):
    shop.ask("A1", 600)
    client = client_of("on-call")
    answer = client.decide("abandon", f"/runs/{shop.run_id('A1')}", note="A duplicate.")
    assert "Nothing is waiting for you" in answer.text
    assert shop.ledger.awaiting_approval() == []


@pytest.mark.parametrize("tool", ["refund", ""], ids=["one", "all"])
def test_a_switch_pauses_runs_until_it_is_on_again(shop, tool):
    shop.ask("A0", 10)
    client = client_of("on-call")
    off = client.form("/controls", tool=tool, turn="off")
    assert "Off By on-call" in text_of(client.submit(off, note="Fraud."))
    assert client.submit(off).status_code == 409
    with pytest.raises(ToolDisabledError):
        shop.ask("A1", 20)
    assert f"on-call has switched {tool or 'everything'} off" in text_of(client.get("/"))
    client.submit(client.form("/controls", tool=tool, turn="on"))
    shop.desk.recover()
    assert shop.paid == [("A0", 10), ("A1", 20)]


def test_an_encrypted_store_works(monkeypatch):
    monkeypatch.setenv("ARO_ENCRYPTION_KEY", base64.b64encode(b"k" * 32).decode())
    shop = Shop()
    shop.ask("A1", 600)
    client = client_of("controller")
    client.decide("approve")
    shop.desk.recover()
    assert shop.paid == [("A1", 600)]
    assert "Verified" in client.get(f"/runs/{shop.run_id('A1')}").text
    assert "Order id A1" in text_of(client.get("/effects"))
    assert "ticket-A1" in client.get("/runs?label=requested_by%3Dsupport").text
