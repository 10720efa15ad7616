import pytest

from langchain_aro.artifact.verify import verify_artifact
from langchain_aro.artifact.withholding import null_values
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
        ("repeated", "repeated", None, None),
        ("started released", "not_executed", None, None),
        ("started", "in_doubt", None, None),
        ("started in_doubt reconciled_not_executed started observed", "done", None, None),
        ("started in_doubt asserted late_result", "done", None, None),
        ("started in_doubt asserted_not_executed late_result", "done", None, "returned"),
        ("approval_requested", "awaiting_approval", "pending", None),
        ("approval_requested approved", "approved", "approved", None),
        ("approval_requested rejected", "rejected", "rejected", None),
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
