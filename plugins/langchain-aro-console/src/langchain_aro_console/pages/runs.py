"""Searching runs, and the page of one run."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.background import BackgroundTask
from starlette.responses import FileResponse, Response

from langchain_aro import ConflictError, RunPage, RunSummary, UsageError
from langchain_aro_console.problems import not_found
from langchain_aro_console.visit import Visit

_PAGE = 25


def search(visit: Visit) -> Response:
    try:
        runs = _matching(visit)
    except UsageError as error:
        return visit.page("runs.html", status=422, runs=[], after=None, refusal=str(error))
    after = runs[_PAGE - 1].run_id if len(runs) > _PAGE else None
    return visit.page("runs.html", live=runs, runs=runs[:_PAGE], after=after, refusal="")


def run(visit: Visit) -> Response:
    found = _find(visit, visit.request.path_params["id"])
    items = [item for item in visit.items if item.subject.run_id == found.run_id]
    return visit.page(
        "run.html",
        live=None if found.status in ("completed", "abandoned") else (found, items),
        run=found,
        items=items,
        read_report=lambda: _report(visit, found),
    )


def download(visit: Visit) -> Response:
    found, folder = _find(visit, visit.request.path_params["id"]), TemporaryDirectory()
    path = Path(folder.name, "run.json")
    visit.console.projects.export(found.project, found.run_id, path)
    cleanup = BackgroundTask(folder.cleanup)
    return FileResponse(path, filename=f"{found.run_id}.json", background=cleanup)


def _report(visit: Visit, run: RunSummary) -> RunPage | None:
    try:
        return visit.console.projects.page(run.project, run.run_id)
    except ConflictError:  # only its seal is left
        return None


def _find(visit: Visit, run: str) -> RunSummary:
    for project in visit.projects:
        with suppress(UsageError):
            return visit.console.projects.run(project, run)
    raise not_found("run")


def _matching(visit: Visit) -> list[RunSummary]:
    projects, (since, until) = visit.console.projects, visit.period()
    text, labels, after = visit.query("q"), visit.labels(), visit.query("after")
    runs = projects.runs(
        visit.chosen_projects,
        statuses=[visit.query("status")] if visit.query("status") else [],
        labels=labels | ({"run_key": text} if text else {}),
        tools=[visit.query("tool")] if visit.query("tool") else [],
        since=since,
        until=until,
        after=_find(visit, after).run_id if after else None,
        limit=_PAGE + 1,
    )
    for project in visit.chosen_projects if text and not runs else ():
        with suppress(UsageError):
            if (found := projects.run(project, text)).run_id.startswith(text):
                runs.append(found)
    return runs
