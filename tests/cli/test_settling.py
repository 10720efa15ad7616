"""`aro status`, and the commands that it prints."""

import subprocess
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command, interrupt

from langchain_aro import (
    ARORecorder,
    ConflictError,
    InDoubtError,
    guarded_tool,
    idempotency_key,
    verify_artifact,
)
from langchain_aro.cli import main
from tests.cli.helpers import (
    ARO,
    aro,
    aro_json,
    asked,
    at_once,
    crashed_mid_refund,
    desk,
    eventually,
    pasted,
    pays_then_dies,
    pays_then_times_out,
)
from tests.support import (
    REQUEST,
    count,
    die,
    events_of,
    happened,
    keyed,
    killed,
    refund,
    support_agent,
    with_body,
)

BY = "--by", "on-call"


def listed():
    return {sort: number for sort, number in aro_json("status")["counts"].items() if number}


def test_one_command_shows_what_is_stuck_and_a_second_settles_it(recorder):
    def body(order_id, amount):
        Path("reference").write_text(idempotency_key())
        return pays_then_dies(order_id, amount)

    durable = desk(recorder, body)
    killed(durable.invoke, REQUEST, keyed())
    shown = aro("status", "--check", code=1)
    assert 'refund {"order_id": "A1", "amount": 600.0}' in shown
    assert f"provider key {Path('reference').read_text()}" in shown
    assert listed() == {"in_doubt": 1, "crashed": 1}

    command = next(line for line in shown.splitlines() if " --executed" in line)
    assert "is resolved as executed" in pasted(f"""{command} --result '{{"n": 7}}' --note seen""")
    (recovered,) = durable.recover()
    assert recovered.output["messages"][4].content == '{"n": 7}'
    assert (count("refund"), count("email")) == (1, 1)
    assert "Nothing is stuck" in aro("status", "--check")
    asserted = events_of(recorder.finalize("ticket-1"), "effect")[-1]
    assert (asserted["action"], asserted["by"], asserted["note"]) == ("asserted", "on-call", "seen")


@pytest.mark.parametrize("guarded", [True, False])
@pytest.mark.parametrize(("choice", "refunds"), [(0, 1), (1, 2)], ids=["executed", "not executed"])
def test_either_verdict_lets_the_run_finish(recorder, guarded, choice, refunds):
    tool = with_body(refund, pays_then_dies)
    durable = recorder.wrap(support_agent(guarded_tool(tool) if guarded else tool), "support")
    killed(durable.invoke, REQUEST, keyed())
    commands = aro_json("status")["in_doubt"][0]["commands"]
    pasted(commands[choice])
    assert "Nothing changed" in pasted(commands[choice])
    assert "on the word of on-call" in pasted(commands[1 - choice], code=1)
    assert [each.status for each in durable.recover()] == ["completed"]
    assert "Nothing changed" in pasted(commands[choice])
    assert count("refund") == refunds


def test_a_result_can_be_asserted_for_a_tool_that_returns_an_artifact(recorder):
    @tool(response_format="content_and_artifact")
    def refund(order_id: str, amount: float):
        """Refund an order."""
        die()

    durable = recorder.wrap(support_agent(guarded_tool(refund)), "support")
    killed(durable.invoke, REQUEST, keyed())
    aro("resolve", recorder.ledger.in_doubt()[0].id, "--executed", "--result", '"paid"', *BY)
    assert durable.invoke(REQUEST, keyed())["messages"][4].content == "paid"


@pytest.mark.parametrize("guarded", [True, False])
def test_a_late_copy_of_not_executed_does_not_settle_the_next_doubt(recorder, guarded):
    tool = with_body(refund, pays_then_times_out)
    durable = recorder.wrap(support_agent(guarded_tool(tool) if guarded else tool), "support")
    commands = []
    for _ in range(3):
        with pytest.raises(TimeoutError):
            durable.invoke(REQUEST, keyed())
        for stale in commands:
            assert "is in doubt now as" in pasted(stale, code=1)
        with pytest.raises(InDoubtError) as doubt:
            durable.invoke(REQUEST, keyed())
        commands.append(aro_json("status")["in_doubt"][0]["commands"][1])
        pasted(commands[-1])
    assert count("refund") == 3
    assert f"aro resolve {commands[-1].split()[2]} " in str(doubt.value)


@pytest.mark.parametrize("verb", ["resolve", "approve", "reject", "abandon"])
def test_given_by_several_people_at_once_it_takes_effect_once(recorder, verb):
    if verb == "resolve":
        crashed_mid_refund(recorder)
        words = [recorder.ledger.in_doubt()[0].id, "--executed"]
    else:
        request = asked(desk(recorder, approve=True))
        words = ["ticket-1" if verb == "abandon" else request]
    people = [
        subprocess.Popen([ARO, verb, *words, "--by", str(n)], stdout=subprocess.PIPE, text=True)
        for n in range(4)
    ]
    said = [person.communicate()[0] for person in people]
    assert [person.returncode for person in people] == [0] * 4
    assert sum("Nothing changed" in each for each in said) == 3


def test_abandoning_from_many_threads_seals_once(recorder):
    durable = desk(recorder, approve=True)
    for key in map(str, range(10)):
        asked(durable, keyed(key))
        outcomes = at_once(*[lambda key=key: recorder.ledger.abandon(key, by="on-call")] * 4)
        assert sorted(map(str, outcomes)) == ["False", "False", "False", "True"]
    assert len(list(recorder.store.seals("shop"))) == 20


