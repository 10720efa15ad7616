"""Budgets and their use, and the off switches."""

from dataclasses import dataclass
from itertools import groupby

from starlette.responses import Response

from langchain_aro import BudgetUse, Switch
from langchain_aro_console.problems import not_found
from langchain_aro_console.visit import Visit

_FULLEST = 8


@dataclass(frozen=True)
class Controls:
    """Those of one project. The switch for every tool is that of the tool `None`."""

    project: str
    switches: dict[str | None, Switch | None]
    budgets: dict[str, tuple[list[BudgetUse], int]]
    """Each budget's fullest subjects, and how many more it has."""

    @classmethod
    def of(cls, visit: Visit, project: str) -> "Controls":
        ledger, wanted = visit.ledger("view", project), visit.query("subject").casefold()
        off = {switch.tool: switch for switch in ledger.disabled()}
        tools = sorted({*ledger.tools(), *filter(None, off)})
        budgets = {}
        for name, group in groupby(ledger.budgets(), lambda use: use.name):
            uses = [use for use in group if wanted in (use.subject or wanted).casefold()]
            budgets[name] = uses[:_FULLEST], len(uses[_FULLEST:])
        return cls(project, {tool: off.get(tool) for tool in (None, *tools)}, budgets)


def controls(visit: Visit, status: int = 200, refusal: str = "") -> Response:
    shown = [Controls.of(visit, project) for project in visit.projects]
    return visit.page("controls.html", status=status, live=shown, shown=shown, refusal=refusal)


def switch(visit: Visit) -> Response:
    ledger, tool = visit.ledger("operate", visit.field("project")), visit.field("tool")
    turn = {"off": ledger.disable, "on": ledger.enable}.get(visit.field("turn"))
    if turn is None:
        raise not_found("action")
    note = visit.field("note").strip() or None
    if turn(tool or None, all=not tool, by=visit.person.name, note=note):
        return visit.redirect("/controls")
    return controls(visit, 409, f"Someone else had already switched that {visit.field('turn')}.")
