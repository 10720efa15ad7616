"""A run's events, from an artifact or from the store."""

import os

from langchain_aro.admin.browse.recorded import Recorded, from_store
from langchain_aro.artifact.checking.content import Content
from langchain_aro.artifact.checking.examine import examine
from langchain_aro.artifact.encoding.read import open_artifact
from langchain_aro.artifact.verify import policy_of
from langchain_aro.cli.common import Source
from langchain_aro.cli.terminal import print_line, safe
from langchain_aro.errors import UsageError


def load(source: Source, name: str) -> Recorded:
    """`name` is a file, or else a run of the store."""
    is_file = os.path.isfile(name) or name.endswith((".json", ".jsonl"))
    return _from_file(name) if is_file else from_store(source.store, source.find_run(name))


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
