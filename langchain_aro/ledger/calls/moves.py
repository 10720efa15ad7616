"""Reading a call as it stands, and moving it to another state."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from langchain_aro.errors import InDoubtError
from langchain_aro.ledger.leases import owner_is_gone, token
from langchain_aro.ledger.limits.budgets import Accounts
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Call, Fact, StoredCall, changed
from langchain_aro.ledger.request import Address
from langchain_aro.store import Claim, Kind, Put, State

Write = Callable[[list[Put]], bool]

MAX_FACTS = 100
_CONTENT = ("result", "error")

log = logging.getLogger("langchain_aro")


def current(project: Project, claim: Claim | None) -> StoredCall | None:
    """The call as it stands, which is in doubt if its worker has gone."""
    while claim is not None:
        stored, now = StoredCall.of(claim), project.store.now()
        if claim.state != State.RUNNING or not owner_is_gone(claim, now):
            return stored
        fact = Fact(action="in_doubt", at=now, run_id=claim.run_id)
        if doubted := move(project, stored, State.IN_DOUBT, fact, last_sent_at=now):
            return doubted
        claim = project.store.claim(claim.id)
    return None


def find(
    project: Project, address: Address, read: Callable[[str], Claim | None]
) -> StoredCall | None:
    """The call at an address. One that took place goes before one that did not."""
    released = None
    for call_id in address.id, *address.others:
        stored = current(project, read(call_id))
        if stored is None or not (
            address.is_folded or stored.call.spelling in ("", *address.spellings)
        ):
            continue
        if stored.state != State.RELEASED:
            return stored
        released = released or stored
    return released


def move(
    project: Project,
    stored: StoredCall,
    state: str,
    fact: Fact,
    write: Write | None = None,
    **changes: Any,
) -> StoredCall | None:
    """`None` if someone else moved the call first."""
    if stored.call.erased:  # a tombstone takes no new content
        changes = {name: value for name, value in changes.items() if name not in _CONTENT}
        fact = changed(fact, note=None)
    if state == State.IN_DOUBT:
        changes["doubted"] = True
    call = changed(stored.call, facts=[*stored.call.facts[-MAX_FACTS:], fact], **changes)
    puts = _consequences(project, stored.claim.id, call, state)
    put = project.moved(stored.claim, state, call)
    if state == State.RUNNING:  # a late result joins an attempt that is another's
        put = Put(stored.claim._replace(version=token(), data=put.claim.data), put.replaces)
    if not (write or partial(project.write, durable=True))([*puts, put]):
        return None
    claim = put.claim
    if claim.kind == Kind.CALL and project.plugins.hook.aro_call_ended.get_hookimpls():
        about = {"call_id": claim.id, "tool": claim.name, "action": fact.action}
        project.plugins.notify("aro_call_ended", project=project.name, **about)
    if state == State.IN_DOUBT:
        log.warning(
            "Call %s of %s is in doubt. `aro status` shows how to settle it.", claim.id, claim.name
        )
        project.plugins.notify(
            "aro_call_in_doubt", project=project.name, call_id=claim.id, tool=claim.name
        )
    else:
        log.debug("Call %s of %s: %s", claim.id, claim.name, fact.action)
    return StoredCall(claim, call)


def _consequences(project: Project, call_id: str, call: Call, state: str) -> list[Put]:
    """The writes that go with a move. A call is charged unless it is known to have no effect."""
    accounts, puts = Accounts(project, project.store.claim), []
    if state == State.RELEASED:
        accounts.give_back(call)
    elif not (call.is_charged or call.undone):  # it was wrongly held not to have happened
        accounts.charge(call_id, call, project.store.now())
    if state == State.DONE and (booking := _reversed_by(project, call)):
        accounts.give_back(booking.call)
        puts.append(booking.amended(undone=True))
    return [*puts, *accounts.puts()]


def _reversed_by(project: Project, call: Call) -> StoredCall | None:
    claim = project.store.claim(call.undoes) if call.undoes_key else None
    if claim is None or claim.state != State.DONE:
        return None
    booking = StoredCall.of(claim)
    is_the_one = booking.call.provider_key == call.undoes_key and not booking.call.undone
    return booking if is_the_one else None


def doubt_id(stored: StoredCall, length: int | None = None) -> str:
    """The call's id, and `.2` and so on if it is in doubt anew after being found not to have run.

    Otherwise a late copy of that finding would settle the new doubt too, and send the call again.
    """
    earlier = sum(fact.action.endswith("not_executed") for fact in stored.call.facts)
    return stored.claim.id[:length] + (f".{earlier + 1}" if earlier else "")


def in_doubt_error(stored: StoredCall, asked: str, remark: str = "") -> InDoubtError:
    claim = stored.claim
    subject = "This call" if claim.id == asked else "An earlier call"
    command = f"aro resolve {doubt_id(stored, 12)} --by NAME"
    return InDoubtError(
        f"{subject} of {claim.name} may or may not have had its effect, so {claim.name} does not"
        f" run until that is known. Check with the provider, then run `{command} --executed` or"
        f" `{command} --not-executed` (in Python, recorder.ledger.resolve), and call again."
        f"{remark}",
        claim.id,
    )