def test_an_approval_goes_from_waiting_to_ready_to_done(recorder):
    durable = desk(recorder, approve=True)
    asked(durable)
    assert listed() == {"awaiting_approval": 1, "paused": 1}
    approve, reject = aro_json("status", "--check", code=1)["awaiting_approval"][0]["commands"]
    assert "goes on when a worker recovers it" in pasted(f"{approve} --expires-in 1h")
    assert "already approved by on-call" in pasted(reject, code=1)
    assert listed() == {"ready": 1}
    durable.recover()
    assert (listed(), count("refund")) == ({}, 1)


def test_the_call_id_in_an_artifact_leads_to_the_request_and_approves_nothing(recorder):
    request = asked(desk(recorder, approve=True))
    (call,) = verify_artifact(recorder.finalize("ticket-1").path).conduct.open
    said = aro("approve", call, *BY, code=1)
    assert f"{request}, for refund {{'order_id': 'A1', 'amount': 600.0}}" in said
    assert len(recorder.ledger.awaiting_approval()) == 1


def test_abandoning_seals_the_run_and_leaves_its_doubt_open(recorder):
    durable = crashed_mid_refund(recorder)
    command = aro_json("status")["crashed"][0]["commands"][-1]
    assert "is still in doubt" in pasted(f"{command} --note 'done by hand'")
    assert (listed(), durable.recover()) == ({"in_doubt": 1}, [])
    with pytest.raises(ConflictError, match="abandoned"):
        durable.invoke(REQUEST, keyed())
    report = verify_artifact(recorder.finalize("ticket-1").path)
    assert (report.ok, report.run_status, len(report.conduct.open)) == (True, "abandoned", 1)


def test_a_live_run_is_listed_passes_the_check_and_cannot_be_settled(recorder):
    may_finish = threading.Event()

    def slow(order_id, amount):
        happened("refund")
        return may_finish.wait(120)

    worker = threading.Thread(target=desk(recorder, slow).invoke, args=(REQUEST, keyed()))
    worker.start()
    try:
        eventually(lambda: count("refund"))
        assert aro_json("status", "--check")["running"][0]["run_key"] == "ticket-1"
        assert listed() == {"running": 1}
        assert "is running" in aro("abandon", "ticket-1", *BY, code=1)
    finally:
        may_finish.set()
        worker.join()


@pytest.mark.parametrize("pause", ["interrupt", "approval"])
def test_a_recorded_pause_is_listed_until_another_run_picks_it_up(recorder, pause):
    asking = with_body(refund, lambda order_id, amount: interrupt("Sure?"))
    tool = asking if pause == "interrupt" else guarded_tool(refund, approve=True)
    agent = support_agent(tool, checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": "t"}, "callbacks": [recorder.callback_handler()]}
    if pause == "interrupt":
        agent.invoke(REQUEST, config)
        assert len(aro_json("status", "--check")["paused"]) == 1
        agent.invoke(Command(resume="yes"), config)
    else:
        request = asked(agent, config)
        assert listed() == {"awaiting_approval": 1, "paused": 1}
        aro("approve", request, *BY)
        agent.invoke(None, config)
    assert (listed(), count("email")) == ({}, 1)


def test_commands_reach_every_project_and_carry_the_store_along():
    store = Path("a folder/it's.db").absolute()
    for project in "shop", "travel":
        asked(desk(ARORecorder(project, store=store), approve=True))
    waiting = aro_json("status", "--store", store)["awaiting_approval"]
    assert [each["project"] for each in waiting] == ["shop", "travel"]
    assert "There is no" in pasted(waiting[0]["commands"][0] + " --project travel", code=1)
    assert "more than one run" in aro("abandon", "ticket-1", "--store", store, *BY, code=1)
    pasted(waiting[1]["commands"][0])
    assert len(aro_json("status", "--store", store, "--project", "travel")["ready"]) == 1


def test_a_misspelt_project_does_not_pass_the_check(recorder):
    crashed_mid_refund(recorder)
    assert "no project 'shpo'" in aro("status", "--check", "--project", "shpo", code=1)


def test_long_lists_are_cut_and_counted(recorder):
    durable = desk(recorder, approve=True)
    requests = [asked(durable, keyed(str(n))) for n in range(3)]
    assert "and 1 more" in aro("status", "--limit", 2)
    status = aro_json("status", "--limit", 2)
    assert [each["id"] for each in status["awaiting_approval"]] == requests[:2]
    assert status["counts"]["awaiting_approval"] == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["ID", *BY], "either --executed or --not-executed"),
        (["ID", "--executed", "--not-executed", *BY], "either"),
        (["ID", "--executed"], "--by"),
        (["ID", "--executed", "--by", " "], "who decides"),
        (["ID", "--executed", "--result", "paid", *BY], "not JSON"),
        (["ID", "--executed", "--result", "[" * 100_000, *BY], "not JSON"),
        (["ID", "--executed", "--result", '"\udcff"', *BY], "not JSON"),
        (["ID", "--not-executed", "--result", "1", *BY], "only with --executed"),
        (["", "--executed", *BY], "at least 4"),
        (["zzzz\x00\udcff", "--executed", *BY], "no call"),
    ],
    ids=range(10),
)
def test_a_bad_verdict_names_its_fault_and_settles_nothing(recorder, words, cause):
    crashed_mid_refund(recorder)
    id = recorder.ledger.in_doubt()[0].id
    words = ["resolve", *(id if word == "ID" else word for word in words)]
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert (result.exit_code != 0, cause in result.stderr) == (True, True), result.output
    assert len(recorder.ledger.in_doubt()) == 1
