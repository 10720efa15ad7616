from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from langchain_core.runnables import RunnableLambda

from langchain_aro import guarded_tool
from tests.support import REQUEST, happened, keyed, refund, support_agent

KEY = Ed25519PrivateKey.from_private_bytes(bytes(32))
"""Signs the runs in the recordings. The runtime that was recorded signed its ZIPs with the next."""
RUNTIME_KEY = Ed25519PrivateKey.from_private_bytes(bytes([1] * 32)).public_key()


def _echo(input):
    happened("echo")
    return input["input"]


echo = RunnableLambda(_echo, name="echo")


def ask(http, message="Refund order A1", key="key-1", path="/", **headers):
    envelope = {"message": message, "session_id": "shared", "metadata": {"job_id": "job-1"}}
    return http.post(path, json=envelope, headers={"Idempotency-Key": key, **headers})


def refund_artifact(recorder, key="ticket-1", request=REQUEST):
    agent = support_agent(guarded_tool(refund))
    recorder.wrap(agent, "support").invoke(request, keyed(key))
    return recorder.finalize(key)
