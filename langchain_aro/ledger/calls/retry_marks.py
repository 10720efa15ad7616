"""Noticing that a run with no key may be the retry of one that did not finish.

Each call that is scoped to its run leaves a marker under its tool and arguments alone.
"""

from langchain_aro.errors import ConflictError
from langchain_aro.ledger.leases import status_of
from langchain_aro.ledger.request import CallRequest
from langchain_aro.store import ANY, Batch, Kind, Put, Query, State


def check_and_mark(request: CallRequest) -> list[Put]:
    if request.retry_window is None:
        return []
    project, store = request.project, request.project.store
    scope, now = (
        project.digest("marker", request.tool, request.call.gist or request.call.digest),
        store.now(),
    )
    stale = []
    for marker in store.claims(Query(kind=Kind.MARKER, states=(State.OPEN,), scope=scope)):
        runs = store.claims(Query(kind=Kind.RUN, run_id=marker.run_id))
        status = status_of(runs[0], now) if runs else State.COMPLETED
        if status == State.COMPLETED or now > marker.created_at + request.retry_window:
            stale.append((marker.id, ANY))
        elif status != State.RUNNING and marker.run_id != request.run_id:
            call = store.claim(marker.name)
            if call and call.state != State.RELEASED:
                raise ConflictError(
                    f"Run {marker.run_id} ({status}) made this very call of {request.tool},"
                    " and this"
                    " run may be its retry, so the call was not made. Give each request a run_key:"
                    " the same one to retry it, and a new one for a new request."
                )
    if stale:
        store.commit(Batch(delete_claims=stale))
    marker = project.claim(
        f"{request.id}:marker",
        Kind.MARKER,
        State.OPEN,
        b"",
        name=request.id,
        run_id=request.run_id,
        scope=scope,
    )
    return [Put(marker, ANY)]
