"""Signatures in an artifact: other people's code can check them, and a worker cannot fake them."""

import json
from base64 import b64decode
from hashlib import sha256

import jsonschema
import pytest
import rfc8785

from langchain_aro import verify_artifact
from langchain_aro.values.table import ValueTable
from tests.approvals.finance import KEYS, approvers
from tests.artifact.runs import Run
from tests.support import ROOT


@pytest.fixture
def effects(finance):
    """The `effect` events of a signed and edited refund, by action, with their values filled in."""
    finance.sign(finance.waits(order_id="Zoë 🙂", amount=600.5), edit={"amount": 550.25})
    finance.call(order_id="Zoë 🙂", amount=600.5)
    events = finance.recorder.finalize("run").events
    table = ValueTable(events)
    told = [table.inline(event["payload"]) for event in events if event["type"] == "effect"]
    return {each["action"]: each for each in told}


def test_a_signature_checks_as_the_format_says(effects):
    schema = json.loads((ROOT / "docs/artifact.schema.json").read_text())["$defs"]
    first, second = effects["approved"]["signatures"]
    for signed in first, second:
        jsonschema.validate(signed, schema["signed_decision"])
        predicate = signed["predicate"]
        digest = {"sha256": sha256(rfc8785.dumps(predicate["question"])).hexdigest()}
        statement = rfc8785.dumps(
            {
                "_type": "https://in-toto.io/Statement/v1",
                "subject": [{"name": predicate["question"]["request"], "digest": digest}],
                "predicateType": "urn:langchain-aro:decision:v1",
                "predicate": predicate,
            }
        )
        message = b"DSSEv1 28 application/vnd.in-toto+json %d %b" % (len(statement), statement)
        KEYS[predicate["by"]].public_key().verify(b64decode(signed["sig"]), message)


def everywhere(name, value):
    return lambda effects: [each.update({name: value}) for each in effects.values()]


FORGERIES = {
    "none": lambda effects: None,
    "other amount": lambda effects: effects["started"]["args"].update(amount=9000),
    "other order": lambda effects: [
        each["args"].update(order_id="B2") for each in effects.values()
    ],
    "other tool": everywhere("tool", "wire"),
    "other request": everywhere("request", "0" * 32),
    "too late": lambda effects: effects["started"].update(at="2099-01-01T00:00:00Z"),
    "one signature": lambda effects: effects["approved"]["signatures"].pop(0),
    "no signature": lambda effects: effects["approved"].pop("signatures"),
    "no approval": lambda effects: effects.pop("approved"),
    "nonsense": lambda effects: effects["approved"].update(signatures=[{"sig": 1}]),
    "other name": lambda effects: effects["approved"]["signatures"][0]["predicate"].update(
        by="cfo"
    ),
}


@pytest.mark.parametrize("forgery", [*FORGERIES, "other project"])
def test_the_holder_of_the_workers_key_cannot_stretch_an_approval(effects, forgery, tmp_path):
    FORGERIES.get(forgery, FORGERIES["none"])(effects)
    run = Run(project="bank" if forgery == "other project" else "shop")
    for told in effects.values():
        values = {n: run.value(told[n]) for n in ("args", "by", "edit", "signatures") if n in told}
        run.add("effect", **told | values)
    path = run.write(tmp_path / "forged.json")
    assert verify_artifact(path).ok
    status = verify_artifact(path, approvers=approvers()).status
    assert status == ("verified" if forgery == "none" else "unapproved")
