"""The archive, on a real S3-compatible server."""

import json
import os
import subprocess
import sys
import uuid
from pathlib import Path

import pytest
from click.testing import CliRunner
from langchain_aro_s3 import S3Archive, open_artifact
from langchain_aro_s3.bucket import new_client
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder, UsageError, verify_artifact
from langchain_aro.artifact.seal import statement_of
from langchain_aro.cli import main
from tests.store.fixtures import server
from tests.store.proxy import Proxy
from tests.store.servers import PASSWORD, MinIO, free_port
from tests.support import die, keyed, killed

CARD = "card-of-customer-7"


@pytest.fixture(scope="module")
def minio():
    with server(MinIO) as running:
        yield running


@pytest.fixture(autouse=True)
def settings(monkeypatch):
    """No test sees the user's own AWS settings, or any host but this one."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    for name, value in {
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": PASSWORD,
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{free_port()}",
        "NO_PROXY": "127.0.0.1",
        "no_proxy": "127.0.0.1",
    }.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def s3(minio, settings, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", minio.endpoint)
    return new_client()


@pytest.fixture
def bucket(s3, monkeypatch):
    name = uuid.uuid4().hex
    s3.create_bucket(Bucket=name, ObjectLockEnabledForBucket=True)
    monkeypatch.setenv("ARO_S3_URL", f"s3://{name}/agents/")
    return name


def run(recorder, work=str):
    config = {**keyed(), "metadata": {"customer": "7"}}
    recorder.wrap(RunnableLambda(work), "echo").invoke(CARD, config)
    return recorder.finalize("ticket-1")


def aro(*words, code=0):
    result = CliRunner().invoke(main, words)
    assert result.exit_code == code, result.output
    return result.output


def versions(s3, bucket):
    """Their contents, newest first."""
    return [
        s3.get_object(Bucket=bucket, Key=each["Key"], VersionId=each["VersionId"])["Body"].read()
        for each in s3.list_object_versions(Bucket=bucket).get("Versions", [])
    ]


def test_a_sealed_run_is_archived_and_verified_in_place(s3, bucket):
    recorder = ARORecorder("shop")
    artifact = run(recorder)
    assert recorder.flush()
    assert versions(s3, bucket) == [artifact.path.read_bytes()]
    key = f"agents/shop/{artifact.run_id}.json"
    assert ": verified" in aro("verify", f"s3://{bucket}/{key}")
    with open_artifact(f"s3://{bucket}/{key}") as stream:
        assert verify_artifact(stream).ok

    s3.put_object(Bucket=bucket, Key=key, Body=artifact.path.read_text().replace(CARD, "other"))
    assert ": tampered" in aro("verify", f"s3://{bucket}/{key}", code=1)
    words = "verify", "--json", f"s3://{bucket}/missing.json", str(artifact.path)
    missing, local = json.loads(aro(*words, code=1))
    assert "NoSuchKey" in missing["errors"][0]
    assert local["ok"]

    aro("export", artifact.run_id, "-o", "evidence.zip")
    s3.upload_file("evidence.zip", bucket, "evidence.zip")
    assert ": verified" in aro("verify", f"s3://{bucket}/evidence.zip")


def test_an_unreachable_bucket_is_no_verdict_on_the_artifact():
    report = json.loads(aro("verify", "--json", "s3://audit/run.json", code=1))
    assert (report["ok"], report["status"]) == (False, "not_fetched")
    assert "Could not connect" in report["errors"][0]


def test_a_short_script_archives_its_run(s3, bucket):
    code = """
from langchain_aro import ARORecorder
from langchain_aro.ledger import delivery
from langchain_core.runnables import RunnableLambda
delivery._WAIT_AT_EXIT = 300  # for a busy machine
ARORecorder("shop").wrap(RunnableLambda(str), "echo").invoke(1)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
    assert len(versions(s3, bucket)) == 1


def test_an_outage_and_a_crash_lose_nothing(minio, s3, bucket):
    def work():
        recorder = ARORecorder("shop")
        run(recorder)
        assert not recorder.flush(0.5)
        die()

    minio.stop()
    try:
        killed(work)
        assert f"has not reached s3://{bucket}/agents" in aro("store", "send", code=1)
    finally:
        minio.start()
    assert aro("store", "send") == "1 sent, 0 left\n"
    assert versions(s3, bucket) == [Path("artifacts/run.json").read_bytes()]


def answer(status, code):
    body = f"<Error><Code>{code}</Code></Error>"
    return f"HTTP/1.1 {status} X\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


