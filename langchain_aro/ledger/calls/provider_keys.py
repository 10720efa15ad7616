"""Which idempotency key each try of a call hands to its provider.

A provider replays its first answer to a key, refusals too. So a key is kept while a try under it
may have had its effect, and replaced once every such try is known to have had none.
"""

from hashlib import sha256

import msgspec

from langchain_aro.ledger.leases import token
from langchain_aro.ledger.records import Call, StoredCall, changed
from langchain_aro.store import State


def derived(*parts: str) -> str:
    """Without the project's secret, so that a store which is lost or restored gives the same."""
    return sha256(msgspec.json.encode(parts)).hexdigest()[:32]


def with_key(call: Call, earlier: StoredCall | None) -> Call:
    """The call with the key for this try. It may bring a key of its own for its first."""
    if earlier is None or not earlier.call.provider_key:
        return changed(call, provider_key=call.provider_key or token())
    before = earlier.call
    if earlier.state == State.DONE:
        return changed(call, provider_key=_after(before) if call.provider_key else token())
    # Release 1.0.0 kept no flag for this, and never changed the key of a call.
    doubted = before.doubted or (
        not before.keys_its_steps and any(fact.action == "in_doubt" for fact in before.facts)
    )
    was_sent = any(fact.action == "started" for fact in before.facts)
    is_spent = was_sent and not doubted and not before.has_arguments_of(call)
    if before.needs_new_key or is_spent or _is_anothers(before, call):
        is_same_call = before.has_arguments_of(call) and not _is_anothers(before, call)
        previous = before.provider_key if is_same_call else ""
        return changed(call, provider_key=_after(before), previous_key=previous)
    return changed(
        call,
        provider_key=before.provider_key,
        previous_key=before.previous_key,
        keys_its_steps=before.keys_its_steps,
        doubted=doubted,
    )


def _after(call: Call) -> str:
    """Also derived, so that after a restore the tries come by the same keys in the same order."""
    return derived("after", call.provider_key)


def _is_anothers(before: Call, call: Call) -> bool:
    return bool(before.caller and call.caller) and before.caller != call.caller
