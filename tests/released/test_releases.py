"""What each release stored still opens whole, and its runs carry on."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from langgraph.types import Command

from langchain_aro import ARORecorder, ConflictError, guarded_tool, replay, verify_artifact
from langchain_aro.cli import main as aro
from tests.released import shop
from tests.support import REQUEST, count, keyed, refund

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def old(request):
    shutil.copytree(request.param, ".", dirs_exist_ok=True)
    return ARORecorder("shop", store="aro.db")


def test_there_is_a_release():
    assert RELEASES


def test_artifacts_and_the_log_verify_with_the_stored_keys(old):
    reports = [verify_artifact(path) for path in Path("artifacts").iterdir()]
    assert [report.status for report in reports] == ["verified"] * 7
    assert sum(bool(report.withheld) for report in reports) == 3
    checked = CliRunner().invoke(aro, ["log", "verify", "--store", "aro.db", "--head", "head.json"])
    assert checked.exit_code == 0, checked.output


def test_what_was_done_is_not_done_again(old):
    assert shop.echo(old).invoke(shop.VALUES, keyed("values")) == shop.VALUES
    assert replay(shop.support(old), old.finalize("completed").path).ok
    guarded = guarded_tool(refund, key="refund:{order_id}", recorder=old)
    assert guarded.invoke({"order_id": "A1", "amount": 600}) == "refunded 600 on A1"
    assert count("refund") == 0
    with pytest.raises(ConflictError, match="erased"):
        shop.echo(old).invoke("private", keyed("erased"))


def test_open_runs_carry_on(old):
    old.ledger.resolve(old.ledger.in_doubt()[0].id, by="on-call", executed=True, result="paid")
    old.ledger.approve(old.ledger.awaiting_approval()[0].id, by="finance")
    for key in "crashed", "awaiting":
        shop.support(old, approve=True).invoke(REQUEST, keyed(key))
        assert verify_artifact(old.finalize(key).path).run_status == "completed"
    assert [count(name) for name in ("look_up", "refund", "email")] == [0, 1, 2]
    output = shop.questions(old).invoke(Command(resume="second"), keyed("asking"))
    assert output == {"log": ["first", "second"]}
