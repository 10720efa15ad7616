"""Masking in both directions: the corpus, `reveal=`, and what an approver must be able to see."""

import json
import threading
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda
from pydantic import SecretStr

from langchain_aro import ApprovalRequiredError, ARORecorder, UsageError, guarded_tool
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.redact import Redactor, scrub
from tests.values.corpus import Parts, false_alarms, held_out, missed, rate, tuned

RANDOM = Parts(0).alnum()
DEFAULTS = {"token": "", "api_key": "", "iban": "", "command": ""}


@pytest.mark.parametrize("part", [tuned, held_out])
def test_the_manual_states_the_measured_rates(part):
    manual = " ".join((Path(__file__).parents[2] / "docs/recording.md").read_text().split())
    assert f"{rate(part.SECRETS, missed):.1%} of {len(part.SECRETS)}" in manual
    assert f"{rate(part.ORDINARY, false_alarms):.1%} of {len(part.ORDINARY)}" in manual


def artifact_of(recorder, value):
    RunnableLambda(lambda given: given).invoke(value, {"callbacks": [recorder.callback_handler()]})
    return recorder.finalize().path.read_text()


def test_a_secret_in_a_command_or_a_pair_reaches_no_artifact(recorder):
    argv = ["deploy", "--env", "prod", "--token", RANDOM, "--force"]
    value = [argv, argv, [["X-Api-Key", RANDOM]], {"name": "DB_PASSWORD", "value": RANDOM}]
    shown = artifact_of(recorder, [value, json.dumps(value, indent=2), " ".join(argv)])
    assert RANDOM not in shown
    assert "--force" in shown
    assert argv[4] == RANDOM


@pytest.mark.parametrize(
    "argv",
    [
        [b"deploy", b"--password", b"482915"],
        [Path("bin/deploy"), "--password", "482915"],
        ["deploy", "--password", 482915],
        ["deploy", "--password=a b&482915"],
    ],
)
def test_arguments_need_not_be_texts(argv):
    encoder = Encoder(Redactor())
    shown = repr(restore(encoder.encode(argv), lossy=True))
    assert ("482915" in shown, "deploy" in shown) == (False, True)


def test_a_revealed_name_is_shown_in_every_spelling_and_place():
    value = {
        "shareToken": RANDOM,
        "argv": ["--share-token", RANDOM],
        "url": f"?share_token={RANDOM}",
    }
    value = [value, json.dumps(value), {"name": "SHARE_TOKEN", "value": RANDOM}]
    assert RANDOM not in artifact_of(ARORecorder("shop"), value)
    assert "REDACTED" not in artifact_of(ARORecorder("shop", reveal="share_token"), value)


@pytest.mark.parametrize(
    "value", [{"token": f"sk-{RANDOM}"}, {"token": SecretStr(RANDOM)}, {"api_token": RANDOM}]
)
def test_reveal_uncovers_nothing_else(value):
    assert RANDOM not in artifact_of(ARORecorder("shop", reveal=["token"]), value)


@pytest.mark.parametrize("reveal", [True, [""], [1], b"token", "^.*_token"])
def test_reveal_takes_only_names(reveal):
    with pytest.raises(UsageError, match="reveal="):
        ARORecorder("shop", reveal=reveal)


def ask(recorder, arguments, **options):
    def act(token: str = "", api_key: str = "", iban: str = "", command: str = "") -> str:
        raise AssertionError("it ran with no approval")

    tool = guarded_tool(act, approve=True, scope="project", recorder=recorder, **options)
    tool.invoke(arguments)


@pytest.mark.parametrize(
    ("arguments", "seen"),
    [
        ({"token": "WBTC"}, {"token": "WBTC"}),
        ({"token": "WBTC", "api_key": RANDOM}, {"token": "WBTC", "api_key": "[REDACTED]"}),
        ({"command": f"deploy --password {RANDOM}"}, {"command": "deploy --password [REDACTED]"}),
    ],
)
def test_an_approver_sees_all_but_credentials(recorder, arguments, seen):
    with pytest.raises(ApprovalRequiredError):
        ask(recorder, arguments)
    assert [call.args for call in recorder.ledger.awaiting_approval()] == [DEFAULTS | seen]


@pytest.mark.parametrize(
    "arguments",
    [{"token": RANDOM}, {"iban": "DE89 3704"}, {"command": 'deploy --password "x$(drop all)"'}],
)
def test_nobody_is_asked_about_what_they_cannot_see(arguments):
    recorder, (name,) = ARORecorder("shop", redact="iban"), arguments
    with pytest.raises(UsageError, match=rf"in {name}\..*reveal=.*approve_without="):
        ask(recorder, arguments)
    assert recorder.ledger.awaiting_approval() == []
    with pytest.raises(ApprovalRequiredError):
        ask(recorder, arguments, approve_without=name)
    assert "[REDACTED]" in recorder.ledger.awaiting_approval()[0].args[name]


def test_a_revealed_argument_is_shown_to_the_approver():
    recorder = ARORecorder("shop", reveal="token")
    with pytest.raises(ApprovalRequiredError):
        ask(recorder, {"token": RANDOM})
    assert recorder.ledger.awaiting_approval()[0].args == DEFAULTS | {"token": RANDOM}


def test_approve_without_names_real_arguments(recorder):
    with pytest.raises(UsageError, match="approve_without names"):
        ask(recorder, {}, approve_without=["ibn"])


def test_threads_scan_at_the_same_time():
    text, shown = f"é {'filler ' * 2000} password={RANDOM} " * 20, []
    threads = [
        threading.Thread(target=lambda: shown.extend(scrub(text) for _ in range(20)))
        for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert shown == [text.replace(RANDOM, "[REDACTED]")] * 80
