"""What a pruned run leaves, so that an erasure still finds its live keys and exported files."""

from langchain_aro.ledger.names import TOOL
from langchain_aro.ledger.project import Project
from langchain_aro.store import ANY, Claim, Kind, Label, Put, State


def trace_of(project: Project, run: Claim) -> tuple[Put, list[Label]]:
    """To write in the batch that deletes the run."""
    claim = project.claim(
        f"{run.run_id}:pruned",
        Kind.PRUNED,
        State.PRUNED,
        b"{}",
        run_id=run.run_id,
        created_at=run.created_at,
    )
    pairs = [label[:2] for label in project.store.labels(run.run_id) if label.key != TOOL]
    kept = (pair if pair[0].startswith("aro:") else project.hidden_label(*pair) for pair in pairs)
    labels = [Label(*pair, run.run_id, run.created_at) for pair in kept]
    return Put(claim._replace(updated_at=run.updated_at), ANY), labels
