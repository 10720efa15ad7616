"""Calls that do not run because of what they ask for. A model is told why, and can go on."""

import json
from typing import Any, ClassVar

from langchain_aro.errors import ConflictError, NotExecuted, UsageError
from langchain_aro.ledger.records import ANYONE, Call, StoredCall
from langchain_aro.ledger.request import Address, CallRequest
from langchain_aro.store import State
from langchain_aro.values.table import ValueTable

_SHOWN_LENGTH = 200


class Refusal(NotExecuted):
    """The body did not start. A model gets a tool error, and other code gets `for_code`."""

    for_code: ClassVar[type[Exception]] = NotExecuted


class BadArguments(Refusal):
    """The arguments do not fit the tool's schema, its key or its budget."""

    for_code = UsageError


class KeyTaken(Refusal):
    """A different call has the key."""

    for_code = ConflictError


def for_another_call(request: CallRequest, stored: StoredCall) -> KeyTaken | None:
    """The refusal for a request whose key is held by a call that is not the same."""
    if refusal := for_another_key(request, stored, request.address):
        return refusal
    if stored.call.has_arguments_of(request.call):
        return None
    may_show = _is_in_same_run(request, stored) or _is_in_same_scope(request, stored)
    outcome = "" if stored.state == State.DONE else " It is not yet known if that call took effect."
    return KeyTaken(
        f"This call of {request.tool} did not run: its key has been used with other arguments"
        f"{_differences(stored.call, request.call, may_show)}.{outcome} Each key has one effect,"
        " so a different operation needs a different key."
    )


def for_another_key(
    request: CallRequest, stored: StoredCall, address: Address | None
) -> KeyTaken | None:
    """The refusal if a stored call is another caller's, or has its key in other letter case."""
    if _is_another_callers(request, stored):
        return KeyTaken(
            f"This call of {request.tool} did not run: its key has been used, and the caller was"
            " not the same. If each caller has keys of their own, the tool's key must name the"
            ' caller, as in "pay:{context.user_id}:{number}". Put between its fields'
            " a character that none of them can hold."
        )
    if address and stored.call.spelling not in ("", *address.spellings):
        return other_letter_case(request.tool)
    return None


def other_letter_case(tool: str) -> KeyTaken:
    return KeyTaken(
        f"This call of {tool} did not run: its key differs only in letter case from one that has"
        " been used, so it may be the same request. Check how the id is spelled."
    )


def _is_another_callers(request: CallRequest, stored: StoredCall) -> bool:
    caller = request.call.caller
    if caller in ("", stored.call.caller) or _is_in_same_run(request, stored):
        return False
    if stored.call.caller:
        return True
    return caller != ANYONE and not _is_in_same_scope(request, stored)  # nobody noted who it was


def _is_in_same_run(request: CallRequest, stored: StoredCall) -> bool:
    return request.made(stored) or (bool(request.run_id) and stored.claim.run_id == request.run_id)


def _is_in_same_scope(request: CallRequest, stored: StoredCall) -> bool:
    return bool(request.doubt_scope) and stored.claim.scope == request.doubt_scope


def _differences(earlier: Call, call: Call, may_show: bool) -> str:
    """From the recorded arguments, so a secret is neither compared nor shown."""
    before, now = (ValueTable().readable(each.args) for each in (earlier, call))
    if earlier.erased or not (isinstance(before, dict) and isinstance(now, dict)):
        return ""
    names = [name for name in {**now, **before} if before.get(name) != now.get(name)]
    if may_show:
        phrases = [f"{n} was {_shown(before[n]) if n in before else 'not given'}" for n in names]
    else:
        phrases = [f"{name} differs" for name in names]
    return f" ({', '.join(phrases)})" if phrases else ""


def _shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _SHOWN_LENGTH else f"{text[:_SHOWN_LENGTH]}..."
