"""A job as a client sees it. The runtime keeps its answer and its failure only in its events."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.aetheris.sse import restore_answer
from langchain_aro.aetheris.wire import OUTER_CALL, JobEvent, JobStatus


@dataclass
class JobState:
    """A job as last seen. `output` and `metadata` are its reply, and `error` why it failed."""

    id: str
    agent_id: str
    status: JobStatus
    goal: str = ""
    output: Any = None
    metadata: dict[str, Any] = field(default_factory=dict, repr=False)
    error: str = ""
    raw: dict[str, Any] = field(default_factory=dict, repr=False)

    @property
    def is_terminal(self) -> bool:
        return self.status.is_terminal

    @property
    def is_waiting(self) -> bool:
        return self.status in (JobStatus.WAITING, JobStatus.PARKED)


def answer_of(events: Sequence[JobEvent], output_node: str = "") -> tuple[Any, dict[str, Any]]:
    """The output of a completed job, and the metadata that came with it."""
    results: dict[str, Any] = {}
    last = ""
    for event in events:
        finished = event.payload.get("payload_results") if event.type == "node_finished" else None
        if isinstance(finished, dict) and (node := event.payload.get("node_id")) in finished:
            last = str(node)
            results[last] = finished[last]
    if OUTER_CALL in results:
        return _reply(results[OUTER_CALL])
    if not results:
        return _first(events, "job_completed", "answer"), {}
    # The runtime forgets a manifest's `output_node`, so `serve_embedded` repeats it in each reply.
    declared = (_metadata(result).get("output_node") for result in results.values())
    node = output_node or next(filter(None, declared), last)
    if node not in results:
        if output_node:
            raise AetherisError(f"The job has no result for {node!r}, only for {sorted(results)}.")
        return None, {}
    result = results[node]
    has_output = isinstance(result, dict) and "output" in result
    return result["output"] if has_output else result, _metadata(result)


def failure_of(events: Sequence[JobEvent]) -> str:
    """The first failure. Later ones only describe the runtime's own retries."""
    return str(
        _first(events, "job_failed", "error")
        or _first(events, "node_finished", "reason")
        or _first(events, "job_cancelled", "reason")
        or ""
    )


def awaited_key(events: Sequence[JobEvent]) -> str:
    """The correlation key of the latest pause."""
    return str(_first(events[::-1], "job_waiting", "correlation_key") or "")


def _reply(result: Any) -> tuple[str, dict[str, Any]]:
    """Read the agent's own reply, since `job_completed` garbles an empty answer."""
    try:
        reply = json.loads(result["output"])
        answer, metadata = str(reply.get("answer", "")), _metadata(reply)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise AetherisError("The job's trail holds no readable reply from its agent.") from None
    return answer if "aro_receipt" in metadata else restore_answer(answer), metadata


def _metadata(result: Any) -> dict[str, Any]:
    metadata = result.get("metadata") if isinstance(result, dict) else None
    return metadata if isinstance(metadata, dict) else {}


def _first(events: Sequence[JobEvent], kind: str, member: str) -> Any:
    return next(filter(None, (e.payload.get(member) for e in events if e.type == kind)), None)
