"""The crash tester itself: it must catch each way in which an agent can be unsafe."""

import os
import re
import time
from importlib.metadata import EntryPoint
from pathlib import Path

import psutil
import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import NotExecuted, UsageError, guarded_tool, idempotency_key, plugins, step
from langchain_aro.testing import crash_test, effect
from tests.agents import did, model, refund
from tests.support import count, happened


def crashed(body, safe_to_repeat=(), **options):
    def build(recorder):
        return recorder.wrap(RunnableLambda(body), "agent", safe_to_repeat=safe_to_repeat)

    return crash_test(build, "A1", **{"workers": 2, "timeout": 600} | options)


def faults(report):
    return {fault.kind for fault in report.faults}


def is_resumed():
    happened("attempt")
    return count("attempt") > 1


def test_a_safe_agent_is_killed_on_both_sides_of_each_commit():
    report = crashed(refund.invoke, workers=1)

    commits = ["the run starts", "refund starts", "refund has finished", "the run has completed"]
    assert [(*trial.boundary, trial.commit) for trial in report.trials] == [
        (number, side, commit)
        for number, commit in enumerate(commits, 1)
        for side in ("before", "after")
    ]
    assert report
    assert str(report) == (
        "Safe after all 8 kills.\n\n"
        "note doubt: the run paused until it was told that refund had not run\n"
        "  killed after commit 2 (refund starts)\n\n"
        "note doubt: the run paused until it was told that refund had run\n"
        "  killed before commit 3 (refund has finished)"
    )
    assert list(Path().iterdir()) == []


def test_an_effect_in_plain_code_is_caught():
    report = crashed(lambda order: (effect("text the customer"), refund.invoke(order)))

    assert not report
    assert str(report).startswith(
        "UNSAFE after 5 of 8 kills.\n\n"
        "FAULT repeated effect: text the customer: 2 in all, against 1 with no crash\n"
        "  killed before commit 2 (refund starts)\n"
    )


def test_a_tool_that_is_wrongly_called_safe_to_repeat_is_caught():
    report = crashed(refund.invoke, safe_to_repeat=["refund"])

    assert [(f.kind, f.detail.partition(": 2")[0]) for f in report.findings] == [
        ("repeated effect", "refund A1"),
        ("safe repeat", 'refund("order_id": "A1")'),
    ]


@tool
def pay(order_id: str) -> str:
    """A tool that tells the crash test nothing."""
    happened("pay")
    return "paid"


def truthful(order_id):
    if not count("pay"):
        raise NotExecuted
    return "paid"


def forgetful(order_id):
    raise NotExecuted


@pytest.mark.parametrize(
    ("reconcile", "expected"),
    [(truthful, []), (forgetful, ["repeated effect"]), (lambda order_id: "paid", ["lost effect"])],
)
def test_reconcile_is_held_to_what_really_happened(reconcile, expected):
    report = crashed(guarded_tool(pay, reconcile=reconcile, settle=0).invoke)

    assert [finding.kind for finding in report.findings] == expected


def test_a_resend_that_the_provider_dedupes_is_no_fault():
    @guarded_tool(provider_dedupes_for=60)
    def charge(order_id: str) -> str:
        if not count(idempotency_key()):
            happened(idempotency_key())
            effect("charge")
        return "charged"

    assert [finding.kind for finding in crashed(charge.invoke).findings] == ["safe repeat"]


def test_an_effect_that_changes_is_a_divergence():
    send = step(lambda text: "sent", name="send")
    report = crashed(lambda _: send("new" if is_resumed() else "old"))

    assert "divergence" in faults(report)
    assert re.search(r'- +"text": "old"\n +\+ +"text": "new"', str(report))


def test_a_prompt_that_plain_code_changes_is_caught():
    report = crashed(lambda _: model("Hi").invoke("new" if is_resumed() else "old").text)

    assert faults(report) == {"repeated model call"}


def test_a_model_call_that_a_resume_adds_is_caught():
    report = crashed(lambda _: model("Hi").batch(["a"] * (1 + is_resumed()))[0].text)

    assert faults(report) == {"repeated model call"}


def test_a_different_output_is_shown():
    report = crashed(lambda _: {"resumed": is_resumed(), "note": "\x1b[2J"})

    assert faults(report) == {"different output"}
    assert '-  "resumed": false\n    +  "resumed": true' in str(report)


def test_a_tool_cut_in_the_middle_is_left_in_doubt():
    @tool
    def outer(order_id: str) -> str:
        """Commits while it runs."""
        did("outer")
        return model("Hi").invoke(order_id).text

    report = crashed(outer.invoke)

    assert report.ok
    assert "open doubt" in {finding.kind for finding in report.findings}


@pytest.mark.parametrize(
    ("trouble", "told"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: os._exit(3), "exited by itself")],
)
def test_a_resume_that_fails_is_an_error(trouble, told):
    report = crashed(lambda _: is_resumed() and trouble())

    assert faults(report) == {"error"}
    assert told in str(report)


def test_no_run_reaches_an_installed_plugin(monkeypatch):
    entry = EntryPoint("archive", "a_plugin_that_cannot_load", plugins.GROUP)
    monkeypatch.setattr(plugins, "installed", lambda: (entry,))

    assert crashed(str).ok


def test_an_agent_that_hangs_is_ended():
    before = psutil.Process().children(recursive=True)

    with pytest.raises(UsageError, match=r"did not end within 0\.5 s"):
        crashed(lambda _: time.sleep(600), timeout=0.5)

    assert psutil.Process().children(recursive=True) == before


async def test_it_runs_an_async_agent_from_an_async_test():
    async def build(recorder):
        return recorder.wrap(RunnableLambda(refund.ainvoke), "agent")

    assert len(crash_test(build, "A1").trials) == 8


@pytest.mark.parametrize(
    ("build", "told"),
    [
        (refund, "build is a function"),
        (lambda recorder: refund, "wrote no journal"),
        (lambda recorder: recorder.wrap(RunnableLambda(int), "a"), "no crash: ValueError"),
        (lambda r: r.wrap(RunnableLambda(lambda _: os.getpid()), "a"), "Two runs with no crash"),
    ],
)
def test_an_agent_that_cannot_be_tested_is_refused(build, told):
    with pytest.raises(UsageError, match=told):
        crash_test(build, "A1")
