"""A call that reverses another, as a cancellation reverses a booking.

The cancellation marks the booking when it starts, so neither can pass the other while one is
unfinished. When it is done, the same commit frees the booking's key (see `moves.move`).
"""

from langchain_aro.ledger.calls import refusals
from langchain_aro.ledger.calls.moves import current
from langchain_aro.ledger.records import Call, StoredCall
from langchain_aro.ledger.request import CallRequest
from langchain_aro.store import Kind, Put, State

_UNFINISHED = (State.RUNNING, State.IN_DOUBT)


def unfinished(
    request: CallRequest, stored: StoredCall | None, reverses: StoredCall | None
) -> StoredCall | None:
    """The booking or cancellation whose outcome must be known before this call is answered."""
    if reverses and reverses.state in _UNFINISHED:
        return reverses
    for booking in stored, reverses:
        if booking and booking.call.undone_by not in ("", request.id):
            project = request.project
            other = current(project, project.store.claim(booking.call.undone_by))
            if other and other.state in _UNFINISHED and other.call.undoes == booking.claim.id:
                return other
    return None


def was_redone(cancellation: StoredCall, booking: StoredCall | None) -> bool:
    """Whether there is a newer booking than the one that was cancelled."""
    if booking is None or not _is_live(booking):
        return False
    if not cancellation.call.undoes:  # it was made before its tool had `undoes=`
        return booking.call.first_sent_at > cancellation.call.first_sent_at
    return booking.call.provider_key != cancellation.call.undoes_key


def begin(request: CallRequest, call: Call, booking: StoredCall | None) -> list[Put]:
    """Link a cancellation that is about to start to its booking, or to where one would be."""
    if request.undoes is None:
        return []
    if booking is None:
        call.undoes, blank = request.undoes.id, Call(undone_by=request.id, ttl=call.ttl)
        return [Put(request.project.claim(call.undoes, Kind.CALL, State.RELEASED, blank), None)]
    call.undoes = booking.claim.id
    if _is_live(booking):
        refusal = refusals.for_another_key(request, booking, request.undoes)
        if refusal:
            raise refusal
        call.undoes_key = booking.call.provider_key
    return [booking.amended(undone_by=request.id)]


def _is_live(booking: StoredCall) -> bool:
    return booking.state == State.DONE and not booking.call.undone
