"""New runs have the newest format, and a run that was sealed in an older one keeps it."""

import shutil

from langchain_aro import ARORecorder, verify_artifact
from langchain_aro.artifact.log import check_folder
from tests.released import shop
from tests.support import REQUEST, ROOT, keyed


def test_a_resumed_run_keeps_its_version_and_extends_its_old_seal():
    shutil.copytree(ROOT / "tests/released/1.0.0", ".", dirs_exist_ok=True)
    recorder = ARORecorder("shop", store="aro.db")
    recorder.ledger.approve(recorder.ledger.awaiting_approval()[0].id, by="finance")
    versions = {}
    for key in "awaiting", "new":
        shop.support(recorder, approve=key == "awaiting").invoke(REQUEST, keyed(key))
        versions[key] = verify_artifact(recorder.finalize(key).path).version
    assert versions == {"awaiting": "1.0.0", "new": "1.1.0"}
    assert {finding.kind for finding in check_folder("artifacts").findings} <= {"removed"}
