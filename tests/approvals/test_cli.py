"""Signing, checking and showing approvals from a shell, with key files as people have them."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import serialization as formats

from langchain_aro import Approvers
from tests.approvals.finance import KEYS, Finance, paid
from tests.cli.helpers import ARO, aro, aro_json

AUDITOR = "--approver", "controller=controller.pub", "--approver", "treasurer=treasurer.pub"


@pytest.fixture
def finance():
    """The controller has a key from `aro keys create`, and the treasurer an OpenSSH one."""
    aro("keys", "create", "controller")
    key, ssh = KEYS["treasurer"], formats.PrivateFormat.OpenSSH
    private = key.private_bytes(formats.Encoding.PEM, ssh, formats.NoEncryption())
    public = key.public_key().public_bytes(formats.Encoding.OpenSSH, formats.PublicFormat.OpenSSH)
    Path("treasurer").write_bytes(private.replace(b"\n", b"\r\n"))
    Path("treasurer.pub").write_bytes(b"\xef\xbb\xbf" + public + b" treasurer@example.com\r\n")
    people = {"controller": "controller.pub", "treasurer": Path("treasurer.pub")}
    return Finance(".aro", approvers=Approvers(people, quorum=2))


def both(*words):
    keys = {"controller": "controller", "treasurer": "treasurer"}
    return [aro(*words, "--by", name, "--key", key) for name, key in keys.items()]


def test_approve_with_an_edit_and_verify(finance):
    request = finance.waits(metadata={"requested_by": "<b>clerk</b>"})
    assert "must be signed" in aro("approve", request, "--by", "controller", code=1)
    assert "empty" in aro("approve", request, "--by", "controller", "--key", "", code=2)
    first, second = both("approve", request[:12], "--edit", "amount=400", "--edit", "order_id=7")
    assert '{"order_id": "A1", "amount": 600.0}' in first
    assert ("waits for more" in first, "is approved with" in second) == (True, True)
    finance.call()
    assert paid() == ["400 on 7"]

    path = finance.recorder.finalize("run").path
    assert aro("verify", path).count("(key not checked)") == 2
    assert aro("verify", path, *AUDITOR).count("(checked)") == 2
    assert aro_json("verify", path, *AUDITOR[:2], code=1)["status"] == "unapproved"
    assert "controller, treasurer" in aro("effects", "artifacts", "--verify", *AUDITOR)
    page = aro("report", path, "-o", "-", *AUDITOR)
    assert (page.count("signature checked"), "<b>clerk" in page.split("</html>")[0]) == (2, False)


@pytest.mark.parametrize(("reply", "signed"), [("y", ["treasurer"]), ("n", [])])
def test_a_terminal_asks_for_the_passphrase_and_for_confirmation(finance, reply, signed):
    locked = formats.BestAvailableEncryption(b"open sesame")
    key = KEYS["treasurer"].private_bytes(formats.Encoding.PEM, formats.PrivateFormat.PKCS8, locked)
    Path("locked").write_bytes(key)
    request, (ours, theirs) = finance.waits(), os.openpty()
    command = [ARO, "approve", request, "--by", "treasurer", "--key", "locked"]
    ends = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with (
        subprocess.Popen(command, start_new_session=True, **ends),
        open(ours, "r+b", 0) as terminal,
    ):
        os.close(theirs)
        shown = b""
        for prompt, typed in (b"Passphrase:", "open sesame"), (b"Sign this as approved?", reply):
            while prompt not in shown:
                shown += terminal.read(1000)
            terminal.write(typed.encode() + b"\n")
        with suppress(OSError):  # until it has exited
            while terminal.read(1000):
                pass
    assert b'"amount": 600.0' in shown
    assert [each.by for each in finance.ledger.request(request).decisions] == signed


def test_settle_a_doubt(finance):
    doubt = finance.doubt(amount=5)
    assert "is resolved" in both("resolve", doubt, "--executed", "--result", '"found"')[1]
    assert finance.call(amount=5) == "found"
    aro("verify", finance.recorder.finalize("run").path, *AUDITOR)


def test_status_shows_what_an_approver_needs(finance):
    aro("reject", finance.waits(), "--by", "cfo", "--note", "Too much")
    request = finance.waits("later", metadata={"requested_by": "clerk", "customer": "c7"})
    aro("approve", request, "--by", "controller", "--key", "controller")
    shown = aro("status")
    for fact in "requested by clerk", "customer=c7", "rejected by cfo: Too much", "--key":
        assert fact in shown
    (listed,) = aro_json("status")["awaiting_approval"]
    assert (listed["quorum"], listed["decisions"][0]["by"]) == (2, "controller")
