"""The inbox, and the page of each item in it."""

import time
from collections import Counter
from typing import Any

from starlette.responses import Response

from langchain_aro import UsageError
from langchain_aro_console.pages.cards import Card, of_run
from langchain_aro_console.problems import TO_THE_INBOX, Problem, not_found
from langchain_aro_console.rendering import problem_page
from langchain_aro_console.visit import Visit
from langchain_aro_console.waiting import Item

_PAGE = 10
_RECEIPT_SECONDS = 120
_ENDED_EARLY = ("failed", "cancelled", "interrupted")


def inbox(visit: Visit) -> Response:
    names, kind = set(visit.chosen_projects), visit.query("kind")
    items = [item for item in visit.items if item.subject.project in names]
    counts = Counter(item.tab for item in items)
    items = [item for item in items if item.tab == kind] if kind else items
    pages = max(1, -(-len(items) // _PAGE))
    number = visit.query("page")[:9]
    page = min(max(int(number), 1), pages) if number.isdecimal() else 1
    shown, receipt = items[(page - 1) * _PAGE : page * _PAGE], _receipt(visit)
    cards = [Card(visit, item) for item in shown]
    off = [each for name in visit.chosen_projects for each in visit.ledger("view", name).disabled()]
    return visit.page(
        "inbox.html",
        live=([card.version for card in cards], counts, receipt, off),
        cards=cards,
        counts=counts,
        page=page,
        pages=pages,
        receipt=receipt,
        off=off,
    )


def approval(visit: Visit) -> Response:
    for project in visit.projects:
        try:
            call = visit.ledger("view", project).request(visit.request.path_params["id"])
        except UsageError:
            continue
        return item_page(visit, Item("approvals", call.id, call))
    raise not_found("request")


def doubt(visit: Visit) -> Response:
    return item_page(visit, _listed(visit, "doubts"))


def stuck_run(visit: Visit) -> Response:
    return item_page(visit, _listed(visit, "stuck"))


def item_page(visit: Visit, item: Item, refusal: str = "", status: int = 200) -> Response:
    """`refusal` says why the form that was just sent changed nothing."""
    card = Card(visit, item)
    return visit.page("item.html", status=status, live=card.version, card=card, refusal=refusal)


def sign_out(visit: Visit) -> Response:
    visit.request.session.clear()
    farewell = Problem(200, "You are signed out", "You can close this page.", ("Sign in", "/"))
    return problem_page(visit.request, farewell)


def _listed(visit: Visit, kind: str) -> Item:
    def find(items: list[Item]) -> Item | None:
        wanted = kind, visit.request.path_params["id"]
        return next((item for item in items if (item.kind, item.id) == wanted), None)

    if item := find(visit.items):
        return item
    visit.console.waiting.read()  # a notification can be quicker than the list
    if item := find(visit.console.waiting.items(visit.projects)):
        return item
    advice = "Someone may have settled it already. Runs and Effects show what was decided."
    raise Problem(404, "This is not waiting for anyone", advice, TO_THE_INBOX)


def _receipt(visit: Visit) -> dict[str, Any] | None:
    """The person's last decision, and how its run has gone since."""
    last = visit.request.session.get("decided")
    if not last or last["project"] not in visit.projects:
        return None
    if last["by"] != visit.person.name or time.time() > last["at"] + _RECEIPT_SECONDS:
        return None
    projects, reply = visit.console.projects, None
    run = of_run(projects.run, last["project"], last["run_id"])
    if run and run.status == "completed":
        said = of_run(projects.conversation, run.project, run.run_id)
        reply = said[-1].parts if said and said[-1].role == "model" else None
    status = run and run.status
    if run and status in _ENDED_EARLY and visit.console.waiting.is_ready(run.project, run.run_id):
        status = "ready"
    return {"text": last["text"], "run": run, "status": status, "reply": reply}
