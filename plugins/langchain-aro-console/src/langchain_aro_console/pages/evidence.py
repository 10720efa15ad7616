"""The state of the signed log, and checking it or an artifact."""

from typing import Any

from starlette.datastructures import UploadFile
from starlette.responses import Response

from langchain_aro import AROError, LogState, RunPage, StoreError
from langchain_aro_console.visit import Visit

MOST_UPLOAD_BYTES = 64 << 20


def evidence(visit: Visit, status: int = 200, **shown: Any) -> Response:
    logs = {name: _state(visit, name) for name in visit.projects}
    shown = {"checked": None, "refusal": ""} | shown
    return visit.page("evidence.html", status=status, logs=logs, **shown)


def check_log(visit: Visit) -> Response:
    project, head = visit.allowed("view", visit.field("project")), _upload(visit, "head")
    try:
        report = visit.console.projects.check_log(project, head=head.file.read() if head else None)
    except StoreError:
        raise
    except AROError as error:
        return evidence(visit, 422, refusal=str(error))
    return evidence(visit, checked=(project, report))


def check_artifact(visit: Visit) -> Response:
    if (upload := _upload(visit, "artifact")) is None:
        return evidence(visit, 422, refusal="Choose a file to check.")
    return visit.page("artifact.html", name=upload.filename, report=RunPage.of(upload.file))


def download_head(visit: Visit) -> Response:
    head = visit.console.projects.head(visit.allowed("view", visit.query("project")))
    headers = {"Content-Disposition": 'attachment; filename="head.json"'}
    return Response(head + b"\n", media_type="application/json", headers=headers)


def _state(visit: Visit, project: str) -> LogState | str | None:
    """Text, if the newest seal is damaged."""
    try:
        return visit.console.projects.log_state(project)
    except StoreError:
        raise
    except AROError as error:
        return str(error)


def _upload(visit: Visit, name: str) -> UploadFile | None:
    upload = visit.form.get(name)
    return upload if isinstance(upload, UploadFile) and upload.filename else None
