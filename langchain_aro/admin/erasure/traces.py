"""What a pruned run leaves, so that an erasure still finds its keys, files and thread."""

from collections.abc import Iterator, Sequence

from langchain_aro.admin.lookup import labels_for, paged
from langchain_aro.ledger.names import HIDDEN, TOOL
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.store import ANY, Claim, Kind, Label, Put, Query, State

_THREAD = "aro:thread"
"""Says which of a trace's hidden labels may be its `thread_id`."""

Pair = tuple[str, str]


def trace_of(project: Project, run: Claim) -> tuple[Put, list[Label]]:
    """To write in the batch that deletes the run."""
    record = record_in(run, Run)
    claim = project.claim(
        f"{run.run_id}:pruned",
        Kind.PRUNED,
        State.PRUNED,
        Run(thread=record.thread, base_checkpoint=record.base_checkpoint),
        run_id=run.run_id,
        created_at=run.created_at,
    )
    pairs = [label[:2] for label in project.store.labels(run.run_id) if label.key != TOOL]
    kept = [as_in_a_trace(project, pair) for pair in pairs]
    kept += [(_THREAD, digest) for _, digest in _threads_of(project, run)]
    labels = [Label(*pair, run.run_id, run.created_at) for pair in kept]
    return Put(claim._replace(updated_at=run.updated_at), ANY), labels


def as_in_a_trace(project: Project, label: Pair) -> Pair:
    return label if label[0].startswith("aro:") else project.hidden_label(*label)


def threads_of(project: Project, runs: Sequence[Claim]) -> Iterator[tuple[Pair, Claim]]:
    """Each run or trace, with the label that the other runs of its thread have."""
    store, traces = project.store, [run for run in runs if run.kind == Kind.PRUNED]
    for run in runs:
        yield from ((label, run) for label in labels_for(store, run.run_id, "thread_id"))
    if not traces:
        return
    # A trace has only digests, so its thread's id is learnt from a run that has it.
    since = min(trace.created_at for trace in traces)
    later = paged(store, Query(project=project.name, kind=Kind.RUN, since=since))
    known = {digest: label for run in later for label, digest in _threads_of(project, run)}
    for trace in traces:
        for key, digest in {label[:2] for label in store.labels(trace.run_id)}:
            if key == HIDDEN and digest in known:
                yield known[digest], trace
            elif key == _THREAD and digest not in known:
                yield (HIDDEN, digest), trace


def _threads_of(project: Project, run: Claim) -> list[tuple[Pair, str]]:
    """The labels that may be its `thread_id`, each with its digest."""
    labels = labels_for(project.store, run.run_id, "thread_id")
    return [(label, as_in_a_trace(project, label)[1]) for label in labels]