@pytest.mark.parametrize(
    ("fault", "marker"),
    [
        ("applied", CARD.encode()),
        ("lost", b"PUT "),
        (answer(409, "ConditionalRequestConflict"), b"PUT "),
    ],
    ids=["reply lost", "request lost", "409"],
)
def test_a_write_that_goes_wrong_leaves_one_copy(minio, s3, bucket, monkeypatch, fault, marker):
    target = os.environ["ARO_S3_URL"]
    monkeypatch.delenv("ARO_S3_URL")
    recorder = ARORecorder("shop")
    artifact = run(recorder)
    with Proxy(minio.port) as proxy:
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{proxy.port}")
        proxy.arm(fault, marker)
        S3Archive(target).send(artifact.path, statement_of(recorder.ledger.seal_of("ticket-1")))
        assert proxy.fault is None
    assert versions(s3, bucket) == [artifact.path.read_bytes()]


def test_a_resumed_run_replaces_its_copy_and_a_late_send_does_not_undo_that(s3, bucket):
    recorder = ARORecorder("shop")
    with pytest.raises(ZeroDivisionError):
        run(recorder, lambda _: 1 / 0)
    failed = recorder.finalize("ticket-1").path.rename("failed.json")
    statement = statement_of(recorder.ledger.seal_of("ticket-1"))
    assert recorder.flush()
    completed = run(recorder).path
    assert recorder.flush()
    S3Archive(os.environ["ARO_S3_URL"]).send(failed, statement)
    assert versions(s3, bucket) == [completed.read_bytes(), failed.read_bytes()]


ERASE = "erase", "--label", "customer=7", "--by", "privacy", "--yes"


@pytest.mark.parametrize("versioned", [True, False])
def test_erasure_replaces_the_copy_and_removes_older_versions(s3, bucket, monkeypatch, versioned):
    if not versioned:
        s3.create_bucket(Bucket=(bucket := uuid.uuid4().hex))
        monkeypatch.setenv("ARO_S3_URL", f"s3://{bucket}/agents")
    recorder = ARORecorder("shop")
    run_id = run(recorder).run_id
    assert recorder.flush()
    aro(*ERASE)
    (copy,) = versions(s3, bucket)
    assert CARD.encode() not in copy
    assert ": verified" in aro("verify", f"s3://{bucket}/agents/shop/{run_id}.json")


def test_erasure_lists_what_object_lock_keeps_and_it_goes_when_the_lock_ends(
    s3, bucket, monkeypatch
):
    monkeypatch.setenv("ARO_S3_LOCK_DAYS", "30")
    recorder = ARORecorder("shop")
    key = f"agents/shop/{run(recorder).run_id}.json"
    assert recorder.flush()
    locked = s3.head_object(Bucket=bucket, Key=key)
    assert locked["ObjectLockMode"] == "GOVERNANCE"
    assert 29 <= (locked["ObjectLockRetainUntilDate"] - locked["LastModified"]).days <= 30
    address = f"s3://{bucket}/{key}?versionId={locked['VersionId']}"

    assert address in CliRunner().invoke(main, ERASE).output
    assert address in aro("store", "send", code=1)
    assert ": verified" in aro("verify", address)
    assert [CARD.encode() in copy for copy in versions(s3, bucket)] == [False, True]

    lift = {"Retention": {}, "BypassGovernanceRetention": True}
    s3.put_object_retention(Bucket=bucket, Key=key, VersionId=locked["VersionId"], **lift)
    aro("store", "send")
    assert [CARD.encode() in copy for copy in versions(s3, bucket)] == [False]


def test_erasure_without_the_bucket_set_up_lists_it_and_is_sent_later(s3, bucket, monkeypatch):
    def work():
        recorder = ARORecorder("shop")
        run(recorder)
        assert recorder.flush()
        die()

    killed(work)
    with monkeypatch.context() as unset:
        unset.delenv("ARO_S3_URL")
        assert f"s3://{bucket}/agents" in aro(*ERASE, code=1)
    aro("store", "send")
    assert [CARD.encode() in copy for copy in versions(s3, bucket)] == [False]


@pytest.mark.parametrize(
    "wrong",
    [
        {"URL": "audit/agents"},
        {"URL": "s3://key:hunter3@audit"},
        {"LOCK_DAYS": "a year"},
        {"LOCK_DAYS": "0"},
        {"LOCK_MODE": "COMPLIANCE"},
        {"LOCK_DAYS": "1", "LOCK_MODE": "forever"},
    ],
    ids=str,
)
def test_a_wrong_setting_is_refused_before_any_run(monkeypatch, wrong):
    for name, value in {"URL": "s3://audit", **wrong}.items():
        monkeypatch.setenv(f"ARO_S3_{name}", value)
    with pytest.raises(UsageError, match=r"(?i)s3|lock") as refusal:
        ARORecorder("shop")
    assert "hunter3" not in str(refusal.value)
