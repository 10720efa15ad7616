"""A refund that two of three people must sign, and the ways to write to its store by hand."""

import time
from contextlib import suppress

import msgspec
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from langchain_core.runnables import RunnableLambda

from langchain_aro import (
    ApprovalRequiredError,
    Approvers,
    ARORecorder,
    InDoubtError,
    guarded_tool,
    verify_artifact,
)
from langchain_aro.store import ANY, Batch, Kind, Put, Query
from langchain_aro.store.sqlite import SQLiteStore
from tests.support import happened, keyed, refund, with_body

PEOPLE = "controller", "treasurer", "cfo"
KEYS = {name: Ed25519PrivateKey.generate() for name in (*PEOPLE, "console", "intruder")}
ORDER = {"order_id": "A1", "amount": 600}
DAY = 24 * 60 * 60


def approvers(quorum=2):
    people = {name: KEYS[name].public_key() for name in PEOPLE}
    return Approvers(people, quorum=quorum, services={"console": KEYS["console"].public_key()})


def paid():
    with suppress(FileNotFoundError), open("happened.log") as log:
        return [line.split(" ", 1)[1].strip() for line in log if line.startswith("paid ")]
    return []


class StoreWithClock(SQLiteStore):
    ahead = 0.0

    def now(self):
        return time.time() + self.ahead


class Finance:
    """Put exceptions in `mishaps` to have the next refunds raise them after paying."""

    def __init__(self, store=None, **options):
        self.recorder = ARORecorder("shop", store=store or StoreWithClock("store.db"))
        self.ledger, self.store, self.mishaps = self.recorder.ledger, self.recorder.store, []
        self.configure(**options)

    def configure(self, **options):
        def pay(order_id, amount):
            happened(f"paid {amount:g} on {order_id}")
            if self.mishaps:
                raise self.mishaps.pop()
            return f"refunded {amount:g} on {order_id}"

        usual = {"key": "{order_id}", "approve": lambda amount: amount > 500}
        options = usual | {"approvers": approvers()} | options
        self.tool = guarded_tool(with_body(refund, pay), recorder=self.recorder, **options)
        self.desk = self.recorder.wrap(RunnableLambda(self.tool.invoke), "desk")

    def call(self, run="run", metadata=None, **args):
        return self.desk.invoke(ORDER | args, keyed(run) | {"metadata": metadata or {}})

    def waits(self, *args, **kwargs):
        with pytest.raises(ApprovalRequiredError) as raised:
            self.call(*args, **kwargs)
        return raised.value.call_id

    def sign(self, request, *names, **options):
        for name in names or PEOPLE[:2]:
            assert self.ledger.approve(request, by=name, key=KEYS[name], **options)

    def doubt(self, **args):
        """An approved call that timed out."""
        if (ORDER | args)["amount"] > 500:
            self.sign(self.waits(**args))
        self.mishaps.append(TimeoutError())
        with suppress(TimeoutError, InDoubtError):
            self.call(**args)
        return self.ledger.in_doubt()[0].id

    def settle(self, doubt, *names, **options):
        for name in names or PEOPLE[:2]:
            assert self.ledger.resolve(doubt, by=name, key=KEYS[name], **options)

    def report(self, run="run", **requirements):
        return verify_artifact(self.recorder.finalize(run).path, **requirements)

    def put(self, claim):
        assert self.store.commit(Batch(puts=[Put(claim, ANY)])) is None

    def rewrite(self, claim_id, state=None, change=lambda record: None):
        claim = self.store.claim(claim_id.partition(".")[0])
        record = msgspec.json.decode(claim.data)
        change(record)
        self.put(claim._replace(state=state or claim.state, data=msgspec.json.encode(record)))

    def forget_calls(self):
        calls = self.store.claims(Query(kind=Kind.CALL))
        self.store.commit(Batch(delete_claims=[(claim.id, ANY) for claim in calls]))
