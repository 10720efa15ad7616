"""What can be read from a job, besides the job itself. Each of these blocks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from starlette.exceptions import HTTPException

from langchain_aro.aetheris.evidence.keys import trusted
from langchain_aro.aetheris.evidence.write import write_evidence_zip
from langchain_aro.aetheris.jobs.job import Job
from langchain_aro.artifact.page.render import write_page
from langchain_aro.artifact.verify import verify_artifact
from langchain_aro.errors import ConflictError

Trail = list[dict[str, Any]]


def events(job: Job) -> dict[str, Any]:
    return {"job_id": job.id, "events": job.history.events()}


def trace(job: Job) -> dict[str, Any]:
    trail = job.history.events()
    steps = _steps(trail)
    durations = [
        {
            "node_id": step["node_id"],
            "duration_ms": step["duration_ms"],
            "started_at": step["start_time"],
            "finished_at": step["end_time"],
        }
        for step in steps
        if "end_time" in step
    ]
    children = [step | {"parent_id": "root"} for step in steps]
    return {
        "job_id": job.id,
        "timeline": _timeline(trail),
        "node_durations": durations,
        "execution_tree": {"span_id": "root", "type": "job", "children": children},
        "timeline_segments": [step | {"status": step["state"]} for step in steps],
        "steps": steps,
    }


def replay(job: Job, step_node_id: str) -> dict[str, Any]:
    trail = job.history.events()
    steps = _steps(trail)
    state = {
        "completed_node_ids": [step["node_id"] for step in steps if step["state"] == "ok"],
        "cursor_node": steps[-1]["node_id"] if steps else "",
        "phase": job.status,
    }
    goal = trail[0]["payload"]["goal"]
    view = {"job_id": job.id, "goal": goal, "read_only": True, "timeline": _timeline(trail)}
    if step_node_id:
        own = [event for event in trail if event["payload"].get("node_id") == step_node_id]
        view["step_replay"] = {"step_node_id": step_node_id, "events": _timeline(own)}
    return view | {"current_state": state}


def verify(job: Job) -> dict[str, Any]:
    """The runtime's members, filled from a check of the stored events against their seal."""
    with _artifact(job) as path:
        report = verify_artifact(path, trusted_keys=_keys(job), run_id=job.id)
    unsettled = [effect.call for effect in report.conduct.effects if effect.outcome == "in_doubt"]
    pending = {"pending_idempotency_keys": unsettled} if unsettled else {}
    problem = {} if report.ok else {"error": " ".join(report.errors)}
    return {
        "execution_hash": report.execution_hash or "",
        "event_chain_root_hash": report.execution_hash or "",
        "tool_invocation_ledger_proof": {"ok": report.ok and not unsettled, **pending},
        "replay_proof_result": {"ok": report.ok, **problem},
        "status": report.status,
        "signer": report.signer,
    }


def export(job: Job) -> bytes:
    with _artifact(job) as path:
        archive, signer = path.with_suffix(".zip"), job.agent.runs.signer
        write_evidence_zip(path, archive, signing_key=signer)
        return archive.read_bytes()


def report(job: Job) -> bytes:
    with _artifact(job) as path:
        page = path.with_suffix(".html")
        write_page(path, page, trusted_keys=_keys(job))
        return page.read_bytes()


@contextmanager
def _artifact(job: Job) -> Iterator[Path]:
    with TemporaryDirectory(prefix="aro-") as folder:
        path = Path(folder, f"{job.id}.json")
        try:
            job.run.export(path)
        except ConflictError as error:
            raise HTTPException(409, str(error)) from None
        yield path


def _keys(job: Job) -> list[Ed25519PublicKey]:
    return [job.agent.runs.signer.public_key(), *trusted(None).values()]


def _timeline(trail: Trail) -> Trail:
    return [{name: event[name] for name in ("type", "created_at", "payload")} for event in trail]


def _steps(trail: Trail) -> Trail:
    steps: dict[str, dict[str, Any]] = {}
    for event in trail:
        payload, at = event["payload"], event["created_at"]
        node_id = payload.get("node_id")
        if event["type"] == "node_started":
            named = {"span_id": node_id, "node_id": node_id, "label": f"Node {node_id}"}
            step = steps.setdefault(node_id, named | {"type": "node", "start_time": at})
            step.update(state="unfinished", attempts=step.get("attempts", 0) + 1)
        elif event["type"] == "node_finished" and node_id in steps:
            ended = {name: payload[name] for name in ("state", "duration_ms")}
            steps[node_id].update(ended, end_time=at)
    return list(steps.values())
