"""A verified run, told in the runtime's terms. The same run always gives the same records."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from langchain_aro.aetheris.evidence.layout import FINISHED, Event, Invocation, Metadata, go_time
from langchain_aro.artifact.checking.verdict import VerificationReport
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.transcript import canonical

_OUTCOMES = {
    "observed": "success",
    "reconciled": "success",
    "asserted": "success",
    "released": "failure",
    "reconciled_not_executed": "failure",
    "asserted_not_executed": "failure",
}


class Trail(NamedTuple):
    """A run's events and guarded calls, as the ZIP holds them."""

    events: list[Event]
    ledger: list[Invocation]
    metadata: Metadata


def translate(report: VerificationReport, run: Sequence[dict[str, Any]]) -> Trail:
    """One event for each of the run's, and a ledger row for each call that started or ended."""
    if not run:
        raise ArtifactError("The run has no events, so there is no evidence to export.")
    job_id = str(report.run_id)
    events: list[Event] = []
    ledger: dict[str, Invocation] = {}
    for index, source in enumerate(run):
        kind, payload = source["type"], source
        try:
            at = go_time(source["timestamp"])
        except ValueError as error:
            raise ArtifactError(f"Event {index}: {error}.", index) from None
        action = str(source["payload"].get("action")) if kind == "effect" else ""
        if action == "started" or action in _OUTCOMES:
            call, tool = str(source["payload"].get("call")), str(source["payload"].get("tool"))
            outcome = _OUTCOMES.get(action)
            kind = FINISHED if outcome else "tool_invocation_started"
            payload = {**source, "idempotency_key": call, "tool_name": tool, "outcome": outcome}
            # No args_hash: an unsalted one would let withheld arguments be guessed.
            ledger[call] = Invocation(
                id=call,
                job_id=job_id,
                idempotency_key=call,
                step_id=str(index),
                tool_name=tool,
                args_hash="",
                status=outcome or "started",
                result="",
                committed=outcome == "success",
                timestamp=at,
            )
        event = Event(
            id=str(index),
            job_id=job_id,
            type=kind,
            payload=canonical(payload).decode(),
            created_at=at,
            prev_hash=events[-1].hash if events else "",
            hash="",
        )
        event.hash = event.digest()
        events.append(event)
    metadata = Metadata(
        job_id=job_id,
        agent_id=str(report.project),
        goal="",
        status=str(report.run_status),
        created_at=events[0].created_at,
        updated_at=events[-1].created_at,
        retry_count=sum(event.type == "run_resumed" for event in events),
    )
    return Trail(events, list(ledger.values()), metadata)
