"""Recorders that are made one for each request share what is costly, and nothing else."""

import os
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from langchain_core.runnables import RunnableLambda

from langchain_aro import ARORecorder, hookimpl, verify_artifact
from langchain_aro.artifact.signing.keyring import write_private_key
from langchain_aro.errors import StoreError
from langchain_aro.process.background import Ticker


def request(text="hello", **options):
    recorder = ARORecorder("shop", **{"store": "data/aro.db", **options})
    recorder.wrap(RunnableLambda(str.upper), "echo").invoke(text)
    return recorder


def seals_on_disk(path="data/aro.db"):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT count(*) FROM seals").fetchone()[0]


def test_requests_share_one_connection_and_one_may_close_it(monkeypatch):
    first, opened, connect = request(), [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: opened.append(a) or connect(*a, **k))
    others = [request() for _ in range(5)]
    assert len(opened) <= 1  # the reader, if a read met a write
    first.store.close()
    assert all(verify_artifact(each.finalize().path).ok for each in others)
    assert seals_on_disk() == 6


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_new_recorder_writes_to_the_file_that_is_there_now(is_replaced):
    recorders = [request(), request(), request()]
    shutil.rmtree("data")
    if is_replaced:
        request(store="backup/aro.db").store.close()
        os.rename("backup", "data")
    recorders.append(request())
    assert seals_on_disk() == 1 + is_replaced


def test_a_new_recorder_refuses_a_store_that_a_newer_release_has_upgraded():
    first = request()
    with closing(sqlite3.connect(str(first.store))) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(StoreError, match="schema version 99"):
        request()


def test_a_key_that_is_replaced_signs_the_next_request():
    for key in Ed25519PrivateKey.generate(), Ed25519PrivateKey.generate():
        write_private_key("key.pem", key, replace=True)
        path = request(signing_key="key.pem").finalize().path
        assert verify_artifact(path, trusted_keys=[key.public_key()]).ok


def test_a_plugin_of_one_recorder_reaches_no_other():
    class Hider:
        @hookimpl
        def aro_redact(self, key, value):
            return "hidden" if value == "hello" else None

    recorders = request(), request(plugins=[Hider()]), request()
    shown = ['"hello"' in each.finalize().path.read_text() for each in recorders]
    assert shown == [True, False, True]


def test_a_ticker_gets_a_thread_only_if_its_work_lasts():
    brief, lasting = threading.Event(), threading.Event()
    Ticker("brief", 0.001, brief.set, lambda: False).wake()
    Ticker("lasting", 0.1, lasting.set, lambda: not lasting.is_set()).wake()
    assert lasting.wait(30)
    assert not brief.is_set()
