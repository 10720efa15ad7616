"""What can be read from a job, besides the job itself. Each of these blocks."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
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

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
body {{ font-family: system-ui; }}
th, td {{ padding: .2em .8em; text-align: left; vertical-align: top; }}
td:last-child {{ font-family: monospace; overflow-wrap: anywhere; }}
</style>
<h1>{title}</h1>
<p>Once the job has stopped, it has a full <a href="../report">report</a>.</p>
<table>
<tr><th>Time</th><th>Event</th><th>Node</th><th>Details</th></tr>
{rows}
</table>
</html>
"""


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


def trace_page(job: Job) -> bytes:
    """The timeline as a table. Unlike the report, it can be read while the job runs."""

    def row(event: dict[str, Any]) -> str:
        details = json.dumps(event["payload"], ensure_ascii=False)
        cells = event["created_at"], event["type"], event.get("node_id", ""), details
        return f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>"

    title = escape(f"Job {job.id} of {job.agent.id}: {job.status}")
    rows = "\n".join(map(row, _timeline(job.history.events())))
    return _PAGE.format(title=title, rows=rows).encode(errors="backslashreplace")


def node(job: Job, node_id: str) -> dict[str, Any]:
    return {"job_id": job.id, "node_id": node_id, "events": _of_node(job.history.events(), node_id)}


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
        own = _of_node(trail, step_node_id)
        view["step_replay"] = {"step_node_id": step_node_id, "events": own}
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
    return [
        {name: event[name] for name in ("type", "created_at", "payload")}
        | {name: value for name, value in event["payload"].items() if name == "node_id"}
        for event in trail
    ]


def _of_node(trail: Trail, node_id: str) -> Trail:
    return [entry for entry in _timeline(trail) if entry.get("node_id") == node_id]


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
