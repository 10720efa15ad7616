import json
import socket

import pytest

from langchain_aro import AROError, ARORecorder, verify_artifact
from langchain_aro.aetheris import AetherisPush
from langchain_aro.aetheris.client import ingest
from langchain_aro.store import Query
from tests.aetheris.support import echo, refund_artifact


@pytest.fixture
def artifact(recorder):
    return refund_artifact(recorder)


def test_an_artifact_is_one_message_however_it_was_saved(artifact, tmp_path):
    resaved = tmp_path / "resaved.json"
    text = json.dumps(json.loads(artifact.path.read_text()), indent=2)
    resaved.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert ingest.pack(resaved) == ingest.pack(artifact)
    verdict = ingest.judge(ingest.pack(resaved))
    assert (verdict.ok, verdict.event_count) == (True, len(artifact.events))


def test_packing_hides_no_second_reading_of_an_event(artifact):
    text = artifact.path.read_text()
    artifact.path.write_text(text.replace('"type":"effect"', '"type":"custom","type":"effect"', 1))
    with pytest.raises(AROError, match="appears twice"):
        ingest.pack(artifact)


def test_a_large_artifact_sends_its_receipt_and_says_so(artifact, monkeypatch, caplog):
    monkeypatch.setattr(ingest, "MAX_REQUEST_BYTES", 5000)
    verdict = ingest.judge(ingest.pack(artifact))
    assert (verdict.ok, verdict.checked) == (True, "receipt")
    assert verdict.execution_hash == verify_artifact(artifact.path).execution_hash
    assert "only its receipt" in caplog.text


def test_a_receipt_never_stands_in_for_changed_events(artifact, monkeypatch):
    monkeypatch.setattr(ingest, "MAX_REQUEST_BYTES", 5000)
    artifact.path.write_text(artifact.path.read_text().replace("refunded 600", "refunded 6"))
    with pytest.raises(AROError, match="not the one that was sealed"):
        ingest.pack(artifact)


@pytest.mark.parametrize("message", ["hello", "{}", "aro-receipt:", 'aro-receipt:{"header":1}'])
def test_any_other_message_gets_a_verdict_too(message):
    verdict = ingest.judge(message)
    assert (verdict.ok, verdict.status) == (False, "malformed")


def test_push_goes_on_past_a_file_that_it_cannot_send(aro):
    result = aro("push", "one.json", "two.json")
    assert (result.exit_code, result.stdout.count("not_delivered")) == (1, 2)
    assert "Cannot read" in result.stdout


def test_a_runtime_that_never_answers_holds_up_no_run():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        push = AetherisPush(f"http://user:hunter2@127.0.0.1:{silent.getsockname()[1]}")
        recorder = ARORecorder("shop", plugins=[push])
        agent = recorder.wrap(echo, "echo")
        agent.invoke({"input": "one"})
        silent.settimeout(60)
        with silent.accept()[0]:
            assert agent.invoke({"input": "two"}) == "two"
            waiting = recorder.store.claims(Query(kind="delivery"))
            push.send = lambda *_: None  # Lets the background deliveries end with the test.
    assert [claim.name for claim in waiting] == [push.name] * 2
    assert "hunter2" not in push.name
