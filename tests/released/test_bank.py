"""What a release stored with encryption, budgets and signed approvals still holds."""

import shutil
from pathlib import Path

import pytest

from langchain_aro import replay, verify_artifact
from tests.released import bank
from tests.support import count

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*/bank"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.parent.name)
def old(request):
    shutil.copytree(request.param, ".", dirs_exist_ok=True)
    return bank.open_recorder()


def test_there_is_a_release():
    assert RELEASES


def test_an_approved_run_waits_for_its_switch_and_then_pays_what_was_signed(old):
    bank.desk(old).recover()
    assert (count("refund"), old.ledger.budgets()[0].left) == (0, 700)
    old.ledger.enable("refund", by="on-call")
    (recovery,) = bank.desk(old).recover()
    assert recovery.output == ("refunded 600 on B2", bank.TOKEN)
    assert (count("refund"), old.ledger.budgets()[0].left) == (1, 100)
    assert verify_artifact(old.finalize("B2").path).ok


def test_a_run_has_the_history_that_an_earlier_run_stored(old):
    report = replay(bank.chat(old), old.finalize("second").path)
    words = [message.text.split()[0] for message in report.output["messages"]]
    assert (words, count("model")) == (["first", "Hello.", "second", "Goodbye."], 0)
