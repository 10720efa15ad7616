"""A run's events, from an artifact or from the store."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from langchain_aro.artifact.checking.content import Content
from langchain_aro.artifact.checking.examine import examine
from langchain_aro.artifact.encoding.read import open_artifact
from langchain_aro.artifact.verify import policy_of
from langchain_aro.cli.common import Source
from langchain_aro.cli.terminal import print_line, safe
from langchain_aro.errors import StoreError, UsageError
from langchain_aro.journal.stored import event_lines
from langchain_aro.ledger.leases import status_of


class Recorded(NamedTuple):
    run_id: str
    project: str
    status: str
    events: Sequence[dict[str, Any]]
    content: Content


class _Event(msgspec.Struct):
    type: str
    timestamp: str
    payload: dict[str, Any]
    values: list[msgspec.Raw] = []


def load(source: Source, name: str) -> Recorded:
    """`name` is a file, or else a run of the store."""
    is_file = os.path.isfile(name) or name.endswith((".json", ".jsonl"))
    return _from_file(name) if is_file else _from_store(source, name)


def _from_file(path: str) -> Recorded:
    report, _, events, content = examine(open_artifact(path), policy_of(), keep_events=True)
    verdict = f"{path} is {report.status}. {' '.join(report.errors)}"
    if not report.intact:
        raise UsageError(verdict)
    if not report.ok:
        print_line(safe(verdict), err=True)
    return Recorded(
        report.run_id or "",
        report.project or "",
        report.run_status or "unknown",
        events,
        content or Content([], os.path.getsize(path)),
    )


def _from_store(source: Source, name: str) -> Recorded:
    claim, size = source.find_run(name), 0
    events: list[dict[str, Any]] = []
    values: list[msgspec.Raw] = []
    for line in event_lines(source.store, claim.run_id):
        try:
            event = msgspec.json.decode(line, type=_Event)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise StoreError(
                f"Event {len(events)} of run {claim.run_id} is damaged in the store: {error}."
            ) from None
        events.append({"type": event.type, "timestamp": event.timestamp, "payload": event.payload})
        values += event.values
        size += len(line)
    status = status_of(claim, source.store.now())
    return Recorded(claim.run_id, claim.project, status, events, Content(values, size))
