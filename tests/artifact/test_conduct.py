from contextlib import suppress

import pytest
from langchain.agents import create_agent

from langchain_aro import ApprovalRequiredError, guarded_tool
from langchain_aro.artifact.log import check_folder
from langchain_aro.artifact.verify import verify_artifact
from langchain_aro.artifact.withholding import null_values
from tests.artifact.recorded import SCRIPT, ScriptedModel, recorder_in, refund
from tests.artifact.runs import Run


def story(actions):
    """`started:5000` is that action with another amount. Each event has a value of its own."""
    run = Run()
    for word in actions.split():
        action, _, amount = word.partition(":")
        args = run.value({"amount": int(amount or 600)})
        by = {"by": run.value("finance")} if action.startswith(("approved", "rej", "ass")) else {}
        run.add("effect", call="c1", tool="refund", action=action, args=args, **by)
    return run


@pytest.mark.parametrize(
    ("actions", "outcome", "approval", "concern"),
    [
        ("started observed repeated", "done", None, None),
        ("asserted repeated", "repeated", None, None),
        ("repeated", "repeated", None, None),
        ("started released", "not_executed", None, None),
        ("started", "in_doubt", None, None),
        ("started in_doubt reconciled_not_executed started observed", "done", None, None),
        ("started in_doubt asserted late_result", "done", None, None),
        ("started in_doubt asserted_not_executed late_result", "done", None, "returned"),
        ("approval_requested", "awaiting_approval", "pending", None),
        ("approval_requested approved", "approved", "approved", None),
        ("approval_requested rejected", "rejected", "rejected", None),
        ("approval_requested approved approval_withdrawn", "withdrawn", "withdrawn", None),
        ("approval_requested approval_withdrawn started", "in_doubt", "missing", "without its"),
        ("approval_requested approved started approval_withdrawn", "in_doubt", "matched", None),
        ("approval_requested approved started observed", "done", "matched", None),
        ("approval_requested approved started:5000 observed", "done", "mismatched", "not approved"),
        ("approval_requested started observed", "done", "missing", "without its approval"),
        ("approval_requested rejected started observed", "done", "missing", "though rejected"),
        ("approval_requested started observed approved", "done", "late", "only after"),
    ],
)
def test_outcomes_and_approvals(path, actions, outcome, approval, concern):
    report = verify_artifact(story(actions).write(path))
    (effect,) = report.conduct.effects
    assert report.ok
    assert (effect.outcome, effect.approval) == (outcome, approval)
    assert effect.args == {"amount": 5000 if ":" in actions else 600}
    assert bool(report.conduct.open) == (outcome in ("in_doubt", "awaiting_approval", "approved"))
    assert concern in report.conduct.concerns[-1] if concern else not report.conduct.concerns


def test_people_are_named(path):
    run = story("approval_requested approved started in_doubt asserted")
    (effect,) = verify_artifact(run.write(path)).conduct.effects
    assert (effect.decided_by, effect.settled_by, effect.basis) == (
        "finance",
        "finance",
        "asserted",
    )


def test_erased_arguments_are_not_said_to_match(path):
    run = story("approved started:5000 observed")
    run.write(path, list(null_values(run.lines, range(9))))
    (effect,) = verify_artifact(path).conduct.effects
    assert (effect.approval, effect.args, effect.concerns) == ("approved", "[ERASED]", [])


def test_real_runs_that_wait_pay_and_ask_again(tmp_path):
    recorder = recorder_in(tmp_path)
    tool = guarded_tool(refund, key="refund:{order_id}", approve=True, recorder=recorder)
    agent = recorder.wrap(create_agent(ScriptedModel(script=SCRIPT[1:2]), [tool]), name="support")

    def conduct(key):
        with suppress(ApprovalRequiredError):
            agent.invoke({"messages": ["refund me"]}, {"configurable": {"run_key": key}})
        found = verify_artifact(recorder.finalize(key).path).conduct
        (effect,) = found.effects
        assert not found.concerns
        return effect.outcome, effect.approval, effect.attempts, len(found.open)

    assert conduct("first") == conduct("first") == ("awaiting_approval", "pending", 0, 1)
    recorder.ledger.approve(recorder.ledger.awaiting_approval()[0].id, by="finance")
    assert conduct("first") == ("done", "matched", 1, 0)
    assert conduct("second") == ("repeated", None, 0, 0)
    assert check_folder(tmp_path / "artifacts").ok
